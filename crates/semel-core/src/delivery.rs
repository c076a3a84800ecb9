//! One notification on its way through one outside channel, and the steps of its life.
//!
//! ```text
//! queued ──begin──▶ sending ──▶ delivered
//!   ▲  │               │──────▶ dead       refused for good or out of attempts; known not to have arrived
//!   │  │               │──────▶ unknown    may have arrived; waits for a person
//!   └──┼───────────────┘
//!      └──▶ expired; cancelled, by a person or for want of consent; dead, if its address has changed
//! ```

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::decision::named_enum;
use crate::id::{DecisionId, DeliveryId, EventId, scramble};
use crate::key::Key;
use crate::message::tidy;
use crate::name::{ChannelName, Person, RecipientId, Tenant};
use crate::rules::{ChannelRule, OnUnknown};
use crate::time::Time;

const ERROR_BYTES_MAX: usize = 512;
/// A receiver cannot park a delivery for longer than this.
pub const RETRY_AFTER_MAX: Duration = Duration::from_hours(7 * 24);

/// Past this many attempts, being told to slow down counts as a failure, so that every delivery ends.
const ATTEMPTS_SLOWED_MAX: u32 = 100;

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
    /// Set if it must go in order.
    pub place: Option<Place>,
    /// Its envelope is erased when it ends, so it cannot be retried.
    pub is_sensitive: bool,
    /// Its address came with its event, so the recipient's record has no say in it.
    pub has_inline_address: bool,
    /// A person has retried it, and so may send it to an address that has bounced.
    pub overrides_suppression: bool,
    pub terms: Terms,
    /// How many characters of its message did not fit.
    pub cut: u32,
    pub last_error: Option<String>,
    pub created_at: Time,
    pub updated_at: Time,
}

/// What the rules said when a delivery was queued. A reload must not make it say more, or pass a mute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Its event's type.
    pub kind: Box<str>,
    /// `None` if it cannot be muted.
    pub category: Option<Box<str>>,
    /// Whether its type had templates, and so must not be told as a listing of its data.
    pub is_templated: bool,
    /// The throttles that it passed, if quiet hours may hold it until others are due too.
    pub throttles: Vec<Limit>,
}

/// One throttle for one recipient. Stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limit {
    pub key: Key,
    pub count: usize,
    pub per: Duration,
}

impl Terms {
    pub fn throttles_to_bytes(&self) -> Option<Vec<u8>> {
        Some(&self.throttles).filter(|all| !all.is_empty()).and_then(|all| postcard::to_allocvec(all).ok())
    }

    pub fn throttles_from_bytes(bytes: Option<&[u8]>) -> Option<Vec<Limit>> {
        bytes.map_or(Some(Vec::new()), |bytes| postcard::from_bytes(bytes).ok())
    }
}

/// The window that a delivery's notification took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub key: Key,
    pub length: Duration,
}

/// A delivery's neighbours among those that go in order. Stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub line: Key,
    pub ahead: Option<DeliveryId>,
    pub behind: Option<DeliveryId>,
}

impl Place {
    pub fn to_bytes(self) -> Vec<u8> {
        postcard::to_allocvec(&self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// What goes on the wire, and where. It is stored with the first attempt, so that all attempts send the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// The kind of channel that made it and can read it.
    pub kind: String,
    pub address: String,
    pub content: String,
}

impl Envelope {
    const DATA: &str = "data";

    /// Holds a sensitive event's data until the first attempt composes the real envelope from it.
    pub(crate) fn of_data(data: Option<&str>) -> Self {
        Self { kind: Self::DATA.into(), address: String::new(), content: data.unwrap_or("null").into() }
    }

    pub fn as_data(&self) -> Option<&str> {
        (self.kind == Self::DATA).then_some(&self.content)
    }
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
    /// It did not arrive, because the service wants fewer messages. This uses up no step of the schedule.
    SlowDown {
        error: String,
        wait: Duration,
    },
    /// It did not arrive, and never will.
    Refused {
        error: String,
    },
    /// Refused because the address does not exist, so nothing more is sent there.
    Bounced {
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

    pub(crate) fn has_ended(&self) -> bool {
        !matches!(self.state, DeliveryState::Queued | DeliveryState::Sending)
    }

    pub fn is_waiting_in_line(&self) -> bool {
        self.place.is_some_and(|place| place.ahead.is_some())
    }

    /// One that was due when it was written stays due, though the clock steps back.
    pub(crate) fn is_due(&self, now: Time) -> bool {
        self.due_at.is_some_and(|due_at| due_at <= now.max(self.updated_at))
    }

    pub fn person(&self) -> Option<Person> {
        Some(Person { tenant: self.tenant.clone(), id: self.recipient.clone()? })
    }

    pub fn has_expired(&self, now: Time) -> bool {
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
            Verdict::SlowDown { error, wait } if self.attempts < ATTEMPTS_SLOWED_MAX => {
                self.note(error);
                self.round_attempts = self.round_attempts.saturating_sub(1);
                return self.queue(now + RETRY_AFTER_MAX.min(*wait));
            }
            Verdict::SlowDown { error, wait } => (error, true, Some(*wait)),
            Verdict::Refused { error } | Verdict::Bounced { error } => (error, false, None),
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
        self.note(error);
        match channel.retry.get(self.round_attempts.saturating_sub(1) as usize).filter(|_| may_retry) {
            Some(&gap) => {
                let asked = retry_after.unwrap_or_default().min(RETRY_AFTER_MAX);
                self.queue(now + self.jittered(gap).max(asked));
            }
            None => self.give_up(DeliveryState::Dead),
        }
    }

    pub(crate) fn note(&mut self, error: &str) {
        self.last_error = Some(tidy(error.into(), ERROR_BYTES_MAX));
    }

    /// Ends it between attempts, and says why.
    pub(crate) fn stop(&mut self, state: DeliveryState, reason: &str) {
        self.note(reason);
        self.give_up(state);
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
