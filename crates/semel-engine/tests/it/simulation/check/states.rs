//! The last state is told: under `on_change`, what a recipient hears last is the latest state, throttle or not.
//!
//! Only these may stand in the way: they could not be reached or were erased, the delivery ended for a cause that
//! the outbox's checker accepts, an earlier one was retried by hand or went unanswered, or a reload took the
//! window away from a state that waited. A place in a digest counts as told when it is taken.

use std::collections::BTreeMap;

use semel_core::model::{Decision, Delivery, DeliveryState, Outcome};
use semel_core::value::DecisionId;

use super::people::{People, decided_on, way_of};
use super::{Findings, Harm, window};
use crate::simulation::config::primary_of;
use crate::simulation::history::History;
use crate::simulation::marks::Mark;

/// One decision on a state.
#[derive(Debug)]
struct Report<'a> {
    at: usize,
    decision: &'a Decision,
    state: u64,
    is_resumed: bool,
    has_window: bool,
}

impl Report<'_> {
    fn is_told(&self) -> bool {
        matches!(self.decision.outcome, Outcome::Sent | Outcome::Digested)
    }
}

pub fn check(history: &History, people: &People, findings: &mut Findings) {
    let posts: BTreeMap<_, _> = history.accepted().map(|(_, stored, post)| (stored.id, post)).collect();
    let mut by_key: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (at, decision, as_decided) in history.decided() {
        let (post, is_resumed) = (posts[&decision.event], history.is_resumed(decision));
        if post.rule.is_on_change() && !post.is_filtered() {
            let (state, has_window) = (post.sample.content.amount, as_decided.rule.window.is_some());
            let report = Report { at, decision, state, is_resumed, has_window };
            by_key.entry(window::key(post, decision)).or_default().push(report);
        } else if is_resumed {
            findings.report(Harm::Doubled, "an event that is no state was decided again", decision);
        }
    }
    let mut deliveries: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for delivery in history.commits.iter().flat_map(|commit| commit.changes.deliveries.values()) {
        deliveries.entry(delivery.decision).or_default().insert(delivery.id, delivery);
    }
    let of_decision = |id| deliveries.get(&id).into_iter().flat_map(|own| own.values().copied()).collect();
    for reports in by_key.values() {
        check_waits(people, reports, findings);
        check_decisions(people, reports, findings);
        check_arrivals(history, reports, of_decision, findings);
    }
}

/// A second decision follows directly on the one that had its state wait.
fn check_waits(people: &People, reports: &[Report], findings: &mut Findings) {
    for (index, report) in reports.iter().enumerate().filter(|(_, report)| report.is_resumed) {
        let has_waited = |first: &&Report| {
            (first.decision.event, first.decision.outcome, first.is_resumed)
                == (report.decision.event, Outcome::Throttled, false)
        };
        match reports[..index].last().filter(has_waited) {
            None => findings.report(Harm::Doubled, "a state was taken up that was not waiting", report),
            Some(first) if people.is_erased_between(decided_on(first.decision), first.at, report.at) => {
                findings.report(Harm::Unexpected, "a state was taken up after an erasure", report);
            }
            Some(_) if report.decision.outcome == Outcome::Throttled => {
                findings.report(Harm::Lost, "a state that waited was dropped", report);
            }
            Some(_) => findings.marks.note(Mark::StateResumed),
        }
    }
    for pair in reports.windows(2) {
        let is_replaced = pair[0].decision.outcome == Outcome::Throttled && pair[0].state != pair[1].state;
        findings.marks.note_if(is_replaced, Mark::ThrottledStateReplaced);
    }
}

fn check_decisions(people: &People, reports: &[Report], findings: &mut Findings) {
    let (Some(latest), told) = (reports.last(), reports.iter().rfind(|report| report.is_told())) else {
        return;
    };
    let is_throttled = latest.decision.outcome == Outcome::Throttled;
    if told.is_some_and(|told| told.state == latest.state) {
        findings.marks.note_if(latest.is_resumed && latest.is_told(), Mark::LastStateToldLate);
        findings.marks.note_if(is_throttled, Mark::LastStateAlreadyKnown);
    } else if people.erased_in(decided_on(latest.decision), latest.at).is_some() {
        findings.marks.note_if(is_throttled, Mark::ErasedWithStateWaiting);
    } else if !matches!(latest.decision.outcome, Outcome::SuppressedByPrefs | Outcome::NoAddress)
        && told.is_none_or(|told| told.has_window)
    {
        findings.report(Harm::Lost, "the last state was never told", (latest, told));
    }
}

/// On each channel, nothing else arrives after the last state that was delivered there.
fn check_arrivals<'a>(
    history: &History,
    reports: &[Report],
    deliveries: impl Fn(DecisionId) -> Vec<&'a Delivery>,
    findings: &mut Findings,
) {
    let ordered = reports.iter().filter(|report| report.has_window);
    let sent: Vec<_> = ordered
        .flat_map(|report| {
            deliveries(report.decision.id).into_iter().map(|delivery| (report.state, delivery))
        })
        .collect();
    let is_left_alone = |delivery: &Delivery| !history.was_retried(delivery.id, history.commits.len());
    let owed: BTreeMap<_, _> = sent.iter().map(|last| (way_of(last.1).0, last)).collect();
    for (channel, &(state, last)) in owed {
        let arrivals =
            history.sends.iter().rev().filter(|send| send.has_arrived && primary_of(send.channel) == channel);
        let heard = arrivals
            .filter_map(|send| sent.iter().find(|(_, delivery)| delivery.id == send.delivery))
            .find(|(_, delivery)| {
                delivery.id == last.id || (is_left_alone(delivery) && !delivery.may_have_arrived)
            });
        if last.state == DeliveryState::Delivered && heard.is_none_or(|&(heard, _)| heard != state) {
            findings.report(Harm::Lost, "an older state arrived last", (last, heard));
        }
    }
}
