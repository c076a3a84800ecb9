//! Reading the parts of an authentic request that several senders have in common.

use jiff::Timestamp;
use percent_encoding::percent_decode;
use reqwest::header::HeaderMap;
use semel_core::source::{Item, Notes};
use semel_core::value::Node;
use serde_json::value::RawValue;

/// A longer list stays one item, since each small member would take many times its size.
pub const MEMBERS_MAX: usize = 100_000;

/// Those of the headers that are there and not blank.
pub fn notes(headers: &HeaderMap, names: &[&str]) -> Notes {
    let note = |name: &&str| {
        let value = headers.get(*name).filter(|value| !value.is_empty())?.as_bytes();
        // Replacing bad bytes could make two ids one.
        let text = std::str::from_utf8(value).map_or_else(|_| value.escape_ascii().to_string(), String::from);
        Some(((*name).to_owned(), text))
    };
    names.iter().filter_map(note).collect()
}

/// The note under the first of these names.
pub fn note<'a>(notes: &'a Notes, names: &[&str]) -> Option<&'a str> {
    names.iter().find_map(|name| notes.get(*name)).map(String::as_str)
}

/// The JSON of a body that may be a form, with the JSON in its field `payload`. `Content-Type` is not signed,
/// so it has no say.
pub fn payload(body: Vec<u8>) -> Vec<u8> {
    if without_bom(&body).trim_ascii_start().starts_with(b"{") {
        return body;
    }
    let field = body.split(|byte| *byte == b'&').find_map(|field| field.strip_prefix(b"payload="));
    let Some(encoded) = field else { return body };
    let spaced: Vec<u8> = encoded.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
    percent_decode(&spaced).collect()
}

pub fn without_bom(body: &[u8]) -> &[u8] {
    body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)
}

/// Each member of a JSON list. Only their outlines are read, so that a fault inside one is that one's alone.
pub fn members(list: &[u8]) -> Option<Vec<Item>> {
    let members: Vec<&RawValue> = serde_json::from_slice(without_bom(list)).ok()?;
    let item = |member: &&RawValue| Item { notes: Notes::new(), body: member.get().into() };
    (members.len() <= MEMBERS_MAX).then(|| members.iter().map(item).collect())
}

/// A member that is text or a number, and not empty.
pub fn text(object: &Node, name: &str) -> Option<String> {
    object.member(name)?.as_text().filter(|text| !text.is_empty()).map(String::from)
}

pub fn required_text(object: &Node, name: &str) -> Result<String, String> {
    text(object, name).ok_or_else(|| {
        format!("the payload has no `{name}`; check that the source's `kind` is this sender's")
    })
}

/// Unix seconds or RFC 3339, as the latter. A time decides nothing, so an odd one does not hold its event up.
pub fn time(text: Option<impl AsRef<str>>) -> Option<String> {
    let text = text?;
    let time = text.as_ref().parse().map_or_else(|_| text.as_ref().parse(), Timestamp::from_second);
    time.ok().map(|time| time.to_string())
}
