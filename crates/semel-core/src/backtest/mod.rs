//! Tries rules on events of the past.
//!
//! Give each [`Recording`] to [`Replay::play`] in the order of time, show what it took to an [`Adviser`], and
//! end with [`Replay::finish`]. Memory follows the keys that are live, not the number of events.

mod advice;
mod difference;
mod expiring;
mod memory;
mod recording;
mod replay;
mod tally;

pub use advice::{Advice, Adviser, Mend, MendValue};
pub use difference::{Change, Difference};
pub use memory::{Directory, Failure};
pub use recording::{Recording, TimeError, reconstruct, time_of};
pub use replay::{Notification, Replay, Taken};
pub use tally::Tally;
