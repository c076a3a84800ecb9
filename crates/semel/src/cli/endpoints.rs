//! `semel endpoints`.

use reqwest::Method;
use serde_json::{Value, json};

use super::client::{ApiClient, ServerArgs, path_segment};
use super::deliveries::time;
use super::misuse;
use super::output::{self, elements, field};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel endpoints add https://acme.test/hooks --type 'task.*' --tenant acme
  semel endpoints --tenant acme
  semel endpoints recover ep_… --since 2d --tenant acme")]
pub struct Args {
    #[command(subcommand)]
    action: Option<EndpointsCommand>,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(clap::Subcommand)]
enum EndpointsCommand {
    /// List the tenant's endpoints (the default)
    #[command(after_help = "Examples:
  semel endpoints list --tenant acme --json")]
    List,
    /// Add an endpoint, and print its id
    #[command(alias = "create")]
    #[command(after_help = "Examples:
  semel endpoints add https://acme.test/hooks
  semel endpoints add https://acme.test/hooks --type 'task.*' --header 'X-Team: ops' --rate 10/s")]
    Add {
        /// Where its requests go
        #[arg(value_name = "URL")]
        address: String,
        #[command(flatten)]
        settings: Settings,
    },
    /// Show an endpoint's settings and state
    #[command(after_help = "Examples:
  semel endpoints show ep_…")]
    Show(Chosen),
    /// Change the settings that are given, and keep the others
    #[command(after_help = "Examples:
  semel endpoints update ep_… --new-url https://acme.test/v2/hooks
  semel endpoints update ep_… --type '*' --rate '' --remove-header X-Team --ordered=false")]
    Update(Change),
    /// Send to an endpoint again. What it has missed waits for `recover`
    #[command(after_help = "Examples:
  semel endpoints enable ep_…")]
    Enable(Chosen),
    /// Stop sending to an endpoint, and keep what comes for `recover`
    #[command(after_help = "Examples:
  semel endpoints disable ep_…")]
    Disable(Chosen),
    /// Delete an endpoint, and cancel what has not reached it
    #[command(after_help = "Examples:
  semel endpoints delete ep_…")]
    Delete(Chosen),
    /// Print the secret that signs an endpoint's requests
    #[command(after_help = "Examples:
  semel endpoints secret ep_…")]
    Secret(Chosen),
    /// Give an endpoint a new secret, and print it
    #[command(after_help = "Examples:
  semel endpoints rotate ep_… --keep 1h")]
    Rotate {
        #[command(flatten)]
        endpoint: Chosen,
        /// How long the old secret signs too; 0s ends all old ones now [default: 24h]
        #[arg(long, value_name = "DURATION")]
        keep: Option<String>,
    },
    /// Send a sample, and exit with 1 unless it is delivered
    #[command(after_help = "Examples:
  semel endpoints test ep_… --type task.done")]
    Test {
        #[command(flatten)]
        endpoint: Chosen,
        /// The sample's type [default: semel.test]
        #[arg(long = "type", value_name = "TYPE")]
        kind: Option<String>,
    },
    /// Send again all that did not arrive, each under its old id
    #[command(after_help = "Examples:
  semel endpoints recover ep_… --since 2d")]
    Recover {
        #[command(flatten)]
        endpoint: Chosen,
        /// A time such as 2030-01-31T09:00:00Z, or an age such as 2h
        #[arg(long, value_name = "TIME", value_parser = time)]
        since: String,
    },
    /// Print a link to the page on which the tenant manages its own endpoints
    #[command(after_help = "Examples:
  semel endpoints portal --tenant acme --ttl 1d")]
    Portal {
        /// How long the link works [default: 1h]
        #[arg(long, value_name = "DURATION")]
        ttl: Option<String>,
    },
}

#[derive(clap::Args)]
struct Chosen {
    /// As `add` and `list` print it: ep_…
    #[arg(value_parser = path_segment)]
    id: String,
}

#[derive(clap::Args)]
struct Settings {
    /// A type's name, prefix.* or *; repeat it, or separate types with commas. A new endpoint wants all by default
    #[arg(long = "type", alias = "types", value_name = "TYPE", value_delimiter = ',')]
    types: Vec<String>,
    /// What it is for; '' for nothing
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    /// Sent with every request; repeat it for more
    #[arg(long = "header", value_name = "NAME: VALUE", value_parser = header)]
    headers: Vec<(String, String)>,
    /// The most attempts that it takes, such as 10/s; '' for no limit
    #[arg(long)]
    rate: Option<String>,
    /// Whether a delivery that fails holds back the later ones of its subject
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    ordered: Option<bool>,
}

#[derive(clap::Args)]
struct Change {
    #[command(flatten)]
    endpoint: Chosen,
    /// Where its requests go from now on, retries included
    #[arg(long, value_name = "URL")]
    new_url: Option<String>,
    #[command(flatten)]
    settings: Settings,
    /// A header to send no more; repeat it for more
    #[arg(long = "remove-header", value_name = "NAME")]
    removed_headers: Vec<String>,
}

fn header(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once(':').ok_or("write it like 'X-Team: ops'")?;
    Ok((name.into(), value.into()))
}

impl Settings {
    /// A request that has only what was given.
    fn into_body(self, url: Option<String>, removed_headers: Vec<String>) -> Value {
        let text_or_null = |text: String| if text.is_empty() { Value::Null } else { json!(text) };
        let mut headers = serde_json::Map::new();
        let given = self.headers.into_iter().map(|(name, value)| (name, json!(value)));
        for (name, value) in given.chain(removed_headers.into_iter().map(|name| (name, Value::Null))) {
            if headers.insert(name.to_ascii_lowercase(), value).is_some() {
                misuse(&format!("the header {name} is named twice; keep one"));
            }
        }
        let fields = [
            ("url", url.map(Value::from)),
            ("types", (!self.types.is_empty()).then(|| json!(self.types))),
            ("description", self.description.map(text_or_null)),
            ("headers", (!headers.is_empty()).then_some(Value::Object(headers))),
            ("rate", self.rate.map(text_or_null)),
            ("ordered", self.ordered.map(Value::from)),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

pub async fn run(Args { action, server }: Args) -> anyhow::Result<()> {
    let (client, as_json) = (server.connect()?, server.json);
    let get = async |path: &[&str]| client.call(client.request(Method::GET, path)).await;
    let print = |answer: &Value, line: String| output::data(if as_json { answer.to_string() } else { line });
    match action.unwrap_or(EndpointsCommand::List) {
        EndpointsCommand::List => list(&client, as_json).await,
        EndpointsCommand::Add { address, settings } => {
            let added = client.post(&["endpoints"], &settings.into_body(Some(address), Vec::new())).await?;
            let id = field(&added, "id");
            if !as_json {
                output::note(format!("`semel endpoints secret {id}` prints the secret for its receiver."));
            }
            print(&added, id)
        }
        EndpointsCommand::Show(Chosen { id }) => {
            let endpoint = get(&["endpoints", &id]).await?;
            print(&endpoint, describe(&endpoint))
        }
        EndpointsCommand::Update(Change { endpoint, new_url, settings, removed_headers }) => {
            let body = settings.into_body(new_url, removed_headers);
            if body == json!({}) {
                misuse("name a setting to change, such as --new-url or --type");
            }
            let changed = patch(&client, &endpoint.id, body).await?;
            print(&changed, describe(&changed))
        }
        EndpointsCommand::Enable(Chosen { id }) => {
            print(&patch(&client, &id, json!({"enabled": true})).await?, format!("{id} is enabled"))
        }
        EndpointsCommand::Disable(Chosen { id }) => {
            print(&patch(&client, &id, json!({"enabled": false})).await?, format!("{id} is disabled"))
        }
        EndpointsCommand::Delete(Chosen { id }) => {
            client.call_raw(client.request(Method::DELETE, &["endpoints", &id])).await?;
            print(&json!({"id": id, "deleted": true}), format!("{id} is deleted"))
        }
        EndpointsCommand::Secret(Chosen { id }) => {
            let answer = get(&["endpoints", &id, "secret"]).await?;
            print(&answer, field(&answer, "secret"))
        }
        EndpointsCommand::Rotate { endpoint: Chosen { id }, keep } => {
            let answer = client.post(&["endpoints", &id, "secret", "rotate"], &json!({"keep": keep})).await?;
            print(&answer, field(&answer, "secret"))
        }
        EndpointsCommand::Test { endpoint: Chosen { id }, kind } => {
            let attempt = client.post(&["endpoints", &id, "test"], &json!({"type": kind})).await?;
            print(&attempt, labelled(&attempt, &["verdict", "status", "duration_ms", "response"]))?;
            let error = field(&attempt, "error");
            anyhow::ensure!(attempt["verdict"] == "delivered", "the sample was not delivered: {error}");
            Ok(())
        }
        EndpointsCommand::Recover { endpoint: Chosen { id }, since } => {
            let counts = client.post(&["endpoints", &id, "recover"], &json!({"since": since})).await?;
            print(&counts, format!("recovered {}, skipped {}", counts["recovered"], counts["skipped"]))
        }
        EndpointsCommand::Portal { ttl } => {
            let token = client.post(&["portal", "tokens"], &json!({"ttl": ttl})).await?;
            if !as_json {
                output::note(format!("The link works until {}.", field(&token, "expires_at")));
            }
            print(&token, field(&token, "url"))
        }
    }
}

async fn patch(client: &ApiClient, id: &str, body: Value) -> anyhow::Result<Value> {
    client.call(client.request(Method::PATCH, &["endpoints", id]).json(&body)).await
}

async fn list(client: &ApiClient, as_json: bool) -> anyhow::Result<()> {
    let endpoints = client.list(&["endpoints"], &(), usize::MAX).await?;
    let none = "This tenant has no endpoint; add one with `semel endpoints add`, or pass --tenant.";
    let row = |it: &Value| [field(it, "id"), field(it, "url"), types(it), state(it)];
    let heading = ["ID", "URL", "TYPES", "STATE"];
    endpoints.show(as_json, [none, ""], |all| output::table(heading, all.iter().map(row)))
}

fn types(endpoint: &Value) -> String {
    let types: Vec<_> = elements(endpoint, "types").iter().filter_map(Value::as_str).collect();
    if types.is_empty() { "*".into() } else { types.join(",") }
}

fn state(endpoint: &Value) -> String {
    if endpoint["enabled"] == false {
        format!("disabled: {}", field(endpoint, "disabled_reason"))
    } else if endpoint["failing_since"].is_string() {
        format!("failing since {}", field(endpoint, "failing_since"))
    } else {
        "enabled".into()
    }
}

fn describe(endpoint: &Value) -> String {
    let headers = endpoint["headers"].as_object().into_iter().flatten().map(|(name, _)| name.as_str());
    let mut shown = endpoint.clone();
    shown["headers"] = Vec::from_iter(headers).join(", ").into();
    shown["types"] = types(endpoint).into();
    shown["state"] = state(endpoint).into();
    labelled(
        &shown,
        &["id", "url", "state", "description", "types", "headers", "rate", "ordered", "created_at"],
    )
}

/// A line for each of these fields that has a value.
fn labelled(object: &Value, names: &[&str]) -> String {
    let values = names.iter().map(|name| (name, field(object, name))).filter(|(_, value)| !value.is_empty());
    Vec::from_iter(values.map(|(name, value)| format!("{name:11}  {value}"))).join("\n")
}
