//! When a lane may begin attempts, and how many: its channel's rate, and the pauses that its service calls for.

use std::time::Duration;

use semel_core::delivery::RESERVATION_MAX;
use semel_core::rules::ChannelRule;
use tokio::time::Instant;

use super::attempt::Finished;

/// After so many failures in a row a shared endpoint counts as down, and the lane rests between its attempts. A
/// large backlog would otherwise take the cores from everything else, and hammer whoever is trying to recover.
const FAILURES_BEFORE_RESTING: u32 = 256;
const REST_WHILE_DOWN: Duration = Duration::from_millis(250);
const LOOKAHEAD_MIN: Duration = Duration::from_millis(20);
/// After a slower attempt, reading ahead would gain little, and keep what is urgent behind what has been read.
const QUICK: Duration = Duration::from_millis(10);
const BATCH_MIN: usize = 64;

pub struct Pace {
    /// Set by the channel's rate, or by its service asking for fewer messages or being down.
    pub resume_at: Instant,
    /// For a rate: five times as long as turns have lately taken.
    pub lookahead: Duration,
    failures_in_a_row: u32,
    is_quick: bool,
}

impl Pace {
    pub fn new() -> Self {
        Self { resume_at: Instant::now(), lookahead: LOOKAHEAD_MIN, failures_in_a_row: 0, is_quick: false }
    }

    pub fn pause(&mut self, span: Duration) {
        self.resume_at = self.resume_at.max(Instant::now() + span);
    }

    pub fn is_paused(&self) -> bool {
        Instant::now() < self.resume_at
    }

    pub fn note_result(&mut self, result: &Finished) {
        self.is_quick = result.took() < QUICK;
        self.failures_in_a_row =
            if result.suggests_outage() { self.failures_in_a_row.saturating_add(1) } else { 0 };
        let rest =
            if self.failures_in_a_row >= FAILURES_BEFORE_RESTING { REST_WHILE_DOWN } else { Duration::ZERO };
        self.pause(result.asked_pause().max(rest));
    }

    pub fn note_turn(&mut self, took: Duration) {
        self.lookahead = (5 * took).max(self.lookahead * 7 / 8).clamp(LOOKAHEAD_MIN, RESERVATION_MAX);
    }

    /// How many of its `free` slots a lane may fill now.
    pub fn allows(&self, free: usize, rule: &ChannelRule) -> usize {
        let reservable = |gap: Duration| 1 + (self.lookahead.as_micros() / gap.as_micros().max(1)) as usize;
        if self.is_paused() { 0 } else { free.min(rule.attempt_gap.map_or(usize::MAX, reservable)) }
    }

    /// How many deliveries to read while attempts are under way, so that they begin in the commit of those results. It
    /// is also the most for one commit, which whatever is urgent must wait for.
    pub fn read_ahead(&self, rule: &ChannelRule) -> Option<usize> {
        // A channel that sends one at a time keeps its order only without that.
        let is_useful =
            self.is_quick && rule.concurrency > 1 && rule.attempt_gap.is_none() && !self.is_paused();
        is_useful.then(|| rule.concurrency.min(BATCH_MIN).max(rule.concurrency / 4))
    }
}
