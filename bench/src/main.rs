//! Measures Semel beside what people would write by hand in its place. `bench/run` is the way in.

mod http;
mod load;
mod machine;
mod postgres;
mod process;
mod report;
mod rows;
mod sides;
mod workload;

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValuesParser;
use clap::{Parser, ValueEnum, value_parser};
use tokio::signal::unix::{SignalKind, signal};

use crate::report::Samples;
use crate::rows::{ROWS, Row, Side};
use crate::sides::Run;
use crate::workload::{CONNECTIONS, EVENT_BYTES, RECIPIENTS, REPEAT_PERCENT};

/// Runs Semel and its peers in turn, checks their results, and prints a Markdown table.
#[derive(Parser)]
#[command(bin_name = "bench/run")]
struct Options {
    /// The comparisons to run [default: all]
    #[arg(value_name = "ROW", value_parser = PossibleValuesParser::new(ROWS.iter().map(|row| row.name)))]
    rows: Vec<String>,
    /// The length of one run
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// How many times each side runs
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The Semel to measure [default: the release build]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Where the stores are made, which must be on a disk [default: target/bench]
    #[arg(long, value_name = "PATH")]
    directory: Option<PathBuf>,
    /// Run one side alone, as for a profile
    #[arg(long, value_name = "SIDE")]
    only: Option<Only>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Only {
    Semel,
    Peer,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Dropping the benchmark stops its servers and removes their stores, which dying of the signal would not.
    tokio::select! {
        result = benchmark(&options) => result,
        _ = interrupt.recv() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
    }
}

async fn benchmark(options: &Options) -> Result<()> {
    let this_program = std::env::current_exe()?;
    let target = this_program.ancestors().nth(2).context("this program is not in a target directory")?;
    let binary = path::absolute(options.binary.clone().unwrap_or_else(|| target.join("release/semel")))?;
    let directory = path::absolute(options.directory.clone().unwrap_or_else(|| target.join("bench")))?;
    fs::create_dir_all(&directory).with_context(|| format!("cannot make {}", directory.display()))?;

    let mut setup = vec![machine::describe(&directory).await?];
    let mut peer_versions = BTreeSet::new();
    let mut table = report::TABLE_HEAD.to_owned();
    let is_chosen = |row: &&Row| options.rows.is_empty() || options.rows.iter().any(|name| name == row.name);
    for row in ROWS.iter().filter(is_chosen) {
        if options.only != Some(Only::Semel) {
            peer_versions.insert((row.peer_version)().await?);
        }
        table += &compare(row, options, &binary, &directory).await?;
    }
    setup.extend(peer_versions);

    println!("{table}");
    println!(
        "Thousands of events a second: the median and range of {} × {} s. {CONNECTIONS} connections, \
         {EVENT_BYTES}-byte events, {RECIPIENTS} recipients, {REPEAT_PERCENT}% repeats.",
        options.rounds, options.seconds
    );
    println!("{}.", setup.join(". "));
    Ok(())
}

/// Runs the sides of a row in turn, so that a slow spell of the machine falls on all of them.
async fn compare(row: &Row, options: &Options, binary: &Path, directory: &Path) -> Result<String> {
    let mut semel: Vec<Samples> = row.semel.iter().map(|_| Samples::default()).collect();
    let mut peer = Samples::default();
    let mut turns = Vec::new();
    if options.only != Some(Only::Peer) {
        turns.extend(row.semel.iter().zip(&mut semel));
    }
    if options.only != Some(Only::Semel) {
        turns.push((&row.peer, &mut peer));
    }

    for round in 1..=options.rounds {
        for (side, rates) in &mut turns {
            let title = format!("{}, round {round}: {}", row.name, side.label);
            let rate = measure(side, options, binary, directory).await.context(title.clone())?;
            eprintln!("{title}: {rate:.0} events/s");
            rates.push(rate);
        }
        // No side is always the first.
        turns.reverse();
    }
    Ok(report::table_lines(row, &semel, &peer))
}

async fn measure(side: &Side, options: &Options, semel_binary: &Path, directory: &Path) -> Result<f64> {
    let store = tempfile::Builder::new().prefix("run-").tempdir_in(directory)?;
    machine::settle_disk(directory).await?;
    let duration = Duration::from_secs(options.seconds);
    (side.measure)(Run { directory: store.path(), duration, semel_binary }).await
}
