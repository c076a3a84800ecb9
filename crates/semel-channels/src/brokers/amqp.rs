//! Publishes to RabbitMQ: persistent, mandatory and confirmed.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use lapin::options::{BasicPublishOptions, ConfirmSelectOptions};
use lapin::types::ShortString;
use lapin::{BasicProperties, Channel, Confirmation, Connection};
use semel_connect::brokers::amqp::{Server, queue, short_text};
use semel_connect::settings::{Result, Table};
use semel_core::model::{Envelope, Event};
use semel_engine::SendResult;
use tokio::sync::Mutex;

use super::{AMQP, Broker, Publisher, answered, confirmed, failed, refused, unanswered};
use crate::Common;

const PERSISTENT: u8 = 2;

/// Each message has an AMQP channel to itself while it is under way. On a shared one, the library may pin a
/// returned message on another's confirmation.
struct Pool {
    connection: Connection,
    idle: Mutex<Vec<Channel>>,
}

pub(super) fn build(table: &Table, common: &Common) -> Result<Arc<dyn semel_engine::Channel>> {
    let server = Server::configure(table)?;
    let exchange = table.optional("exchange", short_text)?.unwrap_or_default();
    let routing_key = match (table.optional("queue", queue)?, table.optional("routing_key", short_text)?) {
        (Some(queue), None) if exchange.is_empty() => Some(queue),
        (None, key) if key.is_some() || !exchange.is_empty() => key,
        _ => return Err(table.error("set either `queue`, or `exchange` and perhaps `routing_key`")),
    };
    // A JSON pair, where the event's type stands for a missing routing key. Stored format.
    let address = move |event: &Event| {
        let routing_key = routing_key.as_ref().map_or(&*event.kind, ShortString::as_str);
        serde_json::json!([exchange.as_str(), routing_key]).to_string()
    };
    Ok(Broker::<Pool>::channel(&AMQP, common, server, Box::new(address)))
}

fn read_address(address: &str) -> Option<(ShortString, ShortString)> {
    let (exchange, routing_key): (String, String) = serde_json::from_str(address).ok()?;
    ShortString::try_new(exchange).ok().zip(ShortString::try_new(routing_key).ok())
}

impl Pool {
    async fn channel(&self) -> lapin::Result<Channel> {
        if let Some(idle) = self.idle.lock().await.pop().filter(|channel| channel.status().connected()) {
            return Ok(idle);
        }
        let channel = self.connection.create_channel().await?;
        channel.confirm_select(ConfirmSelectOptions::default()).await?;
        Ok(channel)
    }
}

#[async_trait]
impl Publisher for Pool {
    type Server = Server;

    async fn connect(server: &Server, _: Duration) -> anyhow::Result<Self> {
        Ok(Self { connection: server.connect().await?, idle: Mutex::default() })
    }

    async fn is_open(&self) -> bool {
        self.connection.status().connected()
    }

    async fn publish(&self, id: &str, Envelope { address, content, .. }: &Envelope) -> SendResult {
        let Some((exchange, routing_key)) = read_address(address) else {
            return refused("the type is too long for a routing key; set `routing_key`");
        };
        let channel = match self.channel().await {
            Ok(channel) => channel,
            Err(error) => return failed(format_args!("cannot open a channel: {error}")),
        };
        let properties = BasicProperties::default()
            .with_message_id(id.into())
            .with_content_type("application/json".into())
            .with_delivery_mode(PERSISTENT);
        let options = BasicPublishOptions { mandatory: true, immediate: false };
        let publish = async {
            channel.basic_publish(exchange, routing_key, options, content.as_bytes(), properties).await?.await
        };
        let confirmation = publish.await;
        self.idle.lock().await.push(channel);
        match confirmation {
            Ok(Confirmation::Ack(None)) => confirmed("ack"),
            Ok(Confirmation::Ack(Some(returned))) => {
                let result =
                    failed("the broker returned the message, as no queue takes it; declare or bind one");
                answered(result, Some(returned.reply_code), returned.reply_text.as_str())
            }
            Ok(Confirmation::Nack(_)) => {
                answered(failed("the broker declined the message; a queue is full or failing"), None, "nack")
            }
            Ok(Confirmation::NotRequested) => unanswered("the channel gives none"),
            // The broker closed the channel in answer, as for a missing exchange.
            Err(error) if error.is_amqp_soft_error() => answered(failed(&error), None, error),
            Err(error) => unanswered(error),
        }
    }
}
