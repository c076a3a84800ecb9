//! Stopping what is open: a cancel, an acknowledgement and the all-clear.
//!
//! Each is a sweep through the decisions of some events. Most end in the commit that begins them. A longer one goes on
//! as a task, and until it ends, the tenant's restraints hold back all that it is about.

pub(crate) mod all_clear;
mod commands;
mod sweep;
mod tally;

pub(crate) use self::commands::stop_others;
pub use self::commands::{Acknowledge, Acknowledged, Cancel, NoSuchEvent, ReadStopped, Stopping};
pub(super) use self::sweep::{Sweep, TRACES_PER_STEP, resume};
pub use self::tally::Stopped;
