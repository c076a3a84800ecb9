//! A consumer on a RabbitMQ queue.

mod frames;
mod socket;

use std::sync::Arc;

use anyhow::{Context, anyhow};
use async_trait::async_trait;
use futures_util::StreamExt;
use futures_util::stream::ReadyChunks;
use lapin::message::Delivery;
use lapin::options::{BasicAckOptions, BasicConsumeOptions, BasicQosOptions, QueueDeclareOptions};
use lapin::protocol::constants::REPLY_SUCCESS;
use lapin::types::{DeliveryTag, FieldTable, ShortString};
use lapin::{Channel, Connection, Consumer};
use semel_connect::brokers::amqp::{self, Server};
use semel_connect::settings::{Result, Table};
use tokio::time::timeout;

use super::{BATCH_MESSAGES_MAX, FETCH_WAIT, Feed, Message, Position, Subscription};
use crate::{Common, Source};

/// The next batch arrives while this one is committed.
const PREFETCH: u16 = 2 * BATCH_MESSAGES_MAX as u16;
const PRIORITY: &str = "x-priority";

struct Queue {
    server: Server,
    name: ShortString,
}

struct Receiver {
    connection: Connection,
    channel: Channel,
    batches: ReadyChunks<Consumer>,
    queue: String,
    last_tag: DeliveryTag,
}

pub(super) fn build(table: &Table, _: &Common) -> Result<Arc<dyn Source>> {
    let server = Server::configure(table)?;
    super::source(table, Queue { server, name: amqp::queue(&table.require("queue")?)? })
}

impl Queue {
    /// Looks first, because declaring a queue fails if it exists with other arguments. A failed look closes
    /// its channel.
    async fn find_or_declare(&self, connection: &Connection) -> lapin::Result<Channel> {
        let declare = async |options| {
            let channel = connection.create_channel().await?;
            channel.queue_declare(self.name.clone(), options, FieldTable::default()).await?;
            Ok::<_, lapin::Error>(channel)
        };
        match declare(QueueDeclareOptions::default().passive()).await {
            Err(error) if error.is_amqp_soft_error() => declare(QueueDeclareOptions::durable()).await,
            found => found,
        }
    }
}

#[async_trait]
impl Subscription for Queue {
    async fn open(&self) -> anyhow::Result<Box<dyn Feed>> {
        let connection = socket::connect(&self.server).await?;
        let channel = self.find_or_declare(&connection).await?;
        channel.basic_qos(PREFETCH, BasicQosOptions::default()).await?;
        let (any_tag, options) = (ShortString::default(), BasicConsumeOptions::default());
        // A stream keeps no place for its readers, so it would skip what came while none was connected. AMQP does
        // not tell a queue's type, but a stream alone refuses this argument, whose value is the default.
        let mut arguments = FieldTable::default();
        arguments.insert(PRIORITY.into(), 0_i32.into());
        let consumer = channel.basic_consume(self.name.clone(), any_tag, options, arguments).await;
        let consumer = consumer.map_err(|error| match error.to_string().contains(PRIORITY) {
            true => anyhow!(
                "the queue {} is a stream, and what is published while Semel is down would be skipped; \
                 bind a quorum or classic queue to the same exchange, and name that",
                self.name
            ),
            false => error.into(),
        })?;
        let batches = consumer.ready_chunks(BATCH_MESSAGES_MAX);
        Ok(Box::new(Receiver { connection, channel, batches, queue: self.name.to_string(), last_tag: 0 }))
    }
}

impl Receiver {
    fn read(&mut self, delivery: Delivery) -> Message {
        self.last_tag = delivery.delivery_tag;
        Message {
            id: delivery.properties.message_id().as_ref().map(ToString::to_string),
            body: delivery.data,
            stream: self.queue.clone(),
            position: Position::Unknown { is_redelivered: delivery.redelivered },
        }
    }
}

#[async_trait]
impl Feed for Receiver {
    async fn fetch(&mut self) -> anyhow::Result<Vec<Message>> {
        let Ok(batch) = timeout(FETCH_WAIT, self.batches.next()).await else { return Ok(Vec::new()) };
        let batch = batch.context("the broker ended the subscription, as it does when a queue is deleted")?;
        batch.into_iter().map(|delivery| Ok(self.read(delivery?))).collect()
    }

    async fn acknowledge(&mut self) -> anyhow::Result<()> {
        Ok(self.channel.basic_ack(self.last_tag, BasicAckOptions { multiple: true }).await?)
    }

    async fn confirm(&mut self) -> anyhow::Result<()> {
        // An acknowledgement has no answer, but the broker deals with a channel's requests in order.
        Ok(self.channel.basic_qos(PREFETCH, BasicQosOptions::default()).await?)
    }

    async fn close(self: Box<Self>) {
        // The channel first: the broker answers only once it has dealt with the acknowledgements before.
        let _ = self.channel.close(REPLY_SUCCESS, ShortString::default()).await;
        let _ = self.connection.close(REPLY_SUCCESS, ShortString::default()).await;
    }
}
