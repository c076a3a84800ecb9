//! Scanning a tenant's events.

use std::sync::Arc;

use semel_core::model::{Event, StoredEvent};
use semel_core::value::{Tenant, first_id_at};
use semel_store::{EventFilter, Order, Page, Scanned};

use crate::support::*;

on_both_engines!(
    events_are_paged_in_either_order_from_a_time,
    every_field_of_a_filter_must_match,
    a_scan_stops_after_so_many_rows_and_goes_on_from_there,
    a_scan_stops_after_so_many_bytes,
);

/// Each page of a whole scan.
async fn pages(bed: &Bed, filter: &EventFilter, order: Order, mut page: Page) -> Vec<Vec<StoredEvent>> {
    let mut pages = Vec::new();
    loop {
        let Scanned { events, next } = bed.events(filter, order, page).await.unwrap();
        pages.push(events);
        page.after = next;
        if next.is_none() {
            return pages;
        }
    }
}

fn add(rows: &mut Rows, event: Event) -> StoredEvent {
    rows.event(&event.tenant);
    let stored = rows.changes.events.last_mut().unwrap();
    stored.event = Arc::new(event);
    stored.clone()
}

async fn events_are_paged_in_either_order_from_a_time(bed: Bed) {
    let (now, filter) = (bed.now().await, EventFilter::default());
    let (mut earlier, mut rows) = (Rows::at(now - DAY), bed.rows().await);
    let old = earlier.event(&filter.tenant);
    let [a, b, c] = [(); 3].map(|()| rows.event(&filter.tenant));
    bed.write(&earlier.changes).await;
    bed.write(&rows.changes).await;

    let newest_first = pages(&bed, &filter, Order::NewestFirst, Page::first(3)).await;
    assert_eq!(newest_first, [vec![c.clone(), b.clone(), a.clone()], vec![old.clone()]]);
    let from_noon = Page { after: Some(first_id_at(now - DAY / 2)), limit: 2 };
    assert_eq!(pages(&bed, &filter, Order::OldestFirst, from_noon).await, [vec![a, b], vec![c]]);
    assert_eq!(pages(&bed, &filter, Order::NewestFirst, from_noon).await, [[old]]);
}

async fn every_field_of_a_filter_must_match(bed: Bed) {
    let (mut rows, text) = (bed.rows().await, || Some("it's é%".to_owned()));
    let (name, other) = (|| Box::from("it's é%"), || Box::from("It's é%"));
    let event =
        Event { kind: name(), source: name(), subject: Some(name()), id: Some(name()), ..Event::default() };
    let wanted = add(&mut rows, event.clone());
    add(&mut rows, Event { tenant: Tenant::trusted("acme"), ..event.clone() });
    add(&mut rows, Event { kind: other(), ..event.clone() });
    add(&mut rows, Event { source: other(), ..event.clone() });
    add(&mut rows, Event { subject: None, ..event.clone() });
    add(&mut rows, Event { id: Some(other()), ..event });
    bed.write(&rows.changes).await;

    let filter = EventFilter {
        kind: text(),
        source: text(),
        subject: text(),
        sender_id: text(),
        ..Default::default()
    };
    assert_eq!(pages(&bed, &filter, Order::NewestFirst, ALL).await, [[wanted]]);
}

async fn a_scan_stops_after_so_many_rows_and_goes_on_from_there(bed: Bed) {
    let (mut rows, filter, busy) = (bed.rows().await, EventFilter::default(), Tenant::trusted("busy"));
    let first = rows.event(&filter.tenant);
    (1..Scanned::ROWS_MAX).for_each(|_| drop(rows.event(&busy)));
    let last = rows.event(&filter.tenant);
    bed.write(&rows.changes).await;

    assert_eq!(pages(&bed, &filter, Order::OldestFirst, ALL).await, [[first.clone()], [last.clone()]]);
    assert_eq!(pages(&bed, &filter, Order::NewestFirst, ALL).await, [[last], [first]]);
}

async fn a_scan_stops_after_so_many_bytes(bed: Bed) {
    let mut rows = bed.rows().await;
    for _ in 0..18 {
        add(&mut rows, Event { data: Some("1".repeat(Scanned::BYTES_MAX / 16).into()), ..Event::default() });
    }
    bed.write(&rows.changes).await;

    let pages = pages(&bed, &EventFilter::default(), Order::OldestFirst, ALL).await;
    assert_eq!(pages.iter().map(Vec::len).collect::<Vec<_>>(), [16, 2]);
}
