//! Ordered delivery. Under `on_change`, the unfinished deliveries of one key and channel form an ordering group, of
//! which only the first is sent. Each knows its neighbours, so one can leave from anywhere at a fixed cost.

use crate::model::{Delivery, OrderLink};
use crate::state::Draft;
use crate::value::{DeliveryId, Key, KeyKind, RecordKey, Time, Versioned};

#[derive(serde::Serialize, serde::Deserialize)]
struct Last(DeliveryId);

impl Versioned for Last {}

fn last_key(group: Key) -> RecordKey<Last> {
    group.holding()
}

/// Puts a delivery at the end of the group of its window and channel.
pub(crate) fn join(draft: &mut Draft, delivery: &mut Delivery) {
    let Some(window) = delivery.window else { return };
    let group = Key::of(KeyKind::Ordering, &delivery.tenant)
        .bytes(&window.key.0)
        .text(delivery.chosen_channel().as_str())
        .finish();
    let last = draft.get(last_key(group));
    // The last one is gone if its recipient was erased, and so are all before it.
    let ahead = last.and_then(|Last(last)| relink(draft, last, |link| link.behind = Some(delivery.id)));
    delivery.order = Some(OrderLink { group, ahead, behind: None });
    if ahead.is_some() {
        delivery.queue(Time::NEVER);
    }
    draft.put(last_key(group), &Last(delivery.id), Time::NEVER);
}

/// Gives the link of the delivery that has left, which has no neighbours.
pub(super) fn leave(draft: &mut Draft, OrderLink { group, ahead, behind }: OrderLink) -> OrderLink {
    ahead.and_then(|ahead| relink(draft, ahead, |link| link.behind = behind));
    match (ahead, behind) {
        (_, Some(behind)) => drop(relink(draft, behind, |link| link.ahead = ahead)),
        (Some(ahead), None) => draft.put(last_key(group), &Last(ahead), Time::NEVER),
        (None, None) => draft.delete(last_key(group)),
    }
    OrderLink { group, ahead: None, behind: None }
}

/// Changes a neighbour's link, and wakes it if it has become the first.
fn relink(draft: &mut Draft, id: DeliveryId, change: impl FnOnce(&mut OrderLink)) -> Option<DeliveryId> {
    let mut neighbour = draft.delivery(id)?;
    let was_waiting = neighbour.is_waiting_its_turn();
    change(neighbour.order.as_mut()?);
    if was_waiting && !neighbour.is_waiting_its_turn() {
        neighbour.queue(draft.now);
        neighbour.updated_at = draft.now;
    }
    draft.changes.deliveries.insert(id, neighbour);
    Some(id)
}
