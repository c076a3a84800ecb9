//! Clients that post events, repeat themselves, reuse ids, and retry after an error.

use std::sync::Arc;

use semel_core::intake::Arrival;
use semel_core::value::Tenant;
use semel_engine::EngineError;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::{PEOPLE, TENANTS, TOPICS};
use crate::simulation::cluster::{Cluster, Node};
use crate::simulation::config::KINDS;
use crate::simulation::history::{Answer, Post, time_of_serial};
use crate::simulation::marks::Mark;
use crate::simulation::stage::{Dice, Stage};
use crate::support::intake;

/// In every event's data, so that a copy of the data shows wherever it is.
pub const SECRET: &str = "hunter2";

/// How a topic stands in `to`, and in a decision on all of it.
pub fn label(topic: &str) -> String {
    format!("topic:{topic}")
}

/// An event as a client means it.
#[derive(Clone, Debug)]
pub struct Sample {
    pub tenant: &'static str,
    pub source: &'static str,
    pub id: Option<u64>,
    pub position: Option<Position>,
    pub content: Content,
}

/// In the stream of the run's one producer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub epoch: u64,
    pub sequence: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Content {
    pub kind: &'static str,
    pub subject: &'static str,
    pub role: Option<&'static str>,
    pub amount: u64,
    pub dedup_key: Option<&'static str>,
    /// May name somebody twice.
    pub to: Vec<&'static str>,
    pub topics: Vec<&'static str>,
    pub except: Vec<&'static str>,
}

impl Content {
    pub fn generate(dice: &Dice) -> Self {
        let topics = if dice.percent(20) { dice.some_of(&TOPICS, 75) } else { Vec::new() };
        let named = dice.pick(if topics.is_empty() { &[1, 1, 2, 3] } else { &[0, 0, 1, 2] });
        Self {
            kind: dice.pick(&KINDS),
            subject: dice.pick(&["s1", "s1", "s2"]),
            role: dice.percent(95).then(|| dice.pick(&["admin", "admin", "guest"])),
            amount: dice.within(1..=2),
            dedup_key: dice.percent(5).then_some("chosen"),
            to: (0..named).map(|_| dice.pick(&PEOPLE)).collect(),
            except: dice.some_of(&PEOPLE, if topics.is_empty() { 2 } else { 20 }),
            topics,
        }
    }
}

impl Sample {
    /// Something new, or a variation on one of the tenant's earlier events.
    fn generate(dice: &Dice, tenant: &'static str, earlier: &[Self]) -> Self {
        let id = dice.percent(80).then_some(earlier.len() as u64);
        let source = dice.pick(&["api", "hook"]);
        let fresh = Self { tenant, source, id, position: None, content: Content::generate(dice) };
        let reach = if dice.percent(70) { 3 } else { earlier.len() };
        let recent = &earlier[earlier.len().saturating_sub(reach)..];
        if recent.is_empty() {
            return fresh;
        }
        // Taken across tenants too, which must then share neither its id nor its window.
        let old = Self { tenant, ..dice.pick(recent) };
        match dice.below(100) {
            0..20 => old,
            20..50 => Self { content: old.content, ..fresh },
            50..54 => Self { content: fresh.content, ..old },
            54..57 => Self { id: old.id, ..fresh },
            _ => fresh,
        }
    }

    fn to_json(&self, serial: usize) -> Value {
        let Content { kind, subject, role, amount, dedup_key, to, topics, except } = &self.content;
        let named = to.iter().map(ToString::to_string);
        let to: Vec<_> = topics.iter().map(|topic| label(topic)).chain(named).collect();
        let producer =
            self.position.map(|it| json!({"id": "p1", "epoch": it.epoch, "sequence": it.sequence}));
        json!({
            "type": kind, "source": self.source, "id": self.id, "time": time_of_serial(serial), "to": to,
            "subject": subject, "dedup_key": dedup_key, "except": except, "producer": producer,
            "data": {"role": role, "amount": amount, "code": SECRET},
        })
    }
}

pub async fn generate(cluster: &Arc<Cluster>) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    let (mut clients, mut earlier) = (JoinSet::new(), Vec::new());
    while stage.next_turn(1..=2000).await {
        let (tenant, first) = (dice.pick(&TENANTS), earlier.len());
        for _ in 0..dice.pick(&[1, 1, 1, 2, 4]) {
            earlier.push(Sample::generate(dice, tenant, &earlier));
        }
        // Simultaneous copies reach different nodes, and race.
        for _ in 0..dice.pick(&[1, 1, 2, 3]) {
            let mut request = earlier[first..].to_vec();
            if dice.percent(30) {
                request.iter_mut().for_each(|sample| sample.id = None);
            }
            clients.spawn(post_until_answered(Arc::clone(cluster), request));
        }
    }
    clients.join_all().await;
}

pub async fn post_until_answered(cluster: Arc<Cluster>, request: Vec<Sample>) {
    let stage = &cluster.stage;
    loop {
        if let Some(node) = cluster.any_node() {
            let Err(error) = post(stage, node, &request).await else { return };
            stage.marks().note_if(error == EngineError::Overloaded, Mark::Overloaded);
        }
        sleep(stage.dice.span(50..=3000)).await;
    }
}

async fn post(stage: &Stage, node: Node, request: &[Sample]) -> Result<(), EngineError> {
    let first = stage.history().posts.len();
    let serials = first..first + request.len();
    let post = |sample: &Sample| Post {
        sample: sample.clone(),
        rule: node.config.types[sample.content.kind].clone(),
    };
    stage.history().posts.extend(request.iter().map(post));

    let events: Vec<_> =
        request.iter().zip(serials.clone()).map(|(sample, serial)| sample.to_json(serial)).collect();
    let (setup, tenant) = (node.engine.setup(), Tenant::trusted(request[0].tenant));
    let verdict =
        match intake(&events, &Arrival { rules: &setup.rules, tenant: &tenant, time: stage.clock.now() }) {
            Ok(command) => node.engine.execute(command).await?,
            Err(rejection) => Err(rejection),
        };
    let commits_before = stage.history().commits.len();
    stage.history().answers.push(Answer { serials, verdict, commits_before });
    Ok(())
}
