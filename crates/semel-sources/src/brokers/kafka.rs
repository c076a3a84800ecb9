//! A member of a Kafka consumer group.
//!
//! To acknowledge is to store an offset with the client. It commits only stored offsets: in the background, before
//! it gives up a partition, and when it closes.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use async_trait::async_trait;
use futures_util::StreamExt;
use rdkafka::consumer::{Consumer, StreamConsumer};
use rdkafka::error::{KafkaError, RDKafkaErrorCode};
use rdkafka::message::{BorrowedMessage, Headers};
use rdkafka::{ClientConfig, Message as _, Offset, TopicPartitionList};
use semel_connect::brokers::kafka::{self, ID_HEADER};
use semel_connect::settings::{Result, Table};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{BATCH_MESSAGES_MAX, FETCH_WAIT, Feed, Message, Position, Subscription};
use crate::{Common, Source};

/// A record's key is not among them: it names what a message is about, and many messages share it.
const ID_HEADERS: [&str; 3] = [ID_HEADER, "message-id", "id"];

const DEFAULTS: [(&str, &str); 3] =
    [("auto.offset.reset", "earliest"), ("auto.commit.interval.ms", "500"), ("session.timeout.ms", "10000")];

#[derive(Clone)]
struct Topic {
    config: ClientConfig,
    name: String,
}

struct GroupMember {
    consumer: StreamConsumer,
    topic: String,
    /// For each partition of the batch, the offset after its last message.
    offsets: BTreeMap<i32, i64>,
}

pub(super) fn build(table: &Table, _: &Common) -> Result<Arc<dyn Source>> {
    let group = table.require("group")?;
    let group =
        Some(group.text()?).filter(|it| !it.is_empty()).ok_or_else(|| group.error("is empty; name one"))?;
    let fixed = [
        ("group.id", group.as_str()),
        ("enable.auto.commit", "true"),
        ("enable.auto.offset.store", "false"),
        ("enable.partition.eof", "false"),
    ];
    let config = kafka::configure(table, &DEFAULTS, &fixed)?;
    super::source(table, Topic { config, name: kafka::topic(table)? })
}

#[async_trait]
impl Subscription for Topic {
    async fn open(&self) -> anyhow::Result<Box<dyn Feed>> {
        let Self { config, name: topic } = self.clone();
        let join = move || -> anyhow::Result<Box<dyn Feed>> {
            let consumer: StreamConsumer = config.create()?;
            kafka::find_topic(consumer.client(), &topic)?;
            consumer.subscribe(&[&topic])?;
            Ok(Box::new(GroupMember { consumer, topic, offsets: BTreeMap::new() }))
        };
        spawn_blocking(join).await?
    }
}

#[async_trait]
impl Feed for GroupMember {
    async fn fetch(&mut self) -> anyhow::Result<Vec<Message>> {
        let mut batches = self.consumer.stream().ready_chunks(BATCH_MESSAGES_MAX);
        let records = timeout(FETCH_WAIT, batches.next()).await.ok().flatten().unwrap_or_default();
        let mut messages = Vec::with_capacity(records.len());
        self.offsets.clear();
        for record in records {
            let record = match record {
                // The client turns to the other brokers, and says so if none is left.
                Err(KafkaError::MessageConsumption(
                    RDKafkaErrorCode::BrokerTransportFailure | RDKafkaErrorCode::Resolve,
                )) => continue,
                record => record?,
            };
            self.offsets.insert(record.partition(), record.offset() + 1);
            messages.extend(read(&record));
        }
        Ok(messages)
    }

    async fn acknowledge(&mut self) -> anyhow::Result<()> {
        let mut offsets = TopicPartitionList::new();
        for (partition, next) in &self.offsets {
            offsets.add_partition_offset(&self.topic, *partition, Offset::Offset(*next))?;
        }
        match self.consumer.store_offsets(&offsets) {
            // The partitions have moved to another node, which reads the batch again and finds it in the ledger.
            Err(KafkaError::StoreOffset(RDKafkaErrorCode::State | RDKafkaErrorCode::UnknownPartition)) => {
                Ok(())
            }
            stored => Ok(stored?),
        }
    }

    async fn close(self: Box<Self>) {
        // Leaving the group blocks.
        let _ = spawn_blocking(move || drop(self)).await;
    }
}

/// `None` for a tombstone, which only tells a compacted topic to forget a key.
fn read(record: &BorrowedMessage) -> Option<Message> {
    // Offsets start again when a topic is made anew.
    let time = record.timestamp().to_millis().unwrap_or_default();
    Some(Message {
        body: record.payload()?.into(),
        id: ID_HEADERS.iter().find_map(|name| header(record, name)),
        stream: record.topic().into(),
        position: Position::At(format!("{}-{}@{time}", record.partition(), record.offset())),
    })
}

fn header(record: &BorrowedMessage, name: &str) -> Option<String> {
    let headers = record.headers()?;
    // The library panics on a header whose name is not UTF-8, and such a record would end the source for good.
    let readable = |index| catch_unwind(AssertUnwindSafe(|| headers.try_get(index))).ok().flatten();
    let header = (0..headers.count()).filter_map(readable).find(|it| it.key.eq_ignore_ascii_case(name))?;
    header.value.map(Message::id_from)
}
