//! Routes for load balancers and monitoring.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use semel_engine::EngineError;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::auth::Caller;
use super::problem::{Problem, Result};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(healthz)).routes(routes!(readyz)).routes(routes!(metrics))
}

#[derive(Serialize, ToSchema)]
struct Probe {
    status: &'static str,
}

/// The process is alive
#[utoipa::path(get, path = "/healthz", tag = "operations", security(()),
    responses((status = 200, description = "Alive", body = Probe)))]
async fn healthz() -> Json<Probe> {
    Json(Probe { status: "ok" })
}

/// The store answers
#[utoipa::path(get, path = "/readyz", tag = "operations", security(()),
    responses((status = 200, description = "Ready", body = Probe)))]
async fn readyz(State(app): State<App>) -> Result<Json<Probe>> {
    // This route needs no key, so the cause is left to the log.
    let away = semel_store::StoreError::Unavailable("it does not answer, and the log says why".into());
    app.store().ping().await.map_err(|_| Problem::from(EngineError::Store(away)))?;
    Ok(Json(Probe { status: "ok" }))
}

/// Prometheus metrics
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = 200, description = "OpenMetrics text", body = String, content_type = "application/openmetrics-text")))]
async fn metrics(State(app): State<App>, _: Caller) -> impl IntoResponse {
    // The other metrics matter most while the store is away.
    let health = app.engine().health();
    let (backlog, boards) = tokio::join!(app.store().backlog(), health.boards());
    let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    (
        [(header::CONTENT_TYPE, content_type)],
        app.metrics().render(&backlog.unwrap_or_default(), boards.ok().as_ref()),
    )
}
