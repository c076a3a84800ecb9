//! Endpoints that come, are disabled and are recovered. Each hears every event since it was added.

use std::collections::{BTreeMap, BTreeSet};

use semel_core::delivery::{DeliveryAction, Intervene};
use semel_core::endpoints::{AddEndpoint, ChangeEndpoint, EndpointPatch};
use semel_core::intake::Arrival;
use semel_core::model::{Delivery, DeliveryState, Endpoints, EntryName};
use semel_core::value::{EndpointId, Tenant};
use semel_store::{DeliveryFilter, Page};
use serde_json::json;
use tokio::time::sleep;

use super::HOOK;
use crate::simulation::check::{Findings, Harm};
use crate::simulation::cluster::{Cluster, Node};
use crate::simulation::history::History;
use crate::simulation::marks::Mark;
use crate::support::{intake, seconds};

fn tenant() -> Tenant {
    Tenant::trusted("acme")
}

pub async fn generate(cluster: &Cluster) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    while stage.next_turn(50..=1200).await {
        let Some(node) = cluster.any_node() else { continue };
        let known = known(cluster).await;
        match dice.below(10) {
            _ if known.is_empty() => add(cluster, &node).await,
            0 if known.len() < 3 => add(cluster, &node).await,
            1 | 2 => switch(&node, dice.pick(&known), dice.percent(60)).await,
            3 => recover(&node, &missed(cluster).await).await,
            _ => {
                let id = dice.within(0..=u64::MAX).to_string();
                let event = json!({"type": HOOK, "id": id, "subject": dice.pick(&["a", "b"]), "data": {}});
                let (rules, time) = (node.config.rules(&stage.settings), stage.clock.now());
                drop(
                    node.engine
                        .execute(
                            intake(&[event], &Arrival { rules: &rules, tenant: &tenant(), time }).unwrap(),
                        )
                        .await,
                );
            }
        }
    }
    while let missed @ [_, ..] = &missed(cluster).await[..] {
        if let Some(node) = cluster.any_node() {
            for id in known(cluster).await {
                switch(&node, id, true).await;
            }
            recover(&node, missed).await;
        }
        sleep(seconds(2)).await;
    }
}

async fn known(cluster: &Cluster) -> Vec<EndpointId> {
    let entry = cluster.store.entry(&EntryName::endpoints(&tenant())).await.unwrap();
    let endpoints: Endpoints = entry.map(|it| serde_json::from_str(&it.value).unwrap()).unwrap_or_default();
    endpoints.0.iter().map(|endpoint| endpoint.id).collect()
}

async fn add(cluster: &Cluster, node: &Node) {
    let dice = &cluster.stage.dice;
    let (rate, is_ordered) = (Some(dice.percent(40).then(|| "2/s".into())), Some(dice.percent(40)));
    let settings = EndpointPatch { rate, is_ordered, ..EndpointPatch::default() };
    drop(
        node.engine
            .execute(AddEndpoint { tenant: tenant(), url: String::new(), settings, secret: String::new() })
            .await,
    );
}

async fn switch(node: &Node, id: EndpointId, is_enabled: bool) {
    let patch = EndpointPatch { is_enabled: Some(is_enabled), ..EndpointPatch::default() };
    drop(node.engine.execute(ChangeEndpoint(tenant(), id, patch)).await);
}

/// Oldest first.
async fn missed(cluster: &Cluster) -> Vec<Delivery> {
    let filter = DeliveryFilter { tenant: tenant(), is_to_endpoints: true, ..DeliveryFilter::default() };
    let all = cluster.store.deliveries(&filter, Page::first(10_000)).await.unwrap();
    all.into_iter().rev().filter(|it| it.state != DeliveryState::Delivered).collect()
}

async fn recover(node: &Node, missed: &[Delivery]) {
    for only_if in [DeliveryState::Dead, DeliveryState::Unknown] {
        let deliveries = missed.iter().filter(|it| it.state == only_if).map(|it| it.id).collect();
        let command = Intervene {
            tenant: tenant(),
            deliveries,
            only_if: Some(only_if),
            action: DeliveryAction::Recover,
        };
        drop(node.engine.execute(command).await);
    }
}

/// `is_kept` says whether the history outlasts the run, so that all can be recovered.
pub fn check(history: &History, is_kept: bool, findings: &mut Findings) {
    let (mut endpoints, mut latest) = (Endpoints::default(), BTreeMap::<_, &Delivery>::new());
    for changes in history.commits.iter().map(|commit| &commit.changes) {
        let changed = changes.entries.get(&EntryName::endpoints(&tenant())).and_then(Option::as_ref);
        for stored in changes.events.iter().filter(|it| *it.event.kind == *HOOK && changed.is_none()) {
            let made =
                changes.deliveries.values().filter(|it| it.event == stored.id).filter_map(Delivery::endpoint);
            let owed = Vec::from_iter(endpoints.0.iter().map(|endpoint| endpoint.id));
            findings.compare(
                "an event's deliveries are not its endpoints",
                (&owed, &Vec::from_iter(made)),
                stored.id,
            );
        }
        for (delivery, id) in changes.deliveries.values().filter_map(|it| Some((it, it.endpoint()?))) {
            let before = latest.insert(delivery.id, delivery);
            let has_begun = delivery.attempts > before.map_or(0, |it| it.attempts);
            let is_disabled =
                changed.is_none() && endpoints.find(id).is_some_and(|it| it.disabled_reason.is_some());
            if has_begun && (is_disabled || before.is_some_and(|it| it.state == DeliveryState::Delivered)) {
                findings.report(
                    Harm::Doubled,
                    "an attempt went to a disabled endpoint, or after its success",
                    delivery,
                );
            }
            let was_untried = before.is_some_and(|it| it.state == DeliveryState::Dead && it.attempts == 0);
            findings
                .marks
                .note_if(was_untried && delivery.state == DeliveryState::Queued, Mark::EndpointRecovered);
        }
        changed.into_iter().for_each(|entry| endpoints = serde_json::from_str(&entry.value).unwrap());
    }
    let arrived =
        BTreeSet::from_iter(history.sends.iter().filter(|send| send.has_arrived).map(|send| send.delivery));
    for delivery in latest.values().filter(|it| is_kept && !arrived.contains(&it.id)) {
        findings.report(Harm::Lost, "recovery did not bring an event to its endpoint", delivery);
    }
}
