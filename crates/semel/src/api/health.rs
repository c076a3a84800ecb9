//! The last hour in numbers, and what is wrong with it.

use axum::Json;
use semel_core::health::{Finding, HealthReport, Minute, OpenFinding, OutcomeCounts, SourceTraffic, Traffic};
use semel_core::model::Outcome;
use semel_core::value::Tenant;
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::problem::Result;
use super::tenants::Reach;

#[derive(Default, Serialize, ToSchema)]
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
    tenant: String,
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

impl FindingView {
    fn new(tenant: &Tenant, OpenFinding { finding, since }: OpenFinding) -> Self {
        Self { tenant: tenant.to_string(), finding, since: since.to_string() }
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
///
/// With `all_tenants`, it gives the findings of all, and leaves the other lists empty.
#[utoipa::path(get, path = "/v1/health", tag = "operations",
    params(Reach),
    responses((status = 200, description = "The tenant's last hour, on all nodes", body = HealthView)))]
pub async fn get_health(app: App, caller: Caller, reach: Reach) -> Result<Json<HealthView>> {
    if reach.is_all() {
        let mut all = Vec::new();
        for (tenant, open) in app.engine().health().open_findings().await? {
            all.extend(open.0.into_iter().map(|open| (tenant.clone(), open)));
        }
        all.sort_by_key(|(_, open)| open.since);
        let findings = all.into_iter().map(|(tenant, open)| FindingView::new(&tenant, open)).collect();
        return Ok(Json(HealthView { findings, ..HealthView::default() }));
    }
    let HealthReport { minutes, open_findings } = app.engine().health().report(&caller.tenant).await?;
    let mut hour = Traffic::default();
    minutes.iter().for_each(|(_, traffic)| hour.append(traffic));
    let source = |(name, flow): (Box<str>, SourceTraffic)| SourceHealth {
        source: name.into(),
        events: flow.events,
        unique: flow.unique(),
        ratio: flow.ratio(),
    };
    let finding = |open| FindingView::new(&caller.tenant, open);
    Ok(Json(HealthView {
        sources: hour.sources.into_iter().map(source).collect(),
        types: hour.types.iter().map(|(kind, tally)| TypeHealth::new(kind, tally)).collect(),
        findings: open_findings.0.into_iter().map(finding).collect(),
        series: minutes.iter().map(|(minute, it)| MinuteHealth::new(*minute, &it.total)).collect(),
    }))
}
