//! Each digested event is in exactly one digest, which holds what belongs together and nothing else. Only an erasure
//! takes one out, and a digest expires just if its events have.

use std::collections::BTreeMap;

use semel_core::model::{Decision, Outcome, Payload, StoredEvent};
use semel_core::rules::DEFAULT_DIGEST_MAX;
use semel_core::value::{DecisionId, Time};
use serde_json::{Value, json};

use super::people::{People, decided_on};
use super::{Findings, Harm, has_ended};
use crate::simulation::history::{History, Post, Summary};
use crate::simulation::marks::Mark;

pub fn check(history: &History, people: &People, summaries: &[Summary], findings: &mut Findings) {
    let mut carried = BTreeMap::new();
    for flushed in history.commits.iter().flat_map(|commit| &commit.changes.flushed) {
        flushed.decisions.iter().for_each(|id| *carried.entry(id).or_insert(0) += 1);
    }
    for (at, decision, post) in history.decided() {
        match (decision.outcome, carried.remove(&decision.id).unwrap_or(0), &post.rule.digest) {
            (Outcome::Digested, 0, _) if people.erased_in(decided_on(decision), at).is_some() => {
                findings.marks.note(Mark::ErasedInDigest);
            }
            (Outcome::Digested, 0, _) => findings.report(Harm::Lost, "an event is in no digest", decision),
            (Outcome::Digested, 1, _) => findings.marks.note(Mark::Digested),
            (_, 1.., _) => findings.report(Harm::Doubled, "an event is in one digest too many", decision),
            (Outcome::Sent, _, Some(digest)) if digest.is_leading => findings.marks.note(Mark::LedDigest),
            (Outcome::Sent | Outcome::Throttled, _, Some(_)) => {
                findings.report(Harm::Unexpected, "an event passed its digest by", decision);
            }
            _ => {}
        }
    }
    if !carried.is_empty() {
        findings.report(Harm::Unexpected, "a digest carries what nobody decided", carried);
    }
    let collected_in = history.decided().map(|(at, decision, _)| (decision.id, at)).collect();
    for summary in summaries {
        check_expiry(history, &collected_in, summary, findings);
        check_listing(history, summary, findings);
        check_recipient(summary, findings);
        check_grouping(summary, findings);
    }
}

/// An event's time runs from its collection, or from the end of the wait that its digest is meant to have.
fn check_expiry(
    history: &History,
    collected_in: &BTreeMap<DecisionId, usize>,
    summary: &Summary,
    findings: &mut Findings,
) {
    let (Some(flushed), Some(&(first, opener))) = (summary.as_flushed(history), summary.collected.first())
    else {
        return;
    };
    let planned = opener
        .rule
        .digest
        .as_ref()
        .and_then(|_| history.first_due(first))
        .map_or(Time::EPOCH, |(_, due_at)| due_at);
    let now = history.commits[summary.at].now;
    let is_over = |start: Time| flushed.rule.expires.is_some_and(|span| start.max(planned) + span <= now);
    let mut starts = summary.parts.iter().map(|(made, _)| collected_in[&made.id]);
    match summary.decisions.first().map(|made| made.outcome) {
        Some(Outcome::Throttled) if starts.all(|at| is_over(history.commits[at].now)) => {
            findings.marks.note(Mark::DigestExpired);
            findings.marks.note_if(summary.parts.len() < summary.collected.len(), Mark::DigestSplit);
        }
        Some(Outcome::Throttled) => {
            findings.report(Harm::Lost, "a digest expired without cause", summary.stored)
        }
        // One that filled at once does not show when it was meant to go.
        Some(Outcome::Sent) if !summary.is_full() && starts.any(|at| is_over(history.peak(0, at))) => {
            findings.report(Harm::Unexpected, "a digest carries what has expired", summary.stored);
        }
        _ => {}
    }
}

fn check_listing(history: &History, summary: &Summary, findings: &mut Findings) {
    let Summary { at, stored, parts, .. } = summary;
    // A sensitive digest's data is only with its deliveries, if it has any that can be tried.
    let changes = &history.commits[*at].changes;
    let delivery =
        changes.deliveries.values().find(|delivery| delivery.event == stored.id && !has_ended(delivery));
    let text = match (summary.is_sensitive(), delivery) {
        (false, _) => stored.event.data.as_deref(),
        (true, Some(delivery)) => changes.payloads.get(&delivery.id).and_then(|kept| match kept {
            Some(Payload::SensitiveData(data)) => Some(&**data),
            _ => None,
        }),
        (true, None) => return,
    };
    let data: Value = serde_json::from_str(text.unwrap_or("null")).unwrap();
    let as_listed = |item: &Value| json!([item["event"], item["subject"], item["data"]["amount"]]);
    let as_posted = |(decision, post): &(&Decision, &Post)| {
        json!([decision.event.to_string(), post.sample.content.subject, post.sample.content.amount])
    };
    let listed: Vec<_> = data["events"].as_array().into_iter().flatten().map(as_listed).collect();
    let owed: Vec<_> = parts.iter().map(as_posted).collect();
    findings.compare("a digest does not list its events once each", (&owed, &listed), stored);
    if parts.is_empty() || data["count"] != parts.len() {
        findings.report(Harm::Unexpected, "a digest is empty or miscounted", stored);
    }
}

fn check_recipient(Summary { stored, decisions, parts, .. }: &Summary, findings: &mut Findings) {
    let decided: Vec<_> = decisions.iter().map(|decision| &decision.recipient).collect();
    for (decision, post) in parts {
        findings.compare(
            "a digest is not for its events' recipient",
            (&[&decision.recipient], &decided),
            stored,
        );
        if !is_of_one_type(stored, post) {
            findings.report(Harm::Unexpected, "a digest mixes tenants or types", (stored, decision));
        }
    }
}

fn is_of_one_type(stored: &StoredEvent, post: &Post) -> bool {
    (stored.event.tenant.as_str(), &*stored.event.kind) == (post.sample.tenant, post.sample.content.kind)
}

fn check_grouping(Summary { stored, collected: parts, .. }: &Summary, findings: &mut Findings) {
    for (before, (_, post)) in parts.iter().enumerate() {
        let digest = post.rule.digest.as_ref();
        let is_apart = |(_, other): &(_, &Post)| other.sample.content.subject != post.sample.content.subject;
        if digest.is_some_and(|digest| digest.is_by_subject) && parts.iter().any(is_apart) {
            findings.report(Harm::Unexpected, "a digest mixes groups", stored);
        }
        // A reload may change the limit, so each event is held to the one that it came under.
        let is_full = before + 1 >= digest.map_or(DEFAULT_DIGEST_MAX, |digest| digest.max);
        findings.marks.note_if(is_full, Mark::DigestFilled);
        if is_full && before + 1 < parts.len() {
            findings.report(Harm::Unexpected, "a full digest took another event", stored);
        }
    }
}
