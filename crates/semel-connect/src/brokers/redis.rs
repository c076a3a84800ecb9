//! Redis Streams.

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, RedisResult};

use crate::settings::{Result, Setting, Table};

pub struct Server(Client);

impl Server {
    pub fn configure(table: &Table) -> Result<Self> {
        let client = table.require("url")?.parse(|text| {
            Client::open(text.trim()).map_err(
                |_| "not a Redis URL; write one like redis://user:password@host:6379/0, or rediss://",
            )
        })?;
        Ok(Self(client))
    }

    /// The caller bounds every wait. The library's own bounds are too short for a blocking read.
    pub async fn connect(&self) -> RedisResult<MultiplexedConnection> {
        let unbounded = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        self.0.get_multiplexed_async_connection_with_config(&unbounded).await
    }
}

/// A stream's or a group's.
pub fn name(setting: &Setting) -> Result<String> {
    Some(setting.text()?)
        .filter(|name| !name.is_empty())
        .ok_or_else(|| setting.error("is empty; give a name"))
}
