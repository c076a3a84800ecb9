use std::time::Duration;

use rdkafka::consumer::{BaseConsumer, Consumer};
use rdkafka::message::{Header, Headers, OwnedHeaders};
use rdkafka::mocking::MockCluster;
use rdkafka::producer::{BaseProducer, BaseRecord, DefaultProducerContext, Producer};
use rdkafka::{ClientConfig, Message as _, Offset, TopicPartitionList};

use super::{Bed, Message};
use crate::support::{PATIENCE, eventually_some};

const TOPIC: &str = "orders";
const BROKER: i32 = 1;

pub struct Kafka {
    pub cluster: MockCluster<'static, DefaultProducerContext>,
    partitions: i32,
}

impl Kafka {
    pub fn with_partitions(partitions: i32) -> Self {
        let cluster = MockCluster::new(1).unwrap();
        cluster.create_topic(TOPIC, partitions, 1).unwrap();
        Self { cluster, partitions }
    }

    fn config(&self) -> ClientConfig {
        let mut config = ClientConfig::new();
        config.set("bootstrap.servers", self.cluster.bootstrap_servers());
        config
    }

    /// It never joins the group.
    fn observer(&self) -> BaseConsumer {
        self.config().set("group.id", "semel").set("enable.auto.commit", "false").create().unwrap()
    }

    fn beginnings(&self) -> TopicPartitionList {
        let mut beginnings = TopicPartitionList::new();
        beginnings.add_partition_range(TOPIC, 0, self.partitions - 1);
        beginnings.set_all_offsets(Offset::Beginning).unwrap();
        beginnings
    }

    fn length(&self, observer: &BaseConsumer) -> i64 {
        (0..self.partitions).map(|index| observer.fetch_watermarks(TOPIC, index, PATIENCE).unwrap().1).sum()
    }

    fn settings(&self) -> String {
        format!("kind = 'kafka'\nbrokers = '{}'\ntopic = '{TOPIC}'", self.cluster.bootstrap_servers())
    }
}

impl Bed for Kafka {
    fn start() -> Self {
        Self::with_partitions(1)
    }

    fn source(&self) -> String {
        // The mock cluster draws out every rebalance for as long as a session lasts.
        // Other tests' child processes inherit its sockets, so a connection that it cuts may only go silent.
        let properties =
            "{ 'session.timeout.ms' = 6000, 'heartbeat.interval.ms' = 500, 'socket.timeout.ms' = 4000 }";
        format!("[sources.bus]\n{}\ngroup = 'semel'\nproperties = {properties}", self.settings())
    }

    fn channel(&self) -> String {
        format!("[channels.bus]\n{}", self.settings())
    }

    /// All have one key, which must not be taken for an id.
    fn publish(&self, messages: &[Message]) {
        let producer: BaseProducer = self.config().set("enable.idempotence", "true").create().unwrap();
        for (Message { id, body }, partition) in messages.iter().zip((0..self.partitions).cycle()) {
            let headers = OwnedHeaders::new().insert(Header { key: "message_id", value: id.as_ref() });
            let record =
                BaseRecord::to(TOPIC).partition(partition).key("shop").headers(headers).payload(body);
            producer.send(record).map_err(|(error, _)| error).unwrap();
        }
        producer.flush(PATIENCE).unwrap();
    }

    fn contents(&self) -> Vec<Message> {
        let observer = self.observer();
        let length = self.length(&observer);
        observer.assign(&self.beginnings()).unwrap();
        let next = |_| {
            let record =
                eventually_some("a record is read", || observer.poll(Duration::from_millis(100))).unwrap();
            let header =
                record.headers().and_then(|headers| headers.iter().find(|it| it.key == "message_id"));
            let id = header.and_then(|header| header.value).map(|id| String::from_utf8_lossy(id).into());
            Message { id, body: record.payload().unwrap().into() }
        };
        (0..length).map(next).collect()
    }

    fn backlog(&self) -> usize {
        let observer = self.observer();
        let offsets = observer.committed_offsets(self.beginnings(), PATIENCE).unwrap().to_topic_map();
        let committed: i64 = offsets.values().map(|offset| offset.to_raw().unwrap().max(0)).sum();
        (self.length(&observer) - committed) as usize
    }

    fn cut_connections(&self) {
        self.cluster.broker_down(BROKER).unwrap();
        self.cluster.broker_up(BROKER).unwrap();
    }
}
