//! The last hour in numbers, and what is wrong with it.

use axum::Json;
use semel_core::health::{Finding, HealthReport, Minute, OpenFinding, OutcomeCounts, SourceTraffic, Traffic};
use semel_core::model::Outcome;
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::problem::Result;

#[derive(Serialize, ToSchema)]
#[schema(as = Health)]
pub struct HealthView {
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

/// Sources, types and findings over the last hour
#[utoipa::path(get, path = "/v1/health", tag = "operations",
    responses((status = 200, description = "The tenant's last hour, on all nodes", body = HealthView)))]
pub async fn get_health(app: App, caller: Caller) -> Result<Json<HealthView>> {
    let HealthReport { minutes, open_findings } = app.engine().health().report(&caller.tenant).await?;
    let mut hour = Traffic::default();
    minutes.iter().for_each(|(_, traffic)| hour.append(traffic));
    let source = |(name, flow): (Box<str>, SourceTraffic)| SourceHealth {
        source: name.into(),
        events: flow.events,
        unique: flow.unique(),
        ratio: flow.ratio(),
    };
    let finding = |OpenFinding { finding, since }| FindingView { finding, since: since.to_string() };
    Ok(Json(HealthView {
        sources: hour.sources.into_iter().map(source).collect(),
        types: hour.types.iter().map(|(kind, tally)| TypeHealth::new(kind, tally)).collect(),
        findings: open_findings.0.into_iter().map(finding).collect(),
        series: minutes.iter().map(|(minute, it)| MinuteHealth::new(*minute, &it.total)).collect(),
    }))
}
