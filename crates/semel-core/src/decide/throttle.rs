//! Throttles. Each keeps the times of its last notifications, so its limit holds over any span, not per bucket.

use std::time::Duration;

use crate::delivery::{Delivery, Limit};
use crate::event::Target;
use crate::key::{Key, Kind};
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

fn recent(draft: &mut Draft, key: Key, per: Duration) -> Vec<Time> {
    let Recent(mut times) = draft.get(recent_key(key)).unwrap_or_default();
    times.retain(|time| draft.now < *time + per);
    times
}

fn full_until(draft: &mut Draft, Limit { key, count, per }: Limit) -> Option<Time> {
    let times = recent(draft, key, per);
    Some(*times.get(times.len().checked_sub(count)?)? + per)
}

fn use_up(draft: &mut Draft, Limit { key, per, .. }: Limit) {
    let mut times = recent(draft, key, per);
    times.push(draft.now);
    // The clock may have stepped back.
    times.sort_unstable();
    let newest = times.last().copied().unwrap_or(draft.now);
    draft.put(recent_key(key), &Recent(times), newest + per);
}

fn limit(key: Key, throttle: &Throttle) -> Limit {
    Limit { key, count: throttle.limit, per: throttle.per }
}

pub(super) fn limits(rules: &Rules, rule: &EventRule, target: &Target) -> Vec<Limit> {
    throttles(rules, rule, target).map(|(key, throttle, _)| limit(key, throttle)).collect()
}

/// Where two throttles are full and differ, dropping beats summing up.
pub(super) fn check(draft: &mut Draft, rule: &EventRule, target: &Target) -> Option<Over> {
    let full = throttles(draft.rules, rule, target).filter_map(|(key, throttle, name)| {
        let until = full_until(draft, limit(key, throttle))?;
        let reason =
            format!("over {name}, {} per {}, until {until}", throttle.limit, format_duration(throttle.per));
        Some(Over { until, overflow: throttle.overflow, reason })
    });
    full.reduce(|a, b| Over { until: a.until.max(b.until), ..if a.overflow >= b.overflow { a } else { b } })
}

pub(super) fn count(draft: &mut Draft, rule: &EventRule, target: &Target) {
    limits(draft.rules, rule, target).into_iter().for_each(|limit| use_up(draft, limit));
}

/// A night's notifications each had room when they were decided, and all fall due when the quiet hours end. So their
/// throttles hold a second time, over the first attempts on each channel.
pub(super) struct Outflow(Vec<Limit>);

impl Outflow {
    /// Somebody whose throttle is full day and night would otherwise fall further behind each day.
    const WAIT_MAX: Duration = Duration::from_hours(48);

    pub fn of(delivery: &Delivery) -> Self {
        let on_channel = |limit: &Limit| {
            let key = Key::of(Kind::Sent, &delivery.tenant)
                .bytes(&limit.key.0)
                .text(delivery.channel.as_str())
                .finish();
            Limit { key, ..*limit }
        };
        Self(delivery.terms.throttles.iter().filter(|_| delivery.attempts == 0).map(on_channel).collect())
    }

    pub fn full_until(&self, draft: &mut Draft) -> Option<Time> {
        self.0.iter().filter_map(|limit| full_until(draft, *limit)).max()
    }

    /// The last time at which a delivery still waits for room.
    pub fn deadline(&self, delivery: &Delivery) -> Time {
        delivery.created_at + Self::WAIT_MAX + self.0.iter().map(|limit| limit.per).max().unwrap_or_default()
    }

    pub fn count(self, draft: &mut Draft) {
        self.0.into_iter().for_each(|limit| use_up(draft, limit));
    }
}
