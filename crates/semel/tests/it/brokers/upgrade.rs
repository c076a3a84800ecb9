//! Deliveries that a store of an earlier release holds for a broker.

use serde_json::Value;

use super::beds::{Amqp, Bed, Nats, Redis};
use crate::formats::{Fixture, Outside, furnished};
use crate::support::*;

fn assert_published(kind: &str, bed: &impl Bed, fixture: &Fixture) {
    let copy = fixture.copy(&bed.channel().replace("channels.bus", &format!("channels.{kind}")));
    let (outside, mail) = (Outside::start(true), MailServer::plain());
    let semel = furnished(&copy.site, &outside, &mail).serve();

    let delivered = format!("/v1/deliveries?channel={kind}&state=delivered");
    eventually("it is delivered", || !semel.tenant("acme").list(&delivered).is_empty());

    let [message] = &bed.contents()[..] else { panic!("not one message on {kind}") };
    assert_eq!(message.id.as_deref(), fixture.notes()["pending"]["deliveries"][kind].as_str());
    assert_eq!(serde_json::from_slice::<Value>(&message.body).unwrap()["type"], "published");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_pending_delivery_of_each_format_is_published_under_its_old_id() {
    for fixture in Fixture::all(StoreKind::Sqlite) {
        let amqp = Amqp::start();
        amqp.bind("amq.topic", "published");
        assert_published("amqp", &amqp, &fixture);
        assert_published("nats", &Nats::start(), &fixture);
        assert_published("redis", &Redis::start(), &fixture);
        #[cfg(feature = "kafka")]
        assert_published("kafka", &super::beds::Kafka::start(), &fixture);
    }
}
