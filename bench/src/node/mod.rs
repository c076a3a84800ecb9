//! A running `semel serve`.

mod protocols;

use std::fs;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub use self::protocols::{Intake, Seen};
use crate::bench::Run;
use crate::http;
use crate::load::{self, Client, Connection, Outcome, Until};
use crate::process::{Server, command_without_settings};
use crate::workload::{RECIPIENTS, Workload};

/// The files of a SQLite store that hold data, in a run's directory.
pub const STORE_FILES: [&str; 2] = [STORE, "semel.db-wal"];
pub const STORE: &str = "semel.db";

pub struct Node {
    pub server: Server,
    pub address: SocketAddr,
    headers: String,
}

pub fn new_api_key() -> String {
    std::iter::repeat_with(fastrand::alphanumeric).take(40).collect()
}

/// The configuration of a webhook channel.
pub fn webhook_channel(name: &str, receiver: SocketAddr) -> String {
    format!("[channels.{name}]\nkind = 'webhook'\nurl = 'http://{receiver}/'\n")
}

/// The configuration that sends every event to one channel.
pub fn route_to(channel: &str) -> String {
    format!("[events.'*']\nchannels = ['{channel}']\n")
}

pub fn store_bytes(directory: &Path) -> f64 {
    let files = STORE_FILES.iter().filter_map(|file| fs::metadata(directory.join(file)).ok());
    files.map(|file| file.len() as f64).sum()
}

impl Node {
    /// On the SQLite store in the run's directory. An empty `configuration` is Semel as it comes.
    pub async fn start(run: Run<'_>, configuration: &str) -> Result<Self> {
        if !configuration.is_empty() {
            fs::write(run.directory.join("semel.toml"), configuration)?;
        }
        Self::start_on(run, STORE, &new_api_key(), 0).await
    }

    pub async fn start_on(run: Run<'_>, store: &str, api_key: &str, number: usize) -> Result<Self> {
        let mut serve = command_without_settings(&run.bench.binary, "SEMEL_");
        serve.args(["serve", "--listen", "127.0.0.1:0", "--store", store]);
        serve.current_dir(run.directory).env("SEMEL_API_KEY", api_key).env_remove("RUST_LOG");
        let mut server = Server::start(serve, run.directory.join(format!("semel-{number}.log")))?;
        let address = server.wait_for_line("Semel is listening on http://").await?;
        let address = address.parse().with_context(|| format!("`{address}` is not an address"))?;
        Ok(Self { server, address, headers: format!("authorization: Bearer {api_key}\r\n") })
    }

    pub fn intake(&self, events_per_request: usize) -> Intake {
        Intake::new(&self.headers, events_per_request)
    }

    pub async fn lone_client(&self, events_per_request: usize) -> Result<Client<Intake>> {
        Ok(Client {
            connection: Connection::open(self.address).await?,
            protocol: self.intake(events_per_request),
        })
    }

    pub async fn take_events(&self, per_request: usize, workload: Workload, until: Until) -> Result<Outcome> {
        load::drive(load::connect(self.intake(per_request), &[self.address]).await?, workload, until).await
    }

    pub async fn take_keys(&self, workload: Workload, until: Until) -> Result<Outcome> {
        load::drive(load::connect(Seen::new(&self.headers), &[self.address]).await?, workload, until).await
    }

    pub async fn reader(&self) -> Result<Reader<'_>> {
        Ok(Reader { connection: Connection::open(self.address).await?, headers: &self.headers })
    }

    /// Reads the first thousand inboxes, each of which held `earlier` items before the load.
    pub async fn check_inboxes(&self, workload: &Workload, earlier: u64) -> Result<()> {
        let mut reader = self.reader().await?;
        for (recipient, due) in workload.notifications_due().take(RECIPIENTS as usize) {
            let (id, due) = (recipient.id(), earlier + due);
            let unread = &reader.json(&format!("/v1/recipients/{id}/inbox?limit=1")).await?["unread"];
            ensure!(*unread == due, "{id} has {unread} unread notifications for {due} distinct keys");
        }
        Ok(())
    }

    /// How many of a channel's deliveries have not arrived.
    pub async fn undelivered(&self, channel: &str) -> Result<u64> {
        let metrics = String::from_utf8(self.reader().await?.get("/metrics").await?)?;
        let prefix = format!(r#"semel_deliveries{{channel="{channel}","#);
        let gauges = metrics.lines().filter_map(|line| line.strip_prefix(&prefix)?.rsplit(' ').next());
        Ok(gauges.map(str::parse::<u64>).sum::<Result<u64, _>>()?)
    }
}

pub struct Reader<'a> {
    connection: Connection,
    headers: &'a str,
}

impl Reader<'_> {
    pub async fn get(&mut self, path: &str) -> Result<Vec<u8>> {
        let request = format!("GET {path} HTTP/1.1\r\nhost: localhost\r\n{}\r\n", self.headers);
        self.connection
            .ask(request.as_bytes(), |received| Ok(http::body(received, "200")?.map(<[u8]>::to_vec)))
            .await
    }

    pub async fn post(&mut self, path: &str, body: &Value) -> Result<()> {
        self.call("POST", path, body, "202").await.map(drop)
    }

    /// Gives the body of an answer that has the given status.
    pub async fn call(&mut self, method: &str, path: &str, body: &Value, status: &str) -> Result<Vec<u8>> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let request = http::head(method, path, self.headers, body.len()) + &body;
        self.connection
            .ask(request.as_bytes(), |received| Ok(http::body(received, status)?.map(<[u8]>::to_vec)))
            .await
    }

    pub async fn json(&mut self, path: &str) -> Result<Value> {
        Ok(serde_json::from_slice(&self.get(path).await?)?)
    }
}
