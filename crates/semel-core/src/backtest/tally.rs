//! What a replay has counted.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::model::{Counters, Outcome};

/// The sum of the receipts, in which a replayed event's counters are not repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplayCounts {
    /// The replayed and the refused among them.
    pub events: u64,
    pub replayed: u64,
    pub refused: u64,
    /// Digests among them.
    pub notifications: u64,
    /// In the order of [`Counters::OUTCOMES`].
    outcomes: [u64; Counters::LEN],
}

impl ReplayCounts {
    pub fn of(&self, outcome: Outcome) -> u64 {
        self.outcomes.get(outcome as usize).copied().unwrap_or(0)
    }

    pub(super) fn count(&mut self, counters: Counters) {
        self.outcomes.iter_mut().zip(counters.to_array()).for_each(|(sum, count)| *sum += u64::from(count));
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.events += other.events;
        self.replayed += other.replayed;
        self.refused += other.refused;
        self.notifications += other.notifications;
        self.outcomes.iter_mut().zip(other.outcomes).for_each(|(sum, count)| *sum += count);
    }
}

impl Serialize for ReplayCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("events", &self.events)?;
        map.serialize_entry("replayed", &self.replayed)?;
        map.serialize_entry("refused", &self.refused)?;
        for &outcome in Counters::OUTCOMES {
            map.serialize_entry(outcome.as_str(), &self.of(outcome))?;
        }
        map.end()
    }
}
