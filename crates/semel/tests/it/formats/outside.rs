//! Every HTTP service that a fixture's rules name. Stores keep URLs and hashes of them, so those cannot hold a
//! port that differs from run to run. This server stands behind them as the program's proxy.

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

#[derive(Default)]
struct State {
    is_up: bool,
    pages: HashMap<String, String>,
    /// Each one's path, and its `If-None-Match` if it had one.
    visits: Vec<String>,
    posts: Vec<Value>,
}

impl State {
    /// `None` for silence.
    fn answer(&mut self, method: &Method, uri: &Uri, headers: &HeaderMap, body: &str) -> Option<Response> {
        let (path, header) = (uri.path(), |name| headers.get(name).map(|value| value.to_str().unwrap()));
        if method == Method::GET {
            self.visits.push([path, header("if-none-match").unwrap_or_default()].concat());
            let page = self.pages.get(path).map_or("[]", String::as_str).to_owned();
            return Some(([("etag", format!("\"{}\"", page.len()))], page).into_response());
        }
        self.posts.push(json!({"url": uri.to_string(), "id": header("webhook-id"), "body": body}));
        let status = match path {
            "/gone" => StatusCode::GONE,
            "/paced" => StatusCode::OK,
            _ if self.is_up => StatusCode::OK,
            "/silent" => return None,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        Some(status.into_response())
    }
}

pub struct Outside {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
    _server: Runtime,
}

impl Outside {
    pub fn start(is_up: bool) -> Self {
        let state = Arc::new(Mutex::new(State { is_up, ..State::default() }));
        let shared = Arc::clone(&state);
        let handler = async move |method: Method, uri: Uri, headers: HeaderMap, body: String| {
            let answer = shared.lock().unwrap().answer(&method, &uri, &headers, &body);
            match answer {
                Some(answer) => answer,
                None => std::future::pending().await,
            }
        };
        let server = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = server.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let address = listener.local_addr().unwrap();
        server.spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        Self { address, state, _server: server }
    }

    pub(super) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(super) fn set(&self, path: &str, page: impl ToString) {
        self.state.lock().unwrap().pages.insert(path.into(), page.to_string());
    }

    /// Lists items that are dated by their ids, the first in the year 2001.
    pub(super) fn list(&self, path: &str, ids: &[u32]) {
        let item = |id: &u32| json!({"id": id, "at": format!("{}-01-01T00:00:00Z", 2000 + id)});
        self.set(path, ids.iter().map(item).collect::<Value>());
    }

    /// Lists one item, which has a state.
    pub(super) fn status(&self, status: &str) {
        self.set("/states", json!([{"id": "db", "status": status}]));
    }

    /// A feed whose items have nothing but a title, and so go by a hash of their content.
    pub(super) fn feed(&self, titles: &[&str]) {
        let items: String =
            titles.iter().map(|title| format!("<item><title>{title}</title></item>")).collect();
        self.set(
            "/feed",
            format!("<rss version=\"2.0\"><channel><title>Feed</title>{items}</channel></rss>"),
        );
    }

    pub(super) fn visits(&self) -> Vec<String> {
        self.state.lock().unwrap().visits.clone()
    }

    /// Oldest first.
    pub(super) fn posts(&self) -> Vec<Value> {
        self.state.lock().unwrap().posts.clone()
    }
}
