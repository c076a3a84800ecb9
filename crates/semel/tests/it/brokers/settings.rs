//! Settings that are wrong, and brokers that are not there.

use async_nats::jetstream::consumer::AckPolicy;

use super::*;

#[track_caller]
fn assert_refused(table: &str, settings: &str, cause: &str) {
    let site = Site::new(StoreKind::Sqlite, &[&format!("[{table}.bus]"), &settings.replace(", ", "\n")]);
    let error = site.run(&["check"]).failure(1);
    assert_contains(&error, cause);
    assert_lacks(&error, "hunter2");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_wrong_setting_is_named_and_no_password_is_shown() {
    for (kind, cause) in
        [("nats", "not a NATS URL"), ("amqp", "not an AMQP URL"), ("redis", "not a Redis URL")]
    {
        assert_refused("sources", &format!("kind = '{kind}', url = 'http://u:hunter2@127.0.0.1'"), cause);
    }
    assert_refused("sources", "kind = 'nats', url = '127.0.0.1', stream = 'a.b'", "not a name in NATS");
    assert_refused(
        "sources",
        "kind = 'redis', url = 'redis://127.0.0.1', stream = 'a'",
        "`group` is missing",
    );
    assert_refused("channels", "kind = 'nats', url = '127.0.0.1', subject = 'a.*'", "not a subject");
    assert_refused(
        "channels",
        "kind = 'amqp', url = 'amqp://127.0.0.1', queue = 'a', exchange = 'b'",
        "either",
    );
}

#[test]
#[ignore = "needs scripts/test"]
fn kafka_names_its_feature_or_checks_its_properties() {
    let channel = "kind = 'kafka', brokers = '127.0.0.1:9092', topic = 'a'";
    if cfg!(feature = "kafka") {
        assert_refused("channels", &format!("{channel}, properties.acks = 1"), "Semel sets this");
        assert_refused(
            "channels",
            &format!("{channel}, properties.'sasl.pasword' = 'hunter2'"),
            "sasl.pasword",
        );
    } else {
        assert_refused("channels", channel, "--features kafka");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn the_server_works_while_its_brokers_are_down() {
    let port = ClosedPort::reserve();
    let at = |kind: &str| format!("kind = '{kind}'\nurl = '{kind}://u:hunter2@{}'", port.address());
    let kafka = format!("kind = 'kafka'\nbrokers = '{}'", port.address());
    let mut brokers = vec![
        (at("nats"), "stream = 'a'\nconsumer = 'b'", "subject = 'a'"),
        (at("amqp"), "queue = 'a'", "queue = 'a'"),
        (at("redis"), "stream = 'a'\ngroup = 'b'", "stream = 'a'"),
    ];
    brokers.extend(cfg!(feature = "kafka").then_some((kafka, "topic = 'a'\ngroup = 'b'", "topic = 'a'")));

    for (broker, source, channel) in brokers {
        let config = ["[sources.bus]", &broker, source, "[channels.bus]\nretry = []", &broker, channel];
        let mut semel =
            Semel::start(StoreKind::Sqlite, &[&config.join("\n"), "[events.order]\nchannels = ['bus']"]);
        semel.send(&order(1));

        let delivery = semel.settle_one();
        assert_eq!(delivery["state"], "dead");
        assert_contains(text(&delivery["last_error"]), "cannot connect");
        semel.log_line("cannot read from the broker");
        semel.stop();
        assert_lacks(&semel.log(), "hunter2");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn an_existing_consumer_is_used_within_its_limits() {
    let bed = Nats::start();
    bed.create_consumer(AckPolicy::Explicit, 2);
    bed.publish(&[1, 2, 3].map(|n| Message::new(order(n))));

    assert_eq!(orders_up_to(3, &Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()])), [1, 2, 3]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_consumer_that_could_lose_messages_is_not_read() {
    let bed = Nats::start();
    bed.create_consumer(AckPolicy::All, 0);
    bed.publish(&[Message::new(order(1))]);
    let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);

    semel.log_line("would lose messages");
    assert_eq!((count(&semel), bed.backlog()), (0, 1));
}

#[test]
#[ignore = "needs scripts/test"]
fn a_consumer_is_made_within_the_servers_limits() {
    for limits in ["max_ack_pending: 1000", "max_ack_pending: 5, max_request_batch: 10"] {
        let bed = Nats::with_limits(limits);
        bed.publish(&Vec::from_iter((1..=30).map(|n| Message::new(order(n)))));
        let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);

        assert!(orders_up_to(30, &semel).into_iter().eq(1..=30), "{limits}");
        assert_lacks(&semel.log(), "the source failed");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn a_full_redis_is_read_through_a_group_that_exists() {
    let bed = Redis::start();
    bed.publish(&[Message::new(order(1))]);
    bed.command::<()>("XGROUP CREATE orders semel 0");
    bed.command::<()>("CONFIG SET maxmemory 1");
    let missing = bed.source().replace("sources.bus", "sources.other").replace("'semel'", "'missing'");
    let mut semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source(), &missing]);

    assert_eq!(orders_up_to(1, &semel), [1]);
    assert_contains(&semel.log_line("maxmemory"), "other");
    assert_all_acknowledged(&mut semel, &bed);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_stream_queue_is_refused_by_name_and_a_quorum_queue_is_read() {
    let (stream, quorum) = (Amqp::of_type("stream"), Amqp::of_type("quorum"));
    quorum.publish(&[Message::new(order(1))]);
    let other = stream.source().replace("sources.bus", "sources.other");
    let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &quorum.source(), &other]);

    semel.log_line(&format!("the queue {} is a stream", stream.queue()));
    assert_eq!(orders_up_to(1, &semel), [1]);
}
