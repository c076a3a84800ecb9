//! What a dedup window remembers.

mod deliveries;
mod episode;
mod hold;
mod record;

pub(crate) use self::deliveries::{
    later_state, note_end, note_fallback, note_resend, note_retry, sent_repeat, successor, supersede,
};
pub use self::episode::ALERTMANAGER_TYPE;
pub(crate) use self::episode::{AlertReport, Episode, Relation};
pub(crate) use self::hold::WindowHold;
pub(crate) use self::record::{Destination, LastState, RETRIES_SPAN, RouteTaken, WindowRecord};
