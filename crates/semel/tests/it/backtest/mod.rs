//! `semel backtest`.

mod advice;
mod files;
mod history;

use serde_json::{Value, json};

use crate::support::*;

/// So many milliseconds after nine o'clock.
fn time(ms: i64) -> String {
    format!("{:.3}", jiff::Timestamp::from_millisecond(1_767_603_600_000 + ms).unwrap())
}

fn event(ms: i64, kind: &str, subject: impl ToString, data: Value) -> Value {
    json!({"type": kind, "time": time(ms), "to": "ada", "subject": subject.to_string(), "data": data})
}

fn lines(events: impl IntoIterator<Item = Value>) -> String {
    events.into_iter().map(|event| format!("{event}\n")).collect()
}

/// A site with this configuration, and these events in `events.jsonl`.
fn site(config: &str, events: impl IntoIterator<Item = Value>) -> Site {
    let site = Site::new(StoreKind::Sqlite, &[config]);
    site.write("events.jsonl", &lines(events));
    site
}

#[track_caller]
fn report(site: &Site, args: &[&str]) -> Value {
    serde_json::from_str(&site.run(&[&["backtest", "--json"], args].concat()).success()).unwrap()
}

fn notification(ms: i64, kind: &str, recipient: Option<&str>, count: usize) -> Value {
    json!({"at": time(ms), "type": kind, "recipient": recipient, "count": count})
}
