//! `semel cancel` and `semel ack`.

use serde::Serialize;
use serde_json::json;

use super::client::{ServerArgs, path_segment};
use super::output::{self, elements, field};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel cancel --type task.due --subject task_7
  semel cancel evt_… --recipient ada --retract")]
pub struct CancelArgs {
    #[command(flatten)]
    request: Cancellation,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Args, Serialize)]
struct Cancellation {
    /// The event, as its receipt names it: evt_…
    #[arg(required_unless_present = "type", conflicts_with_all = ["type", "subject"])]
    event: Option<String>,
    /// In place of one event, all so far of this type and subject
    #[arg(long, id = "type", value_name = "TYPE", requires = "subject")]
    r#type: Option<String>,
    /// The subject that goes with --type
    #[arg(long, requires = "type")]
    subject: Option<String>,
    /// Only for this recipient; repeat it, or separate ids with commas
    #[arg(long = "recipient", alias = "recipients", value_name = "ID", value_delimiter = ',')]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recipients: Vec<String>,
    /// Also remove the inbox items
    #[arg(long)]
    retract: bool,
}

pub async fn cancel(CancelArgs { request, server }: CancelArgs) -> anyhow::Result<()> {
    let answer = server.connect()?.post(&["cancel"], &request).await?;
    if server.json {
        return output::data(answer);
    }
    for (count, words) in [("stopped", "stopped for"), ("sent", "already sent to")] {
        let ids = Vec::from_iter(
            elements(&answer, &format!("{count}_recipients")).iter().filter_map(|id| id.as_str()),
        );
        let named =
            if (1..=10).contains(&ids.len()) { format!(" ({})", ids.join(", ")) } else { String::new() };
        output::data(format!("{words} {}{named}", field(&answer, count)))?;
    }
    Ok(())
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel ack evt_… --by ada")]
pub struct AckArgs {
    /// The event, as its receipt names it: evt_…
    #[arg(value_parser = path_segment)]
    event: String,
    /// Who is seeing to it
    #[arg(long, value_name = "NAME", env = "USER", hide_env_values = true)]
    by: Option<String>,
    #[command(flatten)]
    server: ServerArgs,
}

pub async fn acknowledge(AckArgs { event, by, server }: AckArgs) -> anyhow::Result<()> {
    let body = json!({"by": by.filter(|by| !by.is_empty())});
    let answer = server.connect()?.post(&["events", &event, "acknowledge"], &body).await?;
    let by = answer["by"].as_str().map(|_| format!(" by {}", field(&answer, "by"))).unwrap_or_default();
    if server.json {
        output::data(answer)
    } else {
        output::data(format!("acknowledged{by} at {}", field(&answer, "at")))
    }
}
