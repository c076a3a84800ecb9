//! Whether a type's share of duplicates has jumped above its own level.
//!
//! It counts events and not recipients: one repeat to a thousand people is one observation.

use serde::{Deserialize, Serialize};

use super::finding::{Finding, FindingKind, Measurement};
use super::traffic::share;

/// It takes this many events to set a level.
const LEVEL_EVENTS_MIN: u64 = 50;
/// Fewer may be one impatient person.
const DROPPED_MIN: u64 = 15;
const RISE_TO_RAISE: f64 = 0.25;
const RISE_TO_STAY: f64 = 0.1;
/// Chance gives so large a G statistic less than once in ten million looks.
const EVIDENCE_MIN: f64 = 30.0;

/// Of the events that came as far as the window, those that it dropped. Stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Drops {
    all: Sample,
    /// A bit for each of the last events, the newest lowest, set if it was dropped.
    last: u32,
}

impl Drops {
    pub fn note(&mut self, is_dropped: bool) {
        self.append(Self { all: Sample { events: 1, dropped: is_dropped.into() }, last: is_dropped.into() });
    }

    pub fn append(&mut self, later: Self) {
        self.all = self.all.plus(later.all);
        self.last = self.last.unbounded_shl(later.tail().events as u32) | later.last;
    }

    fn tail(self) -> Sample {
        Sample { events: self.all.events.min(u32::BITS.into()), dropped: self.last.count_ones().into() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Sample {
    events: u64,
    dropped: u64,
}

impl Sample {
    fn plus(self, other: Self) -> Self {
        Self { events: self.events + other.events, dropped: self.dropped + other.dropped }
    }

    fn minus(self, part: Self) -> Self {
        Self {
            events: self.events.saturating_sub(part.events),
            dropped: self.dropped.saturating_sub(part.dropped),
        }
    }

    fn rate(self) -> f64 {
        share(self.dropped, self.events)
    }

    /// Of these counts, at their own rate.
    fn log_likelihood(self) -> f64 {
        let term = |count: u64| if count == 0 { 0.0 } else { count as f64 * share(count, self.events).ln() };
        term(self.dropped) + term(self.events.saturating_sub(self.dropped))
    }
}

/// Compares the last minutes with the rest of the hour. A type that is too new for that has its last events compared.
pub(super) fn read(kind: &str, hour: Drops, last_minutes: Drops) -> Option<Measurement> {
    let (level, lately) = [last_minutes.all, last_minutes.tail()]
        .map(|lately| (hour.all.minus(lately), lately))
        .into_iter()
        .find(|(level, _)| level.events >= LEVEL_EVENTS_MIN)?;
    let rise = lately.rate() - level.rate();
    if rise < RISE_TO_STAY {
        return None;
    }
    let evidence = 2.0 * (level.log_likelihood() + lately.log_likelihood() - hour.all.log_likelihood());
    let detail = format!(
        "{} of the last {} events of the type {kind:?} were duplicates ({:.0}%), against {:.0}% before; \
         look for a sender that repeats itself, or a key field that has stopped varying",
        lately.dropped,
        lately.events,
        100.0 * lately.rate(),
        100.0 * level.rate(),
    );
    Some(Measurement {
        finding: Finding { event_type: Some(kind.into()), ..Finding::new(FindingKind::DedupSpike, detail) },
        is_over_limit: rise >= RISE_TO_RAISE && lately.dropped >= DROPPED_MIN && evidence >= EVIDENCE_MIN,
    })
}
