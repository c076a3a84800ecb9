//! What a dedup window remembers.

mod deliveries;
mod episode;
mod record;

pub(crate) use self::deliveries::{
    later_state, note_end, note_fallback, note_resend, note_retry, sent_repeat, successor, supersede,
};
pub use self::episode::ALERTMANAGER_TYPE;
pub(crate) use self::episode::{AlertReport, Episode, Relation};
pub(crate) use self::record::{Destination, LastState, RouteTaken, WindowRecord};
