//! A claim's name, terms and outcomes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Entry, EntryKind, EntryName};
use crate::value::{
    Key, KeyKind, NameError, Node, Sameness, Tenant, Time, check_name, format_duration, named_enum,
    parse_duration,
};

pub const DEFAULT_SCOPE: &str = "default";
pub const DEFAULT_LEASE: Duration = Duration::from_secs(30);
pub const DEFAULT_WINDOW: Duration = Duration::from_hours(7 * 24);
const KEY_CHARS_MAX: usize = 1024;

named_enum! {
    /// What a lease's end means, when its holder has neither completed nor released the claim.
    OnExpiry {
        /// The next caller is granted the claim.
        Retry = "retry",
        /// The claim is `unknown` until its holder or a person ends it.
        Hold = "hold",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimNameError {
    #[error(transparent)]
    Scope(#[from] NameError),
    #[error("the key is empty; give it a value that names the work")]
    EmptyKey,
    #[error("the key is over the limit of 1,024 characters; shorten or hash it")]
    LongKey,
}

#[derive(Clone, Debug)]
pub struct ClaimName {
    tenant: Tenant,
    pub(super) scope: Box<str>,
    pub(super) key: Box<str>,
    pub(crate) hash: Key,
}

impl ClaimName {
    pub fn new(tenant: Tenant, scope: &str, key: &str) -> Result<Self, ClaimNameError> {
        check_name("the scope", scope)?;
        match key.chars().count() {
            0 => Err(ClaimNameError::EmptyKey),
            1..=KEY_CHARS_MAX => {
                let hash = Key::of(KeyKind::Claim, &tenant).text(scope).text(key).finish();
                Ok(Self { tenant, scope: scope.into(), key: key.into(), hash })
            }
            _ => Err(ClaimNameError::LongKey),
        }
    }

    pub(crate) fn listing(&self) -> EntryName {
        EntryName { tenant: self.tenant.clone(), kind: EntryKind::HeldClaim, name: self.hash.hex() }
    }
}

/// Proof of holding a claim. Only this hash of the holder's secret is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClaimToken(Key);

impl ClaimToken {
    pub fn of(secret: &str) -> Self {
        Self(Key::of(KeyKind::ClaimPart, &Tenant::none()).bytes(secret.as_bytes()).finish())
    }
}

/// What the work is about, so that one key is not used for two things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(Key);

impl Fingerprint {
    pub fn of(value: &Node) -> Self {
        Self(Key::of(KeyKind::ClaimPart, &Tenant::none()).value(Some(value), Sameness::Field, &[]).finish())
    }
}

/// Set by the caller who is granted a claim. Stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClaimTerms {
    pub lease: Duration,
    /// How long the claim stays done, from its completion.
    pub window: Duration,
    pub on_expiry: OnExpiry,
}

pub fn parse_lease(text: &str) -> Result<Duration, String> {
    match parse_duration(text).map_err(|error| error.to_string())? {
        Duration::ZERO => Err("a lease of no length guards nothing; choose one such as 30s".into()),
        lease => Ok(lease),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimLease {
    /// Higher than that of any earlier holder of the key.
    pub fence: u64,
    pub ends_at: Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Claimed {
    Granted(ClaimLease),
    InProgress {
        left: Duration,
    },
    Done {
        /// JSON, byte for byte as it came.
        result: Option<String>,
    },
    Unknown,
}

/// How a claim ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Done {
        /// JSON.
        result: Option<String>,
    },
    Released,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimError {
    #[error(
        "this key was claimed with another fingerprint; \
         send the original one to retry, or use a new key for new work"
    )]
    Reused,
    #[error("there is no claim with this scope and key; check both, or claim it anew if it has expired")]
    NotFound,
    #[error("this token does not hold the claim, which was granted anew or settled; stop the work")]
    Superseded,
    #[error("this token has already ended the claim in another way, which stands; claim the key to see how")]
    Ended,
    #[error(
        "this claim is in progress, and its holder may yet finish; settle it if its lease runs out, in {}",
        format_duration(*left)
    )]
    StillRunning { left: Duration },
    #[error("this claim is {0} already; only one whose lease has run out can be settled")]
    NotUnknown(&'static str),
}

/// A claim under [`OnExpiry::Hold`] that has not ended, as it is listed. Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldClaim {
    pub scope: String,
    pub key: String,
    pub fence: u64,
    pub lease_ends_at: Time,
}

impl HeldClaim {
    pub fn read(entry: &Entry) -> Option<Self> {
        serde_json::from_str(&entry.value).ok()
    }
}
