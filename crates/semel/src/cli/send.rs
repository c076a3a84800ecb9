//! `semel send`.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Method, RequestBuilder};
use semel_core::decision::{Outcome, Status};
use semel_core::event::{BATCH_BYTES_MAX, BATCH_EVENTS_MAX};
use semel_core::json::{Json, JsonError, Node};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::client::{self, Client, Refused, ServerArgs};
use super::explain;
use super::output::{self, counters, elements, field};
use crate::config::decode_text;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel send order.paid --to ada --subject order_7 --id pay-81 --data '{\"total\": 12}'
  semel send --file events.jsonl")]
pub struct Args {
    #[command(flatten)]
    event: Event,
    /// A file with an event on each line, or - for standard input
    #[arg(long, conflicts_with = "Event")]
    file: Option<PathBuf>,
    /// Show the decisions and the messages, but store and send nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Args, Serialize)]
struct Event {
    /// The event's type, such as order.paid
    #[arg(value_name = "TYPE", required_unless_present = "file")]
    r#type: Option<String>,
    /// A recipient's id; repeat it, or separate ids with commas
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    to: Vec<String>,
    /// An id to leave out
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    except: Vec<String>,
    /// What the event is about
    #[arg(long)]
    subject: Option<String>,
    /// Your name for this event, which makes it safe to send again
    #[arg(long)]
    id: Option<String>,
    /// Whose ids these are [default: api]
    #[arg(long)]
    source: Option<String>,
    /// Stands for the type's key fields
    #[arg(long, value_name = "KEY")]
    dedup_key: Option<String>,
    /// The event's data
    #[arg(long, value_name = "JSON", value_parser = json_argument)]
    data: Option<Box<RawValue>>,
}

fn json_argument(text: &str) -> Result<Box<RawValue>, String> {
    let node = Node::parse(text).map_err(|error| error.to_string())?;
    RawValue::from_string(node.text.into()).map_err(|error| error.to_string())
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let client = args.server.connect()?;
    if let Some(file) = &args.file {
        return send_file(&client, file, &args).await.with_context(|| file.display().to_string());
    }
    let answer = client.call_raw(post(&client, &["events"], &args).json(&args.event)).await?;
    if args.server.json { output::data(answer) } else { print(&client::parse(&answer)?) }
}

fn post(client: &Client, path: &[&str], args: &Args) -> RequestBuilder {
    let request = client.request(Method::POST, path);
    if args.dry_run { request.query(&[("dry_run", true)]) } else { request }
}

fn print(receipt: &Value) -> anyhow::Result<()> {
    let event = if receipt["dry_run"] == true { "dry run, would be".into() } else { field(receipt, "event") };
    let rest = if receipt["pending"] == true { ", and more members of its topics follow" } else { "" };
    output::data(format!("{event} {}: {}{rest}", field(receipt, "status"), counters(receipt)))?;
    explain::print_decisions(receipt)
}

/// One event of a file.
pub struct Entry<'a> {
    pub line: usize,
    pub text: &'a str,
}

async fn send_file(client: &Client, file: &Path, args: &Args) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    match file.to_str() {
        Some("-") => std::io::stdin().read_to_end(&mut bytes)?,
        _ => std::fs::File::open(file)?.read_to_end(&mut bytes)?,
    };
    let text = decode_text(bytes).map_err(|problem| anyhow!(problem))?;
    // The whole file is read first, so that a broken line stops it before anything is sent.
    let entries = entries(&text).map_err(|error| anyhow!("{error}; nothing was sent"))?;

    let (mut rest, mut totals) = (entries.as_slice(), Totals::default());
    while !rest.is_empty() {
        let (batch, later) = rest.split_at(batch_length(rest));
        let body = format!(
            "{{\"events\":[{}]}}",
            batch.iter().map(|entry| entry.text).collect::<Vec<_>>().join(",")
        );
        let request =
            post(client, &["events", "batch"], args).header(CONTENT_TYPE, "application/json").body(body);
        let answer = client.call(request).await.map_err(|error| locate(error, batch, totals.events))?;
        for receipt in elements(&answer, "receipts") {
            totals.add(receipt);
            // A reader that has left is no reason to stop halfway through the file.
            let _ = if args.server.json { output::data(receipt) } else { print(receipt) };
        }
        rest = later;
    }
    output::note(format!(
        "{} events, {} of them replayed: {}",
        totals.events,
        totals.replayed,
        counters(&json!(totals.counts))
    ));
    Ok(())
}

/// The events of JSON Lines, of a JSON list, of a batch, or of one event written over several lines.
pub fn entries(text: &str) -> Result<Vec<Entry<'_>>, JsonError> {
    let filled = || text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let is_lines = filled()
        .next()
        .is_none_or(|(_, first)| Node::parse(first).is_ok_and(|node| node.member("type").is_some()));
    match Node::parse_wrapped(text, 2) {
        Ok(whole) => {
            let events = match &whole.member("events").unwrap_or(&whole).value {
                Json::Array(events) => events.as_slice(),
                _ => std::slice::from_ref(&whole),
            };
            let (mut line, mut counted) = (1, 0);
            let entry = |node: &Node<'_>| {
                let start = node.text.as_ptr().addr() - text.as_ptr().addr();
                line += text[counted..start].matches('\n').count();
                counted = start;
                Entry { line, text: &text[start..start + node.text.len()] }
            };
            Ok(events.iter().map(entry).collect())
        }
        Err(error) if !is_lines => Err(error),
        Err(_) => (filled())
            .map(|(index, line)| match Node::parse(line) {
                Ok(node) => Ok(Entry { line: index + 1, text: node.text }),
                Err(error) => Err(JsonError { line: index + 1, ..error }),
            })
            .collect(),
    }
}

/// How many of these fit one request; at least one.
fn batch_length(entries: &[Entry]) -> usize {
    let mut bytes = "{\"events\":[]}".len();
    let fits = |entry: &&Entry| {
        bytes += entry.text.len() + 1;
        bytes <= BATCH_BYTES_MAX
    };
    entries.iter().take(BATCH_EVENTS_MAX).take_while(fits).count().max(1)
}

/// Says which line was refused, and how far the file got.
fn locate(error: anyhow::Error, batch: &[Entry], sent: u64) -> anyhow::Error {
    let index = error.downcast_ref().and_then(|Refused(problem)| problem["index"].as_u64());
    let place =
        index.and_then(|index| batch.get(index as usize)).map(|entry| format!("line {}: ", entry.line));
    let progress = match sent {
        0 if place.is_some() => "nothing was sent".into(),
        _ => format!("{sent} events were accepted before line {}", batch[0].line),
    };
    anyhow!("{}{error:#}; {progress}", place.unwrap_or_default())
}

#[derive(Default)]
struct Totals {
    events: u64,
    replayed: u64,
    counts: BTreeMap<Outcome, u64>,
}

impl Totals {
    fn add(&mut self, receipt: &Value) {
        self.events += 1;
        if receipt["status"] == Status::Replayed.as_str() {
            self.replayed += 1;
            return;
        }
        for &outcome in Outcome::ALL {
            *self.counts.entry(outcome).or_default() += receipt[outcome.as_str()].as_u64().unwrap_or(0);
        }
    }
}
