//! The members of topics.

use axum::Json;
use axum::http::StatusCode;
use semel_core::intake::Refusal;
use semel_core::model::MemberRange;
use semel_core::people::SetMembership;
use semel_core::value::{Person, RecipientId, Tenant, Topic};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::extract::{JsonBody, Params, Segments};
use super::paging::{List, Paging, list_of};
use super::problem::{Problem, Result};

const MEMBERS_AT_ONCE_MAX: usize = 10_000;

list_of!(MemberList, MemberView);

async fn set(
    app: &App,
    tenant: Tenant,
    topic: Topic,
    ids: Vec<RecipientId>,
    is_member: bool,
) -> Result<StatusCode> {
    let people = ids.into_iter().map(|id| Person { tenant: tenant.clone(), id }).collect();
    app.engine().execute(SetMembership { topic, people, is_member }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Put a recipient in a topic
#[utoipa::path(put, path = "/v1/topics/{topic}/recipients/{id}", tag = "topics",
    params(("topic" = String, Path, description = "The topic's name"), ("id" = String, Path, description = "The recipient's id")),
    responses((status = 204, description = "They are a member")))]
pub async fn add_member(
    app: App,
    caller: Caller,
    Segments((topic, id)): Segments<(Topic, RecipientId)>,
) -> Result<StatusCode> {
    set(&app, caller.tenant, topic, vec![id], true).await
}

/// Take a recipient out of a topic
#[utoipa::path(delete, path = "/v1/topics/{topic}/recipients/{id}", tag = "topics",
    params(("topic" = String, Path, description = "The topic's name"), ("id" = String, Path, description = "The recipient's id")),
    responses((status = 204, description = "They are no member")))]
pub async fn remove_member(
    app: App,
    caller: Caller,
    Segments((topic, id)): Segments<(Topic, RecipientId)>,
) -> Result<StatusCode> {
    set(&app, caller.tenant, topic, vec![id], false).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMembers {
    #[schema(value_type = Vec<String>, max_items = 10_000)]
    ids: Vec<RecipientId>,
}

/// Put up to 10,000 recipients in a topic
#[utoipa::path(post, path = "/v1/topics/{topic}/recipients", tag = "topics",
    params(("topic" = String, Path, description = "The topic's name")),
    request_body = NewMembers, responses((status = 204, description = "They are members")))]
pub async fn add_members(
    app: App,
    caller: Caller,
    Segments(topic): Segments<Topic>,
    JsonBody(NewMembers { ids }): JsonBody<NewMembers>,
) -> Result<StatusCode> {
    if ids.len() > MEMBERS_AT_ONCE_MAX {
        return Err(Refusal::TooLarge { what: "`ids`", limit: "10,000", remedy: "split it" }.into());
    }
    set(&app, caller.tenant, topic, ids, true).await
}

#[derive(Serialize, ToSchema)]
#[schema(as = Member)]
pub struct MemberView {
    id: String,
}

/// A topic's members, in the order of their ids
#[utoipa::path(get, path = "/v1/topics/{topic}/recipients", tag = "topics",
    params(("topic" = String, Path, description = "The topic's name"), Paging),
    responses((status = 200, description = "One page", body = MemberList)))]
pub async fn list_members(
    app: App,
    caller: Caller,
    Segments(topic): Segments<Topic>,
    Params(paging): Params<Paging>,
) -> Result<Json<MemberList>> {
    let (limit, after) =
        (paging.limit()?, paging.after().map(RecipientId::parse).transpose().map_err(Problem::bad_request)?);
    let ids =
        app.store().members(&MemberRange { tenant: caller.tenant, topic, after, limit: limit + 1 }).await?;
    let next = (ids.len() > limit).then(|| ids[limit - 1].to_string());
    Ok(Json(List {
        items: ids.iter().take(limit).map(|id| MemberView { id: id.to_string() }).collect(),
        next,
    }))
}
