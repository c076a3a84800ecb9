//! What a recipient wants to hear of, and where.

use axum::Json;
use semel_core::model::Recipient;
use semel_core::people::{Choose, Preference};
use semel_core::value::{Person, Time};
use serde_json::{Map, Value};

use super::App;
use super::caller::Caller;
use super::extract::JsonBody;
use super::paging::{List, list_of};
use super::problem::Result;
use super::recipients::within_limit;

const WRAPPER: &str = "preferences";

list_of!(PreferenceList, Preference);

fn view(app: &App, record: &Recipient) -> Json<PreferenceList> {
    Json(List { items: app.engine().setup().rules.preferences(record), next: None })
}

/// Every category, with what the recipient gets of it
#[utoipa::path(get, path = "/v1/recipients/{id}/preferences", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id")),
    responses((status = 200, description = "All categories", body = PreferenceList)))]
pub async fn get_preferences(app: App, person: Person) -> Result<Json<PreferenceList>> {
    let record = app.recipient(&person).await?;
    Ok(view(&app, &record.unwrap_or_default()))
}

/// Change preferences by a JSON merge patch
///
/// The patch may also be wrapped, as `{"preferences": …}`.
#[utoipa::path(patch, path = "/v1/recipients/{id}/preferences", tag = "recipients",
    params(("id" = String, Path, description = "The recipient's id")),
    request_body(content((ref("#/components/schemas/PreferencesPatch") = "application/merge-patch+json"),
        (ref("#/components/schemas/PreferencesPatch") = "application/json"))),
    responses((status = 200, description = "All categories", body = PreferenceList)))]
pub async fn patch_preferences(
    app: App,
    caller: Caller,
    person: Person,
    JsonBody(body): JsonBody<Map<String, Value>>,
) -> Result<Json<PreferenceList>> {
    // Either way the patch has one member, so that a token changes nothing else in the record.
    let body = if is_wrapped(&body) { body } else { Map::from_iter([(WRAPPER.into(), body.into())]) };
    let patch = within_limit(body.into())?;
    let granted_at = caller.granted_at().unwrap_or(Time::NEVER);
    let record = app.engine().execute(Choose { person, patch, granted_at }).await??;
    Ok(view(&app, &record))
}

/// A category may have the wrapper's name too, and is told from it by holding booleans.
fn is_wrapped(body: &Map<String, Value>) -> bool {
    let is_category =
        |inner: &Value| inner.as_object().is_some_and(|map| map.values().any(Value::is_boolean));
    body.len() == 1 && body.get(WRAPPER).is_some_and(|inner| !is_category(inner))
}
