//! `semel filter` and mawk, each printing the first line of every id in one large file.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::Run;
use crate::machine::settle_disk;
use crate::process::{command_without_settings, output_of};
use crate::workload::{EVENT_BYTES, REPEAT_PERCENT};

const LINES: u32 = 2_000_000;
const SEED: u64 = 7365;

pub async fn semel(run: Run<'_>, flags: &[&str]) -> Result<f64> {
    let mut command = command_without_settings(run.semel_binary, "SEMEL_");
    command.args(["filter", "--key", "id"]).args(flags);
    measure(command, run.directory).await
}

pub async fn mawk(run: Run<'_>) -> Result<f64> {
    let mut command = Command::new("mawk");
    command.args(["-F\"", "!seen[$4]++"]);
    measure(command, run.directory).await
}

pub async fn mawk_version() -> Result<String> {
    Ok(output_of("mawk", &["-W", "version"]).await?.lines().next().unwrap_or_default().to_owned())
}

async fn measure(mut command: Command, directory: &Path) -> Result<f64> {
    let (input, output) = (directory.join("in.jsonl"), directory.join("out.jsonl"));
    let mut file = BufWriter::new(File::create(&input)?);
    lines().try_for_each(|(line, _)| writeln!(file, "{line}"))?;
    file.flush()?;
    settle_disk(directory).await?;

    command.arg(input).current_dir(directory).stdout(File::create(&output)?);
    let started = Instant::now();
    let status = tokio::process::Command::from(command).kill_on_drop(true).status().await;
    let elapsed = started.elapsed();
    ensure!(status.context("cannot run the filter")?.success(), "the filter failed");

    let printed = BufReader::new(File::open(output)?).lines().map_while(Result::ok);
    let firsts = lines().filter_map(|(line, is_first)| is_first.then_some(line));
    ensure!(printed.eq(firsts), "the output is not the first line of each id");
    Ok(f64::from(LINES) / elapsed.as_secs_f64())
}

/// Each line, and whether it is the first with its id. A repeat is of any id before it.
fn lines() -> impl Iterator<Item = (String, bool)> {
    let (mut random, mut ids) = (fastrand::Rng::with_seed(SEED), 0);
    (0..LINES).map(move |serial| {
        let is_first = ids == 0 || random.u64(..100) >= REPEAT_PERCENT;
        let id = if is_first { ids } else { random.u64(..ids) };
        ids += u64::from(is_first);
        let id = fastrand::Rng::with_seed(id).u64(..);
        let start = format!(r#"{{"id":"{id:016x}","type":"order.paid","data":{{"serial":{serial},"note":""#);
        (format!(r#"{start:x<width$}"}}}}"#, width = EVENT_BYTES - 4), is_first)
    })
}
