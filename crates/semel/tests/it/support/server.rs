//! A running `semel serve`.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, kill_process};

use super::{Api, Output, Site, StoreKind, eventually, eventually_some};

const LISTENING: &str = "Semel is listening on ";
const RELOADED: &str = "configuration reloaded";
const NOT_RELOADED: &str = "configuration not reloaded";

/// A child that does not outlive its test.
pub(super) struct Process(pub(super) Child);

impl Process {
    pub(super) fn spawn(command: &mut Command) -> Self {
        Self(
            command.spawn().unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program())),
        )
    }

    pub(super) fn wait(&mut self) -> ExitStatus {
        eventually_some("the process has exited", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only if the process is gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Dereferences to its [`Api`], under the admin key. A failing test prints the server's log.
pub struct Semel {
    process: Process,
    api: Api,
    log: Log,
    pub site: Site,
}

impl Semel {
    pub fn start(store: StoreKind, config: &[&str]) -> Self {
        Site::new(store, config).serve()
    }

    pub(super) fn spawn(site: Site, command: &mut Command) -> Self {
        let mut process = Process::spawn(command.stderr(Stdio::piped()));
        let log = Log::follow(&mut process.0);
        let url = eventually_some("the server listens", || {
            assert!(!log.reader.is_finished(), "the server exited instead of listening");
            log.text().lines().find_map(|line| Some(line.split_once(LISTENING)?.1.trim().to_owned()))
        });
        Self { process, api: Api::new(url, site.admin_key()), log, site }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process.0)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Waits for the exit, after which the log is complete.
    pub fn wait(&mut self) -> ExitStatus {
        let status = self.process.wait();
        eventually("the log has ended", || self.log.reader.is_finished());
        status
    }

    /// Stops with SIGTERM and expects a clean exit.
    pub fn stop(&mut self) {
        self.signal(Signal::TERM);
        assert_eq!(self.wait().code(), Some(0));
    }

    pub fn restart(&mut self) {
        self.stop();
        *self = self.site.serve();
    }

    pub fn crash_and_restart(&mut self) {
        self.signal(Signal::KILL);
        self.wait();
        *self = self.site.serve();
    }

    /// Replaces the configuration, sends SIGHUP, and tells whether the server took it.
    #[must_use]
    pub fn reload(&self, config: &[&str]) -> bool {
        let logged_before = self.log().len();
        self.site.configure(config);
        self.signal(Signal::HUP);
        eventually_some("the reload is logged", || {
            let news = &self.log()[logged_before..];
            (news.contains(RELOADED) || news.contains(NOT_RELOADED)).then(|| news.contains(RELOADED))
        })
    }

    /// Everything written to standard error so far.
    pub fn log(&self) -> String {
        self.log.text()
    }

    /// Waits for the first line of the log that contains `needle`.
    #[track_caller]
    pub fn log_line(&self, needle: &str) -> String {
        eventually_some(&format!("{needle:?} is logged"), || {
            self.log().lines().find(|line| line.contains(needle)).map(str::to_owned)
        })
    }

    /// Runs `semel ARGS` against this server.
    pub fn cli(&self, args: &[&str]) -> Output {
        self.site.clone().env("SEMEL_URL", self.url()).run(args)
    }
}

impl Deref for Semel {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

struct Log {
    text: Arc<Mutex<String>>,
    reader: JoinHandle<()>,
}

impl Log {
    /// Reads from a pipe, because a file would fall under the size limit that stands for a full disk.
    fn follow(child: &mut Child) -> Self {
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let text = Arc::new(Mutex::new(String::new()));
        let shared = Arc::clone(&text);
        let reader = thread::spawn(move || {
            for line in stderr.lines().map_while(Result::ok) {
                shared.lock().unwrap().push_str(&(line + "\n"));
            }
        });
        Self { text, reader }
    }

    fn text(&self) -> String {
        self.text.lock().unwrap().clone()
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("---- the server's log ----\n{}", self.text());
        }
    }
}
