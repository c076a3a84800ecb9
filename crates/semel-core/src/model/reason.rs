//! Why a decision went as it did: codes with their values, which become words only where they are shown.

use std::fmt::{self, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::value::{ChannelName, EventId, Time, format_duration, tidy};

/// For a whole reason as it is shown, and for any text within a cause.
const BYTES_MAX: usize = 1024;

/// The causes of one decision, the main one first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reason(pub Vec<Cause>);

/// Stored format: a variant's position is its code. So add new ones at the end, and change none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A whole reason, as format 1 stored it.
    Sentence(String),
    Sent {
        channels: Vec<ChannelName>,
    },
    NotSent,
    Muted {
        category: Box<str>,
        channels: Vec<ChannelName>,
    },
    NoAddress {
        channels: Vec<ChannelName>,
    },
    Suppressed {
        channels: Vec<ChannelName>,
    },
    QuietHours {
        until: Time,
    },
    InboxPartFailed {
        error: String,
    },
    InboxCut {
        characters: usize,
    },
    Duplicate {
        of: EventId,
        closes_at: Time,
    },
    Overtaken {
        by: EventId,
    },
    NewAddress {
        repeat_of: EventId,
    },
    Throttled {
        is_cap: bool,
        limit: usize,
        per: Duration,
        until: Time,
    },
    /// A throttled state that waits for room.
    Held,
    Digested {
        position: usize,
        due_at: Time,
    },
    /// The decision is about a digest of so many events.
    Digest {
        count: usize,
    },
    Expired,
    EmptyTopic,
    ConditionFalse {
        condition: String,
    },
    ConditionFailed {
        condition: String,
        error: String,
    },
    UnknownType {
        kind: Box<str>,
    },
}

impl Cause {
    /// Text that is short enough to be stored with every decision.
    pub(crate) fn text(text: impl ToString) -> String {
        tidy(text.to_string(), BYTES_MAX)
    }
}

impl Reason {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(&self.0, Vec::with_capacity(32)).unwrap_or_default()
    }

    /// A row has its causes, or else the sentence of format 1.
    pub fn from_columns(sentence: String, causes: Option<&[u8]>) -> Option<Self> {
        match causes {
            Some(causes) => postcard::from_bytes(causes).ok().map(Self),
            None => Some(Cause::Sentence(sentence).into()),
        }
    }
}

impl From<Cause> for Reason {
    fn from(cause: Cause) -> Self {
        Self(vec![cause])
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, mut separator) = (String::new(), "");
        for cause in &self.0 {
            write!(text, "{separator}{cause}")?;
            separator = if matches!(cause, Cause::Digest { .. }) { ", " } else { "; " };
        }
        f.write_str(&tidy(text, BYTES_MAX))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |channels: &[ChannelName]| channels.join(", ");
        match self {
            Self::Sentence(sentence) => f.write_str(sentence),
            Self::Sent { channels } => write!(f, "sent to {}", list(channels)),
            Self::NotSent => f.write_str("not sent"),
            Self::Muted { category, channels } => {
                write!(f, "preferences mute {category} on {}", list(channels))
            }
            Self::NoAddress { channels } => write!(f, "no address for {}", list(channels)),
            Self::Suppressed { channels } => {
                write!(
                    f,
                    "the address for {} bounced and is suppressed (see /v1/suppressions)",
                    list(channels)
                )
            }
            Self::QuietHours { until } => write!(f, "quiet hours hold all but the inbox until {until}"),
            Self::InboxPartFailed { error } => write!(f, "the inbox lacks a part, since {error}"),
            Self::InboxCut { characters } => write!(f, "the inbox lacks the last {characters} characters"),
            Self::Duplicate { of, closes_at: Time::NEVER } => {
                write!(f, "duplicate of {of}, whose window never closes")
            }
            Self::Duplicate { of, closes_at } => {
                write!(f, "duplicate of {of}, whose window closes at {closes_at}")
            }
            Self::Overtaken { by } => write!(f, "overtaken: {by} has sent a state that is newer"),
            Self::NewAddress { repeat_of } => {
                write!(f, "a repeat of {repeat_of}, which did not go to this address")
            }
            Self::Throttled { is_cap, limit, per, until } => {
                let name = if *is_cap { "the cap on all types" } else { "this type's throttle" };
                write!(f, "over {name}, {limit} per {}, until {until}", format_duration(*per))
            }
            Self::Held => f.write_str("it is told then, unless a later state has come"),
            Self::Digested { position, due_at } => {
                write!(f, "event {position} of a digest that is due at {due_at}")
            }
            Self::Digest { count } => write!(f, "a digest of {count}"),
            Self::Expired => f.write_str("expired while it waited"),
            Self::EmptyTopic => f.write_str("the topic has no members"),
            Self::ConditionFalse { condition } => write!(f, "the condition `{condition}` does not hold"),
            Self::ConditionFailed { condition, error } => {
                write!(f, "the condition `{condition}` does not apply to this event: {error}")
            }
            Self::UnknownType { kind } => write!(f, "no entry under [events] matches the type {kind:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cause_keeps_its_code() {
        let (text, channels, id, at) = (String::new, Vec::new, EventId(1), Time(1));
        let all = [
            Cause::Sentence(text()),
            Cause::Sent { channels: channels() },
            Cause::NotSent,
            Cause::Muted { category: "".into(), channels: channels() },
            Cause::NoAddress { channels: channels() },
            Cause::Suppressed { channels: channels() },
            Cause::QuietHours { until: at },
            Cause::InboxPartFailed { error: text() },
            Cause::InboxCut { characters: 1 },
            Cause::Duplicate { of: id, closes_at: at },
            Cause::Overtaken { by: id },
            Cause::NewAddress { repeat_of: id },
            Cause::Throttled { is_cap: true, limit: 1, per: Duration::ZERO, until: at },
            Cause::Held,
            Cause::Digested { position: 1, due_at: at },
            Cause::Digest { count: 1 },
            Cause::Expired,
            Cause::EmptyTopic,
            Cause::ConditionFalse { condition: text() },
            Cause::ConditionFailed { condition: text(), error: text() },
            Cause::UnknownType { kind: "".into() },
        ];
        for (code, cause) in (0..).zip(all) {
            let reason = Reason::from(cause);
            assert_eq!(reason.to_bytes()[..2], [1, code], "{reason}");
            assert_eq!(Reason::from_columns(text(), Some(&reason.to_bytes())), Some(reason));
        }
    }

    #[test]
    fn an_old_sentence_shows_as_it_was_stored() {
        assert_eq!(Reason::from_columns("sent to inbox".into(), None).unwrap().to_string(), "sent to inbox");
    }
}
