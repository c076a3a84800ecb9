//! Behaviour told as timelines: what happens when, and all that is heard as a result.

mod commits;
mod dead_letters;
mod duplicates;
mod leases;
mod retries;
mod world;

use semel_core::delivery::DeliveryState;
use semel_core::rules::EventRule;
use semel_core::state::Changes;
use semel_store::StoreError;
use serde_json::{Value, json};

use crate::support::channel_names;

/// Any type goes to the recipient's email, under the default window.
fn by_email() -> EventRule {
    EventRule { personal: channel_names(&["email"]), ..EventRule::new("*") }
}

fn invitation(to: &str) -> Value {
    let to = json!({"id": to, "addresses": {"email": format!("{to}@acme.test")}});
    json!({"type": "org.invited", "subject": "acme", "to": [to]})
}

fn with_id(id: &str, mut event: Value) -> Value {
    event["id"] = id.into();
    event
}

fn disk_full() -> StoreError {
    StoreError::Unavailable("the disk is full".into())
}

fn records_a_success(changes: &Changes) -> bool {
    changes.deliveries.values().any(|delivery| delivery.state == DeliveryState::Delivered)
}
