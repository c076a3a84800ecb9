//! Publishing to a broker, and one Semel reading another.

use super::*;

on_each!(broker: an_event_is_published_once_under_its_deliverys_id, one_semel_reads_what_another_publishes);
on_each!(linked: a_lost_confirmation_is_unanswered_and_the_next_message_reconnects, tls_is_verified_both_ways);

const TO_BUS: &str = "[events.'*']\nchannels = ['bus']";

fn sender(channel: &[&str]) -> Semel {
    Semel::start(StoreKind::Sqlite, &[&[TO_BUS], channel].concat())
}

/// Sends an event, and waits for the end of its delivery.
fn deliver(semel: &Api, event: &Value) -> Value {
    semel.send(event);
    semel.settle().remove(0)
}

#[track_caller]
fn assert_dead(delivery: &Value, cause: &str) {
    assert_eq!(delivery["state"], "dead", "{delivery}");
    assert_contains(text(&delivery["last_error"]), cause);
}

fn an_event_is_published_once_under_its_deliverys_id<B: Bed>() {
    let bed = B::start();
    let semel = sender(&[&bed.channel()]);
    let event = json!({"type": "order", "subject": "o1", "time": "2030-01-31T09:00:00Z", "data": {"n": 1}});

    let receipts = semel.send_batch([event.clone(), event]);

    let (delivery, contents) = (semel.settle_one(), bed.contents());
    assert_eq!((text(&delivery["state"]), contents.len()), ("delivered", 1));
    assert_eq!(contents[0].id.as_deref(), delivery["id"].as_str());
    assert!(semel.attempts(&delivery)[0]["response"].is_string(), "the confirmation is logged");
    assert_eq!(
        serde_json::from_slice::<Value>(&contents[0].body).unwrap(),
        json!({"type": "order", "timestamp": "2030-01-31T09:00:00Z", "event": receipts[0]["event"],
            "tenant": "default", "source": "api", "subject": "o1", "data": {"n": 1}})
    );
}

fn one_semel_reads_what_another_publishes<B: Bed>() {
    let bed = B::start();
    let (upstream, downstream) =
        (sender(&[&bed.channel()]), Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]));

    upstream.send_batch((0..100).chain(50..150).map(order));
    upstream.settle();
    upstream.send(&order(150));

    assert!(sorted(orders_up_to(150, &downstream)).into_iter().eq(0..=150));
}

fn a_lost_confirmation_is_unanswered_and_the_next_message_reconnects<B: Linked>() {
    let bed = B::start();
    let semel = sender(&[&bed.channel(), "on_unknown = 'hold'\nretry = []"]);
    bed.link().set_trap(&["fateful"], Trap::LoseAnswer);

    assert_eq!(deliver(&semel, &json!({"type": "fateful"}))["state"], "unknown");
    assert_eq!(deliver(&semel, &order(1))["state"], "delivered");
    assert_eq!(bed.contents().len(), 2);
}

fn tls_is_verified_both_ways<B: Linked>() {
    let certificates = Certificates::issue();
    let (bed, authority) = B::with_tls(&certificates);
    let serve =
        |config: &[&str]| Site::new(StoreKind::Sqlite, config).env("SSL_CERT_FILE", &authority).serve();
    assert_dead(&deliver(&sender(&[&bed.channel(), "retry = []"]), &order(1)), "certificate");

    let (upstream, downstream) = (serve(&[TO_BUS, &bed.channel()]), serve(&[ORDERS, &bed.source()]));
    upstream.send(&order(2));

    assert_eq!(orders_up_to(2, &downstream), [2]);
}

#[test]
#[ignore = "needs scripts/test"]
fn only_messages_that_reach_a_queue_count_as_delivered() {
    let (bed, routed) = (Amqp::start(), format!("routed{}", fastrand::u64(..)));
    bed.bind("amq.topic", &routed);
    let channel = format!("[channels.bus]\nkind = 'amqp'\nurl = '{}'\nretry = []", bed.url);
    let semel = sender(&[&channel, "exchange = 'amq.topic'"]);

    let pair = |n| [&routed, "astray"].map(|kind| json!({"type": kind, "data": n}));
    let receipts = semel.send_batch((0..20).flat_map(pair));

    let deliveries = semel.settle();
    let of = |receipt: &Value| deliveries.iter().find(|it| it["event"] == receipt["event"]).unwrap();
    for [routed, astray] in receipts.as_chunks().0 {
        assert_eq!(of(routed)["state"], "delivered");
        assert_dead(of(astray), "no queue takes it");
    }
    assert_eq!(bed.contents().len(), 20);
    assert_dead(&deliver(&sender(&[&channel, "exchange = 'absent'"]), &order(1)), "no exchange 'absent'");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_brokers_refusal_is_known_not_to_have_arrived() {
    let (nats, redis) = (Nats::start(), Redis::start());
    nats.delete_stream();
    redis.command::<()>("SET orders text");

    for (channel, cause) in [(nats.channel(), "no stream takes"), (redis.channel(), "WRONGTYPE")] {
        assert_dead(&deliver(&sender(&[&channel, "retry = []"]), &order(1)), cause);
    }
}

#[cfg(feature = "kafka")]
#[test]
#[ignore = "needs scripts/test"]
fn kafka_tells_a_refusal_from_a_missing_confirmation() {
    use rdkafka::types::RDKafkaApiKey::Produce;
    use rdkafka::types::RDKafkaRespErr::*;

    let bed = Kafka::start();
    let semel = sender(&[&bed.channel(), "on_unknown = 'hold'\ntimeout = '6s'"]);

    bed.cluster.request_errors(Produce, &[RD_KAFKA_RESP_ERR_MSG_SIZE_TOO_LARGE]);
    assert_dead(&deliver(&semel, &order(1)), "too large");

    bed.cluster.request_errors(Produce, &[RD_KAFKA_RESP_ERR_REQUEST_TIMED_OUT; 1000]);
    assert_eq!(deliver(&semel, &order(2))["state"], "unknown");
}
