//! A receiver's answer as the attempt log keeps it. Receivers quote requests, so it loses the channel's secrets.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use semel_core::model::Response;
use semel_core::value::{AcknowledgeLink, Grant, Unsubscribe};
use url::{Position, Url};

const MASK: &str = "…";
/// Anything shorter is all over ordinary text.
const SECRET_BYTES_MIN: usize = 4;
/// A shorter piece of a secret turns up inside ordinary words.
const TELLING_BYTES_MIN: usize = 8;
/// The seal of a signed token alone is as long.
const TOKEN_BYTES_MIN: usize = 43;

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "-_".contains(c)
}

/// The start of `text`, without the secrets, any word that holds a piece of one, and the tokens of Semel's links.
pub fn masked(text: &str, secrets: &[impl AsRef<str>]) -> String {
    let secrets = secrets.iter().map(AsRef::<str>::as_ref).filter(|secret| secret.len() >= SECRET_BYTES_MIN);
    let text = secrets.clone().fold(text.to_owned(), |text, secret| {
        if secret.len() >= TELLING_BYTES_MIN { text.replace(secret, MASK) } else { text }
    });
    // A quotation may be escaped or encoded, which leaves the pieces between its signs as they were.
    let pieces = secrets.flat_map(|secret| secret.split(|c| !is_in_word(c)));
    let pieces = Vec::from_iter(pieces.filter(|piece| piece.len() >= SECRET_BYTES_MIN));
    let is_secret = |word: &str| {
        ([Unsubscribe::PREFIX, AcknowledgeLink::PREFIX].iter().any(|it| word.starts_with(it))
            && word.len() > TOKEN_BYTES_MIN)
            || pieces
                .iter()
                .any(|&piece| word == piece || (piece.len() >= TELLING_BYTES_MIN && word.contains(piece)))
    };
    let mut shown = String::new();
    for part in text.split_inclusive(|c| !is_in_word(c)) {
        let word = part.trim_end_matches(|c| !is_in_word(c));
        shown.extend([if is_secret(word) { MASK } else { word }, &part[word.len()..]]);
        if shown.len() > Response::BYTES_MAX {
            break;
        }
    }
    shown
}

/// All of a URL but its origin, as it is written and as it is sent.
pub fn secrets_of_url(url: &Url) -> Vec<String> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let rest = &url[Position::BeforePath..];
    let mut secrets = vec![rest.to_owned(), decoded(rest)];
    if !url.username().is_empty() || url.password().is_some() {
        let (user, password) = (decoded(url.username()), decoded(url.password().unwrap_or_default()));
        secrets.extend([BASE64_STANDARD.encode(format!("{user}:{password}")), user, password]);
    }
    secrets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_response_loses_its_secrets_and_keeps_its_form() {
        let mut secrets =
            secrets_of_url(&"https://ada:pa%24s@chat.test/T0KEN-of-ours?key=k3y5".parse().unwrap());
        secrets.push("Bearer tk_abcd/efghijkl".into());
        for (said, shown) in [
            ("{\"ok\": false,\n \"see\": \"https://chat.test/help\"}", None),
            ("no route for /T0KEN-of-ours?key=k3y5 here", Some("no route for … here")),
            (r"%2FT0KEN-of-ours (k3y5) tk_abcd\/efghijkl", Some(r"%… (…) …\/…")),
            ("Basic YWRhOnBhJHM=", Some("Basic …")),
            (&format!("/unsubscribe/un_{} un_known", "a".repeat(60)), Some("/unsubscribe/… un_known")),
        ] {
            assert_eq!(masked(said, &secrets), shown.unwrap_or(said));
        }
    }

    #[test]
    fn a_secret_at_the_cut_leaves_no_part_of_itself() {
        let said = format!("{} tk_abcdefgh and more", "x".repeat(Response::BYTES_MAX - 8));
        assert!(!masked(&said, &["tk_abcdefgh"]).contains("tk_"));
    }
}
