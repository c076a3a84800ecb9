//! A private PostgreSQL cluster that syncs every commit. Semel and pgbench each get a new one for every run.

use std::fs;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::{Server, command_without_settings, free_address, output, output_of};

const SETTINGS: &[&str] = &[
    "fsync=on",
    "synchronous_commit=on",
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=200",
];

pub struct Cluster {
    owner: Owner,
    data: PathBuf,
    url: String,
    server: Server,
}

impl Cluster {
    pub async fn start(directory: &Path) -> Result<Self> {
        let owner = Owner::find().await?;
        let data = directory.join("postgres");
        fs::create_dir(&data)?;
        if let Owner::Nobody { user, group } = owner {
            chown(&data, Some(user), Some(group))?;
        }
        let mut initdb = owner.command("initdb");
        initdb.args(["--username=bench", "--auth=trust", "--encoding=UTF8", "--no-locale"]).arg(&data);
        output(initdb).await.with_context(|| {
            format!("PostgreSQL cannot use {}; --directory chooses another place", data.display())
        })?;

        let address = free_address()?;
        let mut postgres = owner.command("postgres");
        postgres.arg("-D").arg(&data).args(["-p", &address.port().to_string()]);
        postgres.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        let server = Server::start(postgres, directory.join("postgres.log"))?;
        let url = format!("postgres://bench@{address}/postgres");
        let mut cluster = Self { owner, data, url, server };
        cluster.server.wait_for_line("ready to accept connections").await?;
        Ok(cluster)
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn command(&self, program: &str) -> Command {
        self.owner.command(program)
    }

    pub async fn query(&self, sql: &str) -> Result<String> {
        let mut psql = self.command("psql");
        psql.args(["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, &self.url]);
        output(psql).await
    }

    /// An unlogged table skips the sync that the other side pays for.
    pub async fn check_every_table_is_logged(&self) -> Result<()> {
        let unlogged = self.query("SELECT relname FROM pg_class WHERE relpersistence = 'u'").await?;
        ensure!(unlogged.is_empty(), "these would not survive a crash:\n{unlogged}");
        Ok(())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Killing the postmaster alone would leave its children and its shared memory behind.
        let _ = self.command("pg_ctl").args(["stop", "--mode=immediate", "-D"]).arg(&self.data).output();
    }
}

pub async fn version() -> Result<String> {
    let banner = output_of("postgres", &["--version"]).await?;
    Ok(format!("PostgreSQL {}", banner.split(' ').nth(2).unwrap_or(&banner)))
}

/// Who runs PostgreSQL's programs.
#[derive(Clone, Copy)]
enum Owner {
    Caller,
    /// PostgreSQL refuses to run as root.
    Nobody {
        user: u32,
        group: u32,
    },
}

impl Owner {
    async fn find() -> Result<Self> {
        if output_of("id", &["-u"]).await? != "0" {
            return Ok(Self::Caller);
        }
        let user = output_of("id", &["-u", "nobody"]).await?.parse()?;
        let group = output_of("id", &["-g", "nobody"]).await?.parse()?;
        Ok(Self::Nobody { user, group })
    }

    fn command(self, program: &str) -> Command {
        let mut command = command_without_settings(program, "PG");
        // Its output is read, so it must not be translated.
        command.env("LC_ALL", "C").current_dir("/");
        if let Self::Nobody { user, group } = self {
            command.uid(user).gid(group);
        }
        command
    }
}
