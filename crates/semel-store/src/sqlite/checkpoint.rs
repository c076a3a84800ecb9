//! Copies the write-ahead log into the file on a thread of its own.
//!
//! The writer still checkpoints when the log is long, since only then can the log start over. But it finds
//! little left to copy, and so commits do not wait for that.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;

use crate::{Result, StoreError};

/// A megabyte or two.
const ROWS_PER_CHECKPOINT: usize = 4096;

/// The default one is for a store that has no log.
#[derive(Default)]
pub struct Checkpointer {
    rows: usize,
    thread: Option<(SyncSender<()>, JoinHandle<()>)>,
}

impl Checkpointer {
    pub fn start(connection: Connection) -> Result<Self> {
        let (wakeup, wakeups) = sync_channel(1);
        let run = move || {
            for () in wakeups {
                // What fails here is left to the writer's own checkpoint.
                let _ = connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            }
        };
        let thread = thread::Builder::new().name("checkpoint".into()).spawn(run);
        let thread = thread.map_err(|error| StoreError::Unavailable(error.to_string()))?;
        Ok(Self { rows: 0, thread: Some((wakeup, thread)) })
    }

    pub fn note_commit(&mut self, rows: usize) {
        self.rows += rows;
        if let Some((wakeup, _)) = self.thread.as_ref().filter(|_| self.rows >= ROWS_PER_CHECKPOINT) {
            // A full channel has a wakeup waiting already.
            let _ = wakeup.try_send(());
            self.rows = 0;
        }
    }
}

impl Drop for Checkpointer {
    fn drop(&mut self) {
        if let Some((wakeup, thread)) = self.thread.take() {
            drop(wakeup);
            let _ = thread.join();
        }
    }
}
