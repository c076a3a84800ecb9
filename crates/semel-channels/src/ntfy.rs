//! ntfy. A message is published as JSON to the server's root, since headers carry only ASCII well.

use std::time::Duration;

use crate::chat::marked::{MarkedChar, MarkedMessage, text_of};
use reqwest::StatusCode;
use semel_core::rules::AddressFormat;
use semel_core::value::web_url;
use serde_json::{Value, json};
use url::Url;

use super::Kind;
use super::chat::reply::{Reply, error_status};
use super::chat::{self, Service, cut, layout};
use super::exchange::Answer;

pub const KIND: Kind =
    chat::kind(SERVICE.name, SERVICE.address, |table, common| chat::build(&SERVICE, table, common));
const SERVICE: Service = Service { name: "ntfy", address: TOPIC_URL, compose, read, edit: None };
const TOPIC_URL: AddressFormat =
    AddressFormat::new("a topic's URL, such as https://ntfy.sh/alerts", |address| {
        web_url(address)
            .is_some_and(|url| url.path().trim_end_matches('/').rsplit('/').next().is_some_and(chat::is_name))
    });

/// A message that reaches this turns into an attachment.
const MESSAGE_BYTES_LIMIT: usize = 4096;
const REQUEST_BYTES_LIMIT: usize = 2 * MESSAGE_BYTES_LIMIT;
const CLICK_BYTES_MAX: usize = 2048;
const DAILY_QUOTA_REACHED: u64 = 42908;
const QUOTA_WAIT: Duration = Duration::from_hours(1);

/// Markdown stays off, so there is nothing to escape.
fn compose(message: &MarkedMessage, url: &mut Url) -> (Value, usize) {
    let path = url.path().trim_end_matches('/').to_owned();
    let (root, topic) = path.rsplit_once('/').unwrap_or_default();
    url.set_path(&format!("{root}/"));
    // A fragment is never sent. It keeps the topic, which is a secret, among what an error must not repeat.
    url.set_fragment(Some(topic));

    let mut request = json!({"topic": topic});
    let mut link = message.link.as_deref();
    if let Some(click) = link.and_then(layout::web_link).filter(|click| click.len() <= CLICK_BYTES_MAX) {
        request["click"] = click.into();
        link = None;
    }
    // An empty message would show as "triggered".
    let (mut body, mut missing) = (&message.title, 0);
    if !message.body.is_empty() {
        let title = cut::title(&message.title);
        request["title"] = text_of(&title.text).into();
        (body, missing) = (&message.body, title.missing);
    }
    let with_message = |text: &[MarkedChar]| {
        let mut request = request.clone();
        request["message"] = text_of(text).into();
        request
    };
    let fitted = cut::fit(body, link, missing, |text| {
        text_of(text).len() < MESSAGE_BYTES_LIMIT
            && with_message(text).to_string().len() < REQUEST_BYTES_LIMIT
    });
    (with_message(&fitted.text), fitted.missing)
}

fn read(answer: &Answer) -> Reply {
    let body = answer.json();
    Reply {
        reason: body["error"].as_str().map(str::to_owned),
        wait: answer.retry_after.or((body["code"] == DAILY_QUOTA_REACHED).then_some(QUOTA_WAIT)),
        failure: error_status(&body["http"]).or(body["error"].is_string().then_some(StatusCode::BAD_REQUEST)),
        ..Reply::default()
    }
}
