//! Reads across tenants, and the sweep of one that is being erased.

use semel_core::model::{DeliveryState, Entry, EntryName};
use semel_core::rules::Retention;
use semel_core::state::Changes;
use semel_core::value::{EntryId, Person, Tenant};
use semel_store::{Committed, Contention, DeliveryFilter, Inbox, Page, Progress};

use crate::support::*;

on_both_engines!(
    tenants_are_listed_in_pages_with_their_counts,
    deliveries_of_all_tenants_come_newest_first,
    a_sweep_takes_all_of_one_tenant_in_steps_that_any_handle_goes_on_with,
    a_sweep_takes_what_the_inbox_kept_of_a_pruned_event,
    a_sweep_whose_erasure_has_ended_takes_nothing,
);

fn acme() -> Person {
    person("acme", "ada")
}

fn fill(rows: &mut Rows, person: &Person) {
    rows.item(person);
    let decision = rows.changes.decisions.last().unwrap().clone();
    let delivery = rows.delivery_of(&decision, |_| {});
    rows.changes.payloads.insert(delivery.id, Some(envelope("Dear you")));
    let task = rows.task(|new| (new.tenant, new.recipient) = (decision.tenant, decision.recipient));
    rows.task_item(&task);
    rows.entry(person, person.id.as_str());
    rows.changes.memberships.extend(set_member(person, "news", true).memberships);
}

async fn begin_erasure(bed: &Bed) -> EntryId {
    let name = EntryName::unfinished_erasure(&acme().tenant);
    let entry = Entry {
        id: EntryId(1),
        name: name.clone(),
        recipient: None,
        value: "{}".into(),
        created_at: bed.now().await,
    };
    bed.write(&Changes { entries: [(name, Some(entry))].into(), ..Changes::default() }).await;
    EntryId(1)
}

async fn sweep_all(bed: &Bed, erasure: EntryId) {
    while bed.sweep_tenant(erasure).await.unwrap() == Progress::MoreToDo {}
}

async fn tenants_are_listed_in_pages_with_their_counts(bed: Bed) {
    let mut rows = bed.rows().await;
    for state in [DeliveryState::Queued, DeliveryState::Dead, DeliveryState::Dead, DeliveryState::Delivered] {
        let decision = rows.notification(&acme());
        rows.delivery_of(&decision, |delivery| delivery.state = state);
    }
    rows.changes.recipients.insert(person("Zed", "ada"), named("Ada"));
    rows.changes.memberships.extend(set_member(&person("b", "ada"), "news", true).memberships);
    rows.entry(&person("c", "ada"), "ada@acme.test");
    rows.task(|task| task.tenant = Tenant::trusted("é"));
    bed.write(&rows.changes).await;
    begin_erasure(&bed).await;

    let page = async |after: &str, limit| {
        let found = bed.tenants(&Tenant::trusted(after), limit).await.unwrap();
        Vec::from_iter(found.iter().map(|it| {
            format!(
                "{} {} {} {} {} {}",
                it.tenant, it.recipients, it.queued, it.dead, it.unknown, it.is_erasing
            )
        }))
    };
    assert_eq!(page("", 2).await, ["Zed 1 0 0 0 false", "acme 0 1 2 0 true"]);
    assert_eq!(page("acme", 9).await, ["b 0 0 0 0 false", "c 0 0 0 0 false", "é 0 0 0 0 false"]);
}

async fn deliveries_of_all_tenants_come_newest_first(bed: Bed) {
    let (mut rows, mut all) = (bed.rows().await, Vec::new());
    for number in 0..40 {
        let decision = rows.notification(&person(&format!("t{}", number * number % 7), "ada"));
        let state = if number % 3 == 0 { DeliveryState::Dead } else { DeliveryState::Queued };
        all.insert(0, rows.delivery_of(&decision, |delivery| delivery.state = state));
    }
    bed.write(&rows.changes).await;

    for state in [None, Some(DeliveryState::Dead)] {
        let (filter, mut found) = (DeliveryFilter { state, ..DeliveryFilter::default() }, Vec::new());
        let mut page = Page::first(3);
        while let more @ [.., last] = &bed.deliveries_of_all(&filter, page).await.unwrap()[..] {
            page.after = Some(last.id.row);
            found.extend(more.iter().map(|delivery| delivery.id));
        }
        let wanted = all.iter().filter(|delivery| state.is_none_or(|state| delivery.state == state));
        assert_eq!(found, Vec::from_iter(wanted.map(|delivery| delivery.id)));
    }
}

async fn a_sweep_takes_all_of_one_tenant_in_steps_that_any_handle_goes_on_with(bed: Bed) {
    const TABLES: [&str; 8] =
        ["events", "inbox", "decisions", "deliveries", "envelopes", "tasks", "task_items", "members"];
    let mut rows = bed.rows().await;
    let wide = rows.event(&acme().tenant);
    (0..2500).for_each(|number| _ = rows.item_of(&wide, &person("acme", &format!("p{}", number % 3))));
    fill(&mut rows, &ada());
    (0..1100).for_each(|number| fill(&mut rows, &person("acme", &format!("p{number}"))));
    // More than one step looks at.
    (0..9000).for_each(|_| _ = rows.event(&Tenant::trusted("globex")));
    fill(&mut rows, &acme());
    bed.write(&rows.changes).await;
    let (erasure, other) = (begin_erasure(&bed).await, bed.open().await.unwrap());

    let mut decisions = bed.count("decisions").await;
    while other.sweep_tenant(erasure).await.and(bed.sweep_tenant(erasure).await).unwrap()
        == Progress::MoreToDo
    {
        let left = bed.count("decisions").await;
        assert!(decisions - left <= 2048);
        decisions = left;
    }

    for table in TABLES {
        assert_eq!(bed.count(table).await, if table == "events" { 9001 } else { 1 }, "{table}");
    }
    assert_eq!(bed.count("entries WHERE tenant != ''").await, 1);
    assert_eq!(bed.inbox(&acme(), ALL).await, Ok(Inbox::default()));
    assert_eq!(bed.inbox(&person("acme", "p1"), ALL).await, Ok(Inbox::default()));
    assert_eq!(bed.inbox(&ada(), ALL).await.unwrap().unread, 1);
}

async fn a_sweep_takes_what_the_inbox_kept_of_a_pruned_event(bed: Bed) {
    let mut rows = Rows::at(bed.now().await - 9 * DAY);
    [acme(), ada()].iter().for_each(|person| _ = rows.item(person));
    bed.write(&rows.changes).await;
    bed.prune_all(&Retention { ids: DAY, history: DAY, inbox: 20 * DAY }).await;
    assert_eq!(bed.count("inbox_events").await, 2);

    sweep_all(&bed, begin_erasure(&bed).await).await;

    assert_eq!(bed.count("inbox_events").await, 1);
}

async fn a_sweep_whose_erasure_has_ended_takes_nothing(bed: Bed) {
    let mut rows = bed.rows().await;
    fill(&mut rows, &acme());
    bed.write(&rows.changes).await;

    assert_eq!(bed.sweep_tenant(EntryId(1)).await, Ok(Progress::CaughtUp));
    assert_eq!(bed.count("deliveries").await, 1);
}

/// On SQLite, a transaction holds the only write lock from its load on.
#[tokio::test]
#[ignore = "needs scripts/test"]
async fn a_commit_that_loaded_before_an_erasure_cannot_land_behind_its_sweep() {
    let bed = Bed::new(Engine::Postgres).await;
    let (slow, mut rows) = (bed.open().await.unwrap(), bed.rows().await);
    fill(&mut rows, &acme());
    let (transaction, snapshot) = slow.begin(&needs_of(&rows.changes), Contention::Hope).await.unwrap();

    sweep_all(&bed, begin_erasure(&bed).await).await;

    assert_eq!(transaction.commit(&snapshot, &rows.changes).await, Ok(Committed::LostRace));
}
