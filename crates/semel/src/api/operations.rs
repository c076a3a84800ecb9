//! Routes for load balancers and monitoring.

use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use semel_engine::EngineError;
use semel_store::StoreError;
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use super::problem::{Problem, Result};
use crate::telemetry::Readings;

#[derive(Serialize, ToSchema)]
pub struct Probe {
    /// `ok`.
    status: &'static str,
}

/// The process is alive
#[utoipa::path(get, path = "/healthz", tag = "operations",
    responses((status = 200, description = "Alive", body = Probe)))]
pub async fn check_alive() -> Json<Probe> {
    Json(Probe { status: "ok" })
}

/// The store answers
#[utoipa::path(get, path = "/readyz", tag = "operations",
    responses((status = 200, description = "Ready", body = Probe),
        (status = 503, description = "`unavailable`: the store does not answer")))]
pub async fn check_ready(app: App) -> Result<Json<Probe>> {
    // This route needs no key, so any other cause than a full disk is left to the log.
    let away = StoreError::Unavailable("it does not answer, and the log says why".into());
    let shown = |error| if error == StoreError::disk_full() { error } else { away };
    app.store().ping().await.map_err(|error| Problem::from(EngineError::Store(shown(error))))?;
    Ok(Json(Probe { status: "ok" }))
}

/// Prometheus metrics
///
/// They cover all tenants, so the key must be bound to none.
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = 200, description = "OpenMetrics text", body = String, content_type = "application/openmetrics-text")))]
pub async fn get_metrics(app: App) -> impl IntoResponse {
    // The other metrics matter most while the store is away.
    let health = app.engine().health();
    let (backlog, rejected, open_findings) =
        tokio::join!(app.store().backlog(), app.store().rejected_count(), health.open_findings());
    let sources = app.sources().all().into_iter();
    let readings = Readings {
        channels: app.engine().setup().channels.keys().cloned().collect(),
        sources: sources.map(|source| (source.rule().name.clone(), source.status().succeeded_at)).collect(),
        backlog: backlog.ok(),
        rejected: rejected.ok(),
        open_findings: open_findings.ok(),
    };
    let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, content_type)], app.metrics().render(&readings))
}
