//! The producer's events are accepted once each and without a gap, and a refusal has a cause.

use semel_core::intake::{Refusal, Rejection};

use super::{Findings, Harm};
use crate::simulation::config::Settings;
use crate::simulation::history::{Answer, History, Post};
use crate::simulation::marks::Mark;
use crate::simulation::traffic::Position;

pub fn check(settings: &Settings, history: &History, findings: &mut Findings) {
    let accepted: Vec<_> =
        history.accepted().filter_map(|(at, _, post)| Some((at, post.sample.position?, post))).collect();
    for pair in accepted.windows(2) {
        let [(last_at, last, _), (at, position, _)] = [pair[0], pair[1]];
        let is_next = position == Position { sequence: last.sequence + 1, ..last };
        if is_next || (position.epoch > last.epoch && position.sequence == 0) {
            findings.marks.note(if is_next { Mark::SequenceFollowed } else { Mark::EpochBegun });
        } else if history.peak(last_at, at) >= history.commits[last_at].now + settings.retention.ids {
            findings.marks.note(Mark::ProducerForgotten);
        } else if position <= last {
            findings.report(Harm::Doubled, "a producer's sequence was accepted again", (last, position));
        } else {
            findings.report(Harm::Lost, "a gap in a producer's sequence was let through", (last, position));
        }
    }
    for answer in &history.answers {
        let Err(rejection) = &answer.verdict else { continue };
        let committed = accepted.iter().filter(|(at, ..)| *at < answer.commits_before);
        check_refusal(history, committed.map(|(.., post)| *post), (answer, rejection), findings);
    }
}

fn check_refusal<'a>(
    history: &'a History,
    committed: impl Iterator<Item = &'a Post>,
    (answer, rejection): (&Answer, &Rejection),
    findings: &mut Findings,
) {
    let (request, index) = (&history.posts[answer.serials.clone()], rejection.index.unwrap_or(0));
    let sample = &request[index].sample;
    let Some(position) = sample.position else { return };
    let mut earlier = committed
        .chain(&request[..index])
        .filter_map(|post| Some((post.sample.position?, &post.sample.content)));
    let (mark, has_cause) = match rejection.refusal {
        Refusal::Fenced { .. } => {
            (Mark::ProducerFenced, earlier.any(|(other, _)| other.epoch > position.epoch))
        }
        Refusal::SequenceReused { .. } => (
            Mark::SequenceReused,
            earlier.any(|(other, content)| other == position && *content != sample.content),
        ),
        Refusal::OutOfOrder { expected, .. } => {
            let leads_to_it = |other: Position| match expected.checked_sub(1) {
                Some(sequence) => other == Position { sequence, ..position },
                None => other.epoch < position.epoch,
            };
            (Mark::OutOfOrder, expected != position.sequence && earlier.any(|(other, _)| leads_to_it(other)))
        }
        _ => (Mark::OutOfOrder, false),
    };
    if has_cause {
        findings.marks.note(mark);
    } else {
        findings.report(Harm::Unexpected, "a producer's good request was refused", (rejection, sample));
    }
}
