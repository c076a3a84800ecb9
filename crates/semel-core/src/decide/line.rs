//! Ordered delivery. Under `on_change`, the unfinished deliveries of one key and channel stand in a line,
//! and only the first is sent. Each knows its neighbours, so one can leave from anywhere at a fixed cost.

use crate::delivery::{Delivery, Place};
use crate::id::DeliveryId;
use crate::key::{Key, Kind};
use crate::record::{RecordKey, Stored};
use crate::state::Draft;
use crate::time::Time;

#[derive(serde::Serialize, serde::Deserialize)]
struct Last(DeliveryId);

impl Stored for Last {}

fn last_key(line: Key) -> RecordKey<Last> {
    line.holding()
}

/// The key of the record that names a line's last delivery.
pub(super) fn key(delivery: &Delivery, window: Key) -> Key {
    Key::of(Kind::Line, &delivery.tenant).bytes(&window.0).text(delivery.channel.as_str()).finish()
}

pub(super) fn join(draft: &mut Draft, delivery: &mut Delivery, line: Key) {
    let last = draft.get(last_key(line));
    // The last one is gone if its recipient was erased, and so are all before it.
    let ahead = last.and_then(|Last(last)| relink(draft, last, |place| place.behind = Some(delivery.id)));
    delivery.place = Some(Place { line, ahead, behind: None });
    if ahead.is_some() {
        delivery.queue(Time::NEVER);
    }
    draft.put(last_key(line), &Last(delivery.id), Time::NEVER);
}

/// Keeps the line in step with a change to one of its deliveries.
pub(super) fn follow(draft: &mut Draft, before: &Delivery, after: &mut Delivery) {
    let Some(place) = after.place else { return };
    match (before.has_ended(), after.has_ended()) {
        (true, false) => join(draft, after, place.line),
        (false, true) => after.place = Some(leave(draft, place)),
        _ => {}
    }
}

/// Gives a delivery that changes its channel a place in that channel's line.
pub(super) fn transfer(draft: &mut Draft, before: &Delivery, after: &mut Delivery) {
    let Some((place, window)) = before.place.zip(before.window) else { return };
    let line = key(after, window.key);
    if before.has_ended() {
        after.place = Some(Place { line, ..place });
    } else {
        leave(draft, place);
        join(draft, after, line);
    }
}

fn leave(draft: &mut Draft, Place { line, ahead, behind }: Place) -> Place {
    ahead.and_then(|ahead| relink(draft, ahead, |place| place.behind = behind));
    match (ahead, behind) {
        (_, Some(behind)) => drop(relink(draft, behind, |place| place.ahead = ahead)),
        (Some(ahead), None) => draft.put(last_key(line), &Last(ahead), Time::NEVER),
        (None, None) => draft.delete(last_key(line)),
    }
    Place { line, ahead: None, behind: None }
}

/// Changes a neighbour's place, and wakes it if it has become the first.
fn relink(draft: &mut Draft, id: DeliveryId, change: impl FnOnce(&mut Place)) -> Option<DeliveryId> {
    let mut neighbour = draft.delivery(id)?;
    let was_waiting = neighbour.is_waiting_in_line();
    change(neighbour.place.as_mut()?);
    if was_waiting && !neighbour.is_waiting_in_line() {
        neighbour.queue(draft.now);
        neighbour.updated_at = draft.now;
    }
    draft.changes.deliveries.insert(id, neighbour);
    Some(id)
}
