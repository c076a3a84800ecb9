//! Refuses what a route would pass over. A filter or an option that is ignored widens what is shown or done.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use semel_core::value::suggest;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::App;
use super::extract::receive_json;
use super::problem::{Problem, Result};

/// Senders and mail programs add parameters of their own to these.
const LENIENT: [&str; 3] = ["/v1/hooks/{name}", "/unsubscribe/{token}", "/acknowledge/{token}"];

/// What each route takes, by its path and method, as the OpenAPI document says.
pub struct Inputs(HashMap<String, HashMap<String, Declared>>);

#[derive(Default)]
struct Declared {
    query: Vec<String>,
    has_body: bool,
}

impl Inputs {
    pub fn of(document: &Value) -> Arc<Self> {
        let paths = document["paths"].as_object().into_iter().flatten().map(|(path, operations)| {
            let operations = operations.as_object().into_iter().flatten();
            let declared = operations.map(|(method, it)| (method.to_uppercase(), Declared::of(it, document)));
            (path.clone(), declared.collect())
        });
        Arc::new(Self(paths.collect()))
    }
}

impl Declared {
    fn of(operation: &Value, document: &Value) -> Self {
        let list = |name: &str| operation[name].as_array().into_iter().flatten();
        let schemes = list("security").filter_map(Value::as_object).flatten();
        let schemes = schemes.map(|(name, _)| &document["components"]["securitySchemes"][name]);
        let in_query = list("parameters").chain(schemes).filter(|input| input["in"] == "query");
        Self {
            query: in_query.filter_map(|input| input["name"].as_str()).map(String::from).collect(),
            has_body: operation.get("requestBody").is_some(),
        }
    }

    fn check_query(&self, query: &str) -> Result<()> {
        let mut names = url::form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name);
        let Some(name) = names.find(|name| !self.query.iter().any(|known| known == name)) else {
            return Ok(());
        };
        let remedy = match (self.query.is_empty(), self.has_body) {
            (false, false) => suggest(&name, self.query.iter().map(String::as_str)),
            (false, true) => {
                let known = suggest(&name, self.query.iter().map(String::as_str));
                format!("its fields go in the JSON body; for a parameter, {known}")
            }
            (true, true) => "it takes none, so send its fields in the JSON body".into(),
            (true, false) => "it takes none, so leave it out".into(),
        };
        Err(Problem::bad_request(format!("this route has no query parameter `{name:.64}`; {remedy}")))
    }
}

pub async fn check(
    State((app, inputs)): State<(App, Arc<Inputs>)>,
    path: MatchedPath,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    if !LENIENT.contains(&path.as_str()) {
        let method = if request.method() == Method::HEAD { "GET" } else { request.method().as_str() };
        let nothing = Declared::default();
        let declared =
            inputs.0.get(path.as_str()).and_then(|methods| methods.get(method)).unwrap_or(&nothing);
        declared.check_query(request.uri().query().unwrap_or_default())?;
        if !declared.has_body && !request.method().is_safe() {
            check_no_fields(&app, std::mem::take(request.body_mut())).await?;
        }
    }
    Ok(next.run(request).await)
}

/// Clients that must send some body send `{}` or `null`, which ask for nothing.
async fn check_no_fields(app: &App, body: Body) -> Result<()> {
    let body = receive_json(app, body).await?;
    let fields: BTreeMap<String, IgnoredAny> = serde_json::from_slice(&body.bytes).unwrap_or_default();
    match fields.keys().next() {
        Some(name) => Err(Problem::invalid(format!("this route has no field `{name:.64}`; send no body"))),
        None => Ok(()),
    }
}
