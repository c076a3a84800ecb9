//! Reading the header, and making its key the caller's own.

use http::HeaderMap;
use http::request::Parts;

use super::problem::Problem;
use crate::derive_id;
use crate::id::digest;

const KEY_CHARS_MAX: usize = 255;
const CREDENTIALS: [&str; 3] = ["authorization", "cookie", "x-api-key"];

pub(super) struct Key {
    /// Ends in the client's key, so that a person who settles the claim can find the request.
    pub claim: String,
    /// Encrypts the response, which may hold a caller's secrets, such as a session in `Set-Cookie`.
    pub secret: [u8; 32],
}

impl Key {
    pub fn new(scope: &str, caller: &str, text: &str) -> Self {
        let owner = derive_id(["owner", scope, caller, text]);
        Self { claim: format!("{owner:.32}:{text}"), secret: digest(["secret", scope, caller, text]) }
    }
}

pub(super) fn credentials(request: &Parts) -> String {
    let pairs = CREDENTIALS.iter().flat_map(|&name| {
        request.headers.get_all(name).into_iter().map(move |value| [name.as_bytes(), value.as_bytes()])
    });
    derive_id(pairs.flatten())
}

pub(super) fn from_headers(headers: &HeaderMap) -> Result<Option<String>, Problem> {
    let mut values = headers.get_all("idempotency-key").iter();
    match (values.next(), values.next()) {
        (None, _) => Ok(None),
        (Some(value), None) => value.to_str().ok().and_then(parse).map(Some).ok_or(Problem::InvalidKey),
        (Some(_), Some(_)) => Err(Problem::InvalidKey),
    }
}

/// Takes the draft's quoted string, and the bare one that many clients send, as the same key.
fn parse(value: &str) -> Option<String> {
    let value = value.trim();
    let key = match value.strip_prefix('"') {
        Some(quoted) => unquote(quoted)?,
        None => value.to_owned(),
    };
    ((1..=KEY_CHARS_MAX).contains(&key.len()) && !key.contains(char::is_control)).then_some(key)
}

/// Reads an RFC 8941 string from after its opening quote.
fn unquote(quoted: &str) -> Option<String> {
    let (mut key, mut chars) = (String::new(), quoted.chars());
    loop {
        match chars.next()? {
            '"' => return chars.next().is_none().then_some(key),
            '\\' => key.push(chars.next().filter(|escaped| matches!(escaped, '"' | '\\'))?),
            plain => key.push(plain),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_may_be_quoted_or_bare() {
        for (value, key) in [("k 1", "k 1"), (r#" "k 1" "#, "k 1"), (r#""a\"b\\""#, r#"a"b\"#)] {
            assert_eq!(parse(value).as_deref(), Some(key));
        }
        for value in ["", r#""""#, r#""open"#, r#""a"b""#, r#""a\n""#, "a\tb", &"k".repeat(256)] {
            assert_eq!(parse(value), None, "{value}");
        }
    }

    /// A change here would run every request again that is retried across an upgrade.
    #[test]
    fn the_claims_key_is_pinned() {
        let (request, ()) = http::Request::builder().header("cookie", "a=1").body(()).unwrap().into_parts();
        assert_eq!(
            Key::new("shop", &credentials(&request), "k1").claim,
            "8396a12d3be4f4d840e9a31f159b2410:k1"
        );
    }
}
