//! Signatures by the Standard Webhooks specification.

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// The key is the secret's decoded bytes, as in every Standard Webhooks library.
pub fn signer(secret: &str) -> Result<Hmac<Sha256>, &'static str> {
    let encoded = secret.trim().trim_start_matches("whsec_").trim_end_matches('=');
    // Those libraries also take a last character with bits to spare, as a secret typed by hand has.
    let lenient =
        GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
    let key = lenient.decode(encoded).ok().filter(|key| !key.is_empty());
    key.and_then(|key| Hmac::new_from_slice(&key).ok())
        .ok_or("a secret is whsec_ and then base64; make one with: echo whsec_$(openssl rand -base64 32)")
}

pub fn signature(signer: &Hmac<Sha256>, id: &str, timestamp: i64, body: &str) -> String {
    let signed = signer.clone().chain_update(format!("{id}.{timestamp}.")).chain_update(body);
    format!("v1,{}", BASE64_STANDARD.encode(signed.finalize().into_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spare_bits_at_a_secrets_end_are_ignored() {
        let signed = |secret| signature(&signer(secret).unwrap(), "id", 0, "");
        assert_eq!(signed("whsec_testsecret"), signed("whsec_testsecreg=="));
    }
}
