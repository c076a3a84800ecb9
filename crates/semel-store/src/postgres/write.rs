//! The write transaction: one statement to load, and one to check and write.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use parking_lot::Mutex;
use semel_core::state::{Changes, Needs, Snapshot};
use tokio::time::{sleep, timeout};

use super::commit::{COMMIT, Commit};
use super::connection::Statement;
use super::error::StatementError;
use super::limits::{INQUIRY_MAX, SILENCE_MAX, STATEMENT_MAX, allowance};
use super::load::{LOAD, LOCK, Loaded, Wanted};
use super::pool::{Pool, PooledConnection};
use super::schema;
use super::wire::{Columns, values};
use crate::{Committed, Contention, Result, StoreError, Transaction};

const INQUIRY_PAUSE: Duration = Duration::from_millis(100);

pub struct Writer {
    pub pool: Pool,
    /// The highest id that this node has given out.
    pub last_id: AtomicI64,
    /// When a commit met a full disk, unless one has landed since.
    pub full_at: Mutex<Option<Instant>>,
}

pub struct WriteTransaction {
    writer: Arc<Writer>,
    /// The open transaction that holds locks, if any. They only spare a race: the commit checks all the same.
    locks: Option<PooledConnection>,
    loaded: Loaded,
    /// Whether a later round has shown that an earlier one no longer holds.
    is_outdated: bool,
}

impl WriteTransaction {
    pub async fn begin(
        writer: Arc<Writer>,
        needs: &Needs,
        contention: Contention,
    ) -> Result<(Self, Snapshot)> {
        let locks = match contention {
            Contention::Hope => None,
            Contention::Lock => match lock(&writer.pool, &Wanted::new(needs)).await {
                Ok(locks) => Some(locks),
                Err(StatementError::Conflict(_) | StatementError::Cut(_)) => None,
                Err(error) => return Err(schema::explain(&writer.pool, error).await),
            },
        };
        let mut snapshot =
            Snapshot { last_id: writer.last_id.load(Ordering::Relaxed), ..Snapshot::default() };
        let mut transaction = Self { writer, locks, loaded: Loaded::default(), is_outdated: false };
        transaction.load(needs, &mut snapshot).await?;
        Ok((transaction, snapshot))
    }

    /// A later round takes no locks, since they would be out of order.
    async fn load_round(&mut self, needs: &Needs, snapshot: &mut Snapshot) -> Result<()> {
        let (pool, wanted) = (&self.writer.pool, Wanted::new(needs));
        let patience = STATEMENT_MAX + allowance(wanted.weight());
        let statement = Statement { sql: LOAD, values: &wanted.for_load(), patience };
        if let Some(mut locks) = self.locks.take()
            && let Ok(answer) = locks.connection.fetch(statement).await
        {
            self.locks = Some(locks);
            return self.loaded.add(needs, &wanted, &answer, snapshot);
        }
        match pool.run(statement).await {
            Ok(answer) => self.loaded.add(needs, &wanted, &answer, snapshot),
            Err(error) => Err(schema::explain(pool, error).await),
        }
    }

    /// Whether an answer may rest on the snapshot with no commit behind it. Several rounds may have seen
    /// different instants. And a server that was interrupted while it waited for its standby shows a commit that a
    /// failover would lose; a commit after it waits for both.
    fn stands_alone(&self) -> bool {
        self.loaded.rounds == 1 && !self.loaded.has_synchronous_standby && self.locks.is_none()
    }
}

async fn lock(pool: &Pool, wanted: &Wanted) -> Result<PooledConnection, StatementError> {
    let (mut lease, allowance) = (pool.lease().await?, allowance(wanted.weight()));
    lease.connection.begin(SILENCE_MAX + allowance).await?;
    let lock = Statement { sql: LOCK, values: &wanted.for_lock(), patience: STATEMENT_MAX + allowance };
    lease.connection.fetch(lock).await?;
    Ok(lease)
}

#[async_trait]
impl Transaction for WriteTransaction {
    /// Members are no condition of a commit, and their guards come a round later. Somebody who was erased in
    /// between would be notified as a member all the same, so their ranges are read again.
    async fn load(&mut self, needs: &Needs, snapshot: &mut Snapshot) -> Result<()> {
        let has_earlier_members = !snapshot.members.is_empty();
        self.load_round(needs, snapshot).await?;
        if has_earlier_members {
            let members = self.loaded.ranges_with_erased(&needs.recipients, snapshot);
            if !members.is_empty() {
                let mut fresh = Snapshot::default();
                self.load_round(&Needs { members, ..Needs::default() }, &mut fresh).await?;
                self.is_outdated |= fresh.members.iter().any(|(range, now)| snapshot.members[range] != *now);
            }
        }
        Ok(())
    }

    async fn commit(mut self: Box<Self>, snapshot: &Snapshot, changes: &Changes) -> Result<Committed> {
        if self.is_outdated {
            return Ok(Committed::LostRace);
        }
        if changes.is_empty() && self.stands_alone() {
            return Ok(Committed::Yes);
        }
        let (pool, commit) = (&self.writer.pool, Commit::new(&self.loaded, snapshot, changes)?);
        self.writer.last_id.fetch_max(changes.last_id, Ordering::Relaxed);
        let lease = match self.locks.take() {
            Some(locks) => locks,
            None => pool.lease().await?,
        };
        let statement = Statement { sql: COMMIT, values: &commit.arguments(), patience: commit.patience() };
        let has_landed = match pool.finish(lease, statement).await {
            Ok(answer) => read_verdict(&answer)?,
            Err(StatementError::Conflict(_)) => false,
            Err(StatementError::Undone(error)) if error == StoreError::disk_full() => {
                *self.writer.full_at.lock() = Some(Instant::now());
                return Err(error);
            }
            Err(error @ StatementError::Undone(_)) => return Err(schema::explain(pool, error).await),
            // Deciding again could double an event that has no id, or answer a first request as a repeat.
            Err(error @ (StatementError::Cut(_) | StatementError::Silence)) => {
                timeout(INQUIRY_MAX, inquire(pool, &commit)).await.map_err(|_| StoreError::from(error))??
            }
        };
        self.writer.full_at.lock().take_if(|_| has_landed);
        Ok(if has_landed { Committed::Yes } else { Committed::LostRace })
    }
}

/// Asks whether a commit has landed, for as long as it takes to be told.
async fn inquire(pool: &Pool, commit: &Commit) -> Result<bool> {
    let (sql, values) = ("SELECT semel_store.has_landed($1, $2)", values![commit.loaded_at, commit.id]);
    loop {
        if let Ok(answer) = pool.run(Statement { sql, values: &values, patience: INQUIRY_MAX }).await {
            return read_verdict(&answer);
        }
        sleep(INQUIRY_PAUSE).await;
    }
}

/// Any other error would claim that nothing was written.
fn read_verdict(answer: &[sqlx::postgres::PgRow]) -> Result<bool> {
    let verdict = Columns::of_only(answer).and_then(|mut columns| columns.required());
    verdict.map_err(|_| StoreError::Unavailable("the answer to a commit cannot be read".into()))
}
