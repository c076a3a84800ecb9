//! Crashes, lost connections and a store that is away lose no message and double none.

use rustix::process::Signal;

use super::*;

on_each!(broker: crashes_and_cuts_on_sqlite, crashes_and_cuts_on_postgres, nothing_is_acknowledged_without_the_store);

const DISTINCT: usize = 7000;

fn numbered(n: usize) -> Message {
    Message::new(json!({"type": "order", "id": format!("order-{n}"), "data": {"n": n}}))
}

/// 10,000 messages, of which three in every ten repeat an earlier one, near or far.
fn orders_with_repeats() -> Vec<Message> {
    let mut random = fastrand::Rng::with_seed(1);
    let ten = |first: usize| {
        let repeats = [first, random.usize(..=first), random.usize(..=first)];
        [first].into_iter().chain(repeats).chain(first + 1..first + 7)
    };
    (0..DISTINCT).step_by(7).flat_map(ten).map(numbered).collect()
}

#[track_caller]
fn assert_each_arrives_once(semel: &Api, bed: &impl Bed) {
    eventually("every order has arrived", || count(semel) >= DISTINCT as u64);
    eventually("the broker has nothing more", || bed.backlog() == 0);
    assert!(sorted(orders_up_to(DISTINCT - 1, semel)).into_iter().eq(0..DISTINCT));
    assert_eq!(semel.list("/v1/rejected"), [] as [Value; 0]);
}

fn crashes_and_cuts<B: Bed>(store: StoreKind) {
    let (bed, messages) = (B::start(), orders_with_repeats());
    assert_eq!(messages.len(), 10_000);
    bed.publish(&messages[..4000]);
    let mut semel = Semel::start(store, &[ORDERS, &bed.source()]);
    eventually("some have arrived", || count(&semel) > 0);
    semel.crash_and_restart();

    let before = count(&semel);
    bed.publish(&messages[4000..8000]);
    eventually("more have arrived", || count(&semel) > before);
    bed.cut_connections();
    bed.publish(&messages[8000..]);

    assert_each_arrives_once(&semel, &bed);
    assert_all_acknowledged(&mut semel, &bed);
}

fn crashes_and_cuts_on_sqlite<B: Bed>() {
    crashes_and_cuts::<B>(StoreKind::Sqlite);
}

fn crashes_and_cuts_on_postgres<B: Bed>() {
    crashes_and_cuts::<B>(StoreKind::Postgres);
}

fn nothing_is_acknowledged_without_the_store<B: Bed>() {
    let (bed, cluster) = (B::start(), Cluster::start());
    let site = Site::new(StoreKind::Sqlite, &[ORDERS, &bed.source()]).env("SEMEL_STORE", cluster.url());
    let mut semel = site.serve();
    cluster.crash();
    bed.publish(&[numbered(1)]);
    semel.log_line("the source failed");
    semel.stop();
    eventually("the broker still has the message", || bed.backlog() == 1);

    cluster.resume();
    let mut semel = site.serve();
    assert_eq!(orders_up_to(1, &semel), [1]);
    cluster.crash();
    bed.publish(&[Message::new(order(2))]);
    semel.log_line("the source failed");
    cluster.resume();
    semel.log_line("the source works again");
    assert_eq!(orders_up_to(2, &semel), [1, 2]);
    assert_all_acknowledged(&mut semel, &bed);
}

fn a_node_takes_over(bed: &impl Bed) {
    let (site, messages) = (Site::new(StoreKind::Postgres, &[ORDERS, &bed.source()]), orders_with_repeats());
    let (doomed, mut survivor) = (site.serve(), site.serve());
    bed.publish(&messages[..6000]);
    eventually("some have arrived", || count(&survivor) > 0);
    doomed.signal(Signal::KILL);
    bed.publish(&messages[6000..]);

    assert_each_arrives_once(&survivor, bed);
    assert_all_acknowledged(&mut survivor, bed);
}

fn a_node_takes_over_from_a_dead_one<B: Bed>() {
    a_node_takes_over(&B::start());
}

on_each!(linked: a_node_takes_over_from_a_dead_one);

#[cfg(feature = "kafka")]
#[test]
#[ignore = "needs scripts/test"]
fn a_node_takes_over_a_dead_ones_partitions() {
    a_node_takes_over(&Kafka::with_partitions(4));
}

#[test]
#[ignore = "needs scripts/test"]
fn entries_that_another_consumer_abandoned_are_claimed() {
    let bed = Redis::start();
    let mut semel = Semel::start(StoreKind::Sqlite, &[ORDERS, &bed.source()]);
    bed.publish(&[numbered(1)]);
    orders_up_to(1, &semel);

    let add = "redis.call('XADD','orders','*','event',ARGV[1])";
    let read = "redis.call('XREADGROUP','GROUP','semel','ghost','STREAMS','orders','>')";
    bed.command::<()>(&format!("EVAL {add};{read} 0 {}", order(2)));

    assert_eq!(orders_up_to(2, &semel), [1, 2]);
    assert_all_acknowledged(&mut semel, &bed);
}

fn a_redelivery_without_an_id_is_known_again(store: StoreKind) {
    const BASIC_ACK: &str = "\0\x3c\0\x50";
    let (bed, link) = (Amqp::start(), Link::to(&RabbitMq::shared().address));
    link.set_trap(&[BASIC_ACK], Trap::DelayRequest);
    bed.publish(&[1, 2, 3].map(|n| Message::new(order(n))));
    let mut semel = Semel::start(store, &[ORDERS, &bed.source().replace(&bed.link().address, &link.address)]);
    eventually("an acknowledgement is lost", || link.has_sprung());
    semel.signal(Signal::KILL);
    semel.wait();
    drop(link);
    eventually("the broker has them back", || bed.backlog() == 3);

    semel.site.configure(&[ORDERS, &bed.source()]);
    let mut semel = semel.site.serve();
    bed.publish(&[Message::new(order(4))]);
    assert_eq!(orders_up_to(4, &semel), [1, 2, 3, 4]);
    assert_all_acknowledged(&mut semel, &bed);

    // The flag alone does not make an equal body the same message.
    bed.publish(&[2, 5].map(|n| Message::new(order(n))));
    bed.requeue_first();
    assert_eq!(sorted(orders_up_to(5, &semel.site.serve())), [1, 2, 2, 3, 4, 5]);
}

on_both_stores_with_servers!(a_redelivery_without_an_id_is_known_again);
