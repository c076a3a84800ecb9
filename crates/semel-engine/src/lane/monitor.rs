//! What a lane tells health. Nothing here bears on what is sent.

use std::time::Duration;

use semel_core::model::{AttemptResult, Delivery};
use semel_core::rules::ChannelRule;
use semel_core::value::{ChannelName, Tenant, Time};
use semel_store::{Capacity, DueDelivery};
use tokio::time::Instant;

use crate::{Engine, EngineError};

const OVERDUE: Duration = Duration::from_mins(5);
/// So many deliveries behind a lane that stands still are a jam.
const JAM_DELIVERIES_MIN: usize = 5;

/// What health needs to know of an attempt, beside its result.
pub struct HealthNote {
    tenant: Tenant,
    channel: ChannelName,
    /// Deliveries pile up before a channel that is too slow, though each of them succeeds.
    is_late: bool,
}

impl HealthNote {
    /// `None` for an alert, which must not feed a finding.
    pub fn of(due: &DueDelivery, rule: &ChannelRule, now: Time) -> Option<Self> {
        let Delivery { tenant, channel, due_at, .. } = &due.delivery;
        // Quiet hours and retries move `due_at`, but a `rate` does not.
        let is_late = rule.attempt_gap.is_none() && due_at.is_some_and(|due_at| now.since(due_at) > OVERDUE);
        (!due.event.event.is_alert()).then(|| Self {
            tenant: tenant.clone(),
            channel: channel.clone(),
            is_late,
        })
    }

    pub fn report(self, engine: &Engine, result: AttemptResult) {
        let result =
            if self.is_late && result == AttemptResult::Succeeded { AttemptResult::Late } else { result };
        engine.unreported().note(&self.tenant, |observed| observed.note_delivery(&self.channel, result));
    }
}

/// A receiver that hangs fails no attempt before its timeout. So if a full lane has stood still for half of that,
/// the deliveries that wait behind it count as late.
pub struct JamDetector {
    began_at: Instant,
    /// Whether deliveries have piled up, and the lane has been full ever since.
    is_jammed: bool,
}

impl JamDetector {
    pub fn new() -> Self {
        Self { began_at: Instant::now(), is_jammed: false }
    }

    pub fn note_begin(&mut self) {
        self.began_at = Instant::now();
    }

    /// In a jam, a slow success is no sign of recovery.
    pub fn note_end(&self, note: &mut HealthNote, took: Duration, rule: &ChannelRule) {
        note.is_late |= self.is_jammed && is_slow(took, rule);
    }

    pub async fn check(
        &mut self,
        engine: &Engine,
        channel: &ChannelName,
        rule: &ChannelRule,
        is_full: bool,
    ) -> Result<(), EngineError> {
        self.is_jammed &= is_full;
        if is_full && !self.is_jammed && is_slow(self.began_at.elapsed(), rule) {
            let due =
                engine.store().due(channel, Capacity { is_look: true, ..JAM_DELIVERIES_MIN.into() }).await?;
            self.is_jammed = due.ready.len() == JAM_DELIVERIES_MIN;
            let waiting = due.ready.iter().filter(|_| self.is_jammed);
            let notes = waiting.filter_map(|waiting| HealthNote::of(waiting, rule, due.now));
            notes.for_each(|note| note.report(engine, AttemptResult::Late));
        }
        Ok(())
    }
}

fn is_slow(wait: Duration, rule: &ChannelRule) -> bool {
    wait >= rule.timeout / 2
}
