//! A rejected item as the API shows it.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use semel_core::value::{Node, Tenant};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::list::{RejectedItem, RejectedList};
use crate::api::problem::Result;
use crate::api::views::raw;

#[derive(Serialize, ToSchema)]
#[schema(as = RejectedItem)]
pub struct RejectedView {
    id: String,
    /// The source's name.
    source: String,
    /// `null` if it was not read that far.
    #[schema(required)]
    r#type: Option<String>,
    /// `null` if the source's `tenant` gave none.
    #[schema(required)]
    tenant: Option<String>,
    /// Why it could not become an event.
    reason: String,
    #[schema(format = DateTime)]
    created_at: String,
    /// What came beside the payload and is needed to read it, such as a header.
    notes: BTreeMap<String, String>,
    /// The payload's size in bytes.
    bytes: usize,
    /// Whether the payload is withheld.
    sensitive: bool,
    /// Its JSON, or its text if that cannot be read. A list leaves out those over 16 KiB.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<serde_json::Value>)]
    payload: Option<Box<RawValue>>,
    /// In place of a payload that is not UTF-8.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    payload_base64: Option<String>,
}

impl RejectedView {
    pub async fn of(list: &RejectedList, stored: RejectedItem, payload_bytes_max: usize) -> Result<Self> {
        let sensitive = list.is_sensitive(&stored.rejected);
        let is_shown = !sensitive && stored.rejected.bytes <= payload_bytes_max;
        let item = if is_shown { list.item(&stored).await? } else { None };
        let (payload, payload_base64) = match item.map(|item| String::from_utf8(item.body)) {
            Some(Ok(text)) => (json_or_text(&text), None),
            Some(Err(binary)) => (None, Some(BASE64_STANDARD.encode(binary.as_bytes()))),
            None => (None, None),
        };
        let RejectedItem { listed, rejected, created_at, .. } = stored;
        Ok(Self {
            id: listed.id.to_string(),
            source: rejected.source.to_string(),
            r#type: rejected.kind.map(Into::into),
            tenant: (listed.tenant != Tenant::none()).then(|| listed.tenant.to_string()),
            reason: rejected.reason,
            created_at: created_at.to_string(),
            notes: rejected.notes,
            bytes: rejected.bytes,
            sensitive,
            payload,
            payload_base64,
        })
    }
}

/// JSON that Semel refuses, such as a very deep nest, could make the whole answer unreadable to its client too.
fn json_or_text(payload: &str) -> Option<Box<RawValue>> {
    raw(Node::parse(payload).ok().map(|node| node.text)).or_else(|| to_raw_value(payload).ok())
}
