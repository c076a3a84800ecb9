//! The rolling hour: the minute that is running, and the 59 before it.

use serde::{Deserialize, Serialize};

use super::finding::{Finding, FindingKind, Measurement};
use super::spike;
use super::traffic::{SourceTraffic, Traffic};
use crate::model::TrafficSample;
use crate::rules::HealthLimits;
use crate::value::Time;

const MINUTE_MS: i64 = 60_000;
const MINUTES: i64 = 60;
/// The minutes in which a spike is looked for.
const LAST_MINUTES: i64 = 5;
const FANOUT_EVENTS_MIN: u64 = 20;
/// A finding stays open while the source has this share of the repeats that it may have.
const FANOUT_SHARE_TO_STAY: f64 = 0.9;

/// Minutes since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minute(pub(crate) i64);

impl Minute {
    pub fn of(time: Time) -> Self {
        Self(time.0.div_euclid(MINUTE_MS))
    }

    pub fn start(self) -> Time {
        Time(self.0.saturating_mul(MINUTE_MS))
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The first minute whose hour no longer holds this one.
    pub(crate) fn forgotten(self) -> Self {
        Self(self.0 + MINUTES)
    }

    /// The other minutes of its hour, the oldest first.
    pub(crate) fn earlier(self) -> impl Iterator<Item = Self> {
        (self.0 - MINUTES + 1..self.0).map(Self)
    }

    pub(crate) fn hour(self) -> impl Iterator<Item = Self> {
        self.earlier().chain([self])
    }
}

/// Stored format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hour {
    whole: Traffic,
    /// Only its types are read.
    last_minutes: Traffic,
}

impl Hour {
    /// Takes in the traffic of `minute`, for the hour that ends with `running`. Minutes come in order.
    pub fn append(&mut self, minute: Minute, traffic: &Traffic, running: Minute) {
        self.whole.append(traffic);
        if running.0 - minute.0 < LAST_MINUTES {
            self.last_minutes.append_tallies(traffic);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.whole.is_empty()
    }

    pub fn note(&mut self, sample: &TrafficSample) {
        self.whole.note(sample);
        self.last_minutes.note(sample);
    }

    pub fn measurements(&self, limits: HealthLimits) -> Vec<Measurement> {
        let fanouts = self.whole.sources.iter().filter_map(|(source, flow)| fanout(source, flow, limits));
        let spikes = (self.last_minutes.types.iter())
            .filter_map(|(kind, lately)| spike::read(kind, self.whole.types.get(kind)?.drops, lately.drops));
        fanouts.chain(spikes).collect()
    }
}

fn fanout(source: &str, flow: &SourceTraffic, limits: HealthLimits) -> Option<Measurement> {
    let (events, ratio, limit) = (flow.events, flow.ratio(), limits.fanout_ratio);
    if events < FANOUT_EVENTS_MIN / 2 || ratio - 1.0 <= (limit - 1.0) * FANOUT_SHARE_TO_STAY {
        return None;
    }
    let detail = format!(
        "the source {source:?} brought {events} events for {} unique keys within an hour, {ratio:.2} for each; \
         look for a sender that retries or runs twice, or raise `health.fanout_ratio` from {limit}",
        flow.unique(),
    );
    Some(Measurement {
        finding: Finding { source: Some(source.into()), ..Finding::new(FindingKind::Fanout, detail) },
        is_over_limit: events >= FANOUT_EVENTS_MIN && ratio > limit * (1.0 + flow.error()),
    })
}
