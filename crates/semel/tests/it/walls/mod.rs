//! Keys, tokens and links: what each one opens, and what it does not.

mod api_keys;
mod browsers;
mod every_route;
mod preferences;
mod unsubscribe;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

pub fn bearing(api: &Api, secret: &str) -> Api {
    api.with_header("authorization", &format!("Bearer {secret}"))
}

#[track_caller]
fn make_key(api: &Api, scopes: &[&str], tenant: Option<&str>) -> Value {
    api.post("/v1/keys", &json!({"scopes": scopes, "tenant": tenant})).expect(201)
}

#[track_caller]
pub fn with_key(api: &Api, scopes: &[&str], tenant: Option<&str>) -> Api {
    bearing(api, text(&make_key(api, scopes, tenant)["key"]))
}

fn revoke(api: &Api, key: &Value) -> u16 {
    api.delete(&format!("/v1/keys/{}", text(&key["id"]))).status
}

#[track_caller]
fn make_token(api: &Api, recipient: &str, ttl: &str) -> String {
    let answer = api.post(&format!("/v1/recipients/{recipient}/tokens"), &json!({"ttl": ttl}));
    text(&answer.expect(200)["token"]).to_owned()
}

fn note() -> Value {
    json!({"type": "note", "to": ["ada"]})
}
