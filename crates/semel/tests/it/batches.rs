//! Many events in one request.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    one_refused_event_undoes_its_whole_batch,
    a_refused_batch_does_not_fail_its_neighbours,
    a_batch_may_hold_a_thousand_events
);

const BATCH: &str = "/v1/events/batch";
const NDJSON: &str = "application/x-ndjson";
const NOTES: &str = "[events.note]\ntitle = '{{ subject }}'\ndedup = { key_by = ['subject'] }";

fn note(id: &str, subject: &str) -> Value {
    json!({"type": "note", "id": id, "subject": subject, "to": ["ada"]})
}

#[test]
fn later_events_see_earlier_ones() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);

    let receipts = semel.send_batch([note("1", "a"), note("2", "a"), note("1", "a"), note("3", "b")]);

    assert_eq!(pluck(&receipts, "status"), ["accepted", "accepted", "replayed", "accepted"]);
    assert_eq!(counters([&receipts[1]]), json!({"deduped": 1}));
    assert_eq!(semel.decisions(&receipts[1])[0]["duplicate_of"], receipts[0]["event"]);
    assert_eq!(receipts[2]["event"], receipts[0]["event"]);
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["b", "a"]);
}

fn one_refused_event_undoes_its_whole_batch(store: StoreKind) {
    let semel = Semel::start(store, &[NOTES]);

    for (bad, code) in [
        (json!({"type": "other", "to": ["ada"]}), "unknown_type"),
        (json!({"type": "note", "to": ["ada"]}), "missing_key_field"),
        (json!({"type": "note", "subject": "c"}), "no_recipients"),
        (note("1", "changed"), "id_reused"),
    ] {
        let answer =
            semel.post(BATCH, &json!({"events": [note("1", "a"), note("2", "b"), bad, note("3", "c")]}));
        answer.problem(422, code);
        assert_eq!(answer.json()["index"], 2, "{code}");
    }

    assert_eq!(semel.inbox("ada").len(), 0);
    let receipts = semel.send_batch([note("1", "a"), note("2", "b"), note("3", "c")]);
    assert_eq!(pluck(&receipts, "status"), ["accepted"; 3], "a refused batch must use up no id");
    assert_eq!(counters(&receipts), json!({"sent": 3}), "a refused batch must open no window");
}

fn a_refused_batch_does_not_fail_its_neighbours(store: StoreKind) {
    let semel = Semel::start(store, &[NOTES]);
    semel.send(&note("taken", "first"));

    // Requests that arrive together share a commit. Each pair competes for one window, which the bad one must not win.
    let statuses = at_once(32, |n| {
        let mut events = vec![note(&n.to_string(), &format!("pair-{}", n / 2))];
        events.extend((n % 2 == 1).then(|| note("taken", "changed")));
        semel.post(BATCH, &json!({"events": events})).status
    });

    assert_eq!(statuses, [202, 422].repeat(16));
    assert_eq!(semel.inbox("ada").len(), 1 + 16);
}

fn a_batch_may_hold_a_thousand_events(store: StoreKind) {
    let semel = Semel::start(store, &[NOTES]);
    let notes: Vec<_> = (0..1001).map(|n| note(&n.to_string(), &n.to_string())).collect();
    let as_lines: String = notes.iter().map(|note| format!("{note}\n")).collect();

    semel.post(BATCH, &json!({"events": notes})).problem(413, "too_large");
    semel.post_raw(BATCH, NDJSON, as_lines).problem(413, "too_large");

    assert_eq!(counters(&semel.send_batch(notes[..1000].to_vec())), json!({"sent": 1000}));
    assert_eq!(semel.inbox("ada").len(), 1000);
}

#[test]
fn a_batch_may_be_sixteen_mib() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    let of_size = |bytes: usize| {
        let batch = json!({"events": [note("1", "a")]}).to_string();
        " ".repeat(bytes - batch.len()) + &batch
    };

    semel.post_raw(BATCH, "application/json", of_size(16 << 20)).expect(202);
    semel.post_raw(BATCH, "application/json", of_size((16 << 20) + 1)).problem(413, "too_large");
}

#[test]
fn json_lines_may_have_a_bom_crlf_and_blank_lines() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    let lines = format!("\u{feff}{}\r\n\r\n{}\n  \n{}", note("1", "a"), note("2", "a"), note("3", "b"));

    let answer = semel.post_raw(BATCH, "application/x-ndjson; charset=utf-8", lines).expect(202);

    assert_eq!(counters(answer["receipts"].as_array().unwrap()), json!({"sent": 2, "deduped": 1}));
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["b", "a"]);
}

#[test]
fn a_malformed_event_is_named_by_its_index() {
    let semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    let good = note("1", "a");

    // A blank line is no event and has no index.
    let in_lines = semel.post_raw(BATCH, NDJSON, format!("{good}\n\n{{\"type\": \n{good}\n"));
    let key_twice = format!(r#"{{"events": [{good}, {{"type": "note", "type": "note"}}]}}"#);
    let in_array = semel.post_raw(BATCH, "application/json", key_twice);
    let with_latin_1 = |content_type: &str, before: String, after: &str| {
        let bad: &[u8] = b"{\"type\": \"caf\xe9\"}";
        semel.post_raw(BATCH, content_type, [before.as_bytes(), bad, after.as_bytes()].concat())
    };
    let latin_1_in_lines = with_latin_1(NDJSON, format!("{good}\n\n"), "\n");
    let latin_1_in_array = with_latin_1("application/json", format!(r#"{{"events": [{good}, "#), "]}");

    for answer in [in_lines, in_array, latin_1_in_lines, latin_1_in_array] {
        answer.problem(400, "invalid_json");
        assert_eq!(answer.json()["index"], 1);
    }
    assert_eq!(semel.inbox("ada").len(), 0);
}
