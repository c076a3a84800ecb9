//! The gauges that show a stuck queue, a silent source and a node that has drifted.

use serde_json::json;

use crate::support::*;

on_both_stores!(the_oldest_due_delivery_ages, sources_show_their_last_success_and_what_was_rejected);

/// The series that begins so, and its value.
#[track_caller]
fn sample(api: &Api, start: &str) -> (String, f64) {
    let (exposition, start) = (api.get("/metrics").body, format!("semel_{start}"));
    let found = Vec::from_iter(exposition.lines().filter(|line| line.starts_with(&start)));
    assert_eq!(found.len(), 1, "{start} in {exposition}");
    let (series, value) = found[0].rsplit_once(' ').unwrap();
    (series.into(), value.parse().unwrap())
}

fn now() -> f64 {
    jiff::Timestamp::now().as_millisecond() as f64 / 1000.0
}

fn the_oldest_due_delivery_ages(store: StoreKind) {
    let (silent, down) = (Receiver::replying(&[Reply::Silence]), ClosedPort::reserve());
    let channels = [
        silent.channel("full", "concurrency = 1\ntimeout = '5m'"),
        down.channel("resting", "retry = ['1h']"),
        down.channel("idle", ""),
    ];
    let semel = Semel::start(store, &[&channels.concat(), "[events.note]\nchannels = ['full', 'resting']"]);
    let sent_at = now();
    semel.send_batch([1, 2].map(|data| json!({"type": "note", "data": data})));
    let age = |channel: &str| sample(&semel, &format!("oldest_due_seconds{{channel=\"{channel}\"}}")).1;

    eventually("only the full channel has one that is due", || age("full") > 0.2 && age("resting") == 0.0);
    assert!(age("full") <= now() - sent_at + 0.01);
    assert_eq!(age("idle"), 0.0);
}

fn sources_show_their_last_success_and_what_was_rejected(store: StoreKind) {
    let source = "[sources.shop]\nkind = 'json'\nsecret = 's'\nevent = 'sale'\nid = 'id'";
    let semel = Semel::start(store, &[source]);
    let last_success = || sample(&semel, "source_last_success_timestamp_seconds{source=\"shop\"}").1;
    assert_eq!([last_success(), sample(&semel, "rejected_items").1], [0.0, 0.0]);

    let (shop, sent_at) = (semel.with_header("authorization", "Bearer s"), now());
    for nameless in [1, 2] {
        shop.post("/v1/hooks/shop", &json!({"nameless": nameless})).expect(200);
    }
    assert_eq!(sample(&semel, "rejected_items").1, 2.0);
    assert!((sent_at - 0.01..=now() + 0.01).contains(&last_success()));
}

#[test]
fn the_configurations_hash_follows_its_files_and_a_refused_reload_shows() {
    let (plain, with_file) = ("[events.note]", "[events.note]\nbody_file = 'note.txt'");
    let [semel, other] = [(); 2].map(|()| Semel::start(StoreKind::Sqlite, &[plain]));
    let hash = |api: &Api| sample(api, "config_hash{hash=").0;
    let reload = || {
        ["successful", "success_timestamp_seconds"]
            .map(|it| sample(&semel, &format!("config_last_reload_{it} ")).1)
    };
    let [is_good, started_at] = reload();
    assert_eq!((is_good, hash(&semel)), (1.0, hash(&other)));

    assert!(!semel.reload(&[with_file]));
    assert_eq!((reload(), hash(&semel)), ([0.0, started_at], hash(&other)));

    let hashes = ["One", "Two", "One"].map(|words| {
        semel.site.write("note.txt", words);
        assert!(semel.reload(&[with_file]));
        hash(&semel)
    });
    assert!(hashes[0] == hashes[2] && hashes[0] != hashes[1] && hashes[0] != hash(&other), "{hashes:?}");
    assert!(reload()[0] == 1.0 && reload()[1] > started_at);
}
