//! No throttle is over its limit in any span, and nothing is held back unless one is full, or what it held back
//! before is still waiting.
//!
//! A digest is sent under the configuration of whichever node flushes it, which the history does not tell. So
//! the model tells a notification that must count from one that may.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::decision::{Decision, Outcome};

use super::{Findings, Harm};
use crate::simulation::config::{Settings, ThrottleConfig, TypeConfig};
use crate::simulation::history::{History, Post, Summary};
use crate::simulation::marks::Mark;

/// One throttle, as it bears on one decision.
struct Gate {
    key: String,
    throttle: ThrottleConfig,
    is_sure: bool,
    mark: Mark,
}

pub fn check(settings: &Settings, history: &History, summaries: &[Summary], findings: &mut Findings) {
    let of_events = history.decided().map(|(at, decision, post)| (at, decision, post, false));
    let of_digests = summaries.iter().filter_map(|summary| {
        Some((summary.at, *summary.decisions.first()?, summary.parts.first()?.1, true))
    });
    let mut decided: Vec<_> = of_events.chain(of_digests).collect();
    decided.sort_by_key(|&(at, decision, ..)| (at, decision.id));

    let followers = summaries.iter().flat_map(|summary| summary.parts.iter().skip(1));
    let followers: BTreeSet<_> = followers.map(|(decision, _)| decision.id).collect();

    // For each key, the commit of every notification and whether it must count.
    let mut passed: BTreeMap<String, Vec<(usize, bool)>> = BTreeMap::new();
    for (at, decision, post, is_digest) in decided {
        let rules = if is_digest { history.rules_of(post.sample.content.kind) } else { vec![post.rule()] };
        let gates = gates(settings, &rules, post, decision);
        let ends = |gate: &Gate, from: usize| history.commits[from].now + gate.throttle.per;
        let may_be_full = |gate: &&Gate| {
            let earlier = passed.get(&gate.key).into_iter().flatten();
            earlier.filter(|&&(from, _)| history.commits[at].now < ends(gate, from)).count()
                >= gate.throttle.limit
        };
        match decision.outcome {
            Outcome::Sent => {
                for gate in gates {
                    let earlier = passed.entry(gate.key.clone()).or_default();
                    let counts = |&&(from, is_sure): &&(usize, bool)| {
                        is_sure && history.peak(from, at) < ends(&gate, from)
                    };
                    if gate.is_sure && earlier.iter().filter(counts).count() >= gate.throttle.limit {
                        findings.report(Harm::Doubled, "a throttle is over its limit", (&gate.key, decision));
                    }
                    findings.marks.note_if(is_digest && gate.is_sure, Mark::DigestCounted);
                    earlier.push((at, gate.is_sure));
                }
            }
            Outcome::Throttled => {
                match gates.iter().filter(may_be_full).find(|gate| !gate.throttle.sums_up) {
                    Some(gate) if !is_digest => findings.marks.note(gate.mark),
                    _ => findings.report(Harm::Lost, "something was throttled without cause", decision),
                }
            }
            Outcome::Digested if post.rule().digest.is_none() => {
                match gates.iter().filter(may_be_full).find(|gate| gate.throttle.sums_up) {
                    Some(_) => findings.marks.note(Mark::Overflowed),
                    None if followers.contains(&decision.id)
                        && gates.iter().any(|gate| gate.throttle.sums_up) => {}
                    None => {
                        findings.report(Harm::Unexpected, "an event was digested without cause", decision)
                    }
                }
            }
            _ => {}
        }
    }
}

/// `rules` are all that the decision can have been made under. They agree on the type's own throttle.
fn gates(settings: &Settings, rules: &[&TypeConfig], post: &Post, decision: &Decision) -> Vec<Gate> {
    let (content, is_person) = (&post.sample.content, decision.recipient.is_some());
    let gate = |throttle: ThrottleConfig, kind: &str, is_sure, mark| {
        let subject = throttle.is_by_subject.then_some(content.subject);
        let key = format!("{} {kind} {:?} {subject:?}", post.sample.tenant, decision.recipient);
        Gate { key, throttle, is_sure, mark }
    };
    // A digest whose entry has lost its channels is sent without that entry.
    let has_entry = rules.iter().all(|rule| rule.reaches(is_person));
    let own = post.rule().throttle.map(|throttle| gate(throttle, content.kind, has_entry, Mark::Throttled));
    let critical = rules.iter().filter(|rule| rule.is_critical).count();
    let cap = settings.cap.filter(|_| is_person && critical < rules.len());
    own.into_iter().chain(cap.map(|cap| gate(cap, "*", critical == 0, Mark::Capped))).collect()
}
