//! GitHub's webhooks, as JSON or as a form.

use reqwest::header::HeaderMap;
use semel_core::source::{Found, ItemParser, Notes};
use semel_core::value::Node;

use super::request::{note, notes, payload, text};
use super::verifier::{Denial, Signature, Verifier, header};
use super::{Hook, Sender, Unpacked};
use crate::Kind;

pub const KIND: Kind = Kind {
    name: "github",
    settings: &["secret"],
    build: |table, _| Ok(Hook::source(Verifier::signed(table, signature)?, GitHub)),
};

const SIGNATURE: &str = "X-Hub-Signature-256";
const EVENT: &str = "X-GitHub-Event";
const DELIVERY: &str = "X-GitHub-Delivery";

struct GitHub;

pub(super) fn signature(headers: &HeaderMap) -> Result<Signature, Denial> {
    let digest = header(headers, &[SIGNATURE])?.strip_prefix("sha256=").and_then(|it| hex::decode(it).ok());
    let digests = vec![digest.ok_or(Denial::Malformed(SIGNATURE))?];
    Ok(Signature { prefix: String::new(), signed_at: None, digests })
}

impl Sender for GitHub {
    fn unpack(&self, headers: &HeaderMap, body: Vec<u8>) -> Unpacked {
        Unpacked::one(notes(headers, &[EVENT, DELIVERY]), payload(body))
    }
}

impl ItemParser for GitHub {
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let kind = self
            .type_beside(notes)
            .ok_or_else(|| format!("the header {EVENT} is missing; check that no proxy drops it"))?;
        let action = text(&body, "action").map(|action| format!(".{action}")).unwrap_or_default();
        let found = Found::payload(&(kind + &action), Some(body));
        Ok(found.with("id", note(notes, &[DELIVERY])))
    }

    fn type_beside(&self, notes: &Notes) -> Option<String> {
        note(notes, &[EVENT]).map(|event| format!("github.{event}"))
    }
}
