//! The ledger: an event received twice under one id counts once.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    a_retry_gets_the_first_receipt_again,
    simultaneous_retries_are_one_event,
    an_id_outlives_its_payload_and_a_restart,
    an_id_is_forgotten_after_its_retention
);

/// With no window, only the ledger can stop a second notification.
const NO_WINDOW: &str = "[events.'*']\ndedup = false";

fn payment() -> Value {
    json!({"type": "paid", "id": "pay-1", "subject": "in_7", "to": ["ada"], "data": {"cents": 900}})
}

fn payment_with(member: &str, value: Value) -> Value {
    let mut event = payment();
    event[member] = value;
    event
}

fn as_replay(mut receipt: Value) -> Value {
    receipt["status"] = "replayed".into();
    receipt
}

fn a_retry_gets_the_first_receipt_again(store: StoreKind) {
    let semel = Semel::start(store, &[NO_WINDOW]);

    let first = semel.offer(&payment());
    let retry = semel.offer(&payment());

    assert_eq!(first.expect(202)["status"], "accepted");
    assert_eq!(first.header("idempotent-replayed"), None);
    assert_eq!(retry.expect(202), as_replay(first.json()));
    assert_eq!(retry.header("idempotent-replayed"), Some("true"));
    assert_eq!(semel.inbox("ada").len(), 1);
}

fn simultaneous_retries_are_one_event(store: StoreKind) {
    let semel = Semel::start(store, &[NO_WINDOW]);

    let receipts = at_once(32, |_| semel.send(&payment()));

    assert_eq!(receipts.iter().filter(|receipt| receipt["status"] == "accepted").count(), 1);
    assert_eq!(pluck(&receipts, "event"), [text(&receipts[0]["event"]); 32]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn a_reordered_body_is_a_replay() {
    let semel = Semel::start(StoreKind::Sqlite, &[NO_WINDOW]);

    let first =
        semel.offer_text(r#"{"type":"paid","id":"p","to":["ada"],"data":{"a":1,"b":{"c":"é","d":3}}}"#);
    let retry = semel.offer_text(
        r#"{ "data": { "b": { "d": 3.0, "c": "\u00e9" }, "a": 1 }, "to": ["ada"], "id": "p", "type": "paid",
             "time": "2030-01-01T00:00:00Z" }"#,
    );

    assert_eq!(retry.expect(202), as_replay(first.expect(202)));
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn an_id_with_other_content_is_refused() {
    let semel = Semel::start(StoreKind::Sqlite, &[NO_WINDOW]);
    let first = semel.send(&payment());

    for (member, value) in [
        ("type", json!("refunded")),
        ("subject", json!("in_8")),
        ("to", json!(["ada", "bob"])),
        ("except", json!(["bob"])),
        ("dedup_key", json!("k")),
        ("data", json!({"cents": 901})),
        ("data", json!({"cents": "900"})),
    ] {
        let detail = semel.offer(&payment_with(member, value)).problem(422, "id_reused");
        assert_contains(&detail, text(&first["event"]));
    }

    assert_eq!(semel.send(&payment()), as_replay(first));
    assert_eq!([semel.inbox("ada").len(), semel.inbox("bob").len()], [1, 0]);
}

#[test]
fn the_idempotency_key_header_stands_for_the_id() {
    let semel = Semel::start(StoreKind::Sqlite, &[NO_WINDOW]);
    let first = semel.send(&payment());
    let mut without_id = payment();
    without_id.as_object_mut().unwrap().remove("id");

    for key in ["pay-1", "\"pay-1\""] {
        assert_eq!(semel.with_header("idempotency-key", key).send(&without_id), as_replay(first.clone()));
    }

    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn a_numeric_id_equals_its_text() {
    let semel = Semel::start(StoreKind::Sqlite, &[NO_WINDOW]);

    let receipts =
        [json!(42), json!(42.0), json!("42"), json!("042")].map(|id| semel.send(&payment_with("id", id)));

    assert_eq!(pluck(&receipts, "status"), ["accepted", "replayed", "replayed", "accepted"]);
}

#[test]
fn each_source_has_its_own_ids() {
    let semel = Semel::start(StoreKind::Sqlite, &[NO_WINDOW]);

    let receipts =
        [payment(), payment_with("source", json!("billing")), payment_with("source", json!("api"))]
            .map(|event| semel.send(&event));

    assert_eq!(pluck(&receipts, "status"), ["accepted", "accepted", "replayed"]);
}

fn an_id_outlives_its_payload_and_a_restart(store: StoreKind) {
    let mut semel = Semel::start(store, &["[retention]\nhistory = '1s'", NO_WINDOW]);
    let first = semel.send(&payment());
    let event_path = format!("/v1/events/{}", text(&first["event"]));
    eventually("the payload is pruned", || semel.get(&event_path).status == 404);

    semel.restart();

    assert_eq!(semel.send(&payment()), as_replay(first));
    semel.offer(&payment_with("subject", json!("in_8"))).problem(422, "id_reused");
    let inbox = semel.inbox("ada");
    assert_eq!(inbox.len(), 1);
    assert_eq!(inbox[0]["data"], json!({"cents": 900}), "the inbox has a retention of its own");
}

fn an_id_is_forgotten_after_its_retention(store: StoreKind) {
    let semel = Semel::start(store, &["[retention]\nids = '1s'", NO_WINDOW]);
    semel.send(&payment());

    eventually("the id is free again", || semel.send(&payment())["status"] == "accepted");

    assert_eq!(semel.inbox("ada").len(), 2);
}

#[test]
fn a_replay_does_not_depend_on_the_present_rules() {
    let semel = Semel::start(StoreKind::Sqlite, &[NO_WINDOW]);
    let first = semel.send(&payment());

    for (rules, code) in [
        ("[events.other]", "unknown_type"),
        ("[events.paid]\ndedup = { key_by = ['data.absent'] }", "missing_key_field"),
    ] {
        assert!(semel.reload(&[rules]));
        semel.offer(&payment_with("id", json!("pay-2"))).problem(422, code);
        assert_eq!(semel.send(&payment()), as_replay(first.clone()));
    }
}
