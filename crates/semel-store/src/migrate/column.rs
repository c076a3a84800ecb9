//! Where a column in PostgreSQL gets its values: as a rule, from the column of the same name in SQLite.

use rusqlite::{Result, Row, Statement};
use semel_core::value::Key;

use crate::postgres::{Value, guard_of_entry};
use crate::sqlite::read_entry;

/// Any but 0, which stands for a row that is absent.
const FIRST_VERSION: i64 = 1;

/// An index is that of a column in SQLite.
#[derive(Clone, Copy)]
pub enum Column {
    Bigint(usize),
    Boolean(usize),
    Bytea(usize),
    Text(usize),
    Uuid(usize),
    Constant(i64),
    GuardOfEntry,
}

impl Column {
    /// `kind` is its type in PostgreSQL.
    pub fn find(name: &str, kind: &str, select: &Statement) -> Result<Self> {
        let index = || select.column_index(name);
        Ok(match (name, kind) {
            ("version", _) => Self::Constant(FIRST_VERSION),
            ("replaced" | "offered_to" | "offered_until", _) => Self::Constant(0),
            ("guard", _) => Self::GuardOfEntry,
            (_, "bigint") => Self::Bigint(index()?),
            (_, "boolean") => Self::Boolean(index()?),
            (_, "bytea") => Self::Bytea(index()?),
            (_, "uuid") => Self::Uuid(index()?),
            // The server refuses a value of another type than the column's.
            _ => Self::Text(index()?),
        })
    }

    pub fn read<'row>(self, row: &'row Row) -> Result<Value<'row>> {
        Ok(match self {
            Self::Bigint(index) => Value::Bigint(row.get(index)?),
            Self::Boolean(index) => Value::Boolean(row.get(index)?),
            Self::Bytea(index) => Value::Bytea(row.get_ref(index)?.as_bytes_or_null()?),
            Self::Text(index) => Value::Text(row.get_ref(index)?.as_str_or_null()?),
            Self::Uuid(index) => Value::Uuid(row.get::<_, Option<[u8; 16]>>(index)?.map(Key)),
            Self::Constant(number) => number.into(),
            Self::GuardOfEntry => guard_of_entry(&read_entry(row)?.name).into(),
        })
    }
}
