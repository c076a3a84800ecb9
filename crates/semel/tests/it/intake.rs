//! What a single event may look like, and how the rest is refused.

use serde_json::{Value, json};

use crate::support::*;

const MIB: usize = 1 << 20;

on_both_stores!(
    an_event_is_kept_as_it_was_sent,
    ten_thousand_recipients_are_the_limit,
    an_event_may_be_one_mib
);

fn start() -> Semel {
    Semel::start(StoreKind::Sqlite, &["[events.'note.*']"])
}

fn note_with(member: &str, value: Value) -> Value {
    let mut event = json!({"type": "note.added", "to": ["ada"]});
    event[member] = value;
    event
}

#[test]
fn a_receipt_carries_every_counter() {
    let receipt = start().send(&note_with("to", json!(["ada", "bob"])));

    assert!(text(&receipt["event"]).starts_with("evt_"), "{receipt}");
    let expected = json!({
        "event": receipt["event"], "status": "accepted", "sent": 2, "deduped": 0, "suppressed_by_prefs": 0,
        "throttled": 0, "digested": 0, "filtered": 0, "no_address": 0, "scheduled": 0, "silenced": 0,
    });
    assert_eq!(receipt, expected);
}

fn an_event_is_kept_as_it_was_sent(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let event = r#"{"type": "note", "id": "n-1", "subject": "s", "time": "2020-02-03T06:05:06+02:00", "to": ["ada"],
                    "data": {"text": "nul \u0000 and 🎉", "big": 123456789012345678901234567890}}"#;

    let receipt = semel.offer_text(event).expect(202);

    let answer = semel.get(&format!("/v1/events/{}", text(&receipt["event"])));
    let kept = answer.expect(200);
    assert_eq!([&kept["type"], &kept["id"], &kept["source"], &kept["subject"]], ["note", "n-1", "api", "s"]);
    assert_eq!(kept["time"], "2020-02-03T04:05:06Z");
    assert_eq!(kept["data"]["text"], "nul \0 and 🎉");
    assert_contains(&answer.body, "123456789012345678901234567890");
}

#[test]
fn malformed_json_is_refused() {
    let semel = start();
    let bodies: [&[u8]; 5] = [
        b"",
        br#"{"type": "note.added", "to": ["ada"]"#,
        br#"{"type": "note.added", "to": ["ada"]} trailing"#,
        br#"{"type": "note.added", "to": ["ada"], "data": {"n": NaN}}"#,
        b"{\"type\": \"note.added\", \"to\": [\"ada\"], \"subject\": \"\xff\"}",
    ];

    for body in bodies {
        semel.offer_text(body).problem(400, "invalid_json");
    }

    assert_eq!(semel.inbox("ada").len(), 0);
}

#[test]
fn a_key_twice_in_one_object_is_refused() {
    let semel = start();

    for members in [
        r#""subject": "a", "subject": "b""#,
        r#""data": {"list": [{"n": 1, "n": 1}]}"#,
        r#""data": {"n": 1, "\u006e": 2}"#,
    ] {
        semel
            .offer_text(format!(r#"{{"type": "note.added", "to": ["ada"], {members}}}"#))
            .problem(400, "invalid_json");
    }
}

#[test]
fn a_misshapen_event_is_refused_by_the_name_of_its_field() {
    let semel = start();

    assert_contains(&semel.offer(&json!({"to": ["ada"]})).invalid(), "type");
    for (member, value) in [
        ("subjct", json!("s")),
        ("type", json!(7)),
        ("id", json!({"n": 1})),
        ("time", json!("yesterday")),
        ("time", json!("0000-01-01T00:00:00+01:00")),
        ("to", json!([true])),
        ("to", json!([{}])),
    ] {
        assert_contains(&semel.offer(&note_with(member, value)).invalid(), member);
    }
    semel.offer(&json!(["note.added"])).invalid();

    assert_eq!(semel.inbox("ada").len(), 0);
}

#[test]
fn a_type_that_no_entry_matches_is_refused() {
    let detail = start().offer(&note_with("type", json!("notes.added"))).problem(422, "unknown_type");

    assert_contains(&detail, "notes.added");
}

#[test]
fn semels_own_types_are_reserved() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.'*']"]);

    assert_contains(&semel.offer(&note_with("type", json!("semel.alert.fanout"))).invalid(), "reserved");
    assert_eq!(semel.send(&note_with("type", json!("semelparous")))["sent"], 1);
}

#[test]
fn an_event_for_nobody_is_refused() {
    let semel = start();

    semel.offer(&json!({"type": "note.added"})).problem(422, "no_recipients");
    semel.offer(&note_with("to", json!([]))).problem(422, "no_recipients");
}

fn an_event_may_be_one_mib(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let of_size = |bytes: usize| {
        let frame = note_with("data", json!({"pad": ""})).to_string().len();
        note_with("data", json!({"pad": "x".repeat(bytes - frame)}))
    };

    assert_eq!(semel.send(&of_size(MIB))["sent"], 1);
    semel.offer(&of_size(MIB + 1)).problem(413, "too_large");
    semel.post("/v1/events/batch", &json!({"events": [of_size(MIB + 1)]})).problem(413, "too_large");

    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn sixty_four_levels_of_nesting_are_the_limit() {
    let semel = start();
    // The event itself is the first level.
    let nested = |levels: usize| {
        let data = "[".repeat(levels - 1) + &"]".repeat(levels - 1);
        format!(r#"{{"type": "note.added", "to": ["ada"], "data": {data}}}"#)
    };

    semel.offer_text(nested(64)).expect(202);
    semel
        .post_raw("/v1/events/batch", "application/json", format!(r#"{{"events": [{}]}}"#, nested(64)))
        .expect(202);
    for levels in [65, 200_000] {
        assert_contains(&semel.offer_text(nested(levels)).invalid(), "64");
    }
}

fn ten_thousand_recipients_are_the_limit(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let to = |count: usize| note_with("to", (0..count).map(|n| format!("user-{n}")).collect());

    assert_contains(&semel.offer(&to(10_001)).invalid().replace(',', ""), "10000");
    assert_eq!(counters([&semel.send(&to(10_000))]), json!({"sent": 10_000}));

    assert_eq!([semel.inbox("user-0").len(), semel.inbox("user-9999").len()], [1, 1]);
}

#[test]
fn an_id_may_be_255_characters() {
    let semel = start();

    semel.send(&note_with("id", "é".repeat(255).into()));

    let too_long = "x".repeat(256);
    assert_contains(&semel.offer(&note_with("id", too_long.as_str().into())).invalid(), "255");
    let by_header = semel.with_header("idempotency-key", &too_long).offer(&note_with("subject", json!("s")));
    assert_contains(&by_header.invalid(), "255");
}

#[test]
fn a_number_with_an_absurd_exponent_is_refused() {
    let event = r#"{"type": "note.added", "to": ["ada"], "data": {"n": 1e999999999999}}"#;

    assert_contains(&start().offer_text(event).invalid(), "exponent");
}

#[test]
fn mistaken_requests_get_problems_too() {
    let semel = start();

    semel.get("/v1/nothing").refusal(404);
    semel.put("/v1/events", &json!({})).refusal(405);
    semel.get("/v1/events/evt_none").refusal(404);
    semel.get("/v1/deliveries/none").refusal(404);
    assert_contains(&semel.get("/v1/deliveries?state=asleep").invalid(), "asleep");
    assert_contains(&semel.get("/v1/deliveries?limit=1001").invalid(), "limit");
    assert_contains(&semel.get("/v1/deliveries?after=!").invalid(), "after");
}
