//! Where new records go: to standard output, or to the user's command.

use std::fs::File;
use std::io::{self, PipeReader, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use rustix::process::Signal;
use tokio::process::Command;
use tokio::time::{Instant, sleep_until, timeout};

use crate::cli::child::{Child, Signals};
use crate::cli::output::Closed;

/// For a write that is under way when the run is stopped, and for the input to end after a command that succeeded.
const GRACE: Duration = Duration::from_secs(1);

/// Why a run ends before its input does.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Stop {
    #[error("stopped by a signal")]
    Signal(Signal),
    #[error("the command ended before it had read the new records, so none is recorded")]
    CommandEnded,
}

pub struct RecordOutput {
    /// `None` until the command is started, which waits for the first new record.
    file: Option<Arc<File>>,
    command: Option<String>,
    running: Option<Running>,
    signals: Signals,
}

struct Running {
    child: Child,
    ended_at: Option<Instant>,
    /// Kept open, so that it is no matter of chance whether a command that ignores its input breaks the pipe.
    _input: PipeReader,
}

impl Running {
    async fn end(&mut self) {
        if self.child.wait().await.is_ok_and(|status| status.success()) {
            sleep_until(*self.ended_at.get_or_insert_with(Instant::now) + GRACE).await;
        }
    }
}

impl RecordOutput {
    pub fn new(command: Option<String>) -> io::Result<Self> {
        let stdout = || io::stdout().as_fd().try_clone_to_owned().map(|stdout| Arc::new(stdout.into()));
        let file = command.is_none().then(stdout).transpose()?;
        let signals = Signals::catch(&[Signal::HUP, Signal::INT, Signal::TERM])?;
        Ok(Self { file, command, running: None, signals })
    }

    pub fn is_command(&self) -> bool {
        self.command.is_some()
    }

    /// Safe to cancel.
    pub async fn stop(&mut self) -> Stop {
        let Some(running) = &mut self.running else { return Stop::Signal(self.signals.next().await) };
        tokio::select! {
            biased;
            signal = self.signals.next() => Stop::Signal(signal),
            () = running.end() => Stop::CommandEnded,
        }
    }

    /// Fails unless all is written. Gives the stop that came meanwhile, if any.
    pub async fn write(&mut self, bytes: Vec<u8>) -> anyhow::Result<Option<Stop>> {
        if bytes.is_empty() {
            return Ok(None);
        }
        let file = match &self.file {
            Some(file) => Arc::clone(file),
            None => self.start().context("cannot start the command")?,
        };
        // On another thread, so that the lease is renewed however long the reader takes.
        let mut writing = tokio::task::spawn_blocking(move || (&*file).write_all(&bytes));
        let (written, stop) = tokio::select! {
            written = &mut writing => (written, None),
            stop = self.stop() => {
                let ((), written) = tokio::join!(self.pass_signals_on(), timeout(GRACE, writing));
                (written.map_err(|_| stop)?, Some(stop))
            }
        };
        written?.map_err(Closed)?;
        Ok(stop)
    }

    /// Polls the command once, which forwards what has been caught.
    async fn pass_signals_on(&mut self) {
        if let Some(running) = &mut self.running {
            let _ = timeout(Duration::ZERO, running.child.wait()).await;
        }
    }

    fn start(&mut self) -> io::Result<Arc<File>> {
        let (input, pipe) = io::pipe()?;
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").args(&self.command).stdin(input.try_clone()?);
        self.running = Some(Running { child: Child::spawn(&mut shell)?, ended_at: None, _input: input });
        Ok(Arc::clone(self.file.insert(Arc::new(OwnedFd::from(pipe).into()))))
    }

    /// Ends the command's input and waits for it. `None` if no command ran.
    pub async fn finish(self) -> io::Result<Option<ExitStatus>> {
        drop(self.file);
        let Some(mut running) = self.running else { return Ok(None) };
        running.child.wait().await.map(Some)
    }
}
