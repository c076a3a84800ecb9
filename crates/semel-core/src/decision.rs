//! What became of an event: for each recipient, and in sum.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::id::{DecisionId, EventId, InboxId};
use crate::message::Rendered;
use crate::name::{Person, RecipientId, Tenant};
use crate::time::Time;

/// Declares an enum whose variants have fixed names, the same in the API and in the stores.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            pub fn parse(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.as_str() == text)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }
    };
}
pub(crate) use named_enum;

named_enum! {
    Outcome {
        Sent = "sent",
        Deduped = "deduped",
        SuppressedByPrefs = "suppressed_by_prefs",
        Throttled = "throttled",
        Digested = "digested",
        Filtered = "filtered",
        NoAddress = "no_address",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Counters {
    /// Recipients whose notification is queued for good.
    pub sent: u32,
    /// Recipients who had this notification within its window.
    pub deduped: u32,
    /// Channels that their recipient has muted.
    pub suppressed_by_prefs: u32,
    /// Recipients who are over a throttle.
    pub throttled: u32,
    /// Recipients who will hear of the event in a digest.
    pub digested: u32,
    /// 1 if the event did not meet its type's condition.
    pub filtered: u32,
    /// Channels for which their recipient has no address.
    pub no_address: u32,
}

impl Counters {
    /// In the order of [`Outcome::ALL`].
    pub fn to_array(self) -> [u32; 7] {
        let Self { sent, deduped, suppressed_by_prefs, throttled, digested, filtered, no_address } = self;
        [sent, deduped, suppressed_by_prefs, throttled, digested, filtered, no_address]
    }

    pub fn from_array(counts: [u32; 7]) -> Self {
        let [sent, deduped, suppressed_by_prefs, throttled, digested, filtered, no_address] = counts;
        Self { sent, deduped, suppressed_by_prefs, throttled, digested, filtered, no_address }
    }
}

named_enum! {
    Status {
        Accepted = "accepted",
        /// The same id came before with the same content, and this is its first receipt again.
        Replayed = "replayed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub event: EventId,
    pub status: Status,
    pub counters: Counters,
    /// Whether the counters leave out members of its topics, who are decided after the answer.
    pub is_pending: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub id: DecisionId,
    pub event: EventId,
    pub tenant: Tenant,
    /// `None` for the shared channels.
    pub recipient: Option<RecipientId>,
    pub outcome: Outcome,
    pub reason: String,
    /// The event that holds the window.
    pub duplicate_of: Option<EventId>,
    /// The digest that carried the event, once it is flushed.
    pub digest: Option<EventId>,
    pub decided_at: Time,
}

/// An inbox item as a commit writes it. Its type and data are its event's.
#[derive(Clone, Debug)]
pub struct InboxEntry {
    pub id: InboxId,
    pub event: EventId,
    pub person: Person,
    pub text: Arc<Rendered>,
    /// Its body is a listing of the data. Storing that too would double most of what an event takes.
    pub lists_data: bool,
    pub created_at: Time,
}

impl InboxEntry {
    pub fn own_body(&self) -> Option<&str> {
        (!self.lists_data).then_some(&self.text.message.body)
    }
}
