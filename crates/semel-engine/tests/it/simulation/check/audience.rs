//! A decision that says "sent" comes with exactly one inbox item or delivery for each channel that can reach
//! its recipient. Nothing else is ever queued.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use semel_core::decision::{Decision, Outcome};
use semel_core::event::StoredEvent;
use semel_core::name::Person;
use semel_core::recipient::Recipient;
use semel_core::state::Changes;

use super::recipients::are_counted;
use super::{Findings, Harm};
use crate::simulation::config::{SHARED_CHANNEL, TypeConfig};
use crate::simulation::history::{History, Post};
use crate::simulation::marks::Mark;

type Records = BTreeMap<Person, Arc<Recipient>>;
/// A channel, and the address on it if it takes one.
type Way<'a> = (&'a str, Option<&'a str>);

/// The terms on which a decision was made.
#[derive(Clone, Copy)]
struct Terms<'a> {
    kind: &'a str,
    rule: &'a TypeConfig,
    is_filtered: bool,
}

pub fn check(history: &History, findings: &mut Findings) {
    let (mut records, mut known_deliveries) = (Records::new(), BTreeSet::new());
    let posts: BTreeMap<_, _> = history.accepted().map(|(_, stored, post)| (stored.id, post)).collect();
    for changes in history.commits.iter().map(|commit| &commit.changes) {
        for stored in &changes.events {
            if stored.event.is_digest {
                check_digest(history, changes, &records, stored, findings);
            } else {
                check_receipt(changes, stored, findings);
            }
        }
        for decision in &changes.decisions {
            if let Some(post) = posts.get(&decision.event) {
                check_decision(changes, &records, (decision, post), findings);
            }
        }
        records.extend(changes.recipients.clone());

        let new_deliveries =
            changes.deliveries.values().filter(|delivery| known_deliveries.insert(delivery.id));
        let outside =
            new_deliveries.map(|delivery| (delivery.event, &delivery.tenant, delivery.recipient.as_ref()));
        let inside =
            changes.inbox.iter().map(|item| (item.event, &item.person.tenant, Some(&item.person.id)));
        for message in outside.chain(inside) {
            let is_for = |sent: &Decision| (sent.event, &sent.tenant, sent.recipient.as_ref()) == message;
            if !changes.decisions.iter().any(|decision| decision.outcome == Outcome::Sent && is_for(decision))
            {
                findings.report(Harm::Unexpected, "a message has no decision to send it", message);
            }
        }
    }
}

fn check_receipt(changes: &Changes, stored: &StoredEvent, findings: &mut Findings) {
    let decisions: Vec<_> = changes.decisions.iter().filter(|decision| decision.event == stored.id).collect();
    if !are_counted(stored.counters, &decisions) {
        findings.report(Harm::Unexpected, "a receipt miscounts its decisions", (stored, &decisions));
    }
}

fn check_decision(
    changes: &Changes,
    records: &Records,
    (decision, post): (&Decision, &Post),
    findings: &mut Findings,
) {
    let is_on_topic = decision.recipient.as_ref().is_some_and(|id| id.as_str().starts_with("topic:"));
    if post.is_filtered() || !is_on_topic {
        let terms =
            Terms { kind: post.sample.content.kind, rule: post.rule(), is_filtered: post.is_filtered() };
        findings.add(judge_kindly(changes, records, &[terms], decision));
    } else if decision.outcome != Outcome::NoAddress {
        findings.report(Harm::Unexpected, "a topic was taken for a person", decision);
    }
}

/// A digest obeys the preferences as they are at its flush, under the edition of whichever node flushes it.
fn check_digest(
    history: &History,
    changes: &Changes,
    records: &Records,
    stored: &StoredEvent,
    findings: &mut Findings,
) {
    let kind = &*stored.event.kind;
    for decision in changes.decisions.iter().filter(|decision| decision.event == stored.id) {
        let rules =
            history.rules_of(kind).into_iter().filter(|rule| rule.reaches(decision.recipient.is_some()));
        let terms: Vec<_> = rules.map(|rule| Terms { kind, rule, is_filtered: false }).collect();
        if terms.is_empty() || matches!(decision.outcome, Outcome::Deduped | Outcome::Digested) {
            findings.report(Harm::Lost, "a digest was not sent on", decision);
        }
        findings.add(judge_kindly(changes, records, &terms, decision));
    }
}

/// The mildest verdict of all that the history allows.
fn judge_kindly(changes: &Changes, records: &Records, terms: &[Terms], decision: &Decision) -> Findings {
    let person = decision.recipient.clone().map(|id| Person { tenant: decision.tenant.clone(), id });
    // A change to the record in the same commit may have come before the event or after it.
    let [old, new] =
        [records, &changes.recipients].map(|records| records.get(person.as_ref()?).map(Arc::as_ref));
    let cases = terms.iter().flat_map(|&terms| [(terms, old), (terms, new.or(old))]);
    let verdicts = cases.map(|(terms, record)| judge(changes, terms, decision, record));
    verdicts.min_by_key(|verdict| verdict.violations.len()).unwrap_or_default()
}

fn judge(changes: &Changes, terms: Terms, decision: &Decision, record: Option<&Recipient>) -> Findings {
    let mut findings = Findings::default();
    let (ways, is_any_muted) = match decision.recipient {
        Some(_) => personal_ways(terms, record),
        None => (vec![(SHARED_CHANNEL, None)], false),
    };
    let ruled_out = match (terms.is_filtered, ways.is_empty(), is_any_muted) {
        (true, _, _) => Some((Outcome::Filtered, Mark::Filtered)),
        (_, true, true) => Some((Outcome::SuppressedByPrefs, Mark::Muted)),
        (_, true, false) => Some((Outcome::NoAddress, Mark::Unaddressed)),
        (_, false, _) => None,
    };
    match (ruled_out, decision.outcome) {
        _ if decision.reason.is_empty() => findings.report(Harm::Lost, "a decision has no reason", decision),
        (Some((outcome, mark)), found) if outcome == found => findings.marks.note(mark),
        (Some(_), _) => {
            findings.report(Harm::Unexpected, "a filter or a preference was passed over", decision)
        }
        (None, Outcome::Sent) => {
            let what = "a notification's messages do not match its channels";
            findings.compare(what, (&ways, &messages(changes, decision)), decision);
        }
        // Each of these has a checker of its own.
        (None, Outcome::Deduped | Outcome::Digested | Outcome::Throttled) => {}
        (None, _) => findings.report(Harm::Lost, "somebody who can be reached was left out", decision),
    }
    findings
}

/// The open ways to a person, and whether they have muted any other.
fn personal_ways<'a>(
    Terms { kind, rule, .. }: Terms<'a>,
    record: Option<&'a Recipient>,
) -> (Vec<Way<'a>>, bool) {
    let is_wanted = |&channel: &&str| {
        let said = |category: &str, channel: &str| record?.preferences.get(category)?.get(channel).copied();
        let wish = said(kind, channel).or(said(kind, "*")).or(said("*", channel)).or(said("*", "*"));
        rule.is_critical || wish != Some(false)
    };
    let (wanted, muted): (Vec<_>, Vec<_>) = rule.personal.iter().copied().partition(is_wanted);
    let way = |channel| match channel {
        "inbox" => Some((channel, None)),
        _ => Some((channel, Some(record?.addresses.get(channel)?.as_str()))),
    };
    (wanted.into_iter().filter_map(way).collect(), !muted.is_empty())
}

fn messages<'a>(changes: &'a Changes, decision: &Decision) -> Vec<Way<'a>> {
    let key = (decision.event, decision.recipient.as_ref());
    let items = changes.inbox.iter().filter(|item| (item.event, Some(&item.person.id)) == key);
    let deliveries =
        changes.deliveries.values().filter(|delivery| (delivery.event, delivery.recipient.as_ref()) == key);
    let outside = deliveries.map(|delivery| (delivery.channel.as_str(), delivery.address.as_deref()));
    items.map(|_| ("inbox", None)).chain(outside).collect()
}
