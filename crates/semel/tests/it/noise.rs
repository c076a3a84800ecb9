//! Digests, throttles, ordered delivery and topics, through real servers. Their timing is tested on a virtual clock.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    fifty_events_at_once_on_two_nodes_make_one_digest,
    a_digest_survives_crashes_whole,
    a_throttle_holds_on_two_nodes,
    changes_arrive_in_order_while_the_first_is_retried,
    a_forced_bulk_retry_keeps_changes_in_order,
    a_large_topic_is_finished_after_a_crash,
    topics_are_named_by_templates_and_listed,
);

fn comment(number: usize) -> Value {
    json!({"type": "comment", "id": number, "subject": "doc", "to": ["ada"], "data": {"number": number}})
}

fn numbers(digest: &Value) -> Vec<u64> {
    sorted(digest["events"].as_array().unwrap().iter().map(|event| event["data"]["number"].as_u64().unwrap()))
}

fn fifty_events_at_once_on_two_nodes_make_one_digest(store: StoreKind) {
    let hook = Receiver::accepting();
    let rule = "[events.comment]\nchannels = ['inbox', 'bus']\ndigest = { window = '1h', max = 50 }";
    let first = Semel::start(store, &[&hook.channel("bus", ""), rule]);
    let nodes = [&first, &first.site.serve()];

    let receipts = at_once(50, |number| nodes[number % 2].send(&comment(number)));

    assert_eq!(counters(&receipts), json!({"digested": 100}));
    hook.await_requests(1);
    eventually("the inbox has its digest", || !first.inbox("ada").is_empty());
    let delivery = first.settle_one();
    let [item] = &first.inbox("ada")[..] else { panic!("expected one item") };
    assert_eq!((&item["title"], &item["data"]["count"]), (&json!("comment: doc (50)"), &json!(50)));
    assert_eq!(numbers(&item["data"]), Vec::from_iter(0..50));
    assert_eq!(numbers(&hook.requests()[0].json()["data"]), Vec::from_iter(0..50));
    let [own, shared] = &first.decisions(&receipts[7])[..] else { panic!("expected two decisions") };
    assert_eq!((&own["digest"], &shared["deliveries"][0]["id"]), (&item["event"], &delivery["id"]));
}

fn a_digest_survives_crashes_whole(store: StoreKind) {
    let mut semel = Semel::start(store, &["[events.comment]\ndigest = { window = '1h', max = 6 }"]);
    for half in [0..3, 3..6] {
        semel.send_batch(half.map(comment));
        semel.crash_and_restart();
    }

    let items =
        eventually_some("it is flushed", || Some(semel.inbox("ada")).filter(|items| !items.is_empty()));
    assert_eq!(items.iter().map(|item| numbers(&item["data"])).collect::<Vec<_>>(), [Vec::from_iter(0..6)]);
}

fn a_throttle_holds_on_two_nodes(store: StoreKind) {
    let first = Semel::start(store, &["throttle = { limit = 5, per = '1h' }"]);
    let nodes = [&first, &first.site.serve()];

    let receipts = at_once(40, |number| nodes[number % 2].send(&comment(number)));

    assert_eq!(counters(&receipts), json!({"sent": 5, "throttled": 35}));
    assert_eq!(first.inbox("ada").len(), 5);
}

fn changes_arrive_in_order_while_the_first_is_retried(store: StoreKind) {
    let hook = Receiver::replying(&[Reply::Status(500), Reply::Status(500), Reply::Status(200)]);
    let rule = "[events.alert]\nchannels = ['bus']\ndedup = { on_change = ['data.status'] }";
    let semel = Semel::start(store, &[&hook.channel("bus", &tireless_retries()), rule]);

    let alert = |status| json!({"type": "alert", "subject": "disk", "data": {"status": status}});
    let receipts = ["critical", "critical", "ok", "critical"].map(|status| semel.send(&alert(status)));

    assert_eq!(counters(&receipts), json!({"sent": 3, "deduped": 1}));
    semel.settle();
    let heard: Vec<_> =
        hook.requests().iter().map(|request| request.json()["data"]["status"].clone()).collect();
    assert_eq!(heard, ["critical", "critical", "critical", "ok", "critical"]);
}

fn a_forced_bulk_retry_keeps_changes_in_order(store: StoreKind) {
    let hook = Receiver::replying(&[Reply::Status(410), Reply::Status(410), Reply::Status(200)]);
    let rule = "[events.alert]\nchannels = ['bus']\ndedup = { on_change = ['data'] }";
    let semel = Semel::start(store, &[&hook.channel("bus", ""), rule]);
    semel.send_batch(
        ["firing", "resolved"].map(|state| json!({"type": "alert", "subject": "db", "data": state})),
    );
    semel.settle();

    semel.post("/v1/deliveries/retry", &json!({"force": true})).expect(200);

    semel.settle();
    let heard: Vec<_> = hook.requests().iter().map(|request| request.json()["data"].clone()).collect();
    assert_eq!(heard, ["firing", "resolved", "firing", "resolved"]);
}

fn a_large_topic_is_finished_after_a_crash(store: StoreKind) {
    const MEMBERS: usize = 6000;
    let mut semel = Semel::start(store, &[]);
    let ids: Vec<_> = (0..MEMBERS).map(|number| format!("user-{number}")).collect();
    for (topic, ids) in [("all", &ids[..]), ("some", &ids[..1500])] {
        assert_eq!(semel.post(&format!("/v1/topics/{topic}/recipients"), &json!({"ids": ids})).status, 204);
    }

    let event =
        json!({"type": "news", "id": "n", "to": ["topic:all", "topic:some", "user-9"], "except": ["user-5"]});
    let receipt = semel.send(&event);
    semel.crash_and_restart();

    assert_eq!((&receipt["pending"], &semel.send(&event)["pending"]), (&json!(true), &json!(true)));
    let path = format!("/v1/events/{}", text(&receipt["event"]));
    let event = eventually_some("it ends", || {
        Some(semel.get(&path).expect(200)).filter(|event| event["pending"] == false)
    });
    assert_eq!(counters([&event]), json!({"sent": MEMBERS - 1}));
    let expected = sorted(ids.into_iter().filter(|id| id != "user-5"));
    assert_eq!(sorted(pluck(event["decisions"].as_array().unwrap(), "recipient")), expected);
    assert_eq!(["user-5", "user-9", "user-999"].map(|id| semel.inbox(id).len()), [0, 1, 1]);
}

fn topics_are_named_by_templates_and_listed(store: StoreKind) {
    let semel = Semel::start(
        store,
        &[
            "[events.paid]\nto = ['{{ data.seller }}{% if data.all %}topic:all{% endif %}', 'topic:owner-{{ data.customer }}']",
        ],
    );
    for id in ["b", "a", "c"] {
        assert_eq!(semel.put(&format!("/v1/topics/owner-7/recipients/{id}"), &json!({})).status, 204);
    }
    assert_eq!(semel.delete("/v1/topics/owner-7/recipients/c").status, 204);
    let page = semel.get("/v1/topics/owner-7/recipients?limit=1").expect(200);
    assert_eq!(page, json!({"items": [{"id": "a"}], "next": "a"}));

    let paid = |data| json!({"type": "paid", "data": data});
    let receipt = semel.send(&paid(json!({"customer": 7, "seller": "s"})));
    assert_eq!(pluck(&semel.decisions(&receipt), "recipient"), ["s", "a", "b"]);
    assert_eq!(receipt.get("pending"), None);
    let elsewhere = semel.tenant("other");
    let decisions = elsewhere.decisions(&elsewhere.send(&paid(json!({"customer": 7}))));
    assert_eq!(pluck(&decisions, "reason"), ["the topic has no members"]);
    assert_contains(&semel.offer(&paid(json!({"seller": "topic:owner-7"}))).invalid(), "names a topic");
}
