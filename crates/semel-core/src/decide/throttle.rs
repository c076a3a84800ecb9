//! Throttles. Each keeps the times of its last notifications, so its limit holds over any span, not per bucket.

use crate::event::Target;
use crate::key::Key;
use crate::record::{RecordKey, Stored};
use crate::rules::{EventRule, Overflow, Rules, Throttle};
use crate::state::Draft;
use crate::time::{Time, format_duration};

/// A notification would pass a limit.
pub(super) struct Over {
    /// The first time at which all its throttles have room.
    pub until: Time,
    pub overflow: Overflow,
    pub reason: String,
}

fn throttles<'a>(
    rules: &'a Rules,
    rule: &'a EventRule,
    target: &Target,
) -> impl Iterator<Item = (Key, &'a Throttle, &'static str)> {
    let own = target
        .throttle
        .zip(rule.throttle.as_ref())
        .map(|(key, throttle)| (key, throttle, "this type's throttle"));
    let cap = target
        .cap
        .zip(rules.throttle.as_ref())
        .map(|(key, throttle)| (key, throttle, "the cap on all types"));
    own.into_iter().chain(cap)
}

/// The times that still count, oldest first.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Recent(Vec<Time>);

impl Stored for Recent {}

fn recent_key(throttle: Key) -> RecordKey<Recent> {
    throttle.holding()
}

fn recent(draft: &mut Draft, key: Key, throttle: &Throttle) -> Vec<Time> {
    let Recent(mut times) = draft.get(recent_key(key)).unwrap_or_default();
    times.retain(|time| draft.now < *time + throttle.per);
    times
}

/// Where two throttles are full and differ, dropping beats summing up.
pub(super) fn check(draft: &mut Draft, rule: &EventRule, target: &Target) -> Option<Over> {
    let full = throttles(draft.rules, rule, target).filter_map(|(key, throttle, name)| {
        let times = recent(draft, key, throttle);
        let until = *times.get(times.len().checked_sub(throttle.limit)?)? + throttle.per;
        let reason =
            format!("over {name}, {} per {}, until {until}", throttle.limit, format_duration(throttle.per));
        Some(Over { until, overflow: throttle.overflow, reason })
    });
    full.reduce(|a, b| Over { until: a.until.max(b.until), ..if a.overflow >= b.overflow { a } else { b } })
}

pub(super) fn count(draft: &mut Draft, rule: &EventRule, target: &Target) {
    for (key, throttle, _) in throttles(draft.rules, rule, target) {
        let mut times = recent(draft, key, throttle);
        times.push(draft.now);
        // The clock may have stepped back.
        times.sort_unstable();
        let newest = times.last().copied().unwrap_or(draft.now);
        draft.put(recent_key(key), &Recent(times), newest + throttle.per);
    }
}
