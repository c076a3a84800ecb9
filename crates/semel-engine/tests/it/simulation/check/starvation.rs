//! Nothing starves. While a queue has a delivery that could go, no other queue of its channel is served time and again,
//! unless that one is critical. And without faults, a channel does not stand still for long while one could go.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use semel_core::model::{Delivery, DeliveryState, Priority};
use semel_core::value::{ChannelName, DeliveryId, Tenant, Time};

use super::{Findings, Harm};
use crate::simulation::config::Settings;
use crate::simulation::history::History;
use crate::simulation::marks::Mark;

/// Each node goes round by itself, may have read before a delivery came, and starts anew after a crash.
const PASSES_PER_NODE: usize = 4;
/// An attempt, a lane's look for other nodes' work, and some commits.
const STANDSTILL_MAX: Duration = Duration::from_secs(3);

type Queue<'a> = (&'a ChannelName, &'a Tenant, &'a str);

fn queue(delivery: &Delivery) -> Queue<'_> {
    (&delivery.channel, &delivery.tenant, delivery.terms.priority.as_str())
}

struct Wait<'a> {
    /// When its channel last began an attempt, or else when it began to wait.
    since: Time,
    passed_by: BTreeMap<Queue<'a>, usize>,
}

pub fn check(settings: &Settings, history: &History, findings: &mut Findings) {
    let (mut open, mut waits) = (BTreeMap::<DeliveryId, &Delivery>::new(), BTreeMap::<Queue, Wait>::new());
    for (at, commit) in history.commits.iter().enumerate() {
        let (mut touched, mut served) = (BTreeSet::new(), BTreeMap::new());
        for after in commit.changes.deliveries.values() {
            let Some(before) = open.insert(after.id, after).filter(|it| it.state == DeliveryState::Queued)
            else {
                continue;
            };
            // One that is ended or put off has had its turn too.
            touched
                .extend((before.order == after.order || before.state != after.state).then(|| queue(before)));
            if before.attempts < after.attempts {
                served.insert(queue(after), after.terms.priority);
            }
        }
        let is_erased =
            |it: &Delivery| it.person().is_some_and(|person| commit.changes.erased.contains(&person));
        open.retain(|_, it| it.state == DeliveryState::Queued && !is_erased(it));

        let is_configured = |channel| history.editions.values().all(|config| config.has(channel));
        let can_go =
            |it: &&&Delivery| !it.is_set_aside && it.due_at.is_some_and(|due_at| due_at <= it.updated_at);
        let ready: BTreeSet<_> = open.values().filter(can_go).map(|it| queue(it)).collect();
        waits.retain(|queue, _| ready.contains(queue) && !touched.contains(queue));
        for own in ready.into_iter().filter(|queue| is_configured(queue.0)) {
            let wait = waits.entry(own).or_insert(Wait { since: commit.now, passed_by: BTreeMap::new() });
            if settings.hostility == 0 && commit.now.since(wait.since) > STANDSTILL_MAX {
                findings.report(Harm::Lost, "a channel stood still with work to do", (own, at));
            }
            for (&other, &priority) in served.iter().filter(|(other, _)| other.0 == own.0) {
                wait.since = commit.now;
                let passes = wait.passed_by.entry(other).or_default();
                *passes += usize::from(priority != Priority::Critical && other != own);
                findings.marks.note_if(*passes > 0 && priority == Priority::Many, Mark::WaitedBesideFlood);
                if *passes > PASSES_PER_NODE * settings.nodes {
                    findings.report(Harm::Lost, "a queue was passed over time and again", (own, other, at));
                }
            }
        }
    }
}
