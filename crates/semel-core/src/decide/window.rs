//! The window: within it, a key admits one notification that can arrive.
//!
//! A window's record counts its notification's deliveries. That serves two ends. When none can arrive any
//! more, the window reopens. And while any is undelivered the record outlives the window, so that a later
//! notification can mark this one as superseded, and a retry days later does not send it after all.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::dispatch::{Case, Dispatch, Ruling};
use crate::decision::Outcome;
use crate::delivery::{Delivery, DeliveryState};
use crate::id::{DecisionId, EventId};
use crate::key::{Key, Kind};
use crate::name::Tenant;
use crate::record::{RecordKey, Stored};
use crate::state::Draft;
use crate::time::Time;

/// How long a delivery that is still being tried is remembered at least, however short the history.
const RETRIES_SPAN: Duration = Duration::from_hours(7 * 24);
/// How far one large topic's fan-out may lag behind another's and still be known for its duplicate.
const FAN_OUT_LAG_MAX: Duration = Duration::from_hours(24);
/// The same behind an event that named its recipient. All windows are kept this long, so it is short.
const FAN_OUT_LAG_USUAL: Duration = Duration::from_mins(10);

/// Stored format.
#[derive(Debug, Serialize, Deserialize)]
struct Holder {
    event: EventId,
    notification: DecisionId,
    closes_at: Time,
    /// Deliveries that have arrived, may have, or still can. An inbox item or a place in a digest is one.
    can_arrive: u32,
    undelivered: u32,
    /// Under `on_change`: the values that were sent, and when the last event with them arrived.
    sent: Option<(Key, Time)>,
    /// Whether a repeat of its event may still be on its way through a large topic.
    is_from_topic: bool,
}

impl Stored for Holder {}

fn holder_key(window: Key) -> RecordKey<Holder> {
    window.holding()
}

#[derive(Serialize, Deserialize)]
struct Superseded(EventId);

impl Stored for Superseded {}

impl Holder {
    fn is_open(&self, at: Time) -> bool {
        at < self.closes_at && self.can_arrive > 0
    }

    /// How long somebody may yet retry one of its deliveries.
    fn memory(&self, draft: &Draft) -> Duration {
        match (self.undelivered, self.can_arrive) {
            (0, _) => Duration::ZERO,
            (_, 0) => draft.rules.retention.history,
            _ => draft.rules.retention.history.max(RETRIES_SPAN),
        }
    }

    fn write(&self, draft: &mut Draft, key: Key) {
        // Under `on_change`, an older state may be on its way through a topic, however this one came.
        let lag = if self.is_from_topic || self.sent.is_some() { FAN_OUT_LAG_MAX } else { FAN_OUT_LAG_USUAL };
        let lag = lag.min(draft.rules.retention.ids);
        // After an outage a fan-out opens windows that closed long ago, and its duplicate follows just behind.
        let lag_from = if self.is_from_topic { self.closes_at.max(draft.now) } else { self.closes_at };
        draft.put(holder_key(key), self, (lag_from + lag).max(draft.now + self.memory(draft)));
    }
}

/// Rules the event a duplicate, if it is one.
pub(super) fn check(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> Option<Ruling> {
    let key = case.window?.key;
    let mut holder = draft.get(holder_key(key)).filter(|holder| holder.is_open(dispatch.arrived))?;
    let winner = holder.event;
    let reason = match (dispatch.marks.on_change, holder.sent) {
        // A slow fan-out must not send an older state after a newer one.
        (Some(_), Some((_, arrived)))
            if dispatch.arrived < draft.now && (dispatch.arrived, dispatch.id) < (arrived, winner) =>
        {
            format!("overtaken: {winner} has sent a state that is newer")
        }
        (Some(values), sent) if sent.is_none_or(|(sent, _)| sent != values) => return None,
        _ if holder.closes_at == Time::NEVER => format!("duplicate of {winner}, whose window never closes"),
        _ => format!("duplicate of {winner}, whose window closes at {}", holder.closes_at),
    };
    // A duplicate confirms the state as of its own arrival, against an older one that is still on its way.
    if let Some((_, confirmed_at)) = holder.sent.as_mut().filter(|(_, at)| *at < dispatch.arrived) {
        *confirmed_at = dispatch.arrived;
        holder.write(draft, key);
    }
    Some(Ruling { outcome: Outcome::Deduped, reason, duplicate_of: Some(winner) })
}

/// Opens a window for a new notification. `has_arrived` is for its part that needs no delivery.
pub(super) fn open(
    draft: &mut Draft,
    dispatch: &Dispatch,
    case: &Case,
    has_arrived: bool,
    deliveries: usize,
) {
    let Some(window) = case.window else { return };
    let holder = Holder {
        event: dispatch.id,
        notification: case.decision,
        closes_at: dispatch.arrived + window.length,
        can_arrive: deliveries as u32 + u32::from(has_arrived),
        undelivered: deliveries as u32,
        sent: dispatch.marks.on_change.map(|values| (values, dispatch.arrived)),
        is_from_topic: dispatch.is_among_members,
    };
    supersede(draft, &dispatch.event.tenant, window.key, holder.event);
    holder.write(draft, window.key);
}

/// Marks the window's present holder as replaced, if anything of it could still be retried.
fn supersede(draft: &mut Draft, tenant: &Tenant, key: Key, by: EventId) {
    if let Some(earlier) = draft.get(holder_key(key)).filter(|earlier| earlier.undelivered > 0) {
        draft.put(
            superseded_key(tenant, earlier.notification),
            &Superseded(by),
            draft.now + earlier.memory(draft),
        );
    }
}

fn superseded_key(tenant: &Tenant, notification: DecisionId) -> RecordKey<Superseded> {
    Key::of(Kind::Superseded, tenant).bytes(&notification.0.to_le_bytes()).finish().holding()
}

/// The event whose notification has taken the place of this delivery's.
pub(super) fn successor(draft: &mut Draft, delivery: &Delivery) -> Option<EventId> {
    let holder = draft.get(holder_key(delivery.window?.key));
    let other = holder.filter(|holder| holder.notification != delivery.decision && holder.is_open(draft.now));
    draft
        .get(superseded_key(&delivery.tenant, delivery.decision))
        .map(|Superseded(by)| by)
        .or(other.map(|holder| holder.event))
}

/// Keeps the window's record in step with a change to one of its deliveries.
pub(super) fn follow(draft: &mut Draft, before: &Delivery, after: &Delivery) {
    let Some(window) = after.window else { return };
    let is_retried = before.has_ended() && !after.has_ended();
    let has_new_end = after.has_ended() && before.state != after.state;
    if !is_retried && !has_new_end {
        return;
    }
    let own_mark = || superseded_key(&after.tenant, after.decision);
    match draft.get(holder_key(window.key)) {
        Some(mut own) if own.notification == after.decision => {
            if is_retried && !own.is_open(draft.now) {
                own.closes_at = draft.now + window.length;
            }
            own.can_arrive =
                (own.can_arrive + u32::from(after.can_arrive())).saturating_sub(before.can_arrive().into());
            own.undelivered =
                own.undelivered.saturating_sub((after.state == DeliveryState::Delivered).into());
            own.write(draft, window.key);
        }
        // A forced retry must not disturb the window of the notification that replaced it.
        Some(other) if is_retried && other.is_open(draft.now) => {}
        _ if is_retried => {
            let (event, notification, closes_at) = (after.event, after.decision, draft.now + window.length);
            supersede(draft, &after.tenant, window.key, event);
            draft.delete(own_mark());
            let holder = Holder {
                event,
                notification,
                closes_at,
                can_arrive: 1,
                undelivered: 1,
                sent: None,
                is_from_topic: false,
            };
            holder.write(draft, window.key);
        }
        _ if after.state == DeliveryState::Delivered => {}
        // The mark must last as long as the dead letter does, which counts from now.
        _ => {
            if let Some(by) = successor(draft, after) {
                draft.put(
                    own_mark(),
                    &Superseded(by),
                    draft.now + draft.rules.retention.history.max(RETRIES_SPAN),
                );
            }
        }
    }
}
