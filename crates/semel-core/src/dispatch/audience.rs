//! Whom one decision is about.

use serde::{Deserialize, Serialize};

use crate::model::Addresses;
use crate::rules::{EventRule, Rules};
use crate::value::{ChannelName, KeyBuilder, RecipientId, folded};

/// One person. Stored format, within a digest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Addressee {
    /// For an entry with no id, a label made from its address.
    pub id: RecipientId,
    /// An entry with no id has no inbox and no stored addresses, and is keyed by its own.
    pub is_anonymous: bool,
    /// Good for this event only.
    pub addresses: Addresses,
}

impl Addressee {
    /// An event that has waited through a rename has its address under the old name.
    pub fn address(&self, channel: &ChannelName, rules: &Rules) -> Option<&String> {
        let mut names = [channel.as_str()].into_iter().chain(rules.renames.former_channels(channel.as_str()));
        names.find_map(|name| self.addresses.get(name))
    }
}

impl From<RecipientId> for Addressee {
    fn from(id: RecipientId) -> Self {
        Self { id, is_anonymous: false, addresses: Addresses::new() }
    }
}

/// What one decision is about. Stored format, within a digest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Audience {
    Person(Addressee),
    /// The type's shared channels, which together count as one recipient.
    Shared,
}

impl Audience {
    pub fn addressee(&self) -> Option<&Addressee> {
        match self {
            Self::Person(addressee) => Some(addressee),
            Self::Shared => None,
        }
    }

    pub fn recipient(&self) -> Option<&RecipientId> {
        self.addressee().map(|addressee| &addressee.id)
    }

    pub fn channels<'a>(&self, rule: &'a EventRule) -> &'a [ChannelName] {
        if self.addressee().is_some() { &rule.personal } else { &rule.shared }
    }

    pub fn hash<'k>(&self, key: &'k mut KeyBuilder) -> &'k mut KeyBuilder {
        match self {
            Self::Shared => key.tag(b's'),
            Self::Person(person) if person.is_anonymous => self.hash_addresses(key.tag(b'a')),
            Self::Person(person) => key.tag(b'r').bytes(person.id.as_str().as_bytes()),
        }
    }

    pub fn hash_addresses<'k>(&self, key: &'k mut KeyBuilder) -> &'k mut KeyBuilder {
        let addresses = self.addressee().into_iter().flat_map(|person| &person.addresses);
        addresses.fold(key, |key, (channel, address)| key.text(channel.as_str()).text(&folded(address)))
    }
}
