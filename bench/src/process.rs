//! Other programs: servers that end with their owner, and commands that run to their end.

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::load::PATIENCE;
use crate::machine;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct Server {
    child: Child,
    log: PathBuf,
}

impl Server {
    /// The log is a file, because draining a pipe would be work for the load generator.
    pub fn start(mut command: Command, log: PathBuf) -> Result<Self> {
        let file = File::create(&log)?;
        command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
        let child =
            command.spawn().with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Self { child, log })
    }

    /// Waits for a whole line of the log that holds `marker`, and gives the rest of that line.
    pub async fn wait_for_line(&mut self, marker: &str) -> Result<String> {
        let started = Instant::now();
        loop {
            let exit = self.child.try_wait()?;
            let log = String::from_utf8_lossy(&fs::read(&self.log)?).into_owned();
            if let Some(status) = exit {
                bail!("the server ended with {status}:\n{log}");
            }
            if let Some((rest, _)) = log.split_once(marker).and_then(|(_, after)| after.split_once('\n')) {
                return Ok(rest.trim().to_owned());
            }
            ensure!(started.elapsed() < PATIENCE, "the server never said `{marker}`:\n{log}");
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    pub fn resident_bytes(&self) -> Result<f64> {
        machine::resident_bytes(self.child.id())
    }

    /// A clean shutdown, for a store that is used again.
    pub async fn stop(mut self) -> Result<()> {
        output_of("sh", &["-c", &format!("kill -TERM {}", self.child.id())]).await?;
        let started = Instant::now();
        while self.child.try_wait()?.is_none() {
            ensure!(started.elapsed() < PATIENCE, "the server did not stop");
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Its store is thrown away, so nothing needs a clean shutdown.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The trimmed standard output of a command that must succeed.
pub async fn output(command: Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let mut command = tokio::process::Command::from(command);
    let output = command.stdin(Stdio::null()).kill_on_drop(true).output().await;
    let output = output.with_context(|| format!("cannot run {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} ended with {}:\n{complaint}", output.status);
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

pub async fn output_of(program: &str, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(program);
    command.args(arguments);
    output(command).await
}

/// A command that the caller's own settings, the variables that start with `prefix`, do not reach.
pub fn command_without_settings(program: impl Into<PathBuf>, prefix: &str) -> Command {
    let mut command = Command::new(program.into());
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with(prefix)) {
        command.env_remove(name);
    }
    command
}

pub fn free_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?)
}
