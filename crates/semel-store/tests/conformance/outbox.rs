//! Deliveries as a channel's lane takes them.

use semel_core::model::{Delivery, DeliveryState};
use semel_core::value::ChannelName;
use semel_store::Due;

use crate::support::*;

on_both_engines!(
    the_longest_due_come_first_up_to_the_limit,
    a_due_delivery_comes_with_all_that_it_takes_to_send_it,
    an_envelope_is_replaced_and_deleted,
    ended_leases_are_listed_up_to_their_bound,
    what_one_handle_leaves_another_gets,
    a_delivery_that_is_written_is_offered_anew_at_once,
);

async fn ready(handle: &Handle, limit: usize) -> Vec<Delivery> {
    handle.due(&email(), limit.into()).await.unwrap().ready.into_iter().map(|due| due.delivery).collect()
}

async fn the_longest_due_come_first_up_to_the_limit(bed: Bed) {
    let idle = bed.due(&email(), 9.into()).await.unwrap();
    assert_eq!((idle.ready.len(), idle.lapsed.len(), idle.next_at), (0, 0, None));

    let mut rows = bed.rows().await;
    let now = rows.now;
    let [second, third, first, _, _] = [now, now, now - DAY, now + 3 * DAY, now + 2 * DAY]
        .map(|at| rows.delivery(|new| new.due_at = Some(at)));
    for at in [now - DAY, now + DAY] {
        rows.delivery(|new| (new.due_at, new.channel) = (Some(at), ChannelName::trusted("bus")));
        rows.delivery(|new| (new.due_at, new.state) = (Some(at), DeliveryState::Sending));
    }
    rows.delivery(|new| new.state = DeliveryState::Dead);
    bed.write(&rows.changes).await;

    assert_eq!(ready(&bed, 0).await, []);
    assert_eq!(ready(&bed, 2).await, [first.clone(), second.clone()]);
    assert_eq!(ready(&bed, 9).await, [first, second, third]);
    assert_eq!(bed.due(&email(), 0.into()).await.unwrap().next_at, Some(now + 2 * DAY));
}

async fn a_due_delivery_comes_with_all_that_it_takes_to_send_it(bed: Bed) {
    let mut rows = bed.rows().await;
    let personal = rows.delivery(|_| {});
    rows.delivery(|shared| shared.recipient = None);
    let namesake = rows.notification(&person("zenith", "ada"));
    rows.delivery_of(&namesake, |_| {});
    rows.changes.recipients.insert(ada(), named("Ada"));
    rows.changes.payloads.insert(personal.id, Some(envelope("Dear Ada\r\n\0é")));
    bed.write(&rows.changes).await;

    let mut due = bed.due(&email(), 9.into()).await.unwrap().ready;
    due.sort_by_key(|due| due.event.id);
    assert_eq!(Vec::from_iter(due.iter().map(|due| due.event.clone())), rows.changes.events);
    assert_eq!(
        Vec::from_iter(due.into_iter().map(|due| (due.recipient, due.payload))),
        [(Some(named("Ada")), Some(envelope("Dear Ada\r\n\0é"))), (None, None), (None, None)]
    );
}

async fn an_envelope_is_replaced_and_deleted(bed: Bed) {
    let mut rows = bed.rows().await;
    let delivery = rows.delivery(|_| {});
    bed.write(&rows.changes).await;

    for expected in [Some(envelope("one")), Some(envelope("two")), None, None] {
        let mut changes = update(&delivery);
        changes.payloads.insert(delivery.id, expected.clone());
        bed.write(&changes).await;
        bed.write(&update(&delivery)).await;
        assert_eq!(bed.due(&email(), 1.into()).await.unwrap().ready[0].payload, expected);
    }
}

async fn ended_leases_are_listed_up_to_their_bound(bed: Bed) {
    let mut rows = bed.rows().await;
    let (now, sending) = (rows.now, DeliveryState::Sending);
    rows.delivery(|held| (held.state, held.due_at) = (sending, Some(now + DAY)));
    rows.delivery(|other| (other.state, other.channel) = (sending, ChannelName::trusted("bus")));
    let lapsed = Vec::from_iter((0..=Due::LAPSED_MAX).map(|_| rows.delivery(|new| new.state = sending).id));
    bed.write(&rows.changes).await;

    assert_eq!(bed.due(&email(), 0.into()).await.unwrap().lapsed, lapsed[..Due::LAPSED_MAX]);
}

async fn what_one_handle_leaves_another_gets(bed: Bed) {
    let mut rows = bed.rows().await;
    let expected = [rows.delivery(|_| {})];
    bed.write(&rows.changes).await;
    assert_eq!(ready(&bed, 1).await, expected);

    let other = bed.open().await.unwrap();
    eventually("the other handle is offered it", async || ready(&other, 1).await == expected).await;
}

async fn a_delivery_that_is_written_is_offered_anew_at_once(bed: Bed) {
    let (mut rows, other) = (bed.rows().await, bed.open().await.unwrap());
    let delivery = rows.delivery(|_| {});
    bed.write(&rows.changes).await;
    assert_eq!(ready(&bed, 1).await.len(), 1);

    bed.write(&update(&delivery)).await;
    assert_eq!(ready(&other, 1).await, [delivery]);
}
