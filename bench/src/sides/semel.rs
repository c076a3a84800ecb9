//! Semel as it comes: no configuration file, so every event goes to the inbox under the default window.

use std::ffi::OsStr;
use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use memchr::memmem::Finder;
use serde_json::Value;

use super::Run;
use crate::http;
use crate::load::{self, Connection, Protocol, Tally};
use crate::postgres::Cluster;
use crate::process::{Server, command_without_settings};
use crate::workload::{EVENT_BYTES, Workload};

pub async fn on_sqlite(run: Run<'_>, events_per_request: usize) -> Result<f64> {
    measure(run, run.directory.join("semel.db").as_os_str(), 1, events_per_request).await
}

pub async fn on_postgres(run: Run<'_>, nodes: usize) -> Result<f64> {
    let cluster = Cluster::start(run.directory).await?;
    let events_per_second = measure(run, cluster.url().as_ref(), nodes, 1).await?;
    cluster.check_every_table_is_logged().await?;
    Ok(events_per_second)
}

async fn measure(run: Run<'_>, store: &OsStr, nodes: usize, events_per_request: usize) -> Result<f64> {
    let api_key: String = std::iter::repeat_with(fastrand::alphanumeric).take(40).collect();
    let (mut servers, mut addresses) = (Vec::new(), Vec::new());
    for node in 0..nodes {
        let mut serve = command_without_settings(run.semel_binary, "SEMEL_");
        serve.args(["serve", "--listen", "127.0.0.1:0", "--store"]).arg(store);
        // Elsewhere it might find a `semel.toml`.
        serve.current_dir(run.directory).env("SEMEL_API_KEY", &api_key).env_remove("RUST_LOG");
        let mut server = Server::start(serve, run.directory.join(format!("semel-{node}.log")))?;
        let address = server.wait_for_line("Semel is listening on http://").await?;
        addresses.push(address.parse().with_context(|| format!("`{address}` is not an address"))?);
        servers.push(server);
    }

    let headers = format!("host: localhost\r\nauthorization: Bearer {api_key}\r\n");
    let outcome = load::drive(Intake::new(&headers, events_per_request), &addresses, run.duration).await?;
    check_inboxes(addresses[0], &headers, &outcome.workload).await?;
    Ok(outcome.events_per_second)
}

async fn check_inboxes(server: SocketAddr, headers: &str, workload: &Workload) -> Result<()> {
    let mut connection = Connection::open(server).await?;
    let parse = |received: &[u8]| -> Result<Option<Value>> {
        Ok(http::body(received, "200")?.map(serde_json::from_slice).transpose()?)
    };
    for (recipient, due) in workload.notifications_due() {
        let id = recipient.id();
        let request = format!("GET /v1/recipients/{id}/inbox?limit=1 HTTP/1.1\r\n{headers}\r\n");
        let unread = &connection.ask(request.as_bytes(), parse).await?["unread"];
        ensure!(*unread == due, "{id} has {unread} unread notifications for {due} distinct keys");
    }
    Ok(())
}

/// `POST /v1/events` or, for more than one event, `POST /v1/events/batch`.
struct Intake {
    events_per_request: usize,
    before_events: String,
    after_events: &'static str,
    sent: Finder<'static>,
    deduped: Finder<'static>,
}

impl Intake {
    fn new(headers: &str, events_per_request: usize) -> Self {
        let (path, opening, closing) = match events_per_request {
            1 => ("/v1/events", "", ""),
            _ => ("/v1/events/batch", r#"{"events":["#, "]}"),
        };
        let commas = events_per_request - 1;
        let body_bytes = opening.len() + events_per_request * EVENT_BYTES + commas + closing.len();
        Self {
            events_per_request,
            before_events: format!(
                "POST {path} HTTP/1.1\r\n{headers}content-type: application/json\r\n\
                 content-length: {body_bytes}\r\n\r\n{opening}"
            ),
            after_events: closing,
            sent: Finder::new(r#""sent":"#),
            deduped: Finder::new(r#""deduped":"#),
        }
    }
}

impl Protocol for Intake {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        out.extend_from_slice(self.before_events.as_bytes());
        for index in 0..self.events_per_request {
            if index > 0 {
                out.push(b',');
            }
            workload.next_event().write_json(out);
        }
        out.extend_from_slice(self.after_events.as_bytes());
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        Ok(http::body(received, "202")?.map(|receipts| Tally {
            sent: sum_of(&self.sent, receipts),
            deduped: sum_of(&self.deduped, receipts),
        }))
    }
}

/// Adds up a counter over all receipts. Parsing them as JSON would take CPU time from the server.
fn sum_of(counter: &Finder<'_>, receipts: &[u8]) -> u64 {
    let value_at = |start: usize| {
        let value = receipts[start + counter.needle().len()..].trim_ascii_start();
        let digits = value.iter().take_while(|byte| byte.is_ascii_digit());
        digits.fold(0, |number, digit| number * 10 + u64::from(digit - b'0'))
    };
    counter.find_iter(receipts).map(value_at).sum()
}
