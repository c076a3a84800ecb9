//! No throttle is over its limit in any span, and nothing is held back unless one is full, or what it held back
//! before is still waiting. What quiet hours have piled up leaves no faster than its throttles allow.

use std::collections::BTreeMap;

use semel_core::model::{Decision, Delivery, DeliveryState, NewInboxItem, Outcome};
use semel_core::value::{DecisionId, DeliveryId};

use super::people::{People, decided_on};
use super::{Findings, Harm};
use crate::simulation::config::{Settings, ThrottleConfig, is_quiet};
use crate::simulation::history::{Commit, History, Post, Summary};
use crate::simulation::marks::Mark;

/// One throttle, as it bears on one decision.
struct Gate {
    key: String,
    throttle: ThrottleConfig,
    mark: Mark,
}

/// The commits in which something passed, by key.
#[derive(Default)]
struct Passed(BTreeMap<String, Vec<usize>>);

impl Passed {
    /// A clock that steps back leaves open whether an earlier one still counts.
    fn may_be_full(&self, history: &History, gate: &Gate, at: usize) -> bool {
        let counts =
            |&&from: &&usize| history.commits[at].now < history.commits[from].now + gate.throttle.per;
        self.0.get(&gate.key).into_iter().flatten().filter(counts).count() >= gate.throttle.limit
    }

    /// Gives whether there may have been room.
    fn pass(&mut self, history: &History, gate: &Gate, at: usize) -> bool {
        let earlier = self.0.entry(gate.key.clone()).or_default();
        let counts = |&&from: &&usize| history.peak(from, at) < history.commits[from].now + gate.throttle.per;
        let has_room = earlier.iter().filter(counts).count() < gate.throttle.limit;
        earlier.push(at);
        has_room
    }
}

pub fn check(
    settings: &Settings,
    history: &History,
    people: &People,
    summaries: &[Summary],
    findings: &mut Findings,
) {
    let flushed: Vec<_> = summaries
        .iter()
        .filter_map(|summary| Some((summary.at, *summary.decisions.first()?, summary.as_flushed(history)?)))
        .collect();
    let of_events = history.decided().map(|(at, decision, post)| (at, decision, post, false));
    let of_digests = flushed.iter().map(|(at, decision, post)| (*at, *decision, post, true));
    let mut decided: Vec<_> = of_events.chain(of_digests).collect();
    decided.sort_by_key(|&(at, decision, ..)| (at, decision.id));

    let (openers, mut passed, mut with_quiet_hours) = (history.openers(), Passed::default(), BTreeMap::new());
    for (at, decision, post, is_digest) in decided {
        let gates = gates(settings, post, decision);
        let may_be_full = |gate: &&Gate| passed.may_be_full(history, gate, at);
        match decision.outcome {
            Outcome::Sent if is_too_late(history, at, decision) => {}
            Outcome::Sent => {
                for gate in &gates {
                    if !passed.pass(history, gate, at) {
                        findings.report(Harm::Doubled, "a throttle is over its limit", (&gate.key, decision));
                    }
                    findings.marks.note_if(is_digest, Mark::DigestCounted);
                }
                let records = people.during(decided_on(decision), at);
                if !post.rule.is_critical
                    && records.iter().all(|record| record.is_some_and(|it| it.quiet_hours.is_some()))
                {
                    with_quiet_hours.insert(decision.id, gates);
                }
            }
            // It has expired, which the digests' checker accounts for.
            Outcome::Throttled if is_digest => {}
            Outcome::Throttled => {
                match gates.iter().filter(may_be_full).find(|gate| !gate.throttle.sums_up) {
                    Some(gate) => findings.marks.note(gate.mark),
                    None => findings.report(Harm::Lost, "something was throttled without cause", decision),
                }
            }
            Outcome::Digested if post.rule.digest.is_none() => {
                match gates.iter().filter(may_be_full).find(|gate| gate.throttle.sums_up) {
                    Some(_) => findings.marks.note(Mark::Overflowed),
                    None if !openers.contains(&decision.id)
                        && gates.iter().any(|gate| gate.throttle.sums_up) => {}
                    None => {
                        findings.report(Harm::Unexpected, "an event was digested without cause", decision)
                    }
                }
            }
            _ => {}
        }
    }
    check_release(history, &with_quiet_hours, findings);
}

/// Whether all that it sends has expired already, so that it takes no room.
fn is_too_late(history: &History, at: usize, decision: &Decision) -> bool {
    let Commit { changes, now, .. } = &history.commits[at];
    let is_in_inbox =
        |it: &NewInboxItem| it.event == decision.event && Some(&it.person.id) == decision.recipient.as_ref();
    changes.deliveries.values().any(|it| it.decision == decision.id && it.has_expired(*now))
        && !changes.inbox.iter().any(is_in_inbox)
}

/// The first attempts on each channel pass their decisions' throttles again, unless a person has asked for them.
fn check_release(history: &History, gates: &BTreeMap<DecisionId, Vec<Gate>>, findings: &mut Findings) {
    let (mut passed, mut latest) = (Passed::default(), BTreeMap::<DeliveryId, &Delivery>::new());
    for (at, commit) in history.commits.iter().enumerate() {
        for after in commit.changes.deliveries.values() {
            let before = latest.insert(after.id, after).filter(|before| before.attempts == 0);
            let Some((before, gates)) = before.zip(gates.get(&after.decision)) else { continue };
            for gate in gates.iter().filter(|_| !history.was_retried(after.id, at)) {
                let gate = Gate { key: format!("{} on {}", gate.key, after.channel), ..*gate };
                if after.attempts > 0 && !passed.pass(history, &gate, at) {
                    findings.report(
                        Harm::Doubled,
                        "a night's messages left faster than their throttle",
                        after,
                    );
                }
                let is_put_off = after.state == DeliveryState::Queued && before.due_at < after.due_at;
                findings.marks.note_if(is_put_off && !is_quiet(commit.now), Mark::HeldAfterQuietHours);
            }
        }
    }
}

fn gates(settings: &Settings, post: &Post, decision: &Decision) -> Vec<Gate> {
    let content = &post.sample.content;
    let gate = |throttle: ThrottleConfig, kind: &str, mark| {
        let subject = throttle.is_by_subject.then_some(content.subject);
        let key = format!("{} {kind} {:?} {subject:?}", post.sample.tenant, decision.recipient);
        Gate { key, throttle, mark }
    };
    let own = post.rule.throttle.map(|throttle| gate(throttle, content.kind, Mark::Throttled));
    let cap = settings.cap.filter(|_| decision.recipient.is_some() && !post.rule.is_critical);
    own.into_iter().chain(cap.map(|cap| gate(cap, "*", Mark::Capped))).collect()
}
