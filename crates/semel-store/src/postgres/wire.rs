//! The core's values in sqlx's records and arrays, so that a table's worth of rows is one parameter.
//!
//! sqlx's tuples stop at nine columns and its derives need a struct for each table, so this calls what they call.

use std::ops::Range;

use semel_core::value::{ChannelName, Key, RecipientId, Tenant, Time};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::types::{Oid, PgRecordDecoder, PgRecordEncoder};
use sqlx::postgres::{
    PgArgumentBuffer, PgBindIterExt, PgHasArrayType, PgRow, PgTypeInfo, PgValue, PgValueRef,
};
use sqlx::{Decode, Encode, Postgres, Row, Type, Value as _, ValueRef};

use crate::{Result, StoreError};

/// Leaves it to the server to infer a type. Naming one would cost a query of the catalogue.
const INFERRED: PgTypeInfo = PgTypeInfo::with_oid(Oid(0));
const UUID: PgTypeInfo = PgTypeInfo::with_oid(Oid(2950));

/// A parameter, or a column of a row.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Boolean(bool),
    Bigint(Option<i64>),
    Text(Option<&'a str>),
    Bytea(Option<&'a [u8]>),
    Uuid(Option<Key>),
    Rows(&'a Rows),
    /// One of [`Rows`], encoded.
    Row(&'a [u8]),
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

impl Type<Postgres> for Value<'_> {
    fn type_info() -> PgTypeInfo {
        INFERRED
    }
}

impl Encode<'_, Postgres> for Value<'_> {
    fn encode_by_ref(&self, out: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        match *self {
            Self::Boolean(truth) => truth.encode(out),
            Self::Bigint(number) => number.encode(out),
            Self::Text(text) => text.encode(out),
            Self::Bytea(bytes) => bytes.encode(out),
            Self::Uuid(key) => key.map(|key| key.0).encode(out),
            Self::Rows(Rows { buffer, spans }) => {
                spans.iter().map(|span| Value::Row(&buffer[span.clone()])).bind_iter().encode(out)
            }
            Self::Row(bytes) => bytes.encode(out),
        }
    }

    fn produces(&self) -> Option<PgTypeInfo> {
        Some(match self {
            Self::Boolean(_) => bool::type_info(),
            Self::Bigint(_) => i64::type_info(),
            Self::Text(_) => str::type_info(),
            Self::Bytea(_) => <[u8]>::type_info(),
            Self::Uuid(_) => UUID,
            Self::Rows(_) | Self::Row(_) => INFERRED,
        })
    }
}

/// An array of a table's rows or of a composite type. The server checks the number and types of the columns.
#[derive(Default)]
pub struct Rows {
    buffer: PgArgumentBuffer,
    spans: Vec<Range<usize>>,
}

impl Rows {
    pub fn push(&mut self, columns: &[Value]) {
        let start = self.buffer.len();
        let mut record = PgRecordEncoder::new(&mut self.buffer);
        // Only a value of 2 GiB fails. The row then has no columns, so the server refuses it.
        if columns.iter().all(|column| record.encode(column).is_ok()) {
            record.finish();
        }
        self.spans.push(start..self.buffer.len());
    }

    /// A row counts as one, and so does each kibibyte.
    pub fn weight(&self) -> usize {
        self.spans.len() + self.buffer.len() / 1024
    }
}

impl<'a, const COLUMNS: usize> FromIterator<[Value<'a>; COLUMNS]> for Rows {
    fn from_iter<I: IntoIterator<Item = [Value<'a>; COLUMNS]>>(all: I) -> Self {
        let mut rows = Self::default();
        all.into_iter().for_each(|columns| rows.push(&columns));
        rows
    }
}

/// A value of any type, still encoded: a row, or a key.
pub struct Encoded(PgValue);

impl Type<Postgres> for Encoded {
    fn type_info() -> PgTypeInfo {
        INFERRED
    }

    fn compatible(_: &PgTypeInfo) -> bool {
        true
    }
}

impl PgHasArrayType for Encoded {
    fn array_type_info() -> PgTypeInfo {
        INFERRED
    }

    fn array_compatible(_: &PgTypeInfo) -> bool {
        true
    }
}

impl Decode<'_, Postgres> for Encoded {
    fn decode(value: PgValueRef) -> Result<Self, BoxDynError> {
        Ok(Self(ValueRef::to_owned(&value)))
    }
}

impl Encoded {
    fn read<T>(&self, read: impl FnOnce(&mut Columns) -> Result<T>) -> Result<T> {
        read(&mut Columns::Nested(PgRecordDecoder::new(self.0.as_ref()).map_err(|_| unreadable())?))
    }
}

/// What a column that is not null can be read as.
pub trait FromColumn: Sized {
    type Sql: for<'a> Decode<'a, Postgres> + Type<Postgres>;

    fn from_column(value: Self::Sql) -> Option<Self>;
}

macro_rules! from_column {
    ($($into:ty: $sql:ty => $convert:expr,)*) => {$(
        impl FromColumn for $into {
            type Sql = $sql;

            fn from_column(value: $sql) -> Option<Self> {
                let convert: fn($sql) -> Option<Self> = $convert;
                convert(value)
            }
        }
    )*};
}

from_column! {
    bool: bool => Some,
    i64: i64 => Some,
    u16: i64 => |number| number.try_into().ok(),
    u32: i64 => |number| number.try_into().ok(),
    u64: i64 => |number| number.try_into().ok(),
    Time: i64 => |ms| Some(Time(ms)),
    Key: Encoded => |key| key.0.as_ref().as_bytes().ok()?.try_into().ok().map(Key),
    Vec<u8>: Vec<u8> => Some,
    String: String => Some,
    Box<str>: String => |text| Some(text.into()),
    Tenant: String => |name| Some(Tenant::trusted(&name)),
    RecipientId: String => |name| Some(RecipientId::trusted(&name)),
    ChannelName: String => |name| Some(ChannelName::trusted(&name)),
    Encoded: Encoded => Some,
    Vec<Encoded>: Vec<Encoded> => Some,
}

pub fn unreadable() -> StoreError {
    StoreError::Damaged("a row cannot be read".into())
}

/// The columns of a row, read in order.
pub enum Columns<'a> {
    /// A row of a query's result, and the next column's index.
    Selected(&'a PgRow, usize),
    /// A row that is a value. sqlx knows a table's type only in a selected column, so one that lies deeper must be
    /// written `ROW(t.*)`.
    Nested(PgRecordDecoder<'a>),
}

impl<'a> Columns<'a> {
    pub fn of(row: &'a PgRow) -> Self {
        Self::Selected(row, 0)
    }

    /// For a query that gives exactly one.
    pub fn of_only(rows: &'a [PgRow]) -> Result<Self> {
        rows.first().map(Self::of).ok_or_else(unreadable)
    }

    pub fn required<T: FromColumn>(&mut self) -> Result<T> {
        self.optional()?.ok_or_else(unreadable)
    }

    pub fn optional<T: FromColumn>(&mut self) -> Result<Option<T>> {
        let value: Option<Option<T::Sql>> = match self {
            Self::Selected(row, next) => row.try_get(std::mem::replace(next, *next + 1)).ok(),
            Self::Nested(record) => record.try_decode().ok(),
        };
        value.ok_or_else(unreadable)?.map(|value| T::from_column(value).ok_or_else(unreadable)).transpose()
    }

    pub fn parsed<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        parse(&self.required::<String>()?).ok_or_else(unreadable)
    }

    /// A row, unless it is null, as `read` gives it.
    pub fn row<T>(&mut self, read: impl FnOnce(&mut Columns) -> Result<T>) -> Result<Option<T>> {
        self.optional::<Encoded>()?.map(|row| row.read(read)).transpose()
    }

    /// An array of rows, each as `read` gives it. A null array is an empty one.
    pub fn rows<T>(&mut self, mut read: impl FnMut(&mut Columns) -> Result<T>) -> Result<Vec<T>> {
        self.optional::<Vec<Encoded>>()?.into_iter().flatten().map(|row| row.read(&mut read)).collect()
    }
}
