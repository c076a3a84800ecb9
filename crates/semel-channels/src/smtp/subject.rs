//! The subject line.

use base64::prelude::{BASE64_STANDARD, Engine};
use lettre::message::MessageBuilder;
use lettre::message::header::{HeaderName, HeaderValue};

/// A longer title may hold a word that fits no line of 998 bytes.
const PLAIN_BYTES_MAX: usize = 900;
/// Encoded, this keeps a line within RFC 2047's 76 characters.
const WORD_BYTES_MAX: usize = 39;

/// The library leaves ASCII as it is, though a server may refuse a long word, and a client would decode `=?…?=`.
pub fn with_subject(message: MessageBuilder, title: &str) -> MessageBuilder {
    if title.len() <= PLAIN_BYTES_MAX && !title.contains("=?") {
        return message.subject(title);
    }
    let (mut words, mut rest) = (Vec::new(), title);
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.floor_char_boundary(WORD_BYTES_MAX));
        words.push(format!("=?utf-8?b?{}?=", BASE64_STANDARD.encode(word)));
        rest = after;
    }
    let name = HeaderName::new_from_ascii_str("Subject");
    message.raw_header(HeaderValue::dangerous_new_pre_encoded(name, title.to_owned(), words.join("\r\n ")))
}
