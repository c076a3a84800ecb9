//! A client for the HTTP API.

use std::sync::LazyLock;

use reqwest::Method;
use reqwest::blocking::Client;
use reqwest::header::HeaderMap;
use serde_json::{Map, Value};

use super::{PATIENCE, eventually_some};

const COUNTERS: [&str; 7] =
    ["sent", "deduped", "suppressed_by_prefs", "throttled", "digested", "filtered", "no_address"];

static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    // reqwest is built without a provider and wants one even for plain HTTP.
    #[allow(deprecated, reason = "it is the provider that the program is built with")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
});

#[derive(Clone)]
pub struct Api {
    url: String,
    headers: HeaderMap,
}

impl Api {
    pub fn new(url: String, key: String) -> Self {
        Self { url, headers: HeaderMap::new() }.with_header("authorization", &format!("Bearer {key}"))
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut api = self.clone();
        api.headers.insert(name, value.parse().unwrap());
        api
    }

    pub fn without_key(&self) -> Self {
        let mut api = self.clone();
        api.headers.remove("authorization");
        api
    }

    pub fn tenant(&self, name: &str) -> Self {
        self.with_header("semel-tenant", name)
    }

    /// Fails only when no whole answer came. A body is a content type and the content.
    pub fn try_call(
        &self,
        method: Method,
        path: &str,
        body: Option<(&str, &[u8])>,
    ) -> reqwest::Result<Answer> {
        let mut request = CLIENT.request(method, format!("{}{path}", self.url)).headers(self.headers.clone());
        if let Some((content_type, content)) = body {
            request = request.header("content-type", content_type).body(content.to_vec());
        }
        let response = request.send()?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Answer { status, headers, body: response.text()? })
    }

    pub fn get(&self, path: &str) -> Answer {
        self.try_call(Method::GET, path, None).unwrap()
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.post_raw(path, "application/json", body.to_string())
    }

    pub fn post_nothing(&self, path: &str) -> Answer {
        self.try_call(Method::POST, path, None).unwrap()
    }

    pub fn post_raw(&self, path: &str, content_type: &str, body: impl AsRef<[u8]>) -> Answer {
        self.try_call(Method::POST, path, Some((content_type, body.as_ref()))).unwrap()
    }

    pub fn put(&self, path: &str, body: &Value) -> Answer {
        self.try_call(Method::PUT, path, Some(("application/json", body.to_string().as_bytes()))).unwrap()
    }

    pub fn patch(&self, path: &str, body: &Value) -> Answer {
        let body = body.to_string();
        self.try_call(Method::PATCH, path, Some(("application/merge-patch+json", body.as_bytes()))).unwrap()
    }

    pub fn delete(&self, path: &str) -> Answer {
        self.try_call(Method::DELETE, path, None).unwrap()
    }

    /// A GET whose body is read as it comes.
    pub fn open(&self, path: &str) -> reqwest::blocking::Response {
        CLIENT.get(format!("{}{path}", self.url)).headers(self.headers.clone()).send().unwrap()
    }

    /// Posts an event that may be refused.
    pub fn offer(&self, event: &Value) -> Answer {
        self.post("/v1/events", event)
    }

    /// Posts an event exactly as it is spelt.
    pub fn offer_text(&self, event: impl AsRef<[u8]>) -> Answer {
        self.post_raw("/v1/events", "application/json", event)
    }

    /// Posts an event that must be taken, and returns its receipt.
    #[track_caller]
    pub fn send(&self, event: &Value) -> Value {
        self.offer(event).expect(202)
    }

    #[track_caller]
    pub fn send_batch(&self, events: impl IntoIterator<Item = Value>) -> Vec<Value> {
        let batch = serde_json::json!({"events": Vec::from_iter(events)});
        self.post("/v1/events/batch", &batch).expect(202)["receipts"].as_array().unwrap().clone()
    }

    /// Gives a recipient the address `ID@acme.test`.
    #[track_caller]
    pub fn register(&self, id: &str) {
        let record = serde_json::json!({"addresses": {"email": format!("{id}@acme.test")}});
        self.put(&format!("/v1/recipients/{id}"), &record).expect(200);
    }

    /// Every item of a list, newest first, from all of its pages.
    #[track_caller]
    pub fn list(&self, path: &str) -> Vec<Value> {
        let first_page = format!("{path}{}limit=1000", if path.contains('?') { '&' } else { '?' });
        let mut page = self.get(&first_page).expect(200);
        let mut items = Vec::new();
        loop {
            items.append(page["items"].as_array_mut().unwrap());
            if page["next"].is_null() {
                return items;
            }
            page = self.get(&format!("{first_page}&after={}", text(&page["next"]))).expect(200);
        }
    }

    #[track_caller]
    pub fn inbox(&self, recipient: &str) -> Vec<Value> {
        self.list(&format!("/v1/recipients/{recipient}/inbox"))
    }

    /// The decisions on the event that a receipt names.
    #[track_caller]
    pub fn decisions(&self, receipt: &Value) -> Vec<Value> {
        let event = self.get(&format!("/v1/events/{}", text(&receipt["event"]))).expect(200);
        event["decisions"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn deliveries(&self) -> Vec<Value> {
        self.list("/v1/deliveries")
    }

    /// Waits until every delivery has ended, and returns them, newest first. Nothing more can arrive after that, so
    /// an exact comparison with what a receiver holds also rules out surplus messages.
    #[track_caller]
    pub fn settle(&self) -> Vec<Value> {
        let is_pending = |delivery: &Value| matches!(text(&delivery["state"]), "queued" | "sending");
        eventually_some("every delivery has ended", || {
            Some(self.deliveries()).filter(|deliveries| !deliveries.iter().any(is_pending))
        })
    }

    /// Settles, expects that there is one delivery in all, and returns it.
    #[track_caller]
    pub fn settle_one(&self) -> Value {
        let mut deliveries = self.settle();
        assert_eq!(deliveries.len(), 1, "{deliveries:#?}");
        deliveries.remove(0)
    }

    /// Waits until `count` deliveries have failed and wait for their next attempt, and returns them.
    #[track_caller]
    pub fn await_backoff(&self, count: usize) -> Vec<Value> {
        eventually_some("the deliveries wait for their next attempt", || {
            let mut waiting = self.list("/v1/deliveries?state=queued");
            waiting.retain(|delivery| delivery["attempts"] != 0);
            (waiting.len() == count).then_some(waiting)
        })
    }

    /// `POST /v1/deliveries/{id}/ACTION`, without a body.
    pub fn act_on(&self, delivery: &Value, action: &str) -> Answer {
        self.post_nothing(&format!("/v1/deliveries/{}/{action}", text(&delivery["id"])))
    }

    /// Newest first.
    #[track_caller]
    pub fn attempts(&self, delivery: &Value) -> Vec<Value> {
        self.list(&format!("/v1/deliveries/{}/attempts", text(&delivery["id"])))
    }
}

#[derive(Debug)]
#[must_use]
pub struct Answer {
    pub status: u16,
    headers: HeaderMap,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("not JSON ({error}): {self:#?}"))
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        self.json()
    }

    /// Expects an error of that status, in the shape that all errors share, and returns its `detail`.
    #[track_caller]
    pub fn refusal(&self, status: u16) -> String {
        let problem = self.expect(status);
        assert_eq!(self.header("content-type"), Some("application/problem+json"));
        assert_eq!(self.header("cache-control"), Some("no-store"));
        assert_eq!(self.header("etag"), None);
        assert!(!text(&problem["code"]).is_empty() && !text(&problem["detail"]).is_empty(), "{problem}");
        text(&problem["detail"]).to_owned()
    }

    /// Like [`Self::refusal`], for an error with that `code`.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        let detail = self.refusal(status);
        assert_eq!(self.json()["code"], code, "{detail}");
        detail
    }

    /// Like [`Self::refusal`], where either 400 or 422 is right.
    #[track_caller]
    pub fn invalid(&self) -> String {
        self.refusal(if self.status == 400 { 400 } else { 422 })
    }
}

/// The sums of the receipts' counters, without those that are zero: `{"sent": 1, "deduped": 4}`.
#[track_caller]
pub fn counters<'a>(receipts: impl IntoIterator<Item = &'a Value>) -> Value {
    let receipts = Vec::from_iter(receipts);
    let mut sums = Map::new();
    for name in COUNTERS {
        let count =
            |receipt: &&Value| receipt[name].as_u64().unwrap_or_else(|| panic!("no {name} in {receipt}"));
        let sum: u64 = receipts.iter().map(count).sum();
        if sum > 0 {
            sums.insert(name.to_owned(), sum.into());
        }
    }
    sums.into()
}

/// One text field of each item.
#[track_caller]
pub fn pluck(items: &[Value], field: &str) -> Vec<String> {
    items.iter().map(|item| text(&item[field]).to_owned()).collect()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
