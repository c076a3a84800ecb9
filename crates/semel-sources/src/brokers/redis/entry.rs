//! A Redis entry is a list of fields, and not a body. Either one field wraps the message, or the fields are it.

use std::collections::HashSet;

use semel_core::value::{Json, Node};

use super::Message;

/// The usual names of a field that wraps the message.
const WRAPPERS: [&str; 5] = ["event", "payload", "body", "json", "data"];
const MESSAGE_ID: &str = "message_id";
/// Beside a wrapper. Among flat fields, `id` is just as often that of the thing which the message is about.
const IDS: [&str; 2] = [MESSAGE_ID, "id"];
/// The fields of an event that are not text.
const STRUCTURED: [&str; 4] = ["data", "to", "except", "producer"];

/// What the source takes a message for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Event,
    Data,
}

#[derive(Clone, Copy)]
struct Field<'a> {
    name: &'a [u8],
    value: &'a [u8],
}

pub struct Entry<'a>(Vec<Field<'a>>);

impl<'a> Entry<'a> {
    /// `words` are names and values in turn.
    pub fn new(words: &'a [Vec<u8>]) -> Self {
        Self(words.as_chunks().0.iter().map(|[name, value]| Field { name, value }).collect())
    }

    /// The body, and the publisher's id for it.
    pub fn message(&self, holds: Holds) -> (Vec<u8>, Option<String>) {
        let id = |names| self.find(names).map(|field| Message::id_from(field.value));
        match self.wrapper(holds) {
            Some(wrapper) => (wrapper.value.into(), id(&IDS[..])),
            None => (self.as_object(holds), id(&[MESSAGE_ID])),
        }
    }

    fn find(&self, names: &[&str]) -> Option<Field<'a>> {
        names.iter().find_map(|name| self.0.iter().find(|field| field.is_among(&[name])).copied())
    }

    fn wrapper(&self, holds: Holds) -> Option<Field<'a>> {
        // Reading one of two namesakes would drop the other in silence.
        let mut names = HashSet::new();
        if !self.0.iter().all(|field| names.insert(field.name)) {
            return None;
        }
        let content: Vec<_> = self.0.iter().filter(|field| !field.is_among(&IDS)).collect();
        // Data such as `id 7 items [1]` is about the thing 7, and wraps nothing.
        let may_be_any = holds == Holds::Event || self.find(&["id"]).is_none();
        match content[..] {
            [only] if only.is_among(&WRAPPERS) || (may_be_any && only.structure().is_some()) => Some(*only),
            // Further fields may be part of the data, and dropping them could make two messages equal.
            _ if holds == Holds::Data => None,
            _ => self.find(&WRAPPERS).filter(|field| {
                let is_flat_events_data = field.is_among(&["data"]) && self.find(&["type"]).is_some();
                !is_flat_events_data && field.structure().is_some()
            }),
        }
    }

    /// A repeated name or bytes that are no text stay as they are, so that the item is rejected whole.
    fn as_object(&self, holds: Holds) -> Vec<u8> {
        let member = |field: &Field| {
            let structure = field.structure().filter(|_| holds == Holds::Data || field.is_among(&STRUCTURED));
            [quoted(field.name), structure.map_or_else(|| quoted(field.value), Vec::from)].join(&b':')
        };
        let fields = self.0.iter().filter(|field| holds == Holds::Data || !field.is_among(&[MESSAGE_ID]));
        [&b"{"[..], &fields.map(member).collect::<Vec<_>>().join(&b','), b"}"].concat()
    }
}

impl<'a> Field<'a> {
    fn is_among(&self, names: &[&str]) -> bool {
        names.iter().any(|name| name.as_bytes() == self.name)
    }

    /// Its value, if that is a JSON object or list.
    fn structure(&self) -> Option<&'a str> {
        let node = Node::parse(std::str::from_utf8(self.value).ok()?).ok()?;
        matches!(node.value, Json::Object(_) | Json::Array(_)).then_some(node.text)
    }
}

fn quoted(bytes: &[u8]) -> Vec<u8> {
    match std::str::from_utf8(bytes) {
        Ok(text) => serde_json::Value::from(text).to_string().into(),
        Err(_) => [b"\"", bytes, b"\""].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::Holds::{Data, Event};
    use super::*;

    #[test]
    fn the_usual_forms_are_read() {
        let cases = [
            (Event, r#"event {"type":"a"}"#, r#"{"type":"a"}"#, None),
            (Event, r#"anything {"type":"a"}"#, r#"{"type":"a"}"#, None),
            (Event, r#"id 7 data {"type":"a"}"#, r#"{"type":"a"}"#, Some("7")),
            (Event, r#"trace x payload {"type":"a"}"#, r#"{"type":"a"}"#, None),
            (Event, r#"type a id 7 data {"type":"b"}"#, r#"{"type":"a","id":"7","data":{"type":"b"}}"#, None),
            (Event, "type a subject [1] message_id 7", r#"{"type":"a","subject":"[1]"}"#, Some("7")),
            (Data, "payload broken{", "broken{", None),
            (Data, "id 7 total 012", r#"{"id":"7","total":"012"}"#, None),
            (Data, r#"order 7 data {"n":1}"#, r#"{"order":"7","data":{"n":1}}"#, None),
            (Data, "id 7 items [1]", r#"{"id":"7","items":[1]}"#, None),
            (Data, "message_id 7 items [1]", "[1]", Some("7")),
            (Data, "n 1 n 2", r#"{"n":"1","n":"2"}"#, None),
        ];
        for (holds, fields, body, id) in cases {
            let words: Vec<_> = fields.split(' ').map(Vec::from).collect();
            let message = Entry::new(&words).message(holds);
            assert_eq!((std::str::from_utf8(&message.0).unwrap(), message.1.as_deref()), (body, id));
        }
    }
}

#[cfg(test)]
mod fuzz {
    use serde_json::Value;

    use super::*;
    use crate::fuzz::{cases, junk, pick};

    const NAMES: &[&str] = &["id", "message_id", "type", "data", "payload", "event", "to", "n", "\",\"to"];
    const VALUES: &[&str] =
        &["7", "{}", "[1]", "{\"type\":\"a\"}", "\"", "\\", "},\"to\":[", " ", "\u{feff}"];

    #[test]
    fn an_entry_is_one_of_its_values_or_exactly_its_fields_or_no_json_at_all() {
        let mut outcomes = HashSet::new();
        for mut rng in cases(3000) {
            let holds = pick(&mut rng, &[Holds::Event, Holds::Data]);
            let mut word = |words: &[&str]| match rng.u8(..4) {
                0 => junk(&mut rng, words),
                _ => pick(&mut rng, words).into(),
            };
            let mut words: Vec<_> = [NAMES, VALUES].repeat(4).into_iter().map(&mut word).collect();
            words.truncate(2 * rng.usize(1..=4));
            let entry = Entry::new(&words);
            let (body, id) = entry.message(holds);
            let case = Vec::from_iter(words.iter().map(|word| word.escape_ascii().to_string()));

            let holds_id =
                |id: &str| entry.0.iter().any(|it| it.is_among(&IDS) && Message::id_from(it.value) == id);
            assert!(id.as_deref().is_none_or(holds_id), "{case:?}");
            let kept = entry.0.iter().filter(|it| holds == Holds::Data || !it.is_among(&[MESSAGE_ID]));
            let kept: Vec<_> = kept.collect();
            let is_distinct = HashSet::<_>::from_iter(kept.iter().map(|it| it.name)).len() == kept.len();
            let is_text = kept.iter().flat_map(|it| [it.name, it.value]).all(|it| str::from_utf8(it).is_ok());
            if entry.wrapper(holds).is_some() {
                let others = entry.0.iter().filter(|it| !it.is_among(&IDS)).count() - 1;
                assert!(is_distinct && (others == 0 || holds == Holds::Event), "{case:?}");
                assert!(entry.0.iter().any(|it| it.value == body), "{case:?}");
                outcomes.insert("wrapped");
            } else if is_distinct && is_text {
                let object: serde_json::Map<String, Value> = serde_json::from_slice(&body).unwrap();
                assert_eq!(object.len(), kept.len(), "{case:?}");
                for Field { name, value } in kept {
                    let (read, value) =
                        (&object[str::from_utf8(name).unwrap()], str::from_utf8(value).unwrap());
                    let parsed = serde_json::from_str::<Value>(value.trim_start_matches('\u{feff}')).ok();
                    assert!(
                        read == value || (!read.is_string() && Some(read) == parsed.as_ref()),
                        "{case:?}"
                    );
                }
                outcomes.insert("flat");
            } else {
                assert!(str::from_utf8(&body).ok().is_none_or(|text| Node::parse(text).is_err()), "{case:?}");
                outcomes.insert("rejected");
            }
        }
        assert_eq!(outcomes.len(), 3);
    }
}
