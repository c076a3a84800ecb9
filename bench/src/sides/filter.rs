//! `semel filter`, mawk and DuckDB, each printing the first line of every id in one large file.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::bench::Run;
use crate::machine::settle_disk;
use crate::process::{command_without_settings, output_of};
use crate::workload::{EVENT_BYTES, REPEAT_PERCENT};

pub const LINES: u64 = 2_000_000;

const SEED: u64 = 7365;
const QUERY: &str = include_str!("../../peers/first_of_each.sql");

/// Whether the lines must come out in the order of the input.
enum Sequence {
    Kept,
    Free,
}

pub async fn semel(run: Run<'_>, flags: &[&str]) -> Result<f64> {
    let mut command = command_without_settings(&run.bench.binary, "SEMEL_");
    command.args(["filter", "--key", "id"]).args(flags).arg("in.jsonl");
    measure(run, command, Sequence::Kept).await
}

pub async fn mawk(run: Run<'_>) -> Result<f64> {
    let mut command = Command::new("mawk");
    command.args(["-F\"", "!seen[$4]++", "in.jsonl"]);
    measure(run, command, Sequence::Kept).await
}

pub async fn mawk_version() -> Result<String> {
    Ok(output_of("mawk", &["-W", "version"]).await?.lines().next().unwrap_or_default().to_owned())
}

pub async fn duckdb(run: Run<'_>) -> Result<f64> {
    let mut command = Command::new("python3");
    command.args(["-c", "import duckdb, sys; duckdb.execute(sys.argv[1])", QUERY]);
    measure(run, command, Sequence::Free).await
}

pub async fn duckdb_version() -> Result<String> {
    output_of("python3", &["-c", "import duckdb; print('DuckDB', duckdb.__version__)"]).await
}

async fn measure(run: Run<'_>, mut command: Command, sequence: Sequence) -> Result<f64> {
    let (directory, count) = (run.directory, run.bench.scaled(LINES));
    let (input, output) = (directory.join("in.jsonl"), directory.join("out.jsonl"));
    let mut file = BufWriter::new(File::create(&input)?);
    lines(count).try_for_each(|(line, _)| writeln!(file, "{line}"))?;
    file.flush()?;
    settle_disk(directory).await?;

    command.current_dir(directory).stdout(File::create(&output)?);
    let started = Instant::now();
    let status = tokio::process::Command::from(command).kill_on_drop(true).status().await;
    let elapsed = started.elapsed();
    ensure!(status.context("cannot run the filter")?.success(), "the filter failed");

    let printed = BufReader::new(File::open(output)?).lines().map_while(Result::ok);
    let firsts = lines(count).filter_map(|(line, is_first)| is_first.then_some(line));
    let is_right = match sequence {
        Sequence::Kept => printed.eq(firsts),
        Sequence::Free => {
            let hasher = RandomState::new();
            let add = |sum: u64, line: String| sum.wrapping_add(hasher.hash_one(line));
            printed.fold(0, add) == firsts.fold(0, add)
        }
    };
    ensure!(is_right, "the output is not the first line of each id");
    Ok(count as f64 / elapsed.as_secs_f64())
}

/// Each line, and whether it is the first with its id. A repeat is of any id before it.
fn lines(count: u64) -> impl Iterator<Item = (String, bool)> {
    let (mut random, mut ids) = (fastrand::Rng::with_seed(SEED), 0);
    (0..count).map(move |serial| {
        let is_first = ids == 0 || random.u64(..100) >= REPEAT_PERCENT;
        let id = if is_first { ids } else { random.u64(..ids) };
        ids += u64::from(is_first);
        let id = fastrand::Rng::with_seed(id).u64(..);
        let start = format!(r#"{{"id":"{id:016x}","type":"order.paid","data":{{"serial":{serial},"note":""#);
        (format!(r#"{start:x<width$}"}}}}"#, width = EVENT_BYTES - 4), is_first)
    })
}
