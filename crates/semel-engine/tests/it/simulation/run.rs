//! One seed from start to end: storm, calm, check.

use std::sync::Arc;
use std::time::Duration;

use semel_core::model::DeliveryState;
use semel_store::Store;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::check::{self, Findings, Harm};
use super::cluster::Cluster;
use super::config::Config;
use super::history::History;
use super::planted::Flaw;
use super::stage::Stage;
use super::{courses, traffic};
use crate::support::{paused_runtime, seconds};

const DRAINED_WITHIN: Duration = Duration::from_mins(5);

pub struct Run {
    pub stage: Arc<Stage>,
    pub history: History,
    pub findings: Findings,
}

pub fn run(seed: u64, flaw: Option<Flaw>) -> Run {
    paused_runtime().block_on(async {
        let stage = Stage::new(seed);
        let cluster = Cluster::new(Arc::clone(&stage), flaw);
        let mut nodes: JoinSet<()> =
            (0..stage.settings.nodes).map(|index| Arc::clone(&cluster).supervise(index)).collect();
        let ending = timeout(DRAINED_WITHIN, async {
            match stage.settings.has_courses {
                true => courses::traffic::generate(&cluster).await,
                false => traffic::generate(&cluster).await,
            }
            while has_work(&*cluster.store).await {
                skip_to_daily_digest(&cluster).await;
                sleep(seconds(1)).await;
            }
        });
        let has_drained = ending.await.is_ok();
        nodes.shutdown().await;
        // The nodes' own tasks are dropped in turn, and must be gone before the store is compared.
        sleep(seconds(1)).await;

        let mut history = std::mem::take(&mut *stage.history());
        let mut findings = if stage.settings.has_courses {
            courses::check::all(&stage.settings, &history)
        } else {
            history = history.concluded();
            check::all(&stage, &history, &*cluster.store).await
        };
        findings.marks.add(std::mem::take(&mut stage.marks()));
        if !has_drained {
            findings.report(Harm::Lost, "work is left long after the last fault", "");
        }
        Run { stage, history, findings }
    })
}

/// Moves the clock on if a daily digest is all that there is to wait for.
async fn skip_to_daily_digest(Cluster { stage, store, .. }: &Cluster) {
    let is_daily = |config: &Arc<Config>| config.types.values().any(|rule| rule.daily().is_some());
    if !stage.history().editions.values().any(is_daily) {
        return;
    }
    let tasks = store.due_tasks(1).await.unwrap();
    if tasks.ready.is_empty()
        && !has_deliveries(&**store).await
        && let Some(due_at) = tasks.next_at
    {
        // It stops short, so that a digest that goes early can show.
        stage.clock.step(((due_at - seconds(2)).0 - stage.clock.now().0).max(0));
    }
}

/// Every kind of work that is still owed must be asked about here.
async fn has_work(store: &dyn Store) -> bool {
    // Tasks come first, since one that ends between the two reads leaves deliveries.
    let tasks = store.due_tasks(1).await.unwrap();
    !tasks.ready.is_empty() || tasks.next_at.is_some() || has_deliveries(store).await
}

async fn has_deliveries(store: &dyn Store) -> bool {
    let backlog = store.backlog().await.unwrap();
    backlog.iter().any(|waiting| matches!(waiting.state, DeliveryState::Queued | DeliveryState::Sending))
}
