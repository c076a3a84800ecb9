//! The mark beside a file whose records have moved to another store. Serving both would send twice.
//!
//! Renaming the file would not do: a server that was still pointed at it would start a new store, with no keys.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use crate::{Result, StoreError};

pub struct MovedMark(pub PathBuf);

impl MovedMark {
    /// It lies beside the file itself, whichever link leads there.
    pub fn of(store: &Path) -> Self {
        Self(store.canonicalize().as_deref().unwrap_or(store).with_added_extension("moved"))
    }

    pub fn require_absent(&self) -> Result<()> {
        if !self.0.exists() {
            return Ok(());
        }
        let written = fs::read_to_string(&self.0).unwrap_or_default();
        let to = written.lines().next().unwrap_or("another store").into();
        Err(StoreError::Moved { to, mark: self.0.display().to_string() })
    }

    pub fn set(&self, to: &str) -> io::Result<()> {
        let mut file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&self.0)?;
        writeln!(file, "{to}")
            .and_then(|()| file.sync_all())
            .and_then(|()| File::open(self.0.parent().unwrap_or(&self.0))?.sync_all())
            .inspect_err(|_| self.clear())
    }

    /// A mark that cannot be removed errs on the safe side, and says how to remove it.
    pub fn clear(&self) {
        let _ = fs::remove_file(&self.0);
    }
}
