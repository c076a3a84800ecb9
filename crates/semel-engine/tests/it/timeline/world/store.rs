//! Makes the store fail or stall on cue, and watches what it commits.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use semel_core::state::{Changes, Needs, Snapshot};
use semel_store::{Committed, Contention, Result, Store, StoreError, Transaction};
use tokio::time::Instant;

use super::outside::Outside;
use crate::support::{Begun, Layer};

type Choice = fn(&Changes) -> bool;

pub struct ScriptedStore {
    outside: Arc<Outside>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    failing: Option<(StoreError, Choice)>,
    next_stall: Option<Duration>,
    latency: Option<Duration>,
    stalled_until: Option<Instant>,
    failed: Vec<usize>,
    uses: u64,
}

impl ScriptedStore {
    pub(super) fn new(outside: Arc<Outside>) -> Arc<Self> {
        Arc::new(Self { outside, state: Mutex::default() })
    }

    /// The chosen commits fail until [`heal`](Self::heal).
    pub fn fail_commits(&self, error: StoreError, chosen: Choice) {
        self.state().failing = Some((error, chosen));
    }

    pub fn heal(&self) {
        self.state().failing = None;
    }

    /// The next transaction takes this long to begin.
    pub fn stall(&self, span: Duration) {
        self.state().next_stall = Some(span);
    }

    /// Every transaction does.
    pub fn slow_down(&self, span: Duration) {
        self.state().latency = Some(span);
    }

    /// For each commit that failed, how many events it held.
    pub fn failed_commits(&self) -> Vec<usize> {
        self.state().failed.clone()
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.state().stalled_until.is_some_and(|end| Instant::now() < end)
    }

    pub(super) fn uses(&self) -> u64 {
        self.state().uses
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

#[async_trait]
impl Layer for ScriptedStore {
    async fn begin(&self, below: &Arc<dyn Store>, needs: &Needs, contention: Contention) -> Result<Begun> {
        self.state().uses += 1;
        let stall = self.state().next_stall.take();
        let stall = stall.or(self.state().latency);
        if let Some(span) = stall {
            self.state().stalled_until = Some(Instant::now() + span);
            tokio::time::sleep(span).await;
        }
        below.begin(needs, contention).await
    }

    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let failure = self.state().failing.clone().filter(|(_, chosen)| chosen(changes));
        if let Some((error, _)) = failure {
            self.state().failed.push(changes.events.len());
            return Err(error);
        }
        let committed = below.commit(snapshot, changes).await?;
        changes.inbox.iter().for_each(|entry| self.outside.hear_in_inbox(entry));
        Ok(committed)
    }

    async fn before_read(&self) -> Result<()> {
        self.state().uses += 1;
        Ok(())
    }
}
