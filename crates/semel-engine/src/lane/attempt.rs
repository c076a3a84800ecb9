//! One recorded attempt: send it, keep its lease alive, and record its result.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use semel_core::decide::{Attempt, EndAttempt, RenewLease};
use semel_core::delivery::{Delivery, RETRY_AFTER_MAX, Verdict};
use semel_core::health::Passage;
use semel_core::name::{ChannelName, Tenant};
use semel_core::rules::{ChannelRule, Reach};
use semel_core::time::Time;
use semel_store::{DueDelivery, StoreError};
use tokio::time::{Instant, sleep, sleep_until};

use super::compose::Composed;
use crate::{Channel, Engine, EngineError};

const RECORD_PAUSE_MIN: Duration = Duration::from_millis(50);
const RECORD_PAUSE_MAX: Duration = Duration::from_secs(1);
/// A refusal may pass too, as when a right is granted again. One that lasts leaves the attempt unanswered.
const REFUSALS_SPAN_MAX: Duration = Duration::from_mins(5);
const OVERDUE: Duration = Duration::from_mins(5);

pub struct Sender {
    pub engine: Engine,
    pub name: ChannelName,
    pub channel: Arc<dyn Channel>,
    pub rule: Arc<ChannelRule>,
    pub attempt: Attempt,
    pub witness: Option<Witness>,
}

/// What health needs to know of an attempt, beside its result.
pub struct Witness {
    tenant: Tenant,
    channel: ChannelName,
    /// Deliveries pile up before a channel that is too slow, though each of them succeeds.
    is_overdue: bool,
}

impl Witness {
    /// `None` for an alert, which must not feed a finding.
    pub fn of(due: &DueDelivery, rule: &ChannelRule, now: Time) -> Option<Self> {
        let Delivery { tenant, channel, due_at, .. } = &due.delivery;
        // Quiet hours and retries move `due_at`, but a `rate` does not.
        let is_overdue = rule.pace.is_none() && due_at.is_some_and(|due_at| now.since(due_at) > OVERDUE);
        (!due.event.event.is_alert()).then(|| Self {
            tenant: tenant.clone(),
            channel: channel.clone(),
            is_overdue,
        })
    }

    pub fn tell(self, engine: &Engine, passage: Passage) {
        let passage =
            if self.is_overdue && passage == Passage::Succeeded { Passage::Failed } else { passage };
        engine.untold().note(&self.tenant, |news| news.note_delivery(&self.channel, passage));
    }
}

pub fn is_slow(wait: Duration, rule: &ChannelRule) -> bool {
    wait >= rule.timeout / 2
}

pub struct Finished {
    end: EndAttempt,
    was_slow: bool,
    witness: Option<Witness>,
}

impl Sender {
    /// `leased_at` is no later than the start of the lease.
    pub async fn send(self, envelope: Composed, leased_at: Instant) -> Finished {
        let started = Instant::now();
        let verdict = match envelope {
            Err(error) => Verdict::Refused { error },
            // This node stood still, and another may have taken the delivery over.
            Ok(_) if leased_at.elapsed() >= self.rule.lease() => Verdict::SlowDown {
                error: "the lease ended before the attempt could start".into(),
                wait: Duration::ZERO,
            },
            Ok(envelope) => tokio::select! {
                biased;
                verdict = self.channel.send(self.attempt.delivery, &envelope) => verdict,
                () = sleep(self.patience()) => Verdict::Unanswered { error: "the channel overran its timeout".into() },
                never = self.renew_lease(leased_at) => match never {},
            },
        };
        self.engine.observer().attempted(&self.name, &verdict, started.elapsed());
        Finished {
            was_slow: is_slow(started.elapsed(), &self.rule),
            end: EndAttempt { channel: self.rule, attempt: self.attempt, verdict },
            witness: self.witness,
        }
    }

    /// A last bound. A channel keeps its own timeouts, since only it knows whether the message had left.
    fn patience(&self) -> Duration {
        self.rule.timeout.saturating_mul(3).saturating_add(Duration::from_secs(1))
    }

    async fn renew_lease(&self, mut leased_at: Instant) -> Infallible {
        loop {
            sleep_until(leased_at + self.rule.lease() / 3).await;
            leased_at = Instant::now();
            // If this fails the lease lapses, and the attempt counts as unanswered, which is true enough.
            let _ = self
                .engine
                .execute_own(RenewLease { channel: Arc::clone(&self.rule), attempt: self.attempt })
                .await;
        }
    }
}

impl Finished {
    /// On a shared channel, being told to slow down holds for every delivery.
    pub fn asked_pause(&self) -> Duration {
        match (&self.end.verdict, self.end.channel.reach) {
            (Verdict::SlowDown { wait, .. }, Reach::Shared) => RETRY_AFTER_MAX.min(*wait),
            _ => Duration::ZERO,
        }
    }

    /// A personal channel's failure says nothing about its other addresses.
    pub fn suggests_outage(&self) -> bool {
        self.end.channel.reach == Reach::Shared
            && matches!(self.end.verdict, Verdict::Failed { .. } | Verdict::Unanswered { .. })
    }

    /// In a jam, a slow success is no sign of recovery.
    pub fn blame_if_slow(&mut self) {
        if let Some(witness) = &mut self.witness {
            witness.is_overdue |= self.was_slow;
        }
    }

    /// When storing a result fails, the write is repeated and never the send.
    pub async fn record(self, engine: Engine) {
        let (mut pause, started) = (RECORD_PAUSE_MIN, Instant::now());
        let passage = loop {
            match engine.execute_own(self.end.clone()).await {
                Ok(passage) => break passage,
                Err(EngineError::Store(StoreError::Unavailable(_))) => {}
                Err(EngineError::Store(StoreError::Refused(_))) if started.elapsed() < REFUSALS_SPAN_MAX => {}
                Err(error) => {
                    return tracing::error!(delivery = %self.end.attempt.delivery, %error, "a result was not recorded");
                }
            }
            sleep(pause).await;
            pause = (pause * 2).min(RECORD_PAUSE_MAX);
        };
        if let Some((witness, passage)) = self.witness.zip(passage) {
            witness.tell(&engine, passage);
        }
    }
}
