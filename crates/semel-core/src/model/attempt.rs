//! What is remembered of each attempt at a delivery.

use std::time::Duration;

use super::delivery::Verdict;
use crate::value::{ChannelName, DeliveryId, Time, named_enum};

named_enum! {
    /// How an attempt ended.
    AttemptVerdict {
        Delivered = "delivered",
        Failed = "failed",
        Slowed = "slowed",
        Refused = "refused",
        Bounced = "bounced",
        Unanswered = "unanswered",
    }
}

impl From<&Verdict> for AttemptVerdict {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Delivered => Self::Delivered,
            Verdict::Failed { .. } => Self::Failed,
            Verdict::SlowDown { .. } => Self::Slowed,
            Verdict::Refused { .. } => Self::Refused,
            Verdict::Bounced { .. } => Self::Bounced,
            Verdict::Unanswered { .. } => Self::Unanswered,
        }
    }
}

/// What the receiver said, as far as it said anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Response {
    /// HTTP's status, or a mail server's or a broker's code.
    pub status: Option<u16>,
    /// It holds no secret.
    pub text: Option<String>,
}

impl Response {
    /// How much of the text is kept.
    pub const BYTES_MAX: usize = 2048;
}

/// One entry of a delivery's attempt log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedAttempt {
    pub delivery: DeliveryId,
    pub number: u32,
    pub channel: ChannelName,
    pub began_at: Time,
    /// `None` if its sender stopped before it recorded a result.
    pub took: Option<Duration>,
    pub verdict: AttemptVerdict,
    pub error: Option<String>,
    pub response: Response,
}

impl LoggedAttempt {
    /// A delivery's log keeps so many, the newest.
    pub const KEPT_MAX: u32 = 50;

    /// The number up to which this entry displaces earlier ones, if it does.
    pub fn displaces_through(&self) -> Option<u32> {
        self.number.checked_sub(Self::KEPT_MAX).filter(|number| *number > 0)
    }
}
