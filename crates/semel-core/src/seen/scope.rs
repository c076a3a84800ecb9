//! The keys of `/v1/seen` and `semel filter`.
//!
//! Every key is one short text. A value that is not such a text stands as its digest, so a record of any size can
//! be sent to a server, and is stored under the same key as it would be without one.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::value::{
    FOREVER, Json, Key, KeyBuilder, KeyKind, NameError, Node, Sameness, Tenant, check_name, normalized,
    parse_duration,
};

pub const DEFAULT_SCOPE: &str = "default";
pub const DEFAULT_WINDOW: Duration = Duration::from_hours(7 * 24);
/// Longer text stands as its digest. This is part of the stored format.
const TEXT_BYTES_MAX: usize = 256;

/// A key as it travels: never empty, in NFC, and short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenText<'a>(Cow<'a, str>);

impl<'a> SeenText<'a> {
    /// `None` for empty text, which would merge all that have no key.
    pub fn of_text(text: &'a str) -> Option<Self> {
        match normalized(text, Sameness::Field) {
            text if text.is_empty() => None,
            text if text.len() <= TEXT_BYTES_MAX => Some(Self(text)),
            text => Some(Self::digest(|key| key.tag(b's').bytes(text.as_bytes()))),
        }
    }

    /// As a key field: `42`, `42.0` and `"42"` are one. `None` for null, and for empty text, lists and objects.
    pub fn of_value(node: &'a Node) -> Option<Self> {
        match &node.value {
            Json::Text(text) => Self::of_text(text),
            Json::Number(number) => match number.shortest() {
                Cow::Borrowed(text) => Self::of_text(text),
                Cow::Owned(text) => Some(Self(SeenText::of_text(&text)?.0.into_owned().into())),
            },
            _ if is_empty(node) => None,
            _ => Some(Self::digest(|key| key.value(Some(node), Sameness::Field, &[]))),
        }
    }

    /// A whole JSON record. Nobody chose its fields as keys, so `{"a": 1}` is not `{"a": "1"}`.
    pub fn of_record(node: &'a Node) -> Self {
        let scalar = matches!(node.value, Json::Text(_) | Json::Number(_)).then(|| Self::of_value(node));
        scalar.flatten().unwrap_or_else(|| Self::digest(|key| key.value(Some(node), Sameness::Json, &[])))
    }

    fn digest(parts: impl FnOnce(&mut KeyBuilder) -> &mut KeyBuilder) -> Self {
        let digest = parts(Key::of(KeyKind::Seen, &Tenant::none()).tag(b'd')).finish();
        Self(format!("blake3:{:032x}", u128::from_be_bytes(digest.0)).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether a value says nothing that could tell one record from another.
pub fn is_empty(node: &Node) -> bool {
    match &node.value {
        Json::Null => true,
        Json::Bool(_) | Json::Number(_) => false,
        Json::Text(text) => text.is_empty(),
        Json::Array(elements) => elements.is_empty(),
        Json::Object(members) => members.is_empty(),
    }
}

/// Makes `Order ID` and `order_id` one name.
pub fn folded_name(name: &str) -> String {
    name.chars()
        .filter(|&c| !c.is_whitespace() && c != '_' && c != '-')
        .flat_map(char::to_lowercase)
        .collect()
}

/// Makes the stored keys of one scope.
pub struct SeenScope(KeyBuilder);

impl SeenScope {
    pub fn new(tenant: &Tenant, name: &str) -> Result<Self, NameError> {
        check_name("the scope", name)?;
        let mut prefix = Key::of(KeyKind::Seen, tenant);
        prefix.tag(b'k').text(name);
        Ok(Self(prefix))
    }

    /// `text` is that of a [`SeenText`].
    pub fn key(&mut self, text: &str) -> Key {
        self.0.finish_with(text.as_bytes())
    }
}

pub fn parse_window(text: &str) -> Result<Duration, String> {
    if text == "forever" { Ok(FOREVER) } else { parse_lease(text) }
}

pub fn parse_lease(text: &str) -> Result<Duration, String> {
    let span = parse_duration(text).map_err(|error| error.to_string())?;
    if span.is_zero() { Err("zero would remember nothing; choose a longer time".into()) } else { Ok(span) }
}

/// Names a lease on seen keys. It is random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LeaseToken(pub [u8; 8]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the token of a lease; send the one that /v1/seen gave")]
pub struct LeaseTokenError;

impl LeaseToken {
    pub(crate) fn key(self, tenant: &Tenant) -> Key {
        Key::of(KeyKind::Seen, tenant).tag(b'l').bytes(&self.0).finish()
    }
}

impl fmt::Display for LeaseToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lease_{:016x}", u64::from_be_bytes(self.0))
    }
}

impl FromStr for LeaseToken {
    type Err = LeaseTokenError;

    fn from_str(text: &str) -> Result<Self, LeaseTokenError> {
        let digits = text.strip_prefix("lease_").filter(|digits| digits.len() == 16);
        let number = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
        number.map(|number| Self(number.to_be_bytes())).ok_or(LeaseTokenError)
    }
}
