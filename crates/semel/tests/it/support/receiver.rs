//! A webhook receiver that answers as it is told and keeps what it gets.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use serde_json::Value;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;

use super::{eventually, text};

/// Base64 of "a secret for the tests and no one else".
pub const WEBHOOK_SECRET: &str = "whsec_YSBzZWNyZXQgZm9yIHRoZSB0ZXN0cyBhbmQgbm8gb25lIGVsc2U=";

#[derive(Clone, Debug)]
pub enum Reply {
    Status(u16),
    /// A status with one header.
    StatusWith(u16, &'static str, String),
    /// A status with a body.
    Saying(u16, String),
    /// Takes the request and says nothing until the receiver is given another reply, which is then sent.
    Silence,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub arrived: Instant,
    headers: HeaderMap,
    pub body: Bytes,
}

impl Request {
    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} in {self:#?}")).to_str().unwrap()
    }

    pub fn has_header(&self, name: &str) -> bool {
        self.headers.contains_key(name)
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Asks the Standard Webhooks reference library, which shares no code with Semel.
    pub fn is_signed_with(&self, secret: &str) -> bool {
        standardwebhooks::Webhook::new(secret).unwrap().verify(&self.body, &self.headers).is_ok()
    }
}

struct Script {
    /// The replies to the first requests, one each.
    opening: Vec<Reply>,
    standing: watch::Sender<Reply>,
    requests: Mutex<Vec<Request>>,
}

impl Script {
    async fn answer(&self, request: Request) -> (StatusCode, HeaderMap, Body) {
        let earlier = {
            let mut requests = self.requests.lock().unwrap();
            requests.push(request);
            requests.len() - 1
        };
        let mut standing = self.standing.subscribe();
        let mut reply = self.opening.get(earlier).unwrap_or(&standing.borrow_and_update()).clone();
        let mut headers = HeaderMap::new();
        loop {
            match reply {
                Reply::Status(status) => return (status.try_into().unwrap(), headers, Body::empty()),
                Reply::Saying(status, body) => return (status.try_into().unwrap(), headers, body.into()),
                Reply::StatusWith(status, name, value) => {
                    headers.insert(HeaderName::from_static(name), HeaderValue::try_from(value).unwrap());
                    reply = Reply::Status(status);
                }
                Reply::Silence => {
                    standing.changed().await.unwrap();
                    reply = standing.borrow_and_update().clone();
                }
            }
        }
    }
}

pub struct Receiver {
    address: SocketAddr,
    script: Arc<Script>,
    _server: Runtime,
}

impl Receiver {
    pub fn accepting() -> Self {
        Self::replying(&[Reply::Status(200)])
    }

    /// Gives the replies in order, and the last one to all further requests.
    pub fn replying(replies: &[Reply]) -> Self {
        let (standing, opening) = replies.split_last().unwrap();
        let script = Arc::new(Script {
            opening: opening.to_vec(),
            standing: watch::Sender::new(standing.clone()),
            requests: Mutex::default(),
        });
        let shared = Arc::clone(&script);
        let handler = async move |headers, body| {
            shared.answer(Request { arrived: Instant::now(), headers, body }).await
        };

        let server = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = server.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let address = listener.local_addr().unwrap();
        server.spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        Self { address, script, _server: server }
    }

    pub fn url(&self) -> String {
        format!("http://{}/in", self.address)
    }

    /// The configuration of a channel that delivers here, with any further `settings`.
    pub fn channel(&self, name: &str, settings: &str) -> String {
        webhook_channel(name, &self.url(), settings)
    }

    pub fn reply_from_now(&self, reply: Reply) {
        self.script.standing.send_replace(reply);
    }

    /// Every request so far, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.script.requests.lock().unwrap().clone()
    }

    /// The `subject` of every request so far, oldest first.
    pub fn subjects(&self) -> Vec<String> {
        self.requests().iter().map(|request| text(&request.json()["subject"]).to_owned()).collect()
    }

    #[track_caller]
    pub fn await_requests(&self, count: usize) {
        eventually(&format!("{count} requests have arrived"), || self.requests().len() >= count);
    }
}

/// A port that refuses connections. It stays bound, so that no other test's server can take it.
pub struct ClosedPort(TcpSocket);

impl ClosedPort {
    pub fn reserve() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        Self(socket)
    }

    pub fn address(&self) -> SocketAddr {
        self.0.local_addr().unwrap()
    }

    pub fn channel(&self, name: &str, settings: &str) -> String {
        webhook_channel(name, &format!("http://{}/in", self.address()), settings)
    }
}

fn webhook_channel(name: &str, url: &str, settings: &str) -> String {
    format!("[channels.{name}]\nkind = 'webhook'\nurl = '{url}'\n{settings}\n")
}
