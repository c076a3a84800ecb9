//! The records in one row of the key log.
//!
//! Each record is its key (16 bytes), its expiry (8, little-endian), its value's length (LEB128) and the value.
//! A deletion is a record that expired at the epoch.

use semel_core::value::{Key, Time};

use crate::{Result, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed<'a> {
    pub key: Key,
    pub expires_at: Time,
    pub value: &'a [u8],
}

impl<'a> Packed<'a> {
    pub const BYTES_MIN: i64 = 16 + 8 + 1;

    pub fn deletion(key: Key) -> Self {
        Self { key, expires_at: Time::EPOCH, value: &[] }
    }

    pub fn append_to(self, row: &mut Vec<u8>) {
        row.extend(self.key.0);
        row.extend(self.expires_at.0.to_le_bytes());
        let mut length = self.value.len();
        while length >= 0x80 {
            row.push(length as u8 | 0x80);
            length >>= 7;
        }
        row.push(length as u8);
        row.extend(self.value);
    }

    fn split_from(row: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (key, row) = row.split_first_chunk()?;
        let (expiry, row) = row.split_first_chunk()?;
        let (length, row) = row.split_at(row.iter().take(4).position(|byte| *byte < 0x80)? + 1);
        let length = length.iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let (value, row) = row.split_at_checked(length)?;
        Some((Self { key: Key(*key), expires_at: Time(i64::from_le_bytes(*expiry)), value }, row))
    }
}

pub fn unpack(mut row: &[u8]) -> impl Iterator<Item = Result<Packed<'_>>> {
    std::iter::from_fn(move || {
        let bytes = std::mem::take(&mut row);
        if bytes.is_empty() {
            return None;
        }
        let Some((record, rest)) = Packed::split_from(bytes) else {
            return Some(Err(StoreError::Damaged("a row of the key log is cut short".into())));
        };
        row = rest;
        Some(Ok(record))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_read_back_and_a_cut_row_is_an_error() {
        let long = [7; 300];
        let records = [
            Packed { key: Key([1; 16]), expires_at: Time::NEVER, value: &long },
            Packed::deletion(Key([2; 16])),
        ];
        let mut row = Vec::new();
        records.iter().for_each(|record| record.append_to(&mut row));
        assert_eq!(unpack(&row).collect::<Result<Vec<_>>>().unwrap(), records);

        let first_length = 16 + 8 + 2 + 300;
        for cut in (1..row.len()).filter(|cut| *cut != first_length) {
            assert!(unpack(&row[..cut]).any(|record| record.is_err()), "cut at {cut}");
        }
    }
}
