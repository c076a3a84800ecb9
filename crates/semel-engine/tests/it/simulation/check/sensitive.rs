//! A sensitive event's data reaches its receivers, and no stored event, inbox item or finished delivery holds it.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::value::{DeliveryId, EventId};

use super::{Findings, Harm, has_ended};
use crate::simulation::history::{Commit, History, Summary};
use crate::simulation::marks::Mark;
use crate::simulation::traffic::SECRET;

fn holds_data(kept: impl std::fmt::Debug) -> bool {
    format!("{kept:?}").contains(SECRET)
}

pub fn check(history: &History, summaries: &[Summary], findings: &mut Findings) {
    let posted = history.accepted().filter(|(_, _, post)| post.rule.is_sensitive);
    let mut events = BTreeSet::new();
    let digests = summaries.iter().filter(|summary| summary.is_sensitive()).map(|summary| summary.stored);
    for stored in posted.map(|(_, stored, _)| stored).chain(digests) {
        events.insert(stored.id);
        findings.marks.note_if(stored.event.is_digest, Mark::SensitiveDigest);
        if stored.event.data.is_some() {
            findings.report(Harm::Unexpected, "a stored event holds sensitive data", stored);
        }
    }
    let items = history.commits.iter().flat_map(|commit| &commit.changes.inbox);
    for item in items.filter(|item| events.contains(&item.event)) {
        findings.marks.note(Mark::SensitiveInInbox);
        if holds_data(&item.message) {
            findings.report(Harm::Unexpected, "an inbox item holds sensitive data", item);
        }
    }
    let deliveries = check_envelopes(history, &events, findings);
    for send in history.sends.iter().filter(|send| deliveries.contains_key(&send.delivery)) {
        if !holds_data(&send.envelope) {
            findings.report(Harm::Lost, "a sensitive message went without its data", send);
        }
    }
}

/// Gives the deliveries of these events, and whether each has ended.
fn check_envelopes(
    history: &History,
    events: &BTreeSet<EventId>,
    findings: &mut Findings,
) -> BTreeMap<DeliveryId, bool> {
    let (mut ended, mut envelopes) = (BTreeMap::new(), BTreeMap::new());
    for Commit { changes, .. } in &history.commits {
        let own = changes.deliveries.values().filter(|delivery| events.contains(&delivery.event));
        ended.extend(own.map(|delivery| (delivery.id, has_ended(delivery))));
        envelopes.extend(&changes.payloads);
        let touched = changes.deliveries.keys().chain(changes.payloads.keys());
        for id in touched.filter(|id| ended.get(id) == Some(&true)) {
            match envelopes.get(id) {
                Some(Some(envelope)) => {
                    findings.report(Harm::Unexpected, "a finished delivery holds sensitive data", envelope);
                }
                _ => findings.marks.note(Mark::SensitiveErased),
            }
        }
    }
    ended
}
