//! Retrying and cancelling deliveries by hand, and what that does to their windows.

use serde_json::{Value, json};

use crate::support::Reply::{Silence, Status};
use crate::support::*;

on_both_stores!(
    a_dead_letter_reopens_its_window_and_is_then_superseded,
    force_resends_a_superseded_delivery,
    a_retry_takes_the_window_again,
    a_held_delivery_can_be_resent_by_hand,
    a_cancelled_delivery_reopens_its_window,
    a_delivered_message_is_neither_retried_nor_cancelled,
    bulk_actions_touch_only_what_matches,
    unfinished_deliveries_outlive_the_history
);
on_both_stores_with_servers!(one_arrival_keeps_the_window_shut);

const NOTES: &str = "[events.note]\nchannels = ['bus']";

fn note(subject: &str) -> Value {
    json!({"type": "note", "subject": subject})
}

/// A server whose one delivery has died at a receiver that accepts everything after it.
fn with_a_dead_letter(store: StoreKind) -> (Semel, Receiver, Value) {
    let bus = Receiver::replying(&[Status(500), Status(200)]);
    let semel = Semel::start(store, &[&bus.channel("bus", "retry = []"), NOTES]);
    semel.send(&note("a"));
    let dead = semel.settle_one();
    assert_eq!(dead["state"], "dead");
    (semel, bus, dead)
}

fn a_dead_letter_reopens_its_window_and_is_then_superseded(store: StoreKind) {
    let (semel, bus, dead) = with_a_dead_letter(store);

    assert_eq!(counters([&semel.send(&note("a"))]), json!({"sent": 1}));
    semel.settle();

    let bulk = semel.post("/v1/deliveries/retry", &json!({"state": "dead"}));
    assert_eq!(bulk.expect(200), json!({"retried": 0, "skipped": 1}));
    semel.act_on(&dead, "retry").problem(409, "superseded");
    assert_eq!(pluck(&semel.settle(), "state"), ["delivered", "dead"]);
    assert_eq!(bus.requests().len(), 2);
}

fn force_resends_a_superseded_delivery(store: StoreKind) {
    let (semel, bus, dead) = with_a_dead_letter(store);
    semel.send(&note("a"));
    semel.settle();

    semel.post(&format!("/v1/deliveries/{}/retry", text(&dead["id"])), &json!({"force": true})).expect(200);

    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 2]);
    assert_eq!(bus.requests().len(), 3);
}

fn a_retry_takes_the_window_again(store: StoreKind) {
    let (semel, bus, dead) = with_a_dead_letter(store);

    assert_eq!(semel.act_on(&dead, "retry").expect(200)["id"], dead["id"]);
    let repeat = semel.send(&note("a"));

    assert_eq!(semel.decisions(&repeat)[0]["duplicate_of"], dead["event"]);
    let delivery = semel.settle_one();
    assert_eq!([&delivery["state"], &delivery["attempts"]], [&json!("delivered"), &json!(2)]);
    assert_eq!(bus.requests().len(), 2);
    assert_eq!(bus.requests()[1].header("webhook-id"), dead["id"]);
}

fn one_arrival_keeps_the_window_shut(store: StoreKind) {
    let (bus, gone, mail) = (Receiver::accepting(), Receiver::replying(&[Status(410)]), MailServer::plain());
    mail.set_mailbox("ada@acme.test", Mailbox::Missing);
    let channels = [bus.channel("bus", ""), gone.channel("gone", ""), mail.channel("")].concat();
    let semel =
        Semel::start(store, &[&channels, "[events.note]\nchannels = ['bus', 'gone', 'email', 'inbox']"]);
    semel.register("ada");
    let event = json!({"type": "note", "to": ["ada"]});
    semel.send(&event);
    assert_eq!(sorted(pluck(&semel.settle(), "state")), ["dead", "dead", "delivered"]);

    // The shared channels' notification arrived on the bus, and Ada's in her inbox. Her address has bounced.
    assert_eq!(counters([&semel.send(&event)]), json!({"deduped": 2, "no_address": 1}));
}

fn a_held_delivery_can_be_resent_by_hand(store: StoreKind) {
    let bus = Receiver::replying(&[Silence, Status(200)]);
    let semel = Semel::start(store, &[&bus.channel("bus", "timeout = '1s'\non_unknown = 'hold'"), NOTES]);
    semel.send(&note("a"));
    let held = semel.settle_one();
    assert_eq!(held["state"], "unknown");

    semel.act_on(&held, "retry").expect(200);

    assert_eq!(semel.settle_one()["state"], "delivered");
    assert_eq!(bus.subjects(), ["a", "a"]);
}

fn a_cancelled_delivery_reopens_its_window(store: StoreKind) {
    let bus = Receiver::replying(&[Status(500), Status(200)]);
    let semel = Semel::start(store, &[&bus.channel("bus", "retry = ['1h']"), NOTES]);
    semel.send(&note("a"));
    let waiting = &semel.await_backoff(1)[0];
    assert_eq!(counters([&semel.send(&note("a"))]), json!({"deduped": 1}));

    assert_eq!(semel.act_on(waiting, "cancel").expect(200)["state"], "cancelled");

    assert_eq!(counters([&semel.send(&note("a"))]), json!({"sent": 1}));
    assert_eq!(pluck(&semel.settle(), "state"), ["delivered", "cancelled"]);
    assert_eq!(bus.requests().len(), 2);
}

fn a_delivered_message_is_neither_retried_nor_cancelled(store: StoreKind) {
    let bus = Receiver::accepting();
    let semel = Semel::start(store, &[&bus.channel("bus", ""), NOTES]);
    semel.send(&note("a"));
    let delivered = semel.settle_one();

    semel.act_on(&delivered, "retry").problem(409, "wrong_state");
    semel.act_on(&delivered, "cancel").problem(409, "wrong_state");

    assert_eq!(semel.settle_one(), delivered);
    assert_eq!(bus.requests().len(), 1);
}

fn bulk_actions_touch_only_what_matches(store: StoreKind) {
    let down = Receiver::replying(&[Status(500)]);
    let channels = [("a", "retry = []"), ("b", "retry = []"), ("slow", "retry = ['1h']")]
        .map(|(name, settings)| down.channel(name, settings));
    let semel = Semel::start(store, &[&channels.concat(), "[events.note]\nchannels = ['a', 'b', 'slow']"]);
    let states_of = |channel| pluck(&semel.list(&format!("/v1/deliveries?channel={channel}")), "state");
    semel.send_batch([note("x"), note("y")]);
    semel.await_backoff(2);
    eventually("four deliveries are dead", || semel.list("/v1/deliveries?state=dead").len() == 4);
    down.reply_from_now(Status(200));

    let cancelled = semel.post("/v1/deliveries/cancel", &json!({"state": "queued"}));
    let retried = semel.post("/v1/deliveries/retry", &json!({"state": "dead", "channel": "a"}));

    assert_eq!(cancelled.expect(200), json!({"cancelled": 2, "skipped": 0}));
    assert_eq!(retried.expect(200), json!({"retried": 2, "skipped": 0}));
    semel.settle();
    assert_eq!(["a", "b", "slow"].map(states_of), [["delivered"; 2], ["dead"; 2], ["cancelled"; 2]]);
    assert_eq!(down.requests().len(), 6 + 2);
}

fn unfinished_deliveries_outlive_the_history(store: StoreKind) {
    let bus = Receiver::replying(&[Status(500)]);
    let config =
        ["[retention]\nhistory = '1s'", &bus.channel("bus", &tireless_retries()), NOTES, "[events.marker]"];
    let semel = Semel::start(store, &config);
    semel.send(&note("a"));
    let later = semel.send(&json!({"type": "marker", "to": ["ada"]}));
    let later_path = format!("/v1/events/{}", text(&later["event"]));

    eventually("a later event is pruned", || semel.get(&later_path).status == 404);

    // An attempt that was under way during the pruning proves nothing; the one after it does.
    bus.await_requests(bus.requests().len() + 2);
    assert_eq!(bus.requests().last().unwrap().body, bus.requests()[0].body);
    assert_eq!(semel.deliveries().len(), 1);
}
