//! Behaviour told as timelines: what happens when, and all that is heard as a result.

mod addresses;
mod alarms;
mod attempts;
mod backtest;
mod changes;
mod claims;
mod commits;
mod consent;
mod dead_letters;
mod digests;
mod duplicates;
mod fairness;
mod fallback;
mod health;
mod last_state;
mod leases;
mod privacy;
mod producers;
mod renames;
mod resend;
mod retries;
mod throttles;
mod topics;
mod waiting;
mod wording;
mod world;

use std::time::Duration;

use semel_core::model::DeliveryState;
use semel_core::rules::{Digest, EventRule, Schedule};
use semel_core::state::Changes;
use semel_core::template::{Markup, Template};
use semel_store::StoreError;
use serde_json::{Value, json};

use crate::support::{channel_names, fields};

const HOUR: Duration = Duration::from_hours(1);

/// Any type goes to the recipient's email, under the default window.
fn by_email() -> EventRule {
    EventRule { personal: channel_names(&["email"]), ..EventRule::new("*") }
}

fn invitation(to: &str) -> Value {
    let to = json!({"id": to, "addresses": {"email": format!("{to}@acme.test")}});
    json!({"type": "org.invited", "subject": "acme", "to": [to]})
}

/// Any type goes to the inbox, in this digest.
fn summing_up(digest: Digest) -> EventRule {
    EventRule { digest: Some(digest), ..EventRule::new("*") }
}

fn five_minutes() -> Digest {
    Digest::new(Schedule::Window(Duration::from_mins(5)))
}

fn template(source: &str) -> Option<Template> {
    Some(Template::compile(source, Markup::Plain).unwrap())
}

fn comment(n: u64) -> Value {
    comment_on("post", n)
}

fn comment_on(subject: &str, n: u64) -> Value {
    json!({"type": "comment", "subject": subject, "to": "ada", "data": {"n": n}})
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
