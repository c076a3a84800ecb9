//! Measures Semel beside what people would write by hand in its place. `bench/run` is the way in.

mod bench;
mod chart;
mod http;
mod load;
mod machine;
mod node;
mod postgres;
mod process;
mod receiver;
mod report;
mod rows;
mod samples;
mod sides;
mod slow_link;
mod stores;
mod workload;

use std::fs;
use std::path::{self, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Parser, value_parser};
use tokio::signal::unix::{SignalKind, signal};

use crate::bench::{Bench, Only};
use crate::rows::{ROWS, Row, SOAK};
use crate::stores::Stores;
use crate::workload::{CONNECTIONS, EVENT_BYTES, RECIPIENTS, REPEAT_PERCENT};

/// Runs Semel and its peers in turn, checks their results, and prints a Markdown table.
#[derive(Parser)]
#[command(bin_name = "bench/run")]
struct Options {
    /// The comparisons to run [default: all but soak]
    #[arg(value_name = "ROW", value_parser = PossibleValuesParser::new(ROWS.iter().map(|row| row.name)))]
    rows: Vec<String>,
    /// The length of one run
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// How many times each side runs
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Multiplies every size, as by 0.01 for a trial
    #[arg(long, default_value_t = 1.0, value_parser = parse_scale)]
    scale: f64,
    /// The length of the soak
    #[arg(long, default_value_t = 600, value_parser = value_parser!(u64).range(10..=86_400))]
    soak_seconds: u64,
    /// Draw the ratios against their targets, as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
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

impl Options {
    fn chooses(&self, row: &Row) -> bool {
        if self.rows.is_empty() { row.name != SOAK } else { self.rows.iter().any(|name| name == row.name) }
    }
}

fn parse_scale(text: &str) -> Result<f64> {
    let scale = text.parse()?;
    ensure!((0.001..=10.0).contains(&scale), "give a number from 0.001 to 10");
    Ok(scale)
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

    let machine = machine::describe(&directory).await?;
    let bench = Bench {
        binary,
        directory,
        duration: Duration::from_secs(options.seconds),
        soak: Duration::from_secs(options.soak_seconds),
        rounds: options.rounds,
        scale: options.scale,
        only: options.only,
        stores: Stores::new()?,
        peer_versions: Default::default(),
    };

    println!("{}", report::TABLE_HEAD);
    let (mut lines, mut failed) = (Vec::new(), Vec::new());
    for row in ROWS.iter().filter(|row| options.chooses(row)) {
        match (row.run)(&bench).await {
            Ok(measured) => {
                measured.iter().for_each(|line| println!("{line}"));
                lines.extend(measured);
            }
            Err(error) => {
                eprintln!("{} failed: {error:#}", row.name);
                println!("{}", report::failure(row.name));
                failed.push(row.name);
            }
        }
    }

    println!(
        "\nThe median and range of the rounds ({} × {} s). {CONNECTIONS} connections, \
         {EVENT_BYTES}-byte events, {RECIPIENTS} recipients, {REPEAT_PERCENT}% repeats.",
        options.rounds, options.seconds
    );
    let setup: Vec<_> = [machine].into_iter().chain(bench.peer_versions.take()).collect();
    println!("{}.", setup.join(". "));
    if let Some(file) = &options.chart {
        fs::write(file, chart::draw(&lines)).with_context(|| format!("cannot write {}", file.display()))?;
    }
    ensure!(failed.is_empty(), "these rows failed: {}", failed.join(", "));
    Ok(())
}
