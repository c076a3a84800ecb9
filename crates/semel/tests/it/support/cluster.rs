//! A PostgreSQL server that one test has to itself, so that it can stop, reconfigure or replace it.

use std::process::Command;

use tempfile::TempDir;

use super::database::psql;
use super::{Certificates, eventually};

/// A command that runs `script` with the helpers of `scripts/lib.sh`.
pub(super) fn bash(script: &str) -> Command {
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/lib.sh");
    let mut command = Command::new("bash");
    command.args(["-c", &format!("set -euo pipefail; source \"$0\"; {script}"), library]);
    command
}

/// Runs such a script, and gives what it printed.
pub(super) fn shell(script: &str) -> String {
    let output = bash(script).output().unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

pub struct Cluster {
    dir: TempDir,
    port: String,
}

impl Cluster {
    fn reserve() -> Self {
        Self { dir: TempDir::new().unwrap(), port: shell("free_port") }
    }

    pub fn start() -> Self {
        let cluster = Self::reserve();
        cluster.shell("start_postgres \"$dir\" \"$port\" 'max_connections = 100' 'shared_buffers = 16MB'");
        cluster
    }

    /// A standby that has every commit before this server acknowledges it.
    pub fn start_synchronous_standby(&self) -> Self {
        let standby = Self::reserve();
        standby.shell(&format!(
            "((EUID != 0)) || chown nobody \"$dir\"
             as_postgres_owner \"$(postgres_bin)/pg_basebackup\" --dbname {} --pgdata \"$dir/data\" \
                 --write-recovery-conf --checkpoint fast --no-sync
             echo \"port = $port\" >>\"$dir/data/postgresql.conf\"",
            self.url()
        ));
        standby.resume();
        self.set("synchronous_standby_names", "*");
        eventually("the standby is synchronous", || {
            self.query("SELECT sync_state FROM pg_stat_replication") == "sync"
        });
        standby
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres@{}/postgres", self.address())
    }

    #[track_caller]
    pub fn query(&self, sql: &str) -> String {
        psql(&self.url(), sql).unwrap()
    }

    pub fn set(&self, name: &str, value: &str) {
        self.query(&format!("ALTER SYSTEM SET {name} = '{value}'"));
        self.query("SELECT pg_reload_conf()");
        eventually("the setting is in force", || self.query(&format!("SHOW {name}")) == value);
    }

    /// From now on every user but `postgres` needs TLS and a password.
    pub fn require_tls(&self, certificates: &Certificates) {
        let [certificate, key] = certificates.server_certificate_and_key();
        self.shell(&format!(
            "cd \"$dir/data\"
             cp {certificate:?} server.crt; cp {key:?} server.key; chmod 600 server.key
             ((EUID != 0)) || chown nobody server.crt server.key
             printf '%s\\n' 'host all postgres 127.0.0.1/32 trust' \
                 'hostssl all all 127.0.0.1/32 scram-sha-256' >pg_hba.conf"
        ));
        self.set("ssl", "on");
    }

    /// Stops it without a checkpoint or a word to its clients.
    pub fn crash(&self) {
        self.shell("stop_postgres \"$dir\"");
    }

    pub fn resume(&self) {
        self.control("start --log \"$dir/log\"");
    }

    pub fn promote(&self) {
        self.control("promote");
    }

    fn control(&self, action: &str) {
        self.shell(&format!(
            "as_postgres_owner \"$(postgres_bin)/pg_ctl\" {action} --pgdata \"$dir/data\" --wait --silent"
        ));
    }

    fn shell(&self, script: &str) {
        shell(&format!("dir={:?} port={}; {script}", self.dir.path(), self.port));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.shell("stop_postgres \"$dir\" || true");
    }
}
