//! PgBouncer in transaction mode, set up to be as unkind to session state as it can be.

use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use super::cluster::shell;
use super::server::Process;
use super::{Database, eventually};

pub struct Pooler {
    pub address: String,
    _process: Process,
    _dir: TempDir,
}

impl Pooler {
    pub fn before(database: &Database) -> Self {
        let (dir, port) = (TempDir::new().unwrap(), shell("free_port"));
        let (server_host, server_port) = database.address().split_once(':').unwrap();
        let settings = format!(
            "[databases]\n* = host={server_host} port={server_port} user=postgres\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n\
             server_reset_query = DISCARD ALL\nserver_reset_query_always = 1\n"
        );
        let file = dir.path().join("pgbouncer.ini");
        fs::write(&file, settings).unwrap();

        let mut command = Command::new("pgbouncer");
        command
            .env("PATH", format!("{}:/usr/sbin", env::var("PATH").unwrap()))
            .arg(file)
            .stderr(Stdio::null());
        if rustix::process::geteuid().is_root() {
            command.args(["--user", "nobody"]);
        }
        let pooler =
            Self { address: format!("127.0.0.1:{port}"), _process: Process::spawn(&mut command), _dir: dir };
        eventually("PgBouncer listens", || TcpStream::connect(&pooler.address).is_ok());
        pooler
    }
}
