//! Reading the inbox.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    an_item_is_there_as_soon_as_its_event_is_acknowledged,
    pages_run_newest_first_and_hold_still_while_items_arrive,
    marking_read_lowers_the_unread_count,
    nobody_can_mark_anothers_items,
    old_items_are_pruned,
);

const INBOX: &str = "/v1/recipients/ada/inbox";
const MARK_READ: &str = "/v1/recipients/ada/inbox/read";
const NOTES: &str = "[events.note]\ntitle = '{{ subject }}'";

fn send_notes(semel: &Semel, subjects: &[&str]) {
    for subject in subjects {
        semel.send(&json!({"type": "note", "subject": subject, "to": ["ada", "bob"], "data": {"n": 1}}));
    }
}

fn titles(page: &Value) -> Vec<String> {
    pluck(page["items"].as_array().unwrap(), "title")
}

fn an_item_is_there_as_soon_as_its_event_is_acknowledged(store: StoreKind) {
    let semel = Semel::start(store, &[NOTES]);
    assert_eq!(semel.get(INBOX).expect(200), json!({"items": [], "next": null, "unread": 0}));

    send_notes(&semel, &["a"]);

    let page = semel.get(INBOX).expect(200);
    assert_eq!(titles(&page), ["a"]);
    assert_eq!(page["unread"], 1);
    let item = &page["items"][0];
    assert_eq!(
        [&item["type"], &item["data"], &item["read"]],
        [&json!("note"), &json!({"n": 1}), &json!(false)]
    );
    let age = jiff::Timestamp::now().duration_since(text(&item["created_at"]).parse().unwrap());
    assert!(age.unsigned_abs() < PATIENCE && text(&item["created_at"]).ends_with('Z'), "{item}");
    assert_eq!(semel.deliveries().len(), 0, "the inbox is not a delivery");
}

fn pages_run_newest_first_and_hold_still_while_items_arrive(store: StoreKind) {
    let semel = Semel::start(store, &[NOTES]);
    send_notes(&semel, &["a", "b", "c", "d", "e"]);
    let page_after =
        |page: &Value| semel.get(&format!("{INBOX}?limit=2&after={}", text(&page["next"]))).expect(200);

    let first = semel.get(&format!("{INBOX}?limit=2")).expect(200);
    send_notes(&semel, &["f"]);
    let second = page_after(&first);
    let last = page_after(&second);

    assert_eq!([titles(&first), titles(&second)], [["e", "d"], ["c", "b"]]);
    assert_eq!(titles(&last), ["a"]);
    assert_eq!(last["next"], Value::Null);
    assert_eq!([&first["unread"], &last["unread"]], [5, 6]);
}

fn marking_read_lowers_the_unread_count(store: StoreKind) {
    let mut semel = Semel::start(store, &[NOTES]);
    send_notes(&semel, &["a", "b", "c"]);
    let middle = json!({"ids": [semel.inbox("ada")[1]["id"]]});
    let read_marks =
        |semel: &Semel| Value::from_iter(semel.inbox("ada").iter().map(|item| item["read"].clone()));

    assert_eq!(semel.post(MARK_READ, &middle).expect(200), json!({"unread": 2}));
    assert_eq!(semel.post(MARK_READ, &middle).expect(200), json!({"unread": 2}));
    assert_eq!(read_marks(&semel), json!([false, true, false]));

    assert_eq!(semel.post(MARK_READ, &json!({"all": true})).expect(200), json!({"unread": 0}));
    semel.crash_and_restart();
    send_notes(&semel, &["d"]);

    assert_eq!(read_marks(&semel), json!([false, true, true, true]));
    assert_eq!(semel.get(INBOX).expect(200)["unread"], 1);
    assert_eq!(semel.get("/v1/recipients/bob/inbox").expect(200)["unread"], 4);
}

fn nobody_can_mark_anothers_items(store: StoreKind) {
    let semel = Semel::start(store, &[NOTES]);
    semel.send(&json!({"type": "note", "to": ["bob"]}));

    semel.post(MARK_READ, &json!({"ids": [semel.inbox("bob")[0]["id"]]})).expect(200);

    assert_eq!(semel.inbox("bob")[0]["read"], false);
}

fn old_items_are_pruned(store: StoreKind) {
    let semel = Semel::start(store, &["[retention]\ninbox = '1s'", NOTES]);
    let receipt = semel.send(&json!({"type": "note", "to": ["ada"]}));

    eventually("the inbox is empty", || semel.inbox("ada").is_empty());

    assert_eq!(semel.get(INBOX).expect(200)["unread"], 0);
    assert_eq!(pluck(&semel.decisions(&receipt), "outcome"), ["sent"], "history has a retention of its own");
}
