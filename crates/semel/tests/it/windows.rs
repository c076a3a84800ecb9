//! The window: one thing sent twice under different ids reaches each recipient once.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(a_window_survives_a_crash, shared_channels_count_together_as_one_recipient);
on_both_stores_with_servers!(
    simultaneous_copies_under_different_ids_notify_once,
    a_dropped_event_names_its_winner
);

const INVITATIONS: &str = r#"
[events.invited]
channels = ["email", "inbox"]
title = "Join {{ subject }}"
"#;

fn invitation(team: &str, to: &[&str]) -> Value {
    json!({"type": "invited", "subject": team, "to": to})
}

#[test]
#[ignore = "needs scripts/test"]
fn five_clicks_notify_once() {
    let mail = MailServer::plain();
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel(""), INVITATIONS]);
    semel.register("ada");

    let receipts = [(); 5].map(|()| semel.send(&invitation("design", &["ada"])));

    assert_eq!(counters(&receipts), json!({"sent": 1, "deduped": 4}));
    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test"]);
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["Join design"]);
}

fn simultaneous_copies_under_different_ids_notify_once(store: StoreKind) {
    let mail = MailServer::plain();
    let semel = Semel::start(store, &[&mail.channel(""), INVITATIONS]);
    semel.register("ada");

    let receipts = at_once(64, |copy| {
        semel.send(
            &json!({"type": "invited", "id": format!("copy-{copy}"), "subject": "design", "to": ["ada"]}),
        )
    });

    assert_eq!(counters(&receipts), json!({"sent": 1, "deduped": 63}));
    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test"]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
#[ignore = "needs scripts/test"]
fn different_invitations_to_one_person_both_arrive() {
    let mail = MailServer::plain();
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel(""), INVITATIONS]);
    semel.register("ada");

    semel.send(&invitation("design", &["ada"]));
    semel.send(&invitation("sales", &["ada"]));

    semel.settle();
    assert_eq!(
        sorted(mail.emails().iter().map(|email| email.header("Subject"))),
        ["Join design", "Join sales"]
    );
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["Join sales", "Join design"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn each_recipient_has_a_window_of_their_own() {
    let mail = MailServer::plain();
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel(""), INVITATIONS]);
    let people = ["ada", "bob", "eve"];
    people.iter().for_each(|person| semel.register(person));

    let first = semel.send(&invitation("design", &["ada", "bob"]));
    let second = semel.send(&invitation("design", &["bob", "eve"]));

    assert_eq!(counters([&first]), json!({"sent": 2}));
    assert_eq!(counters([&second]), json!({"sent": 1, "deduped": 1}));
    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test", "bob@acme.test", "eve@acme.test"]);
    assert_eq!(people.map(|person| semel.inbox(person).len()), [1, 1, 1]);
}

#[test]
fn repeats_do_not_stretch_a_window() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.invited]\ndedup = { window = '1s' }"]);
    let started = Instant::now();
    semel.send(&invitation("design", &["ada"]));

    // These repeats come much faster than the window ends, so a sliding window would never let one through.
    eventually("a repeat is sent", || semel.send(&invitation("design", &["ada"]))["sent"] == 1);

    // The store keeps whole milliseconds.
    assert!(
        started.elapsed() >= Duration::from_millis(999),
        "the window ended after {:?}",
        started.elapsed()
    );
    assert_eq!(semel.inbox("ada").len(), 2);
}

#[test]
fn an_events_own_time_does_not_move_its_window() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    let receipts = ["2020-01-01T00:00:00Z", "2021-01-01T00:00:00Z", "2999-01-01T00:00:00Z"]
        .map(|time| semel.send(&json!({"type": "invited", "to": ["ada"], "time": time})));

    assert_eq!(counters(&receipts), json!({"sent": 1, "deduped": 2}));
}

fn a_window_survives_a_crash(store: StoreKind) {
    let mut semel = Semel::start(store, &["[events.invited]\ndedup = { window = 'forever' }"]);
    let winner = semel.send(&invitation("design", &["ada"]));

    semel.crash_and_restart();
    let repeat = semel.send(&invitation("design", &["ada"]));

    assert_eq!(counters([&repeat]), json!({"deduped": 1}));
    assert_eq!(semel.decisions(&repeat)[0]["duplicate_of"], winner["event"]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn two_types_in_one_group_share_a_window() {
    let rules = r#"
        [events."stripe.invoice.paid"]
        dedup = { group = "paid", key_by = ["subject"] }
        [events."invoice.paid"]
        dedup = { group = "paid", key_by = ["subject"] }
        [events."invoice.viewed"]
        dedup = { key_by = ["subject"] }
    "#;
    let semel = Semel::start(StoreKind::Sqlite, &[rules]);
    let send = |kind, source| {
        semel.send(&json!({"type": kind, "source": source, "subject": "in_7", "to": ["ada"], "data": {"via": source}}))
    };

    let from_stripe = send("stripe.invoice.paid", "stripe");
    let from_the_app = send("invoice.paid", "app");
    send("invoice.viewed", "app");

    assert_eq!(semel.decisions(&from_the_app)[0]["duplicate_of"], from_stripe["event"]);
    assert_eq!(pluck(&semel.inbox("ada"), "type"), ["invoice.viewed", "stripe.invoice.paid"]);
}

fn shared_channels_count_together_as_one_recipient(store: StoreKind) {
    let (bus, audit) = (Receiver::accepting(), Receiver::accepting());
    let rules = "[events.invited]\nchannels = ['bus', 'audit', 'inbox']";
    let semel = Semel::start(store, &[&bus.channel("bus", ""), &audit.channel("audit", ""), rules]);

    let first = semel.send(&invitation("design", &["ada", "bob"]));
    let second = semel.send(&invitation("design", &["eve"]));

    assert_eq!(counters([&first]), json!({"sent": 3}));
    assert_eq!(counters([&second]), json!({"sent": 1, "deduped": 1}));
    semel.settle();
    assert_eq!([bus.subjects(), audit.subjects()], [["design"], ["design"]]);
    let shared =
        semel.decisions(&first).into_iter().find(|decision| decision["recipient"].is_null()).unwrap();
    assert_eq!(sorted(pluck(shared["deliveries"].as_array().unwrap(), "channel")), ["audit", "bus"]);
}

fn a_dropped_event_names_its_winner(store: StoreKind) {
    let mail = MailServer::plain();
    let semel = Semel::start(store, &[&mail.channel(""), INVITATIONS]);
    semel.register("ada");
    let winner = semel.send(&invitation("design", &["ada"]));
    let loser = semel.send(&invitation("design", &["ada"]));
    let delivery = semel.settle_one();

    let [won] = &semel.decisions(&winner)[..] else { panic!("one recipient has one decision") };
    let [lost] = &semel.decisions(&loser)[..] else { panic!("one recipient has one decision") };

    assert_eq!([&won["recipient"], &won["outcome"]], ["ada", "sent"]);
    assert_eq!(won["duplicate_of"], Value::Null);
    assert_eq!(won["deliveries"][0]["id"], delivery["id"]);
    assert_eq!(won["deliveries"][0]["state"], "delivered");
    assert_eq!([&lost["recipient"], &lost["outcome"]], ["ada", "deduped"]);
    assert_eq!(lost["duplicate_of"], winner["event"]);
    assert_eq!(lost["deliveries"], json!([]));
    assert_ne!(text(&lost["reason"]), "");
    assert_ne!(text(&lost["reason"]), text(&won["reason"]));
}
