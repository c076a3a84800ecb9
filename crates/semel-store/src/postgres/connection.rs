//! One connection, straight to a server or through a pooler that changes the server between transactions.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgRow};
use sqlx::{AssertSqlSafe, PgConnection, Row};
use tokio::time::{Instant, timeout};

use super::error::StatementError;
use super::limits::{CONNECT_MAX, SILENCE_MAX};
use super::random_id;
use super::url::PostgresUrl;
use super::wire::Value;
use crate::StoreError;

/// Earlier servers refuse an array that does not name the type of its elements.
const SERVER_VERSION_MIN: u32 = 14_00_00;
/// The server cuts longer names at 63 bytes.
const NAME_BYTES_MAX: usize = 40;
/// A plan that was made for a small table may scan it, and the server would keep it until the table's next ANALYZE.
const PLAN_AGE_MAX: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub sql: &'static str,
    pub values: &'a [Value<'a>],
    /// How long the answer may take.
    pub patience: Duration,
}

/// Dropping it closes it, which undoes an open transaction.
pub struct Connection {
    inner: PgConnection,
    /// The server's session is this connection's alone, so prepared statements last.
    is_direct: bool,
    is_in_transaction: bool,
    planned_at: Instant,
}

async fn within<T>(
    patience: Duration,
    exchange: impl Future<Output = Result<T, StatementError>>,
) -> Result<T, StatementError> {
    timeout(patience, exchange).await.unwrap_or(Err(StatementError::Silence))
}

impl Connection {
    /// Fails unless the server takes writes.
    pub async fn open(url: &PostgresUrl, host: &PgConnectOptions) -> Result<Self, StatementError> {
        // A session's `reset_val` is what its first packet said. A pooler opens sessions in its own words, and
        // passes a client's name on with SET. So only a session that was opened by this very packet has this name.
        const DESCRIBE: &str = "
            SELECT reset_val, current_setting('transaction_read_only') FROM pg_catalog.pg_settings
            WHERE name = 'application_name'";
        let name = host.get_application_name().unwrap_or("semel");
        let name = format!("{} {:x}", &name[..name.floor_char_boundary(NAME_BYTES_MAX)], random_id());
        within(url.connect_timeout.unwrap_or(CONNECT_MAX), async {
            let mut inner = PostgresUrl::connect(&host.clone().application_name(&name)).await?;
            if inner.server_version_num().is_some_and(|version| version < SERVER_VERSION_MIN) {
                return Err(StoreError::Unavailable("Semel needs PostgreSQL 14 or later".into()).into());
            }
            let session = sqlx::raw_sql(DESCRIBE).fetch_one(&mut inner).await?;
            if session.try_get::<&str, _>(1)? == "on" {
                return Err(StoreError::Unavailable("the server is read-only".into()).into());
            }
            let is_direct = !url.is_pooled && session.try_get::<&str, _>(0)? == name;
            // A statement that follows a wait for a lock must see what was committed meanwhile. Behind a pooler,
            // each transaction says so as it begins.
            if is_direct {
                sqlx::raw_sql("SET default_transaction_isolation = 'read committed'")
                    .execute(&mut inner)
                    .await?;
            }
            Ok(Self { inner, is_direct, is_in_transaction: false, planned_at: Instant::now() })
        })
        .await
    }

    pub fn is_in_transaction(&self) -> bool {
        self.is_in_transaction
    }

    /// Opens a transaction, which the server ends if this node neither speaks nor listens for `silence`.
    pub async fn begin(&mut self, silence: Duration) -> Result<(), StatementError> {
        let ms = silence.as_millis();
        self.is_in_transaction = true;
        let begin = format!(
            "BEGIN ISOLATION LEVEL READ COMMITTED;
             SET LOCAL idle_in_transaction_session_timeout = {ms}; SET LOCAL tcp_user_timeout = {ms}"
        );
        self.script(begin, CONNECT_MAX).await
    }

    /// Runs Semel's own SQL, which takes no values.
    pub async fn script(&mut self, sql: String, patience: Duration) -> Result<(), StatementError> {
        within(patience, async {
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.inner).await?;
            Ok(())
        })
        .await
    }

    /// Runs a statement in the open transaction.
    pub async fn fetch(&mut self, statement: Statement<'_>) -> Result<Vec<PgRow>, StatementError> {
        if self.planned_at.elapsed() > PLAN_AGE_MAX {
            self.script("DISCARD PLANS".into(), statement.patience).await?;
            self.planned_at = Instant::now();
        }
        let query = sqlx::query(statement.sql).persistent(self.is_direct);
        let query = statement.values.iter().fold(query, |query, &value| query.bind(value));
        within(statement.patience, async { Ok(query.fetch_all(&mut self.inner).await?) }).await
    }

    /// Runs a statement as the last of the open transaction, or as a transaction of its own, and commits.
    pub async fn finish(&mut self, statement: Statement<'_>) -> Result<Vec<PgRow>, StatementError> {
        within(statement.patience, async {
            // A statement is parsed and run in two exchanges, and only a transaction keeps both on one server.
            if !self.is_direct && !self.is_in_transaction {
                self.begin(SILENCE_MAX.max(statement.patience / 2)).await?;
            }
            let rows = self.fetch(statement).await?;
            if self.is_in_transaction {
                self.script("COMMIT".into(), statement.patience).await?;
                self.is_in_transaction = false;
            }
            Ok(rows)
        })
        .await
    }
}
