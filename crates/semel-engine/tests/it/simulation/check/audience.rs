//! A decision that says "sent" comes with exactly one inbox item or delivery for each channel that can reach
//! its recipient, or for some of the outside ones if it is a repeat. Nothing else is ever queued.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::model::{Decision, DeliveryState, Outcome, Recipient, StoredEvent};
use semel_core::state::Changes;

use super::people::{People, Way, address, decided_on, mutes};
use super::recipients::are_counted;
use super::repeats::claimed_winner;
use super::{Findings, Harm};
use crate::simulation::config::SHARED_CHANNEL;
use crate::simulation::history::{History, Post, Summary};
use crate::simulation::marks::Mark;

/// The terms on which a decision was made.
#[derive(Clone, Copy)]
struct Terms<'a> {
    post: &'a Post,
    /// It is left only some of its outside channels. Which, the checker of repeats says.
    is_repeat: bool,
    is_digest: bool,
}

pub fn check(history: &History, people: &People, summaries: &[Summary], findings: &mut Findings) {
    let mut known_deliveries = BTreeSet::new();
    let posts: BTreeMap<_, _> = history.accepted().map(|(_, stored, post)| (stored.id, post)).collect();
    summaries.iter().for_each(|summary| check_digest(history, people, summary, findings));
    for (at, changes) in history.commits.iter().map(|commit| &commit.changes).enumerate() {
        for stored in changes.events.iter().filter(|stored| !stored.event.is_digest) {
            check_receipt(changes, stored, findings);
        }
        let of_steps = changes.decisions.iter().filter(|made| changes.progress.contains_key(&made.event));
        for (decision, post) in history.decided_in(at).chain(of_steps.map(|made| (made, posts[&made.event])))
        {
            check_decision(changes, people.during(decided_on(decision), at), (decision, post), findings);
        }

        let new_deliveries =
            changes.deliveries.values().filter(|delivery| known_deliveries.insert(delivery.id));
        let outside = new_deliveries.map(|delivery| {
            // An expired digest leaves deliveries for an operator to force.
            let is_expired = delivery.state == DeliveryState::Expired && !posts.contains_key(&delivery.event);
            let outcome = if is_expired { Outcome::Throttled } else { Outcome::Sent };
            (outcome, delivery.event, (&delivery.tenant, delivery.recipient.as_ref()))
        });
        let inside = changes
            .inbox
            .iter()
            .map(|item| (Outcome::Sent, item.event, (&item.person.tenant, Some(&item.person.id))));
        for message in outside.chain(inside) {
            if !changes.decisions.iter().any(|made| (made.outcome, made.event, decided_on(made)) == message) {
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
    records: [Option<&Recipient>; 2],
    (decision, post): (&Decision, &Post),
    findings: &mut Findings,
) {
    let is_on_topic = decision.recipient.as_ref().is_some_and(|id| id.as_str().starts_with("topic:"));
    if post.is_filtered() || !is_on_topic {
        let terms = Terms { post, is_repeat: claimed_winner(decision).is_some(), is_digest: false };
        findings.add(judge_kindly(changes, records, terms, decision));
    } else if decision.outcome != Outcome::NoAddress {
        findings.report(Harm::Unexpected, "a topic was taken for a person", decision);
    }
}

/// A digest obeys the preferences as they are at its flush, under the edition of whichever node flushes it.
fn check_digest(history: &History, people: &People, summary: &Summary, findings: &mut Findings) {
    let Some(post) = &summary.as_flushed(history) else { return };
    let is_repeat = summary.collected.iter().all(|(made, _)| claimed_winner(made).is_some());
    for decision in &summary.decisions {
        if matches!(decision.outcome, Outcome::Deduped | Outcome::Digested) {
            findings.report(Harm::Lost, "a digest was not sent on", decision);
        }
        let (changes, records) =
            (&history.commits[summary.at].changes, people.during(decided_on(decision), summary.at));
        findings.add(judge_kindly(changes, records, Terms { post, is_repeat, is_digest: true }, decision));
    }
}

/// The mildest verdict of all that the history allows.
fn judge_kindly(
    changes: &Changes,
    records: [Option<&Recipient>; 2],
    terms: Terms,
    decision: &Decision,
) -> Findings {
    let all = &terms.post.rule.personal;
    let mut choices = vec![all.clone()];
    if terms.is_repeat {
        choices[0].retain(|&channel| channel != "inbox");
        // There are two at most. A reload may have taken away the one that a digest was left.
        choices.extend(choices[0].clone().into_iter().map(|channel| vec![channel]));
        choices.extend(terms.is_digest.then(Vec::new));
    }
    let cases = choices.iter().flat_map(|channels| records.map(|record| (channels, record)));
    let verdicts = cases.map(|(channels, record)| judge(changes, (terms, channels), decision, record));
    verdicts.min_by_key(|verdict| verdict.violations.len()).unwrap_or_default()
}

fn judge(
    changes: &Changes,
    (terms, channels): (Terms, &[&str]),
    decision: &Decision,
    record: Option<&Recipient>,
) -> Findings {
    let mut findings = Findings::default();
    let (mut ways, is_any_muted) = match decision.recipient {
        Some(_) => personal_ways(terms.post, channels, record),
        None => (vec![(SHARED_CHANNEL, None)], false),
    };
    let ruled_out = match (terms.post.is_filtered(), ways.is_empty(), is_any_muted) {
        (true, _, _) => Some((Outcome::Filtered, Mark::Filtered)),
        (_, true, true) => Some((Outcome::SuppressedByPrefs, Mark::Muted)),
        (_, true, false) => Some((Outcome::NoAddress, Mark::Unaddressed)),
        (_, false, _) => None,
    };
    match (ruled_out, decision.outcome) {
        _ if decision.reason.0.is_empty() => {
            findings.report(Harm::Lost, "a decision has no reason", decision)
        }
        (Some((outcome, mark)), found) if outcome == found => findings.marks.note(mark),
        (Some(_), _) => {
            findings.report(Harm::Unexpected, "a filter or a preference was passed over", decision)
        }
        (None, Outcome::Sent) => {
            let what = "a notification's messages do not match its channels";
            findings.compare(what, (&ways, &messages(changes, decision)), decision);
        }
        (None, Outcome::Throttled) if terms.is_digest => {
            ways.retain(|&(channel, _)| channel != "inbox");
            let what = "an expired digest's deliveries do not match its channels";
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
    post: &Post,
    channels: &[&'a str],
    record: Option<&'a Recipient>,
) -> (Vec<Way<'a>>, bool) {
    let is_wanted =
        |channel: &&str| post.rule.is_critical || !mutes(record, post.sample.content.kind, channel);
    let (wanted, muted): (Vec<_>, Vec<_>) = channels.iter().copied().partition(is_wanted);
    let way = |channel| match channel {
        "inbox" => Some((channel, None)),
        _ => Some((channel, Some(address(record, channel)?))),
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
