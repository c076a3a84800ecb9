//! NATS JetStream on files, which drops a message whose `Nats-Msg-Id` it has seen.

use std::fs;
use std::net::SocketAddr;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use memchr::memmem::{self, Finder};
use serde_json::Value;

use crate::bench::Run;
use crate::load::{self, Client, Connection, Protocol, Tally};
use crate::process::{Server, free_address, output_of};
use crate::workload::{CONNECTIONS, EVENT_BYTES, Event, Workload};

/// The window is in nanoseconds, and as long as Semel's.
const STREAM: &str =
    r#"{"name":"events","subjects":["events"],"storage":"file","duplicate_window":60000000000}"#;
const BEFORE_KEY: &str = "NATS/1.0\r\nNats-Msg-Id: ";
const AFTER_KEY: &str = "\r\n\r\n";
const ANSWER_END: &[u8] = b"}\r\n";

/// The first version that has `sync_interval: always`.
const SYNCS_SINCE: [u32; 2] = [2, 10];

pub struct Version {
    pub name: String,
    can_sync: bool,
}

impl Version {
    pub async fn find() -> Result<Self> {
        let banner = output_of("nats-server", &["--version"]).await?;
        let (_, number) = banner.rsplit_once(" v").with_context(|| format!("no version in `{banner}`"))?;
        let parts = number.split('.').take(2).map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        Ok(Self { name: format!("NATS {number}"), can_sync: parts[..] >= SYNCS_SINCE[..] })
    }

    pub fn label(&self) -> &'static str {
        if self.can_sync { "JetStream, syncing always" } else { "JetStream, too old to sync before its ack" }
    }
}

pub async fn measure(run: Run<'_>, in_flight: usize) -> Result<f64> {
    let address = free_address()?;
    let sync = if Version::find().await?.can_sync { "sync_interval: always" } else { "" };
    // The clients answer no pings, which must not end a long run.
    let settings =
        format!("listen: \"{address}\"\nping_max: 100\njetstream {{\nstore_dir: \"nats\"\n{sync}\n}}\n");
    fs::write(run.directory.join("nats.conf"), settings)?;
    let mut nats = Command::new("nats-server");
    nats.current_dir(run.directory).args(["--config", "nats.conf"]);
    let mut server = Server::start(nats, run.directory.join("nats.log"))?;
    server.wait_for_line("Server is ready").await?;
    manage(address, "CREATE", STREAM).await?;

    let mut clients = Vec::new();
    for number in 0..CONNECTIONS {
        let inbox = format!("acks.{number}");
        let connection = subscribe(address, &inbox).await?;
        clients.push(Client { connection, protocol: Publishes::new(&inbox, in_flight) });
    }
    let outcome = load::drive(clients, Workload::new(), run.until()).await?;

    let stored = &manage(address, "INFO", "").await?["state"]["messages"];
    let distinct = outcome.workload.distinct_keys();
    ensure!(*stored == distinct, "the stream holds {stored} events for {distinct} distinct keys");
    Ok(outcome.events_per_second)
}

async fn subscribe(server: SocketAddr, inbox: &str) -> Result<Connection> {
    let mut connection = Connection::open(server).await?;
    let greeting = format!("CONNECT {{\"verbose\":false,\"headers\":true}}\r\nSUB {inbox} 1\r\nPING\r\n");
    connection.ask(greeting.as_bytes(), |received| Ok(memmem::find(received, b"PONG\r\n"))).await?;
    Ok(connection)
}

async fn manage(server: SocketAddr, verb: &str, body: &str) -> Result<Value> {
    let request = format!("PUB $JS.API.STREAM.{verb}.events control {}\r\n{body}\r\n", body.len());
    let parse = |received: &[u8]| -> Result<Option<Value>> {
        let bounds = memchr::memchr(b'{', received).zip(memmem::find(received, ANSWER_END));
        Ok(bounds.map(|(start, end)| serde_json::from_slice(&received[start..=end])).transpose()?)
    };
    let answer = subscribe(server, "control").await?.ask(request.as_bytes(), parse).await?;
    ensure!(answer["error"].is_null(), "NATS answered {answer}");
    Ok(answer)
}

struct Publishes {
    in_flight: usize,
    before_key: String,
    answer_end: Finder<'static>,
    duplicate: Finder<'static>,
    error: Finder<'static>,
}

impl Publishes {
    fn new(inbox: &str, in_flight: usize) -> Self {
        let header_bytes = BEFORE_KEY.len() + Event::KEY_BYTES + AFTER_KEY.len();
        Self {
            in_flight,
            before_key: format!(
                "HPUB events {inbox} {header_bytes} {}\r\n{BEFORE_KEY}",
                header_bytes + EVENT_BYTES
            ),
            answer_end: Finder::new(ANSWER_END),
            duplicate: Finder::new(r#""duplicate""#),
            error: Finder::new(r#""error""#),
        }
    }
}

impl Protocol for Publishes {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        for _ in 0..self.in_flight {
            let event = workload.next_event();
            out.extend_from_slice(self.before_key.as_bytes());
            event.write_key(out);
            out.extend_from_slice(AFTER_KEY.as_bytes());
            event.write_json(out);
            out.extend_from_slice(b"\r\n");
        }
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        if self.answer_end.find_iter(received).count() < self.in_flight {
            return Ok(None);
        }
        ensure!(self.error.find(received).is_none(), "NATS answered {}", String::from_utf8_lossy(received));
        let deduped = self.duplicate.find_iter(received).count() as u64;
        Ok(Some(Tally { sent: self.in_flight as u64 - deduped, deduped }))
    }
}
