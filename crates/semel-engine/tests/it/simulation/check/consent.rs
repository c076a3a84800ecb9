//! Nothing is sent after a mute or an erasure, or to an address that its recipient has given up.
//!
//! An attempt counts from the commit that records it. One that is under way cannot be called back.

use std::collections::BTreeMap;

use semel_core::model::{Delivery, DeliveryState, Outcome};
use semel_core::value::DeliveryId;

use super::people::{People, address, addressee, decided_on, mutes, way_of};
use super::{Findings, Harm, has_ended};
use crate::simulation::history::{History, Summary};
use crate::simulation::marks::Mark;

pub fn check(history: &History, people: &People, summaries: &[Summary], findings: &mut Findings) {
    // With the commit that made it.
    let mut latest: BTreeMap<DeliveryId, (usize, &Delivery)> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        for after in commit.changes.deliveries.values().filter(|delivery| delivery.recipient.is_some()) {
            let (made_in, before) = latest.get(&after.id).copied().unwrap_or((at, after));
            latest.insert(after.id, (made_in, after));
            let has_begun = before.attempts < after.attempts;
            if people.is_erased_between(addressee(after), made_in, at) {
                let what = match has_begun {
                    true => "an attempt began after an erasure",
                    false => "an erased delivery was written again",
                };
                findings.report(Harm::Unexpected, what, after);
            } else if has_begun {
                check_attempt(history, people, at, after, findings);
            }
        }
    }
    for &(made_in, last) in latest.values().filter(|(_, last)| !has_ended(last)) {
        let mark =
            if last.state == DeliveryState::Queued { Mark::ErasedInQueue } else { Mark::ErasedInFlight };
        findings.marks.note_if(people.erased_in(addressee(last), made_in).is_some(), mark);
    }
    check_digests(history, people, summaries, findings);
}

fn check_attempt(
    history: &History,
    people: &People,
    at: usize,
    delivery: &Delivery,
    findings: &mut Findings,
) {
    let (kind, channel) = (history.kind_of(delivery), way_of(delivery).0);
    let records = people.during(addressee(delivery), at);
    if records.iter().all(|&record| mutes(record, kind, channel)) {
        match history.config_at(at).types[kind].is_critical {
            true => findings.marks.note(Mark::CriticalPassedMute),
            false => findings.report(Harm::Unexpected, "an attempt began after a mute", delivery),
        }
    }
    if records.iter().all(|&record| address(record, channel) != delivery.address.as_deref()) {
        findings.report(Harm::Unexpected, "an attempt went to a former address", (delivery, records));
    }
}

fn check_digests(history: &History, people: &People, summaries: &[Summary], findings: &mut Findings) {
    let parts =
        summaries.iter().flat_map(|summary| summary.parts.iter().map(|(made, _)| (made.id, summary.at)));
    let flushed_in: BTreeMap<_, _> = parts.collect();
    for (at, decision, _) in history.decided().filter(|(_, made, _)| made.outcome == Outcome::Digested) {
        let is_late = |&flush: &usize| people.is_erased_between(decided_on(decision), at, flush);
        if flushed_in.get(&decision.id).is_some_and(is_late) {
            findings.report(Harm::Unexpected, "a digest went after an erasure", decision);
        }
    }
}
