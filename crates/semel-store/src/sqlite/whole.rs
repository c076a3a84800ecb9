//! Reads a file from end to end, without the key index: to check it, and to copy it.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use rusqlite::Connection;

use super::connect;
use super::packed::{Packed, unpack};
use crate::{Result, StoreError};

/// Checks the store at `path`, and writes it into the empty file `copy` as it is at one instant. Commits go on
/// meanwhile. Syncing the copy is left to the caller.
pub fn back_up(path: &Path, copy: &Path) -> Result<()> {
    let connection = connect::open(path)?;
    connect::require_store(&connection)?;
    check(&connection)?;
    // An absolute path cannot be taken for a URI.
    let copy = std::path::absolute(copy).map_err(|error| StoreError::Unavailable(error.to_string()))?;
    connection.execute("VACUUM INTO CAST(? AS TEXT)", [copy.as_os_str().as_bytes()])?;
    Ok(())
}

/// A copy of a damaged file may look sound and lack rows.
pub fn check(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA main.quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(StoreError::Damaged(verdict.lines().next_back().unwrap_or_default().into()));
    }
    replay_key_log(connection, |_| Ok(()))
}

/// Calls `visit` for every record of the key log, oldest first.
pub fn replay_key_log(connection: &Connection, mut visit: impl FnMut(Packed) -> Result<()>) -> Result<()> {
    let mut select = connection.prepare("SELECT records FROM key_log ORDER BY position")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let records = row.get_ref(0)?.as_blob().map_err(rusqlite::Error::from)?;
        unpack(records).try_for_each(|record| visit(record?))?;
    }
    Ok(())
}
