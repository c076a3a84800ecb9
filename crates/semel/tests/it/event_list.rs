//! Searching the history of events.

use serde_json::json;

use crate::support::*;

on_both_stores!(events_are_listed_newest_first_and_filtered);

fn events_are_listed_newest_first_and_filtered(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let events = [("1", "paid", "shop", "a"), ("2", "paid", "api", "b"), ("3", "sent", "shop", "a")];
    let receipts = semel.send_batch(events.map(|(id, kind, source, subject)| {
        json!({"id": id, "type": kind, "source": source, "subject": subject, "to": "ada"})
    }));
    semel.tenant("acme").send(&json!({"id": "4", "type": "paid", "to": "ada"}));

    let ids = |query: &str| pluck(&semel.list(&format!("/v1/events?{query}")), "id");
    assert_eq!(ids("type=&source="), ["3", "2", "1"]);
    assert_eq!(ids("type=paid"), ["2", "1"]);
    assert_eq!(ids("type=paid&source=shop"), ["1"]);
    assert_eq!(ids("subject=a"), ["3", "1"]);
    assert_eq!(ids("id=2"), ["2"]);

    let first = semel.get("/v1/events?limit=2").expect(200);
    let rest = semel.get(&format!("/v1/events?limit=1&after={}", text(&first["next"]))).expect(200);
    let oldest = &rest["items"][0];
    assert_eq!((&oldest["event"], &oldest["sent"]), (&receipts[0]["event"], &json!(1)));
    assert_eq!((oldest.get("decisions"), &rest["next"]), (None, &json!(null)));
    assert_contains(&semel.get("/v1/events?subject=%00").refusal(400), "NUL");
}
