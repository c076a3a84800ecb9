//! Stand-ins for the chat services, which refuse whatever their documentation says that they refuse.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

/// Stands in every URL and token, so that a test can look for it where it must not be.
pub const CHAT_SECRET: &str = "s3cr3t-of-the-room";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Slack,
    Telegram,
    Discord,
    Ntfy,
}

/// A status, a body, and perhaps `Retry-After`.
type Refusal = (u16, String, Option<u64>);

#[derive(Clone, Debug)]
pub struct Post {
    pub arrived: Instant,
    pub uri: String,
    pub headers: HeaderMap,
    pub json: Value,
    /// The text of a message that was taken. For Telegram, without its tags and entities.
    pub text: Option<String>,
}

impl Service {
    pub const ALL: [Self; 4] = [Self::Slack, Self::Telegram, Self::Discord, Self::Ntfy];

    fn check(self, uri: &Uri, json: &Value, bytes: usize) -> Result<String, &'static str> {
        let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        let field = |name: &str| json[name].as_str().filter(|text| !text.is_empty()).ok_or("no_text");
        let units = |text: &str| text.encode_utf16().count();
        match self {
            Self::Slack => {
                let text = field("text")?;
                require(units(text) <= 4000, "too_long")?;
                parse_markup(text, |tag| !tag.is_empty())?;
                Ok(text.into())
            }
            Self::Telegram => {
                require(uri.path() == format!("/bot1:{CHAT_SECRET}/sendMessage"), "wrong_path")?;
                require(json["chat_id"].is_i64() || field("chat_id")?.starts_with('@'), "chat_not_found")?;
                require(json["parse_mode"] == "HTML" && field("text")?.len() <= 32_768, "wrong_markup")?;
                let mut open = None;
                let text = parse_markup(field("text")?, |tag| match open.take() {
                    None => matches!(open.insert(tag.to_owned()).as_str(), "b" | "code"),
                    Some(open) => tag == format!("/{open}"),
                })?;
                require(open.is_none(), "unclosed_tag")?;
                require((1..=4096).contains(&units(&text)), "too_long").map(|()| text)
            }
            Self::Discord => {
                let text = field("content")?;
                require(uri.query().is_some_and(|query| query.ends_with("wait=true")), "no_wait")?;
                require(json["allowed_mentions"] == json!({"parse": []}), "would_ping")?;
                require(units(text) <= 2000, "too_long").map(|()| text.into())
            }
            Self::Ntfy => {
                let text = field("message")?;
                require(uri.path() == "/ntfy/" && field("topic")?.starts_with(CHAT_SECRET), "wrong_topic")?;
                require(text.len() < 4096 && bytes <= 8192, "too_long").map(|()| text.into())
            }
        }
    }

    fn error(self, status: u16, reason: &str) -> String {
        match self {
            Self::Slack => reason.into(),
            Self::Telegram => json!({"ok": false, "error_code": status, "description": reason}).to_string(),
            Self::Discord => json!({"code": 0, "message": reason}).to_string(),
            Self::Ntfy => {
                json!({"code": u32::from(status) * 100 + 1, "http": status, "error": reason}).to_string()
            }
        }
    }
}

/// The text between the tags. Every `<`, `>` and `&` must belong to a whole tag or entity.
fn parse_markup(mut markup: &str, mut is_tag: impl FnMut(&str) -> bool) -> Result<String, &'static str> {
    let mut text = String::new();
    while let Some(at) = markup.find(['<', '>', '&']) {
        text += &markup[..at];
        let end = if markup[at..].starts_with('&') { ';' } else { '>' };
        let (token, rest) = markup[at..].split_once(end).ok_or("broken_markup")?;
        match token {
            "&amp" => text.push('&'),
            "&lt" => text.push('<'),
            "&gt" => text.push('>'),
            _ if token.strip_prefix('<').is_some_and(|tag| !tag.contains('<') && is_tag(tag)) => {}
            _ => return Err("broken_markup"),
        }
        markup = rest;
    }
    Ok(text + markup)
}

#[derive(Default)]
struct Room {
    /// For the next requests, one each.
    refusals: VecDeque<Refusal>,
    posts: Vec<Post>,
}

impl Room {
    fn answer(&mut self, service: Service, uri: &Uri, headers: HeaderMap, body: &[u8]) -> Response {
        let json = serde_json::from_slice(body).unwrap_or_default();
        let outcome = match (service.check(uri, &json, body.len()), self.refusals.pop_front()) {
            (Err(reason), _) => Err((400, service.error(400, reason), None)),
            (_, Some(refusal)) => Err(refusal),
            (Ok(text), None) => Ok(text),
        };
        let text = outcome.clone().ok();
        self.posts.push(Post { arrived: Instant::now(), uri: uri.to_string(), headers, json, text });
        let taken = if service == Service::Slack { "ok" } else { r#"{"ok": true, "id": "1"}"# };
        let (status, body, wait) = outcome.err().unwrap_or((200, taken.into(), None));
        let headers = wait.map(|seconds| [("retry-after", seconds.to_string())]);
        (StatusCode::from_u16(status).unwrap(), headers, body).into_response()
    }
}

pub struct ChatServer {
    service: Service,
    pub address: SocketAddr,
    room: Arc<Mutex<Room>>,
    _server: Runtime,
}

impl ChatServer {
    pub fn start(service: Service) -> Self {
        let room = Arc::new(Mutex::new(Room::default()));
        let shared = Arc::clone(&room);
        let handler = async move |uri: Uri, headers, body: Bytes| {
            shared.lock().unwrap().answer(service, &uri, headers, &body)
        };
        let server = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = server.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let address = listener.local_addr().unwrap();
        server.spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        Self { service, address, room, _server: server }
    }

    /// The address of a room: its URL, or for Telegram its id.
    pub fn room(&self, number: u32) -> String {
        match self.service {
            Service::Telegram => format!("-{number}"),
            Service::Ntfy => format!("http://{}/ntfy/{CHAT_SECRET}{number}", self.address),
            _ => format!("http://{}/hooks/{CHAT_SECRET}{number}", self.address),
        }
    }

    /// The configuration of a shared channel named `chat`, with any further `settings`.
    pub fn shared(&self, settings: &str) -> String {
        self.personal(&match self.service {
            Service::Telegram => format!("chat_id = {}\n{settings}", self.room(1)),
            _ => format!("url = '{}'\n{settings}", self.room(1)),
        })
    }

    pub fn personal(&self, settings: &str) -> String {
        let kind = format!("{:?}", self.service).to_lowercase();
        let bot = format!("token = '1:{CHAT_SECRET}'\napi_url = 'http://{}'", self.address);
        let bot = if self.service == Service::Telegram { &bot } else { "" };
        format!("[channels.chat]\nkind = '{kind}'\n{bot}\n{settings}\n")
    }

    /// Refuses one more request, in the service's own form.
    pub fn refuse_next(&self, status: u16, reason: &str) {
        self.answer_next(status, &self.service.error(status, reason));
    }

    pub fn answer_next(&self, status: u16, body: &str) {
        self.room.lock().unwrap().refusals.push_back((status, body.into(), None));
    }

    /// Asks one more request to wait a second, only in the place that is particular to the service.
    pub fn slow_down_next(&self) {
        let (body, header) = match self.service {
            Service::Telegram => (json!({"ok": false, "parameters": {"retry_after": 1}}).to_string(), None),
            Service::Discord => (json!({"message": "rate limited", "retry_after": 1.05}).to_string(), None),
            _ => (self.service.error(429, "rate_limited"), Some(1)),
        };
        self.room.lock().unwrap().refusals.push_back((429, body, header));
    }

    /// Every request so far, oldest first.
    pub fn posts(&self) -> Vec<Post> {
        self.room.lock().unwrap().posts.clone()
    }

    /// The text of every message that was taken, oldest first.
    pub fn texts(&self) -> Vec<String> {
        self.posts().into_iter().filter_map(|post| post.text).collect()
    }
}
