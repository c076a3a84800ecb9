//! Sources that read from a message broker. Each kind supplies a [`Feed`], and [`pump`] does the rest.

#![cfg_attr(
    not(any(feature = "amqp", feature = "kafka", feature = "nats", feature = "redis")),
    allow(dead_code, reason = "no broker is built in")
)]

#[cfg(feature = "amqp")]
mod amqp;
#[cfg(feature = "kafka")]
mod kafka;
mod message;
#[cfg(feature = "nats")]
mod nats;
mod pump;
#[cfg(feature = "redis")]
mod redis;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use semel_connect::settings::{Result, Table};
use semel_core::value::Path;
use tokio_util::sync::CancellationToken;

use self::message::{Message, Position};
use super::{Kind, Source, SourceHandle, fields};

pub(super) const AMQP: Kind = Kind {
    name: "amqp",
    settings: &["url", "queue", "event", "id"],
    build: cfg_select! { feature = "amqp" => amqp::build, _ => |table, _| semel_connect::brokers::left_out(table) },
};
pub(super) const KAFKA: Kind = Kind {
    name: "kafka",
    settings: &["brokers", "topic", "group", "properties", "event", "id"],
    build: cfg_select! { feature = "kafka" => kafka::build, _ => |table, _| semel_connect::brokers::left_out(table) },
};
pub(super) const NATS: Kind = Kind {
    name: "nats",
    settings: &["url", "stream", "consumer", "credentials_file", "event", "id"],
    build: cfg_select! { feature = "nats" => nats::build, _ => |table, _| semel_connect::brokers::left_out(table) },
};
pub(super) const REDIS: Kind = Kind {
    name: "redis",
    settings: &["url", "stream", "group", "event", "id"],
    build: cfg_select! { feature = "redis" => redis::build, _ => |table, _| semel_connect::brokers::left_out(table) },
};

const BATCH_MESSAGES_MAX: usize = 250;
/// How long a fetch waits for a first message, and so how long a stop waits for a fetch.
const FETCH_WAIT: Duration = Duration::from_millis(500);

/// Where a source reads.
#[async_trait]
trait Subscription: Send + Sync + 'static {
    /// Connects, and creates the consumer or group if it is missing.
    async fn open(&self) -> anyhow::Result<Box<dyn Feed>>;
}

/// One connection. After any error it is closed, and the broker hands out again what was not acknowledged.
#[async_trait]
trait Feed: Send {
    /// The next batch, in the broker's order. It is empty if nothing came within [`FETCH_WAIT`].
    async fn fetch(&mut self) -> anyhow::Result<Vec<Message>>;

    /// Tells the broker that the batch is still being worked on, if it has a timer for that.
    async fn hold(&mut self) -> anyhow::Result<()> {
        Ok(())
    }

    async fn acknowledge(&mut self) -> anyhow::Result<()>;

    /// Returns once the broker has the acknowledgements, where [`acknowledge`](Self::acknowledge) does not wait.
    async fn confirm(&mut self) -> anyhow::Result<()> {
        Ok(())
    }

    /// Sends whatever acknowledgements are still buffered, and leaves.
    async fn close(self: Box<Self>) {}
}

struct Broker {
    subscription: Box<dyn Subscription>,
    event: Option<String>,
    id: Option<Path>,
}

fn source(table: &Table, subscription: impl Subscription) -> Result<Arc<dyn Source>> {
    let (event, id) = (table.optional("event", fields::event_type)?, table.optional("id", fields::path)?);
    Ok(Arc::new(Broker { subscription: Box::new(subscription), event, id }))
}

#[async_trait]
impl Source for Broker {
    async fn run(&self, handle: &SourceHandle, stop: &CancellationToken) {
        pump::run(self, handle, stop).await;
    }
}
