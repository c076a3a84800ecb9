//! A delivery's attempt log.

use axum::Json;

use semel_core::model::{AttemptVerdict, LoggedAttempt};
use semel_core::value::millis;
use semel_store::Page;
use serde::Serialize;
use utoipa::ToSchema;

use super::caller::Caller;
use super::extract::Segments;
use super::paging::{List, Paging, list_of};
use super::problem::Result;
use super::{App, deliveries};

list_of!(AttemptList, AttemptView);

#[derive(Serialize, ToSchema)]
#[schema(as = Attempt)]
pub struct AttemptView {
    /// From 1.
    number: u32,
    channel: String,
    /// When it began.
    #[schema(format = DateTime)]
    at: String,
    /// `null` if its node stopped before it recorded a result.
    #[schema(required)]
    duration_ms: Option<i64>,
    verdict: AttemptVerdict,
    /// Why it did not succeed.
    #[schema(required)]
    error: Option<String>,
    /// HTTP's status, or a mail server's or a broker's code. `null` if there was none.
    #[schema(required)]
    status: Option<u16>,
    /// The first 2 KiB of the answer, without secrets. Absent if it was empty, or the type is sensitive.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    response: Option<String>,
}

impl From<LoggedAttempt> for AttemptView {
    fn from(attempt: LoggedAttempt) -> Self {
        Self {
            number: attempt.number,
            channel: attempt.channel.to_string(),
            at: attempt.began_at.to_string(),
            duration_ms: attempt.took.map(millis),
            verdict: attempt.verdict,
            error: attempt.error,
            status: attempt.response.status,
            response: attempt.response.text,
        }
    }
}

/// A delivery's attempts, newest first
///
/// The last 50 that have ended are kept.
#[utoipa::path(get, path = "/v1/deliveries/{id}/attempts", tag = "deliveries",
    params(("id" = String, Path, description = "The delivery's id, `dlv_…`"), Paging),
    responses((status = 200, description = "One page", body = AttemptList)))]
pub async fn list_attempts(
    app: App,
    caller: Caller,
    Segments(id): Segments<String>,
    page: Page,
) -> Result<Json<AttemptList>> {
    let attempts = app.store().attempts(deliveries::find(&app, &caller, &id).await?.id, page).await?;
    Ok(Json(List::new(attempts, page, |attempt| attempt.number.into())))
}
