//! What a dedup window remembers.

mod deliveries;
mod episode;
mod record;

pub(crate) use self::deliveries::{forerunner, note_end, note_retry, successor, supersede};
pub use self::episode::ALERTMANAGER_TYPE;
pub(crate) use self::episode::{AlertReport, Episode, Relation};
pub(crate) use self::record::{Destination, LastState, RouteTaken, WindowRecord};
