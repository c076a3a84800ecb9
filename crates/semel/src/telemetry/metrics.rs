//! Prometheus metrics. Every label comes from the configuration or a fixed list, never from an event.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use semel_core::health::{FindingKind, OpenFindings};
use semel_core::model::{Counters, DeliveryState, Verdict};
use semel_core::state::Changes;
use semel_core::value::{ChannelName, SourceName, Tenant, Time};
use semel_store::Backlog;

type Labels<const N: usize> = [(&'static str, String); N];

type Seconds = Gauge<f64, AtomicU64>;

/// What is looked up for each scrape. Nothing is said of what the store did not give.
pub struct Readings {
    pub channels: Vec<ChannelName>,
    /// With each one's last success on this node.
    pub sources: Vec<(SourceName, Option<Time>)>,
    pub backlog: Option<Vec<Backlog>>,
    pub rejected: Option<u64>,
    pub open_findings: Option<BTreeMap<Tenant, OpenFindings>>,
}

pub struct Metrics {
    /// Locked so that two scrapes do not refill the backlog at once.
    registry: Mutex<Registry>,
    responses: Family<[(&'static str, u16); 1], Counter>,
    events: Family<Labels<1>, Counter>,
    pub(super) replays: Counter,
    outcomes: Family<Labels<2>, Counter>,
    commit_seconds: Histogram,
    pub(super) failed_commits: Counter,
    attempts: Family<Labels<2>, Counter>,
    attempt_seconds: Family<Labels<1>, Histogram, fn() -> Histogram>,
    backlog: Family<Labels<2>, Gauge>,
    findings: Family<Labels<1>, Gauge>,
    oldest_due: Family<Labels<1>, Seconds>,
    source_successes: Family<Labels<1>, Seconds>,
    /// A family, so that it can be absent.
    rejected: Family<Labels<0>, Gauge>,
    config: Family<Labels<1>, Gauge>,
    config_loaded_at: Seconds,
    reload_succeeded: Gauge,
}

fn now() -> Time {
    jiff::Timestamp::now().into()
}

fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.00025, 4.0, 10))
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("semel");
        let to = &mut registry;
        let per_channel = Family::new_with_constructor(seconds as fn() -> Histogram);
        Self {
            responses: add(to, "http_responses", "Answers, by status", Family::default()),
            events: add(to, "events", "Events accepted, by the entry that they matched", Family::default()),
            replays: add(to, "replays", "Events whose id had been accepted before", Counter::default()),
            outcomes: add(to, "outcomes", "The receipts' counters, by entry", Family::default()),
            commit_seconds: add(to, "commit_seconds", "Time to load, decide and sync one commit", seconds()),
            failed_commits: add(
                to,
                "failed_commits",
                "Commits that the store did not confirm",
                Counter::default(),
            ),
            attempts: add(to, "attempts", "Attempts to deliver, by channel and result", Family::default()),
            attempt_seconds: add(to, "attempt_seconds", "Time that one attempt took", per_channel),
            backlog: add(
                to,
                "deliveries",
                "Deliveries that are queued, sending, dead or unknown",
                Family::default(),
            ),
            findings: add(to, "findings", "Open findings of all tenants, by kind", Family::default()),
            oldest_due: add(
                to,
                "oldest_due_seconds",
                "How long the longest due delivery has been due",
                Family::default(),
            ),
            source_successes: add(
                to,
                "source_last_success_timestamp_seconds",
                "When the source last worked on this node, or 0",
                Family::default(),
            ),
            rejected: add(
                to,
                "rejected_items",
                "Items in the rejected lists of all tenants",
                Family::default(),
            ),
            config: add(
                to,
                "config_hash",
                "Is 1, under the hash of the configuration in force",
                Family::default(),
            ),
            config_loaded_at: add(
                to,
                "config_last_reload_success_timestamp_seconds",
                "When the configuration in force was loaded",
                Seconds::default(),
            ),
            reload_succeeded: add(
                to,
                "config_last_reload_successful",
                "Is 0 while the last reload was refused",
                Gauge::default(),
            ),
            registry: Mutex::new(registry),
        }
    }
}

impl Metrics {
    pub fn count_response(&self, status: u16) {
        self.responses.get_or_create(&[("status", status)]).inc();
    }

    /// At the start, and at each reload that succeeds.
    pub fn note_config(&self, hash: &str) {
        let _no_scrape = self.registry.lock();
        self.config.clear();
        self.config.get_or_create(&[("hash", hash.into())]).set(1);
        self.config_loaded_at.set(now().since(Time::EPOCH).as_secs_f64());
        self.reload_succeeded.set(1);
    }

    pub fn note_failed_reload(&self) {
        self.reload_succeeded.set(0);
    }

    pub(super) fn count_commit(&self, changes: &Changes, took: Duration) {
        self.commit_seconds.observe(took.as_secs_f64());
        let mut by_rule: BTreeMap<&str, (u64, [u64; Counters::LEN])> = BTreeMap::new();
        for stored in &changes.events {
            let (events, sums) = by_rule.entry(&stored.rule).or_default();
            *events += 1;
            sums.iter_mut().zip(stored.counters.to_array()).for_each(|(sum, count)| *sum += u64::from(count));
        }
        for (rule, (events, sums)) in by_rule {
            self.events.get_or_create(&[("type", escaped(rule))]).inc_by(events);
            for (outcome, sum) in Counters::OUTCOMES.iter().zip(sums).filter(|(_, sum)| *sum > 0) {
                self.outcomes
                    .get_or_create(&[("type", escaped(rule)), ("outcome", outcome.to_string())])
                    .inc_by(sum);
            }
        }
    }

    pub(super) fn count_attempt(&self, channel: &ChannelName, verdict: &Verdict, took: Duration) {
        let result = match verdict {
            Verdict::Delivered => "delivered",
            Verdict::Failed { .. } => "failed",
            Verdict::SlowDown { .. } => "slowed",
            Verdict::Refused { .. } | Verdict::Bounced { .. } => "refused",
            Verdict::Unanswered { .. } => "unanswered",
        };
        let channel = ("channel", escaped(channel.as_str()));
        self.attempts.get_or_create(&[channel.clone(), ("result", result.into())]).inc();
        self.attempt_seconds.get_or_create(&[channel]).observe(took.as_secs_f64());
    }

    fn refill_backlog(&self, channels: &[ChannelName], backlog: Option<&[Backlog]>) {
        self.backlog.clear();
        self.oldest_due.clear();
        let Some(backlog) = backlog else { return };
        let label = |channel: &ChannelName| ("channel", escaped(channel.as_str()));
        for channel in channels {
            self.oldest_due.get_or_create(&[label(channel)]).set(0.0);
        }
        for Backlog { channel, state, count, first_due_at } in backlog {
            self.backlog
                .get_or_create(&[label(channel), ("state", state.to_string())])
                .set(count.cast_signed());
            if let (DeliveryState::Queued, Some(due_at)) = (state, first_due_at) {
                self.oldest_due.get_or_create(&[label(channel)]).set(now().since(*due_at).as_secs_f64());
            }
        }
    }

    /// The OpenMetrics text.
    pub fn render(
        &self,
        Readings { channels, sources, backlog, rejected, open_findings }: &Readings,
    ) -> String {
        let registry = self.registry.lock();
        self.refill_backlog(channels, backlog.as_deref());
        self.source_successes.clear();
        for (source, succeeded_at) in sources {
            let seconds = succeeded_at.unwrap_or_default().since(Time::EPOCH).as_secs_f64();
            self.source_successes.get_or_create(&[("source", escaped(source.as_str()))]).set(seconds);
        }
        self.rejected.clear();
        if let Some(count) = rejected {
            self.rejected.get_or_create(&[]).set(count.cast_signed());
        }
        self.findings.clear();
        if let Some(open_findings) = open_findings {
            for kind in FindingKind::LIVE {
                let open = open_findings
                    .values()
                    .flat_map(|findings| &findings.0)
                    .filter(|open| open.finding.kind == kind);
                self.findings.get_or_create(&[("kind", kind.to_string())]).set(open.count() as i64);
            }
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
        text
    }
}

/// The client library writes label values as they are.
fn escaped(label: &str) -> String {
    label.replace(['"', '\\'], "_")
}
