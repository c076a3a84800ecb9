//! RabbitMQ, by AMQP 0-9-1.

use lapin::types::ShortString;
use lapin::uri::AMQPUri;
use lapin::{Connection, ConnectionProperties};

use crate::settings::{Result, Setting, Table};

/// A dead link is noticed after two of these. The server's own suggestion is a minute.
const HEARTBEAT_SECONDS: u16 = 10;
const CONNECT_MILLIS_MAX: u64 = 10_000;

pub struct Server(AMQPUri);

impl Server {
    pub fn configure(table: &Table) -> Result<Self> {
        let mut uri = table.require("url")?.parse(|text| {
            (text.parse::<AMQPUri>()).map_err(
                |_| "not an AMQP URL; write one like amqp://user:password@host:5672/vhost, or amqps://",
            )
        })?;
        // By the letter a final slash names an empty virtual host, but whoever writes one means the default.
        if uri.vhost.is_empty() {
            uri.vhost = "/".into();
        }
        uri.query.heartbeat.get_or_insert(HEARTBEAT_SECONDS);
        uri.query.connection_timeout.get_or_insert(CONNECT_MILLIS_MAX);
        Ok(Self(uri))
    }

    pub async fn connect(&self) -> lapin::Result<Connection> {
        Connection::connect_uri(self.uri(), Self::properties()).await
    }

    pub fn uri(&self) -> AMQPUri {
        self.0.clone()
    }

    pub fn properties() -> ConnectionProperties {
        ConnectionProperties::default().with_connection_name("semel".into())
    }
}

/// An exchange's name or a routing key, either of which may be empty.
pub fn short_text(setting: &Setting) -> Result<ShortString> {
    setting.parse(|text| ShortString::try_new(text).map_err(|_| "AMQP allows 255 bytes here; shorten it"))
}

pub fn queue(setting: &Setting) -> Result<ShortString> {
    Some(short_text(setting)?)
        .filter(|name| !name.is_empty())
        .ok_or_else(|| setting.error("is empty; name a queue"))
}
