//! Named entries, and the members of topics.

use semel_core::model::{Entry, EntryKind, EntryName};
use semel_core::state::{Changes, Needs, Snapshot};
use semel_core::value::{EntryId, RecipientId, Tenant};
use semel_store::Page;

use crate::support::*;

on_both_engines!(
    rejected_items_are_counted_over_all_tenants,
    an_entry_is_added_replaced_and_removed,
    entries_are_listed_by_tenant_and_kind_newest_first,
    of_several_entries_under_one_name_one_is_added,
    members_are_paged_in_the_order_of_their_bytes,
    joining_and_leaving_may_be_repeated,
);

fn set(name: &EntryName, entry: Option<Entry>) -> Changes {
    Changes { entries: [(name.clone(), entry)].into(), ..Changes::default() }
}

async fn an_entry_is_added_replaced_and_removed(bed: Bed) {
    let mut rows = bed.rows().await;
    let first = rows.entry(&ada(), "zoë@acme.test");
    let second = Entry { recipient: None, value: "[]".into(), ..rows.entry(&ada(), "zoë@acme.test") };
    let name = first.name.clone();
    for expected in [None, Some(first), Some(second), None] {
        let changes = set(&name, expected.clone());
        bed.write(&changes).await;
        assert_eq!(bed.load(&needs_of(&changes)).await.entries, changes.entries);
        assert_eq!(bed.entry(&name).await, Ok(expected));
    }
    assert_eq!(bed.entry(&EntryName { name: "a\0b".into(), ..name }).await, Ok(None));
}

async fn entries_are_listed_by_tenant_and_kind_newest_first(bed: Bed) {
    let mut rows = bed.rows().await;
    let [oldest, middle, newest] = ["b", "c", "a"].map(|name| rows.entry(&ada(), name));
    rows.entry(&person("acme", "ada"), "a");
    let name = EntryName { kind: EntryKind::ApiKey, ..newest.name.clone() };
    rows.changes.entries.insert(name.clone(), Some(Entry { id: EntryId(1), name, ..newest.clone() }));
    bed.write(&rows.changes).await;

    let list = async |page| bed.entries(&Tenant::default(), EntryKind::Suppression, page).await.unwrap();
    assert_eq!(list(Page { after: Some(middle.id.0), limit: 9 }).await, [oldest]);
    assert_eq!(list(Page::first(2)).await, [newest, middle]);
}

async fn of_several_entries_under_one_name_one_is_added(bed: Bed) {
    const HANDLES: usize = 4;
    let mut rows = bed.rows().await;
    let entries: [_; 30] =
        std::array::from_fn(|round| [(); HANDLES].map(|()| rows.entry(&ada(), &round.to_string())));

    let outcomes = bed.race_in_rounds(HANDLES, entries.len(), async |index, round, handle| {
        let own = &entries[round][index];
        let add = set(&own.name, Some(own.clone()));
        let decide = |snapshot: &Snapshot| match snapshot.entries[&own.name] {
            None => add.clone(),
            Some(_) => Changes::default(),
        };
        handle.insist(&needs_of(&add), decide).await
    });
    for round in outcomes {
        assert_eq!(round.into_iter().map(|changes| changes.unwrap().entries.len()).sum::<usize>(), 1);
    }
}

async fn members_are_paged_in_the_order_of_their_bytes(bed: Bed) {
    let ids = ["10", "9", "Zed", "_", "ada", "zed", "é"];
    for id in ids.iter().rev() {
        bed.write(&set_member(&person("default", id), "news", true)).await;
    }
    bed.write(&set_member(&person("acme", "bob"), "news", true)).await;
    bed.write(&set_member(&person("default", "bob"), "sport", true)).await;

    let pages = [
        (range("news", None, 3), &ids[..3]),
        (range("news", Some("Zed"), 9), &ids[3..]),
        (range("news", Some("é"), 9), &[]),
        (range("nothing", None, 9), &[]),
        (range("sport", None, 9), &["bob"]),
    ];
    let needs = Needs { members: pages.iter().map(|(range, _)| range.clone()).collect(), ..Needs::default() };
    let loaded = bed.load(&needs).await.members;
    for (range, expected) in pages {
        assert_eq!(Vec::from_iter(loaded[&range].iter().map(RecipientId::as_str)), expected);
        assert_eq!(bed.members(&range).await.unwrap(), loaded[&range]);
    }
}

async fn joining_and_leaving_may_be_repeated(bed: Bed) {
    bed.write(&set_member(&ada(), "sport", true)).await;
    for is_member in [false, true, true, false, false] {
        bed.write(&set_member(&ada(), "news", is_member)).await;
        assert_eq!(bed.members(&range("news", None, 9)).await.unwrap().len(), usize::from(is_member));
    }
    assert_eq!(bed.members(&range("sport", None, 9)).await, Ok(vec![ada().id]));
}

async fn rejected_items_are_counted_over_all_tenants(bed: Bed) {
    let mut rows = bed.rows().await;
    for (tenant, kind) in
        [("acme", EntryKind::Rejected), ("acme", EntryKind::RejectedBody), ("globex", EntryKind::Rejected)]
    {
        let mut entry = rows.entry(&person(tenant, "ada"), "item");
        entry.name.kind = kind;
        bed.write(&set(&entry.name, Some(entry.clone()))).await;
    }
    assert_eq!(bed.rejected_count().await, Ok(2));
}
