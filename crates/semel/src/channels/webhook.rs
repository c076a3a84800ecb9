//! Webhooks, by the Standard Webhooks specification.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::StatusCode;
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use semel_core::delivery::{Envelope, Verdict};
use semel_core::id::DeliveryId;
use semel_core::rules::{OnUnknown, Reach};
use semel_engine::{Channel, Outgoing};
use serde::Serialize;
use serde_json::value::RawValue;
use sha2::Sha256;
use url::Url;

use super::http::{self, Http};
use super::{Built, Kind};
use crate::config::{Result, Table};

pub const KIND: Kind = Kind {
    name: "webhook",
    settings: &["url", "secret", "headers"],
    timeout: http::DEFAULT_TIMEOUT,
    on_unknown: OnUnknown::Retry,
    concurrency: 32,
    build,
};

const OWN_HEADERS: [&str; 5] =
    ["content-type", "webhook-id", "webhook-timestamp", "webhook-signature", "idempotency-key"];

struct Webhook {
    http: Http,
    url: Url,
    headers: HeaderMap,
    /// Several while a secret is being replaced.
    signers: Vec<Hmac<Sha256>>,
}

#[derive(Serialize)]
struct Payload<'a> {
    r#type: &'a str,
    timestamp: String,
    event: String,
    source: &'a str,
    subject: Option<&'a str>,
    data: Option<&'a RawValue>,
}

fn build(table: &Table, timeout: Duration) -> Result<Built> {
    let url = http::url(&table.require("url")?)?;
    let webhook = Webhook {
        http: Http::new(table, &url, timeout)?,
        url,
        headers: table
            .optional("headers", |headers| http::headers(headers, &OWN_HEADERS))?
            .unwrap_or_default(),
        signers: table
            .optional("secret", |secrets| secrets.list(|secret| secret.parse(signer)))?
            .unwrap_or_default(),
    };
    Ok((Reach::Shared, Arc::new(webhook)))
}

/// The key is the secret's decoded bytes, as in every Standard Webhooks library.
fn signer(secret: &str) -> std::result::Result<Hmac<Sha256>, &'static str> {
    let encoded = secret.trim().trim_start_matches("whsec_").trim_end_matches('=');
    let key = BASE64_STANDARD_NO_PAD.decode(encoded).ok().filter(|key| !key.is_empty());
    key.and_then(|key| Hmac::new_from_slice(&key).ok())
        .ok_or("a secret is whsec_ and then base64; make one with: echo whsec_$(openssl rand -base64 32)")
}

fn signature(signer: &Hmac<Sha256>, id: &str, timestamp: i64, body: &str) -> String {
    let signed = signer.clone().chain_update(format!("{id}.{timestamp}.")).chain_update(body);
    format!("v1,{}", BASE64_STANDARD.encode(signed.finalize().into_bytes()))
}

#[async_trait]
impl Channel for Webhook {
    fn kind(&self) -> &'static str {
        KIND.name
    }

    fn compose(&self, outgoing: &Outgoing) -> std::result::Result<Envelope, String> {
        let (stored, event) = (outgoing.event, &outgoing.event.event);
        let payload = Payload {
            r#type: &event.kind,
            timestamp: event.time_or(stored.received_at),
            event: stored.id.to_string(),
            source: &event.source,
            subject: event.subject.as_deref(),
            data: event
                .data
                .as_deref()
                .map(serde_json::from_str)
                .transpose()
                .map_err(|error| error.to_string())?,
        };
        let content = serde_json::to_string(&payload).map_err(|error| error.to_string())?;
        Ok(Envelope { kind: KIND.name.into(), address: self.url.to_string(), content })
    }

    async fn send(&self, id: DeliveryId, envelope: &Envelope) -> Verdict {
        let (id, timestamp) = (id.to_string(), jiff::Timestamp::now().as_second());
        let mut request = (self.http.client.post(&envelope.address))
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", &id)
            .header("idempotency-key", &id)
            .header("webhook-timestamp", timestamp)
            .body(envelope.content.clone());
        if !self.signers.is_empty() {
            let signatures: Vec<_> =
                self.signers.iter().map(|key| signature(key, &id, timestamp, &envelope.content)).collect();
            request = request.header("webhook-signature", signatures.join(" "));
        }
        // The address was fixed at the first attempt. Headers configured since for another origin are not its own.
        let has_moved = envelope.address != self.url.as_str();
        if !has_moved
            || Url::parse(&envelope.address).is_ok_and(|address| address.origin() == self.url.origin())
        {
            request = request.headers(self.headers.clone());
        }
        let note = if has_moved {
            " (at the channel's earlier URL; retry with refresh to use the new one)"
        } else {
            ""
        };
        match self.http.exchange(request).await {
            Ok(answer) if answer.status.is_success() => Verdict::Delivered,
            Ok(answer) if answer.status == StatusCode::GONE => {
                Verdict::Refused { error: format!("HTTP 410 Gone{note}") }
            }
            Ok(answer) => Verdict::Failed {
                error: format!("HTTP {}{note}", answer.status),
                retry_after: answer.retry_after,
            },
            Err(Verdict::Failed { error, retry_after }) => {
                Verdict::Failed { error: error + note, retry_after }
            }
            Err(verdict) => verdict,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_specifications_vector_is_reproduced() {
        let signer = signer("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw").unwrap();
        let signed =
            signature(&signer, "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, r#"{"test": 2432232314}"#);
        assert_eq!(signed, "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }
}
