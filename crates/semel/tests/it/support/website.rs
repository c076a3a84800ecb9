//! A site to poll, whose pages a test sets. It answers 304 to a page's own `ETag`.

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;

#[derive(Clone)]
pub struct Page {
    status: u16,
    headers: HeaderMap,
    body: Vec<u8>,
}

impl Page {
    pub fn new(body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, headers: HeaderMap::new(), body: body.into() }
    }

    pub fn json(body: impl Into<Value>) -> Self {
        Self::new(body.into().to_string())
    }

    pub fn status(status: u16) -> Self {
        Self { status, ..Self::new("") }
    }

    pub fn body(self, body: &str) -> Self {
        Self { body: body.into(), ..self }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.insert(name, value.parse().unwrap());
        self
    }
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub arrived: Instant,
    pub uri: String,
    headers: HeaderMap,
}

impl Visit {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }
}

#[derive(Default)]
struct Content {
    pages: Mutex<HashMap<String, Page>>,
    visits: Mutex<Vec<Visit>>,
    is_stalled: watch::Sender<bool>,
}

impl Content {
    async fn answer(&self, uri: Uri, headers: HeaderMap) -> (StatusCode, HeaderMap, Vec<u8>) {
        let etag = headers.get("if-none-match").cloned();
        self.visits.lock().unwrap().push(Visit { arrived: Instant::now(), uri: uri.to_string(), headers });
        self.is_stalled.subscribe().wait_for(|is_stalled| !is_stalled).await.unwrap();
        let pages = self.pages.lock().unwrap();
        let page =
            pages.get(&uri.to_string()).or(pages.get(uri.path())).cloned().unwrap_or(Page::status(404));
        if etag.is_some() && etag.as_ref() == page.headers.get("etag") {
            return (StatusCode::NOT_MODIFIED, page.headers, Vec::new());
        }
        (page.status.try_into().unwrap(), page.headers, page.body)
    }
}

pub struct Website {
    pub address: SocketAddr,
    content: Arc<Content>,
    _server: Runtime,
}

impl Website {
    pub fn start() -> Self {
        let content = Arc::new(Content::default());
        let shared = Arc::clone(&content);
        let handler = async move |uri, headers| shared.answer(uri, headers).await;
        let server = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = server.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let address = listener.local_addr().unwrap();
        server.spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        Self { address, content, _server: server }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// A path without a query also answers for every query that has no page of its own.
    pub fn set(&self, path: &str, page: Page) {
        self.content.pages.lock().unwrap().insert(path.into(), page);
    }

    /// While it is stalled, requests are noted and not answered.
    pub fn stall(&self, is_stalled: bool) {
        self.content.is_stalled.send_replace(is_stalled);
    }

    /// Every request so far whose path begins so, oldest first.
    pub fn visits(&self, prefix: &str) -> Vec<Visit> {
        let visits = self.content.visits.lock().unwrap();
        visits.iter().filter(|visit| visit.uri.starts_with(prefix)).cloned().collect()
    }
}
