//! Silences: for a time, events that match tell nobody.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::StatusCode;
use semel_core::dispatch::{AddSilence, LiftSilence};
use semel_core::model::{EntryName, Restraints, Silence};
use semel_core::value::{Time, parse_duration};
use semel_store::Page;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::extract::{JsonBody, Segments};
use super::paging::{List, Paging, list_of};
use super::problem::{Problem, Result};

list_of!(SilenceList, SilenceView);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSilence {
    /// A type's name, `prefix.*` or `*`.
    r#type: String,
    /// Paths into the event, each with the text, number or boolean that must stand there.
    #[serde(default)]
    r#match: BTreeMap<String, Value>,
    /// A duration.
    r#for: String,
    /// By default now.
    #[schema(format = DateTime)]
    from: Option<String>,
    comment: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Silence)]
pub struct SilenceView {
    id: String,
    r#type: String,
    r#match: BTreeMap<String, String>,
    #[schema(format = DateTime)]
    from: String,
    #[schema(format = DateTime)]
    until: String,
    #[schema(required)]
    comment: Option<String>,
}

impl From<Silence> for SilenceView {
    fn from(Silence { id, pattern, values, from, until, comment }: Silence) -> Self {
        Self {
            id: id.to_string(),
            r#type: pattern,
            r#match: values,
            from: from.to_string(),
            until: until.to_string(),
            comment,
        }
    }
}

fn matcher((path, value): (String, Value)) -> Result<(String, String)> {
    match value {
        Value::String(text) => Ok((path, text)),
        Value::Number(_) | Value::Bool(_) => Ok((path, value.to_string())),
        _ => Err(Problem::invalid(format!(
            "`match` gives {path:.64} no text, number or boolean; name a path below it"
        ))),
    }
}

/// Silence the events that match, for a time
#[utoipa::path(post, path = "/v1/silences", tag = "silences", request_body = NewSilence,
    responses((status = 201, description = "Synced to disk", body = SilenceView)))]
pub async fn create_silence(
    app: App,
    Caller { tenant, .. }: Caller,
    JsonBody(new): JsonBody<NewSilence>,
) -> Result<(StatusCode, Json<SilenceView>)> {
    let length = parse_duration(&new.r#for).map_err(|error| Problem::invalid(format!("`for`: {error}")))?;
    let from = new.from.map(|text| text.parse::<jiff::Timestamp>().map(Time::from)).transpose();
    let from =
        from.map_err(|_| Problem::invalid("`from` is not RFC 3339; write it like 2030-01-31T09:00:00Z"))?;
    let values = new.r#match.into_iter().map(matcher).collect::<Result<_>>()?;
    let command = AddSilence { tenant, pattern: new.r#type, values, from, length, comment: new.comment };
    Ok((StatusCode::CREATED, Json(app.engine().execute(command).await?.map_err(Problem::invalid)?.into())))
}

/// The silences that are in force or still to come, newest first
#[utoipa::path(get, path = "/v1/silences", tag = "silences", params(Paging),
    responses((status = 200, description = "One page", body = SilenceList)))]
pub async fn list_silences(app: App, caller: Caller, page: Page) -> Result<Json<SilenceList>> {
    let entry = app.store().entry(&EntryName::restraints(&caller.tenant)).await?;
    let restraints = entry.map(|entry| serde_json::from_str::<Restraints>(&entry.value)).transpose();
    let mut silences = restraints.map_err(Problem::internal)?.unwrap_or_default().silences;
    silences.retain(|silence| page.after.is_none_or(|after| silence.id.0 < after));
    silences.sort_by_key(|silence| std::cmp::Reverse(silence.id));
    Ok(Json(List::new(silences, page, |silence| silence.id.0)))
}

/// End a silence now
#[utoipa::path(delete, path = "/v1/silences/{id}", tag = "silences",
    params(("id" = String, Path, description = "The silence's id, `sil_…`")),
    responses((status = 204, description = "It has ended")))]
pub async fn delete_silence(app: App, caller: Caller, Segments(id): Segments<String>) -> Result<StatusCode> {
    let is_lifted =
        app.engine().execute(LiftSilence(caller.tenant, id.parse().map_err(Problem::not_found)?)).await?;
    is_lifted
        .then_some(StatusCode::NO_CONTENT)
        .ok_or_else(|| Problem::not_found("there is no such silence; it may have ended"))
}
