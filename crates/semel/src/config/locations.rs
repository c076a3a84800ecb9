//! Where the configuration, the store and the listener are. Flags beat variables, which beat the file.

use std::fmt;
use std::path::{Path, PathBuf};

use semel_store::postgres::{PostgresUrl, UrlError};

use super::ConfigFile;

pub const DEFAULT_FILE: &str = "semel.toml";
pub const DEFAULT_LISTEN: &str = "127.0.0.1:7365";

#[derive(Clone, Debug, clap::Args)]
pub struct LocationArgs {
    /// The configuration [default: ./semel.toml, if it exists]
    #[arg(long, env = "SEMEL_CONFIG", value_name = "FILE", global = true)]
    pub config: Option<PathBuf>,
    /// The store: a SQLite file, or a postgres:// URL [default: ./semel.db]
    #[arg(long, env = "SEMEL_STORE", value_name = "PATH|URL", hide_env_values = true, global = true)]
    pub store: Option<String>,
    /// The address that the server listens on [default: 127.0.0.1:7365]
    #[arg(long, env = "SEMEL_LISTEN", value_name = "ADDR", value_parser = listen_address, global = true)]
    pub listen: Option<String>,
}

pub struct Locations {
    pub source: Option<ConfigFile>,
    pub store: StoreLocation,
    /// `None` if nothing names one.
    pub listen: Option<String>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum StoreLocation {
    Sqlite(PathBuf),
    Postgres(PostgresUrl),
}

impl LocationArgs {
    /// The configuration, if there is one.
    pub fn source(&self) -> anyhow::Result<Option<ConfigFile>> {
        let file = self.config.as_deref().or(Some(Path::new(DEFAULT_FILE)).filter(|file| file.exists()));
        Ok(file.map(ConfigFile::read).transpose()?)
    }

    /// Reads no other setting, so it needs none of the file's other secrets.
    pub fn resolve(&self) -> anyhow::Result<Locations> {
        Ok(Locations { source: self.source()?, store: self.store_location()?, listen: self.listener()? })
    }
}

pub fn listen_address(text: &str) -> Result<String, String> {
    match text.rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok() => {
            Ok(text.into())
        }
        _ => Err(format!("{text:?} is not an address; write a host and a port, such as {DEFAULT_LISTEN}")),
    }
}

impl StoreLocation {
    /// `path` is where `text` leads if it names a file.
    pub fn new(text: &str, path: PathBuf) -> Result<Self, UrlError> {
        if text.contains("://") {
            PostgresUrl::parse(text).map(Self::Postgres)
        } else {
            Ok(Self::Sqlite(path))
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Postgres(_) => None,
        }
    }
}

impl fmt::Display for StoreLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}
