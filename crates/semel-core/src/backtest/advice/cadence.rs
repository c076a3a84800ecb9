//! Finds repeats that come just as their window closes, where chance decides which are sent.

use std::time::Duration;

use crate::backtest::expiring::Expiring;
use crate::value::{FOREVER, Time};

#[derive(Default)]
pub struct OnCadence {
    /// When each key last came.
    arrivals: Expiring<u64, Time>,
    /// Gaps within a tenth of the window's length.
    at_edge: u64,
    /// Other gaps within half of it. Traffic with no cadence has four of these for each at the edge.
    beside_edge: u64,
}

impl OnCadence {
    pub fn observe(&mut self, key: u64, now: Time, window: Duration) {
        if window == FOREVER {
            return;
        }
        match self.arrivals.get(&key, now).map(|last| now.since(*last).abs_diff(window)) {
            Some(off) if off <= window / 10 => self.at_edge += 1,
            Some(off) if off <= window / 2 => self.beside_edge += 1,
            _ => {}
        }
        self.arrivals.insert(key, now, now + window.saturating_mul(2), now);
    }

    /// How many repeats came at the edge, if they cluster there.
    pub fn verdict(&self) -> Option<u64> {
        (self.at_edge >= 3 + self.beside_edge * 3 / 2).then_some(self.at_edge)
    }
}
