//! The ids that Semel gives out.
//!
//! An id is a positive 63-bit number: the millisecond of its commit, then 20 bits that count up from a random
//! start. So rows are appended in id order, "older than" is a range of ids, and nodes need no shared counter.
//! The rare clash between two nodes breaks a primary key, which a store reports as a lost race.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::time::Time;

const COUNTER_BITS: u32 = 20;

/// The lowest id that a commit at `time` can give out. Every lower one was given out earlier.
pub fn first_id_at(time: Time) -> i64 {
    time.0.saturating_mul(1 << COUNTER_BITS)
}

/// When the commit that gave out this id began.
pub fn time_of(id: i64) -> Time {
    Time(id >> COUNTER_BITS)
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not an id of the form {prefix}…; copy it whole from an answer")]
pub struct IdError {
    text: String,
    prefix: &'static str,
}

fn hex_after<'a>(text: &'a str, prefix: &'static str, length: usize) -> Result<&'a str, IdError> {
    text.strip_prefix(prefix)
        .filter(|hex| hex.len() == length && hex.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f')))
        .ok_or_else(|| IdError { text: text.chars().take(64).collect(), prefix })
}

fn number(hex: &str) -> u64 {
    u64::from_str_radix(hex, 16).unwrap_or_default()
}

macro_rules! row_id {
    ($(#[$doc:meta])* $name:ident, $prefix:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "{:016x}"), self.0)
            }
        }

        impl FromStr for $name {
            type Err = IdError;

            fn from_str(text: &str) -> Result<Self, IdError> {
                hex_after(text, $prefix, 16).map(|hex| Self(number(hex).cast_signed()))
            }
        }
    };
}

row_id!(EventId, "evt_");
row_id!(
    /// What became of one event for one recipient. A decision to send is a notification.
    DecisionId,
    "dec_"
);
row_id!(InboxId, "msg_");
row_id!(TaskId, "tsk_");
row_id!(EntryId, "ent_");
row_id!(SilenceId, "sil_");
row_id!(EndpointId, "ep_");

/// Receivers drop repeats by this id, and may hear from several installations or from a restored backup.
/// So it carries random bits beside its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DeliveryId {
    pub row: i64,
    pub nonce: u32,
}

impl fmt::Display for DeliveryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "dlv_{:016x}{:08x}", self.row, self.nonce)
    }
}

impl FromStr for DeliveryId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let (row, nonce) = hex_after(text, "dlv_", 24)?.split_at(16);
        Ok(Self { row: number(row).cast_signed(), nonce: number(nonce) as u32 })
    }
}

/// Gives out the ids of one commit.
#[derive(Debug)]
pub(crate) struct IdSource {
    last: i64,
    entropy: u64,
}

impl IdSource {
    pub fn new(now: Time, floor: i64, entropy: u64) -> Self {
        let offset = (entropy % (1 << COUNTER_BITS)).cast_signed();
        Self { last: floor.max(first_id_at(now).saturating_add(offset)), entropy }
    }

    pub fn last(&self) -> i64 {
        self.last
    }

    pub fn next(&mut self) -> i64 {
        self.last = self.last.saturating_add(1);
        self.last
    }

    pub fn next_delivery(&mut self) -> DeliveryId {
        let row = self.next();
        DeliveryId { row, nonce: scramble(self.entropy ^ row.cast_unsigned()) as u32 }
    }
}

/// The SplitMix64 finaliser: spreads a small change of input over all bits.
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_read_back_from_their_text_alone() {
        let delivery = DeliveryId { row: 0x1234, nonce: 0xfeed };
        assert_eq!(delivery.to_string(), "dlv_00000000000012340000feed");
        assert_eq!(delivery.to_string().parse(), Ok(delivery));
        assert_eq!(EventId(77).to_string().parse(), Ok(EventId(77)));
        for text in ["evt_1", "msg_000000000000004d", "evt_+00000000000004d", "evt_é00000000000004"] {
            assert!(text.parse::<EventId>().is_err(), "{text}");
        }
    }

    #[test]
    fn ids_keep_growing_when_the_clock_steps_back() {
        let first = IdSource::new(Time(5_000), 0, 7).next();
        assert!(first > first_id_at(Time(5_000)));
        assert_eq!(IdSource::new(Time(1_000), first, 9).next(), first + 1);
    }
}
