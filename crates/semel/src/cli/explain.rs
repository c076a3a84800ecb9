//! `semel explain`.

use std::num::NonZeroUsize;

use reqwest::Method;
use serde_json::Value;

use super::client::{self, ServerArgs, path_segment};
use super::output::{self, counters, elements, field};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true))]
#[command(after_help = "Examples:
  semel explain evt_…
  semel explain --recipient ada --limit 10")]
pub struct Args {
    /// The event, as its receipt names it: evt_…
    #[arg(group = "what", value_parser = path_segment)]
    event: Option<String>,
    /// Show this recipient's decisions instead, newest first
    #[arg(long, value_name = "ID", group = "what", value_parser = path_segment)]
    recipient: Option<String>,
    /// How many of a recipient's decisions
    #[arg(long, value_name = "COUNT", default_value = "100", conflicts_with = "event")]
    limit: NonZeroUsize,
    #[command(flatten)]
    server: ServerArgs,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let client = args.server.connect()?;
    if let Some(id) = &args.recipient {
        let history = client.list(&["recipients", id, "history"], &(), args.limit.get()).await?;
        let notes =
            ["No event in the stored history names this recipient.", "There are more; raise --limit."];
        return history.show(args.server.json, notes, |all| all.iter().try_for_each(print_history_item));
    }
    let request = client.request(Method::GET, &["events", args.event.as_deref().unwrap_or_default()]);
    let body = client.call_raw(request).await?;
    if args.server.json { output::data(body) } else { print_event(&client::parse(&body)?) }
}

fn headline(event: &Value) -> String {
    format!("{} {} {}", field(event, "event"), field(event, "type"), field(event, "subject"))
        .trim_end()
        .to_owned()
}

fn print_event(event: &Value) -> anyhow::Result<()> {
    output::data(headline(event))?;
    let id = Some(field(event, "id")).filter(|id| !id.is_empty()).map(|id| format!(" with the id {id}"));
    let (at, source) = (field(event, "received_at"), field(event, "source"));
    output::data(format!("received {at} from {source}{}: {}", id.unwrap_or_default(), counters(event)))?;
    print_decisions(event)?;
    if !event["next"].is_null() {
        output::note("There are more decisions than these; ask for one person's with --recipient.");
    }
    Ok(())
}

pub fn print_decisions(event: &Value) -> anyhow::Result<()> {
    for decision in elements(event, "decisions") {
        let recipient = match field(decision, "recipient") {
            nobody
                if nobody.is_empty()
                    && (decision["outcome"] == "filtered" || decision["outcome"] == "acknowledged") =>
            {
                "everybody".into()
            }
            // What waits once for the event may be a step for other people.
            nobody if nobody.is_empty() && decision["outcome"] == "scheduled" => "the event".into(),
            nobody if nobody.is_empty() => "shared channels".into(),
            recipient => recipient,
        };
        print_decision(&format!("{recipient}: "), decision)?;
    }
    Ok(())
}

fn print_history_item(decision: &Value) -> anyhow::Result<()> {
    output::data(format!("{} {}", field(decision, "decided_at"), headline(decision)))?;
    print_decision("", decision)
}

fn print_decision(label: &str, decision: &Value) -> anyhow::Result<()> {
    output::data(format!("  {label}{} ({})", field(decision, "outcome"), field(decision, "reason")))?;
    if decision["digest"].is_string() {
        output::data(format!("    summed up in {}", field(decision, "digest")))?;
    }
    for message in elements(decision, "messages") {
        output::data(format!("    {}: {}", field(message, "channel"), field(message, "title")))?;
        for line in ["body", "link"].iter().filter_map(|part| message[part].as_str()).flat_map(str::lines) {
            output::data(format!("      {}", line.replace(char::is_control, " ")))?;
        }
    }
    for delivery in elements(decision, "deliveries") {
        let [channel, id, state, attempts, error] =
            ["channel", "id", "state", "attempts", "last_error"].map(|name| field(delivery, name));
        let error = if error.is_empty() { error } else { format!("; last error: {error}") };
        let first = delivery["fallback_from"].as_str().map(|first| format!(", fell back from {first}"));
        let ahead = delivery["waits_for"].as_str().map(|ahead| format!(", waits for {ahead}"));
        let first = first.unwrap_or_default() + &ahead.unwrap_or_default();
        let to = delivery["endpoint"].as_str().map(|endpoint| format!(" to {endpoint}")).unwrap_or_default();
        output::data(format!("    {channel} {id}{to}: {state}, attempts {attempts}{first}{error}"))?;
    }
    Ok(())
}
