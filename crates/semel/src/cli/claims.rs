//! `semel claims`.

use anyhow::ensure;
use semel_core::claim::Ending;
use semel_core::value::Node;
use serde_json::json;

use super::claim_backend::{ClaimBackend, NameArgs};
use super::client::ServerArgs;
use super::misuse;
use super::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel claims
  semel claims settle --key payout-81 --as done

Without --url it needs no server, and works on the store.")]
pub struct Args {
    #[command(subcommand)]
    action: Option<ClaimsCommand>,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Subcommand)]
enum ClaimsCommand {
    /// List the claims whose outcome is unknown (the default)
    #[command(after_help = "Examples:
  semel claims list --json")]
    List,
    /// End an unknown claim, once you have found out whether its work was done
    #[command(after_help = "Examples:
  semel claims settle --key payout-81 --as done
  semel claims settle --key payout-82 --as released")]
    Settle {
        #[command(flatten)]
        name: NameArgs,
        /// `released` lets the work run again
        #[arg(long = "as", value_name = "STATE", value_parser = ["done", "released"])]
        state: String,
        /// With `--as done`, what later callers are given
        #[arg(long, value_name = "JSON", value_parser = exact_json)]
        result: Option<String>,
    },
}

fn exact_json(text: &str) -> anyhow::Result<String> {
    Ok(Node::parse(text)?.text.into())
}

pub async fn run(Args { action, server }: Args) -> anyhow::Result<()> {
    if matches!(&action, Some(ClaimsCommand::Settle { state, result: Some(_), .. }) if state == "released") {
        misuse("a released claim keeps no result; leave out --result");
    }
    // Opening it would make an empty store, and so hide a wrong path.
    if let Some((store, _)) = server.own_store()? {
        let is_there = store.file().is_none_or(|file| file.exists());
        ensure!(is_there, "there is no store at {store}; pass the --store or --url that holds the claims");
    }
    let backend = ClaimBackend::open(&server).await?;
    let outcome = match action.unwrap_or(ClaimsCommand::List) {
        ClaimsCommand::List => list(&backend, server.json).await,
        ClaimsCommand::Settle { name, state, result } => {
            let ending = if state == "done" { Ending::Done { result } } else { Ending::Released };
            backend.settle(&name, ending).await.and_then(|()| match server.json {
                true => output::data(json!({"state": state})),
                false => output::data(format!("{:?} is {state}", name.key)),
            })
        }
    };
    backend.close().await;
    outcome
}

async fn list(backend: &ClaimBackend, as_json: bool) -> anyhow::Result<()> {
    let claims = backend.unknown_claims().await?;
    if as_json {
        return output::data(json!({"items": claims, "next": null}));
    }
    if claims.is_empty() {
        output::note("No claim is unknown.");
        return Ok(());
    }
    let columns = ["scope", "key", "claimed_at", "lease_ended_at"];
    output::fields(["SCOPE", "KEY", "CLAIMED", "UNKNOWN SINCE"], columns, &claims)
}
