//! Workers that race for a few claims, dawdle and die, and an operator who settles what is unknown.

use std::ops::Range;
use std::sync::Arc;

use semel_core::claim::{
    Claim, ClaimError, ClaimLease, ClaimName, ClaimTerms, ClaimToken, Claimed, EndClaim, Ending, ExtendClaim,
    OnExpiry, SettleClaim,
};
use semel_core::state::Command;
use semel_core::value::{FOREVER, Tenant};
use semel_store::Page;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::TENANTS;
use crate::simulation::cluster::Cluster;
use crate::support::seconds;

/// A tenant and a key.
pub type Work = (&'static str, &'static str);

const KEYS: [&str; 2] = ["charge", "refund"];

/// One request. A worker asks one thing at a time.
#[derive(Clone, Debug)]
pub struct ClaimCall {
    pub work: Work,
    /// `None` for the operator.
    pub worker: Option<usize>,
    pub asked: Asked,
    /// `None` if it got no answer, and so may or may not have taken effect.
    pub told: Option<Result<Told, ClaimError>>,
    /// Those made between the request and its answer.
    pub commits: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Asked {
    Claim(ClaimTerms),
    Extend,
    End(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Told {
    Holds(ClaimLease),
    Ended,
    InProgress,
    Done(Option<String>),
    Unknown,
}

impl From<Claimed> for Told {
    fn from(claimed: Claimed) -> Self {
        match claimed {
            Claimed::Granted(lease) => Self::Holds(lease),
            Claimed::InProgress { .. } => Self::InProgress,
            Claimed::Done { result } => Self::Done(result),
            Claimed::Unknown => Self::Unknown,
        }
    }
}

pub async fn generate(cluster: &Arc<Cluster>) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    let mut workers = JoinSet::new();
    while stage.next_turn(200..=4000).await {
        let work = (dice.pick(&TENANTS), dice.pick(&KEYS));
        for _ in 0..dice.pick(&[1, 2, 3]) {
            workers.spawn(try_to_do(Arc::clone(cluster), work, workers.len()));
        }
        if dice.percent(30) {
            workers.spawn(settle_if_listed(Arc::clone(cluster), work));
        }
    }
    workers.join_all().await;
}

fn name((tenant, key): Work) -> ClaimName {
    ClaimName::new(Tenant::trusted(tenant), "jobs", key).unwrap()
}

struct Caller<'a> {
    cluster: &'a Cluster,
    work: Work,
    worker: Option<usize>,
}

impl Caller<'_> {
    async fn call<T, C: Command<Reply = Result<T, ClaimError>>>(
        &self,
        asked: Asked,
        command: C,
        tell: fn(T) -> Told,
    ) -> Option<Result<Told, ClaimError>> {
        let (stage, node) = (&self.cluster.stage, self.cluster.any_node()?);
        let first = stage.history().commits.len();
        let told = node.engine.execute(command).await.ok().map(|reply| reply.map(tell));
        let commits = first..stage.history().commits.len();
        let call = ClaimCall { work: self.work, worker: self.worker, asked, told: told.clone(), commits };
        stage.history().claim_calls.push(call);
        told
    }
}

async fn try_to_do(cluster: Arc<Cluster>, work: Work, worker: usize) {
    let (dice, caller) = (&cluster.stage.dice, Caller { cluster: &cluster, work, worker: Some(worker) });
    let token = ClaimToken::of(&worker.to_string());
    let terms = ClaimTerms {
        lease: dice.span(500..=4000),
        window: dice.pick(&[seconds(1), seconds(3), seconds(6), FOREVER]),
        on_expiry: dice.pick(&[OnExpiry::Retry, OnExpiry::Retry, OnExpiry::Hold]),
    };
    let claim = Claim { name: name(work), fingerprint: None, terms, token };
    let Some(Ok(Told::Holds(_))) = caller.call(Asked::Claim(terms), claim, Told::from).await else { return };
    for _ in 0..dice.below(3) {
        sleep(dice.span(100..=3000)).await;
        caller.call(Asked::Extend, ExtendClaim { name: name(work), token, lease: None }, Told::Holds).await;
    }
    sleep(dice.span(0..=4000)).await;
    let ending = match dice.below(100) {
        0..25 => return,
        25..55 => Ending::Released,
        _ => Ending::Done { result: Some(worker.to_string()) },
    };
    let end = || EndClaim { name: name(work), token, ending: ending.clone() };
    while caller.call(Asked::End(ending.clone()), end(), |()| Told::Ended).await.is_none() {
        sleep(dice.span(50..=2000)).await;
    }
}

async fn settle_if_listed(cluster: Arc<Cluster>, work: Work) {
    let Some(node) = cluster.any_node() else { return };
    let listed = node.engine.unknown_claims(&Tenant::trusted(work.0), Page::first(KEYS.len())).await;
    if listed.unwrap_or_default().iter().any(|(_, claim)| claim.key == work.1) {
        let ending = cluster.stage.dice.pick(&[Ending::Released, Ending::Done { result: None }]);
        let settle = SettleClaim { name: name(work), ending: ending.clone() };
        let operator = Caller { cluster: &cluster, work, worker: None };
        operator.call(Asked::End(ending), settle, |()| Told::Ended).await;
    }
}
