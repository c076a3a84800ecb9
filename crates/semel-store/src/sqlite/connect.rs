//! Opens connections, each set up for its work.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, ffi};

use super::inspect;
use super::moved::MovedMark;
use super::schema::{Meta, migrate};
use crate::{Result, StoreError};

/// SQLite's own waits grow to 100 ms, and would seldom catch the gaps between a busy process's commits.
const LOCK_POLL: Duration = Duration::from_micros(500);
const LOCK_POLLS_MAX: i32 = 10_000;

/// Creates the file if there is none, and writes nothing to one that there is.
pub fn future_writer(path: &Path) -> Result<Connection> {
    MovedMark::of(path).require_absent()?;
    match create_private(path) {
        Ok(()) => open(path),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => inspect::open(path),
        Err(error) => Err(StoreError::Unavailable(format!("cannot create the file: {error}"))),
    }
}

/// Makes a [`future_writer`] whose file has passed its checks ready to write, in the present format.
pub fn make_writer(connection: &mut Connection, path: &Path) -> Result<()> {
    inspect::accept(connection)?;
    use_write_ahead_log(connection)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON;
         PRAGMA cache_size = -8192;
         PRAGMA wal_autocheckpoint = 4096;
         PRAGMA journal_size_limit = 67108864;
         PRAGMA temp_store = MEMORY;",
    )?;
    migrate(connection)?;
    // Only now that this connection has the log open can no move begin.
    MovedMark::of(path).require_absent()?;
    sync_recovered(connection)
}

pub fn checkpointer(path: &Path) -> Result<Connection> {
    let connection = open(path)?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")?;
    // A connection finds the log only by reading.
    Meta::read(&connection)?;
    Ok(connection)
}

pub fn reader(path: &Path) -> Result<Connection> {
    let connection = open(path)?;
    connection.execute_batch("PRAGMA query_only = ON; PRAGMA temp_store = MEMORY;")?;
    Ok(connection)
}

pub fn in_memory() -> Result<Connection> {
    let mut connection = configure(Connection::open_in_memory()?)?;
    migrate(&mut connection)?;
    Ok(connection)
}

/// SQLite gives its side files the mode of the main one.
fn create_private(path: &Path) -> io::Result<()> {
    OpenOptions::new().write(true).create_new(true).mode(0o600).open(path)?;
    File::open(std::path::absolute(path)?.parent().unwrap_or(path))?.sync_all()
}

/// Creates no file.
pub fn open(path: &Path) -> Result<Connection> {
    // An absolute path cannot be taken for `:memory:` or a URI.
    let path = std::path::absolute(path).map_err(|error| StoreError::Unavailable(error.to_string()))?;
    configure(Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?)
}

fn configure(mut connection: Connection) -> Result<Connection> {
    connection.busy_handler(Some(wait_for_lock))?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise a statement whose plan might depend on a bound value is compiled anew for every value.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

fn wait_for_lock(polls: i32) -> bool {
    std::thread::sleep(LOCK_POLL);
    polls < LOCK_POLLS_MAX
}

/// Empties the write-ahead log. Commits wait meanwhile, so it gives way to a long reader such as a backup.
pub fn try_to_cut_log(connection: &mut Connection) -> Result<bool> {
    connection.busy_timeout(Duration::from_millis(50))?;
    let was_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_handler(Some(wait_for_lock))?;
    Ok(!was_busy?)
}

/// The switch does not wait for locks by itself, and two processes may start on a new file at once.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let mut polls = 0;
    loop {
        match connection.query_row("PRAGMA journal_mode = WAL", [], |row| row.get::<_, String>(0)) {
            Ok(mode) if mode == "wal" => return Ok(()),
            Ok(_) => {
                return Err(StoreError::Refused("this file system cannot hold a write-ahead log".into()));
            }
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && wait_for_lock(polls) =>
            {
                polls += 1
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// A process that is killed just before its sync leaves a commit in the page cache alone, and SQLite recovers it
/// from there. A replay would acknowledge that commit without writing, and so without a sync.
///
/// A checkpoint begins by syncing the log. The rest of it may fail on a full disk, where reads must go on.
fn sync_recovered(connection: &Connection) -> Result<()> {
    match connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())) {
        Err(rusqlite::Error::SqliteFailure(error, _))
            if matches!(error.extended_code.get(), ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE) =>
        {
            Ok(())
        }
        other => Ok(other?),
    }
}
