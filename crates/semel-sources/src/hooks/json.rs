//! Any sender that can post JSON with a token.

use std::sync::Arc;

use reqwest::header::HeaderMap;
use semel_connect::settings::{self, Table};
use semel_core::source::{Found, ItemParser, Notes};
use semel_core::value::{Node, Path};

use super::request::{note, notes};
use super::verifier::Verifier;
use super::{Hook, Sender, Unpacked};
use crate::quotes::unquoted;
use crate::{Common, Kind, Source, fields};

pub const KIND: Kind = Kind { name: "json", settings: &["secret", "event", "id"], build };

const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

struct Plain {
    event: String,
    id: Option<Path>,
}

fn build(table: &Table, _: &Common) -> settings::Result<Arc<dyn Source>> {
    let verifier = Verifier::bearer(table)?;
    let event = fields::event_type(&table.require("event")?)?;
    let id = table.optional("id", fields::path)?;
    Ok(Hook::source(verifier, Plain { event, id }))
}

impl Sender for Plain {
    fn unpack(&self, headers: &HeaderMap, body: Vec<u8>) -> Unpacked {
        let mut notes = notes(headers, &[IDEMPOTENCY_KEY]);
        if notes.is_empty() && self.id.is_none() {
            // With no id, an equal body may be another event, and must not be one with it in the rejected list.
            notes.insert("received_at".into(), jiff::Timestamp::now().to_string());
        }
        Unpacked::one(notes, body)
    }
}

impl ItemParser for Plain {
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let own = self.id.as_ref().and_then(|path| path.find(&body)?.as_text()).map(String::from);
        let id = own.or_else(|| note(notes, &[IDEMPOTENCY_KEY]).map(unquoted));
        if let (Some(path), None) = (&self.id, &id) {
            return Err(format!("the payload has no text or number at `{path}`; mend the source's `id`"));
        }
        Ok(Found::payload(&self.event, Some(body)).with("id", id.as_deref()))
    }

    fn fixed_type(&self) -> Option<&str> {
        Some(&self.event)
    }
}
