//! What befalls one node: a slow and failing store, pauses and a crash.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use semel_core::rules::Retention;
use semel_core::state::{Changes, Needs, Snapshot};
use semel_store::{Committed, Contention, Progress, Result, Store, StoreError, Transaction};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::marks::Mark;
use super::stage::Stage;
use crate::support::{Begun, Layer, seconds};

/// A node from one start to its crash.
pub struct Life {
    pub stage: Arc<Stage>,
    is_over: AtomicBool,
    ended: Notify,
    paused_until: Mutex<Instant>,
}

fn unavailable(why: &str) -> StoreError {
    StoreError::Unavailable(why.into())
}

impl Life {
    pub fn new(stage: Arc<Stage>) -> Arc<Self> {
        Arc::new(Self {
            stage,
            is_over: false.into(),
            ended: Notify::new(),
            paused_until: Instant::now().into(),
        })
    }

    /// From this instant the node touches nothing, though its tasks take a moment to be dropped.
    pub fn crash(&self) {
        self.is_over.store(true, Relaxed);
        self.ended.notify_one();
    }

    pub async fn crashed(&self) {
        self.ended.notified().await;
    }

    /// Holds up all that the node does to the store or to a receiver.
    pub fn pause_until(&self, end: Instant) {
        *self.paused_until.lock().unwrap() = end;
    }

    /// Waits out a pause, and fails if the node has crashed.
    pub async fn proceed(&self) -> Result<()> {
        let paused_until = *self.paused_until.lock().unwrap();
        if Instant::now() < paused_until {
            sleep_until(paused_until).await;
        }
        if self.is_over.load(Relaxed) { Err(unavailable("the node has crashed")) } else { Ok(()) }
    }

    /// A step at which the node may crash.
    pub async fn survive(&self, crash: Mark) -> Result<()> {
        self.proceed().await?;
        if self.stage.strikes(3, crash) {
            self.crash();
        }
        self.proceed().await
    }
}

#[async_trait]
impl Layer for Life {
    async fn begin(&self, below: &Arc<dyn Store>, needs: &Needs, contention: Contention) -> Result<Begun> {
        self.before_read().await?;
        timeout(seconds(5), below.begin(needs, contention))
            .await
            .map_err(|_| unavailable("it stays locked"))?
    }

    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        self.stage.latency().await;
        if self.stage.strikes(2, Mark::CommitStalled) {
            sleep(self.stage.dice.span(1000..=8000)).await;
        }
        self.survive(Mark::CrashBeforeCommit).await?;
        if self.stage.strikes(30, Mark::CommitFailed) {
            return Err(unavailable("the commit failed"));
        }
        if self.stage.strikes(5, Mark::CommitRefused) {
            return Err(StoreError::Refused("the commit was refused".into()));
        }
        if below.commit(snapshot, changes).await? == Committed::LostRace {
            return Ok(Committed::LostRace);
        }
        self.stage.latency().await;
        self.survive(Mark::CrashAfterCommit).await?;
        if self.stage.strikes(20, Mark::CommitAnswerLost) {
            return Err(unavailable("the answer was lost"));
        }
        Ok(Committed::Yes)
    }

    /// Most turns are skipped: pruning then lags as it does under load, and a run takes far less time.
    async fn prune(&self, below: &dyn Store, retention: &Retention) -> Result<Progress> {
        self.before_read().await?;
        if self.stage.dice.percent(15) { below.prune(retention).await } else { Ok(Progress::CaughtUp) }
    }

    async fn before_read(&self) -> Result<()> {
        self.proceed().await?;
        if self.stage.strikes(5, Mark::ReadFailed) { Err(unavailable("the read failed")) } else { Ok(()) }
    }
}
