//! Semel beside other systems.

use anyhow::Result;

use super::MANY_KEYS;
use crate::bench::{Bench, Measured, Only, Run, Side};
use crate::load::BATCH;
use crate::load::Until;
use crate::report::Target::{Never, RatioAtLeast, Report};
use crate::report::{Figure, Line, Unit, count};
use crate::samples::Samples;
use crate::sides::{filter, nats, pgbench, redis, semel, webhook};

pub async fn single(bench: &Bench) -> Result<Vec<Line>> {
    intake::<1>(bench, "One event a request", "", 0.8).await
}

pub async fn batch(bench: &Bench) -> Result<Vec<Line>> {
    intake::<BATCH>(bench, "Batches of 100", ", pipelined", 1.5).await
}

async fn intake<const EVENTS: usize>(
    bench: &Bench,
    work: &str,
    manner: &str,
    target: f64,
) -> Result<Vec<Line>> {
    let nats = nats::Version::find().await?;
    let ours = [Side::new(work, |run| Box::pin(semel::on_sqlite(run, EVENTS)))];
    let peers = [
        Side::new(format!("Redis script{manner}"), |run| Box::pin(redis::script(run, EVENTS))),
        Side::new(format!("{}{manner}", nats.label()), |run| Box::pin(nats::measure(run, EVENTS))),
    ];
    bench.name_peer(nats.name);
    bench.name_peer(redis::version().await?);
    let ([ours], [redis, nats]) = bench.alternate(ours, peers).await?;
    Ok(vec![ours.rate_beside(&redis, RatioAtLeast(target)), ours.rate_beside(&nats, Report)])
}

pub async fn seen(bench: &Bench) -> Result<Vec<Line>> {
    bench.name_peer(redis::version().await?);
    let ours = [Side::new("`/v1/seen`, 100 keys a request", |run| Box::pin(semel::seen(run)))];
    let peers = [Side::new("Redis `SET NX EX`, pipelined", |run| Box::pin(redis::seen(run)))];
    let ([ours], [redis]) = bench.alternate(ours, peers).await?;
    Ok(vec![ours.rate_beside(&redis, RatioAtLeast(2.0))])
}

pub async fn postgres(bench: &Bench) -> Result<Vec<Line>> {
    bench.name_peer(crate::postgres::version().await?);
    let ours = [
        Side::new("PostgreSQL store, 1 node", |run| Box::pin(semel::on_postgres(run, 1))),
        Side::new("PostgreSQL store, 3 nodes", |run| Box::pin(semel::on_postgres(run, 3))),
    ];
    let peers = [Side::new("pgbench, insert and outbox row", |run| Box::pin(pgbench::measure(run)))];
    let ([one, three], [pgbench]) = bench.alternate(ours, peers).await?;
    Ok(vec![one.rate_beside(&pgbench, RatioAtLeast(0.8)), three.rate_beside(&pgbench, Report)])
}

pub async fn webhooks(bench: &Bench) -> Result<Vec<Line>> {
    // Batches come in far faster than they go out, so their run is of a fixed size.
    let ours = [
        Side::new("Webhooks delivered, one event a request", |run| {
            Box::pin(webhook::end_to_end(run, (1, run.until()), ""))
        }),
        Side::new("Webhooks delivered, from batches", |run| {
            Box::pin(webhook::end_to_end(run, (100, Until::Events(run.bench.scaled(60_000))), ""))
        }),
    ];
    let peers = [Side::new("wrk at the same receiver", |run| Box::pin(webhook::wrk(run)))];
    let (ours, [wrk]) = bench.alternate(ours, peers).await?;
    Ok(ours.iter().map(|side| side.rate_beside(&wrk, RatioAtLeast(0.2))).collect())
}

pub async fn filter(bench: &Bench) -> Result<Vec<Line>> {
    bench.name_peer(filter::mawk_version().await?);
    bench.name_peer(filter::duckdb_version().await?);
    let lines = count(bench.scaled(filter::LINES));
    let ours = [
        Side::new(format!("`filter`, {lines} lines"), |run| Box::pin(filter::semel(run, &[]))),
        Side::new(format!("`filter --store`, {lines} lines"), |run| {
            Box::pin(filter::semel(run, &["--store", "seen.db"]))
        }),
    ];
    let peers = [
        Side::new("mawk", |run| Box::pin(filter::mawk(run))),
        Side::new("DuckDB, order not kept", |run| Box::pin(filter::duckdb(run))),
    ];
    let ([plain, stored], [mawk, duckdb]) = bench.alternate(ours, peers).await?;
    Ok(vec![
        plain.rate_beside(&mawk, RatioAtLeast(3.0)),
        stored.rate_beside(&mawk, RatioAtLeast(1.5)),
        plain.rate_beside(&duckdb, Report),
    ])
}

/// Measured once, since memory does not drift as speed does.
pub async fn memory(bench: &Bench) -> Result<Vec<Line>> {
    bench.name_peer(redis::version().await?);
    let keys = MANY_KEYS.size(bench);
    let (mut ours, mut theirs) = (None, None);
    if bench.runs(Only::Semel) {
        let filled = MANY_KEYS.filled(bench).await?;
        ours = Some((filled.resident_after - filled.resident_before) / keys as f64);
    }
    if bench.runs(Only::Peer) {
        let directory = bench.scratch().await?;
        theirs = Some(redis::bytes_per_key(Run { bench, directory: directory.path() }, keys).await?);
    }

    let ours = Figure::new(format!("Memory per live key, at {}", count(keys)), ours);
    Ok(vec![ours.beside(Figure::new("Redis", theirs), Unit::Bytes, Never { over: 48.0 })])
}

pub async fn latency(bench: &Bench) -> Result<Vec<Line>> {
    let ours = [Side::new("A lone event to its webhook", |run| Box::pin(webhook::lone_events(run)))];
    let peers = [Side::new("One sync and one request", |run| Box::pin(webhook::lone_requests(run)))];
    let ([ours], [floor]) = bench.alternate(ours, peers).await?;
    let figure = |side: &Measured<Samples>, percent: usize| {
        let times = side.rounds.iter().filter_map(|times| times.percentile(percent));
        Figure::new(format!("{}, p{percent}", side.label), times)
    };
    let line = |percent| figure(&ours, percent).beside(figure(&floor, percent), Unit::Milliseconds, Report);
    Ok(vec![line(50), line(99)])
}
