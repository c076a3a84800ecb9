//! A database of a test's own, on the PostgreSQL server that all tests share.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("{name} is not set; run the tests with scripts/test"))
}

pub fn postgres_program(name: &str) -> PathBuf {
    Path::new(&variable("SEMEL_TEST_POSTGRES_BIN")).join(name)
}

/// Gives what the statement printed, or why it failed.
pub fn psql(url: &str, sql: &str) -> Result<String, String> {
    let mut command = Command::new(postgres_program("psql"));
    command.args(["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, url]);
    let output = command.env("PGCONNECT_TIMEOUT", "30").output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

pub struct Database {
    server: String,
    name: String,
}

impl Database {
    pub fn create() -> Self {
        Self::create_with("")
    }

    /// `options` are those of `CREATE DATABASE`.
    pub fn create_with(options: &str) -> Self {
        let name = format!("it_{:016x}", fastrand::u64(..));
        let database = Self { server: variable("SEMEL_TEST_POSTGRES_URL"), name };
        psql(&database.server, &format!("CREATE DATABASE {} {options}", database.name)).unwrap();
        database
    }

    pub fn url(&self) -> String {
        self.url_at(self.address())
    }

    /// Its URL through whatever listens at `address`.
    pub fn url_at(&self, address: &str) -> String {
        format!("postgres://postgres@{address}/{}", self.name)
    }

    #[track_caller]
    pub fn query(&self, sql: &str) -> String {
        psql(&self.url(), sql).unwrap()
    }

    pub fn address(&self) -> &str {
        self.server.rsplit(['@', '/']).nth(1).unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // Only to save space: the whole server is thrown away after the tests.
        let _ = psql(&self.server, &format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}
