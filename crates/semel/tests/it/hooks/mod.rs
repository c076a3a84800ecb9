//! Inbound hooks, the settings that all sources share, and the rejected list.

mod alertmanager;
mod cloudevents;
mod copies;
mod half_emoji;
mod payloads;
mod rejected;
mod senders;
mod settings;
mod verifiers;

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::support::*;
use crate::walls::{bearing, with_key};

const SECRET: &str = WEBHOOK_SECRET;
const JSON: &str = "application/json";
/// With no window, only the ledger can stop a duplicate.
const ALL_TO_ADA: &str = "[events.'*']\nto = ['ada']\ndedup = false\n";

/// A source that is named for its kind.
fn source(kind: &str, settings: &str) -> String {
    format!("[sources.{kind}]\nkind = '{kind}'\nsecret = '{SECRET}'\n{settings}\n")
}

fn digest(secret: &str, prefix: &str, body: &[u8]) -> Vec<u8> {
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap();
    mac.chain_update(prefix).chain_update(body).finalize().into_bytes().to_vec()
}

pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

fn signed_by_github(api: &Api, secret: &str, body: impl AsRef<[u8]>) -> Api {
    let signature = format!("sha256={}", hex::encode(digest(secret, "", body.as_ref())));
    api.without_key().with_header("x-hub-signature-256", &signature)
}

pub fn github(api: &Api, event: &str, delivery: &str, body: impl AsRef<[u8]>) -> Answer {
    let api = signed_by_github(api, SECRET, &body).with_header("x-github-event", event);
    api.with_header("x-github-delivery", delivery).post_raw("/v1/hooks/github", JSON, body)
}

pub fn stripe(api: &Api, signed_at: i64, event: &Value) -> Answer {
    let body = event.to_string();
    let digest = hex::encode(digest(SECRET, &format!("{signed_at}."), body.as_bytes()));
    let api = api.without_key().with_header("stripe-signature", &format!("t={signed_at},v1={digest}"));
    api.post_raw("/v1/hooks/stripe", JSON, body)
}

/// Posts to the source `json`.
fn plain(api: &Api, body: &Value) -> Answer {
    bearing(api, SECRET).post("/v1/hooks/json", body)
}

/// The counts of a hook's answer: accepted, duplicates and rejected.
#[track_caller]
pub fn tally(answer: &Answer) -> [u64; 3] {
    let counts = answer.expect(200);
    ["accepted", "duplicates", "rejected"].map(|name| counts[name].as_u64().unwrap())
}

const ACCEPTED: [u64; 3] = [1, 0, 0];
const DUPLICATE: [u64; 3] = [0, 1, 0];
const REJECTED: [u64; 3] = [0, 0, 1];

/// The event that a hook's one item became.
#[track_caller]
fn event_of(api: &Api, answer: &Answer) -> Value {
    assert_eq!(tally(answer), ACCEPTED, "{:#?}", rejected(api));
    api.get(&format!("/v1/events/{}", text(&answer.json()["event"]))).expect(200)
}

#[track_caller]
fn rejected(api: &Api) -> Vec<Value> {
    api.list("/v1/rejected")
}

/// One field of each item in Ada's inbox, oldest first.
#[track_caller]
fn told(api: &Api, field: &str) -> Vec<Value> {
    api.inbox("ada").iter().rev().map(|item| item[field].clone()).collect()
}
