//! A steady load under short retention, which must not make disk or memory grow for ever.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::bench::{Bench, Run};
use crate::load::{BATCH, Tally};
use crate::node::{self, Node};
use crate::report::{Figure, Line, Target, Unit};
use crate::workload::Workload;

const EVENTS_PER_SECOND: usize = 2_000;
/// Longer than the time in which the workload repeats a key.
const RETENTION_SECONDS_MIN: u64 = 3;
const LOG_INTERVAL_SECONDS: u64 = 30;

/// With no pruning, the last quarter would have twice as much as the second.
const LEVELS_OFF: Target = Target::RatioAtMost(1.1);

pub async fn soak(bench: &Bench) -> Result<Vec<Line>> {
    let seconds = bench.soak.as_secs();
    let kept = (seconds / 10).max(RETENTION_SECONDS_MIN);
    let configuration = format!(
        "retention = {{ ids = '{kept}s', history = '{kept}s', inbox = '{kept}s' }}\n\
         [events.'*']\ndedup.window = '{kept}s'\n"
    );
    let directory = bench.scratch().await?;
    let node = Node::start(Run { bench, directory: directory.path() }, &configuration).await?;
    let mut client = node.lone_client(BATCH).await?;

    let (mut workload, mut tally) = (Workload::new(), Tally::default());
    let (mut disk, mut memory) = (Vec::new(), Vec::new());
    let batches_per_second = EVENTS_PER_SECOND / BATCH;
    let mut ticks = tokio::time::interval(Duration::from_secs(1) / batches_per_second as u32);
    let started = Instant::now();
    for second in 1..=seconds {
        for _ in 0..batches_per_second {
            ticks.tick().await;
            tally += client.send_next(&mut workload).await?;
        }
        let (stored, resident) = (node::store_bytes(directory.path()), node.server.resident_bytes()?);
        if second.is_multiple_of(LOG_INTERVAL_SECONDS) {
            eprintln!("soak, {second} s: {:.0} MB on disk, {:.0} MB resident", stored / 1e6, resident / 1e6);
        }
        disk.push(stored);
        memory.push(resident);
    }
    tally.check_against(&workload)?;
    ensure!(
        started.elapsed() < bench.soak.mul_f64(1.05),
        "Semel fell behind {EVENTS_PER_SECOND} events a second"
    );

    let line = |what: &str, series: &[f64]| {
        let peak = |quarter: usize| {
            series[series.len() * (quarter - 1) / 4..series.len() * quarter / 4]
                .iter()
                .copied()
                .reduce(f64::max)
        };
        let work = format!("{what} after {seconds} s of {EVENTS_PER_SECOND} events a second, kept {kept} s");
        Figure::new(work, peak(4)).beside(Figure::new("At half time", peak(2)), Unit::Mebibytes, LEVELS_OFF)
    };
    Ok(vec![line("Disk", &disk), line("Memory", &memory)])
}
