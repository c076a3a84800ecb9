//! A full disk. Deleting rows takes room in the log, so a file beside the store keeps some back for that.
//!
//! Once a write has failed, the reserve is given up. Commits may then use only the store's free pages, or they would
//! take that room from pruning. This lasts until the reserve can be made again.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;

use super::connect;
use super::inspect::file_bytes;
use super::read::one;
use crate::{Result, StoreError};

const MIB: u64 = 1024 * 1024;
/// Enough to copy a long log into the file, and then for a step of pruning.
const RESERVE_BYTES_MAX: u64 = 32 * MIB;
/// A smaller store has little to free, and gets no reserve.
const STORE_BYTES_MIN: u64 = 4 * MIB;
/// With less room than this, the next commits would fail again.
const MARGIN_BYTES: u64 = 2 * MIB;

/// The default one is for a store in memory.
#[derive(Default)]
pub struct Space {
    reserve: Option<PathBuf>,
    is_short: bool,
    /// Whether commits are likely to fail. Readers share it.
    pub is_full: Arc<AtomicBool>,
}

impl Space {
    pub fn of(store: &Path) -> Self {
        let reserve = store.canonicalize().as_deref().unwrap_or(store).with_added_extension("reserve");
        Self { reserve: Some(reserve), ..Self::default() }
    }

    /// For an error under the write lock, where nothing but the disk makes the store unavailable.
    pub fn note_failure(&mut self, error: &StoreError) {
        if matches!(error, StoreError::Unavailable(_)) {
            self.give_up_reserve(true);
        }
    }

    fn give_up_reserve(&mut self, is_full: bool) {
        let Some(reserve) = &self.reserve else { return };
        let _ = fs::remove_file(reserve);
        self.is_short = true;
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    pub fn before_commit(&self, connection: &Connection) -> Result<()> {
        // SQLite raises the limit to the file's present size.
        if self.is_short { limit_pages(connection, 1) } else { Ok(()) }
    }

    /// Comes ahead of the transaction.
    pub fn before_pruning(&self, connection: &mut Connection) -> Result<()> {
        if self.is_short {
            limit_pages(connection, u32::MAX - 1)?;
            // The step may fit even if this does not.
            let _ = connect::try_to_cut_log(connection);
        }
        Ok(())
    }

    /// Keeps the reserve in step with the store's size, and finds out whether a shortage is over.
    pub fn after_pruning(&mut self, connection: &Connection) -> Result<()> {
        const FREE_BYTES: &str =
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size";
        let Some(reserve) = &self.reserve else { return Ok(()) };
        let store_bytes = file_bytes(connection)?.unsigned_abs();
        let wanted = if store_bytes < STORE_BYTES_MIN { 0 } else { RESERVE_BYTES_MAX.min(2 * store_bytes) };
        if fill(reserve, wanted, if self.is_short { MARGIN_BYTES } else { 0 }).is_ok() {
            self.is_short = false;
            self.is_full.store(false, Ordering::Relaxed);
            return Ok(());
        }
        let free_bytes: i64 = one(connection, FREE_BYTES, [], |row| row.get(0))?.unwrap_or(0);
        let is_full = size_of_file(reserve).min(free_bytes.unsigned_abs()) < MARGIN_BYTES;
        self.give_up_reserve(is_full);
        Ok(())
    }
}

fn limit_pages(connection: &Connection, pages: u32) -> Result<()> {
    Ok(connection.query_row(&format!("PRAGMA max_page_count = {pages}"), [], |_| Ok(()))?)
}

fn size_of_file(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Makes the file hold `wanted` bytes, and fails unless there is room for `margin` more.
fn fill(path: &Path, wanted: u64, margin: u64) -> io::Result<()> {
    let lacking = (wanted + margin).saturating_sub(size_of_file(path));
    if lacking == 0 {
        return Ok(());
    }
    let mut file = OpenOptions::new().append(true).create(true).mode(0o600).open(path)?;
    // Unlike zeros, these take their room on a file system that compresses.
    let mut noise = vec![0; MIB as usize];
    blake3::Hasher::new().finalize_xof().fill(&mut noise);
    (0..lacking.div_ceil(MIB)).try_for_each(|_| file.write_all(&noise))?;
    if wanted == 0 { fs::remove_file(path) } else { file.set_len(wanted.next_multiple_of(MIB)) }
}
