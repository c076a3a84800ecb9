//! Semel on a large store, beside itself on a smaller one.

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::{MANY_EVENTS, MANY_KEYS};
use crate::bench::{Bench, Measured, Run, Side};
use crate::load::Outcome;
use crate::node::{Node, STORE};
use crate::process::{command_without_settings, output};
use crate::report::Target::{self, Never, RatioAtLeast, RatioAtMost, Report};
use crate::report::{Figure, Line, Unit, count};
use crate::sides::{semel, webhook};
use crate::stores::Contents;
use crate::workload::{RECIPIENTS, Workload};

const FEWER_KEYS: Contents = Contents::Keys(1_000_000);
const MANY_RECIPIENTS: Contents = Contents::Recipients(1_000_000);
const BACKLOG: Contents = Contents::Backlog(1_000_000);

const NO_STALL: Target = Never { over: 0.25 };
const NEW_STORE: &str = "A new store";

pub async fn intake<const EVENTS: usize>(bench: &Bench) -> Result<Vec<Line>> {
    let work = if EVENTS == 1 { "One event a request" } else { "Batches" };
    let [keys, recipients] = [MANY_KEYS, MANY_RECIPIENTS].map(|contents| count(contents.size(bench)));
    let large = [
        Side::new(format!("{work}, {keys} live keys"), |run| Box::pin(load(run, Some(MANY_KEYS), EVENTS))),
        Side::new(format!("{work}, {recipients} recipients (no records)"), |run| {
            Box::pin(load(run, Some(MANY_RECIPIENTS), EVENTS))
        }),
    ];
    let small = [Side::new(NEW_STORE, |run| Box::pin(load(run, None, EVENTS)))];
    let (large, [small]) = bench.alternate(large, small).await?;

    let rate = |side: &Measured<Outcome>| {
        Figure::new(&side.label, side.rounds.iter().map(|outcome| outcome.events_per_second))
    };
    let stall = |side: &Measured<Outcome>| {
        let times = side.rounds.iter().map(|outcome| outcome.slowest_answer.as_secs_f64());
        Figure::new(format!("{}: slowest answer", side.label), times)
    };
    let lines = large.iter().flat_map(|side| {
        [
            rate(side).beside(rate(&small), Unit::Rate, RatioAtLeast(0.7)),
            stall(side).beside(stall(&small), Unit::Milliseconds, NO_STALL),
        ]
    });
    Ok(lines.collect())
}

async fn load(run: Run<'_>, contents: Option<Contents>, events_per_request: usize) -> Result<Outcome> {
    if let Some(contents) = contents {
        contents.copy_into(run).await?;
    }
    let (recipients, earlier_items) = match contents {
        Some(many @ Contents::Recipients(_)) => (many.size(run.bench), 1),
        _ => (RECIPIENTS, 0),
    };
    let node = Node::start(run, "").await?;
    let outcome = node.take_events(events_per_request, Workload::among(recipients), run.until()).await?;
    node.check_inboxes(&outcome.workload, earlier_items).await?;
    Ok(outcome)
}

/// Also reports the filling, since that is when the index of keys grows.
pub async fn startup(bench: &Bench) -> Result<Vec<Line>> {
    let [many, fewer] = [MANY_KEYS, FEWER_KEYS].map(|contents| count(contents.size(bench)));
    let large =
        [Side::new(format!("Start-up with {many} keys"), |run| Box::pin(filter_one_line(run, MANY_KEYS)))];
    let small = [Side::new(format!("With {fewer} keys"), |run| Box::pin(filter_one_line(run, FEWER_KEYS)))];
    let ([large], [small]) = bench.alternate(large, small).await?;
    let stall = MANY_KEYS.filled(bench).await?.slowest_answer.as_secs_f64();
    Ok(vec![
        large.figure().beside(small.figure(), Unit::Milliseconds, RatioAtMost(10.0)),
        Figure::new(format!("Growing to {many} keys: slowest answer"), [stall])
            .alone(Unit::Milliseconds, NO_STALL),
    ])
}

/// The seconds that `semel filter` takes to find that the store has one key. The file is in the page cache.
async fn filter_one_line(run: Run<'_>, keys: Contents) -> Result<f64> {
    keys.copy_into(run).await?;
    let mut line = Vec::new();
    Workload::fill(RECIPIENTS).next_event().write_key(&mut line);
    line.push(b'\n');
    fs::write(run.directory.join("key.txt"), line)?;

    let mut filter = command_without_settings(&run.bench.binary, "SEMEL_");
    filter.current_dir(run.directory).args(["filter", "--store", STORE, "key.txt"]);
    let started = Instant::now();
    let printed = output(filter).await?;
    let elapsed = started.elapsed();
    ensure!(printed.is_empty(), "the store has forgotten `{printed}`");
    Ok(elapsed.as_secs_f64())
}

/// The backlog is as its filling left it, so Semel is busy with attempts that fail while it is measured.
pub async fn backlog(bench: &Bench) -> Result<Vec<Line>> {
    let size = count(BACKLOG.size(bench));
    let large = [
        Side::new(format!("One event a request, backlog of {size}"), |run| {
            Box::pin(async move { semel::to_inboxes(run, &with_backlog(run).await?, 1).await })
        }),
        Side::new(format!("Another channel, backlog of {size}"), |run| {
            Box::pin(
                async move { webhook::end_to_end(run, (1, run.until()), &with_backlog(run).await?).await },
            )
        }),
    ];
    let small = [
        Side::new(NEW_STORE, |run| Box::pin(semel::on_sqlite(run, 1))),
        Side::new(NEW_STORE, |run| Box::pin(webhook::end_to_end(run, (1, run.until()), ""))),
    ];
    let (large, small) = bench.alternate(large, small).await?;
    let speeds = large.iter().zip(&small).map(|(large, small)| large.rate_beside(small, RatioAtLeast(0.8)));

    let (waiting, delivered) = (BACKLOG.filled(bench).await?, MANY_EVENTS.filled(bench).await?);
    let after = Figure::new(format!("Memory with a backlog of {size}"), [waiting.resident_after]);
    let before = Figure::new("Before it", [waiting.resident_before]);
    // Any event leaves keys in memory. What must stay flat is the cost of its waiting.
    let keys_alone = Figure::new("The same events, in inboxes", [delivered.resident_after]);
    let memory = [
        after.clone().beside(before, Unit::Mebibytes, Report),
        after.beside(keys_alone, Unit::Mebibytes, RatioAtMost(1.2)),
    ];
    Ok(speeds.chain(memory).collect())
}

/// Gives the run a backlog, and the configuration that keeps it going.
async fn with_backlog(run: Run<'_>) -> Result<String> {
    BACKLOG.copy_into(run).await?;
    run.bench.stores.dead_channel()
}

pub async fn disk(bench: &Bench) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for (what, contents) in [("event to an inbox", MANY_EVENTS), ("key of `/v1/seen`", MANY_KEYS)] {
        let size = contents.size(bench);
        let bytes = contents.filled(bench).await?.disk_bytes() / size as f64;
        lines.push(
            Figure::new(format!("Disk per {what}, at {}", count(size)), [bytes]).alone(Unit::Bytes, Report),
        );
    }
    Ok(lines)
}
