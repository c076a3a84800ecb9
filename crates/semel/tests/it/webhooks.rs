//! Delivery to webhooks: the request, its signature, and what each answer leads to.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Reply::{Silence, Status, StatusWith};
use crate::support::*;

on_both_stores!(
    every_attempt_repeats_the_id_and_the_body,
    a_delivery_dies_when_its_attempts_run_out,
    a_delivery_that_may_have_arrived_never_ends_dead,
    a_late_delivery_expires
);
on_both_stores_with_servers!(only_the_failing_channel_is_tried_again);

const QUICK_RETRIES: &str = "retry = ['20ms', '20ms', '20ms']";
const NOTES: &str = "[events.note]\nchannels = ['bus']";

fn note(subject: &str) -> Value {
    json!({"type": "note", "subject": subject})
}

/// Sends one event to a channel with those settings, and returns its delivery once that has ended.
fn deliver(store: StoreKind, bus: &Receiver, settings: &str) -> Value {
    let semel = Semel::start(store, &[&bus.channel("bus", settings), NOTES]);
    semel.send(&note("a"));
    semel.settle_one()
}

fn state_and_attempts(delivery: &Value) -> (&str, u64) {
    (text(&delivery["state"]), delivery["attempts"].as_u64().unwrap())
}

#[test]
fn a_webhook_is_signed_and_carries_its_event() {
    let bus = Receiver::replying(&[Status(204)]);
    let channel = bus.channel("bus", "secret = '${BUS_SECRET}'\nheaders = { X-Team = 'ops' }");
    let semel = Site::new(StoreKind::Sqlite, &[&channel, NOTES]).env("BUS_SECRET", WEBHOOK_SECRET).serve();
    let data = json!({"text": "<é & \"🎉\">", "list": [1, 2.5, null]});

    let receipt = semel.send(&json!({"type": "note", "source": "app", "subject": "a", "data": data}));

    let delivery = semel.settle_one();
    assert_eq!(state_and_attempts(&delivery), ("delivered", 1));
    assert_eq!([&delivery["event"], &delivery["recipient"]], [&receipt["event"], &Value::Null]);
    assert_eq!(
        semel.get(&format!("/v1/deliveries/{}", text(&delivery["id"]))).expect(200)["state"],
        "delivered"
    );
    let [request] = &bus.requests()[..] else { panic!("expected one request: {:#?}", bus.requests()) };
    assert!(request.is_signed_with(WEBHOOK_SECRET));
    assert!(!request.is_signed_with(&WEBHOOK_SECRET.replace("YSBz", "YiBz")));
    assert_eq!([request.header("webhook-id"), request.header("idempotency-key")], [text(&delivery["id"]); 2]);
    assert_eq!([request.header("content-type"), request.header("x-team")], ["application/json", "ops"]);
    let body = request.json();
    text(&body["timestamp"]).parse::<jiff::Timestamp>().unwrap();
    let expected = json!({
        "type": "note", "timestamp": body["timestamp"], "event": receipt["event"], "source": "app",
        "tenant": "default", "subject": "a", "data": data,
    });
    assert_eq!(body, expected);
}

#[test]
fn a_body_names_its_tenant_and_on_a_personal_channel_its_recipient() {
    let (bus, own) = (Receiver::accepting(), Receiver::accepting());
    let personal = "[channels.own]\nkind = 'webhook'\nallow_hosts = ['127.0.0.1']";
    let rules = "[events.note]\nchannels = ['bus', 'own']";
    let semel = Semel::start(StoreKind::Sqlite, &[&bus.channel("bus", ""), personal, rules]);
    let acme = semel.tenant("acme");

    acme.send(&json!({"type": "note", "to": [{"id": "ada", "addresses": {"own": own.url()}}]}));

    acme.settle();
    let [shared, personal] = [bus, own].map(|receiver| receiver.requests()[0].json());
    assert_eq!([&shared["tenant"], &personal["tenant"], &personal["recipient"]], ["acme", "acme", "ada"]);
    assert_eq!(shared.get("recipient"), None);
}

#[test]
fn a_webhook_without_a_secret_is_not_signed() {
    let bus = Receiver::accepting();

    let delivery = deliver(StoreKind::Sqlite, &bus, "");

    assert_eq!(bus.requests()[0].header("webhook-id"), delivery["id"]);
    assert!(!bus.requests()[0].has_header("webhook-signature"));
}

fn every_attempt_repeats_the_id_and_the_body(store: StoreKind) {
    let bus = Receiver::replying(&[Status(500), Status(404), Status(400), Status(200)]);

    let delivery = deliver(store, &bus, &format!("{QUICK_RETRIES}\nsecret = '{WEBHOOK_SECRET}'"));

    assert_eq!(state_and_attempts(&delivery), ("delivered", 4));
    let requests = bus.requests();
    assert_eq!(requests.len(), 4);
    for request in &requests {
        assert_eq!(request.header("webhook-id"), delivery["id"]);
        assert_eq!(request.body, requests[0].body);
        assert!(request.is_signed_with(WEBHOOK_SECRET));
    }
}

fn a_delivery_dies_when_its_attempts_run_out(store: StoreKind) {
    let bus = Receiver::replying(&[Status(503)]);

    let delivery = deliver(store, &bus, "retry = ['20ms', '500ms']");

    assert_eq!(state_and_attempts(&delivery), ("dead", 3));
    assert_contains(text(&delivery["last_error"]), "503");
    let requests = bus.requests();
    assert_eq!(requests.len(), 3);
    let gap = requests[2].arrived - requests[1].arrived;
    assert!(gap >= Duration::from_millis(399), "{gap:?} is less than jitter allows");
}

#[test]
fn gone_is_final() {
    let bus = Receiver::replying(&[Status(410), Status(200)]);

    let delivery = deliver(StoreKind::Sqlite, &bus, QUICK_RETRIES);

    assert_eq!(state_and_attempts(&delivery), ("dead", 1));
    assert_contains(text(&delivery["last_error"]), "410");
    assert_eq!(bus.requests().len(), 1);
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Receiver::accepting();
    let bus = Receiver::replying(&[StatusWith(307, "location", elsewhere.url())]);

    let delivery = deliver(StoreKind::Sqlite, &bus, "retry = ['20ms']");

    assert_eq!(state_and_attempts(&delivery), ("dead", 2));
    assert_eq!(elsewhere.requests().len(), 0);
}

#[test]
fn retry_after_is_obeyed() {
    let bus = Receiver::replying(&[StatusWith(429, "retry-after", "2".into()), Status(200)]);

    let delivery = deliver(StoreKind::Sqlite, &bus, QUICK_RETRIES);

    assert_eq!(state_and_attempts(&delivery), ("delivered", 2));
    let gap = bus.requests()[1].arrived - bus.requests()[0].arrived;
    assert!(gap >= Duration::from_millis(1999), "the second attempt came after {gap:?}");
}

#[test]
fn a_refused_connection_is_known_not_to_have_arrived() {
    let closed = ClosedPort::reserve();
    let semel = Semel::start(
        StoreKind::Sqlite,
        &[&closed.channel("bus", "retry = ['20ms']\non_unknown = 'hold'"), NOTES],
    );

    semel.send(&note("a"));

    assert_eq!(state_and_attempts(&semel.settle_one()), ("dead", 2));
}

#[test]
fn an_unanswered_webhook_is_resent_by_default() {
    let bus = Receiver::replying(&[Silence, Silence, Status(200)]);

    let delivery = deliver(StoreKind::Sqlite, &bus, "retry = ['20ms', '20ms']\ntimeout = '1s'");

    assert_eq!(state_and_attempts(&delivery), ("delivered", 3));
    let requests = bus.requests();
    assert_eq!(
        Vec::from_iter(requests.iter().map(|request| request.header("webhook-id"))),
        [text(&delivery["id"]); 3]
    );
    assert_ne!(requests[0].header("webhook-timestamp"), requests[2].header("webhook-timestamp"));
}

#[test]
fn an_unanswered_webhook_is_held_on_request() {
    let bus = Receiver::replying(&[Silence, Status(200)]);

    let delivery =
        deliver(StoreKind::Sqlite, &bus, &format!("{QUICK_RETRIES}\ntimeout = '1s'\non_unknown = 'hold'"));

    assert_eq!(state_and_attempts(&delivery), ("unknown", 1));
    assert_eq!(bus.requests().len(), 1);
}

#[test]
fn a_gateways_timeout_is_unanswered_and_under_hold_so_is_any_server_error_but_503() {
    let cases = [
        ("hold", &[500, 502, 504, 524][..], ("unknown", 1)),
        ("hold", &[429, 503], ("dead", 3)),
        ("retry_once", &[504, 524], ("unknown", 2)),
        ("retry", &[504], ("unknown", 3)),
        ("retry", &[500, 502], ("dead", 3)),
    ];
    for (policy, statuses, ending) in cases {
        let bus = Receiver::accepting();
        let channel = bus.channel("bus", &format!("retry = ['20ms', '20ms']\non_unknown = '{policy}'"));
        let semel = Semel::start(StoreKind::Sqlite, &[&channel, NOTES]);
        for &status in statuses {
            bus.reply_from_now(Status(status));
            let event = note(&status.to_string());

            semel.send(&event);

            assert_eq!(state_and_attempts(&semel.settle()[0]), ending, "{status} under {policy}");
            if ending.0 == "unknown" {
                assert_eq!(
                    counters([&semel.send(&event)]),
                    json!({"deduped": 1}),
                    "the window must stay shut"
                );
            }
        }
        assert_eq!(bus.requests().len(), statuses.len() * ending.1 as usize);
    }
}

fn a_delivery_that_may_have_arrived_never_ends_dead(store: StoreKind) {
    for refusal in [500, 410] {
        let bus = Receiver::replying(&[Silence, Status(refusal)]);
        let semel = Semel::start(store, &[&bus.channel("bus", "retry = ['20ms']\ntimeout = '1s'"), NOTES]);

        semel.send(&note("a"));

        assert_eq!(state_and_attempts(&semel.settle_one()), ("unknown", 2), "after {refusal}");
        assert_eq!(counters([&semel.send(&note("a"))]), json!({"deduped": 1}), "the window must stay shut");
    }
}

fn a_late_delivery_expires(store: StoreKind) {
    let bus = Receiver::replying(&[Status(500), Status(200)]);
    let semel = Semel::start(store, &[&bus.channel("bus", "retry = ['1h']"), NOTES, "expires = '2s'"]);

    semel.send(&note("a"));

    let delivery = semel.settle_one();
    assert_eq!(state_and_attempts(&delivery), ("expired", 1));
    semel.act_on(&delivery, "retry").problem(409, "expired");
    assert_eq!(bus.requests().len(), 1);
    assert_eq!(
        counters([&semel.send(&note("a"))]),
        json!({"sent": 1}),
        "nothing arrived, so the window reopens"
    );
}

fn only_the_failing_channel_is_tried_again(store: StoreKind) {
    let (mail, bus) = (MailServer::plain(), Receiver::accepting());
    let flaky = Receiver::replying(&[Status(500), Status(500), Status(200)]);
    let channels = [
        mail.channel(QUICK_RETRIES),
        bus.channel("bus", QUICK_RETRIES),
        flaky.channel("flaky", QUICK_RETRIES),
    ];
    let rules = "[events.note]\nchannels = ['email', 'bus', 'flaky', 'inbox']";
    let semel = Semel::start(store, &[&channels.concat(), rules]);
    semel.register("ada");

    semel.send(&json!({"type": "note", "to": ["ada"]}));

    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 3]);
    assert_eq!([mail.emails().len(), bus.requests().len(), semel.inbox("ada").len()], [1, 1, 1]);
    assert_eq!(flaky.requests().len(), 3);
}

#[test]
fn a_hanging_endpoint_does_not_delay_its_neighbour() {
    let (stuck, bus) = (Receiver::replying(&[Silence]), Receiver::accepting());
    // No attempt at the stuck endpoint ends during the test, so a neighbour that waited for one would never be served.
    let channels = [stuck.channel("stuck", "timeout = '10m'\nconcurrency = 4"), bus.channel("bus", "")];
    let semel =
        Semel::start(StoreKind::Sqlite, &[&channels.concat(), NOTES, "[events.bulk]\nchannels = ['stuck']"]);
    semel.send_batch((0..1000).map(|n| json!({"type": "bulk", "data": {"n": n}})));
    stuck.await_requests(4);

    semel.send(&note("urgent"));

    eventually("the neighbour is served", || semel.list("/v1/deliveries?state=delivered").len() == 1);
    assert_eq!(bus.subjects(), ["urgent"]);
    assert_eq!(stuck.requests().len(), 4, "the endpoint's concurrency is bounded");
}
