//! Rows and arrays of rows in PostgreSQL's binary form, so that a table's worth of rows is one parameter.

use semel_core::key::Key;
use semel_core::time::Time;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::types::Oid;
use sqlx::postgres::{PgArgumentBuffer, PgRow, PgTypeInfo};
use sqlx::{Encode, Postgres, Row, Type};

use crate::{Result, StoreError};

/// Leaves it to the server to infer a type.
const INFERRED: u32 = 0;
const BOOLEAN: u32 = 16;
const BYTEA: u32 = 17;
const BIGINT: u32 = 20;
const TEXT: u32 = 25;
const UUID: u32 = 2950;
const NULL_LENGTH: i32 = -1;

/// A parameter, or a column of a row.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Boolean(bool),
    Bigint(Option<i64>),
    Text(Option<&'a str>),
    Bytea(Option<&'a [u8]>),
    Uuid(Option<Key>),
    Rows(&'a Rows),
}

macro_rules! value_from {
    ($($from:ty => $convert:expr,)*) => {$(
        impl<'a> From<$from> for Value<'a> {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        }
    )*};
}

value_from! {
    bool => Self::Boolean,
    i64 => |number| Self::Bigint(Some(number)),
    u32 => |number| Self::Bigint(Some(i64::from(number))),
    usize => |count| Self::Bigint(Some(i64::try_from(count).unwrap_or(i64::MAX))),
    Option<i64> => Self::Bigint,
    Time => |time: Time| Self::Bigint(Some(time.0)),
    Option<Time> => |time: Option<Time>| Self::Bigint(time.map(|time| time.0)),
    &'a str => |text| Self::Text(Some(text)),
    Option<&'a str> => Self::Text,
    &'a [u8] => |bytes| Self::Bytea(Some(bytes)),
    Option<&'a [u8]> => Self::Bytea,
    Key => |key| Self::Uuid(Some(key)),
    Option<Key> => Self::Uuid,
    &'a Rows => Self::Rows,
}

/// An array of [`Value`]s, from expressions of any types that convert.
macro_rules! values {
    ($($value:expr),* $(,)?) => {
        [$($crate::postgres::wire::Value::from($value)),*]
    };
}
pub(super) use values;

impl Value<'_> {
    fn oid(self) -> u32 {
        match self {
            Self::Boolean(_) => BOOLEAN,
            Self::Bigint(_) => BIGINT,
            Self::Text(_) => TEXT,
            Self::Bytea(_) => BYTEA,
            Self::Uuid(_) => UUID,
            Self::Rows(_) => INFERRED,
        }
    }

    fn write(self, out: &mut Vec<u8>) -> IsNull {
        match self {
            Self::Boolean(truth) => out.push(truth.into()),
            Self::Bigint(Some(number)) => out.extend(number.to_be_bytes()),
            Self::Text(Some(text)) => out.extend(text.as_bytes()),
            Self::Bytea(Some(bytes)) => out.extend(bytes),
            Self::Uuid(Some(key)) => out.extend(key.0),
            Self::Rows(rows) => {
                // One dimension, no nulls, the type of an element, the length and the first index.
                out.extend([1, 0, INFERRED, rows.count, 1].into_iter().flat_map(u32::to_be_bytes));
                out.extend(&rows.elements);
            }
            Self::Bigint(None) | Self::Text(None) | Self::Bytea(None) | Self::Uuid(None) => {
                return IsNull::Yes;
            }
        }
        IsNull::No
    }
}

impl Type<Postgres> for Value<'_> {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(Oid(INFERRED))
    }
}

impl Encode<'_, Postgres> for Value<'_> {
    fn encode_by_ref(&self, out: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        Ok(self.write(out))
    }

    fn produces(&self) -> Option<PgTypeInfo> {
        Some(PgTypeInfo::with_oid(Oid(self.oid())))
    }
}

/// An array of a table's rows or of a composite type. The server checks the number and types of the columns.
#[derive(Default)]
pub struct Rows {
    count: u32,
    elements: Vec<u8>,
}

impl Rows {
    pub fn push(&mut self, columns: &[Value]) {
        self.count = self.count.saturating_add(1);
        write_sized(&mut self.elements, |out| {
            out.extend((columns.len() as u32).to_be_bytes());
            for column in columns {
                out.extend(column.oid().to_be_bytes());
                write_sized(out, |out| column.write(out));
            }
            IsNull::No
        });
    }

    /// A row counts as one, and so does each kibibyte.
    pub fn weight(&self) -> usize {
        self.count as usize + self.elements.len() / 1024
    }
}

impl<'a, const COLUMNS: usize> FromIterator<[Value<'a>; COLUMNS]> for Rows {
    fn from_iter<I: IntoIterator<Item = [Value<'a>; COLUMNS]>>(all: I) -> Self {
        let mut rows = Self::default();
        all.into_iter().for_each(|columns| rows.push(&columns));
        rows
    }
}

fn write_sized(out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>) -> IsNull) {
    let start = out.len();
    out.extend(NULL_LENGTH.to_be_bytes());
    if let IsNull::No = write(out) {
        let length = (out.len() - start - 4) as u32;
        out[start..start + 4].copy_from_slice(&length.to_be_bytes());
    }
}

/// The columns of a row, read in order.
pub struct Columns<'a>(&'a [u8]);

/// What a column that is not null can be read as.
pub trait FromColumn<'a>: Sized {
    fn from_column(bytes: &'a [u8]) -> Option<Self>;
}

macro_rules! from_column {
    ($($into:ty => $convert:expr,)*) => {$(
        impl<'a> FromColumn<'a> for $into {
            fn from_column(bytes: &'a [u8]) -> Option<Self> {
                let convert: fn(&'a [u8]) -> Option<Self> = $convert;
                convert(bytes)
            }
        }
    )*};
}

from_column! {
    bool => |bytes| Some(bytes != [0]),
    i64 => |bytes| bytes.try_into().ok().map(i64::from_be_bytes),
    u32 => |bytes| i64::from_column(bytes)?.try_into().ok(),
    u64 => |bytes| i64::from_column(bytes)?.try_into().ok(),
    Time => |bytes| i64::from_column(bytes).map(Time),
    Key => |bytes| bytes.try_into().ok().map(Key),
    &'a [u8] => Some,
    &'a str => |bytes| str::from_utf8(bytes).ok(),
    String => |bytes| str::from_utf8(bytes).ok().map(String::from),
    Box<str> => |bytes| str::from_utf8(bytes).ok().map(Box::from),
    Columns<'a> => |bytes| bytes.get(4..).map(Columns),
}

pub fn unreadable() -> StoreError {
    StoreError::Damaged("a row cannot be read".into())
}

impl<'a> Columns<'a> {
    /// For a query that selects one `ROW(…)`.
    pub fn of(row: &'a PgRow) -> Result<Self> {
        let bytes = row.try_get_raw(0).ok().and_then(|value| value.as_bytes().ok());
        bytes.and_then(Self::from_column).ok_or_else(unreadable)
    }

    /// For a query that gives exactly one.
    pub fn of_only(rows: &'a [PgRow]) -> Result<Self> {
        Self::of(rows.first().ok_or_else(unreadable)?)
    }

    pub fn required<T: FromColumn<'a>>(&mut self) -> Result<T> {
        self.optional()?.ok_or_else(unreadable)
    }

    pub fn optional<T: FromColumn<'a>>(&mut self) -> Result<Option<T>> {
        let _type = self.take(4)?;
        self.take_sized()
    }

    pub fn parsed<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        parse(self.required()?).ok_or_else(unreadable)
    }

    /// An array of rows, each as `read` gives it. A null array is an empty one.
    pub fn rows<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        // An empty array ends before the length and first index with which the header of any other ends.
        let mut elements =
            Self(self.optional::<&[u8]>()?.and_then(|array| array.get(20..)).unwrap_or_default());
        let mut rows = Vec::new();
        while !elements.0.is_empty() {
            rows.push(read(&mut elements.take_sized()?.ok_or_else(unreadable)?)?);
        }
        Ok(rows)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or_else(unreadable)
    }

    fn take_sized<T: FromColumn<'a>>(&mut self) -> Result<Option<T>> {
        let length = i32::from_be_bytes(self.take(4)?.try_into().map_err(|_| unreadable())?);
        let Ok(length) = usize::try_from(length) else { return Ok(None) };
        T::from_column(self.take(length)?).ok_or_else(unreadable).map(Some)
    }
}
