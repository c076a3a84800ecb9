//! Runs the user's command: passes signals on to it, and does not let it outlive this process.

use std::fs::File;
use std::future::poll_fn;
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ExitStatus, Stdio};
use std::task::Poll;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tokio::process::Command;
use tokio::signal::unix::{self, SignalKind};

/// The exit code for a command that cannot be started, as in a shell.
pub const NOT_STARTED: u8 = 127;

const FORWARDED: [Signal; 6] =
    [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM, Signal::USR1, Signal::USR2];
/// Between asking a command to end and killing it.
const GRACE: Duration = Duration::from_secs(5);

/// Reads whom to end, then waits for the end of its input, which comes only if this process dies.
const WATCHDOG: &str = r#"read -r target || exit
read -r _
kill -s TERM -- "$target"
left=$1
while [ "$left" -gt 0 ]; do sleep 1; kill -s 0 -- "$target" || exit; left=$((left - 1)); done
kill -s KILL -- "$target""#;

/// Ends this program with the code of the user's command, which has said all there is to say.
#[derive(Debug, thiserror::Error)]
#[error("the command ended with {0}")]
pub struct Exit(pub u8);

/// Dropping it ends the command.
pub struct Child {
    process: tokio::process::Child,
    pid: Pid,
    leads_group: bool,
    signals: Signals,
    /// Absent on a system without a shell.
    watchdog: Option<std::process::Child>,
}

impl Child {
    /// From here on, the forwarded signals no longer end this process.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let signals = Signals::catch(&FORWARDED)?;
        // A group of its own lets signals reach a script's children too, but would cut it off from a terminal.
        let leads_group = File::open("/dev/tty").is_err();
        if leads_group {
            command.process_group(0);
        }
        let watchdog = start_watchdog().ok();
        let process = command.spawn()?;
        let pid = process.id().and_then(|id| Pid::from_raw(id.cast_signed()));
        let pid = pid.ok_or_else(|| io::Error::other("the command has no process id"))?;
        if let Some(mut input) = watchdog.as_ref().and_then(|watchdog| watchdog.stdin.as_ref()) {
            let _ = writeln!(input, "{}{}", if leads_group { "-" } else { "" }, pid.as_raw_nonzero());
        }
        Ok(Self { process, pid, leads_group, signals, watchdog })
    }

    /// Passes signals on until the command ends. Safe to cancel.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        let status = loop {
            tokio::select! {
                status = self.process.wait() => break status?,
                signal = self.signals.next() => self.send(signal),
            }
        };
        if let Some(mut watchdog) = self.watchdog.take() {
            let _ = watchdog.kill().and_then(|()| watchdog.wait());
        }
        Ok(status)
    }

    /// Asks the command to end, and kills it if it does not.
    pub async fn stop(&mut self) -> io::Result<ExitStatus> {
        self.send(Signal::TERM);
        if let Ok(status) = tokio::time::timeout(GRACE, self.wait()).await {
            return status;
        }
        self.send(Signal::KILL);
        self.wait().await
    }

    fn send(&self, signal: Signal) {
        // Once the command has been waited for, its id may be another's.
        if self.process.id().is_some() {
            let kill = if self.leads_group { kill_process_group } else { kill_process };
            let _ = kill(self.pid, signal);
        }
    }
}

/// Signals that no longer end this process.
pub struct Signals(Vec<(Signal, unix::Signal)>);

impl Signals {
    pub fn catch(signals: &[Signal]) -> io::Result<Self> {
        let ignored = ignored_signals();
        let heeded = signals.iter().filter(|signal| ignored & (1 << (signal.as_raw() - 1)) == 0);
        let streams =
            heeded.map(|&signal| Ok((signal, unix::signal(SignalKind::from_raw(signal.as_raw()))?)));
        streams.collect::<io::Result<_>>().map(Self)
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Signal {
        poll_fn(|context| {
            let mut signals = self.0.iter_mut();
            let found =
                signals.find_map(|(signal, stream)| stream.poll_recv(context).is_ready().then_some(*signal));
            found.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }
}

/// As a shell reports it: 128 + n for the signal n.
pub fn exit_code(status: ExitStatus) -> u8 {
    let code = status.code().or_else(|| Some(128 + status.signal()?));
    code.and_then(|code| code.try_into().ok()).unwrap_or(1)
}

/// SIGKILL cannot be passed on, and the command would run on with nobody to renew its claim.
fn start_watchdog() -> io::Result<std::process::Child> {
    std::process::Command::new("/bin/sh")
        .args(["-c", WATCHDOG, "semel-watchdog", &GRACE.as_secs().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
}

/// One bit for each signal that is ignored, as under `nohup`. Catching it would undo that for the command.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
