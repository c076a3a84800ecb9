//! Brokers as sources and as channels: the real servers of NATS, RabbitMQ and Redis, and for Kafka the mock cluster
//! of librdkafka, which speaks its protocol over TCP.

/// Turns each named `fn<B: Bed>()` into a test for each of the brokers.
macro_rules! on_each {
    ($brokers:tt: $($test:ident),+ $(,)?) => {$(
        mod $test {
            on_each!(@tests $test $brokers);
        }
    )+};
    (@tests $test:ident linked) => {
        on_each!(@test $test amqp Amqp);
        on_each!(@test $test nats Nats);
        on_each!(@test $test redis Redis);
    };
    (@tests $test:ident broker) => {
        on_each!(@tests $test linked);
        #[cfg(feature = "kafka")]
        on_each!(@test $test kafka Kafka);
    };
    (@test $test:ident $name:ident $bed:ident) => {
        #[test]
        #[ignore = "needs scripts/test"]
        fn $name() {
            super::$test::<$crate::brokers::beds::$bed>();
        }
    };
}

mod beds;
mod channels;
mod messages;
mod outages;
mod settings;
mod upgrade;

use serde_json::{Value, json};

use self::beds::*;
use crate::support::*;

/// With no window, only ids keep these from being doubled.
const ORDERS: &str = "[events.order]\ntitle = '{{ data.n }}'\nto = ['ada']\ndedup = false";

fn order(n: usize) -> Value {
    json!({"type": "order", "data": {"n": n}})
}

fn count(semel: &Api) -> u64 {
    semel.get("/v1/recipients/ada/inbox?limit=1").expect(200)["unread"].as_u64().unwrap()
}

/// Waits for the order numbered `last`, and gives the numbers of all, oldest first.
#[track_caller]
fn orders_up_to(last: usize, semel: &Api) -> Vec<usize> {
    eventually_some("the last order has arrived", || {
        let titles = pluck(&semel.inbox("ada"), "title");
        Some(Vec::from_iter(titles.iter().rev().map(|n| n.parse().unwrap())))
            .filter(|all| all.contains(&last))
    })
}

/// Stops the server first, since RabbitMQ does not count what a consumer holds.
#[track_caller]
fn assert_all_acknowledged(semel: &mut Semel, bed: &impl Bed) {
    semel.stop();
    eventually("every message is acknowledged", || bed.backlog() == 0);
}
