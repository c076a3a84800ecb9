//! `semel deliveries`.

use std::num::NonZeroUsize;

use reqwest::Method;
use semel_core::model::DeliveryState;
use semel_core::value::suggest;
use serde::Serialize;
use serde_json::json;

use super::client::{ApiClient, DEFAULT_LIMIT, ServerArgs, path_segment};
use super::misuse;
use super::output::{self, field};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel deliveries --state dead
  semel deliveries retry --state dead --channel email
  semel deliveries cancel dlv_…")]
pub struct Args {
    #[command(subcommand)]
    action: Option<DeliveriesCommand>,
    #[command(flatten)]
    filter: FilterArgs,
    /// How many to list, newest first [default: 100]
    #[arg(long, value_name = "COUNT", global = true)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Args, Serialize)]
struct FilterArgs {
    /// Only those that are queued, sending, delivered, dead, unknown, expired or cancelled
    #[arg(long, value_parser = state, global = true)]
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<DeliveryState>,
    /// Only those on this channel
    #[arg(long, global = true)]
    #[serde(skip_serializing_if = "Option::is_none")]
    channel: Option<String>,
}

#[derive(clap::Subcommand)]
enum DeliveriesCommand {
    /// List deliveries (the default)
    #[command(after_help = "Examples:
  semel deliveries list --state unknown --json")]
    List,
    /// Queue one delivery again, or all that match (the dead ones, unless --state says otherwise)
    #[command(after_help = "Examples:
  semel deliveries retry dlv_… --refresh
  semel deliveries retry --state dead --channel email
  semel deliveries retry --channel ops --to-channel on_call")]
    Retry {
        /// As `semel deliveries` shows it
        #[arg(conflicts_with_all = ["state", "channel"], value_parser = path_segment)]
        id: Option<String>,
        /// Send even what is superseded or past its expiry
        #[arg(long)]
        force: bool,
        /// Make the message anew, from the present configuration and record
        #[arg(long)]
        refresh: bool,
        /// Send on this channel instead, as after a rename. With --channel, it moves the queued ones too
        #[arg(long, value_name = "CHANNEL")]
        to_channel: Option<String>,
    },
    /// Cancel one delivery, or all that match --state
    #[command(after_help = "Examples:
  semel deliveries cancel dlv_…
  semel deliveries cancel --state queued --channel ops")]
    Cancel {
        /// As `semel deliveries` shows it
        #[arg(conflicts_with_all = ["state", "channel"], value_parser = path_segment)]
        id: Option<String>,
    },
}

fn state(name: &str) -> Result<DeliveryState, String> {
    DeliveryState::parse(name)
        .ok_or_else(|| suggest(name, DeliveryState::ALL.iter().map(|state| state.as_str())))
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    if args.limit.is_some() && !matches!(args.action, None | Some(DeliveriesCommand::List)) {
        misuse("--limit only shortens a list; choose what to act on with an ID, --state or --channel");
    }
    if matches!(args.action, Some(DeliveriesCommand::Cancel { id: None })) && args.filter.state.is_none() {
        misuse("name a delivery to cancel, or choose them with --state");
    }
    let client = args.server.connect()?;
    let mut body = json!(args.filter);
    let (verb, done, id) = match &args.action {
        None | Some(DeliveriesCommand::List) => return list(&client, &args).await,
        Some(DeliveriesCommand::Cancel { id }) => ("cancel", "cancelled", id),
        Some(DeliveriesCommand::Retry { id, force, refresh, to_channel }) => {
            (body["force"], body["refresh"], body["to_channel"]) =
                (json!(force), json!(refresh), json!(to_channel));
            ("retry", "retried", id)
        }
    };
    let path: Vec<&str> = ["deliveries"].into_iter().chain(id.as_deref()).chain([verb]).collect();
    let answer = client.call(client.request(Method::POST, &path).json(&body)).await?;
    output::data(match id {
        _ if args.server.json => answer.to_string(),
        Some(id) => format!("{id} is {}", field(&answer, "state")),
        None => format!("{done} {}, skipped {}", field(&answer, done), field(&answer, "skipped")),
    })?;
    answer["detail"].as_str().map_or(Ok(()), |remedy| Err(anyhow::anyhow!("{remedy}")))
}

async fn list(client: &ApiClient, args: &Args) -> anyhow::Result<()> {
    let limit = args.limit.map_or(DEFAULT_LIMIT, NonZeroUsize::get);
    let list = client.list(&["deliveries"], &args.filter, limit).await?;
    let more = "There are more; raise --limit, or narrow the list with --state or --channel.";
    let heading = ["ID", "EVENT", "CHANNEL", "RECIPIENT", "STATE", "ATTEMPTS", "LAST ERROR"];
    let columns = ["id", "event", "channel", "recipient", "state", "attempts", "last_error"];
    list.show(args.server.json, ["No delivery matches.", more], |all| output::fields(heading, columns, all))
}
