//! Feeds the key log's reader damaged bytes. `SEMEL_FUZZ_CASES` sets how many cases each test runs.

use std::collections::BTreeMap;

use fastrand::Rng;
use rusqlite::Connection;
use semel_core::value::{Key, Time};

use super::connect;
use super::key_log::{Appended, SharedKeyLog};
use super::log_row::LogRow;
use super::packed::{Packed, unpack};
use super::read::all;
use super::timeline::Timeline;
use crate::{Result, StoreError};

const NOW: Time = Time(1_000_000);
const KEYS: u8 = 24;

type Model = BTreeMap<Key, (Time, Vec<u8>)>;
/// A position, the last expiry, the checksum and the records.
type StoredRow = (i64, i64, i64, Vec<u8>);

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEMEL_FUZZ_CASES").map_or(usual, |cases| cases.parse().expect("a number of cases"))
}

fn records(random: &mut Rng) -> Model {
    let count = random.usize(1..20);
    let mut record = || {
        let expiry = random.choice([Time::EPOCH, NOW, Time(NOW.0 + 1), Time::NEVER, Time::NEVER]).unwrap();
        let mut value = vec![0; random.choice([0, 1, 32, 32, 127, 128, 1000]).unwrap()];
        random.fill(&mut value);
        (Key([random.u8(..KEYS); 16]), (expiry, value))
    };
    (0..count).map(|_| record()).collect()
}

fn packed(records: &Model) -> impl Iterator<Item = Packed<'_>> {
    records.iter().map(|(&key, (expires_at, value))| Packed { key, expires_at: *expires_at, value })
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let span = start..bytes.len().min(start + random.usize(1..40));
        match random.u8(..6) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(span)),
            2 => bytes.insert(start, random.u8(..)),
            3 => random.fill(&mut bytes[span]),
            4 => bytes[span].fill(random.choice([0, 0x7f, 0x80, 0xff]).unwrap()),
            _ => bytes[span].iter_mut().take(1).for_each(|byte| *byte ^= 1 << random.u8(..8)),
        }
    }
}

fn mutate_number(number: &mut i64, random: &mut Rng) {
    let flipped = *number ^ (1 << random.u8(..64));
    *number = random.choice([flipped, flipped, 0, -1, i64::MIN, i64::MAX]).unwrap();
}

/// Fills the log anew. Gives its rows, its end and its live records.
fn fill(connection: &Connection, random: &mut Rng) -> (Vec<StoredRow>, i64, Model) {
    connection.execute_batch("DELETE FROM key_log").unwrap();
    let (mut appended, mut live) = (Appended::at(1), Model::new());
    for _ in 0..random.usize(3..6) {
        let commit = records(random);
        appended.write(connection, packed(&commit)).unwrap();
        live.extend(commit);
    }
    live.retain(|_, (expiry, _)| NOW < *expiry);
    (all(connection, "SELECT * FROM key_log", [], |row| row.try_into()).unwrap(), appended.end, live)
}

/// Does all that a process does with a log, and gives the records that it found.
fn read_back(connection: &Connection, end: i64) -> Result<Model> {
    let (log, mut found) = (SharedKeyLog::default(), Model::new());
    let mut log = log.lock();
    log.load(connection, end, NOW)?;
    log.find(connection, (0..KEYS).map(|byte| Key([byte; 16])), NOW, |record| {
        assert_eq!(Timeline::decode(record.value).is_ok(), record.value.len() == 32);
        found.insert(record.key, (record.expires_at, record.value.into()));
        Ok(())
    })?;
    log.compact(connection, &mut Appended::at(end), NOW).map(|_| found)
}

#[test]
fn any_bytes_unpack_to_records_that_they_hold_or_to_an_error() {
    for seed in seeds(20_000) {
        let (mut random, mut row) = (Rng::with_seed(seed), Vec::new());
        let written = records(&mut random);
        packed(&written).for_each(|record| record.append_to(&mut row));
        assert!(unpack(&row).map(Result::unwrap).eq(packed(&written)), "seed {seed}");

        mutate(&mut row, &mut random);

        let (read, mut again): (Vec<_>, _) = (unpack(&row).collect(), Vec::new());
        assert!(read.iter().rev().skip(1).all(Result::is_ok), "seed {seed} reads past an error");
        read.iter().flatten().for_each(|record| record.append_to(&mut again));
        assert!(again.len() <= row.len(), "seed {seed} makes bytes up");
        assert!(unpack(&again).flatten().eq(read.into_iter().flatten()), "seed {seed}");
    }
}

#[test]
fn a_changed_log_is_refused_as_damaged() {
    let connection = connect::in_memory().unwrap();
    for seed in seeds(400) {
        let mut random = Rng::with_seed(seed);
        let (sound, sound_end, live) = fill(&connection, &mut random);
        let (mut rows, mut end, place) = (sound.clone(), sound_end, random.usize(..sound.len()));
        match random.u8(..10) {
            0 => {}
            1 => mutate_number(&mut rows[place].1, &mut random),
            2 => mutate_number(&mut rows[place].2, &mut random),
            // Losing the oldest row is what compaction does.
            3 => rows[place.max(1)].0 += random.i64(1..1000) * 1000,
            4 => drop(rows.remove(place.max(1))),
            5 => end = random.choice([sound_end - 1, sound_end + 1, -1, i64::MIN, i64::MAX]).unwrap(),
            _ => mutate(&mut rows[place].3, &mut random),
        }
        connection.execute_batch("DELETE FROM key_log").unwrap();
        for (position, last_expiry, checksum, records) in &rows {
            let row = (position, last_expiry, checksum, records);
            connection.execute("INSERT INTO key_log VALUES (?, ?, ?, ?)", row).unwrap();
        }

        match read_back(&connection, end) {
            Ok(found) => assert!(rows == sound && end == sound_end && found == live, "seed {seed}"),
            Err(StoreError::Damaged(_)) => assert!(rows != sound || end != sound_end, "seed {seed}"),
            Err(other) => panic!("seed {seed}: {other}"),
        }
    }
}

#[test]
fn changed_records_under_a_right_checksum_are_read_or_refused() {
    let connection = connect::in_memory().unwrap();
    for seed in seeds(400) {
        let mut random = Rng::with_seed(seed);
        let (rows, end, _) = fill(&connection, &mut random);
        let (position, last_expiry, _, mut records) = random.choice(rows).unwrap();
        mutate(&mut records, &mut random);
        connection.execute("DELETE FROM key_log WHERE position = ?", [position]).unwrap();
        LogRow { position, last_expiry: Time(last_expiry), records: &records }.insert(&connection).unwrap();

        let outcome = read_back(&connection, end);

        assert!(matches!(outcome, Ok(_) | Err(StoreError::Damaged(_))), "seed {seed}: {outcome:?}");
        assert!(outcome.is_err() || unpack(&records).all(|record| record.is_ok()), "seed {seed}");
    }
}
