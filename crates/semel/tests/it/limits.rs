//! What keeps one request from taking the server's memory, or doing more than was meant.

use serde_json::json;

use crate::support::*;

on_both_stores!(an_inbox_of_large_items_comes_in_shorter_pages);

fn an_inbox_of_large_items_comes_in_shorter_pages(store: StoreKind) {
    let semel = Semel::start(store, &["[events.note]\ndedup = false"]);
    let padding = "x".repeat(1_000_000);
    for number in 0..19 {
        let event =
            format!(r#"{{"type": "note", "to": ["ada"], "subject": "{number}", "data": "{padding}"}}"#);
        semel.offer_text(event).expect(202);
    }

    let first = semel.get("/v1/recipients/ada/inbox").expect(200);
    let second = semel.get(&format!("/v1/recipients/ada/inbox?after={}", text(&first["next"]))).expect(200);

    let [on_first, on_second] =
        [&first, &second].map(|page| pluck(page["items"].as_array().unwrap(), "title"));
    assert_eq!((on_first.len(), second["next"].is_null()), (17, true));
    assert_eq!([on_first, on_second].concat(), Vec::from_iter((0..19).rev().map(|n| format!("note: {n}"))));
}

#[test]
fn the_copies_for_digests_are_bounded_in_a_request() {
    let semel =
        Semel::start(StoreKind::Sqlite, &["[events.note]\ndigest = { window = '1h' }\n[events.plain]"]);
    let event = |kind: &str, people: usize| {
        let to = Vec::from_iter((0..people).map(|number| format!("user-{number}")));
        json!({"type": kind, "to": to, "data": "x".repeat(200_000)})
    };

    assert_contains(&semel.offer(&event("note", 700)).problem(413, "too_large"), "128 MiB");
    let batch = semel.post("/v1/events/batch", &json!({"events": [event("note", 350), event("note", 350)]}));

    batch.problem(413, "too_large");
    assert_eq!(batch.json()["index"], 1);
    assert_eq!(semel.send(&event("plain", 700))["sent"], 700);
}

#[test]
fn headers_may_take_32_kib() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    let status = |bytes: usize| semel.with_header("cookie", &"x".repeat(bytes)).get("/healthz").status;

    assert_eq!([status(32_000), status(33_000)], [200, 431]);
}

#[test]
fn a_change_larger_than_any_record_is_refused() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let removals = json!({"preferences": {"x".repeat(66_000): null}});

    for path in ["/v1/recipients/ada", "/v1/recipients/ada/preferences"] {
        assert_contains(&semel.patch(path, &removals).problem(422, "invalid_recipient"), "64 KiB");
    }
}

#[test]
fn an_error_quotes_little_of_a_long_value() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    let detail =
        semel.post("/v1/seen", &json!({"keys": "x".repeat(200_000)})).problem(422, "invalid_request");

    assert!(detail.len() < 1000, "{} bytes", detail.len());
}

#[test]
fn a_bulk_action_refuses_a_filter_in_its_query() {
    let hook = "[sources.shop]\nkind = 'json'\nsecret = 's'\nevent = 'note'\nid = 'id'";
    let semel = Semel::start(StoreKind::Sqlite, &[hook]);
    semel.with_header("authorization", "Bearer s").post("/v1/hooks/shop", &json!({})).expect(200);

    for path in [
        "/v1/rejected/discard?source=other",
        "/v1/rejected/retry?source=other",
        "/v1/deliveries/retry?channel=other",
        "/v1/deliveries/cancel?channel=other",
    ] {
        assert_contains(&semel.post_nothing(path).problem(400, "invalid_request"), "body");
    }

    assert_eq!(semel.list("/v1/rejected").len(), 1);
}
