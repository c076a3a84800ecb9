//! Standard Webhooks, under the specification's headers or Svix's.

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::header::HeaderMap;
use semel_connect::signing;
use semel_core::source::{Found, ItemParser, Notes};
use semel_core::value::Node;

use super::request::{note, notes, text, time};
use super::verifier::{Denial, Signature, Verifier, header};
use super::{Hook, Sender, Unpacked};
use crate::{Kind, fields};

pub const KIND: Kind = Kind {
    name: "standard_webhooks",
    settings: &["secret", "tolerance", "event"],
    build: |table, _| {
        let sender = Standard { event: table.optional("event", fields::event_type)? };
        Ok(Hook::source(Verifier::signed_with(table, signing::signer, signature)?, sender))
    },
};

const ID: [&str; 2] = ["webhook-id", "svix-id"];
const TIMESTAMP: [&str; 2] = ["webhook-timestamp", "svix-timestamp"];
const SIGNATURE: [&str; 2] = ["webhook-signature", "svix-signature"];

struct Standard {
    /// The type of a payload that names none. The specification only recommends a `type`.
    event: Option<String>,
}

pub(super) fn signature(headers: &HeaderMap) -> Result<Signature, Denial> {
    let digest = |entry: &str| BASE64_STANDARD.decode(entry.strip_prefix("v1,")?).ok();
    let digests: Vec<_> = header(headers, &SIGNATURE)?.split(' ').filter_map(digest).collect();
    if digests.is_empty() {
        return Err(Denial::Malformed(SIGNATURE[0]));
    }
    let at: i64 = header(headers, &TIMESTAMP)?.parse().map_err(|_| Denial::Malformed(TIMESTAMP[0]))?;
    let id = Some(header(headers, &ID)?).filter(|id| !id.is_empty()).ok_or(Denial::Malformed(ID[0]))?;
    Ok(Signature { prefix: format!("{id}.{at}."), signed_at: Some(at), digests })
}

impl Sender for Standard {
    fn unpack(&self, headers: &HeaderMap, body: Vec<u8>) -> Unpacked {
        Unpacked::one(notes(headers, &ID), body)
    }
}

impl ItemParser for Standard {
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let kind = (text(&body, "type").or_else(|| self.event.clone()))
            .ok_or("the payload has no `type`; name one with the source's `event`")?;
        let happened = time(text(&body, "timestamp"));
        Ok(Found::payload(&kind, Some(body)).with("id", note(notes, &ID)).with("time", happened.as_deref()))
    }

    fn type_beside(&self, _: &Notes) -> Option<String> {
        self.event.clone()
    }
}
