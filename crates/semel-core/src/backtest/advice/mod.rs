//! Watches a replay for faults: those that a server finds too, and keys and windows that miss their aim.

mod broad;
mod cadence;
mod leaves;
mod mend;
mod narrow;
mod review;
mod role;

use std::collections::BTreeMap;
use std::time::Duration;

use self::leaves::Leaf;
pub use self::mend::{Mend, MendValue};
use self::review::Review;
use super::recording::Recording;
use super::replay::Played;
use crate::health::{Finding, Tracker};
use crate::model::Status;
use crate::rules::Rules;
use crate::value::{EventId, Time};

/// As often as a server looks at its traffic.
const EXAMINE_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub finding: Finding,
    /// `None` where only the sender can put it right.
    pub mend: Option<Mend>,
}

/// An event that came as far as its window.
struct Seen {
    event: EventId,
    at: Time,
    window: Duration,
    /// A hash of one of its recipients, the same for its repeats.
    audience: u64,
    has_senders_key: bool,
    leaves: Vec<Leaf>,
}

pub struct Adviser {
    tracker: Tracker,
    /// The times of the first and the last event that the tracker has not examined.
    unexamined: Option<(Time, Time)>,
    /// Each matter as it was first raised.
    raised: Vec<Finding>,
    reviews: BTreeMap<Box<str>, Review>,
}

impl Adviser {
    pub fn new(rules: &Rules) -> Self {
        let tracker = Tracker::new(rules.health);
        Self { tracker, unexamined: None, raised: Vec::new(), reviews: BTreeMap::new() }
    }

    pub fn observe(&mut self, recording: &Recording, taken: &Played) {
        let at = recording.at;
        if self.unexamined.is_some_and(|(first, _)| at.since(first) >= EXAMINE_EVERY) {
            self.examine();
        }
        taken.changes.traffic_samples.iter().for_each(|sample| self.tracker.note(sample, at));
        self.unexamined = Some((self.unexamined.map_or(at, |(first, _)| first), at));

        if let (Status::Accepted, Ok(plan)) = (taken.receipt.status, &taken.submission.plan)
            && let Some(dedup) = &plan.rule.dedup
        {
            let review = self.reviews.entry(taken.submission.event.kind.clone());
            review.or_insert_with(|| Review::new(&plan.rule.pattern, dedup)).observe(recording, taken);
        }
    }

    fn examine(&mut self) {
        let Some((_, at)) = self.unexamined.take() else { return };
        for finding in self.tracker.examine(at).raised {
            if !self.raised.iter().any(|earlier| earlier.is_same_matter(&finding)) {
                self.raised.push(Finding { detail: format!("at {at}, {}", finding.detail), ..finding });
            }
        }
    }

    pub fn finish(mut self) -> Vec<Advice> {
        self.examine();
        let on_keys = self.reviews.iter().flat_map(|(kind, review)| review.advice(kind));
        on_keys.chain(self.raised.into_iter().map(|finding| Advice { finding, mend: None })).collect()
    }
}
