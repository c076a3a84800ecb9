//! Choosing deliveries by event, recipient and time.

use serde_json::json;

use crate::support::*;

on_both_stores!(listing_retrying_and_cancelling_take_the_same_filters);

fn listing_retrying_and_cancelling_take_the_same_filters(store: StoreKind) {
    let gone = Receiver::replying(&[Reply::Status(410)]);
    let config =
        "allow_hosts = ['127.0.0.1']\n[channels.hook]\nkind = 'webhook'\n[events.note]\nchannels = ['hook']";
    let semel = Semel::start(store, &[config]);
    let to = ["ada", "bob"].map(|id| json!({"id": id, "addresses": {"hook": gone.url()}}));
    let [first, second] = ["a", "b"].map(|subject| {
        let receipt = semel.send(&json!({"type": "note", "subject": subject, "to": to}));
        semel.settle();
        text(&receipt["event"]).to_owned()
    });
    let between = text(&semel.deliveries()[0]["created_at"]).to_owned();
    let events = |query: &str| pluck(&semel.list(&format!("/v1/deliveries?{query}")), "event");

    assert_eq!(events("recipient=ada&event=&since="), [&*second, &*first]);
    assert_eq!(events(&format!("since={between}")), [&*second; 2]);
    assert_eq!(events(&format!("until={between}&recipient=bob")), [&*first]);
    let listed = semel.cli(&["deliveries", "--event", &first, "--since", "1h"]).success();
    assert_eq!([listed.matches(&first).count(), listed.matches(&second).count()], [2, 0]);

    let retried = semel.post("/v1/deliveries/retry", &json!({"event": second, "recipient": "bob"}));
    assert_eq!(retried.expect(200), json!({"retried": 1, "skipped": 0}));
    assert_eq!(Vec::from_iter(semel.settle().iter().map(|it| it["attempts"].clone())), [2, 1, 1, 1]);
    semel.cli(&["deliveries", "cancel", "--state", "dead", "--until", &between]).success();
    assert_eq!(events("state=cancelled"), [&*first; 2]);
}

#[test]
fn a_filter_that_cannot_be_read_is_refused_by_name() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    for (name, value) in
        [("event", "7"), ("since", "yesterday"), ("until", "2030-01-31"), ("endpoint", "ep_1")]
    {
        let named = format!("`{name}`");
        assert_contains(&semel.get(&format!("/v1/deliveries?{name}={value}")).refusal(400), &named);
        for action in ["retry", "cancel"] {
            let answer =
                semel.post(&format!("/v1/deliveries/{action}"), &json!({"state": "dead", name: value}));
            assert_contains(&answer.invalid(), &named);
        }
    }
    // A script's variable that is not set must not widen what is cancelled.
    let blank = semel.post("/v1/deliveries/cancel", &json!({"state": "dead", "recipient": ""}));
    assert_contains(&blank.invalid(), "`recipient`");
    assert_contains(
        &semel.cli(&["deliveries", "--recipient", "ada", "cancel", "dlv_1"]).failure(2),
        "--recipient",
    );
}
