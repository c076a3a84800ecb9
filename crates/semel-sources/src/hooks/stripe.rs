//! Stripe's webhooks.

use reqwest::header::HeaderMap;
use semel_core::source::{Content, Found, ItemParser, Notes};
use semel_core::value::Node;

use super::request::{required_text, text, time};
use super::verifier::{Denial, Signature, Verifier, header};
use super::{Hook, Sender, Unpacked};
use crate::Kind;

pub const KIND: Kind = Kind {
    name: "stripe",
    settings: &["secret", "tolerance"],
    build: |table, _| Ok(Hook::source(Verifier::signed(table, signature)?, Stripe)),
};

const SIGNATURE: &str = "Stripe-Signature";

struct Stripe;

pub(super) fn signature(headers: &HeaderMap) -> Result<Signature, Denial> {
    let parts = header(headers, &[SIGNATURE])?.split(',').map(str::trim);
    let signed_at = parts.clone().find_map(|part| part.strip_prefix("t=")?.parse::<i64>().ok());
    let digests: Vec<_> = parts.filter_map(|part| hex::decode(part.strip_prefix("v1=")?).ok()).collect();
    let at = signed_at.filter(|_| !digests.is_empty()).ok_or(Denial::Malformed(SIGNATURE))?;
    Ok(Signature { prefix: format!("{at}."), signed_at, digests })
}

impl Sender for Stripe {
    fn unpack(&self, _: &HeaderMap, body: Vec<u8>) -> Unpacked {
        Unpacked::one(Notes::new(), body)
    }
}

impl ItemParser for Stripe {
    fn read<'a>(&self, _: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let (kind, id) = (required_text(&body, "type")?, required_text(&body, "id")?);
        let created = time(text(&body, "created"));
        let mut found = Found::payload(&format!("stripe.{kind}"), Some(body));
        found.content = Content::Without(&["pending_webhooks"]);
        Ok(found.with("id", Some(&id)).with("time", created.as_deref()))
    }
}
