//! Works on many rows with one statement, which opens its table and finds its end once instead of once a row.

use std::marker::PhantomData;

use rusqlite::ffi::SQLITE_STATIC;
use rusqlite::types::Assign;
use rusqlite::{Connection, Row, Statement, ToSql};

use crate::Result;

/// Few sizes, so that few statements are kept prepared.
const ROWS_PER_STATEMENT: [usize; 3] = [32, 6, 1];

/// Takes the values of rows, column by column. The rows live for `'rows`.
pub struct RowBinder<'a, 'connection, 'rows> {
    statement: &'a mut Statement<'connection>,
    bound: usize,
    /// Invariant, so that no shorter life can pass for it.
    rows: PhantomData<fn(&'rows str) -> &'rows str>,
}

impl<'rows> RowBinder<'_, '_, 'rows> {
    pub fn push(&mut self, value: impl ToSql) -> Result<&mut Self> {
        self.bound += 1;
        self.statement.raw_bind_parameter(self.bound, value)?;
        Ok(self)
    }

    /// Text that SQLite reads in place. Its own copy would cost an allocation under a global lock.
    pub fn lend(&mut self, text: impl Into<Option<&'rows str>>) -> Result<&mut Self> {
        self.push(text.into().map(BorrowedText))
    }
}

struct BorrowedText<'rows>(&'rows str);

impl ToSql for BorrowedText<'_> {
    #[expect(unsafe_code, reason = "rusqlite has no safe way to bind text without a copy")]
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        // SAFETY: only `lend` makes a `BorrowedText`, from text that outlives the call of `in_chunks`. Before that returns
        // it drops the statement, whose bindings are cleared as it goes back to the cache.
        unsafe { assign.assign_text(self.0, SQLITE_STATIC()) }
    }
}

pub struct BulkTable {
    pub name: &'static str,
    pub columns: usize,
    /// An upsert's clause, or nothing.
    pub on_conflict: &'static str,
}

/// `write` pushes one value for each of the table's columns.
pub fn insert<'a, T>(
    connection: &Connection,
    BulkTable { name, columns, on_conflict }: BulkTable,
    rows: &'a [T],
    write: impl FnMut(&mut RowBinder<'_, '_, 'a>, &'a T) -> Result<()>,
) -> Result<()> {
    // Any error ends the whole transaction. OR FAIL spares SQLite a journal to undo this statement alone.
    let sql = |values: &str| format!("INSERT OR FAIL INTO {name} VALUES {values} {on_conflict}");
    in_chunks(connection, sql, columns, rows, write, |_| Ok(()))
}

/// Reads the records that these people have. `found` gets the person's position in column 0, and then the
/// table's columns.
pub fn find_recipients(
    connection: &Connection,
    people: &[(&str, &str)],
    found: impl FnMut(&Row) -> Result<()>,
) -> Result<()> {
    let sql = |values: &str| {
        format!(
            "SELECT p.column1, t.* FROM (VALUES {values}) p
             CROSS JOIN recipients t ON t.tenant = p.column2 AND t.id = p.column3"
        )
    };
    let mut positions = 0_u32..;
    in_chunks(
        connection,
        sql,
        3,
        people,
        |values, (tenant, id)| values.push(positions.next())?.lend(*tenant)?.lend(*id).map(drop),
        found,
    )
}

/// Runs the statement that `sql` makes around a list of values, as often as it takes for all `rows`.
fn in_chunks<'a, T>(
    connection: &Connection,
    sql: impl Fn(&str) -> String,
    columns: usize,
    mut rows: &'a [T],
    mut write: impl FnMut(&mut RowBinder<'_, '_, 'a>, &'a T) -> Result<()>,
    mut found: impl FnMut(&Row) -> Result<()>,
) -> Result<()> {
    for size in ROWS_PER_STATEMENT {
        if rows.len() < size {
            continue;
        }
        let list = format!("({}?),", "?,".repeat(columns - 1)).repeat(size);
        let mut statement = connection.prepare_cached(&sql(list.trim_end_matches(',')))?;
        while let Some((chunk, rest)) = rows.split_at_checked(size) {
            let mut values = RowBinder { statement: &mut statement, bound: 0, rows: PhantomData };
            chunk.iter().try_for_each(|row| write(&mut values, row))?;
            let mut results = statement.raw_query();
            while let Some(row) = results.next()? {
                found(row)?;
            }
            rows = rest;
        }
    }
    Ok(())
}
