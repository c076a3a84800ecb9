//! What tells a sender from a stranger.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use hmac::{Hmac, KeyInit, Mac};
use reqwest::header::{HeaderName, HeaderValue};
use sha2::Sha256;

use super::verifier::ReadSignature;
use super::*;
use crate::fuzz::{cases, junk, mutated, pick};

const SECRET: &str = "s3cret-t0ken";
const NOW: i64 = 1_700_000_000;
const WORDS: &[&str] =
    &[",", " ", ".", ":", "=", "t=", "v1=", "v1,", "v0=", "sha256=", "0", "-", "9999999999", "é"];

type Headers = Vec<(&'static str, Vec<u8>)>;

/// A sound request.
struct Signed {
    signature: ReadSignature,
    headers: Headers,
    body: Vec<u8>,
    /// What the headers must still spell out for it to pass, in either case of letters.
    proofs: Vec<String>,
    /// Between the entries of the first header, if it is a list.
    separator: Option<u8>,
}

fn signer() -> Hmac<Sha256> {
    Hmac::new_from_slice(SECRET.as_bytes()).unwrap()
}

fn signed(rng: &mut Rng) -> Signed {
    let (body, at) = (junk(rng, &["{}", "1.", " "]), (NOW + rng.i64(-300..=300)).to_string());
    let digest = |prefix: String| signer().chain_update(prefix).chain_update(&body).finalize().into_bytes();
    let (signature, headers, proofs, separator): (ReadSignature, _, _, _) = match rng.u8(..5) {
        0 => {
            let proof = format!("sha256={}", hex::encode(digest(String::new())));
            (github::signature, vec![("x-hub-signature-256", proof.clone())], vec![proof], None)
        }
        1 => {
            let proof = BASE64_STANDARD.encode(digest(String::new()));
            (shopify::signature, vec![("x-shopify-hmac-sha256", proof.clone())], vec![proof], None)
        }
        2 => {
            let proof = format!("v1={}", hex::encode(digest(format!("{at}."))));
            (
                stripe::signature,
                vec![("stripe-signature", format!("t={at},{proof}"))],
                vec![proof, at],
                Some(b','),
            )
        }
        3 => {
            let proof = format!("v0={}", hex::encode(digest(format!("v0:{at}:"))));
            let headers =
                vec![("x-slack-signature", proof.clone()), ("x-slack-request-timestamp", at.clone())];
            (slack::signature, headers, vec![proof, at], None)
        }
        _ => {
            let proof = format!("v1,{}", BASE64_STANDARD.encode(digest(format!("msg_1.{at}."))));
            let headers = vec![
                ("webhook-signature", proof.clone()),
                ("webhook-timestamp", at.clone()),
                ("webhook-id", "msg_1".into()),
            ];
            (standard_webhooks::signature, headers, vec![proof, at], Some(b' '))
        }
    };
    let headers = headers.into_iter().map(|(name, value): (_, String)| (name, value.into_bytes())).collect();
    Signed { signature, headers, body, proofs, separator }
}

/// Leaves out what HTTP cannot carry.
fn header_map(headers: &Headers) -> HeaderMap {
    let header = |(name, value): &(&'static str, Vec<u8>)| {
        Some((HeaderName::from_static(name), HeaderValue::from_bytes(value).ok()?))
    };
    headers.iter().filter_map(header).collect()
}

fn admits(verifier: &Verifier, headers: &Headers, body: &[u8]) -> bool {
    let proof = verifier.screen(&header_map(headers), "", Timestamp::from_second(NOW).unwrap());
    proof.and_then(|proof| proof.verify(body)).is_ok()
}

#[test]
fn a_signature_holds_among_junk_and_for_nothing_but_what_it_signs() {
    for mut rng in cases(2000) {
        let Signed { signature, mut headers, body, proofs, separator } = signed(&mut rng);
        let verifier =
            Verifier::Signed { signers: vec![signer()], tolerance: Duration::from_mins(5), signature };
        assert!(admits(&verifier, &headers, &body), "{headers:?}");
        assert!(!admits(&verifier, &headers, &mutated(&mut rng, &body, WORDS)), "{headers:?}");

        let (mut damaged, chosen) = (headers.clone(), rng.usize(..headers.len()));
        damaged[chosen].1 = mutated(&mut rng, &headers[chosen].1, WORDS);
        if admits(&verifier, &damaged, &body) {
            let said =
                Vec::from_iter(damaged.iter().map(|(_, value)| String::from_utf8_lossy(value))).join("\n");
            let is_whole = proofs.iter().all(|proof| said.to_lowercase().contains(&proof.to_lowercase()));
            assert!(is_whole && damaged[chosen].0 != "webhook-id", "{said}");
        }

        let Some(separator) = separator else { continue };
        let strangers = ["v1=00", "v1=zz", "v0=ab", "v1,AAAA", "v1a,AAAA", "v1,", "=", "é", ""];
        let mut entries: Vec<&[u8]> = headers[0].1.split(|byte| *byte == separator).collect();
        entries.extend((0..rng.usize(1..5)).map(|_| pick(&mut rng, &strangers).as_bytes()));
        rng.shuffle(&mut entries);
        headers[0].1 = entries.join(&separator);
        assert!(admits(&verifier, &headers, &body), "{}", headers[0].1.escape_ascii());
    }
}

#[test]
fn a_bearer_token_passes_only_as_it_is() {
    let verifier = Verifier::Bearer(vec![blake3::hash(SECRET.as_bytes())]);
    for mut rng in cases(2000) {
        let sound = format!("{} {SECRET}", pick(&mut rng, &["Bearer", "bearer", "BEARER "]));
        assert!(admits(&verifier, &vec![("authorization", sound.clone().into())], b""));

        let damaged = mutated(&mut rng, sound.as_bytes(), WORDS);
        if admits(&verifier, &vec![("authorization", damaged.clone())], b"") {
            let said = String::from_utf8(damaged).unwrap();
            let words: Vec<_> = said.split_whitespace().collect();
            assert!(words[0].eq_ignore_ascii_case("bearer") && words[1..] == [SECRET], "{said}");
        }
    }
}
