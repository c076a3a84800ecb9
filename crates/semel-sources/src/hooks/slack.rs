//! Slack's Events API.

use reqwest::header::HeaderMap;
use semel_core::source::{Found, ItemParser, Notes};
use semel_core::value::Node;
use serde::Deserialize;

use super::request::{payload, required_text, text, time};
use super::verifier::{Denial, Signature, Verifier, header};
use super::{Hook, Sender, Unpacked};
use crate::Kind;

pub const KIND: Kind = Kind {
    name: "slack",
    settings: &["secret", "tolerance"],
    build: |table, _| Ok(Hook::source(Verifier::signed(table, signature)?, Slack)),
};

const SIGNATURE: &str = "X-Slack-Signature";
const TIMESTAMP: &str = "X-Slack-Request-Timestamp";

struct Slack;

#[derive(Deserialize)]
struct Verification {
    r#type: String,
    challenge: String,
}

pub(super) fn signature(headers: &HeaderMap) -> Result<Signature, Denial> {
    let digest = header(headers, &[SIGNATURE])?.strip_prefix("v0=").and_then(|it| hex::decode(it).ok());
    let digests = vec![digest.ok_or(Denial::Malformed(SIGNATURE))?];
    let at: i64 = header(headers, &[TIMESTAMP])?.parse().map_err(|_| Denial::Malformed(TIMESTAMP))?;
    Ok(Signature { prefix: format!("v0:{at}:"), signed_at: Some(at), digests })
}

impl Sender for Slack {
    fn unpack(&self, _: &HeaderMap, body: Vec<u8>) -> Unpacked {
        match serde_json::from_slice::<Verification>(&body) {
            Ok(test) if test.r#type == "url_verification" => Unpacked::Challenge(test.challenge),
            _ => Unpacked::one(Notes::new(), payload(body)),
        }
    }
}

impl ItemParser for Slack {
    fn read<'a>(&self, _: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        // All events come as the type `event_callback`, with their own inside.
        let kind = required_text(body.present("event").unwrap_or(&body), "type")?;
        let (id, happened) = (text(&body, "event_id"), time(text(&body, "event_time")));
        let found = Found::payload(&format!("slack.{kind}"), Some(body));
        Ok(found.with("id", id.as_deref()).with("time", happened.as_deref()))
    }
}
