//! Whoever an event names, or is in one of its topics at the time, is decided exactly once unless excepted.
//! Nobody else is.
//!
//! Somebody who joins or leaves between an event's first commit and its last may or may not hear of it.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::model::{Counters, Decision, Outcome, StoredEvent};
use semel_core::value::RecipientId;

use super::{Findings, Harm};
use crate::simulation::history::{Commit, History, Post};
use crate::simulation::marks::Mark;
use crate::simulation::traffic::{Content, label};

/// `None` stands for the shared channels.
type Names<'a> = BTreeSet<Option<&'a str>>;
/// By tenant and topic.
type Members<'a> = BTreeMap<(&'a str, &'a str), Names<'a>>;

pub fn check(history: &History, findings: &mut Findings) {
    let (mut members, decisions) = (Members::new(), history.decisions_by_event());
    for (at, Commit { changes, .. }) in history.commits.iter().enumerate() {
        for stored in &changes.events {
            let Some(post) = history.post_of(stored) else { continue };
            let (last, ended) = history.end_of(at, stored);
            // A second decision is the business of the states' checker, and changes no counter.
            let made = decisions.get(&stored.id).into_iter().flatten().copied();
            let decisions: &[_] = &made.filter(|made| !history.is_resumed(made)).collect::<Vec<_>>();
            check_names(post, &members, &history.commits[at..=last], decisions, findings);
            check_counters(&ended, decisions, findings);
            if ended.is_pending {
                findings.report(Harm::Lost, "a fan-out never ended", &ended);
            }
            let steps = history.commits[at..=last].iter();
            match steps.filter(|commit| commit.changes.progress.contains_key(&stored.id)).count() {
                0 => {}
                1 => findings.marks.note(Mark::FanOutResumed),
                _ => findings.marks.note(Mark::FanOutResumedTwice),
            }
        }
        for ((person, topic), &is_member) in &changes.memberships {
            let names = members.entry((person.tenant.as_str(), topic.as_str())).or_default();
            let name = Some(person.id.as_str());
            if is_member {
                names.insert(name);
            } else {
                names.remove(&name);
            }
        }
        for person in &changes.erased {
            for (_, names) in members.iter_mut().filter(|((tenant, _), _)| *tenant == person.tenant.as_str())
            {
                names.remove(&Some(person.id.as_str()));
            }
        }
    }
}

/// Who is in the topic all through these commits, and who is at some point.
fn members_during<'a>(key: (&'a str, &'a str), before: &Members<'a>, during: &'a [Commit]) -> [Names<'a>; 2] {
    let mut always = before.get(&key).cloned().unwrap_or_default();
    let mut ever = always.clone();
    let changes = during.iter().flat_map(|commit| &commit.changes.memberships);
    let own = changes.filter(|((person, topic), _)| (person.tenant.as_str(), topic.as_str()) == key);
    for ((person, _), &is_member) in own {
        let name = Some(person.id.as_str());
        if is_member {
            ever.insert(name);
        } else {
            always.remove(&name);
        }
    }
    let erased = during.iter().flat_map(|commit| &commit.changes.erased);
    for person in erased.filter(|person| person.tenant.as_str() == key.0) {
        always.remove(&Some(person.id.as_str()));
    }
    [always, ever]
}

fn check_names(
    post: &Post,
    members: &Members,
    during: &[Commit],
    decisions: &[&Decision],
    findings: &mut Findings,
) {
    let Content { to, topics, except, .. } = &post.sample.content;
    let labels: Vec<_> = topics.iter().map(|topic| label(topic)).collect();
    let (mut owed, mut allowed) = (Names::new(), Names::new());
    if post.is_filtered() {
        owed.extend(to.iter().copied().chain(labels.iter().map(String::as_str)).map(Some));
    } else if post.rule.reaches(true) {
        owed.extend(to.iter().copied().map(Some));
        let mut met = Names::new();
        for (&topic, label) in topics.iter().zip(&labels) {
            let [always, ever] = members_during((post.sample.tenant, topic), members, during);
            findings.marks.note_if(!always.is_disjoint(&met), Mark::TopicsOverlapped);
            findings.marks.note_if(to.iter().any(|&name| always.contains(&Some(name))), Mark::MemberNamed);
            findings.marks.note_if(always != ever, Mark::MembersChangedMeanwhile);
            findings.marks.note_if(ever.is_empty(), Mark::TopicEmpty);
            // A topic with no members has a decision of its own that says so.
            owed.extend(ever.is_empty().then_some(Some(label.as_str())));
            allowed.extend(always.is_empty().then_some(Some(label.as_str())));
            allowed.extend(ever);
            met.extend(always);
        }
        findings.marks.note_if(except.iter().any(|&name| met.contains(&Some(name))), Mark::MemberExcepted);
        owed.extend(met);
    }
    for &name in except {
        owed.remove(&Some(name));
        allowed.remove(&Some(name));
    }
    // A filtered event with nobody left still says why.
    let has_nameless = if post.is_filtered() { owed.is_empty() } else { post.rule.is_shared };
    owed.extend(has_nameless.then_some(None));

    let decided: Vec<_> =
        decisions.iter().map(|decision| decision.recipient.as_ref().map(RecipientId::as_str)).collect();
    owed.extend(decided.iter().filter(|name| allowed.contains(name)));
    let owed: Vec<_> = owed.into_iter().collect();
    findings.compare("an event's decisions do not match its recipients", (&owed, &decided), &post.sample);
}

fn check_counters(ended: &StoredEvent, decisions: &[&Decision], findings: &mut Findings) {
    if !are_counted(ended.counters, decisions) {
        findings.report(Harm::Unexpected, "an event miscounts its decisions", (ended, decisions));
    }
}

pub fn are_counted(counters: Counters, decisions: &[&Decision]) -> bool {
    let count = |outcome| decisions.iter().filter(|decision| decision.outcome == outcome).count() as u32;
    let Counters { sent, deduped, throttled, digested, .. } = counters;
    [sent, deduped, throttled, digested]
        == [Outcome::Sent, Outcome::Deduped, Outcome::Throttled, Outcome::Digested].map(count)
}
