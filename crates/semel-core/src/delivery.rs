//! One notification on its way through one outside channel, and the steps of its life.
//!
//! ```text
//! queued ──begin──▶ sending ──▶ delivered
//!   ▲  │               │──────▶ dead       refused for good or out of attempts; known not to have arrived
//!   │  │               │──────▶ unknown    may have arrived; waits for a person
//!   └──┼───────────────┘
//!      └──▶ expired, cancelled
//! ```

use std::time::Duration;

use crate::decision::named_enum;
use crate::id::{DecisionId, DeliveryId, EventId, scramble};
use crate::key::Key;
use crate::message::tidy;
use crate::name::{ChannelName, RecipientId, Tenant};
use crate::rules::{ChannelRule, OnUnknown};
use crate::time::Time;

const ERROR_BYTES_MAX: usize = 512;
/// A receiver cannot park a delivery for longer than this.
const RETRY_AFTER_MAX: Duration = Duration::from_hours(7 * 24);

named_enum! {
    DeliveryState {
        Queued = "queued",
        Sending = "sending",
        Delivered = "delivered",
        Dead = "dead",
        Unknown = "unknown",
        Expired = "expired",
        Cancelled = "cancelled",
    }
}

impl DeliveryState {
    /// Whether neither Semel nor a person is expected to act on it, so that it may be pruned in time.
    pub fn is_finished(self) -> bool {
        !matches!(self, Self::Queued | Self::Sending | Self::Unknown)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub id: DeliveryId,
    pub tenant: Tenant,
    pub event: EventId,
    pub decision: DecisionId,
    pub channel: ChannelName,
    /// `None` on a shared channel, as is the address.
    pub recipient: Option<RecipientId>,
    pub address: Option<String>,
    pub state: DeliveryState,
    /// Attempts begun. It only grows, and so fences out the result of an earlier attempt.
    pub attempts: u32,
    /// Attempts since it was first queued or last retried by a person: its place in the schedule.
    pub round_attempts: u32,
    /// How many of those went unanswered.
    pub round_unanswered: u32,
    /// Whether any attempt ever went unanswered.
    pub may_have_arrived: bool,
    /// When queued, the next attempt. When sending, the end of the lease. Otherwise `None`.
    pub due_at: Option<Time>,
    pub expires_at: Option<Time>,
    pub window: Option<Window>,
    pub last_error: Option<String>,
    pub created_at: Time,
    pub updated_at: Time,
}

/// The window that a delivery's notification took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub key: Key,
    pub length: Duration,
}

/// What goes on the wire, and where. It is stored with the first attempt, so that all attempts send the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// The kind of channel that made it and can read it.
    pub kind: String,
    pub address: String,
    pub content: String,
}

/// How one attempt ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Delivered,
    /// It did not arrive, and a later attempt may do better.
    Failed {
        error: String,
        retry_after: Option<Duration>,
    },
    /// It did not arrive, and never will.
    Refused {
        error: String,
    },
    /// It may have been handed over, and no answer came.
    Unanswered {
        error: String,
    },
}

impl Delivery {
    /// Whether it has arrived, may have, or still can.
    pub(crate) fn can_arrive(&self) -> bool {
        use DeliveryState::{Cancelled, Dead, Expired};
        self.may_have_arrived || !matches!(self.state, Dead | Expired | Cancelled)
    }

    pub(crate) fn has_expired(&self, now: Time) -> bool {
        self.expires_at.is_some_and(|deadline| deadline <= now)
    }

    pub(crate) fn begin_attempt(&mut self, lease_end: Time) {
        self.state = DeliveryState::Sending;
        self.due_at = Some(lease_end);
        self.attempts = self.attempts.saturating_add(1);
        self.round_attempts = self.round_attempts.saturating_add(1);
    }

    pub(crate) fn end_attempt(&mut self, verdict: &Verdict, channel: &ChannelRule, now: Time) {
        let (error, may_retry, retry_after) = match verdict {
            Verdict::Delivered => return self.end(DeliveryState::Delivered),
            Verdict::Failed { error, retry_after } => (error, true, *retry_after),
            Verdict::Refused { error } => (error, false, None),
            Verdict::Unanswered { error } => {
                self.may_have_arrived = true;
                self.round_unanswered = self.round_unanswered.saturating_add(1);
                let may_retry = match channel.on_unknown {
                    OnUnknown::Retry => true,
                    OnUnknown::RetryOnce => self.round_unanswered < 2,
                    OnUnknown::Hold => false,
                };
                (error, may_retry, None)
            }
        };
        self.last_error = Some(tidy(error.clone(), ERROR_BYTES_MAX));
        match channel.retry.get(self.round_attempts.saturating_sub(1) as usize).filter(|_| may_retry) {
            Some(&gap) => {
                let asked = retry_after.unwrap_or_default().min(RETRY_AFTER_MAX);
                self.queue(now + self.jittered(gap).max(asked));
            }
            None => self.give_up(DeliveryState::Dead),
        }
    }

    /// Ends as `state`, unless it may have arrived: only a person can settle that.
    pub(crate) fn give_up(&mut self, state: DeliveryState) {
        self.end(if self.may_have_arrived { DeliveryState::Unknown } else { state });
    }

    fn end(&mut self, state: DeliveryState) {
        self.state = state;
        self.due_at = None;
    }

    /// A delivery falls due at its expiry at the latest, so that it ends on time.
    pub(crate) fn queue(&mut self, at: Time) {
        self.state = DeliveryState::Queued;
        self.due_at = Some(at.min(self.expires_at.unwrap_or(Time::NEVER)));
    }

    /// The gap ±20%. The id's random bits keep deliveries that failed together from returning together.
    fn jittered(&self, gap: Duration) -> Duration {
        let draw = scramble(u64::from(self.id.nonce) << 32 | u64::from(self.attempts)) % 401;
        gap.saturating_mul(800 + draw as u32) / 1000
    }
}
