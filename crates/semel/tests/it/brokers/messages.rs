//! What event a message becomes, and under which id.

use super::*;

on_each!(broker: ids_come_from_the_event_then_the_broker_then_the_position, a_bad_message_blocks_nothing);

fn with_id(id: &str, mut event: Value) -> Value {
    event["id"] = id.into();
    event
}

fn reasons(semel: &Api) -> String {
    pluck(&semel.list("/v1/rejected"), "reason").join("\n")
}

fn ids_come_from_the_event_then_the_broker_then_the_position<B: Bed>() {
    let bed = B::start();
    let mut semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);
    semel.send(&json!({"type": "order", "source": "bus", "id": "known", "data": {"n": 1}}));

    bed.publish(&[
        Message::with_id("known", order(1)),
        Message::with_id("a", with_id("own", order(2))),
        Message::with_id("b", with_id("own", order(2))),
        Message::new(order(3)),
        Message::new(order(3)),
        Message::new(order(4)),
    ]);

    assert_eq!(orders_up_to(4, &semel), [1, 2, 3, 3, 4]);
    assert_eq!(reasons(&semel), "");
    assert_all_acknowledged(&mut semel, &bed);
}

fn a_bad_message_blocks_nothing<B: Bed>() {
    let bed = B::start();
    bed.publish(&[
        Message::new(with_id("a", order(1))),
        Message::new("{broken"),
        Message { id: None, body: vec![0xff, 0xfe] },
        Message::new(json!({"type": "order", "dta": 1})),
        Message::new(with_id("a", order(2))),
        Message::new(json!({"type": "unheard.of"})),
        Message::new(order(3)),
    ]);
    let mut semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);

    assert_eq!(orders_up_to(3, &semel), [1, 3]);
    assert_eq!(semel.list("/v1/rejected").len(), 4);
    for cause in ["JSON", "UTF-8", "`dta`", "content differs"] {
        assert_contains(&reasons(&semel), cause);
    }
    assert_all_acknowledged(&mut semel, &bed);
}

mod metadata_that_is_no_text_blocks_nothing {
    on_each!(@test metadata_that_is_no_text_blocks_nothing amqp Amqp);
    on_each!(@test metadata_that_is_no_text_blocks_nothing nats Nats);
}

fn metadata_that_is_no_text_blocks_nothing<B: Garbling>() {
    let bed = B::start();
    bed.publish(&[Message::new(order(1))]);
    for (id, n) in [(0xfc, 2), (0xfd, 3), (0xfd, 3)] {
        bed.publish_garbled(id, &order(n).to_string());
    }
    bed.publish(&[Message::new(order(4))]);
    let mut semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);

    eventually("all have arrived", || count(&semel) >= 4);
    assert_eq!(sorted(pluck(&semel.inbox("ada"), "title")), ["1", "2", "3", "4"]);
    assert_eq!(reasons(&semel), "");
    assert_all_acknowledged(&mut semel, &bed);
}

fn a_payload_is_data_and_a_path_finds_its_id(store: StoreKind) {
    for path in ["order.id", "data.order.id"] {
        let bed = Redis::start();
        let settings = format!("event = 'order'\nid = '{path}'");
        let semel = Semel::start(store, &[ORDERS, &bed.source(), &settings]);

        bed.publish(&[
            Message::with_id("a", json!({"n": 1, "order": {"id": 7}, "to": ["eve"]})),
            Message::with_id("b", json!({"n": 1, "order": {"id": 7}, "to": ["eve"]})),
            Message::with_id("c", json!({"n": 2})),
            Message::new(json!({"n": 3, "order": {"id": 8}, "padding": "x".repeat(1 << 20)})),
            Message::with_id("a", json!({"n": 4, "order": {"id": 9}})),
        ]);

        assert_eq!(orders_up_to(4, &semel), [1, 4]);
        assert!(semel.inbox("eve").is_empty());
        assert_contains(&reasons(&semel), &format!("has no {path}"));
        assert_contains(&reasons(&semel), "1 MiB");

        assert!(semel.reload(&[ORDERS, &bed.source(), "event = 'order'"]));
        semel.post("/v1/rejected/retry", &json!({})).expect(200);
        assert_eq!(orders_up_to(2, &semel), [1, 4, 2]);
    }
}

on_both_stores_with_servers!(a_payload_is_data_and_a_path_finds_its_id);

#[test]
#[ignore = "needs scripts/test"]
fn a_position_is_known_when_read_again_and_meets_no_senders_id() {
    let bed = Redis::start();
    let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);
    bed.command::<()>(r#"XADD orders 1-1 type order data {"n":1}"#);
    bed.command::<()>(r#"XADD orders 1-2 type order id 1-1 data {"n":2}"#);
    assert_eq!(orders_up_to(2, &semel), [1, 2]);

    bed.command::<()>("XGROUP SETID orders semel 0");
    bed.publish(&[Message::new(order(3))]);
    assert_eq!(orders_up_to(3, &semel), [1, 2, 3]);

    bed.command::<()>("DEL orders");
    bed.command::<()>(r#"XADD orders 1-1 type order data {"n":4}"#);
    assert_eq!(orders_up_to(4, &semel), [1, 2, 3, 4]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_producers_events_are_known_when_read_again() {
    let bed = Redis::start();
    let produced = |n: usize| {
        let producer = json!({"id": "p", "epoch": 0, "sequence": n});
        Message::new(json!({"type": "order", "producer": producer, "data": {"n": n}}))
    };
    bed.publish(&Vec::from_iter((0..10).chain([9]).map(produced)));
    let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);
    orders_up_to(9, &semel);

    bed.command::<()>("XGROUP SETID orders semel 0");
    bed.publish(&[produced(10)]);

    assert!(orders_up_to(10, &semel).into_iter().eq(0..=10));
    assert_eq!(reasons(&semel), "");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_stream_that_is_made_anew_starts_afresh() {
    let bed = Nats::start();
    let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);
    bed.publish(&[Message::new(order(1))]);
    orders_up_to(1, &semel);

    bed.delete_stream();
    semel.log_line("the stream ORDERS was not found");
    bed.create_stream();
    bed.publish(&[Message::new(order(1)), Message::new(order(2))]);

    assert_eq!(orders_up_to(2, &semel), [1, 1, 2]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_missing_queue_is_declared() {
    let bed = Amqp::start();
    bed.delete_queue();
    let semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);

    eventually("a message gets through", || {
        bed.publish(&[Message::with_id("a", order(1))]);
        count(&semel) == 1
    });
}
