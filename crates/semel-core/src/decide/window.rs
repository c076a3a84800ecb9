//! The window: within it, a key admits one notification that can arrive.
//!
//! A window's record counts its notification's deliveries. That serves two ends. When none can arrive any
//! more, the window reopens. And while any is undelivered the record outlives the window, so that a later
//! notification can mark this one as superseded, and a retry days later does not send it after all.

use serde::{Deserialize, Serialize};

use crate::delivery::{Delivery, DeliveryState, Window};
use crate::id::{DecisionId, EventId};
use crate::key::{Key, Kind};
use crate::name::Tenant;
use crate::state::Draft;
use crate::time::Time;

/// Stored format.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Holder {
    pub event: EventId,
    notification: DecisionId,
    closes_at: Time,
    /// Deliveries that have arrived, may have, or still can. An inbox item is one.
    can_arrive: u32,
    undelivered: u32,
}

impl Holder {
    fn blocks(&self, now: Time) -> bool {
        now < self.closes_at && self.can_arrive > 0
    }

    pub fn explain(&self) -> String {
        match self.closes_at {
            Time::NEVER => format!("duplicate of {}, whose window never closes", self.event),
            closes_at => format!("duplicate of {}, whose window closes at {closes_at}", self.event),
        }
    }

    fn write(&self, draft: &mut Draft, key: Key) {
        let remembered_until =
            if self.undelivered > 0 { draft.now + draft.rules.retention.history } else { draft.now };
        draft.put(key, self, self.closes_at.max(remembered_until));
    }
}

/// The notification that makes a new one a duplicate, if there is one.
pub(super) fn holder(draft: &mut Draft, key: Key) -> Option<Holder> {
    draft.get::<Holder>(key).filter(|holder| holder.blocks(draft.now))
}

/// Opens a window for a new notification.
pub(super) fn open(
    draft: &mut Draft,
    tenant: &Tenant,
    window: Window,
    (event, notification): (EventId, DecisionId),
    has_inbox_item: bool,
    deliveries: usize,
) {
    let undelivered = deliveries as u32;
    let can_arrive = undelivered + u32::from(has_inbox_item);
    let holder =
        Holder { event, notification, closes_at: draft.now + window.length, can_arrive, undelivered };
    take_over(draft, tenant, window.key, &holder);
}

fn take_over(draft: &mut Draft, tenant: &Tenant, key: Key, holder: &Holder) {
    if let Some(earlier) = draft.get::<Holder>(key).filter(|earlier| earlier.undelivered > 0) {
        mark_superseded(draft, tenant, earlier.notification, holder.event);
    }
    holder.write(draft, key);
}

fn superseded_key(tenant: &Tenant, notification: DecisionId) -> Key {
    Key::of(Kind::Superseded, tenant).bytes(&notification.0.to_le_bytes()).finish()
}

fn mark_superseded(draft: &mut Draft, tenant: &Tenant, notification: DecisionId, by: EventId) {
    draft.put(superseded_key(tenant, notification), &by, draft.now + draft.rules.retention.history);
}

/// The event whose notification has taken the place of this delivery's.
pub(super) fn successor(draft: &mut Draft, delivery: &Delivery) -> Option<EventId> {
    let other = holder(draft, delivery.window?.key).filter(|holder| holder.notification != delivery.decision);
    let marked = draft.get(superseded_key(&delivery.tenant, delivery.decision));
    marked.or(other.map(|holder| holder.event))
}

/// Keeps the window's record in step with a change to one of its deliveries.
pub(super) fn follow(draft: &mut Draft, before: &Delivery, after: &Delivery) {
    let Some(window) = after.window else { return };
    let is_retried = after.state == DeliveryState::Queued && before.due_at.is_none();
    let has_ended = after.due_at.is_none() && before.state != after.state;
    if !is_retried && !has_ended {
        return;
    }
    match draft.get::<Holder>(window.key) {
        Some(mut own) if own.notification == after.decision => {
            if is_retried && !own.blocks(draft.now) {
                own.closes_at = draft.now + window.length;
            }
            own.can_arrive =
                (own.can_arrive + u32::from(after.can_arrive())).saturating_sub(before.can_arrive().into());
            own.undelivered =
                own.undelivered.saturating_sub((after.state == DeliveryState::Delivered).into());
            own.write(draft, window.key);
        }
        // A forced retry must not disturb the window of the notification that replaced it.
        Some(other) if is_retried && other.blocks(draft.now) => {}
        _ if is_retried => open(draft, &after.tenant, window, (after.event, after.decision), false, 1),
        _ if after.state == DeliveryState::Delivered => {}
        // The mark must last as long as the dead letter does, which counts from now.
        _ => {
            if let Some(by) = successor(draft, after) {
                mark_superseded(draft, &after.tenant, after.decision, by);
            }
        }
    }
}
