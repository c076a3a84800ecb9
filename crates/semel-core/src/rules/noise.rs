//! Rules for events that are distinct but too many: digests and throttles.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::dedup::KeyFields;
use crate::model::Recipient;
use crate::template::Templates;
use crate::value::{Time, TimeOfDay};

pub const DEFAULT_DIGEST_MAX: usize = 1000;

#[derive(Clone, Debug)]
pub struct Digest {
    pub schedule: Schedule,
    /// `None` puts all of a recipient's events of one type together.
    pub group_by: Option<KeyFields>,
    /// It is sent early at this many events.
    pub max: usize,
    /// Whether the event that starts a window is sent at once.
    pub leading: bool,
    pub templates: Templates,
}

impl Digest {
    pub fn new(schedule: Schedule) -> Self {
        Self {
            schedule,
            group_by: None,
            max: DEFAULT_DIGEST_MAX,
            leading: false,
            templates: Templates::default(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Schedule {
    /// This long after its first event.
    Window(Duration),
    /// In the recipient's time zone, else in this one.
    Daily { at: TimeOfDay, zone: TimeZone },
}

impl Schedule {
    /// When a digest that opens `now` is due.
    pub(crate) fn due(&self, now: Time, recipient: Option<&Recipient>) -> Time {
        match self {
            Self::Window(length) => now + *length,
            Self::Daily { at, zone } => {
                at.next_daily(now, recipient.and_then(Recipient::zone).as_ref().unwrap_or(zone))
            }
        }
    }
}

/// At most `limit` notifications in any span of length `per`.
#[derive(Clone, Debug)]
pub struct Throttle {
    pub limit: usize,
    pub per: Duration,
    /// `None` counts all of a recipient's notifications together.
    pub key_by: Option<KeyFields>,
    pub overflow: Overflow,
}

impl Throttle {
    pub fn new(limit: usize, per: Duration) -> Self {
        Self { limit, per, key_by: None, overflow: Overflow::Drop }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overflow {
    Digest,
    Drop,
}
