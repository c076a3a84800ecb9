//! What became of an event: for each recipient, and in sum.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::message::Message;
use super::reason::Reason;
use crate::value::{DecisionId, EventId, InboxId, Person, RecipientId, Tenant, Time, named_enum};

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

    /// What has been added to the `earlier` ones.
    pub(crate) fn since(self, earlier: Self) -> Self {
        Self::from_array(std::array::from_fn(|index| self.to_array()[index] - earlier.to_array()[index]))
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
    /// Whether the counters leave out recipients who are decided after the answer.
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
    pub reason: Reason,
    /// The event that holds the window.
    pub duplicate_of: Option<EventId>,
    /// The digest that carried the event, once it is flushed.
    pub digest: Option<EventId>,
    pub decided_at: Time,
}

/// An inbox item as a commit writes it. Its type and data are its event's.
#[derive(Clone, Debug)]
pub struct NewInboxItem {
    pub id: InboxId,
    pub event: EventId,
    pub person: Person,
    pub message: Arc<Message>,
    /// Its body is a listing of the data. Storing that too would double most of what an event takes.
    pub lists_data: bool,
    pub created_at: Time,
}

impl NewInboxItem {
    pub fn own_body(&self) -> Option<&str> {
        (!self.lists_data).then_some(&self.message.body)
    }
}
