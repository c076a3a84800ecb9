//! Listing and erasing tenants, and asking for all of them at once.

use std::time::Duration;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use semel_core::model::DeliveryState;
use semel_core::value::Tenant;
use semel_store::{DeliveryFilter, Page, Progress, TenantSummary};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::caller::Caller;
use super::extract::{Params, Segments};
use super::paging::{List, Paging, list_of};
use super::problem::{Problem, Result};

/// Below the time after which proxies commonly give up on an answer.
const ERASURE_WAIT_MAX: Duration = Duration::from_secs(25);

list_of!(TenantList, TenantView);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Reach {
    /// Across all tenants. It needs a key that is bound to none, and no `Semel-Tenant`.
    #[serde(default)]
    #[param(required = false)]
    all_tenants: bool,
}

impl FromRequestParts<App> for Reach {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Params::<Self>(reach) = Params::from_request_parts(parts, app).await?;
        let caller = Caller::from_request_parts(parts, app).await?;
        match caller.confinement().filter(|_| reach.all_tenants) {
            None => Ok(reach),
            Some(_) if caller.is_bound() => {
                Err(Problem::forbidden("`all_tenants` shows all tenants; use a key that is bound to none"))
            }
            Some(_) => Err(Problem::bad_request(
                "`all_tenants` asks for all tenants, and Semel-Tenant for one; leave one of them out",
            )),
        }
    }
}

impl Reach {
    pub fn is_all(&self) -> bool {
        self.all_tenants
    }

    /// The filter, for each tenant within reach that may have such deliveries in one of these states.
    pub async fn filters(
        &self,
        app: &App,
        filter: DeliveryFilter,
        states: &[DeliveryState],
    ) -> Result<Vec<DeliveryFilter>> {
        if !self.all_tenants {
            return Ok(vec![filter]);
        }
        let mut tenants = std::collections::BTreeSet::new();
        for &state in states {
            let filter = DeliveryFilter { state: Some(state), ..filter.clone() };
            let found = app.store().newest_deliveries(&filter, Page::first(1)).await?;
            tenants.extend(found.into_iter().map(|(tenant, _)| tenant));
        }
        Ok(tenants.into_iter().map(|tenant| DeliveryFilter { tenant, ..filter.clone() }).collect())
    }
}

/// Each count stops at 100,000.
#[derive(Serialize, ToSchema)]
#[schema(as = Tenant)]
pub struct TenantView {
    id: String,
    /// Those that have a record.
    recipients: u64,
    /// Deliveries that are queued or being sent.
    queued: u64,
    dead: u64,
    unknown: u64,
    /// Whether its erasure is under way.
    erasing: bool,
}

impl From<TenantSummary> for TenantView {
    fn from(TenantSummary { tenant, recipients, queued, dead, unknown, is_erasing }: TenantSummary) -> Self {
        Self { id: tenant.to_string(), recipients, queued, dead, unknown, erasing: is_erasing }
    }
}

/// Tenants with their counts, in the order of their ids
#[utoipa::path(get, path = "/v1/tenants", tag = "tenants",
    params(Paging),
    responses((status = 200, description = "One page", body = TenantList)))]
pub async fn list_tenants(app: App, Params(paging): Params<Paging>) -> Result<Json<TenantList>> {
    let unknown = || Problem::bad_request("`after` is not a cursor; pass the `next` of the page before");
    let after = paging.after().map(|cursor| position(cursor).ok_or_else(unknown)).transpose()?;
    let limit = paging.limit()?;
    let mut found = app.store().tenants(&after.unwrap_or_else(Tenant::none), limit + 1).await?;
    let next = (found.len() > limit).then(|| cursor(&found[limit - 1].tenant));
    found.truncate(limit);
    Ok(Json(List { items: found.into_iter().map(Into::into).collect(), next }))
}

fn cursor(last: &Tenant) -> String {
    format!("t_{}", BASE64_URL_SAFE_NO_PAD.encode(last.as_str()))
}

fn position(cursor: &str) -> Option<Tenant> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(cursor.strip_prefix("t_")?).ok()?;
    Tenant::parse(std::str::from_utf8(&bytes).ok()?).ok()
}

/// Erase a tenant, with all that it holds and the keys that are bound to it
#[utoipa::path(delete, path = "/v1/tenants/{id}", tag = "tenants",
    params(("id" = String, Path, description = "The tenant's id")),
    responses((status = 204, description = "It is gone"),
        (status = 202, description = "Nothing of it is sent any more, and the rest goes on by itself")))]
pub async fn erase_tenant(app: App, caller: Caller, Segments(id): Segments<String>) -> Result<StatusCode> {
    let tenant = Tenant::parse(&id).map_err(Problem::bad_request)?;
    if caller.confinement().is_some_and(|named| *named != tenant) {
        return Err(Problem::bad_request(
            "the path and Semel-Tenant name different tenants; leave out the header",
        ));
    }
    Ok(match app.engine().erase_tenant(&tenant, ERASURE_WAIT_MAX).await? {
        Progress::CaughtUp => StatusCode::NO_CONTENT,
        Progress::MoreToDo => StatusCode::ACCEPTED,
    })
}
