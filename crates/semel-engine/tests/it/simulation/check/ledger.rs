//! An acknowledged event is committed, an id has one event and one receipt, and a refusal has a cause.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::intake::{Refusal, Rejection};
use semel_core::model::{Receipt, Status, StoredEvent};

use super::{Findings, Harm};
use crate::simulation::config::{KeyBy, Settings};
use crate::simulation::history::{Answer, History, Post, serial_of};
use crate::simulation::marks::Mark;

struct Accepted<'a> {
    at: usize,
    stored: &'a StoredEvent,
    post: &'a Post,
}

pub fn check(settings: &Settings, history: &History, findings: &mut Findings) {
    let accepted: Vec<_> =
        history.accepted().map(|(at, stored, post)| Accepted { at, stored, post }).collect();
    let mut serials = BTreeSet::new();
    let events = history.commits.iter().flat_map(|commit| &commit.changes.events);
    // The digests' checker accounts for the events that Semel makes.
    for stored in events.filter(|stored| !stored.event.is_digest) {
        if !history.post_of(stored).is_some_and(|post| is_as_posted(stored, post)) {
            findings.report(Harm::Unexpected, "an event is not one that was posted", stored);
        } else if !serials.insert(serial_of(stored)) {
            findings.report(Harm::Doubled, "one request was committed twice", stored);
        }
    }
    check_ids(settings, history, &accepted, findings);
    for answer in &history.answers {
        match &answer.verdict {
            Ok(receipts) if receipts.len() != answer.serials.len() => {
                findings.report(Harm::Lost, "an event has no receipt", answer);
            }
            Ok(receipts) => {
                for (serial, receipt) in answer.serials.clone().zip(receipts) {
                    check_receipt(history, &accepted, (answer, serial, receipt), findings);
                }
            }
            Err(_) if answer.serials.clone().any(|serial| serials.contains(&Some(serial))) => {
                findings.report(Harm::Unexpected, "part of a refused request was committed", answer);
            }
            Err(rejection) => check_refusal(history, &accepted, answer, rejection, findings),
        }
    }
}

fn identity(post: &Post) -> Option<(&str, &str, u64)> {
    Some((post.sample.tenant, post.sample.source, post.sample.id?))
}

fn is_as_posted(stored: &StoredEvent, post: &Post) -> bool {
    let (event, content) = (&stored.event, &post.sample.content);
    (event.tenant.as_str(), &*event.kind, event.subject.as_deref())
        == (post.sample.tenant, content.kind, Some(content.subject))
}

fn lacks_key_field(post: &Post) -> bool {
    let needs_role = post.rule.window.as_ref().is_some_and(|window| window.key_by == KeyBy::SubjectAndRole);
    needs_role && post.sample.content.role.is_none() && post.sample.content.dedup_key.is_none()
}

fn check_ids(settings: &Settings, history: &History, accepted: &[Accepted], findings: &mut Findings) {
    let mut owners = BTreeMap::new();
    for event in accepted {
        if lacks_key_field(event.post) {
            findings.report(Harm::Unexpected, "an event was accepted without its key field", event.stored);
        }
        let Some(first) = identity(event.post).and_then(|id| owners.insert(id, event)) else { continue };
        if history.peak(first.at, event.at) < history.commits[first.at].now + settings.retention.ids {
            findings.report(Harm::Doubled, "one id was accepted twice", (first.stored, event.stored));
        } else {
            findings.marks.note(Mark::IdForgotten);
        }
    }
}

fn check_receipt(
    history: &History,
    accepted: &[Accepted],
    (answer, serial, receipt): (&Answer, usize, &Receipt),
    findings: &mut Findings,
) {
    findings.marks.note(Mark::Acknowledged);
    let Some(event) = accepted.iter().find(|event| event.stored.id == receipt.event) else {
        return findings.report(Harm::Lost, "an acknowledged event was never committed", receipt);
    };
    let post = &history.posts[serial];
    let is_its_own = match receipt.status {
        Status::Accepted => serial_of(event.stored) == Some(serial),
        Status::Replayed => {
            let original = serial_of(event.stored).unwrap_or_default();
            let was_answered = history.answers.iter().any(|answer| answer.serials.contains(&original));
            findings.marks.note(if was_answered { Mark::Replayed } else { Mark::ReplayedWithoutFirstAnswer });
            let has_its_place = post.sample.position.is_some_and(|it| event.post.sample.position == Some(it));
            (has_its_place || identity(post).is_some_and(|id| identity(event.post) == Some(id)))
                && event.post.sample.content == post.sample.content
        }
    };
    if event.at >= answer.commits_before {
        findings.report(Harm::Lost, "an event was acknowledged before its commit", receipt);
    } else if !is_its_own {
        findings.report(
            Harm::Lost,
            "an event got the receipt of a different one",
            (&post.sample, event.stored),
        );
    } else if (receipt.counters, receipt.is_pending) != (event.stored.counters, event.stored.is_pending) {
        findings.report(Harm::Unexpected, "one event has two different receipts", (receipt, event.stored));
    }
}

fn check_refusal(
    history: &History,
    accepted: &[Accepted],
    answer: &Answer,
    rejection: &Rejection,
    findings: &mut Findings,
) {
    let (request, index) = (&history.posts[answer.serials.clone()], rejection.index.unwrap_or(0));
    let post = &request[index];
    let clashes =
        |other: &Post| identity(other) == identity(post) && other.sample.content != post.sample.content;
    let committed = accepted.iter().filter(|event| event.at < answer.commits_before).map(|event| event.post);
    match rejection.refusal {
        // The producers' checker accounts for these.
        _ if post.sample.position.is_some() => {}
        Refusal::IdReused { .. }
            if identity(post).is_some() && committed.chain(&request[..index]).any(clashes) =>
        {
            findings.marks.note(Mark::IdReused);
        }
        Refusal::MissingKeyField(_) if lacks_key_field(post) => findings.marks.note(Mark::KeyFieldMissing),
        _ => findings.report(Harm::Unexpected, "a good request was refused", (rejection, &post.sample)),
    }
}
