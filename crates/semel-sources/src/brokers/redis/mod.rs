//! A consumer group on a Redis stream.

mod entry;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use redis::aio::MultiplexedConnection;
use redis::{AsyncTypedCommands, Value, cmd, from_redis_value};
use semel_connect::brokers::redis::{Server, name};
use semel_connect::settings::{Result, Table};

use self::entry::{Entry, Holds};
use super::{BATCH_MESSAGES_MAX, FETCH_WAIT, Feed, Message, Position, Subscription};
use crate::{Common, Source};

/// All nodes read under one name, so that dead ones leave no consumers behind. Redis still gives each new entry
/// to one of them.
const CONSUMER: &str = "semel";
/// When a pending entry counts as a dead node's. A living node keeps renewing its own.
const ABANDONED_AFTER: Duration = Duration::from_secs(5);
const BEGINNING: &str = "0-0";

struct Stream {
    server: Server,
    group: Group,
}

#[derive(Clone)]
struct Group {
    stream: String,
    name: String,
    holds: Holds,
}

struct GroupMember {
    connection: MultiplexedConnection,
    group: Group,
    /// Where the search for abandoned entries goes on.
    cursor: String,
    /// Zero during the first search, so that after a crash or a lost connection the order is kept. If that takes
    /// a living node's batch too, the ledger drops the copies.
    idle_min: Duration,
    batch: Vec<String>,
}

pub(super) fn build(table: &Table, _: &Common) -> Result<Arc<dyn Source>> {
    let server = Server::configure(table)?;
    let group = Group {
        stream: name(&table.require("stream")?)?,
        name: name(&table.require("group")?)?,
        holds: if table.get("event").is_some() { Holds::Data } else { Holds::Event },
    };
    super::source(table, Stream { server, group })
}

#[async_trait]
impl Subscription for Stream {
    async fn open(&self) -> anyhow::Result<Box<dyn Feed>> {
        let (mut connection, group) = (self.server.connect().await?, self.group.clone());
        let created = connection.xgroup_create_mkstream(&group.stream, &group.name, BEGINNING).await;
        // A server that is full, or a user who may only read, refuses this even for a group that exists.
        if let Err(error) = created
            && !matches!(error.code(), Some("BUSYGROUP" | "NOPERM"))
        {
            let look = cmd("XPENDING").arg((&group.stream, &group.name)).exec_async(&mut connection).await;
            look.map_err(|_| error)?;
        }
        let (cursor, idle_min) = (BEGINNING.into(), Duration::ZERO);
        Ok(Box::new(GroupMember { connection, group, cursor, idle_min, batch: Vec::new() }))
    }
}

// The library's typed replies put an entry's fields in a map, which would hide a repeated one.
impl GroupMember {
    async fn claim_abandoned(&mut self) -> anyhow::Result<Vec<Value>> {
        let Group { stream, name, .. } = &self.group;
        let mut claim = cmd("XAUTOCLAIM");
        claim.arg((stream, name, CONSUMER, millis(self.idle_min), &self.cursor, "COUNT", BATCH_MESSAGES_MAX));
        let mut reply = claim.query_async::<Vec<Value>>(&mut self.connection).await?.into_iter();
        let mut next = || reply.next().unwrap_or(Value::Nil);
        self.cursor = from_redis_value(next())?;
        if self.cursor == BEGINNING {
            self.idle_min = ABANDONED_AFTER;
        }
        let (mut claimed, trimmed): (Vec<Value>, Vec<Value>) =
            (from_redis_value(next())?, from_redis_value(next())?);
        if !trimmed.is_empty() {
            tracing::warn!(
                stream,
                count = trimmed.len(),
                "entries were trimmed before they were acknowledged"
            );
        }
        // Before Redis 7, a trimmed entry is listed as nil.
        claimed.retain(|entry| *entry != Value::Nil);
        Ok(claimed)
    }

    async fn read_new(&mut self) -> anyhow::Result<Vec<Value>> {
        let mut read = cmd("XREADGROUP");
        read.arg(("GROUP", &self.group.name, CONSUMER, "COUNT", BATCH_MESSAGES_MAX));
        read.arg(("BLOCK", millis(FETCH_WAIT), "STREAMS", &self.group.stream, ">"));
        let streams: Vec<(Value, Vec<Value>)> = read.query_async(&mut self.connection).await?;
        Ok(streams.into_iter().flat_map(|(_, entries)| entries).collect())
    }
}

#[async_trait]
impl Feed for GroupMember {
    async fn fetch(&mut self) -> anyhow::Result<Vec<Message>> {
        let mut entries = self.claim_abandoned().await?;
        if entries.is_empty() && self.cursor == BEGINNING {
            entries = self.read_new().await?;
        }
        self.batch.clear();
        let read = |entry| {
            let (position, words): (String, Vec<Vec<u8>>) = from_redis_value(entry)?;
            let (body, id) = Entry::new(&words).message(self.group.holds);
            self.batch.push(position.clone());
            Ok(Message { body, id, stream: self.group.stream.clone(), position: Position::At(position) })
        };
        entries.into_iter().map(read).collect()
    }

    async fn hold(&mut self) -> anyhow::Result<()> {
        let mut renew = cmd("XCLAIM");
        renew.arg((&self.group.stream, &self.group.name, CONSUMER, 0, &self.batch, "JUSTID"));
        Ok(renew.exec_async(&mut self.connection).await?)
    }

    async fn acknowledge(&mut self) -> anyhow::Result<()> {
        self.connection.xack(&self.group.stream, &self.group.name, &self.batch).await?;
        Ok(())
    }
}

fn millis(span: Duration) -> String {
    span.as_millis().to_string()
}
