//! Inserts many rows with one statement, which finds the end of the table once instead of once a row.

use rusqlite::{Connection, Statement, ToSql};

use crate::Result;

/// Few sizes, so that few statements are kept prepared.
const ROWS_PER_STATEMENT: [usize; 3] = [32, 6, 1];

/// Takes the values of rows, column by column.
pub struct Values<'a, 'connection> {
    statement: &'a mut Statement<'connection>,
    bound: usize,
}

impl Values<'_, '_> {
    pub fn push(&mut self, value: impl ToSql) -> Result<&mut Self> {
        self.bound += 1;
        self.statement.raw_bind_parameter(self.bound, value)?;
        Ok(self)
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
    mut write: impl FnMut(&mut Values, &'a T) -> Result<()>,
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
            let mut values = Values { statement: &mut statement, bound: 0 };
            chunk.iter().try_for_each(|row| write(&mut values, row))?;
            statement.raw_execute()?;
            rows = rest;
        }
    }
    Ok(())
}
