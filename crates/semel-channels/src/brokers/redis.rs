//! Appends to a Redis stream: the delivery's id in the field `id`, and the body in `payload`.

use std::sync::Arc;
use std::time::Duration;

use super::{Broker, Publisher, REDIS, answered, confirmed, failed, unanswered};
use crate::Common;
use async_trait::async_trait;
use redis::AsyncTypedCommands;
use redis::aio::MultiplexedConnection;
use semel_connect::brokers::redis::{Server, name};
use semel_connect::settings::{Result, Table};
use semel_core::model::Envelope;
use semel_engine::{Channel, SendResult};

pub(super) fn build(table: &Table, common: &Common) -> Result<Arc<dyn Channel>> {
    let (server, stream) = (Server::configure(table)?, name(&table.require("stream")?)?);
    Ok(Broker::<MultiplexedConnection>::channel(&REDIS, common, server, Box::new(move |_| stream.clone())))
}

#[async_trait]
impl Publisher for MultiplexedConnection {
    type Server = Server;

    async fn connect(server: &Server, _: Duration) -> anyhow::Result<Self> {
        Ok(server.connect().await?)
    }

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
