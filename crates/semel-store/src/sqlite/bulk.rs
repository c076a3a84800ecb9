//! Inserts many rows with one statement, which finds the end of the table once instead of once a row.

use std::marker::PhantomData;

use rusqlite::ffi::SQLITE_STATIC;
use rusqlite::types::Assign;
use rusqlite::{Connection, Statement, ToSql};

use crate::Result;

/// Few sizes, so that few statements are kept prepared.
const ROWS_PER_STATEMENT: [usize; 3] = [32, 6, 1];

/// Takes the values of rows, column by column. The rows live for `'rows`.
pub struct Values<'a, 'connection, 'rows> {
    statement: &'a mut Statement<'connection>,
    bound: usize,
    /// Invariant, so that no shorter life can pass for it.
    rows: PhantomData<fn(&'rows str) -> &'rows str>,
}

impl<'rows> Values<'_, '_, 'rows> {
    pub fn push(&mut self, value: impl ToSql) -> Result<&mut Self> {
        self.bound += 1;
        self.statement.raw_bind_parameter(self.bound, value)?;
        Ok(self)
    }

    /// Text that SQLite reads in place. Its own copy would cost an allocation under a global lock.
    pub fn lend(&mut self, text: impl Into<Option<&'rows str>>) -> Result<&mut Self> {
        self.push(text.into().map(Lent))
    }
}

struct Lent<'rows>(&'rows str);

impl ToSql for Lent<'_> {
    #[expect(unsafe_code, reason = "rusqlite has no safe way to bind text without a copy")]
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        // SAFETY: only `lend` makes a `Lent`, from text that outlives the call of `insert`. Before that returns
        // it drops the statement, whose bindings are cleared as it goes back to the cache.
        unsafe { assign.assign_text(self.0, SQLITE_STATIC()) }
    }
}

pub struct Table {
    pub name: &'static str,
    pub columns: usize,
    /// An upsert's clause, or nothing.
    pub on_conflict: &'static str,
}

/// `write` pushes one value for each of the table's columns.
pub fn insert<'a, T>(
    connection: &Connection,
    Table { name, columns, on_conflict }: Table,
    mut rows: &'a [T],
    mut write: impl FnMut(&mut Values<'_, '_, 'a>, &'a T) -> Result<()>,
) -> Result<()> {
    for size in ROWS_PER_STATEMENT {
        if rows.len() < size {
            continue;
        }
        let row = format!("({}?),", "?,".repeat(columns - 1));
        // Any error ends the whole transaction. OR FAIL spares SQLite a journal to undo this statement alone.
        let sql = format!(
            "INSERT OR FAIL INTO {name} VALUES {} {on_conflict}",
            row.repeat(size).trim_end_matches(',')
        );
        let mut statement = connection.prepare_cached(&sql)?;
        while let Some((chunk, rest)) = rows.split_at_checked(size) {
            let mut values = Values { statement: &mut statement, bound: 0, rows: PhantomData };
            chunk.iter().try_for_each(|row| write(&mut values, row))?;
            statement.raw_execute()?;
            rows = rest;
        }
    }
    Ok(())
}
