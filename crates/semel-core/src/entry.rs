//! Small named records that people list and remove. Unlike keyed records, they never expire.

use serde::{Deserialize, Serialize};

use crate::decision::named_enum;
use crate::id::EntryId;
use crate::name::{ChannelName, RecipientId, Tenant};
use crate::time::Time;

named_enum! {
    EntryKind {
        /// The secret that signs tokens.
        Secret = "secret",
        ApiKey = "api_key",
        /// A claim that is `unknown`, or will be if its lease lapses.
        HeldClaim = "held_claim",
        /// An address that bounced for good.
        Suppression = "suppression",
        /// The open findings of one tenant.
        Findings = "findings",
        /// An item that could not become an event.
        Rejected = "rejected",
        RejectedBody = "rejected_body",
        /// A poller's lease and last run.
        Poller = "poller",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryName {
    /// [`Tenant::none`] for what belongs to the whole installation.
    pub tenant: Tenant,
    pub kind: EntryKind,
    pub name: String,
}

impl EntryName {
    pub fn suppression(tenant: &Tenant, address: &str) -> Self {
        Self { tenant: tenant.clone(), kind: EntryKind::Suppression, name: address.to_lowercase() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Orders a list.
    pub id: EntryId,
    pub name: EntryName,
    /// Whose erasure takes the entry with it.
    pub recipient: Option<RecipientId>,
    /// JSON.
    pub value: String,
    pub created_at: Time,
}

/// The value of a suppression. Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suppression {
    pub channel: ChannelName,
    /// What the mail server said.
    pub reason: String,
}
