//! Moves a SQLite store to PostgreSQL, whole or not at all.
//!
//! The file stays locked throughout, and is marked as moved before the one commit. So however this ends, there is
//! no moment at which both stores could be served.

mod column;

use std::path::{Path, PathBuf};

use semel_core::value::Time;

use self::column::Column;
use crate::StoreError;
use crate::postgres::import::{Import, ImportTable, TABLES};
use crate::postgres::{PostgresUrl, Rows, StatementError};
use crate::sqlite::{Export, MovedMark};

/// Rows and kibibytes in one statement.
const BATCH_WEIGHT_MAX: usize = 4096;

#[derive(Debug, thiserror::Error)]
pub enum MigrateError {
    #[error("cannot read the file: {0}")]
    Source(StoreError),
    #[error(
        "another process has the file open; stop every server and command that uses it, or both would send"
    )]
    InUse,
    #[error("cannot write to the database: {0}")]
    Target(StoreError),
    #[error("the database already holds {0}, and two stores cannot be merged; choose an unused database")]
    TargetUsed(&'static str),
    #[error("cannot write {}: {cause}", .mark.display())]
    Unmarked { mark: PathBuf, cause: std::io::Error },
    #[error(
        "the database did not confirm the commit ({cause}), so it holds everything or nothing; \
         if semel_store.events is empty there and no row of semel_store.keys has a value, \
         delete {} and run this again",
        .mark.display()
    )]
    Unconfirmed { mark: PathBuf, cause: StoreError },
}

impl From<rusqlite::Error> for MigrateError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Source(error.into())
    }
}

#[derive(Debug)]
pub struct Migrated {
    /// How many rows each table got.
    pub counts: Vec<(&'static str, u64)>,
    /// The file that keeps the old store from being opened.
    pub mark: PathBuf,
    /// A server had been started on the database. Its secret gave way, so that old tokens and links keep working.
    pub has_replaced_secret: bool,
}

/// Keys that have expired by `now` stay behind. This blocks its thread while it reads the file.
pub async fn migrate(from: &Path, to: &PostgresUrl, now: Time) -> Result<Migrated, MigrateError> {
    use MigrateError::{Source, Target};

    let export = Export::lock(from).map_err(Source)?.ok_or(MigrateError::InUse)?;
    let mark = MovedMark::of(from);
    mark.require_absent().map_err(Source)?;
    // Once ahead of the slow part, and without a lock that would stall the nodes of a store named by mistake.
    require_unused(&mut Import::begin(to).await.map_err(Target)?).await?;
    export.prepare(from, now).map_err(Source)?;

    let mut import = Import::begin(to).await.map_err(Target)?;
    import.lock().await.map_err(Target)?;
    require_unused(&mut import).await?;
    let has_replaced_secret = import.clear().await.map_err(Target)?;
    let mut counts = Vec::new();
    for table in &TABLES {
        counts.push((table.name, copy(&export, &mut import, table).await?));
    }
    import.count_unread().await.map_err(Target)?;

    let path = mark.0.clone();
    mark.set(&to.to_string()).map_err(|cause| MigrateError::Unmarked { mark: path.clone(), cause })?;
    match import.commit().await {
        Ok(()) => Ok(Migrated { counts, mark: path, has_replaced_secret }),
        Err(error @ (StatementError::Cut(_) | StatementError::Silence)) => {
            Err(MigrateError::Unconfirmed { mark: path, cause: error.into() })
        }
        Err(error @ (StatementError::Conflict(_) | StatementError::Undone(_))) => {
            mark.clear();
            Err(Target(error.into()))
        }
    }
}

async fn require_unused(import: &mut Import) -> Result<(), MigrateError> {
    let used = import.used_table().await.map_err(MigrateError::Target)?;
    used.map_or(Ok(()), |table| Err(MigrateError::TargetUsed(table)))
}

async fn copy(export: &Export, import: &mut Import, table: &ImportTable) -> Result<u64, MigrateError> {
    let mut select = export.select(table.name).map_err(MigrateError::Source)?;
    let described = import.columns(table).await.map_err(MigrateError::Target)?;
    let columns = described.iter().map(|(name, kind)| Column::find(name, kind, &select));
    let columns = columns.collect::<Result<Vec<_>, _>>()?;

    let (mut rows, mut batch, mut count) = (select.query([])?, Rows::default(), 0);
    while let Some(row) = rows.next()? {
        batch.push(&columns.iter().map(|column| column.read(row)).collect::<Result<Vec<_>, _>>()?);
        count += 1;
        if batch.weight() >= BATCH_WEIGHT_MAX {
            import.insert(table, &std::mem::take(&mut batch)).await.map_err(MigrateError::Target)?;
        }
    }
    import.insert(table, &batch).await.map_err(MigrateError::Target)?;
    Ok(count)
}
