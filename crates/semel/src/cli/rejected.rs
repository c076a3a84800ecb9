//! `semel rejected`.

use std::num::NonZeroUsize;

use reqwest::Method;
use serde_json::json;

use super::client::{ApiClient, DEFAULT_LIMIT, ServerArgs, path_segment};
use super::misuse;
use super::output::{self, field};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel rejected
  semel rejected retry --source gh
  semel rejected discard rej_…")]
pub struct Args {
    #[command(subcommand)]
    action: Option<RejectedCommand>,
    /// Only the items of this source
    #[arg(long, global = true)]
    source: Option<String>,
    /// How many to list, newest first [default: 100]
    #[arg(long, value_name = "COUNT", global = true)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Subcommand)]
enum RejectedCommand {
    /// List rejected items (the default)
    #[command(after_help = "Examples:
  semel rejected list --source gh")]
    List,
    /// Print one item as JSON, with its payload
    #[command(after_help = "Examples:
  semel rejected show rej_…")]
    Show {
        /// As `semel rejected` shows it
        #[arg(value_parser = path_segment)]
        id: String,
    },
    /// Read one item again under the present configuration, or all, oldest first
    #[command(after_help = "Examples:
  semel rejected retry rej_…
  semel rejected retry --source gh")]
    Retry {
        /// As `semel rejected` shows it
        #[arg(conflicts_with = "source", value_parser = path_segment)]
        id: Option<String>,
    },
    /// Remove one item for good, or those of --source, or --all
    #[command(after_help = "Examples:
  semel rejected discard rej_…
  semel rejected discard --all")]
    Discard {
        /// As `semel rejected` shows it
        #[arg(conflicts_with = "source", value_parser = path_segment)]
        id: Option<String>,
        /// The items of every source
        #[arg(long, conflicts_with_all = ["id", "source"])]
        all: bool,
    },
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    if args.limit.is_some() && !matches!(args.action, None | Some(RejectedCommand::List)) {
        misuse("--limit only shortens a list; choose what to act on with an ID or --source");
    }
    if matches!(args.action, Some(RejectedCommand::Discard { id: None, all: false })) && args.source.is_none()
    {
        misuse("name an item to discard, or choose them with --source or --all");
    }
    let (client, as_json) = (args.server.connect()?, args.server.json);
    let selection = json!({"source": args.source});
    let (answer, summary) = match &args.action {
        None | Some(RejectedCommand::List) => return list(&client, &args).await,
        Some(RejectedCommand::Show { id }) => {
            return output::data(client.call_raw(client.request(Method::GET, &["rejected", id])).await?);
        }
        Some(RejectedCommand::Retry { id: Some(id) }) => {
            let receipt = client.call(client.request(Method::POST, &["rejected", id, "retry"])).await?;
            let (event, status) = (field(&receipt, "event"), field(&receipt, "status"));
            let summary = format!("{event} {status}: {}", output::counters(&receipt));
            (receipt, summary)
        }
        Some(RejectedCommand::Retry { id: None }) => {
            let answer = client.post(&["rejected", "retry"], &selection).await?;
            let names = ["accepted", "duplicates", "rejected", "skipped"];
            let summary = names.map(|name| format!("{name} {}", field(&answer, name))).join(", ");
            (answer, summary)
        }
        Some(RejectedCommand::Discard { id: Some(id), .. }) => {
            client.call_raw(client.request(Method::DELETE, &["rejected", id])).await?;
            (json!({"discarded": 1}), "discarded 1".into())
        }
        Some(RejectedCommand::Discard { id: None, .. }) => {
            let answer = client.post(&["rejected", "discard"], &selection).await?;
            let summary = format!("discarded {}", field(&answer, "discarded"));
            (answer, summary)
        }
    };
    output::data(if as_json { answer.to_string() } else { summary })
}

async fn list(client: &ApiClient, args: &Args) -> anyhow::Result<()> {
    let limit = args.limit.map_or(DEFAULT_LIMIT, NonZeroUsize::get);
    let list = client.list(&["rejected"], &[("source", &args.source)], limit).await?;
    let more = "There are more; raise --limit, or narrow the list with --source.";
    let heading = ["ID", "TIME", "SOURCE", "TYPE", "REASON"];
    let columns = ["id", "created_at", "source", "type", "reason"];
    list.show(args.server.json, ["No item is rejected.", more], |all| output::fields(heading, columns, all))
}
