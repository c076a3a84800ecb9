//! Grants that Semel signs, hands out and later trusts, with nothing stored for each.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::id::EventId;
use super::name::{ChannelName, RecipientId, Tenant};
use super::time::Time;

/// Its fields are part of the stored format, since tokens live on in sent emails. A last field that an older token
/// lacks reads as zero.
pub trait Grant: Serialize + DeserializeOwned {
    /// Begins the token and is signed with it, so that no token passes for another kind.
    const PREFIX: &'static str;
}

/// Lets its bearer mute one category on one channel for one person. It does not expire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsubscribe {
    pub tenant: Tenant,
    pub recipient: RecipientId,
    pub category: String,
    pub channel: ChannelName,
    /// When its message's event arrived. A later erasure voids it.
    pub granted_at: Time,
}

impl Grant for Unsubscribe {
    const PREFIX: &'static str = "un_";
}

/// Lets its bearer acknowledge one event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AcknowledgeLink {
    pub tenant: Tenant,
    pub event: EventId,
    /// Whom the link was sent to: a recipient, or a shared channel.
    pub by: String,
}

impl Grant for AcknowledgeLink {
    const PREFIX: &'static str = "ak_";
}

/// Lets its bearer use one person's inbox and preferences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecipientAccess {
    pub tenant: Tenant,
    pub recipient: RecipientId,
    pub expires_at: Time,
    /// The time of the person's last erasure before it was made, so that no two clocks are compared.
    pub granted_at: Time,
}

impl Grant for RecipientAccess {
    const PREFIX: &'static str = "rt_";
}

/// Lets its bearer manage one tenant's endpoints, and see their deliveries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PortalAccess {
    pub tenant: Tenant,
    pub expires_at: Time,
    /// The time of the tenant's last erasure before it was made.
    pub granted_at: Time,
}

impl Grant for PortalAccess {
    const PREFIX: &'static str = "pt_";
}

/// Holds the store's secret, which all its nodes share.
#[derive(Clone)]
pub struct Signer([u8; 32]);

impl Signer {
    pub fn new(secret: &str) -> Self {
        Self(blake3::derive_key("Semel tokens, format 1", secret.as_bytes()))
    }

    pub fn sign<G: Grant>(&self, grant: &G) -> String {
        // Writing plain fields to memory cannot fail, and an empty grant would never verify.
        let mut bytes = postcard::to_allocvec(grant).unwrap_or_default();
        bytes.extend(self.seal::<G>(&bytes).as_bytes());
        [G::PREFIX, &BASE64_URL_SAFE_NO_PAD.encode(bytes)].concat()
    }

    pub fn verify<G: Grant>(&self, token: &str) -> Option<G> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(token.strip_prefix(G::PREFIX)?).ok()?;
        let (grant, seal) = bytes.split_last_chunk::<{ blake3::OUT_LEN }>()?;
        // Hashes are compared in constant time.
        (self.seal::<G>(grant) == *seal).then(|| postcard::from_bytes(&[grant, &[0]].concat()).ok())?
    }

    fn seal<G: Grant>(&self, grant: &[u8]) -> blake3::Hash {
        blake3::Hasher::new_keyed(&self.0).update(G::PREFIX.as_bytes()).update(grant).finalize()
    }
}

impl fmt::Debug for Signer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Signer").finish_non_exhaustive()
    }
}
