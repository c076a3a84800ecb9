//! What lies beyond `max_pages` in a list that is asked only for what changed since the last run.

use super::OVERLAP;
use super::item::PolledItem;
use crate::value::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Only items that earlier runs have dealt with.
    Older,
    /// Only later changes, which a later `since` asks for.
    Newer,
    /// Perhaps changes that a later `since` would leave out for good.
    Unknown,
}

impl Cut {
    /// Judges by the order of the items that were read.
    pub fn after(read: &[PolledItem], since: Time) -> Self {
        let times: Option<Vec<Time>> = read.iter().map(|item| item.time).collect();
        let times = times.unwrap_or_default();
        match times[..] {
            [first, .., last] if first < last && times.is_sorted() && since < last - OVERLAP => Self::Newer,
            [first, .., last] if last < first && times.iter().rev().is_sorted() && last < since => {
                Self::Older
            }
            _ => Self::Unknown,
        }
    }
}
