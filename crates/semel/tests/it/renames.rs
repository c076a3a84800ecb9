//! A channel that is renamed while deliveries wait for it.

use serde_json::json;

use crate::support::*;

on_both_stores!(its_deliveries_are_found_and_moved);

fn its_deliveries_are_found_and_moved(store: StoreKind) {
    let (closed, receiver) = (ClosedPort::reserve(), Receiver::accepting());
    let entry = |channel| format!("[events.status]\nchannels = ['{channel}']\ndedup = {{ window = '1h' }}");
    let semel = Semel::start(store, &[&closed.channel("old", "retry = ['1h']"), &entry("old")]);
    let event = |subject| json!({"type": "status", "subject": subject});
    semel.send_batch(["a", "b", "c"].map(event));
    let stranded = semel.await_backoff(3);
    assert!(semel.reload(&[&receiver.channel("new", "concurrency = 1"), &entry("new")]));

    let findings = || semel.get("/v1/health").expect(200)["findings"].as_array().unwrap().clone();
    assert_eq!([pluck(&findings(), "kind"), pluck(&findings(), "channel")], [["channel_missing"], ["old"]]);
    assert_contains(
        &semel.act_on(&stranded[0], "retry").problem(409, "unknown_channel"),
        "old is not configured",
    );
    assert_contains(&semel.cli(&["deliveries", "retry", "--state", "queued"]).failure(1), "--to-channel");
    assert_eq!(counters([&semel.send(&event("a"))]), json!({"sent": 1}));

    let moved = semel.cli(&["deliveries", "retry", "--channel", "old", "--to-channel", "new"]).success();
    assert_contains(&moved, "retried 2, skipped 0");
    semel.settle();
    assert_eq!((receiver.subjects(), findings()), (["a", "b", "c"].map(String::from).into(), vec![]));
    assert_eq!(counters([&semel.send(&event("b"))]), json!({"deduped": 1}));
}

#[test]
fn an_unsubscribe_outlives_the_renaming_of_its_channel_and_category() {
    let receiver = Receiver::accepting();
    let config = |channel: &str, category: &str| {
        format!(
            "[channels.{channel}]\nkind = 'webhook'\nallow_hosts = ['127.0.0.1']\n\
             [events.offer]\nchannels = ['{channel}']\ncategory = '{category}'\ndedup = false"
        )
    };
    let offer = |semel: &Semel, channel: &str| {
        let to = json!([{"id": "ada", "addresses": {channel: receiver.url()}}]);
        counters([&semel.send(&json!({"type": "offer", "to": to}))])
    };
    let mut semel = Semel::start(StoreKind::Sqlite, &[&config("a", "news")]);
    semel.put("/v1/recipients/ada", &json!({"preferences": {"news": {"a": false}}})).expect(200);
    assert!(semel.reload(&[&config("b", "news")]));
    assert_eq!(offer(&semel, "b"), json!({"suppressed_by_prefs": 1}));

    semel.site.configure(&[&config("c", "offers")]);
    semel.restart();
    assert_eq!(offer(&semel, "c"), json!({"suppressed_by_prefs": 1}));
    let choose =
        |preferences| semel.patch("/v1/recipients/ada", &json!({"preferences": preferences})).expect(200);
    assert_eq!(semel.get("/v1/recipients/ada").expect(200)["preferences"], json!({"offers": {"c": false}}));
    choose(json!({"offers": null}));
    assert_eq!(offer(&semel, "c"), json!({"sent": 1}));
    choose(json!({"offers": {"c": true}}));
    // This is what an old link writes.
    assert_eq!(choose(json!({"news": {"a": false}}))["preferences"], json!({"offers": {"c": false}}));
}
