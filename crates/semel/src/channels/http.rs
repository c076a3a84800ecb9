//! What the channels that speak HTTP share: a careful client, and the reading of its failures.

use std::time::{Duration, SystemTime};

use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue, RETRY_AFTER};
use reqwest::{Client, ClientBuilder, RequestBuilder, StatusCode};
use semel_core::delivery::Verdict;
use semel_core::rules::OnUnknown;
use semel_core::time::format_duration;
use serde_json::Value;
use url::Url;

use super::{is_loopback, root_cause};
use crate::config::{ConfigError, Result, Setting, Table};
use crate::guard::Blocked;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);

/// Below the 5 s after which common servers hang up. A request that crosses the hang-up would be unanswered.
const IDLE_MAX: Duration = Duration::from_secs(4);
/// The standard one, Cloudflare's, and two that some proxies use.
const GATEWAY_TIMEOUTS: [u16; 4] = [504, 524, 598, 599];
const BODY_BYTES_MAX: usize = 64 * 1024;
const BODY_WAIT_MAX: Duration = Duration::from_secs(1);

pub fn parse_url(text: &str) -> Option<Url> {
    Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// The error leaves the text out, because a URL can be a secret.
pub fn url(setting: &Setting) -> Result<Url> {
    setting.parse(|text| parse_url(text).ok_or("not a URL; write one that starts with https:// or http://"))
}

/// `reserved` are the headers that the channel sets itself.
pub fn headers(setting: &Setting, reserved: &[&str]) -> Result<HeaderMap> {
    let header = |entry: Setting| {
        let name = HeaderName::try_from(entry.key).map_err(|_| entry.error("not a header's name"))?;
        if reserved.iter().chain(&["content-length", "transfer-encoding"]).any(|own| name == *own) {
            return Err(entry.error("Semel sets this header itself; remove it"));
        }
        let mut value = HeaderValue::try_from(entry.text()?.trim())
            .map_err(|_| entry.error("a header is one line of text"))?;
        value.set_sensitive(true);
        Ok((name, value))
    };
    setting.table()?.settings().into_iter().map(header).collect()
}

/// Its clients follow no redirect, so credentials stay with their origin.
pub fn builder(timeout: Duration) -> ClientBuilder {
    Client::builder()
        .user_agent(concat!("Semel/", env!("CARGO_PKG_VERSION")))
        .redirect(reqwest::redirect::Policy::none())
        .retry(reqwest::retry::never())
        // Shorter than the whole, so that a host that never picks up is known not to have got the message.
        .connect_timeout(timeout * 2 / 3)
        .timeout(timeout)
        .pool_idle_timeout(IDLE_MAX)
}

pub fn no_client(table: &Table, error: &reqwest::Error) -> ConfigError {
    table.error(format!("no HTTP client: {}", root_cause(error)))
}

pub fn with_json(request: RequestBuilder, body: String) -> RequestBuilder {
    request.header(CONTENT_TYPE, "application/json").body(body)
}

pub struct Http {
    pub client: Client,
    timeout: Duration,
}

pub struct Answer {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    /// As much of it as came soon enough.
    pub body: Vec<u8>,
}

impl Answer {
    /// Null if the body is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }
}

impl Http {
    /// A client for the configured `url`.
    pub fn new(table: &Table, url: Option<&Url>, timeout: Duration) -> Result<Self> {
        let builder =
            if url.is_none_or(is_loopback) { builder(timeout).no_proxy() } else { builder(timeout) };
        Ok(Self { client: builder.build().map_err(|error| no_client(table, &error))?, timeout })
    }

    /// An answer of any status, or the verdict on a request that got none.
    pub async fn exchange(&self, request: RequestBuilder) -> std::result::Result<Answer, Verdict> {
        let mut response = request.send().await.map_err(|error| self.judge(error.without_url()))?;
        let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
        let mut answer = Answer {
            status: response.status(),
            retry_after: header.and_then(|text| retry_after(text, SystemTime::now())),
            body: Vec::new(),
        };
        // The status is the verdict, so a body that breaks off or never ends costs only the details.
        let read = async {
            while answer.body.len() < BODY_BYTES_MAX
                && let Ok(Some(chunk)) = response.chunk().await
            {
                answer.body.extend(chunk);
            }
        };
        let _ = tokio::time::timeout(BODY_WAIT_MAX, read).await;
        Ok(answer)
    }

    fn judge(&self, error: reqwest::Error) -> Verdict {
        let cause = root_cause(&error);
        if Blocked::caused(&error) {
            Verdict::Refused { error: Blocked.to_string() }
        } else if error.is_builder() {
            Verdict::Refused { error: format!("cannot make the request: {cause}") }
        } else if error.is_connect() {
            Verdict::Failed { error: format!("cannot connect: {cause}"), retry_after: None }
        } else if error.is_timeout() {
            Verdict::Unanswered { error: format!("no answer within {}", format_duration(self.timeout)) }
        } else {
            Verdict::Unanswered { error: format!("the connection broke before an answer: {cause}") }
        }
    }
}

/// Whether the status leaves open that the message was taken.
///
/// A gateway that stops waiting does not stop the server behind it. Any other server error but 503 may also come
/// after the work is done, which matters to whoever would risk no second copy.
pub fn is_inconclusive(status: StatusCode, on_unknown: OnUnknown) -> bool {
    let may_follow_work = status.is_server_error() && status != StatusCode::SERVICE_UNAVAILABLE;
    GATEWAY_TIMEOUTS.contains(&status.as_u16()) || (may_follow_work && on_unknown == OnUnknown::Hold)
}

pub fn seconds(number: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(number.min(1e9)).ok().filter(|_| !number.is_nan())
}

/// `Retry-After` is seconds or a date.
pub fn retry_after(text: &str, now: SystemTime) -> Option<Duration> {
    match text.trim().parse::<f64>() {
        Ok(number) => seconds(number),
        Err(_) => httpdate::parse_http_date(text).ok()?.duration_since(now).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let seconds = |text| retry_after(text, SystemTime::UNIX_EPOCH).map(|wait| wait.as_secs_f64());
        assert_eq!(
            [seconds("120"), seconds("0.5"), seconds("Thu, 01 Jan 1970 00:01:00 GMT")],
            [120.0, 0.5, 60.0].map(Some)
        );
        assert_eq!([seconds("-1"), seconds("NaN"), seconds("soon")], [None; 3]);
    }
}
