//! Shopify's webhooks. Its newer headers drop the `X-`.

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::header::HeaderMap;
use semel_core::source::{Found, ItemParser, Notes};
use semel_core::value::Node;

use super::request::{note, notes, time};
use super::verifier::{Denial, Signature, Verifier, header};
use super::{Hook, Sender, Unpacked};
use crate::Kind;

pub const KIND: Kind = Kind {
    name: "shopify",
    settings: &["secret"],
    build: |table, _| Ok(Hook::source(Verifier::signed(table, signature)?, Shopify)),
};

const SIGNATURE: [&str; 2] = ["X-Shopify-Hmac-SHA256", "Shopify-Hmac-SHA256"];
const TOPIC: [&str; 2] = ["X-Shopify-Topic", "Shopify-Topic"];
const DELIVERY: [&str; 2] = ["X-Shopify-Webhook-Id", "Shopify-Webhook-Id"];
const SHOP: [&str; 2] = ["X-Shopify-Shop-Domain", "Shopify-Shop-Domain"];
const TRIGGERED_AT: [&str; 2] = ["X-Shopify-Triggered-At", "Shopify-Triggered-At"];

struct Shopify;

pub(super) fn signature(headers: &HeaderMap) -> Result<Signature, Denial> {
    let digest = BASE64_STANDARD.decode(header(headers, &SIGNATURE)?);
    let digests = vec![digest.map_err(|_| Denial::Malformed(SIGNATURE[0]))?];
    Ok(Signature { prefix: String::new(), signed_at: None, digests })
}

impl Sender for Shopify {
    fn unpack(&self, headers: &HeaderMap, body: Vec<u8>) -> Unpacked {
        Unpacked::one(notes(headers, [TOPIC, DELIVERY, SHOP, TRIGGERED_AT].as_flattened()), body)
    }
}

impl ItemParser for Shopify {
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let kind = self
            .type_beside(notes)
            .ok_or_else(|| format!("the header {} is missing; check that no proxy drops it", TOPIC[0]))?;
        let found = Found::payload(&kind, Some(body));
        // An app hears from many shops, and most payloads do not name theirs.
        Ok(found
            .with("id", note(notes, &DELIVERY))
            .with("subject", note(notes, &SHOP))
            .with("time", time(note(notes, &TRIGGERED_AT)).as_deref()))
    }

    fn type_beside(&self, notes: &Notes) -> Option<String> {
        note(notes, &TOPIC).map(|topic| format!("shopify.{topic}"))
    }
}
