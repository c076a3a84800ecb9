//! Items that could not become events. Each is two entries, so that a list need not read the bodies.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::{Item, Notes};
use crate::model::{Entry, EntryKind, EntryName};
use crate::value::{Key, KeyKind, SourceName, Tenant};

const PREFIX: &str = "rej_";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RejectedId(pub(crate) Key);

impl RejectedId {
    pub(super) fn of(source: &SourceName, item: &Item) -> Self {
        let mut key = Key::of(KeyKind::Rejected, &Tenant::none());
        key.text(source.as_str()).bytes(&item.body);
        for (name, note) in &item.notes {
            key.bytes(name.as_bytes()).bytes(note.as_bytes());
        }
        Self(key.finish())
    }

    /// The entry that holds a [`Rejected`].
    pub fn summary(self, tenant: &Tenant) -> EntryName {
        EntryName { tenant: tenant.clone(), kind: EntryKind::Rejected, name: self.to_string() }
    }

    /// The entry that holds the item's body.
    pub fn body(self, tenant: &Tenant) -> EntryName {
        EntryName { kind: EntryKind::RejectedBody, ..self.summary(tenant) }
    }
}

impl fmt::Display for RejectedId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}", self.0.hex())
    }
}

impl FromStr for RejectedId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bits = text.strip_prefix(PREFIX).and_then(|hex| u128::from_str_radix(hex, 16).ok());
        bits.map(|bits| Self(Key(bits.to_be_bytes())))
            .ok_or_else(|| format!("{text:.64} is not the id of a rejected item; those begin with {PREFIX}"))
    }
}

/// Where an item stands in the list.
#[derive(Clone, Debug)]
pub struct RejectedRef {
    pub tenant: Tenant,
    pub id: RejectedId,
}

/// Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejected {
    pub source: SourceName,
    /// The type of its event, if it was read that far.
    pub kind: Option<Box<str>>,
    pub reason: String,
    pub notes: Notes,
    pub bytes: usize,
    /// Whether its type is sensitive, so that its body may not be shown.
    pub is_sensitive: bool,
}

/// Stored format.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredBody {
    Text(String),
    Base64(String),
}

impl Rejected {
    pub fn read(summary: &Entry) -> Option<Self> {
        serde_json::from_str(&summary.value).ok()
    }

    /// The item as it came, given its second entry.
    pub fn item(&self, body: &Entry) -> Option<Item> {
        let body = match serde_json::from_str(&body.value).ok()? {
            StoredBody::Text(text) => text.into_bytes(),
            StoredBody::Base64(encoded) => STANDARD.decode(encoded).ok()?,
        };
        Some(Item { notes: self.notes.clone(), body })
    }

    pub(crate) fn stored_body(item: &Item) -> impl Serialize {
        match std::str::from_utf8(&item.body) {
            Ok(text) => StoredBody::Text(text.into()),
            Err(_) => StoredBody::Base64(STANDARD.encode(&item.body)),
        }
    }
}
