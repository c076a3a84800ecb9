//! The last hour in numbers, and what is wrong with it.

use axum::Json;
use axum::extract::State;
use semel_core::health::{Finding, HealthReport, Minute, OpenFinding, OutcomeCounts, SourceTraffic, Traffic};
use semel_core::model::Outcome;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::caller::Caller;
use super::problem::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_health))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Health)]
struct HealthView {
    /// By name.
    sources: Vec<SourceHealth>,
    /// By name.
    types: Vec<TypeHealth>,
    /// Those that are open, the oldest first.
    findings: Vec<FindingView>,
    /// Sixty minutes, the oldest first. The last one is still running.
    series: Vec<MinuteHealth>,
}

#[derive(Serialize, ToSchema)]
struct SourceHealth {
    source: String,
    /// With the replays.
    events: u64,
    /// Different keys. Many thousands are estimated, to about 2%.
    unique: u64,
    /// Events for each unique key.
    ratio: f64,
}

#[derive(Serialize, ToSchema)]
struct TypeHealth {
    #[serde(rename = "type")]
    kind: String,
    /// With the replays.
    events: u64,
    replayed: u64,
    sent: u64,
    deduped: u64,
    /// Of the notifications that came as far as the window, the share that it dropped.
    dedup_rate: f64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = OpenFinding)]
struct FindingView {
    #[serde(flatten)]
    finding: Finding,
    #[schema(format = DateTime)]
    since: String,
}

#[derive(Serialize, ToSchema)]
struct MinuteHealth {
    #[schema(format = DateTime)]
    at: String,
    /// Events, with the replays.
    received: u64,
    sent: u64,
    digested: u64,
    /// The sum of `replayed`, `deduped` and `throttled`.
    dropped: u64,
    replayed: u64,
    deduped: u64,
    throttled: u64,
}

impl SourceHealth {
    fn new(source: &str, flow: &SourceTraffic) -> Self {
        Self { source: source.into(), events: flow.events, unique: flow.unique(), ratio: flow.ratio() }
    }
}

impl TypeHealth {
    fn new(kind: &str, tally: &OutcomeCounts) -> Self {
        Self {
            kind: kind.into(),
            events: tally.events,
            replayed: tally.replayed,
            sent: tally.count(Outcome::Sent),
            deduped: tally.count(Outcome::Deduped),
            dedup_rate: tally.dedup_rate(),
        }
    }
}

impl From<OpenFinding> for FindingView {
    fn from(OpenFinding { finding, since }: OpenFinding) -> Self {
        Self { finding, since: since.to_string() }
    }
}

impl MinuteHealth {
    fn new(minute: Minute, tally: &OutcomeCounts) -> Self {
        let (deduped, throttled) = (tally.count(Outcome::Deduped), tally.count(Outcome::Throttled));
        Self {
            at: minute.start().to_string(),
            received: tally.events,
            sent: tally.count(Outcome::Sent),
            digested: tally.count(Outcome::Digested),
            dropped: tally.replayed + deduped + throttled,
            replayed: tally.replayed,
            deduped,
            throttled,
        }
    }
}

impl From<HealthReport> for HealthView {
    fn from(HealthReport { minutes, open_findings }: HealthReport) -> Self {
        let mut hour = Traffic::default();
        minutes.iter().for_each(|(_, traffic)| hour.append(traffic));
        Self {
            sources: hour.sources.iter().map(|(source, flow)| SourceHealth::new(source, flow)).collect(),
            types: hour.types.iter().map(|(kind, tally)| TypeHealth::new(kind, tally)).collect(),
            findings: open_findings.0.into_iter().map(FindingView::from).collect(),
            series: minutes.iter().map(|(minute, it)| MinuteHealth::new(*minute, &it.total)).collect(),
        }
    }
}

/// Sources, types and findings over the last hour
#[utoipa::path(get, path = "/v1/health", tag = "operations",
    responses((status = 200, description = "The tenant's last hour, on all nodes", body = HealthView)))]
async fn get_health(State(app): State<App>, caller: Caller) -> Result<Json<HealthView>> {
    Ok(Json(app.engine().health().report(&caller.tenant).await?.into()))
}
