//! A bounded set of connections to whichever host takes writes.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::postgres::PgRow;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};

use super::connection::{Connection, Statement};
use super::error::StatementError;
use super::limits::STATEMENT_MAX;
use super::url::{PostgresUrl, address};
use crate::{Result, StoreError};

/// A firewall may have forgotten a connection that has rested for longer, and would drop its packets in silence.
const IDLE_MAX: Duration = Duration::from_secs(60);
const BACK_OFF_MAX: Duration = Duration::from_secs(1);

pub struct Pool {
    url: PostgresUrl,
    turns: Arc<Semaphore>,
    state: Mutex<PoolState>,
}

#[derive(Default)]
struct PoolState {
    /// With the time when each was last used, the latest last.
    idle: Vec<(Connection, Instant)>,
    /// The host that is tried first.
    primary: usize,
    /// Why no host could be reached, and until when that answer stands.
    outage: Option<(StoreError, Instant)>,
}

/// A connection on loan. Unless it is given back, it is closed: it may be in the middle of an exchange.
pub struct PooledConnection {
    pub connection: Connection,
    is_reused: bool,
    _turn: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(url: &PostgresUrl, connections_max: usize) -> Self {
        Self { url: url.clone(), turns: Semaphore::new(connections_max).into(), state: Mutex::default() }
    }

    pub async fn lease(&self) -> Result<PooledConnection> {
        let busy = || StoreError::Unavailable("all connections to the database are busy".into());
        let turn = timeout(STATEMENT_MAX, Arc::clone(&self.turns).acquire_owned());
        let turn = turn.await.map_err(|_| busy())?.map_err(|_| busy())?;
        let spare = {
            let idle = &mut self.state.lock().idle;
            idle.retain(|(_, since)| since.elapsed() < IDLE_MAX);
            idle.pop()
        };
        Ok(match spare {
            Some((connection, _)) => PooledConnection { connection, is_reused: true, _turn: turn },
            None => PooledConnection { connection: self.connect().await?, is_reused: false, _turn: turn },
        })
    }

    async fn connect(&self) -> Result<Connection> {
        let (started, primary) = (Instant::now(), self.state.lock().primary);
        if let Some((error, _)) = self.state.lock().outage.as_ref().filter(|(_, until)| started < *until) {
            return Err(error.clone());
        }
        let (hosts, mut causes) = (self.url.hosts(), Vec::new());
        for (index, host) in hosts.iter().enumerate().cycle().skip(primary).take(hosts.len()) {
            match Connection::open(&self.url, host).await.map_err(StoreError::from) {
                Ok(connection) => {
                    let mut state = self.state.lock();
                    (state.primary, state.outage) = (index, None);
                    return Ok(connection);
                }
                Err(StoreError::Unavailable(cause)) => causes.push(format!("{}: {cause}", address(host))),
                Err(error) => causes.push(format!("{}: {error}", address(host))),
            }
        }
        // Where failing is slow, those who have queued up meanwhile need not each find out for themselves.
        let error = StoreError::Unavailable(causes.join("; "));
        self.state.lock().outage =
            Some((error.clone(), Instant::now() + (started.elapsed() / 2).min(BACK_OFF_MAX)));
        Err(error)
    }

    /// Runs a statement and commits, as [`Connection::finish`], and takes the connection back.
    pub async fn finish(
        &self,
        mut lease: PooledConnection,
        statement: Statement<'_>,
    ) -> Result<Vec<PgRow>, StatementError> {
        let outcome = lease.connection.finish(statement).await;
        match &outcome {
            Ok(_) | Err(StatementError::Conflict(_)) if !lease.connection.is_in_transaction() => {
                self.state.lock().idle.push((lease.connection, Instant::now()));
            }
            // The others lead to the same server.
            Err(
                StatementError::Cut(_)
                | StatementError::Silence
                | StatementError::Undone(StoreError::Unavailable(_)),
            ) => {
                self.state.lock().idle.clear();
            }
            _ => {}
        }
        outcome
    }

    /// Runs a statement that is safe to repeat.
    pub async fn run(&self, statement: Statement<'_>) -> Result<Vec<PgRow>, StatementError> {
        let lease = self.lease().await?;
        let is_reused = lease.is_reused;
        match self.finish(lease, statement).await {
            // The connection may have been closed while it rested.
            Err(StatementError::Cut(_)) if is_reused => self.finish(self.lease().await?, statement).await,
            outcome => outcome,
        }
    }
}
