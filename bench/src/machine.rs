//! The hardware, without which the figures mean little.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::process::output_of;
use crate::samples::Samples;

const SYNCS_TIMED: usize = 200;

/// Describes the machine, and refuses a `directory` where a sync costs nothing.
pub async fn describe(directory: &Path) -> Result<String> {
    let listing = output_of("df", &["--output=fstype", &directory.to_string_lossy()]).await?;
    let file_system = listing.lines().last().unwrap_or_default().trim();
    ensure!(
        !matches!(file_system, "tmpfs" | "ramfs"),
        "{} is in memory ({file_system}); give --directory a place on a disk",
        directory.display()
    );
    settle_disk(directory).await?;

    let processor = field("/proc/cpuinfo", "model name").unwrap_or_else(|| std::env::consts::ARCH.to_owned());
    let memory = bytes("/proc/meminfo", "MemTotal").map_or_else(
        || "unknown memory".to_owned(),
        |bytes| format!("{:.0} GiB", bytes / f64::from(1 << 30)),
    );
    Ok(format!(
        "{processor}, {} cores shared with the load generator, {memory}, {file_system} that appends and syncs \
         4 KiB in {:.2} ms",
        std::thread::available_parallelism()?,
        sync_milliseconds(directory)?
    ))
}

/// Flushes what a build or the previous run left unwritten, or the next syncs would pay for it.
pub async fn settle_disk(directory: &Path) -> Result<()> {
    output_of("sync", &["--file-system", &directory.to_string_lossy()]).await?;
    Ok(())
}

pub fn resident_bytes(process: u32) -> Result<f64> {
    bytes(&format!("/proc/{process}/status"), "VmRSS").context("cannot read the server's memory from /proc")
}

/// The least that a durable commit does.
pub fn append_and_sync(file: &mut File) -> Result<()> {
    file.write_all(&[1; 4096])?;
    Ok(file.sync_data()?)
}

fn bytes(file: &str, name: &str) -> Option<f64> {
    Some(field(file, name)?.strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0)
}

fn field(file: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(file).ok()?;
    let (_, value) = text.lines().find(|line| line.starts_with(name))?.split_once(':')?;
    Some(value.trim().to_owned())
}

fn sync_milliseconds(directory: &Path) -> Result<f64> {
    let mut file = tempfile::tempfile_in(directory)?;
    let mut times = Samples::default();
    for _ in 0..SYNCS_TIMED {
        let started = Instant::now();
        append_and_sync(&mut file)?;
        times.push(started.elapsed().as_secs_f64() * 1e3);
    }
    Ok(times.median().expect("some syncs were timed"))
}
