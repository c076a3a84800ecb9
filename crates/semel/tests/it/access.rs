//! The admin key, tenants and secrets.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::*;

on_both_stores!(tenants_share_no_ids_windows_or_inboxes, another_tenants_objects_do_not_exist);

#[test]
fn the_api_and_the_metrics_need_the_key() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let key = semel.site.admin_key();
    let wrong = [
        "Bearer ".to_owned(),
        format!("Bearer {key}x"),
        format!("Bearer {}", &key[..20]),
        format!("Basic {key}"),
    ];
    let strangers = wrong.iter().map(|header| semel.with_header("authorization", header));

    for stranger in strangers.chain([semel.without_key()]) {
        assert_lacks(&stranger.offer(&json!({"type": "note", "to": ["ada"]})).refusal(401), &key[..20]);
        for path in ["/v1/deliveries", "/v1/recipients/ada/inbox", "/metrics"] {
            stranger.get(path).refusal(401);
        }
    }

    assert_eq!(semel.inbox("ada").len(), 0);
}

#[test]
fn the_first_start_makes_a_private_key_and_keeps_it() {
    let site = Site::empty();
    let mut semel = site.serve();
    let key = site.admin_key();
    semel.send(&json!({"type": "note", "to": ["ada"]}));

    for name in ["semel.db", "semel.db-wal", "semel.db.key"] {
        let mode = fs::metadata(site.path(name)).unwrap().permissions().mode();
        assert_eq!(format!("{:o}", mode & 0o777), "600", "{name}");
    }
    assert!(key.len() >= 32, "{key} is short enough to guess");
    assert_ne!(key, Site::empty().serve().site.admin_key());
    assert_lacks(&semel.log(), &key);

    semel.restart();
    assert_eq!(site.admin_key(), key);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn a_given_key_replaces_the_generated_one() {
    let site = Site::empty();
    site.serve().stop();
    let generated = site.admin_key();

    let semel = site.env("SEMEL_API_KEY", "a-key-that-the-operator-has-chosen").serve();

    semel.get("/v1/deliveries").expect(200);
    semel.with_header("authorization", &format!("Bearer {generated}")).get("/v1/deliveries").refusal(401);
}

#[test]
fn commands_do_not_send_the_generated_key_to_another_server() {
    let elsewhere = Receiver::replying(&[Reply::Status(401)]);
    let semel = Site::empty().serve();

    semel
        .site
        .run(&["send", "note", "--to", "ada", "--url", elsewhere.url().trim_end_matches("/in")])
        .failure(1);

    assert!(!elsewhere.requests().iter().any(|request| request.has_header("authorization")));
}

fn tenants_share_no_ids_windows_or_inboxes(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let event = json!({"type": "note", "id": "n-1", "to": ["ada"]});

    for api in [&semel.tenant("acme"), &semel.tenant("globex"), &*semel] {
        assert_eq!(api.inbox("ada").len(), 0);
        let receipt = api.send(&event);
        assert_eq!([&receipt["status"], &receipt["sent"]], [&json!("accepted"), &json!(1)]);
        assert_eq!(api.inbox("ada").len(), 1);
    }

    assert_eq!(semel.tenant("default").send(&event)["status"], "replayed");
}

fn another_tenants_objects_do_not_exist(store: StoreKind) {
    let bus = Receiver::replying(&[Reply::Status(410)]);
    let semel = Semel::start(store, &[&bus.channel("bus", ""), "[events.note]\nchannels = ['bus', 'inbox']"]);
    let (acme, globex) = (semel.tenant("acme"), semel.tenant("globex"));
    acme.put("/v1/recipients/ada", &json!({"name": "Ada"})).expect(200);
    let receipt = acme.send(&json!({"type": "note", "to": ["ada"]}));
    let delivery = acme.settle_one();

    globex.get("/v1/recipients/ada").refusal(404);
    globex.get(&format!("/v1/events/{}", text(&receipt["event"]))).refusal(404);
    globex.get(&format!("/v1/deliveries/{}", text(&delivery["id"]))).refusal(404);
    globex.act_on(&delivery, "retry").refusal(404);
    globex.act_on(&delivery, "cancel").refusal(404);
    assert_eq!(globex.deliveries().len(), 0);
    assert_eq!(globex.list("/v1/recipients/ada/history").len(), 0);
    assert_eq!(globex.post("/v1/deliveries/retry", &json!({"state": "dead"})).expect(200)["retried"], 0);
    for marks in [json!({"all": true}), json!({"ids": [acme.inbox("ada")[0]["id"]]})] {
        globex.post("/v1/recipients/ada/inbox/read", &marks).expect(200);
    }

    assert_eq!(acme.settle_one(), delivery);
    assert_eq!(acme.inbox("ada")[0]["read"], false);
}

#[test]
fn a_failing_channel_shows_no_secret() {
    let closed = ClosedPort::reserve();
    let settings =
        format!("retry = []\nsecret = '{WEBHOOK_SECRET}'\nheaders = {{ X-Token = 'hush-header' }}");
    let channel = closed.channel("bus", &settings).replace("/in", "/hush-path?token=hush-query");
    let mut semel = Semel::start(StoreKind::Sqlite, &[&channel, "[events.note]\nchannels = ['bus']"]);

    semel.send(&json!({"type": "note"}));

    let delivery = semel.settle_one();
    assert_ne!(text(&delivery["last_error"]), "");
    let metrics = semel.get("/metrics").body;
    let checked = semel.site.run(&["check"]);
    semel.stop();
    for shown in [delivery.to_string(), metrics, semel.log(), checked.stdout, checked.stderr] {
        for secret in ["hush", WEBHOOK_SECRET, &semel.site.admin_key()] {
            assert_lacks(&shown, secret);
        }
    }
}
