//! One call, with its retries.

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};

use super::error::with_causes;
use super::{Client, Error};

const GAP_FIRST: Duration = Duration::from_millis(100);
const GAP_MAX: Duration = Duration::from_secs(5);
const ANSWER_BYTES_MAX: usize = 16 << 20;

/// When a failed attempt may be followed by another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeat {
    Always,
    IfWithoutEffect,
}

pub(super) struct Answer<T> {
    pub value: T,
    /// An earlier attempt may have taken effect, so `value` may describe what this very call did.
    pub follows_doubt: bool,
}

enum Failure {
    Final(Error),
    Passing { detail: String, may_have_effect: bool, retry_after: Duration },
}

#[derive(Deserialize)]
struct Problem {
    code: String,
    detail: String,
    index: Option<usize>,
}

impl Client {
    pub(super) async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
        repeat: Repeat,
    ) -> Result<Answer<T>, Error> {
        let started = Instant::now();
        let (mut gap, mut follows_doubt) = (GAP_FIRST, false);
        loop {
            match self.attempt(path, body).await {
                Ok(value) => return Ok(Answer { value, follows_doubt }),
                Err(Failure::Final(error)) => return Err(error),
                Err(Failure::Passing { detail, may_have_effect, retry_after }) => {
                    follows_doubt |= may_have_effect;
                    if follows_doubt && repeat == Repeat::IfWithoutEffect {
                        return Err(Error::Unanswered { detail });
                    }
                    let wait = retry_after.saturating_add(gap.mul_f64(0.5 + fastrand::f64() / 2.0));
                    if started.elapsed().saturating_add(wait) > self.retries_for {
                        return Err(Error::Unavailable { detail });
                    }
                    sleep(wait).await;
                    gap = GAP_MAX.min(gap * 2);
                }
            }
        }
    }

    async fn attempt<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> Result<T, Failure> {
        let mut request = self.http.post(format!("{}{path}", self.url)).timeout(self.timeout).json(body);
        if let Some(tenant) = &self.tenant {
            request = request.header("semel-tenant", &**tenant);
        }
        let response = request.send().await?;
        let (status, retry_after) = (response.status(), retry_after(&response));
        let content = read(response).await?;
        if !status.is_success() {
            return Err(Failure::of(status, serde_json::from_slice(&content).ok(), retry_after));
        }
        serde_json::from_slice(&content).map_err(|_| Failure::foreign(status))
    }
}

fn retry_after(response: &Response) -> Duration {
    let seconds = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    Duration::from_secs(seconds.unwrap_or(0))
}

async fn read(mut response: Response) -> Result<Vec<u8>, Failure> {
    let mut content = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        content.extend_from_slice(&chunk);
        if content.len() > ANSWER_BYTES_MAX {
            return Err(Failure::foreign(response.status()));
        }
    }
    Ok(content)
}

impl Failure {
    fn of(status: StatusCode, problem: Option<Problem>, retry_after: Duration) -> Self {
        let is_turned_away = matches!(status, StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS)
            || problem.as_ref().is_some_and(|problem| problem.code == "overloaded");
        if is_turned_away || status.is_server_error() {
            let detail = problem.map_or_else(|| format!("HTTP {status}"), |problem| problem.detail);
            return Self::Passing { detail, may_have_effect: !is_turned_away, retry_after };
        }
        problem.map_or(Self::foreign(status), |Problem { code, detail, index }| {
            Self::Final(Error::Refused { status: status.as_u16(), code, detail, index })
        })
    }

    fn foreign(status: StatusCode) -> Self {
        let detail = format!("the answer, HTTP {status}, is not Semel's; check the URL and any proxy");
        Self::Final(Error::Malformed { detail })
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let detail = with_causes(&error);
        if error.is_builder() {
            return Self::Final(Error::setting(format!(
                "cannot make a request ({detail}); check the tenant"
            )));
        }
        Self::Passing { detail, may_have_effect: !error.is_connect(), retry_after: Duration::ZERO }
    }
}
