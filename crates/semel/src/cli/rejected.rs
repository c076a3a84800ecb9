//! `semel rejected`.

use anyhow::Context;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;

use super::client::{Client, ServerArgs};
use super::output::{self, field};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel rejected
  semel rejected retry --source gh
  semel rejected discard rej_…")]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Only the items of this source
    #[arg(long, global = true)]
    source: Option<String>,
    /// How many to list, newest first
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000), global = true)]
    limit: u16,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List rejected items (the default)
    #[command(after_help = "Examples:
  semel rejected list --source gh")]
    List,
    /// Print one item as JSON, with its payload
    #[command(after_help = "Examples:
  semel rejected show rej_…")]
    Show { id: String },
    /// Read one item again under the present configuration, or all, oldest first
    #[command(after_help = "Examples:
  semel rejected retry rej_…
  semel rejected retry --source gh")]
    Retry {
        #[arg(conflicts_with = "source")]
        id: Option<String>,
    },
    /// Remove one item for good, or those of --source, or --all
    #[command(after_help = "Examples:
  semel rejected discard rej_…
  semel rejected discard --all")]
    Discard {
        #[arg(conflicts_with = "source")]
        id: Option<String>,
        /// The items of every source
        #[arg(long, conflicts_with_all = ["id", "source"])]
        all: bool,
    },
}

/// Payloads are passed over, since they may hold numbers that a `Value` cannot.
#[derive(Deserialize)]
struct Page {
    items: Vec<Row>,
    next: Option<String>,
}

#[derive(Deserialize)]
struct Row {
    id: String,
    created_at: String,
    source: String,
    r#type: Option<String>,
    reason: String,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    if matches!(args.action, Some(Action::Discard { id: None, all: false })) && args.source.is_none() {
        let kind = clap::error::ErrorKind::MissingRequiredArgument;
        clap::Error::raw(kind, "name an item to discard, or choose them with --source or --all\n").exit();
    }
    let (client, as_json) = (args.server.connect()?, args.server.json);
    let for_all =
        |verb| client.request(Method::POST, &["rejected", verb]).json(&json!({"source": args.source}));
    let (answer, summary) = match &args.action {
        None | Some(Action::List) => return list(&client, &args).await,
        Some(Action::Show { id }) => {
            return output::data(client.call_raw(client.request(Method::GET, &["rejected", id])).await?);
        }
        Some(Action::Retry { id: Some(id) }) => {
            let receipt = client.call(client.request(Method::POST, &["rejected", id, "retry"])).await?;
            let (event, status) = (field(&receipt, "event"), field(&receipt, "status"));
            let summary = format!("{event} {status}: {}", output::counters(&receipt));
            (receipt, summary)
        }
        Some(Action::Retry { id: None }) => {
            let answer = client.call(for_all("retry")).await?;
            let names = ["accepted", "duplicates", "rejected", "skipped"];
            let summary = names.map(|name| format!("{name} {}", field(&answer, name))).join(", ");
            (answer, summary)
        }
        Some(Action::Discard { id: Some(id), .. }) => {
            client.call_raw(client.request(Method::DELETE, &["rejected", id])).await?;
            (json!({"discarded": 1}), "discarded 1".into())
        }
        Some(Action::Discard { id: None, .. }) => {
            let answer = client.call(for_all("discard")).await?;
            let summary = format!("discarded {}", field(&answer, "discarded"));
            (answer, summary)
        }
    };
    output::data(if as_json { answer.to_string() } else { summary })
}

async fn list(client: &Client, args: &Args) -> anyhow::Result<()> {
    let request = client.request(Method::GET, &["rejected"]).query(&[("source", &args.source)]);
    let answer = client.call_raw(request.query(&[("limit", args.limit)])).await?;
    if args.server.json {
        return output::data(answer);
    }
    let Page { items, next } = serde_json::from_str(&answer)
        .context("the answer is no list; check that --url names a Semel server")?;
    if items.is_empty() {
        output::note("No item is rejected.");
        return Ok(());
    }
    let cells = |row: Row| {
        [row.id, row.created_at, row.source, row.r#type.unwrap_or_default(), row.reason]
            .map(|cell| cell.replace(char::is_control, " "))
    };
    output::table(["ID", "TIME", "SOURCE", "TYPE", "REASON"], items.into_iter().map(cells))?;
    if next.is_some() {
        output::note("There are more; raise --limit, or narrow the list with --source.");
    }
    Ok(())
}
