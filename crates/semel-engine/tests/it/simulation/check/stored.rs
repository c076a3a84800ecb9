//! At the end the store shows all that was committed, once, except for what pruning had a right to remove. It
//! shows nothing that was erased.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use semel_core::model::{Decision, Delivery, DeliveryState, NewInboxItem};
use semel_core::value::{EventId, Person, Time};
use semel_store::{DecisionsOf, Page, Store};

use super::people::{People, addressee, decided_on};
use super::{Findings, Harm};
use crate::simulation::history::History;
use crate::simulation::marks::Mark;
use crate::simulation::stage::Stage;

const EVERYTHING: Page = Page { after: None, limit: 100_000 };

pub async fn check(stage: &Stage, history: &History, store: &dyn Store, findings: &mut Findings) {
    let peak = history.commits.iter().map(|commit| commit.peak).fold(stage.clock.take_peak(), Time::max);
    let (retention, people) = (stage.settings.retention, &People::of(history));
    let with_deliveries = check_deliveries(history, people, store, peak - retention.history, findings).await;
    check_events(history, people, store, (peak - retention.history, &with_deliveries), findings).await;
    check_inboxes(history, people, store, peak - retention.inbox, findings).await;
}

/// Gives the events that still have deliveries.
async fn check_deliveries(
    history: &History,
    people: &People<'_>,
    store: &dyn Store,
    kept_from: Time,
    findings: &mut Findings,
) -> BTreeSet<EventId> {
    use DeliveryState::{Queued, Sending, Unknown};
    let mut latest = BTreeMap::<_, (usize, &Delivery)>::new();
    for (at, commit) in history.commits.iter().enumerate() {
        latest.extend(commit.changes.deliveries.iter().map(|(id, delivery)| (id, (at, delivery))));
    }
    let mut events = BTreeSet::new();
    for (at, committed) in latest.into_values() {
        let is_erased = people.erased_in(addressee(committed), at).is_some();
        let is_owed =
            kept_from <= committed.updated_at || matches!(committed.state, Queued | Sending | Unknown);
        match store.delivery(&committed.tenant, committed.id).await.unwrap() {
            None if is_erased => {}
            Some(found) if is_erased => {
                findings.report(Harm::Unexpected, "an erased delivery is still stored", found)
            }
            Some(found) if found == *committed => drop(events.insert(found.event)),
            None if !is_owed => findings.marks.note(Mark::DeliveryPruned),
            found => findings.report(Harm::Lost, "a delivery is not as it was committed", (committed, found)),
        }
    }
    events
}

async fn check_events(
    history: &History,
    people: &People<'_>,
    store: &dyn Store,
    (kept_from, with_deliveries): (Time, &BTreeSet<EventId>),
    findings: &mut Findings,
) {
    let flushes = history.commits.iter().flat_map(|commit| &commit.changes.flushed);
    let digests: BTreeMap<_, _> =
        flushes.flat_map(|flushed| flushed.decisions.iter().map(|id| (id, flushed.digest))).collect();
    let decisions = history.decisions_by_event();
    let mut erased_in = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        let decisions = commit.changes.decisions.iter();
        erased_in
            .extend(decisions.filter_map(|made| Some((made.id, people.erased_in(decided_on(made), at)?))));
    }
    let events =
        history.commits.iter().enumerate().flat_map(|(at, commit)| {
            commit.changes.events.iter().map(move |stored| history.end_of(at, stored))
        });
    for (ended_in, mut committed) in events {
        let made = || decisions.get(&committed.id).into_iter().flatten().copied();
        let erasures: Option<Vec<_>> = made().map(|made| erased_in.get(&made.id).copied()).collect();
        let kept: Vec<_> = made().filter(|made| !erased_in.contains_key(&made.id)).collect();
        let mut amendments =
            history.commits.iter().filter_map(|commit| commit.changes.amended.get(&committed.id));
        committed.in_inbox |= amendments.any(|amended| amended.in_inbox);
        // An event goes blank with its last decision.
        if erasures.is_some_and(|all| all.into_iter().any(|at| ended_in <= at)) {
            let event = Arc::make_mut(&mut committed.event);
            (event.subject, event.dedup_key, event.data) = (None, None, None);
            committed.subject_key = None;
            findings.marks.note(Mark::EventBlanked);
        }
        let (tenant, id) = (&committed.event.tenant, committed.id);
        match store.event(tenant, id).await.unwrap() {
            Some(found) if found == committed => {
                let explained =
                    store.decisions(&DecisionsOf::Event(tenant.clone(), id), EVERYTHING).await.unwrap();
                let found: Vec<_> = explained.into_iter().map(|explanation| explanation.decision).collect();
                let owed: Vec<_> = kept
                    .into_iter()
                    .map(|made| Decision { digest: digests.get(&made.id).copied(), ..made.clone() })
                    .collect();
                findings.compare("an event's decisions are not as they were committed", (&owed, &found), id);
            }
            None if committed.received_at < kept_from && !with_deliveries.contains(&id) => {
                findings.marks.note(Mark::EventPruned);
            }
            found => findings.report(Harm::Lost, "an event is not as it was committed", (&committed, found)),
        }
    }
}

async fn check_inboxes(
    history: &History,
    people: &People<'_>,
    store: &dyn Store,
    kept_from: Time,
    findings: &mut Findings,
) {
    let mut inboxes: BTreeMap<&Person, Vec<&NewInboxItem>> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        for entry in &commit.changes.inbox {
            let is_kept = people.erased_in((&entry.person.tenant, Some(&entry.person.id)), at).is_none();
            inboxes.entry(&entry.person).or_default().extend(is_kept.then_some(entry));
        }
    }
    for (person, entries) in inboxes {
        let items = store.inbox(person, EVERYTHING).await.unwrap().items;
        let found: Vec<_> = items.iter().map(|item| (item.id, item.event)).collect();
        // An inbox is pruned from its old end, so what it shows is the newest part of what was put in.
        let young = entries.iter().rev().take_while(|entry| kept_from <= entry.created_at).count();
        let newest = entries.iter().rev().take(young.max(found.len()));
        let owed: Vec<_> = newest.map(|entry| (entry.id, entry.event)).collect();
        findings.marks.note_if(owed.len() < entries.len(), Mark::InboxItemPruned);
        findings.compare("an inbox does not show each item once", (&owed, &found), person);
    }
}
