//! CloudEvents 1.0 over HTTP.
//!
//! An item with no notes is a whole structured event. One with notes is in binary mode: they are its headers,
//! and the body is its data, made JSON. Data in base64 is put in that form too, so that an event has the same
//! content whichever mode it comes in.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use reqwest::header::{self, HeaderMap};
use semel_core::source::{Found, Item, ItemParser, Notes};
use semel_core::value::{Json, Node};
use serde::de::IgnoredAny;
use serde_json::json;

use super::request::{MEMBERS_MAX, members, notes, text, time, without_bom};
use super::verifier::Verifier;
use super::{Hook, Sender, Unpacked};
use crate::Kind;
use crate::quotes::unquoted;

pub const KIND: Kind = Kind {
    name: "cloudevents",
    settings: &["secret"],
    build: |table, _| Ok(Hook::source(Verifier::bearer(table)?, CloudEvents)),
};

const PREFIX: &str = "ce-";
const HEADERS: [&str; 6] = ["ce-specversion", "ce-id", "ce-source", "ce-type", "ce-subject", "ce-time"];
const ESCAPED_IN_HEADERS: &AsciiSet = &CONTROLS.add(b'%').add(b'"');

struct CloudEvents;

impl Sender for CloudEvents {
    fn unpack(&self, headers: &HeaderMap, body: Vec<u8>) -> Unpacked {
        let content_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let notes = notes(headers, &HEADERS);
        if !notes.is_empty() && !media_type(content_type).starts_with("application/cloudevents") {
            return Unpacked::one(notes, data(body, content_type));
        }
        let events = members(&body).unwrap_or_else(|| vec![Item { notes: Notes::new(), body }]);
        Unpacked::Items(events.into_iter().map(|event| decoded(&event.body).unwrap_or(event)).collect())
    }
}

fn media_type(content_type: Option<&str>) -> String {
    content_type.and_then(|text| text.split(';').next()).unwrap_or_default().trim().to_ascii_lowercase()
}

/// Bytes as JSON: themselves, else text, else base64. What claims to be JSON is left to its reader.
fn data(bytes: Vec<u8>, content_type: Option<&str>) -> Vec<u8> {
    let media = media_type(content_type);
    // The second is what curl says when it is told nothing.
    let is_unstated = matches!(media.as_str(), "" | "application/x-www-form-urlencoded");
    let is_json = media.ends_with("/json") || media.ends_with("+json");
    let is_text = media.starts_with("text/") || media.ends_with("xml");
    let value = match std::str::from_utf8(&bytes) {
        Ok("") => json!(null),
        _ if is_json => return bytes,
        Ok(_) if is_unstated && serde_json::from_slice::<IgnoredAny>(without_bom(&bytes)).is_ok() => {
            return bytes;
        }
        Ok(text) if is_unstated || is_text => json!(text),
        _ => json!({"datacontenttype": content_type, "data_base64": BASE64_STANDARD.encode(&bytes)}),
    };
    value.to_string().into_bytes()
}

/// A structured event with sound `data_base64`, in binary mode.
fn decoded(event: &[u8]) -> Option<Item> {
    memchr::memmem::find(event, b"data_base64")?;
    let event =
        Node::parse(std::str::from_utf8(event).ok()?).ok().filter(|it| it.present("data").is_none())?;
    let bytes = BASE64_STANDARD.decode(event.member("data_base64")?.as_text()?.as_bytes()).ok()?;
    let header = |name: &str| {
        let value = text(&event, name.strip_prefix(PREFIX)?)?;
        Some((name.to_owned(), utf8_percent_encode(&value, ESCAPED_IN_HEADERS).to_string()))
    };
    let notes = Some(HEADERS.into_iter().filter_map(header).collect()).filter(|it: &Notes| !it.is_empty())?;
    Some(Item { notes, body: data(bytes, text(&event, "datacontenttype").as_deref()) })
}

impl ItemParser for CloudEvents {
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        if !notes.is_empty() {
            return event(|name| header_attribute(notes, name), Some(body));
        }
        if matches!(body.value, Json::Array(_)) {
            return Err(format!("a batch is a flat list of up to {MEMBERS_MAX} events; send it so"));
        }
        if body.present("data_base64").is_some() {
            return Err("`data_base64` is not base64, or stands beside `data`; mend the producer".into());
        }
        event(|name| Ok(text(&body, name)), body.member("data").cloned())
    }

    fn type_beside(&self, notes: &Notes) -> Option<String> {
        header_attribute(notes, "type").ok().flatten()
    }
}

fn header_attribute(notes: &Notes, name: &str) -> Result<Option<String>, String> {
    let Some(value) = notes.get(&format!("{PREFIX}{name}")).map(|it| unquoted(it)) else { return Ok(None) };
    let decoded = percent_decode_str(&value).decode_utf8().map(|text| Some(text.into_owned()));
    decoded.map_err(|_| format!("the header {PREFIX}{name} is not percent-encoded UTF-8; mend the producer"))
}

fn event<'a>(
    attribute: impl Fn(&str) -> Result<Option<String>, String>,
    data: Option<Node<'a>>,
) -> Result<Found<'a>, String> {
    let required = |name: &str| {
        attribute(name)?.ok_or_else(|| {
            format!("the CloudEvent has no `{name}`; send it in the event, or as the header {PREFIX}{name}")
        })
    };
    required("specversion")?;
    Ok(Found::payload(&required("type")?, data)
        .with("id", Some(&required("id")?))
        .with("source", Some(&required("source")?))
        .with("subject", attribute("subject")?.as_deref())
        .with("time", time(attribute("time")?).as_deref()))
}

#[cfg(test)]
mod fuzz {
    use percent_encoding::NON_ALPHANUMERIC;
    use reqwest::header::HeaderValue;

    use super::*;
    use crate::fuzz::{self, cases, junk, mutated, pick};

    const WORDS: &[&str] =
        &["%", "%25", "%C0%A0", "%E2%82%AC", "\"", "\\", " ", "n", "+", "€", "{", "}", "[", ","];
    const MEDIA: &[&str] = &[
        "application/json",
        "text/plain",
        "application/cloudevents+json",
        "application/cloudevents-batch",
        "",
    ];

    fn items(headers: &HeaderMap, body: Vec<u8>) -> Vec<Item> {
        let Unpacked::Items(items) = CloudEvents.unpack(headers, body) else { panic!("no challenge is due") };
        items
    }

    #[test]
    fn an_attribute_reads_the_same_however_it_is_written() {
        for mut rng in cases(2000) {
            let id = fuzz::text(&mut rng, WORDS);
            let encoded = utf8_percent_encode(&id, NON_ALPHANUMERIC).to_string();
            let quoted: String = (encoded.chars())
                .flat_map(|letter| rng.bool().then_some('\\').into_iter().chain([letter]))
                .collect();
            let structured = json!({"id": id, "data_base64": "AP8Q"}).to_string();
            let mut read = vec![items(&HeaderMap::new(), structured.into())];
            for written in [encoded, format!("\"{quoted}\"")] {
                let headers = HeaderMap::from_iter([("ce-id".parse().unwrap(), written.parse().unwrap())]);
                read.push(items(&headers, Vec::new()));
            }
            for item in read.concat() {
                assert_eq!(header_attribute(&item.notes, "id"), Ok(Some(id.clone())), "{item:?}");
            }
        }
    }

    #[test]
    fn a_damaged_request_is_always_an_item_and_an_event_only_with_all_its_attributes() {
        let structured = r#"{"specversion":"1.0","id":"1","source":"/a","type":"b","data_base64":"AP8Q"}"#;
        let mut events = 0;
        for mut rng in cases(2000) {
            let mut headers = HeaderMap::new();
            headers.insert(header::CONTENT_TYPE, pick(&mut rng, MEDIA).parse().unwrap());
            for name in HEADERS.into_iter().take(rng.usize(..7)) {
                headers.extend(
                    HeaderValue::from_bytes(&junk(&mut rng, WORDS))
                        .map(|it| (name.parse::<header::HeaderName>().unwrap(), it)),
                );
            }
            let body = mutated(&mut rng, structured.as_bytes(), WORDS);
            let items = items(&headers, body.clone());
            let is_list = serde_json::from_slice::<Vec<IgnoredAny>>(&body).is_ok();
            assert!(items.len() == 1 || is_list, "{}", body.escape_ascii());
            for Item { notes, body } in &items {
                let Some(node) = str::from_utf8(body).ok().and_then(|text| Node::parse(text).ok()) else {
                    continue;
                };
                let is_named = |name: &&str| match notes.is_empty() {
                    true => node.present(&name[PREFIX.len()..]).is_some(),
                    false => notes.contains_key(*name),
                };
                let (is_whole, is_event) =
                    (HEADERS[..4].iter().all(is_named), CloudEvents.read(notes, node).is_ok());
                assert!(is_whole || !is_event, "{notes:?} {}", body.escape_ascii());
                events += usize::from(is_event);
            }
        }
        assert!(events > 0);
    }
}
