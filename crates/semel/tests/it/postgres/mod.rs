//! What only PostgreSQL has: a URL, a network, poolers, and a server that can fail by itself.

mod connecting;
mod faults;
mod outages;

use serde_json::{Value, json};

use crate::support::*;

/// With no window and no id, nothing but the store's own care keeps one of these from being doubled.
const NOTES: &str = "[events.note]\ntitle = '{{ subject }}'\ndedup = false";

fn note(name: &str) -> Value {
    json!({"type": "note", "subject": name, "to": ["ada"]})
}

fn site_at(url: &str, config: &[&str]) -> Site {
    Site::new(StoreKind::Sqlite, config).env("SEMEL_STORE", url)
}

fn titles(semel: &Api) -> Vec<String> {
    sorted(pluck(&semel.inbox("ada"), "title"))
}
