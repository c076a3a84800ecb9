//! Backtests with a store.

use super::*;

on_both_stores!(
    the_history_plays_as_it_happened_and_stays_as_it_is,
    a_file_is_played_for_the_people_of_a_store,
    no_store_is_made,
);

const CONFIG: &str = "
[events.paid]
channels = ['inbox', 'hook']
dedup.window = '1h'
[events.comment]
digest = { window = '1h', max = 2 }
[events.code]
sensitive = true
[channels.hook]
kind = 'webhook'
allow_hosts = ['127.0.0.1']
";

fn the_history_plays_as_it_happened_and_stays_as_it_is(store: StoreKind) {
    let (semel, receiver) = (Semel::start(store, &[CONFIG]), Receiver::accepting());
    let to = json!([{"id": "ada", "addresses": {"hook": receiver.url()}}, "bob"]);
    let paid = |id| json!({"type": "paid", "id": id, "to": to, "time": time(0), "data": {"n": 1}});
    let others = [("comment", 1), ("comment", 2), ("code", 3)].map(|(kind, n)| event(0, kind, n, json!({})));
    let receipts = semel.send_batch([paid("a"), paid("b")].into_iter().chain(others));
    semel.tenant("acme").send(&event(0, "comment", 9, json!({})));
    semel.settle();
    eventually("the digest", || semel.inbox("ada").len() == 3);
    let before = semel.list("/v1/events");
    semel.site.write("new.toml", &CONFIG.replace("dedup.window = '1h'", "dedup = false"));

    let found = report(&semel.site, &["--since", "1h", "--against", "new.toml"]);

    assert_eq!(counters([&found["totals"]]), counters(&receipts[..4]));
    assert_eq!((&found["totals"]["events"], &found["skipped"]), (&json!(4), &json!(1)));
    let sent = found["notifications"].as_array().unwrap();
    assert_eq!(pluck(sent, "type"), ["paid", "paid", "comment"]);
    assert_eq!((&sent[0]["at"], &sent[2]["count"]), (&before.last().unwrap()["received_at"], &json!(2)));
    assert_eq!(pluck(found["against"]["added"].as_array().unwrap(), "recipient"), ["ada", "bob"]);
    assert_eq!(report(&semel.site, &["--since", "2020-01-01", "--tenant", "acme"])["totals"]["events"], 1);
    assert_eq!(report(&semel.site, &["--since", "2190-01-01"])["totals"]["events"], 0);
    assert_eq!((semel.list("/v1/events"), receiver.requests().len()), (before, 1));
}

fn a_file_is_played_for_the_people_of_a_store(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    semel.put("/v1/recipients/bob", &json!({"preferences": {"*": {"*": false}}})).expect(200);
    for id in ["ada", "bob"] {
        assert!(semel.put(&format!("/v1/topics/team/recipients/{id}"), &json!({})).status < 300);
    }
    semel.site.write("events.jsonl", &lines([json!({"type": "t", "time": time(0), "to": "topic:team"})]));
    let flags: &[&str] = if matches!(store, StoreKind::Sqlite) { &["--store", "semel.db"] } else { &[] };

    let found = report(&semel.site, &[&["events.jsonl"], flags].concat());

    assert_eq!(counters([&found["totals"]]), json!({"sent": 1, "suppressed_by_prefs": 1}));
    assert_eq!(semel.inbox("ada").len(), 0);
}

fn no_store_is_made(store: StoreKind) {
    let site = Site::new(store, &[]);
    for _ in 0..2 {
        assert_contains(&site.run(&["backtest", "--since", "7d"]).failure(1), "there is no store at");
    }
    assert!(!site.path("semel.db").exists());
}
