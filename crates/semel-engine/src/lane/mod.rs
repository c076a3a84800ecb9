//! The delivery scheduler. Each channel has a lane of its own, so a slow one holds up no other.

mod attempt;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use semel_core::decide::{BeginAttempts, Candidate, LapseLeases};
use semel_core::delivery::Envelope;
use semel_core::name::ChannelName;
use semel_core::rules::ChannelRule;
use semel_store::DueDelivery;
use tokio::task::JoinSet;
use tokio::time::Instant;

use self::attempt::Sender;
use crate::{Channel, Engine, EngineError, Outgoing, Setup};

/// A lane is woken by its own node's commits. It looks this often for work that another process left.
const POLL: Duration = Duration::from_millis(500);

/// Runs a lane for every channel that is, or comes to be, configured.
pub async fn run_all(engine: Engine) {
    let (mut lanes, mut started) = (JoinSet::new(), BTreeSet::new());
    let mut reloads = engine.reloads();
    loop {
        let setup = Arc::clone(&reloads.borrow_and_update());
        for name in setup.channels.keys().filter(|&name| started.insert(name.clone())) {
            let lane = Lane {
                engine: engine.clone(),
                name: name.clone(),
                sending: JoinSet::new(),
                recording: JoinSet::new(),
            };
            lanes.spawn(lane.run());
        }
        if !matches!(engine.draining().run_until_cancelled(reloads.changed()).await, Some(Ok(()))) {
            break;
        }
    }
    while lanes.join_next().await.is_some() {}
}

struct Lane {
    engine: Engine,
    name: ChannelName,
    sending: JoinSet<attempt::Finished>,
    /// Results on their way to the store. They hold no slot, so the next attempts share their commit.
    recording: JoinSet<()>,
}

impl Lane {
    async fn run(mut self) {
        let (engine, bell) = (self.engine.clone(), self.engine.bell(&self.name));
        let mut is_failing = false;
        while !engine.draining().is_cancelled() {
            let turn = self.take_turn().await;
            if let (Err(error), false) = (&turn, is_failing) {
                tracing::warn!(channel = %self.name, %error, "deliveries wait for the store");
            }
            is_failing = turn.is_err();
            let Turn { pause, is_full } = turn.unwrap_or(Turn { pause: POLL, is_full: false });
            self.rest(Instant::now() + pause, is_full, &bell).await;
        }
        while let Some(finished) = self.sending.join_next().await {
            self.record(finished);
        }
        while self.recording.join_next().await.is_some() {}
    }

    /// Waits until there may be something to start: a free slot for a full lane, new work for any other.
    async fn rest(&mut self, until: Instant, is_full: bool, bell: &tokio::sync::Notify) {
        let draining = self.engine.draining().clone();
        loop {
            tokio::select! {
                biased;
                Some(finished) = self.sending.join_next() => {
                    self.record(finished);
                    if is_full {
                        return;
                    }
                }
                Some(_) = self.recording.join_next() => {}
                () = draining.cancelled() => return,
                () = bell.notified(), if !is_full => return,
                () = tokio::time::sleep_until(until) => return,
            }
        }
    }

    /// An attempt that panicked has no result, and its lease will lapse.
    fn record(&mut self, finished: Result<attempt::Finished, tokio::task::JoinError>) {
        if let Ok(finished) = finished {
            self.recording.spawn(finished.record(self.engine.clone()));
        }
    }

    async fn take_turn(&mut self) -> Result<Turn, EngineError> {
        while let Some(finished) = self.sending.try_join_next() {
            self.record(finished);
        }
        let setup = self.engine.setup();
        let (Some(channel), Some(rule)) =
            (setup.channels.get(&self.name), setup.rules.channels.get(&self.name))
        else {
            return Ok(Turn { pause: POLL, is_full: false });
        };
        let free = rule.concurrency.saturating_sub(self.sending.len());
        let due = self.engine.store().due(&self.name, free).await?;
        let may_have_more = due.ready.len() == free;
        if !due.lapsed.is_empty() {
            self.engine
                .execute_own(LapseLeases { channel: Arc::clone(rule), deliveries: due.lapsed })
                .await?;
        }
        if !due.ready.is_empty() {
            self.begin(&setup, channel, rule, due.ready).await?;
        }
        let is_full = self.sending.len() >= rule.concurrency;
        let pause = match due.next_at {
            _ if is_full => POLL,
            _ if may_have_more => Duration::ZERO,
            Some(next_at) => next_at.since(due.now).min(POLL),
            None => POLL,
        };
        Ok(Turn { pause, is_full })
    }

    async fn begin(
        &mut self,
        setup: &Setup,
        channel: &Arc<dyn Channel>,
        rule: &Arc<ChannelRule>,
        ready: Vec<DueDelivery>,
    ) -> Result<(), EngineError> {
        let (candidates, envelopes): (Vec<_>, Vec<_>) =
            ready.into_iter().map(|due| prepare(setup, &**channel, due)).unzip();
        let leased_at = Instant::now();
        let attempts =
            self.engine.execute_own(BeginAttempts { channel: Arc::clone(rule), candidates }).await?;
        for (attempt, envelope) in attempts.into_iter().zip(envelopes) {
            let Some(attempt) = attempt else { continue };
            let (engine, name) = (self.engine.clone(), self.name.clone());
            let sender =
                Sender { engine, name, channel: Arc::clone(channel), rule: Arc::clone(rule), attempt };
            self.sending.spawn(sender.send(envelope, leased_at));
        }
        Ok(())
    }
}

struct Turn {
    pause: Duration,
    is_full: bool,
}

/// Takes the envelope of the earlier attempts, or composes the first.
fn prepare(
    setup: &Setup,
    channel: &dyn Channel,
    due: DueDelivery,
) -> (Candidate, Result<Arc<Envelope>, String>) {
    let DueDelivery { delivery, event, recipient, envelope } = due;
    if let Some(envelope) = envelope.filter(|envelope| envelope.kind == channel.kind()) {
        return (Candidate { delivery, new_envelope: None }, Ok(Arc::new(envelope)));
    }
    let outgoing =
        Outgoing { delivery: &delivery, event: &event, recipient: recipient.as_ref(), rules: &setup.rules };
    let envelope = channel.compose(&outgoing).map(Arc::new);
    (Candidate { delivery, new_envelope: envelope.clone().ok() }, envelope)
}
