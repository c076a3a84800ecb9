//! No attempt begins before its turn: under `on_change` all earlier deliveries of its key and channel have
//! ended, and its recipient's quiet hours are over.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::delivery::Delivery;
use semel_core::id::{DecisionId, DeliveryId};
use semel_core::name::Person;

use super::{Findings, Harm, has_ended, is_retry, window};
use crate::simulation::config::quiet_hours_end;
use crate::simulation::history::History;
use crate::simulation::marks::Mark;

pub fn check(history: &History, findings: &mut Findings) {
    check_order(history, findings);
    check_quiet_hours(history, findings);
}

/// When a delivery joined its line. A retry has no known place within its commit.
#[derive(Clone, Copy)]
struct Joined {
    at: usize,
    decision: Option<DecisionId>,
}

impl Joined {
    fn is_before(self, other: Self) -> bool {
        self.at < other.at
            || (self.at == other.at && self.decision.is_some() && self.decision < other.decision)
    }
}

fn check_order(history: &History, findings: &mut Findings) {
    let ordered = history.decided().filter(|(_, _, post)| post.rule().is_on_change());
    let keys: BTreeMap<_, _> =
        ordered.map(|(_, decision, post)| (decision.id, window::key(post, decision))).collect();
    let line = |delivery: &Delivery| Some((keys.get(&delivery.decision)?, delivery.channel.clone()));
    let mut latest: BTreeMap<DeliveryId, (&Delivery, Joined)> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        let mut moved = Vec::new();
        for after in commit.changes.deliveries.values().filter(|delivery| line(delivery).is_some()) {
            let before = latest.get(&after.id).copied();
            let joined = match before {
                None => Joined { at, decision: Some(after.decision) },
                Some((before, _)) if is_retry(before, after) => Joined { at, decision: None },
                Some((_, joined)) => joined,
            };
            moved.push((after, joined, before.is_some_and(|(before, _)| before.attempts < after.attempts)));
            latest.insert(after.id, (after, joined));
        }
        for (delivery, joined, has_begun) in moved {
            let is_ahead = |(other, since): &&(&Delivery, Joined)| {
                !has_ended(other) && since.is_before(joined) && line(other) == line(delivery)
            };
            match latest.values().find(is_ahead) {
                Some((ahead, _)) if has_begun => {
                    findings.report(Harm::Unexpected, "a change overtook an earlier one", (delivery, ahead));
                }
                Some(_) if has_ended(delivery) => findings.marks.note(Mark::LeftLineEarly),
                Some(_) => findings.marks.note(Mark::WaitedInLine),
                None => {}
            }
        }
    }
}

/// Quiet hours are never taken back, so they hold for every delivery that is made after they are set.
fn check_quiet_hours(history: &History, findings: &mut Findings) {
    let (mut sleepers, mut held) = (BTreeSet::new(), BTreeSet::new());
    for (at, commit) in history.commits.iter().enumerate() {
        if history.peak(0, at) >= quiet_hours_end() {
            return;
        }
        for stored in &commit.changes.events {
            let is_critical = history.rules_of(&stored.event.kind).iter().any(|rule| rule.is_critical);
            let is_for_sleeper = |delivery: &&Delivery| {
                let person =
                    delivery.recipient.clone().map(|id| Person { tenant: delivery.tenant.clone(), id });
                delivery.event == stored.id
                    && !is_critical
                    && person.is_some_and(|person| sleepers.contains(&person))
            };
            held.extend(
                commit.changes.deliveries.values().filter(is_for_sleeper).map(|delivery| delivery.id),
            );
        }
        for delivery in commit.changes.deliveries.values().filter(|delivery| held.contains(&delivery.id)) {
            match delivery.attempts {
                0 => findings.marks.note(Mark::HeldForQuietHours),
                _ => findings.report(Harm::Unexpected, "an attempt began in quiet hours", delivery),
            }
        }
        let asleep = commit.changes.recipients.iter().filter(|(_, record)| record.quiet_hours.is_some());
        sleepers.extend(asleep.map(|(person, _)| person));
    }
}
