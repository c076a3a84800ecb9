//! `semel silence`.

use std::collections::BTreeMap;

use reqwest::Method;
use semel_core::dispatch::SILENCES_MAX;
use serde_json::json;

use super::client::{ApiClient, ServerArgs, path_segment};
use super::output::{self, field};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel silence add 'alertmanager.*' --match data.labels.instance=db-1 --for 2h --comment 'new disk'
  semel silence
  semel silence delete sil_…")]
pub struct Args {
    #[command(subcommand)]
    action: Option<SilenceCommand>,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Subcommand)]
enum SilenceCommand {
    /// List the silences that are in force or still to come (the default)
    #[command(after_help = "Examples:
  semel silence list --json")]
    List,
    /// Silence the events that match, and print the silence's id
    #[command(
        alias = "create",
        after_help = "Examples:
  semel silence add backup.failed --for 30m"
    )]
    Add(NewSilence),
    /// End a silence now
    #[command(after_help = "Examples:
  semel silence delete sil_…")]
    Delete {
        /// As `add` and `list` print it: sil_…
        #[arg(value_parser = path_segment)]
        id: String,
    },
}

#[derive(clap::Args)]
struct NewSilence {
    /// A type's name, prefix.* or *
    #[arg(value_name = "TYPE")]
    pattern: String,
    /// Only events with this value at this path; repeat it for more
    #[arg(long = "match", value_name = "PATH=VALUE", value_parser = matcher)]
    values: Vec<(String, String)>,
    /// How long it lasts, such as 2h
    #[arg(long = "for", value_name = "DURATION")]
    length: String,
    /// When it begins, in RFC 3339 [default: now]
    #[arg(long, value_name = "TIME")]
    from: Option<String>,
    /// Why, for whoever finds it
    #[arg(long)]
    comment: Option<String>,
}

fn matcher(text: &str) -> Result<(String, String), &'static str> {
    let (path, value) = text.split_once('=').ok_or("write it like data.labels.instance=db-1")?;
    Ok((path.into(), value.into()))
}

pub async fn run(Args { action, server }: Args) -> anyhow::Result<()> {
    let client = server.connect()?;
    match action.unwrap_or(SilenceCommand::List) {
        SilenceCommand::List => client.list(&["silences"], &(), SILENCES_MAX).await?.show(
            server.json,
            ["There is no silence.", ""],
            |all| {
                let names = ["id", "type", "match", "from", "until", "comment"];
                output::fields(["ID", "TYPE", "MATCH", "FROM", "UNTIL", "COMMENT"], names, all)
            },
        ),
        SilenceCommand::Add(new) => add(&client, new, server.json).await,
        SilenceCommand::Delete { id } => {
            client.call_raw(client.request(Method::DELETE, &["silences", &id])).await?;
            if server.json {
                output::data(json!({"id": id}))
            } else {
                output::data(format!("{id} has ended"))
            }
        }
    }
}

async fn add(client: &ApiClient, new: NewSilence, as_json: bool) -> anyhow::Result<()> {
    let values = BTreeMap::from_iter(new.values.iter().cloned());
    anyhow::ensure!(
        values.len() == new.values.len(),
        "--match names one path twice; make a silence for each value"
    );
    let body = json!({"type": new.pattern, "match": values, "for": new.length, "from": new.from, "comment": new.comment});
    let silence = client.post(&["silences"], &body).await?;
    if as_json {
        return output::data(silence);
    }
    output::note(format!("Silenced until {}.", field(&silence, "until")));
    output::data(field(&silence, "id"))
}
