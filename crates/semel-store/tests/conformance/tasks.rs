//! Tasks and their items.

use semel_core::model::Task;
use semel_core::state::{Changes, Flushed, Record, Snapshot};
use semel_core::value::{EventId, TaskId, Tenant};
use semel_store::Contention;

use crate::support::*;

on_both_engines!(
    a_task_reads_back_as_it_was_last_written,
    items_come_in_the_order_of_their_decisions_and_go_with_their_task,
    the_longest_due_come_first_up_to_the_limit,
    tenants_share_the_limit_however_many_tasks_one_has,
    a_task_keeps_the_keys_that_were_live_at_its_time,
    what_one_handle_leaves_another_gets,
    a_task_that_is_written_is_offered_anew_at_once,
    of_several_flushes_of_one_task_one_happens,
    an_item_that_is_added_during_a_flush_is_not_lost,
);

const ROUNDS: usize = 30;

async fn ready(handle: &Handle, limit: usize) -> Vec<Task> {
    handle.due_tasks(limit).await.unwrap().ready
}

async fn a_task_reads_back_as_it_was_last_written(bed: Bed) {
    let mut rows = bed.rows().await;
    let event = rows.notification(&ada()).event;
    let personal = rows.task(|_| {});
    let shared = rows.task(|new| (new.recipient, new.event) = (None, Some(event)));
    bed.write(&rows.changes).await;
    assert_eq!(bed.load(&needs_of(&rows.changes)).await.tasks, rows.changes.tasks);

    let changed = Task { due_at: rows.now + DAY, state: r#"{"é": "\u0000"}"#.into(), ..personal };
    bed.write(&set_task(changed.id, Some(&changed))).await;
    bed.write(&set_task(shared.id, None)).await;
    let expected = [(changed.id, Some(changed)), (shared.id, None)];
    assert_eq!(bed.load(&needs_of(&rows.changes)).await.tasks, expected.into());
}

async fn items_come_in_the_order_of_their_decisions_and_go_with_their_task(bed: Bed) {
    let mut rows = bed.rows().await;
    let (task, other) = (rows.task(|_| {}), rows.task(|_| {}));
    let items = [&task, &other, &task].map(|task| rows.task_item(task));
    let mut later = set_task(task.id, Some(&task));
    later.task_items.push(rows.changes.task_items.remove(0));
    bed.write(&rows.changes).await;
    bed.write(&later).await;

    let (mut transaction, mut snapshot) = bed.begin(&needs_task(other.id), Contention::Lock).await.unwrap();
    transaction.load(&needs_task(task.id), &mut snapshot).await.unwrap();
    drop(transaction);
    assert_eq!(snapshot.task_items[&task.id], [items[0].clone(), items[2].clone()]);
    assert_eq!(snapshot.task_items[&other.id], [items[1].clone()]);

    bed.write(&set_task(task.id, None)).await;
    assert_eq!(bed.load(&needs_task(task.id)).await.task_items[&task.id], []);
    assert_eq!(bed.count("task_items").await, 1);
}

async fn the_longest_due_come_first_up_to_the_limit(bed: Bed) {
    let idle = bed.due_tasks(9).await.unwrap();
    assert_eq!((idle.ready, idle.next_at), (vec![], None));

    let mut rows = bed.rows().await;
    let now = rows.now;
    let [second, third, first, _, _] =
        [now, now, now - DAY, now + 3 * DAY, now + 2 * DAY].map(|at| rows.task(|new| new.due_at = at));
    bed.write(&rows.changes).await;

    assert_eq!(ready(&bed, 2).await, [first.clone(), second.clone()]);
    assert_eq!(ready(&bed, 9).await, [first, second, third]);
    assert_eq!(bed.due_tasks(0).await.unwrap().next_at, Some(now + 2 * DAY));
}

async fn what_one_handle_leaves_another_gets(bed: Bed) {
    let mut rows = bed.rows().await;
    let expected = [rows.task(|_| {})];
    bed.write(&rows.changes).await;
    assert_eq!(ready(&bed, 1).await, expected);

    let other = bed.open().await.unwrap();
    eventually("the other handle is offered it", async || ready(&other, 1).await == expected).await;
}

async fn a_task_that_is_written_is_offered_anew_at_once(bed: Bed) {
    let (mut rows, other) = (bed.rows().await, bed.open().await.unwrap());
    let task = rows.task(|_| {});
    bed.write(&rows.changes).await;
    assert_eq!(ready(&bed, 1).await.len(), 1);

    bed.write(&set_task(task.id, Some(&task))).await;
    assert_eq!(ready(&other, 1).await, [task]);
}

/// Ends the task if it is there, and names the items that it took.
fn flush(snapshot: &Snapshot, id: TaskId) -> Changes {
    if snapshot.tasks[&id].is_none() {
        return Changes::default();
    }
    let decisions = snapshot.task_items[&id].iter().map(|item| item.decision).collect();
    Changes { flushed: vec![Flushed { digest: EventId(1), decisions }], ..set_task(id, None) }
}

async fn of_several_flushes_of_one_task_one_happens(bed: Bed) {
    let mut rows = bed.rows().await;
    let tasks = [(); ROUNDS].map(|()| rows.task(|_| {}).id);
    bed.write(&rows.changes).await;

    let outcomes = bed.race_in_rounds(4, ROUNDS, async |_, round, handle| {
        handle.insist(&needs_task(tasks[round]), |snapshot| flush(snapshot, tasks[round])).await
    });
    for round in outcomes {
        assert_eq!(round.into_iter().map(|changes| changes.unwrap().flushed.len()).sum::<usize>(), 1);
    }
}

async fn an_item_that_is_added_during_a_flush_is_not_lost(bed: Bed) {
    let mut rows = bed.rows().await;
    let tasks = [(); ROUNDS].map(|()| rows.task(|_| {}));
    bed.write(&rows.changes).await;
    let items = tasks.each_ref().map(|task| rows.task_item(task));

    let outcomes = bed.race_in_rounds(2, ROUNDS, async |index, round, handle| {
        let id = tasks[round].id;
        let decide = |snapshot: &Snapshot| match &snapshot.tasks[&id] {
            Some(task) if index == 0 => {
                Changes { task_items: vec![items[round].clone()], ..set_task(id, Some(task)) }
            }
            _ => flush(snapshot, id),
        };
        handle.insist(&needs_task(id), decide).await
    });
    for round in outcomes {
        let [adding, flushing] = [0, 1].map(|index| round[index].as_ref().unwrap());
        let added = Vec::from_iter(adding.task_items.iter().map(|item| item.decision));
        assert_eq!(flushing.flushed[0].decisions, added);
    }
    assert_eq!((bed.count("tasks").await, bed.count("task_items").await), (0, 0));
}

async fn a_task_keeps_the_keys_that_were_live_at_its_time(bed: Bed) {
    let mut rows = bed.rows().await;
    let (now, soon) = (rows.now, rows.now + std::time::Duration::from_millis(300));
    let task = rows.task(|new| new.keeps_keys_from = Some(now));
    let brief = Some(Record { expires_at: soon, value: vec![1] });
    rows.changes.keys.insert(key(1), brief.clone());
    bed.write(&rows.changes).await;
    eventually("the record has expired", async || bed.now().await > soon).await;
    bed.prune_all(&Default::default()).await;

    assert_eq!([bed.get(key(1)).await, bed.open().await.unwrap().get(key(1)).await], [brief.clone(), brief]);
    bed.write(&set_task(task.id, None)).await;
    assert_eq!(bed.get(key(1)).await, None);
}

async fn tenants_share_the_limit_however_many_tasks_one_has(bed: Bed) {
    let mut rows = bed.rows().await;
    let now = rows.now;
    let [early, late, _] = [("zeta", now - DAY), ("acme", now), ("idle", now + DAY)]
        .map(|(tenant, at)| rows.task(|new| (new.tenant, new.due_at) = (Tenant::trusted(tenant), at)));
    let [first, second] = [(); 2].map(|()| rows.task(|new| new.due_at = now - 2 * DAY));
    bed.write(&rows.changes).await;

    for more in [10, 2000] {
        let mut rows = bed.rows().await;
        (0..more).for_each(|_| drop(rows.task(|new| new.due_at = now - 2 * DAY)));
        bed.write(&rows.changes).await;
        assert_eq!(ready(&bed, 2).await, [first.clone(), early.clone()]);
        assert_eq!(ready(&bed, 6).await, [first.clone(), second.clone(), early.clone(), late.clone()]);
    }
}
