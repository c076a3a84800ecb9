//! When more is due than a lane has room for, the queues take turns.

use semel_core::model::{Delivery, Priority, QueueName};
use semel_store::Capacity;

use crate::support::*;

on_both_engines!(
    critical_work_goes_first_and_the_others_take_turns,
    what_is_set_aside_is_listed_and_given_only_by_name,
    those_whose_time_has_come_fill_the_room_and_the_rest_are_overdue
);

fn queue(rows: &mut Rows, tenant: &str, count: usize, adjust: impl Fn(&mut Delivery)) -> Vec<Delivery> {
    let decision = rows.notification(&person(tenant, "ada"));
    (0..count).map(|_| rows.delivery_of(&decision, &adjust)).collect()
}

async fn assert_given(bed: &Bed, capacity: Capacity, expected: &[&Delivery]) {
    let ready = bed.due(&email(), capacity).await.unwrap().ready;
    assert_eq!(Vec::from_iter(ready.iter().map(|it| &it.delivery)), expected);
}

async fn critical_work_goes_first_and_the_others_take_turns(bed: Bed) {
    let mut rows = bed.rows().await;
    let tomorrow = Some(rows.now + DAY);
    let bulk = queue(&mut rows, "a", 9, |it| it.terms.priority = Priority::Many);
    let small = queue(&mut rows, "a", 1, |_| {});
    queue(&mut rows, "b", 1, |it| it.due_at = tomorrow);
    let other = queue(&mut rows, "c", 2, |_| {});
    let critical = queue(&mut rows, "d", 1, |it| it.terms.priority = Priority::Critical);
    bed.write(&rows.changes).await;

    assert_given(&bed, 1.into(), &[&critical[0]]).await;
    assert_given(&bed, 6.into(), &[&critical[0], &small[0], &bulk[0], &other[0], &bulk[1], &other[1]]).await;
    let after = |last: &Delivery| Capacity { last_served: [QueueName::default(), last.turn()], ..3.into() };
    assert_given(&bed, after(&small[0]), &[&critical[0], &bulk[0], &other[0]]).await;
    assert_given(&bed, after(&bulk[0]), &[&critical[0], &other[0], &small[0]]).await;
}

async fn what_is_set_aside_is_listed_and_given_only_by_name(bed: Bed) {
    let mut rows = bed.rows().await;
    let aside =
        queue(&mut rows, "a", 5, |it| (it.is_set_aside, it.address) = (true, Some("slow@a.test".into())));
    let other = queue(&mut rows, "a", 1, |_| {});
    bed.write(&rows.changes).await;
    let name = aside[0].queue_name().unwrap();

    assert_given(&bed, 9.into(), &[&other[0]]).await;
    let resumed = vec![(name.clone(), 2)];
    assert_given(&bed, Capacity { resumed, ..1.into() }, &[&other[0], &aside[0], &aside[1]]).await;
    for (after, expected) in [(QueueName::default(), vec![name.clone()]), (name, vec![])] {
        let due = bed.due(&email(), Capacity { aside_after: Some(after), ..0.into() }).await.unwrap();
        assert_eq!(due.aside, expected);
    }
}

async fn those_whose_time_has_come_fill_the_room_and_the_rest_are_overdue(bed: Bed) {
    let mut rows = bed.rows().await;
    let yesterday = rows.now - DAY;
    let retries = queue(&mut rows, "a", 3, |it| it.updated_at = yesterday);
    let new = queue(&mut rows, "b", 1, |_| {});
    bed.write(&rows.changes).await;

    assert_given(&bed, 2.into(), &[&new[0], &retries[0]]).await;
    let due = bed.due(&email(), 2.into()).await.unwrap();
    assert_eq!((due.overdue, due.is_contended), (vec![retries[1].id, retries[2].id], true));
}
