//! A recipient's record and history.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use semel_core::model::Recipient;
use semel_core::people::{RecipientChange, RecipientError, SaveRecipient};
use semel_core::value::{Person, QuietHours, masked};
use semel_store::{DecisionsOf, Page};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::App;
use super::extract::JsonBody;
use super::paging::{List, Paging, list_of};
use super::problem::{Problem, Result};
use super::views::DecisionView;

const CHANGE_BYTES_MAX: usize = 64 * 1024;

list_of!(DecisionList, DecisionView);

#[derive(Serialize, ToSchema)]
#[schema(as = StoredRecipient)]
pub struct RecipientView {
    id: String,
    #[schema(required)]
    name: Option<String>,
    /// An IANA name, such as `Europe/Paris`.
    #[schema(required)]
    timezone: Option<String>,
    /// By channel. A URL is masked. Sent back in that form, it stays as it is stored.
    addresses: BTreeMap<String, String>,
    /// By category or `*`, then by channel or `*`: whether the person wants it.
    preferences: BTreeMap<String, BTreeMap<String, bool>>,
    #[schema(required)]
    quiet_hours: Option<QuietHours>,
}

impl App {
    /// With its preferences under the present names.
    pub(super) async fn recipient(&self, person: &Person) -> Result<Option<Arc<Recipient>>> {
        Ok(self.store().recipient(person).await?.map(|it| self.engine().setup().rules.renames.apply(it)))
    }
}

fn view(person: &Person, record: Arc<Recipient>) -> Json<RecipientView> {
    let Recipient { name, timezone, addresses, preferences, quiet_hours, .. } = Arc::unwrap_or_clone(record);
    let addresses =
        addresses.into_iter().map(|(channel, address)| (channel.to_string(), masked(&address))).collect();
    Json(RecipientView { id: person.id.to_string(), name, timezone, addresses, preferences, quiet_hours })
}

/// A recipient's record
#[utoipa::path(get, path = "/v1/recipients/{id}", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id")),
    responses((status = 200, description = "The record", body = RecipientView)))]
pub async fn get_recipient(app: App, person: Person) -> Result<Json<RecipientView>> {
    let record = app.recipient(&person).await?;
    Ok(view(
        &person,
        record.ok_or_else(|| Problem::not_found("this recipient has no record; make one with PUT"))?,
    ))
}

/// Create or replace a recipient's record
///
/// Preferences are kept unless the body has `preferences`.
#[utoipa::path(put, path = "/v1/recipients/{id}", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id")),
    request_body = Recipient, responses((status = 200, description = "The record", body = RecipientView)))]
pub async fn put_recipient(
    app: App,
    person: Person,
    JsonBody(record): JsonBody<Map<String, Value>>,
) -> Result<Json<RecipientView>> {
    save(&app, person, record, RecipientChange::Replace).await
}

/// Change a recipient's record by a JSON merge patch
#[utoipa::path(patch, path = "/v1/recipients/{id}", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id")),
    request_body(content((ref("#/components/schemas/RecipientPatch") = "application/merge-patch+json"),
        (ref("#/components/schemas/RecipientPatch") = "application/json"))),
    responses((status = 200, description = "The record", body = RecipientView)))]
pub async fn patch_recipient(
    app: App,
    person: Person,
    JsonBody(patch): JsonBody<Map<String, Value>>,
) -> Result<Json<RecipientView>> {
    save(&app, person, patch, RecipientChange::Patch).await
}

async fn save(
    app: &App,
    person: Person,
    mut body: Map<String, Value>,
    change: fn(Value) -> RecipientChange,
) -> Result<Json<RecipientView>> {
    // What GET gave can be sent back as it is.
    if body.get("id").and_then(Value::as_str) == Some(person.id.as_str()) {
        body.remove("id");
    }
    let change = change(within_limit(body.into())?);
    let record = app.engine().execute(SaveRecipient { person: person.clone(), change }).await??;
    Ok(view(&person, record))
}

/// Refuses a change that is larger than any record, before it waits in the queue and holds up the commit loop.
pub fn within_limit(change: Value) -> Result<Value> {
    if change.to_string().len() > CHANGE_BYTES_MAX {
        Err(RecipientError::TooLarge.into())
    } else {
        Ok(change)
    }
}

/// Erase a recipient: record, inbox, history, topics, digests and deliveries
#[utoipa::path(delete, path = "/v1/recipients/{id}", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id")),
    responses((status = 204, description = "Nothing of them is left")))]
pub async fn erase_recipient(app: App, person: Person) -> Result<StatusCode> {
    app.engine().erase(&person).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// What was decided for a recipient, newest first
#[utoipa::path(get, path = "/v1/recipients/{id}/history", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id"), Paging),
    responses((status = 200, description = "One page", body = DecisionList)))]
pub async fn get_history(app: App, person: Person, page: Page) -> Result<Json<DecisionList>> {
    let decisions = app.store().decisions(&DecisionsOf::Person(person), page).await?;
    Ok(Json(List::new(decisions, page, |explained| explained.decision.id.0)))
}
