//! Appends to a Redis stream: the delivery's id in the field `id`, and the body in `payload`.

use std::sync::Arc;

use async_trait::async_trait;
use redis::AsyncTypedCommands;
use redis::aio::MultiplexedConnection;
use semel_connect::brokers::redis::{Server, name};
use semel_connect::settings::{Result, Table};
use semel_core::model::{Envelope, Event};
use semel_engine::{Channel, SendResult};

use super::{BrokerTarget, Publisher, REDIS, answered, confirmed, failed, unanswered};
use crate::Common;

struct Stream {
    server: Server,
    name: String,
}

pub(super) fn build(table: &Table, common: &Common) -> Result<Arc<dyn Channel>> {
    let stream = Stream { server: Server::configure(table)?, name: name(&table.require("stream")?)? };
    Ok(super::channel(&REDIS, common, stream))
}

#[async_trait]
impl BrokerTarget for Stream {
    fn address(&self, _: &Event) -> String {
        self.name.clone()
    }

    async fn connect(&self) -> anyhow::Result<Arc<dyn Publisher>> {
        Ok(Arc::new(self.server.connect().await?))
    }
}

#[async_trait]
impl Publisher for MultiplexedConnection {
    async fn is_open(&self) -> bool {
        // A refusal, as for a user who may only append, is an answer too.
        self.clone().ping().await.err().is_none_or(|error| error.code().is_some())
    }

    async fn publish(&self, id: &str, Envelope { address, content, .. }: &Envelope) -> SendResult {
        match self.clone().xadd(address, "*", &[("id", id), ("payload", content)]).await {
            Ok(entry) => confirmed(entry.unwrap_or_default()),
            Err(answer) if answer.code().is_some() => answered(failed(&answer), None, answer),
            Err(error) => unanswered(error),
        }
    }
}
