//! Email addresses that bounced for good, and to which nothing is sent.

use axum::Json;
use axum::http::StatusCode;
use semel_core::model::{Entry, EntryKind, EntryName, Suppression};
use semel_core::state::RemoveEntry;
use semel_store::Page;
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::extract::Segments;
use super::paging::{List, Paging, list_of};
use super::problem::{Problem, Result};

list_of!(SuppressionList, SuppressionView);

#[derive(Serialize, ToSchema)]
#[schema(as = Suppression)]
pub struct SuppressionView {
    /// In lower case.
    address: String,
    #[schema(required)]
    recipient: Option<String>,
    #[schema(required)]
    channel: Option<String>,
    /// What the mail server said.
    #[schema(required)]
    reason: Option<String>,
    #[schema(format = DateTime)]
    created_at: String,
}

impl From<Entry> for SuppressionView {
    fn from(entry: Entry) -> Self {
        let bounce = serde_json::from_str::<Suppression>(&entry.value).ok();
        let (channel, reason) = bounce.map(|bounce| (bounce.channel.to_string(), bounce.reason)).unzip();
        let (recipient, created_at) =
            (entry.recipient.map(|id| id.to_string()), entry.created_at.to_string());
        Self { address: entry.name.name, recipient, channel, reason, created_at }
    }
}

/// Suppressed addresses, newest first
#[utoipa::path(get, path = "/v1/suppressions", tag = "recipients",
    params(Paging),
    responses((status = 200, description = "One page", body = SuppressionList)))]
pub async fn list_suppressions(app: App, caller: Caller, page: Page) -> Result<Json<SuppressionList>> {
    let entries = app.store().entries(&caller.tenant, EntryKind::Suppression, page).await?;
    Ok(Json(List::new(entries, page, |entry| entry.id.0)))
}

/// Send to an address again
#[utoipa::path(delete, path = "/v1/suppressions/{address}", tag = "recipients",
    params(("address" = String, Path, description = "The email address")),
    responses((status = 204, description = "The suppression is lifted")))]
pub async fn lift_suppression(
    app: App,
    caller: Caller,
    Segments(address): Segments<String>,
) -> Result<StatusCode> {
    let not_found =
        || Problem::not_found("this address is not suppressed; GET /v1/suppressions lists those that are");
    if address.contains(char::is_control) {
        return Err(not_found());
    }
    let lifted = app.engine().execute(RemoveEntry(EntryName::suppression(&caller.tenant, &address))).await?;
    lifted.map(|_| StatusCode::NO_CONTENT).ok_or_else(not_found)
}
