//! The user's own PostgreSQL, with the schema `semel` that `install.sql` puts there.
//!
//! Only simple queries are sent, and nothing outlasts a transaction, so a pooler may stand in between.

use std::time::Duration;

use semel_store::postgres::PostgresUrl;
use sqlx::postgres::{PgConnectOptions, PgRow};
use sqlx::{AssertSqlSafe, PgConnection, Row};
use tokio::time::timeout;

pub const INSTALL: &str = include_str!("install.sql");

const CONNECT_MAX: Duration = Duration::from_secs(10);
const ANSWER_MAX: Duration = Duration::from_secs(45);

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("Semel's tables are not in this database; run `semel sql install` on it")]
    NotInstalled,
    #[error("another transaction holds the rows")]
    Locked,
    #[error("the server is read-only; name the primary")]
    ReadOnly,
    #[error("the database did not answer in time")]
    Silent,
    #[error("{0}")]
    Other(String),
}

impl From<sqlx::Error> for DatabaseError {
    fn from(error: sqlx::Error) -> Self {
        let Some(said) = error.as_database_error() else { return Self::Other(error.to_string()) };
        match said.code().as_deref() {
            Some("3F000" | "42P01") => Self::NotInstalled,
            Some("55P03") => Self::Locked,
            // The detail is left out, since it quotes rows.
            _ => Self::Other(said.message().into()),
        }
    }
}

/// Dropping it undoes an open transaction.
pub struct UserDatabase(PgConnection);

impl UserDatabase {
    /// Connects to the first of the URL's hosts that takes writes.
    pub async fn connect(url: &PostgresUrl) -> Result<Self, DatabaseError> {
        let (mut failure, patience) = (DatabaseError::Silent, url.connect_timeout.unwrap_or(CONNECT_MAX));
        for host in url.hosts() {
            match timeout(patience, Self::open(host)).await.unwrap_or(Err(DatabaseError::Silent)) {
                Ok(database) => return Ok(database),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    async fn open(host: &PgConnectOptions) -> Result<Self, DatabaseError> {
        let mut connection = PostgresUrl::connect(host).await?;
        let mode = sqlx::raw_sql("SHOW transaction_read_only").fetch_one(&mut connection).await?;
        if mode.try_get::<&str, _>(0)? == "on" { Err(DatabaseError::ReadOnly) } else { Ok(Self(connection)) }
    }

    /// Runs Semel's own SQL. Statements that open no transaction are one together.
    pub async fn run(&mut self, sql: impl Into<String>) -> Result<Vec<PgRow>, DatabaseError> {
        let rows = sqlx::raw_sql(AssertSqlSafe(sql.into())).fetch_all(&mut self.0);
        Ok(timeout(ANSWER_MAX, rows).await.map_err(|_| DatabaseError::Silent)??)
    }
}
