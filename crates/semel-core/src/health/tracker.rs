//! One tenant's rolling hour in memory, on a clock of the caller's.

use std::collections::BTreeMap;

use super::finding::{FindingChanges, OpenFindings};
use super::hour::{Hour, Minute};
use super::traffic::Traffic;
use crate::model::TrafficSample;
use crate::rules::HealthLimits;
use crate::value::Time;

/// Finds `fanout` and `dedup_spike` as a server does. A time earlier than the last one counts as the last one.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    limits: HealthLimits,
    running: Minute,
    minutes: BTreeMap<Minute, Traffic>,
    /// The sum of `minutes`.
    hour: Hour,
    findings: OpenFindings,
}

impl Tracker {
    pub fn new(limits: HealthLimits) -> Self {
        Self { limits, ..Self::default() }
    }

    pub fn note(&mut self, sample: &TrafficSample, now: Time) {
        self.advance(now);
        self.minutes.entry(self.running).or_default().note(sample);
        self.hour.note(sample);
    }

    /// Raises and clears findings. A server does this once in each second that brought events.
    pub fn examine(&mut self, now: Time) -> FindingChanges {
        self.advance(now);
        self.findings.update(self.hour.measurements(self.limits), now)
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
