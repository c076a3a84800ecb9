//! What is done with an endpoint: its secret, a test, and recovery.

use std::time::{Duration, Instant};

use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use semel_core::delivery::{Declined, DeliveryAction, Unavailable};
use semel_core::endpoints::RotateSecret;
use semel_core::model::{DeliveryState, LoggedAttempt, Response, Verdict};
use semel_core::rules::OnUnknown;
use semel_core::value::{DeliveryId, Tenant, Time, check_name, first_id_at, parse_duration, tidy};
use semel_engine::{EngineError, SendResult};
use semel_store::DeliveryFilter;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{channel, find};
use crate::api::App;
use crate::api::attempts::AttemptView;
use crate::api::caller::Caller;
use crate::api::deliveries::{BulkCounts, act_on_all};
use crate::api::extract::{JsonBody, Segments, duration};
use crate::api::problem::{Problem, Result};
use crate::secret::new_signing_secret;

const KEEP_DEFAULT: Duration = Duration::from_hours(24);
const KEEP_MAX: Duration = Duration::from_hours(30 * 24);
/// Under way on one node.
const TESTS_MAX: usize = 256;
const TESTS_PER_TENANT_MAX: usize = 4;

#[derive(Serialize, ToSchema)]
struct EndpointSecret {
    secret: String,
}

fn show(secret: &str) -> impl IntoResponse + use<> {
    ([(header::CACHE_CONTROL, "no-store")], Json(EndpointSecret { secret: secret.into() }))
}

/// An endpoint's secret
#[utoipa::path(get, path = "/v1/endpoints/{id}/secret", tag = "endpoints",
    params(("id" = String, Path, description = "The endpoint's id, `ep_…`")),
    responses((status = 200, description = "The present one", body = EndpointSecret)))]
pub async fn get_secret(
    app: App,
    caller: Caller,
    Segments(id): Segments<String>,
) -> Result<impl IntoResponse> {
    Ok(show(&find(&app, &caller, &id).await?.secret))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    /// How long the old secret signs too: `24h` by default, and `30d` at most. `0s` ends all old ones at once.
    keep: Option<String>,
}

/// Give an endpoint a new secret
#[utoipa::path(post, path = "/v1/endpoints/{id}/secret/rotate", tag = "endpoints",
    params(("id" = String, Path, description = "The endpoint's id, `ep_…`")),
    request_body = Option<Rotation>,
    responses((status = 200, description = "The new one", body = EndpointSecret)))]
pub async fn rotate_secret(
    app: App,
    Caller { tenant, .. }: Caller,
    Segments(id): Segments<String>,
    JsonBody(Rotation { keep }): JsonBody<Rotation>,
) -> Result<impl IntoResponse> {
    let keep = duration("keep", keep.as_deref(), parse_duration)?.unwrap_or(KEEP_DEFAULT);
    if keep > KEEP_MAX {
        return Err(Problem::invalid("`keep` is over the limit of 30d; shorten it"));
    }
    let (id, secret) =
        (id.parse().map_err(Problem::not_found)?, new_signing_secret().map_err(Problem::internal)?);
    Ok(show(&app.engine().execute(RotateSecret { tenant, id, secret, keep }).await??.secret))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EndpointTest {
    /// By default `semel.test`.
    r#type: Option<String>,
}

/// The tenant of each test that is under way.
#[derive(Default)]
pub struct Tests(parking_lot::Mutex<Vec<Tenant>>);

struct TestUnderWay<'a>(&'a Tests, &'a Tenant);

impl Tests {
    fn begin<'a>(&'a self, tenant: &'a Tenant) -> Option<TestUnderWay<'a>> {
        let mut all = self.0.lock();
        let has_room =
            all.len() < TESTS_MAX && all.iter().filter(|it| *it == tenant).count() < TESTS_PER_TENANT_MAX;
        has_room.then(|| {
            all.push(tenant.clone());
            TestUnderWay(self, tenant)
        })
    }
}

impl Drop for TestUnderWay<'_> {
    fn drop(&mut self) {
        self.0.0.lock().extract_if(.., |it| it == self.1).next();
    }
}

/// Send a sample to an endpoint
///
/// It is tried once, even if the endpoint is disabled, and nothing is stored.
#[utoipa::path(post, path = "/v1/endpoints/{id}/test", tag = "endpoints",
    params(("id" = String, Path, description = "The endpoint's id, `ep_…`")),
    request_body = Option<EndpointTest>,
    responses((status = 200, description = "The attempt, however it ended", body = AttemptView)))]
pub async fn test_endpoint(
    app: App,
    caller: Caller,
    Segments(id): Segments<String>,
    JsonBody(EndpointTest { r#type }): JsonBody<EndpointTest>,
) -> Result<Json<AttemptView>> {
    let (endpoint, setup) = (find(&app, &caller, &id).await?, app.engine().setup());
    let ((name, channel), kind) = (channel(&setup)?, r#type.as_deref().unwrap_or("semel.test"));
    check_name("`type`", kind).map_err(Problem::invalid)?;
    let _under_way = app.0.endpoint_tests.begin(&caller.tenant).ok_or(EngineError::Overloaded)?;
    let (began_at, started) = (Time::from(jiff::Timestamp::now()), Instant::now());
    let delivery =
        DeliveryId { row: first_id_at(began_at), nonce: getrandom::u32().map_err(Problem::internal)? };
    let SendResult { verdict, mut response, .. } =
        channel.send_to(&endpoint, delivery, &channel.sample(&endpoint, kind)).await;
    response.text = response.text.map(|text| tidy(text, Response::BYTES_MAX));
    let error = match &verdict {
        Verdict::Delivered => None,
        Verdict::Failed { error, .. }
        | Verdict::SlowDown { error, .. }
        | Verdict::Refused { error }
        | Verdict::Bounced { error }
        | Verdict::Unanswered { error } => Some(error.clone()),
    };
    let (channel, took, verdict) = (name.clone(), Some(started.elapsed()), (&verdict).into());
    Ok(Json(LoggedAttempt { delivery, number: 1, channel, began_at, took, verdict, error, response }.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    /// Deliveries that were made at this time or later.
    #[schema(format = DateTime)]
    since: String,
}

#[derive(Serialize, ToSchema)]
pub struct Recovered {
    recovered: u64,
    /// Superseded, called off, past their expiry, or of a sensitive type.
    skipped: u64,
}

/// Send again all that did not arrive at an endpoint
///
/// Each goes under its old id, so asking twice sends nothing twice.
#[utoipa::path(post, path = "/v1/endpoints/{id}/recover", tag = "endpoints",
    params(("id" = String, Path, description = "The endpoint's id, `ep_…`")),
    request_body = Recovery,
    responses((status = 200, description = "They are queued", body = Recovered),
        (status = 409, description = "`endpoint_disabled`")))]
pub async fn recover_endpoint(
    app: App,
    caller: Caller,
    Segments(id): Segments<String>,
    JsonBody(Recovery { since }): JsonBody<Recovery>,
) -> Result<Json<Recovered>> {
    let since = since
        .parse::<jiff::Timestamp>()
        .map_err(|_| Problem::invalid("`since` is not RFC 3339; write it like 2030-01-31T09:00:00Z"))?;
    let endpoint = find(&app, &caller, &id).await?;
    if endpoint.disabled_reason.is_some() {
        return Err(Declined::from(Unavailable::Disabled).into());
    }
    let setup = app.engine().setup();
    let holds =
        setup.rules.channels.values().any(|it| it.reach.is_endpoints() && it.on_unknown == OnUnknown::Hold);
    // Queued ones first, so that one which dies meanwhile is found.
    let states = [DeliveryState::Queued, DeliveryState::Dead, DeliveryState::Unknown];
    let states = if holds { &states[..2] } else { &states };
    let filter = DeliveryFilter {
        tenant: caller.tenant,
        endpoint: Some(endpoint.id),
        since: Some(since.into()),
        ..Default::default()
    };
    let BulkCounts { changed, skipped, .. } =
        act_on_all(&app, filter, states, DeliveryAction::Recover).await?;
    Ok(Json(Recovered { recovered: changed, skipped }))
}
