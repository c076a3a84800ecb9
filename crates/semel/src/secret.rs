//! Random text for keys and secrets.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

pub const KEY_PREFIX: &str = "sk_";
const BYTES: usize = 32;
/// The length of what [`random`] gives.
pub const CHARS: usize = (BYTES * 4).div_ceil(3);

pub fn random() -> anyhow::Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| anyhow::anyhow!("no random bytes for a secret: {error}"))?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

pub fn new_key() -> anyhow::Result<String> {
    Ok([KEY_PREFIX, &random()?].concat())
}
