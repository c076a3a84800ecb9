//! Keyed records: a key that knows the type of its value, and a value that carries its version.
//!
//! A key is a hash, so no migration can tell what it holds. A record is therefore brought up to date as it is read,
//! and its older versions stay readable for as long as one can be stored.
//!
//! Version 1 is bare postcard. A later one is marked by [`MARKER`] and its number.

use std::fmt;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::key::Key;

/// Zero as an overlong varint. Postcard begins no number, length, flag or variant so.
const MARKER: [u8; 2] = [0x80, 0x00];

/// The value of a keyed record. Its fields, and those of the types within it, are part of the stored format.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    /// Raise it with any change of shape, and read the old one in [`from_version`](Self::from_version).
    const VERSION: u8 = 1;
    /// The length of a hash that it begins with. A hash can look like the marker, so the marker stands after it.
    const HASH_BYTES: usize = 0;

    /// Reads the postcard of an earlier version.
    fn from_version(_version: u8, _postcard: &[u8]) -> Option<Self> {
        None
    }
}

pub(crate) fn encode<T: Versioned>(value: &T) -> Option<Vec<u8>> {
    let mut bytes = postcard::to_extend(value, Vec::with_capacity(48)).ok()?;
    if T::VERSION > 1 {
        bytes.splice(T::HASH_BYTES..T::HASH_BYTES, MARKER.into_iter().chain([T::VERSION]));
    }
    Some(bytes)
}

pub(crate) fn decode<T: Versioned>(bytes: &[u8]) -> Option<T> {
    let read = |version, postcard: &[u8]| match version == T::VERSION {
        true => postcard::from_bytes(postcard).ok(),
        false => T::from_version(version, postcard),
    };
    let (hash, rest) = bytes.split_at_checked(T::HASH_BYTES)?;
    match rest.strip_prefix(&MARKER).and_then(<[u8]>::split_first) {
        Some((&version, rest)) if hash.is_empty() => read(version, rest),
        Some((&version, rest)) => read(version, &[hash, rest].concat()),
        None => read(1, bytes),
    }
}

/// The key of a record of type `T`.
pub(crate) struct RecordKey<T>(Key, PhantomData<fn() -> T>);

impl Key {
    /// Says what the record holds. That is said once for each recipe, beside the record's type.
    pub(crate) fn holding<T>(self) -> RecordKey<T> {
        RecordKey(self, PhantomData)
    }
}

impl<T> RecordKey<T> {
    /// As a store knows it.
    pub fn raw(self) -> Key {
        self.0
    }
}

impl<T> Clone for RecordKey<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for RecordKey<T> {}

impl<T> fmt::Debug for RecordKey<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Old(Key, u64);

    impl Versioned for Old {
        const HASH_BYTES: usize = 16;
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct New(Key, String);

    impl Versioned for New {
        const VERSION: u8 = 2;
        const HASH_BYTES: usize = 16;

        fn from_version(version: u8, postcard: &[u8]) -> Option<Self> {
            let Old(hash, number) = postcard::from_bytes(postcard).ok().filter(|_| version == 1)?;
            Some(Self(hash, number.to_string()))
        }
    }

    #[test]
    fn an_older_version_is_read_whatever_it_begins_with_and_a_newer_one_is_not() {
        let like_a_marker = Key([0x80, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        for number in [0, 128, 128 * 128, u64::MAX] {
            let old = encode(&Old(like_a_marker, number)).unwrap();
            assert_eq!(old, postcard::to_allocvec(&Old(like_a_marker, number)).unwrap());
            let new = New(like_a_marker, number.to_string());
            assert_eq!(decode::<Old>(&encode(&new).unwrap()), None);
            assert_eq!(
                [decode(&old), decode(&encode(&new).unwrap())].map(|read| read.as_ref() == Some(&new)),
                [true; 2]
            );
        }
    }
}
