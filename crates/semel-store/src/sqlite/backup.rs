//! Copies a file while others write to it.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::inspect;
use super::moved::MovedMark;
use crate::{Result, StoreError};

/// Checks the store at `path`, and writes it into the empty file `copy` as it is at one instant. Commits go on
/// meanwhile. Syncing the copy is left to the caller.
pub fn back_up(path: &Path, copy: &Path) -> Result<()> {
    // A scheduled backup would otherwise go on succeeding, with records that are no longer the store's.
    MovedMark::of(path).require_absent()?;
    let mut connection = inspect::open(path)?;
    inspect::check_for_copy(&*connection.transaction()?, path)?;
    inspect::accept(&connection)?;
    // An absolute path cannot be taken for a URI.
    let copy = std::path::absolute(copy).map_err(|error| StoreError::Unavailable(error.to_string()))?;
    connection.execute("VACUUM INTO CAST(? AS TEXT)", [copy.as_os_str().as_bytes()])?;
    Ok(())
}
