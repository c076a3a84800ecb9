//! PostgreSQL alone, with one prepared statement that takes the key and writes an outbox row.

use std::fs;

use anyhow::{Context, Result, ensure};
use tokio::time::timeout;

use crate::bench::Run;
use crate::load::PATIENCE;
use crate::postgres::Cluster;
use crate::process::output;
use crate::workload::{CONNECTIONS, RECENT_KEYS, RECIPIENTS, REPEAT_PERCENT, Workload};

const SCHEMA: &str = include_str!("../../peers/schema.sql");
const SCRIPT: &str = include_str!("../../peers/notify_once.pgbench");

pub async fn measure(run: Run<'_>) -> Result<f64> {
    let cluster = Cluster::start(run.directory).await?;
    cluster.query(SCHEMA).await?;
    let script = run.directory.join("notify_once.pgbench");
    fs::write(&script, SCRIPT)?;

    // pgbench cannot build text, and building it in SQL would burden the server, so all carry one payload.
    let mut event = Vec::new();
    Workload::new().next_event().write_json(&mut event);

    let mut pgbench = cluster.command("pgbench");
    pgbench.args(["--no-vacuum", "--protocol=prepared", "--jobs=1", "--file"]).arg(script).args([
        format!("--client={CONNECTIONS}"),
        format!("--time={}", run.bench.duration.as_secs()),
        "--define=issued=0".to_owned(),
        format!("--define=clients={CONNECTIONS}"),
        format!("--define=recipients={RECIPIENTS}"),
        format!("--define=repeat_percent={REPEAT_PERCENT}"),
        format!("--define=recent_keys={}", RECENT_KEYS / CONNECTIONS as u64),
        format!("--define=event={}", String::from_utf8(event)?),
        cluster.url().to_owned(),
    ]);
    let report =
        timeout(run.bench.duration + PATIENCE, output(pgbench)).await.context("pgbench never ended")??;

    let keys: u64 = cluster.query("SELECT count(*) FROM windows").await?.parse()?;
    let queued: u64 = cluster.query("SELECT count(*) FROM outbox").await?.parse()?;
    ensure!(queued == keys, "the outbox holds {queued} rows for {keys} keys");
    check_share_of_repeats(figure(&report, "number of transactions actually processed: ")?, keys as f64)?;
    figure(&report, "tps = ")
}

/// pgbench draws its own repeats and does not count them, so their number is known only within chance.
fn check_share_of_repeats(events: f64, keys: f64) -> Result<()> {
    let share = REPEAT_PERCENT as f64 / 100.0;
    // A client's first event has nothing to repeat.
    let draws = (events - CONNECTIONS as f64).max(1.0);
    let standard_deviation = (draws * share * (1.0 - share)).sqrt();
    let repeats = events - keys;
    ensure!(
        (repeats - draws * share).abs() <= 6.0 * standard_deviation,
        "{repeats} of {events} events were dropped, which is not {REPEAT_PERCENT}%"
    );
    Ok(())
}

fn figure(report: &str, label: &str) -> Result<f64> {
    let rest = report.lines().find_map(|line| line.strip_prefix(label));
    rest.and_then(|rest| rest.split(' ').next()?.parse().ok())
        .with_context(|| format!("no `{label}` in pgbench's report:\n{report}"))
}
