//! `/v1/health`, its findings, and the alerts that tell of them.

use std::ops::Range;

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    the_hour_counts_duplicates_and_replays_but_no_dry_run,
    thousands_of_keys_are_counted_exactly_and_more_are_estimated,
    a_fanout_is_told_once_even_across_restarts,
    a_failing_channel_is_a_finding_of_its_tenant_until_it_works,
);

const ANY_TYPE: &str = "[events.'*']";
const ALERTS_TO_BUS: &str = "[events.'semel.alert.*']\nchannels = ['bus']";

fn orders(numbers: Range<u32>) -> impl Iterator<Item = Value> {
    numbers.map(|n| json!({"type": "order.paid", "subject": format!("order_{n}"), "to": ["ada"]}))
}

fn send_thrice(api: &Api, numbers: Range<u32>) {
    api.send_batch(orders(numbers).flat_map(|order| vec![order; 3]));
}

fn health(api: &Api) -> Value {
    api.get("/v1/health").expect(200)
}

fn findings(api: &Api) -> Vec<String> {
    pluck(health(api)["findings"].as_array().unwrap(), "kind")
}

fn metrics(api: &Api) -> String {
    api.open("/metrics").text().unwrap()
}

fn the_hour_counts_duplicates_and_replays_but_no_dry_run(store: StoreKind) {
    let mut semel = Semel::start(store, &[ANY_TYPE, "[events.note]\ndedup = false"]);
    let note = json!({"type": "note", "source": "crm", "to": ["ada"]});
    let named = json!({"type": "note", "source": "crm", "to": ["ada"], "id": "n1"});

    send_thrice(&semel, 0..2);
    semel.send_batch(orders(0..2));
    assert!(semel.post("/v1/events?dry_run=true", &note).status < 300);
    for event in [&note, &note, &named, &named, &named, &named] {
        semel.send(event);
    }
    assert_contains(&metrics(&semel), "semel_replays_total 3\n");
    semel.restart();

    let hour = health(&semel);
    let sources = json!([
        {"source": "api", "events": 8, "unique": 2, "ratio": 4.0},
        {"source": "crm", "events": 6, "unique": 3, "ratio": 2.0},
    ]);
    let types = json!([
        {"type": "note", "events": 6, "replayed": 3, "sent": 3, "deduped": 0, "dedup_rate": 0.0},
        {"type": "order.paid", "events": 8, "replayed": 0, "sent": 2, "deduped": 6, "dedup_rate": 0.75},
    ]);
    assert_eq!((&hour["sources"], &hour["types"], &hour["findings"]), (&sources, &types, &json!([])));
    let series = hour["series"].as_array().unwrap();
    let sum = |field| series.iter().map(|point| point[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!((series.len(), ["received", "sent", "dropped"].map(sum)), (60, [14, 5, 9]));
    assert_eq!(health(&semel.tenant("acme"))["sources"], json!([]));
}

fn thousands_of_keys_are_counted_exactly_and_more_are_estimated(store: StoreKind) {
    let semel = Semel::start(store, &["[events.'*']\nwhen = 'false'"]);
    let unique_after = |thousands: Range<u32>| {
        for thousand in thousands {
            semel.send_batch((0..1000).map(|n| json!({"type": "tick", "id": format!("{thousand}-{n}")})));
        }
        health(&semel)["sources"][0]["unique"].as_u64().unwrap()
    };

    assert_eq!(unique_after(0..8), 8000);
    assert!((11_400..=12_000).contains(&unique_after(8..12)));
    assert!(findings(&semel).is_empty());
}

fn a_fanout_is_told_once_even_across_restarts(store: StoreKind) {
    let bus = Receiver::accepting();
    let mut semel = Semel::start(store, &[&bus.channel("bus", ""), ANY_TYPE, ALERTS_TO_BUS]);

    send_thrice(&semel, 0..10);

    bus.await_requests(1);
    let alert = bus.requests()[0].json();
    assert_eq!((text(&alert["type"]), text(&alert["data"]["source"])), ("semel.alert.fanout", "api"));
    assert_contains(&semel.log_line("a finding was raised"), "fanout");
    assert_contains(&metrics(&semel), "semel_findings{kind=\"fanout\"} 1\n");
    semel.settle();

    semel.crash_and_restart();
    send_thrice(&semel, 10..20);

    let hour = health(&semel);
    assert_eq!(hour["sources"], json!([{"source": "api", "events": 60, "unique": 20, "ratio": 3.0}]));
    assert_eq!(alert["data"]["tenant"], "default");
    assert_eq!(hour["findings"], json!([alert["data"]]));
    assert_eq!(semel.settle().len(), 1);
}

fn a_failing_channel_is_a_finding_of_its_tenant_until_it_works(store: StoreKind) {
    let bus = Receiver::replying(&[Reply::Status(500)]);
    let entries = "[events.'order.paid']\nchannels = ['bus']\n[events.'semel.alert.*']\nto = ['ops']";
    let semel = Semel::start(store, &[&bus.channel("bus", "retry = []"), entries]);
    let acme = semel.tenant("acme");

    acme.send_batch(orders(0..3));

    eventually("the alert has come", || !acme.inbox("ops").is_empty());
    assert_eq!(pluck(&acme.inbox("ops"), "title"), ["semel.alert.channel_failing: bus"]);
    assert_eq!(health(&acme)["findings"][0]["channel"], "bus");
    assert_eq!((findings(&semel), semel.inbox("ops")), (vec![], vec![]));

    bus.reply_from_now(Reply::Status(200));
    acme.send_batch(orders(3..23));
    eventually("the finding has cleared", || findings(&acme).is_empty());
}

#[test]
fn one_delivery_that_dies_after_its_retries_is_a_finding() {
    let bus = Receiver::replying(&[Reply::Status(500)]);
    let semel = Semel::start(
        StoreKind::Sqlite,
        &[&bus.channel("bus", "retry = ['10ms', '10ms']"), "[events.'order.paid']\nchannels = ['bus']"],
    );

    semel.send_batch(orders(0..1));

    eventually("the channel is failing", || findings(&semel) == ["channel_failing"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn two_nodes_that_each_see_half_of_the_repeats_raise_one_alert() {
    let bus = Receiver::accepting();
    let site = Site::new(StoreKind::Postgres, &[&bus.channel("bus", ""), ANY_TYPE, ALERTS_TO_BUS]);
    let nodes = [site.serve(), site.serve()];

    at_once(2, |node| nodes[node].send_batch(orders(0..20)));

    bus.await_requests(1);
    for node in &nodes {
        let hour = health(node);
        assert_eq!(hour["sources"], json!([{"source": "api", "events": 40, "unique": 20, "ratio": 2.0}]));
        assert_eq!(findings(node), ["fanout"]);
    }
    assert_eq!(nodes[0].settle().len(), 1);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_relay_whose_database_has_no_outbox_is_a_finding_until_it_is_removed() {
    let database = Database::create();
    let source = format!("[sources.shop]\nkind = 'outbox'\nurl = '{}'", database.url());
    let semel =
        Semel::start(StoreKind::Sqlite, &[&source, "[events.'semel.alert.source_failing']\nto = ['ops']"]);

    eventually("the alert has come", || !semel.inbox("ops").is_empty());

    assert_eq!(health(&semel)["findings"][0]["source"], "shop");
    assert!(findings(&semel.tenant("acme")).is_empty());
    assert!(semel.reload(&[ANY_TYPE]));
    assert!(findings(&semel).is_empty());
}

#[test]
fn a_hooks_redeliveries_count_and_so_do_its_wrong_secrets() {
    let hook = "[sources.shop]\nkind = 'json'\nsecret = 'the-shops-own-secret'\nevent = 'sale'\nid = 'id'";
    let semel = Semel::start(StoreKind::Sqlite, &[hook, "[events.sale]\nto = ['ada']"]);
    let post = |secret: &str, id: u32| {
        let sender = semel.without_key().with_header("authorization", &format!("Bearer {secret}"));
        sender.post("/v1/hooks/shop", &json!({"id": id})).status
    };

    (0..20).for_each(|n| assert_eq!(post("the-shops-own-secret", n % 5), 200));
    assert_eq!(
        health(&semel)["sources"],
        json!([{"source": "shop", "events": 20, "unique": 5, "ratio": 4.0}])
    );
    assert_contains(&metrics(&semel), "semel_replays_total 15\n");

    (0..3).for_each(|n| assert_eq!(post("an-older-secret", n), 401));
    assert_eq!(findings(&semel), ["fanout", "source_failing"]);
}

#[test]
fn senders_that_repeat_by_design_raise_no_finding() {
    let hook = "[sources.alerts]\nkind = 'alertmanager'\nsecret = 's'";
    let entries = "[events.'*']\nto = ['ada']\n[events.status]\ndedup = { on_change = ['data'] }";
    let semel = Semel::start(StoreKind::Sqlite, &[hook, entries]);
    let reminders = json!({"alerts": vec![json!({"status": "firing", "fingerprint": "a1"}); 100]});

    let answer = semel.with_header("authorization", "Bearer s").post("/v1/hooks/alerts", &reminders);
    assert_eq!(answer.expect(200)["accepted"], 100);
    let status = json!({"type": "status", "source": "monitor", "subject": "db", "data": "up", "to": "ada"});
    assert_eq!(counters(&semel.send_batch(vec![status; 100])), json!({"sent": 1, "deduped": 99}));
    send_thrice(&semel, 0..10);

    assert_eq!(pluck(health(&semel)["findings"].as_array().unwrap(), "source"), ["api"]);
}

#[test]
fn the_entry_for_any_type_takes_no_alert_and_nobody_else_may_send_one() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.'*']\nto = ['ops']"]);

    send_thrice(&semel, 0..10);

    assert_eq!(findings(&semel), ["fanout"]);
    assert_eq!(semel.inbox("ops").len(), 10);
    semel.offer(&json!({"type": "semel.alert.fanout"})).problem(422, "reserved_type");
}

#[test]
fn an_alert_that_would_reach_nobody_is_logged() {
    let semel = Semel::start(StoreKind::Sqlite, &[ANY_TYPE, "[events.'semel.alert.*']"]);

    send_thrice(&semel, 0..10);

    assert_contains(&semel.log_line("an alert was not sent"), "nobody would hear");
}

#[test]
fn the_ratio_is_a_setting() {
    let semel = Semel::start(StoreKind::Sqlite, &["[health]\nfanout_ratio = 3"]);
    send_thrice(&semel, 0..10);
    assert!(findings(&semel).is_empty());

    assert!(semel.reload(&["[health]\nfanout_ratio = 2.5"]));
    assert_eq!(findings(&semel), ["fanout"]);

    assert!(semel.reload(&["[health]\nfanout_ratio = inf"]));
    assert!(findings(&semel).is_empty());

    for (value, remedy) in
        [("0.5", "choose 1 or more"), ("nan", "choose 1 or more"), ("'2'", "expected a number")]
    {
        semel.site.configure(&[&format!("[health]\nfanout_ratio = {value}")]);
        assert_contains(&semel.site.run(&["check"]).failure(1), remedy);
    }
}
