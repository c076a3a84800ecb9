//! A server that one test has to itself, in a directory of its own.

use std::net::TcpStream;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::cluster::shell;
use super::eventually;
use super::server::Process;

pub fn free_port() -> String {
    shell("free_port")
}

pub struct Daemon {
    pub address: String,
    _process: Process,
    _dir: TempDir,
}

impl Daemon {
    /// Returns once it listens at `port` on loopback.
    pub fn start(command: &mut Command, port: &str) -> Self {
        let dir = TempDir::new().unwrap();
        // Debian installs some servers off an ordinary user's PATH.
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        let process = Process::spawn(command.current_dir(&dir).stdout(Stdio::null()).stderr(Stdio::null()));
        let daemon = Self { address: format!("127.0.0.1:{port}"), _process: process, _dir: dir };
        eventually(&format!("{command:?} listens"), || TcpStream::connect(&daemon.address).is_ok());
        daemon
    }
}
