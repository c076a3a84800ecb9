//! Which events count as the same thing.

use serde_json::{Value, json};

use crate::support::*;

/// Sends an event with these further members, spelt as given, and tells whether it got through the window.
#[track_caller]
fn is_new(semel: &Semel, members: &str) -> bool {
    semel.offer_text(format!(r#"{{"type": "thing", "to": ["ada"], {members}}}"#)).expect(202)["sent"] == 1
}

fn with_dedup(store: StoreKind, dedup: &str) -> Semel {
    Semel::start(store, &[&format!("[events.thing]\ndedup = {dedup}")])
}

#[test]
fn a_demotion_and_a_promotion_both_arrive() {
    let rules = r#"
        [events.role_changed]
        title = "You are now {{ data.new_role }}"
        dedup = { key_by = ["subject", "data.new_role"] }
    "#;
    let semel = Semel::start(StoreKind::Sqlite, &[rules]);

    for (role, by) in [("viewer", "bob"), ("admin", "bob"), ("admin", "eve")] {
        let data = json!({"new_role": role, "by": by});
        semel.send(&json!({"type": "role_changed", "subject": "member_7", "to": ["ada"], "data": data}));
    }

    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["You are now admin", "You are now viewer"]);
}

#[test]
fn events_that_lack_a_key_field_are_refused_and_never_merged() {
    let semel = with_dedup(StoreKind::Sqlite, "{ key_by = ['data.order.id'] }");
    let event = |data: Value| json!({"type": "thing", "id": "same", "to": ["ada"], "data": data});

    for data in [json!({"note": 1}), json!({"note": 2}), json!({"order": {"id": null}}), json!({"order": 7})]
    {
        assert_contains(&semel.offer(&event(data)).problem(422, "missing_key_field"), "data.order.id");
    }

    assert_eq!(semel.inbox("ada").len(), 0);
    let corrected = semel.send(&event(json!({"order": {"id": 7}})));
    assert_eq!(corrected["status"], "accepted", "a refusal must not use up the id");
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn an_optional_key_field_may_be_absent() {
    let semel = with_dedup(StoreKind::Sqlite, "{ key_by = ['subject', 'data.items[0].sku?'] }");

    assert!(is_new(&semel, r#""subject": "cart""#));
    assert!(!is_new(&semel, r#""subject": "cart", "data": {"items": []}"#));
    assert!(is_new(&semel, r#""subject": "cart", "data": {"items": [{"sku": "a"}]}"#));
    assert!(!is_new(&semel, r#""subject": "cart", "data": {"items": [{"sku": "a"}, {"sku": "b"}]}"#));
}

#[test]
fn the_default_key_is_the_subject_and_all_data() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    assert!(is_new(&semel, r#""subject": "a", "data": {"x": 1, "y": [1, 2]}"#));
    assert!(!is_new(&semel, r#""data": {"y": [1, 2], "x": 1}, "subject": "a""#));
    assert!(is_new(&semel, r#""subject": "a", "data": {"x": 1, "y": [2, 1]}"#));
    assert!(is_new(&semel, r#""subject": "b", "data": {"x": 1, "y": [1, 2]}"#));
}

#[test]
fn ignored_fields_do_not_tell_events_apart() {
    let semel = with_dedup(StoreKind::Sqlite, "{ ignore = ['data.request_id', 'data.meta.at'] }");

    assert!(is_new(&semel, r#""data": {"order": 1, "request_id": "a", "meta": {"at": 1, "by": "x"}}"#));
    assert!(!is_new(&semel, r#""data": {"order": 1, "request_id": "b", "meta": {"at": 2, "by": "x"}}"#));
    assert!(!is_new(&semel, r#""data": {"order": 1, "meta": {"by": "x"}}"#));
    assert!(is_new(&semel, r#""data": {"order": 1, "request_id": "a", "meta": {"at": 1, "by": "y"}}"#));
}

#[test]
fn a_dedup_key_replaces_the_key_fields() {
    let semel = with_dedup(StoreKind::Sqlite, "{ key_by = ['subject'] }");

    assert!(is_new(&semel, r#""dedup_key": "one", "subject": "a""#));
    assert!(!is_new(&semel, r#""dedup_key": "one", "subject": "b""#));
    assert!(!is_new(&semel, r#""dedup_key": "one""#));
    assert!(is_new(&semel, r#""dedup_key": "two", "subject": "a""#));
}

#[test]
fn key_values_are_compared_by_meaning() {
    let semel = with_dedup(StoreKind::Sqlite, "{ key_by = ['data.value'] }");
    // Each row spells one value. No two rows are the same value.
    let values: [&[&str]; 8] = [
        &["42", "42.0", "4.2e1", r#""42""#],
        &[r#""042""#],
        &[r#""42.0""#],
        &["9007199254740992"],
        &["9007199254740993", "9007199254740993.0"],
        &["123456789012345678901234567890123456789012"],
        &["123456789012345678901234567890123456789013"],
        &[r#""caf\u00e9""#, r#""cafe\u0301""#, r#""café""#],
    ];

    for spellings in values {
        for (index, spelling) in spellings.iter().enumerate() {
            assert_eq!(
                is_new(&semel, &format!(r#""data": {{"value": {spelling}}}"#)),
                index == 0,
                "{spelling}"
            );
        }
    }
}

#[test]
fn neighbouring_key_values_do_not_run_together() {
    let semel = with_dedup(StoreKind::Sqlite, "{ key_by = ['data.a', 'data.b'] }");

    for (a, b) in [("xy", "z"), ("x", "yz"), ("z", "xy"), ("x:y", "z"), ("x", "y:z")] {
        assert!(is_new(&semel, &format!(r#""data": {{"a": "{a}", "b": "{b}"}}"#)), "{a}, {b}");
    }
}

#[test]
fn without_a_window_only_the_ledger_applies() {
    let semel = with_dedup(StoreKind::Sqlite, "false");

    let receipts = ["a", "b", "a"].map(|id| semel.send(&json!({"type": "thing", "id": id, "to": ["ada"]})));

    assert_eq!(pluck(&receipts, "status"), ["accepted", "accepted", "replayed"]);
    assert_eq!(semel.inbox("ada").len(), 2);
}
