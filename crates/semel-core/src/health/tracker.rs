//! One tenant's rolling hour in memory, on a clock of the caller's.

use std::collections::BTreeMap;

use super::{Board, Hour, Limits, Minute, Sighting, Traffic, Turn};
use crate::time::Time;

/// Finds `fanout` and `dedup_spike` as a server does. A time earlier than the last one counts as the last one.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    limits: Limits,
    running: Minute,
    minutes: BTreeMap<Minute, Traffic>,
    /// The sum of `minutes`.
    hour: Hour,
    board: Board,
}

impl Tracker {
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    pub fn note(&mut self, sighting: &Sighting, now: Time) {
        self.advance(now);
        self.minutes.entry(self.running).or_default().note(sighting);
        self.hour.note(sighting);
    }

    /// Raises and clears findings. A server does this once in each second that brought events.
    pub fn examine(&mut self, now: Time) -> Turn {
        self.advance(now);
        self.board.update(self.hour.readings(self.limits), now)
    }

    fn advance(&mut self, now: Time) {
        let running = Minute::of(now);
        if running > self.running {
            (self.running, self.hour) = (running, Hour::default());
            self.minutes.retain(|minute, _| running < minute.forgotten());
            self.minutes.iter().for_each(|(&minute, traffic)| self.hour.append(minute, traffic, running));
        }
    }
}
