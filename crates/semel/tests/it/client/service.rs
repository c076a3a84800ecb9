//! A user's service behind the idempotency layer.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse};
use semel_client::idempotency::IdempotencyLayer;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

use super::{RUNTIME, run};
use crate::support::*;

struct Handler {
    runs: AtomicUsize,
    gate: Semaphore,
}

/// Echoes the body, and tells in `x-run` which run made the response.
async fn handle(State(handler): State<Arc<Handler>>, uri: Uri, body: Bytes) -> impl IntoResponse {
    let run = handler.runs.fetch_add(1, Ordering::SeqCst) + 1;
    let status = match uri.path() {
        "/slow" => handler.gate.acquire().await.map(|_| StatusCode::CREATED).unwrap(),
        "/panic" => panic!("on purpose"),
        "/fail" => StatusCode::BAD_GATEWAY,
        _ => StatusCode::CREATED,
    };
    let cookies = AppendHeaders([("set-cookie", "session=hush"), ("set-cookie", "theme=dark")]);
    (status, [("x-run", run.to_string())], cookies, body)
}

pub struct Shop {
    address: SocketAddr,
    handler: Arc<Handler>,
    server: JoinHandle<std::io::Result<()>>,
}

impl Shop {
    pub fn behind(layer: IdempotencyLayer) -> Self {
        let handler = Arc::new(Handler { runs: AtomicUsize::new(0), gate: Semaphore::new(0) });
        let app = Router::new().fallback(handle).layer(layer).with_state(Arc::clone(&handler));
        let listener = run(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let address = listener.local_addr().unwrap();
        Self { address, handler, server: RUNTIME.spawn(axum::serve(listener, app).into_future()) }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn caller(&self, name: &str) -> Api {
        Api::new(self.url(), name.into())
    }

    pub fn runs(&self) -> usize {
        self.handler.runs.load(Ordering::SeqCst)
    }

    /// Posts `{}` to `/slow`, and hangs up once the handler runs.
    pub fn abandon_slow_request(&self, caller: &str, key: &str) {
        let (mut connection, runs_before) = (TcpStream::connect(self.address).unwrap(), self.runs());
        let headers =
            format!("authorization: Bearer {caller}\r\nidempotency-key: {key}\r\ncontent-length: 2");
        write!(connection, "POST /slow HTTP/1.1\r\nhost: shop\r\n{headers}\r\n\r\n{{}}").unwrap();
        eventually("the handler runs", || self.runs() > runs_before);
    }

    pub fn let_slow_requests_end(&self) {
        self.handler.gate.add_permits(1);
    }
}

impl Drop for Shop {
    fn drop(&mut self) {
        self.server.abort();
    }
}
