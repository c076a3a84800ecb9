//! The kinds `poll` and `feed`. This side fetches and parses; what counts as new is decided in the core.

mod collect;
mod feed;
mod fetch;
mod follow;
mod limits;
mod link_header;
mod page;
mod pause;
mod retire;
mod select;
mod settings;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use semel_core::decide::{BeginPoll, FinishPoll, HoldPoll, Occasion, POLL_LEASE, PollLease, Turn};
use semel_core::json::Node;
use semel_core::poll::{Bookmark, PollRule, Tally};
use semel_core::source::{Found, Notes, Reader};
use semel_engine::{Engine, EngineError};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;

use self::collect::Collector;
pub(super) use self::retire::keep_retiring;
pub(super) use self::settings::{FEED, JSON};
use super::{Inlet, Source};

/// Another node may run the source meanwhile, and clocks may be set.
const SLEEP_MAX: Duration = Duration::from_secs(60);
const PAUSE_WHILE_BUSY: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);
/// How long a request to run waits for a run that is under way.
const TURN_WAIT_MAX: Duration = Duration::from_secs(120);

pub struct Poller {
    rule: Arc<PollRule>,
    collector: Collector,
    /// The lease alone would be safe, but this gives runs on one node their turns in order.
    turn: Mutex<()>,
}

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("an earlier run of this source is still under way; repeat the request later")]
    Busy,
    #[error("the run stalled and another node took the source over, so nothing was kept; repeat the request")]
    LeaseLost,
    #[error(transparent)]
    Engine(#[from] EngineError),
}

impl Reader for Poller {
    fn fixed_type(&self) -> Option<&str> {
        self.rule.fixed_type()
    }

    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        self.rule.read(notes, body)
    }
}

#[async_trait]
impl Source for Poller {
    async fn run(&self, inlet: &Inlet, stop: &CancellationToken) {
        while !stop.is_cancelled() {
            let pause = self.run_if_due(inlet, stop).await.unwrap_or_else(|error| {
                if !stop.is_cancelled() {
                    inlet.failed(error);
                }
                PAUSE_AFTER_FAILURE
            });
            stop.run_until_cancelled(sleep(pause)).await;
        }
    }

    fn poller(&self) -> Option<&Poller> {
        Some(self)
    }
}

impl Poller {
    pub fn rule(&self) -> &PollRule {
        &self.rule
    }

    /// Polls whatever the schedule says, after any run that is under way.
    pub async fn run_now(&self, inlet: &Inlet) -> Result<Tally, RunError> {
        let deadline = Instant::now() + TURN_WAIT_MAX;
        let _turn = timeout_at(deadline, self.turn.lock()).await.map_err(|_| RunError::Busy)?;
        while Instant::now() < deadline {
            if let Turn::Granted(lease, urls) = self.begin(inlet, Occasion::Request).await? {
                return self.poll(inlet, lease, urls, inlet.engine().draining()).await;
            }
            sleep(PAUSE_WHILE_BUSY).await;
        }
        Err(RunError::Busy)
    }

    /// Gives the time until it is worth asking again.
    async fn run_if_due(&self, inlet: &Inlet, stop: &CancellationToken) -> Result<Duration, RunError> {
        let Some(_turn) = stop.run_until_cancelled(self.turn.lock()).await else { return Ok(Duration::ZERO) };
        match self.begin(inlet, Occasion::Schedule).await? {
            Turn::Granted(lease, urls) => self.poll(inlet, lease, urls, stop).await.map(|_| Duration::ZERO),
            Turn::Busy => Ok(PAUSE_WHILE_BUSY),
            Turn::DueIn(wait) => Ok(wait.min(SLEEP_MAX)),
        }
    }

    async fn begin(&self, inlet: &Inlet, occasion: Occasion) -> Result<Turn, EngineError> {
        inlet.engine().execute(BeginPoll { rule: Arc::clone(&self.rule), occasion }).await
    }

    async fn poll(
        &self,
        inlet: &Inlet,
        lease: PollLease,
        urls: Vec<(usize, Bookmark)>,
        stop: &CancellationToken,
    ) -> Result<Tally, RunError> {
        let engine = inlet.engine();
        let collected = tokio::select! {
            collected = self.collector.collect(engine, lease.clone(), urls) => collected.map_err(RunError::from),
            () = renew_until_lost(engine, &lease) => Err(RunError::LeaseLost),
            () = stop.cancelled() => Err(EngineError::Stopped.into()),
        };
        let outcome = async { commit(inlet, collected?).await }.await;
        if outcome.is_err() {
            // If this fails too, the lease lapses by itself.
            let _ = engine.execute(HoldPoll::Release(lease)).await;
        }
        outcome
    }
}

async fn commit(inlet: &Inlet, run: FinishPoll) -> Result<Tally, RunError> {
    let first_failure = run.failures.first().cloned();
    let polled = inlet.engine().execute(run).await?.ok_or(RunError::LeaseLost)?;
    inlet.log_rejected(&polled.rejected);
    match first_failure {
        Some(failure) => inlet.failed(failure),
        None => inlet.succeeded(),
    }
    Ok(polled.tally)
}

/// An outage of the store is no loss: whether the lease outlasted it shows afterwards.
async fn renew_until_lost(engine: &Engine, lease: &PollLease) {
    loop {
        sleep(POLL_LEASE / 4).await;
        if engine.execute(HoldPoll::Renew(lease.clone())).await == Ok(false) {
            return;
        }
    }
}
