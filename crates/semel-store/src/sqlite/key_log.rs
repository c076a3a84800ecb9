//! Keyed records as a log: each commit appends packed rows, and a key's highest position wins.
//!
//! Rows leave from the old end only. So a record that overrides or deletes another always outlives it, and a
//! released key cannot return. Positions count records and never repeat.

use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension};
use semel_core::value::{Key, Time};

use super::inspect::file_bytes;
use super::key_index::KeyIndex;
use super::log_row::{LogRow, replay};
use super::packed::{Packed, unpack};
use crate::{Progress, Result};

/// Four rows fit a page, and finding one record in a row stays cheap.
const ROW_BYTES: usize = 940;
const COMPACTION_RECORDS_MAX: usize = 16 * 1024;
const COMPACTION_BYTES_MAX: usize = 16 * 1024 * 1024;
const SWEEP_ENTRIES_MAX: usize = 128 * 1024;
/// Dead records that are not worth a rewrite, however few are live.
const DEAD_RECORDS_TOLERATED: i64 = 1024;

#[derive(Default)]
pub struct KeyLog {
    index: KeyIndex,
    /// The index reflects every row below this position.
    indexed_until: i64,
}

/// The writer and the readers use one index. It never reflects more than is committed, so whoever holds the lock
/// and then opens a view of the file can bring it level with that view.
pub type SharedKeyLog = Arc<Mutex<KeyLog>>;

/// Rows written by a transaction. The index learns of them once it has committed.
#[must_use]
pub struct Appended {
    records: Vec<(Key, i64, Time)>,
    pub end: i64,
}

impl Appended {
    /// Nothing yet, in a log that ends here.
    pub fn at(end: i64) -> Self {
        Self { records: Vec::new(), end }
    }

    /// Writes records with distinct keys at the end of the log.
    pub fn write<'a>(
        &mut self,
        connection: &Connection,
        records: impl Iterator<Item = Packed<'a>>,
    ) -> Result<()> {
        self.records.reserve(records.size_hint().0);
        let mut records = records.peekable();
        let mut row = Vec::with_capacity(2 * ROW_BYTES);
        while records.peek().is_some() {
            let (position, mut last_expiry) = (self.end, Time::EPOCH);
            row.clear();
            // A large record gets a row to itself, so that finding its neighbours does not read it.
            let fits = |record: &Packed, used: usize| used == 0 || used.max(record.value.len()) < ROW_BYTES;
            while let Some(record) = records.next_if(|record| fits(record, row.len())) {
                record.append_to(&mut row);
                last_expiry = last_expiry.max(record.expires_at);
                self.records.push((record.key, position, record.expires_at));
                self.end += 1;
            }
            LogRow { position, last_expiry, records: &row }.insert(connection)?;
        }
        Ok(())
    }
}

impl KeyLog {
    /// Indexes the whole log, for a process that starts.
    pub fn load(&mut self, connection: &Connection, end: i64, now: Time) -> Result<()> {
        const FIRST_LIVE: &str = "SELECT position FROM key_log WHERE last_expiry > ? LIMIT 1";
        let first = connection.query_row(FIRST_LIVE, [now.0], |row| row.get(0)).optional()?.unwrap_or(end);
        // A damaged file may claim any length.
        let room = file_bytes(connection)? / Packed::BYTES_MIN;
        self.index.reserve(end.saturating_sub(first).clamp(0, room) as usize);
        self.catch_up(connection, end, now)?;
        // Some of those records had expired, or were for the same key.
        self.index.shrink_to_fit();
        Ok(())
    }

    /// Indexes what other processes have appended, up to the log's `end`.
    pub fn catch_up(&mut self, connection: &Connection, end: i64, now: Time) -> Result<()> {
        if self.indexed_until == end {
            return Ok(());
        }
        replay(connection, self.indexed_until, end, |position, record| {
            self.index.note(record.key, position, record.expires_at, now);
            Ok(())
        })?;
        self.indexed_until = end;
        Ok(())
    }

    /// Calls `found` for those of the keys that are live.
    pub fn find(
        &mut self,
        connection: &Connection,
        keys: impl Iterator<Item = Key>,
        now: Time,
        mut found: impl FnMut(Packed) -> Result<()>,
    ) -> Result<()> {
        // The index goes first, alone, so that its cache misses overlap. Then the log is read in order.
        let mut wanted: Vec<_> = keys.filter_map(|key| Some((self.index.position(key, now)?, key))).collect();
        wanted.sort_unstable_by_key(|(position, _)| *position);
        let mut select = connection.prepare_cached("SELECT * FROM key_log WHERE position = ?")?;
        for in_row in wanted.chunk_by(|a, b| a.0 == b.0) {
            let mut rows = select.query([in_row[0].0])?;
            let Some(row) = rows.next()? else {
                // Another process ended these keys and compacted all trace of them before this one caught up.
                in_row.iter().for_each(|&(position, key)| self.index.note(key, position, Time::EPOCH, now));
                continue;
            };
            for record in unpack(LogRow::read(row)?.records) {
                let record = record?;
                if now < record.expires_at && in_row.iter().any(|(_, wanted)| *wanted == record.key) {
                    found(record)?;
                }
            }
        }
        Ok(())
    }

    pub fn committed(&mut self, appended: Appended, now: Time) {
        // A reader has caught up first, and perhaps with later rows too.
        if self.indexed_until >= appended.end {
            return;
        }
        for (key, position, expires_at) in appended.records {
            self.index.note(key, position, expires_at, now);
        }
        self.indexed_until = appended.end;
    }

    /// Removes some of the oldest rows: those that have wholly expired and, while over half of the log is
    /// dead, any others too. What is still current in them is appended again.
    pub fn compact(
        &mut self,
        connection: &Connection,
        appended: &mut Appended,
        now: Time,
    ) -> Result<Progress> {
        let first = connection
            .prepare_cached("SELECT position FROM key_log LIMIT 1")?
            .query_row([], |row| row.get(0));
        let start = first.optional()?.unwrap_or(self.indexed_until);
        self.index.sweep(now, start, SWEEP_ENTRIES_MAX);
        let length = self.indexed_until - start;
        let is_bloated = length > 2 * self.index.len() as i64 + DEAD_RECORDS_TOLERATED;

        let mut select = connection.prepare_cached("SELECT * FROM key_log ORDER BY position")?;
        let mut rows = select.query([])?;
        let (mut current, mut seen, mut through) = (Vec::new(), 0, None);
        let is_enough = |seen, kept: usize| seen >= COMPACTION_RECORDS_MAX || kept >= COMPACTION_BYTES_MAX;
        while !is_enough(seen, current.len())
            && let Some(row) = rows.next()?
            && (is_bloated || Time(row.get(1)?) <= now)
        {
            let LogRow { position, records, .. } = LogRow::read(row)?;
            for record in unpack(records) {
                let record = record?;
                if now < record.expires_at && self.index.position(record.key, now) == Some(position) {
                    record.append_to(&mut current);
                }
                seen += 1;
            }
            through = Some(position);
        }
        drop(rows);
        if let Some(through) = through {
            connection.prepare_cached("DELETE FROM key_log WHERE position <= ?")?.execute([through])?;
        }
        appended.write(connection, unpack(&current).flatten())?;
        Ok(Progress::more_if(is_enough(seen, current.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sqlite::connect;

    fn write(log: &mut KeyLog, connection: &Connection, byte: u8, expires_at: Time) {
        let record = Packed { key: Key([byte; 16]), expires_at, value: &[] };
        let mut appended = Appended::at(log.indexed_until);
        appended.write(connection, [record].into_iter()).unwrap();
        log.committed(appended, Time::EPOCH);
    }

    #[test]
    fn a_large_record_shares_its_row_with_no_other() {
        let (connection, mut log) = (connect::in_memory().unwrap(), KeyLog::default());
        let large = vec![7; 1024 * 1024];
        let values = [&[1][..], &[2], &large, &[3]];
        let record = |(byte, value)| Packed { key: Key([byte; 16]), expires_at: Time::NEVER, value };
        let mut appended = Appended::at(0);
        appended.write(&connection, (0..).zip(values).map(record)).unwrap();
        log.committed(appended, Time::EPOCH);

        let positions = [0, 1, 2, 3].map(|byte| log.index.position(Key([byte; 16]), Time::EPOCH).unwrap());
        assert_eq!(positions, [0, 0, 2, 3]);
    }

    #[test]
    fn compaction_sweeps_the_index_of_what_has_expired_or_was_compacted_elsewhere() {
        let (connection, mut log) = (connect::in_memory().unwrap(), KeyLog::default());
        write(&mut log, &connection, 1, Time::NEVER);
        write(&mut log, &connection, 2, Time::NEVER);
        write(&mut log, &connection, 3, Time(1_000));
        connection.execute_batch("DELETE FROM key_log WHERE position = 0").unwrap();
        assert_eq!(log.index.len(), 3);

        let _ = log.compact(&connection, &mut Appended::at(3), Time(1_000)).unwrap();
        assert_eq!((log.index.len(), log.index.position(Key([2; 16]), Time(1_000))), (1, Some(1)));
    }
}
