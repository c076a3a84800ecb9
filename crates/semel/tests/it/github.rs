//! Real input: GitHub's example webhook payloads, which are kept beside the repository and not in it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;

on_both_stores_with_servers!(each_payload_sent_three_times_at_once_arrives_once_on_every_channel);

const PAYLOAD_COUNT: usize = 59;
const RULES: &str = r#"
[events."github.*"]
channels = ["inbox", "email", "bus"]
title = "{{ type }} in {{ data.repository.full_name }}"
dedup = { window = "1h" }
"#;

fn event_from(file: &Path) -> Value {
    let payload: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    let name = file.parent().unwrap().file_name().unwrap().display();
    json!({"type": format!("github.{name}"), "to": ["ada"], "data": payload})
}

fn each_payload_sent_three_times_at_once_arrives_once_on_every_channel(store: StoreKind) {
    let Some(files) = samples("github") else { return };
    let events: Vec<_> = files.iter().map(|file| event_from(file)).collect();
    assert_eq!(events.len(), PAYLOAD_COUNT);
    let (mail, bus) = (MailServer::plain(), Receiver::accepting());
    let signing = format!("secret = '{WEBHOOK_SECRET}'");
    let semel = Semel::start(store, &[&mail.channel(""), &bus.channel("bus", &signing), RULES]);
    semel.register("ada");

    let mut receipts = Vec::new();
    for (index, event) in events.iter().enumerate() {
        receipts =
            at_once(3, |copy| semel.with_header("idempotency-key", &format!("{index}-{copy}")).send(event));
        // Ada and the shared webhook are two recipients.
        assert_eq!(counters(&receipts), json!({"sent": 2, "deduped": 4}), "{}", event["type"]);
    }

    semel.settle();
    assert_eq!(semel.inbox("ada").len(), PAYLOAD_COUNT);
    assert_eq!(mail.recipients(), ["ada@acme.test"; PAYLOAD_COUNT]);
    let requests = bus.requests();
    assert!(requests.iter().all(|request| request.is_signed_with(WEBHOOK_SECRET)));
    let arrived = sorted(requests.iter().map(|request| request.json()["data"].to_string()));
    assert!(arrived == sorted(events.iter().map(|event| event["data"].to_string())), "the payloads differ");

    let [winner, loser] = [2, 0].map(|sent| receipts.iter().find(|receipt| receipt["sent"] == sent).unwrap());
    assert_contains(&semel.cli(&["explain", text(&loser["event"])]).success(), text(&winner["event"]));
}
