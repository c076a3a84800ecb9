//! A throttle keeps the times of its last notifications, so its limit holds over any span, not per bucket.

use std::time::Duration;

use crate::model::ThrottleLimit;
use crate::state::Draft;
use crate::value::{Key, RecordKey, Time, Versioned};

/// The times that still count, oldest first.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Recent(Vec<Time>);

impl Versioned for Recent {}

fn recent_key(throttle: Key) -> RecordKey<Recent> {
    throttle.holding()
}

fn recent(draft: &mut Draft, key: Key, per: Duration) -> Vec<Time> {
    let Recent(mut times) = draft.get(recent_key(key)).unwrap_or_default();
    times.retain(|time| draft.now < *time + per);
    times
}

pub(crate) fn full_until(
    draft: &mut Draft,
    ThrottleLimit { key, count, per }: ThrottleLimit,
) -> Option<Time> {
    let times = recent(draft, key, per);
    Some(*times.get(times.len().checked_sub(count)?)? + per)
}

pub(crate) fn use_up(draft: &mut Draft, ThrottleLimit { key, per, .. }: ThrottleLimit) {
    let mut times = recent(draft, key, per);
    times.push(draft.now);
    // The clock may have stepped back.
    times.sort_unstable();
    let newest = times.last().copied().unwrap_or(draft.now);
    draft.put(recent_key(key), &Recent(times), newest + per);
}
