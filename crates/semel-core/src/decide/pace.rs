//! A channel's `rate`, shared by all nodes. It spaces attempts evenly, and saves up no burst while idle.

use std::time::Duration;

use crate::key::{Key, Kind};
use crate::name::{ChannelName, Tenant};
use crate::record::{RecordKey, Stored};
use crate::rules::ChannelRule;
use crate::state::Draft;
use crate::time::Time;

/// In microseconds. The time of the next would hold on to a rate that a reload has raised.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct LastTurn(i64);

impl Stored for LastTurn {}

pub(super) struct Pace {
    key: RecordKey<LastTurn>,
    gap_us: i64,
    /// When the next attempt may begin.
    next_us: i64,
}

impl Pace {
    pub fn key(channel: &ChannelName) -> RecordKey<LastTurn> {
        Key::of(Kind::Pace, &Tenant::none()).text(channel.as_str()).finish().holding()
    }

    pub fn read(draft: &mut Draft, name: &ChannelName, channel: &ChannelRule) -> Option<Self> {
        let (gap_us, key) = (channel.pace?.as_micros().try_into().unwrap_or(i64::MAX), Self::key(name));
        let now_us = draft.now.0.saturating_mul(1000);
        let next_us = draft.get(key).map_or(now_us, |LastTurn(last_us)| last_us.saturating_add(gap_us));
        Some(Self { key, gap_us, next_us: next_us.max(now_us) })
    }

    pub fn take_turn(&mut self, draft: &mut Draft) -> bool {
        let has_turn = self.pause(draft.now).is_zero();
        if has_turn {
            let turn_us = self.next_us;
            self.next_us = turn_us.saturating_add(self.gap_us);
            draft.put(self.key, &LastTurn(turn_us), Time(self.next_us / 1000 + 1));
        }
        has_turn
    }

    pub fn pause(&self, now: Time) -> Duration {
        Time(self.next_us / 1000).since(now)
    }
}
