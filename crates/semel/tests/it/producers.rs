//! Producer sequences, through the API and through a source.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(a_repeat_is_replayed_and_a_gap_or_a_silent_restart_is_refused);

/// Without a window, only the sequence stands between a repeat and a second message.
const NOTES: &str = "[events.note]\ndedup = false";

fn note(epoch: u64, sequence: u64, data: &str) -> Value {
    let producer = json!({"id": "p1", "epoch": epoch, "sequence": sequence});
    json!({"type": "note", "to": ["ada"], "data": data, "producer": producer})
}

fn with(mut event: Value, field: &str, value: Value) -> Value {
    event[field] = value;
    event
}

/// Oldest first.
fn heard(api: &Api) -> Vec<String> {
    pluck(&api.inbox("ada"), "data").into_iter().rev().collect()
}

fn a_repeat_is_replayed_and_a_gap_or_a_silent_restart_is_refused(store: StoreKind) {
    let mut semel = Semel::start(store, &[NOTES]);
    semel.send(&note(0, 0, "a"));
    let api: &Api = &semel;
    let copies = at_once(8, |_| api.send(&note(0, 1, "b")));
    assert_eq!(copies.iter().filter(|receipt| receipt["status"] == "accepted").count(), 1);
    semel.crash_and_restart();
    let replay = semel.offer(&note(0, 1, "b"));
    assert_eq!(replay.header("idempotent-replayed"), Some("true"));
    assert_eq!(replay.expect(202)["event"], copies[0]["event"]);
    semel.send(&note(0, 2, "c"));
    assert_contains(&semel.offer(&note(0, 4, "e")).problem(409, "out_of_order"), "expected sequence is 3");

    assert_contains(&semel.offer(&note(0, 0, "new")).problem(422, "id_reused"), "raise `epoch`");
    semel.send(&note(1, 0, "new"));
    semel.offer(&note(0, 3, "d")).problem(409, "fenced");
    assert_eq!(heard(&semel), ["a", "b", "c", "new"]);
}

#[test]
fn a_batch_is_one_request() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    let offer = |events: &[Value]| {
        semel.with_header("idempotency-key", "b1").post("/v1/events/batch", &json!({"events": events}))
    };
    let gapped = offer(&[note(0, 0, "a"), note(0, 1, "b"), note(0, 3, "d")]);
    assert_contains(&gapped.problem(409, "out_of_order"), "expected sequence is 2");
    assert_eq!(gapped.json()["index"], 2);
    offer(&[note(0, 0, "a"), note(0, 0, "other")]).problem(422, "id_reused");
    offer(&[note(0, 0, "a"), note(1, 0, "b"), note(0, 1, "c")]).problem(409, "fenced");
    assert!(heard(&semel).is_empty());

    let events: Vec<_> = (0..200).chain([7]).map(|n| note(0, n, &n.to_string())).collect();
    let [first, again] = [(); 2].map(|()| offer(&events).expect(202)["receipts"].as_array().unwrap().clone());
    assert_eq!(pluck(&first, "status")[199..], ["accepted", "replayed"]);
    assert_eq!(first[200]["event"], first[7]["event"]);
    assert_eq!(pluck(&again, "status"), ["replayed"; 201]);
    assert_eq!(pluck(&again, "event"), pluck(&first, "event"));

    (200..205).for_each(|n| drop(semel.send(&note(0, n, "later"))));
    semel.offer(&events[199]).problem(409, "out_of_order");
    assert_eq!(heard(&semel).len(), 205);
}

#[test]
fn only_an_accepted_event_moves_its_own_producer_on() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    semel.send(&note(0, 0, "a"));
    semel.post("/v1/events?dry_run=true", &note(0, 1, "tried")).expect(200);
    semel.post("/v1/events?dry_run=true", &note(0, 2, "tried")).problem(409, "out_of_order");
    semel.offer(&with(note(0, 1, "b"), "type", json!("unheard.of"))).problem(422, "unknown_type");
    semel.tenant("acme").send(&note(5, 9, "theirs"));
    semel.send(&with(note(5, 9, "b"), "source", json!("billing")));
    semel.send(&note(0, 1, "c"));
    assert_eq!(heard(&semel), ["a", "b", "c"]);

    assert!(semel.reload(&["[events.other]"]));
    assert_eq!(semel.send(&note(0, 1, "c"))["status"], "replayed");
}

#[test]
fn a_bad_producer_is_refused_with_its_cause() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    for (field, value, cause) in [
        ("id", json!("e1"), "in place of `id`"),
        ("producer", json!("p1"), "JSON object"),
        ("producer", json!({"id": "", "epoch": 0, "sequence": 0}), "empty"),
        ("producer", json!({"id": "p", "epoch": 0}), "`producer.sequence` is missing"),
        ("producer", json!({"id": "p", "epoch": -1, "sequence": 0}), "`producer.epoch`"),
        ("producer", json!({"id": "p", "epoch": 0, "sequence": 1.5}), "whole number"),
        ("producer", json!({"id": "p", "epoch": 0, "sequence": u64::MAX}), "whole number"),
        ("producer", json!({"id": "p", "epoch": 0, "seq": 0}), "`seq`"),
    ] {
        assert_contains(
            &semel.offer(&with(note(0, 0, "a"), field, value)).problem(422, "invalid_event"),
            cause,
        );
    }
    assert_contains(&semel.with_header("idempotency-key", "k").offer(&note(0, 0, "a")).invalid(), "only one");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_source_keeps_to_sequences_and_takes_an_old_redelivery_for_a_duplicate() {
    let database = Database::create();
    Site::empty().run(&["sql", "install", &database.url()]).success();
    for sequence in [0, 0, 1, 2, 3, 4, 5, 6, 9] {
        database.query(&format!("SELECT semel.emit('{}')", note(0, sequence, &sequence.to_string())));
    }
    database.query("CREATE TABLE copy AS SELECT * FROM semel.outbox");
    let source = format!("[sources.app]\nkind = 'outbox'\nurl = '{}'\nevery = '20ms'", database.url());
    let semel = Semel::start(StoreKind::Sqlite, &[&source, NOTES]);
    let await_relay = || {
        eventually("the outbox is empty", || database.query("SELECT count(*) FROM semel.outbox") == "0");
    };
    await_relay();
    database.query("INSERT INTO semel.outbox (id, event) SELECT id, event FROM copy ORDER BY position");
    await_relay();

    assert_eq!(heard(&semel), ["0", "1", "2", "3", "4", "5", "6"]);
    let reasons = pluck(&semel.list("/v1/rejected"), "reason");
    assert_eq!(reasons.len(), 1, "{reasons:?}");
    assert_contains(&reasons[0], "expected sequence is 7");
}
