//! No attempt begins before its turn: under `on_change` all earlier deliveries of its key and channel have
//! ended, and its recipient's quiet hours are over.

use std::collections::BTreeMap;

use semel_core::model::Delivery;
use semel_core::value::{DecisionId, DeliveryId};

use super::people::{People, addressee, way_of};
use super::{Findings, Harm, has_ended, is_retry, window};
use crate::simulation::config::is_quiet;
use crate::simulation::history::History;
use crate::simulation::marks::Mark;

pub fn check(history: &History, people: &People, findings: &mut Findings) {
    check_order(history, findings);
    check_quiet_hours(history, people, findings);
}

/// When a delivery joined the order of its key. A retry or a move has no known place within its commit.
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
    let ordered = history.decided().filter(|(_, _, post)| post.rule.is_on_change());
    let keys: BTreeMap<_, _> =
        ordered.map(|(_, decision, post)| (decision.id, window::key(post, decision))).collect();
    let order_key =
        |delivery: &Delivery| Some((keys.get(&delivery.decision)?, way_of(delivery).0.to_owned()));
    let mut latest: BTreeMap<DeliveryId, (&Delivery, Joined)> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        let mut moved = Vec::new();
        for after in commit.changes.deliveries.values().filter(|delivery| order_key(delivery).is_some()) {
            let before = latest.get(&after.id).copied();
            let joined = match before {
                None => Joined { at, decision: Some(after.decision) },
                Some((before, _)) if is_retry(before, after) || way_of(before).0 != way_of(after).0 => {
                    Joined { at, decision: None }
                }
                Some((_, joined)) => joined,
            };
            moved.push((after, joined, before.is_some_and(|(before, _)| before.attempts < after.attempts)));
            latest.insert(after.id, (after, joined));
        }
        for (delivery, joined, has_begun) in moved {
            let is_ahead = |(other, since): &&(&Delivery, Joined)| {
                !has_ended(other) && since.is_before(joined) && order_key(other) == order_key(delivery)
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
        let is_erased =
            |delivery: &Delivery| delivery.person().is_some_and(|it| commit.changes.erased.contains(&it));
        if !commit.changes.erased.is_empty() {
            latest.retain(|_, (delivery, _)| !is_erased(delivery));
        }
    }
}

fn check_quiet_hours(history: &History, people: &People, findings: &mut Findings) {
    let mut attempts = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        for delivery in commit.changes.deliveries.values() {
            let has_begun = attempts.insert(delivery.id, delivery.attempts).unwrap_or(0) < delivery.attempts;
            let records = people.during(addressee(delivery), at);
            let is_asleep = records.iter().all(|record| record.is_some_and(|it| it.quiet_hours.is_some()));
            if is_asleep
                && is_quiet(commit.now)
                && !history.config_at(at).types[history.kind_of(delivery)].is_critical
            {
                match has_begun {
                    false => findings.marks.note(Mark::HeldForQuietHours),
                    true => findings.report(Harm::Unexpected, "an attempt began in quiet hours", delivery),
                }
            }
        }
    }
}
