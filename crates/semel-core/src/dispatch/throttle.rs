//! The throttles that one notification must pass: its type's, and the cap on all types.

use super::keys::Target;
use crate::model::{Cause, ThrottleLimit};
use crate::rules::{EventRule, Overflow, Rules, Throttle};
use crate::state::Draft;
use crate::throttle::{full_until, use_up};
use crate::value::{Key, Time};

/// A notification would pass a limit.
pub(crate) struct OverLimit {
    /// The first time at which all its throttles have room.
    pub until: Time,
    pub overflow: Overflow,
    pub cause: Cause,
}

/// Each with its key, and whether it is the cap.
fn throttles<'a>(
    rules: &'a Rules,
    rule: &'a EventRule,
    target: &Target,
) -> impl Iterator<Item = (Key, &'a Throttle, bool)> {
    let own = target.throttle.zip(rule.throttle.as_ref()).map(|(key, throttle)| (key, throttle, false));
    let cap = target.cap.zip(rules.throttle.as_ref()).map(|(key, throttle)| (key, throttle, true));
    own.into_iter().chain(cap)
}

fn limit(key: Key, throttle: &Throttle) -> ThrottleLimit {
    ThrottleLimit { key, count: throttle.limit, per: throttle.per }
}

pub(crate) fn limits(rules: &Rules, rule: &EventRule, target: &Target) -> Vec<ThrottleLimit> {
    throttles(rules, rule, target).map(|(key, throttle, _)| limit(key, throttle)).collect()
}

/// Where two throttles are full and differ, dropping beats summing up.
pub(crate) fn check(draft: &mut Draft, rule: &EventRule, target: &Target) -> Option<OverLimit> {
    let full = throttles(draft.rules, rule, target).filter_map(|(key, throttle, is_cap)| {
        let until = full_until(draft, limit(key, throttle))?;
        let cause = Cause::Throttled { is_cap, limit: throttle.limit, per: throttle.per, until };
        Some(OverLimit { until, overflow: throttle.overflow, cause })
    });
    full.reduce(|a, b| OverLimit {
        until: a.until.max(b.until),
        ..if a.overflow >= b.overflow { a } else { b }
    })
}

pub(crate) fn count(draft: &mut Draft, rule: &EventRule, target: &Target) {
    limits(draft.rules, rule, target).into_iter().for_each(|limit| use_up(draft, limit));
}
