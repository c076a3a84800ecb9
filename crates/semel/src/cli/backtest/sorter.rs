//! Sorts events by time in bounded memory. SQLite does that, in temporary files that have no names.

use anyhow::Context;
use rusqlite::Connection;
use semel_core::value::Time;

use crate::cli::spool::TEMP_FILE_FAILED;

pub struct Sorter {
    table: Connection,
    last: Option<Time>,
    /// Below zero if the file runs newest first. Events of one instant are then taken to stand backwards too.
    direction: i64,
}

impl Sorter {
    pub fn new() -> anyhow::Result<Self> {
        let table = Connection::open("").context(TEMP_FILE_FAILED)?;
        table.execute_batch("BEGIN; CREATE TABLE events (at, line, text)").context(TEMP_FILE_FAILED)?;
        Ok(Self { table, last: None, direction: 0 })
    }

    pub fn add(&mut self, at: Time, line: usize, text: &str) -> anyhow::Result<()> {
        self.direction += self.last.replace(at).map_or(0, |last| at.cmp(&last) as i64);
        let mut insert = self.table.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?;
        insert.execute((at.0, line as i64, text)).map(drop).context(TEMP_FILE_FAILED)
    }

    /// Calls `take` with the time, the line and the text of each event, in order.
    pub fn finish(self, mut take: impl FnMut(Time, usize, &str) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let mut select = self.table.prepare("SELECT * FROM events ORDER BY at, iif(? < 0, -rowid, rowid)")?;
        let mut rows = select.query([self.direction])?;
        while let Some(row) = rows.next().context(TEMP_FILE_FAILED)? {
            take(Time(row.get(0)?), row.get::<_, i64>(1)? as usize, row.get_ref(2)?.as_str()?)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of events with these times, in their sorted order. Each is larger than SQLite's cache.
    fn sort(times: &[i64]) -> Vec<usize> {
        let text = |line: usize| line.to_string().repeat(3 * 1024 * 1024);
        let (mut sorter, mut lines) = (Sorter::new().unwrap(), Vec::new());
        (1..).zip(times).for_each(|(line, &at)| sorter.add(Time(at), line, &text(line)).unwrap());
        sorter
            .finish(|_, line, read| (read == text(line)).then(|| lines.push(line)).context("text"))
            .unwrap();
        lines
    }

    #[test]
    fn ties_keep_the_order_of_the_file_unless_it_runs_backwards() {
        assert_eq!(sort(&[2, 5, 5, 1, 5, 3, 9, 2]), [4, 1, 8, 6, 2, 3, 5, 7]);
        assert_eq!(sort(&[9, 5, 5, 5, 1]), [5, 4, 3, 2, 1]);
    }
}
