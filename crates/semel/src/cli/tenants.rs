//! `semel tenants`.

use std::num::NonZeroUsize;

use reqwest::Method;
use serde_json::json;

use super::client::{ServerArgs, path_segment};
use super::{misuse, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel tenants list
  semel tenants delete acme --yes")]
pub struct Args {
    #[command(subcommand)]
    action: Option<TenantsCommand>,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Subcommand)]
enum TenantsCommand {
    /// List tenants with their counts (the default)
    #[command(after_help = "Examples:
  semel tenants list --json")]
    List {
        /// How many to list [default: all]
        #[arg(long, value_name = "COUNT")]
        limit: Option<NonZeroUsize>,
    },
    /// Erase a tenant, with all that it holds and the keys that are bound to it
    #[command(after_help = "Examples:
  semel tenants delete acme --yes")]
    Delete {
        /// As `semel tenants list` shows it
        #[arg(value_parser = path_segment)]
        id: String,
        /// Confirm it, since it cannot be undone
        #[arg(long)]
        yes: bool,
    },
}

pub async fn run(Args { action, server }: Args) -> anyhow::Result<()> {
    match action.unwrap_or(TenantsCommand::List { limit: None }) {
        TenantsCommand::List { limit } => {
            let limit = limit.map_or(usize::MAX, NonZeroUsize::get);
            let list = server.connect()?.list(&["tenants"], &(), limit).await?;
            let heading = ["ID", "RECIPIENTS", "QUEUED", "DEAD", "UNKNOWN", "ERASING"];
            let columns = ["id", "recipients", "queued", "dead", "unknown", "erasing"];
            let notes = ["No tenant holds anything.", "There are more; raise --limit."];
            list.show(server.json, notes, |all| output::fields(heading, columns, all))
        }
        TenantsCommand::Delete { yes: false, .. } => {
            misuse("this erases all of the tenant, and cannot be undone; add --yes to go on")
        }
        TenantsCommand::Delete { id, .. } => {
            let client = server.connect()?;
            let is_gone = client.is_done(client.request(Method::DELETE, &["tenants", &id])).await?;
            output::data(match (server.json, is_gone) {
                (true, _) => json!({"id": id, "erasing": !is_gone}).to_string(),
                (false, true) => format!("{id} is erased"),
                (false, false) => {
                    format!("{id} is being erased; `semel tenants list` shows it until it is gone")
                }
            })
        }
    }
}
