//! `semel send`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Method, RequestBuilder};
use semel_core::intake::{BATCH_BYTES_MAX, BATCH_EVENTS_MAX};
use semel_core::model::{Counters, Outcome, Status};
use semel_core::value::{Json, Node};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::client::{self, ApiClient, ApiError, ServerArgs};
use super::output::{self, counters, elements, field};
use super::spool::Spool;
use super::{event_file, explain};

const NO_RECEIPT: &str = "the answer is no receipt; check that --url names a Semel server";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel send order.paid --to ada --subject order_7 --id pay-81 --data '{\"total\": 12}'
  semel send --file events.jsonl")]
pub struct Args {
    #[command(flatten)]
    event: EventArgs,
    /// A file with an event on each line, or - for standard input
    #[arg(long, conflicts_with = "EventArgs")]
    file: Option<PathBuf>,
    /// Show the decisions and the messages, but store and send nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Args, Serialize)]
struct EventArgs {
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
    /// When to send it, in RFC 3339
    #[arg(long, value_name = "TIME")]
    send_at: Option<String>,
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
        return send_file(&client, file, &args).await.with_context(|| event_file::name(file));
    }
    let answer = client.call_raw(post(&client, &["events"], &args).json(&args.event)).await?;
    let receipt = client::parse(&answer)?;
    ensure!(receipt["sent"].is_u64(), NO_RECEIPT);
    if args.server.json { output::data(answer) } else { print(&receipt) }
}

fn post(client: &ApiClient, path: &[&str], args: &Args) -> RequestBuilder {
    let request = client.request(Method::POST, path);
    if args.dry_run { request.query(&[("dry_run", true)]) } else { request }
}

fn print(receipt: &Value) -> anyhow::Result<()> {
    let event = if receipt["dry_run"] == true { "dry run, would be".into() } else { field(receipt, "event") };
    let rest = if receipt["pending"] == true { ", and more recipients follow" } else { "" };
    output::data(format!("{event} {}: {}{rest}", field(receipt, "status"), counters(receipt)))?;
    explain::print_decisions(receipt)
}

/// One event of a file.
#[derive(Serialize, Deserialize)]
struct FileEvent {
    line: usize,
    text: String,
}

async fn send_file(client: &ApiClient, file: &Path, args: &Args) -> anyhow::Result<()> {
    // The whole file is read first, so that a broken line stops it before anything is sent.
    let mut spool = Spool::default();
    let read = event_file::read(file, |line, event| {
        let is_object = matches!(event.value, Json::Object(_));
        ensure!(is_object, "line {line}: an event must be a JSON object, not {}", event.kind());
        spool.push(&FileEvent { line, text: event.text.into() })
    });
    read.map_err(|error| anyhow!("{error:#}; nothing was sent"))?;

    let (mut batch, mut bytes, mut totals) = (Vec::new(), 0, Totals::default());
    for item in spool.items()? {
        let entry: FileEvent = serde_json::from_str(&item?)?;
        let length = entry.text.len() + ",".len();
        if batch.len() == BATCH_EVENTS_MAX || r#"{"events":[]}"#.len() + bytes + length > BATCH_BYTES_MAX {
            send_batch(client, &std::mem::take(&mut batch), args, &mut totals).await?;
            bytes = 0;
        }
        bytes += length;
        batch.push(entry);
    }
    send_batch(client, &batch, args, &mut totals).await?;
    output::note(format!(
        "{} events, {} of them replayed: {}",
        totals.events,
        totals.replayed,
        counters(&json!(totals.counts))
    ));
    totals.output_failure.map_or(Ok(()), Err)
}

async fn send_batch(
    client: &ApiClient,
    batch: &[FileEvent],
    args: &Args,
    totals: &mut Totals,
) -> anyhow::Result<()> {
    if batch.is_empty() {
        return Ok(());
    }
    let events: Vec<_> = batch.iter().map(|entry| entry.text.as_str()).collect();
    let body = format!(r#"{{"events":[{}]}}"#, events.join(","));
    let request =
        post(client, &["events", "batch"], args).header(CONTENT_TYPE, "application/json").body(body);
    let answer = client.call(request).await.map_err(|error| locate(error, batch, totals.events))?;
    let receipts = elements(&answer, "receipts");
    ensure!(receipts.len() == batch.len(), NO_RECEIPT);
    for receipt in receipts {
        totals.add(receipt);
        // A reader that has left is no reason to stop halfway through the file.
        if totals.output_failure.is_none() {
            let printed = if args.server.json { output::data(receipt) } else { print(receipt) };
            totals.output_failure = printed.err();
        }
    }
    Ok(())
}

/// Says which line was refused, and how far the file got.
fn locate(error: anyhow::Error, batch: &[FileEvent], sent: u64) -> anyhow::Error {
    let index = error.downcast_ref().and_then(|ApiError(problem)| problem["index"].as_u64());
    let place =
        index.and_then(|index| batch.get(index as usize)).map(|entry| format!("line {}: ", entry.line));
    let first = batch[0].line;
    let progress = match (sent, &place) {
        (0, Some(_)) => "nothing was sent".into(),
        (_, Some(_)) => format!("the {sent} events before line {first} were accepted, and no other"),
        (_, None) => format!(
            "{sent} events were accepted before line {first}, and the next {} may have been",
            batch.len()
        ),
    };
    anyhow!("{}{error:#}; {progress}", place.unwrap_or_default())
}

#[derive(Default)]
struct Totals {
    events: u64,
    replayed: u64,
    counts: BTreeMap<Outcome, u64>,
    /// Why the printing of receipts stopped.
    output_failure: Option<anyhow::Error>,
}

impl Totals {
    fn add(&mut self, receipt: &Value) {
        self.events += 1;
        if receipt["status"] == Status::Replayed.as_str() {
            self.replayed += 1;
            return;
        }
        for &outcome in Counters::OUTCOMES {
            *self.counts.entry(outcome).or_default() += receipt[outcome.as_str()].as_u64().unwrap_or(0);
        }
    }
}
