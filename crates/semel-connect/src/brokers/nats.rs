//! NATS JetStream.

use std::future::ready;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use async_nats::jetstream::{Context, ContextBuilder};
use async_nats::{ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio_util::sync::CancellationToken;

use crate::settings::{Result, Setting, Table};

pub struct Server {
    addresses: Vec<ServerAddr>,
    credentials_file: Option<PathBuf>,
}

pub struct Connection {
    pub jetstream: Context,
    lost: CancellationToken,
}

impl Server {
    pub fn configure(table: &Table) -> Result<Self> {
        let address = |text: &str| {
            (text.trim().parse::<ServerAddr>().ok())
                .filter(|address| !address.is_websocket() && !address.host().is_empty())
                .ok_or("not a NATS URL; write one like nats://user:password@host:4222, or tls://host")
        };
        Ok(Self {
            addresses: table.require("url")?.parse(|text| text.split(',').map(address).collect())?,
            credentials_file: table.optional("credentials_file", Setting::path)?,
        })
    }

    /// `timeout` bounds each request on the connection.
    pub async fn connect(&self, timeout: Duration) -> anyhow::Result<Connection> {
        let lost = CancellationToken::new();
        let on_loss = lost.clone();
        let options = self.log_in().await?.name("semel").max_reconnects(self.addresses.len());
        let options = options.event_callback(move |event| {
            if matches!(event, Event::Disconnected | Event::Closed) {
                on_loss.cancel();
            }
            ready(())
        });
        let client = options.connect(&self.addresses[..]).await?;
        Ok(Connection { jetstream: ContextBuilder::new().timeout(timeout).build(client), lost })
    }

    /// The library does not read a URL's credentials.
    async fn log_in(&self) -> anyhow::Result<ConnectOptions> {
        if let Some(file) = &self.credentials_file {
            let options = ConnectOptions::with_credentials_file(file).await;
            return options.map_err(|error| anyhow!("cannot read `credentials_file`: {error}"));
        }
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        Ok(match self.addresses.iter().find_map(|it| Some((it.username()?, it.password()))) {
            Some((user, Some(password))) => {
                ConnectOptions::with_user_and_password(decode(user), decode(password))
            }
            Some((token, None)) => ConnectOptions::with_token(decode(token)),
            None => ConnectOptions::new(),
        })
    }
}

impl Connection {
    pub fn is_lost(&self) -> bool {
        self.lost.is_cancelled()
    }

    /// Ends `work` as soon as the connection is lost, where the library would wait for its timeout.
    pub async fn unless_lost<T>(&self, work: impl Future<Output = T>) -> anyhow::Result<T> {
        self.lost.run_until_cancelled(work).await.ok_or_else(|| anyhow!("the connection was lost"))
    }
}

/// Whether `text` can be a stream's or a consumer's name, or one part of a subject.
pub fn is_token(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c.is_control() || ".*>".contains(c))
}
