//! A response as a claim's result.
//!
//! Stored format: `{"response": BASE64}`, of a nonce and then, under ChaCha20-Poly1305, a line of JSON and the body.

use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderMap, HeaderName, HeaderValue, Response, StatusCode};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::rand::{SystemRandom, generate};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Body;
use super::key::Key;

pub(super) const BODY_BYTES_MAX: usize = 512 << 10;
/// In base64, this stays below the 1 MiB that Semel takes.
const RECORD_BYTES_MAX: usize = 700 << 10;
/// These describe the first request's connection, not its response.
const HOP_BY_HOP: [&str; 3] = ["connection", "keep-alive", "transfer-encoding"];

/// Names with their values in base64, since a value need not be UTF-8.
type Fields = Vec<(String, String)>;

#[derive(Serialize, Deserialize)]
struct Head {
    status: u16,
    headers: Fields,
    trailers: Fields,
}

/// The body must have been read whole. `None` if the response is too large.
pub(super) fn seal(response: &Response<Body>, key: &Key) -> Option<Value> {
    let head = Head {
        status: response.status().as_u16(),
        headers: to_fields(response.headers()),
        trailers: response.body().trailers().map(to_fields).unwrap_or_default(),
    };
    let mut record = [&serde_json::to_vec(&head).ok()?, response.body().buffered()].join(&b'\n');
    if record.len() > RECORD_BYTES_MAX {
        return None;
    }
    let nonce: [u8; NONCE_LEN] = generate(&SystemRandom::new()).ok()?.expose();
    cipher(key)?
        .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut record)
        .ok()?;
    Some(json!({"response": BASE64_STANDARD.encode([&nonce[..], &record].concat())}))
}

/// `None` if the result is no response, as when a person has settled the claim.
pub(super) fn open(result: &Value, key: &Key) -> Option<Response<Body>> {
    let mut sealed = BASE64_STANDARD.decode(result.get("response")?.as_str()?).ok()?;
    let (nonce, sealed) = sealed.split_first_chunk_mut()?;
    let record =
        cipher(key)?.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), sealed).ok()?;
    let mut parts = record.splitn(2, |&byte| byte == b'\n');
    let head: Head = serde_json::from_slice(parts.next()?).ok()?;
    let mut response = Response::new(Body::whole(parts.next()?, from_fields(head.trailers)?));
    *response.status_mut() = StatusCode::from_u16(head.status).ok()?;
    *response.headers_mut() = from_fields(head.headers)?;
    Some(response)
}

fn cipher(key: &Key) -> Option<LessSafeKey> {
    UnboundKey::new(&CHACHA20_POLY1305, &key.secret).ok().map(LessSafeKey::new)
}

fn to_fields(headers: &HeaderMap) -> Fields {
    let kept = headers.iter().filter(|(name, _)| !HOP_BY_HOP.contains(&name.as_str()));
    kept.map(|(name, value)| (name.to_string(), BASE64_STANDARD.encode(value))).collect()
}

fn from_fields(fields: Fields) -> Option<HeaderMap> {
    let header = |(name, value): (String, String)| {
        let value = HeaderValue::try_from(BASE64_STANDARD.decode(value).ok()?).ok()?;
        Some((HeaderName::try_from(name).ok()?, value))
    };
    fields.into_iter().map(header).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_caller_opens_a_response() {
        let trailers =
            HeaderMap::from_iter([(http::header::ETAG, HeaderValue::from_bytes(b"\xff").unwrap())]);
        let response = Response::new(Body::whole(b"one\ntwo", trailers.clone()));
        let result = seal(&response, &Key::new("shop", "ada", "k1")).unwrap();

        let opened = open(&result, &Key::new("shop", "ada", "k1")).unwrap();
        assert_eq!((opened.body().buffered(), opened.body().trailers()), (&b"one\ntwo"[..], Some(&trailers)));
        assert!(open(&result, &Key::new("shop", "bob", "k1")).is_none());
    }
}
