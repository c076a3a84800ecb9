//! Produces to a Kafka topic, idempotently and to all replicas in sync.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use rdkafka::ClientConfig;
use rdkafka::error::{KafkaError, RDKafkaErrorCode};
use rdkafka::message::{Header, OwnedHeaders};
use rdkafka::producer::{FutureProducer, FutureRecord, Producer};
use semel_connect::brokers::kafka::{self, ID_HEADER};
use semel_connect::settings::{Result, Table};
use semel_core::model::Envelope;
use semel_engine::{Channel, SendResult};
use serde::Deserialize;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;

use super::{Broker, KAFKA, Publisher, answered, confirmed, failed, refused, unanswered};
use crate::Common;

#[derive(Clone)]
struct Topic {
    config: ClientConfig,
    name: String,
}

struct Client {
    producer: Option<FutureProducer>,
    runtime: Handle,
}

#[derive(Default, Deserialize)]
struct About {
    subject: Option<String>,
}

pub(super) fn build(table: &Table, common: &Common) -> Result<Arc<dyn Channel>> {
    // The client must not go on trying after an attempt has ended.
    let timeout = common.timeout.as_millis().min(i32::MAX as u128).to_string();
    let fixed = [("acks", "all"), ("enable.idempotence", "true"), ("message.timeout.ms", &timeout)];
    // The Java client's partitioner, so that other producers put a key in the same partition.
    let config = kafka::configure(table, &[("partitioner", "murmur2_random")], &fixed)?;
    let name = kafka::topic(table)?;
    let topic = Topic { config, name: name.clone() };
    Ok(Broker::<Client>::channel(&KAFKA, common, topic, Box::new(move |_| name.clone())))
}

#[async_trait]
impl Publisher for Client {
    type Server = Topic;

    async fn connect(topic: &Topic, _: Duration) -> anyhow::Result<Self> {
        let Topic { config, name } = topic.clone();
        let connect = move || {
            let producer: FutureProducer = config.create()?;
            kafka::find_topic(producer.client(), &name)?;
            Ok(Self { producer: Some(producer), runtime: Handle::current() })
        };
        spawn_blocking(connect).await?
    }

    /// Short of a fatal error, the client mends its connections without repeating a message.
    async fn is_open(&self) -> bool {
        self.producer.as_ref().is_some_and(|producer| producer.client().fatal_error().is_none())
    }

    async fn publish(&self, id: &str, Envelope { address, content, .. }: &Envelope) -> SendResult {
        let Some(producer) = &self.producer else { return failed("the client is closed") };
        // One subject's messages share a partition, where they keep their order.
        let About { subject } = serde_json::from_str(content).unwrap_or_default();
        let record = FutureRecord::to(address)
            .key(subject.as_deref().unwrap_or(id))
            .headers(OwnedHeaders::new().insert(Header { key: ID_HEADER, value: Some(id) }))
            .payload(content);
        let queued = producer.send_result(record).map_err(|(error, _)| error);
        match queued {
            Ok(report) => match report.await {
                Ok(Ok(stored)) => {
                    confirmed(format_args!("partition {}, offset {}", stored.partition, stored.offset))
                }
                Ok(Err((error, _))) => judge(error, unanswered),
                Err(cancelled) => unanswered(cancelled),
            },
            Err(error) => judge(error, failed),
        }
    }
}

fn judge(error: KafkaError, otherwise: fn(KafkaError) -> SendResult) -> SendResult {
    use RDKafkaErrorCode::{InvalidRecord, MessageSizeTooLarge, TopicAuthorizationFailed, UnknownTopic};
    match error.rdkafka_error_code() {
        Some(MessageSizeTooLarge | InvalidRecord) => answered(refused(&error), None, error),
        Some(TopicAuthorizationFailed | UnknownTopic) => answered(failed(&error), None, error),
        _ => otherwise(error),
    }
}

impl Drop for Client {
    /// Closing a producer blocks.
    fn drop(&mut self) {
        let producer = self.producer.take();
        self.runtime.spawn_blocking(move || drop(producer));
    }
}
