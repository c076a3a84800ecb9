//! The key log behaves as a map, whatever is compacted, reopened or written by another process.

use fastrand::Rng;
use semel_core::rules::Retention;
use semel_core::state::{Changes, Needs, Record};
use semel_core::value::Time;
use semel_store::{Contention, Store};

use crate::store_file::{Records, StoreFile, expected, key, load, prune_all, put, random_records};

const KEYS: u32 = 200;
const FIRST_POSITION: &str = "SELECT ifnull(min(position), 0) FROM key_log";

fn for_ever(numbers: std::ops::Range<u32>, value: u8) -> Records {
    numbers
        .map(|number| (key(number), Some(Record { expires_at: Time::NEVER, value: vec![value] })))
        .collect()
}

#[tokio::test]
async fn two_handles_on_one_file_agree_with_a_map() {
    for seed in 0..6 {
        let (file, mut random, mut written) = (StoreFile::new(), Rng::with_seed(seed), Records::new());
        let mut handles = [file.open().unwrap(), file.open().unwrap()];
        let mut active = 0;
        for step in 0..250 {
            // Long turns let the other handle fall behind by more than one compaction.
            active ^= usize::from(random.u64(..2 + seed * 10) == 0);
            match random.u8(..20) {
                0..10 => {
                    let count = random.usize(1..120);
                    let records = random_records(&mut random, count, KEYS, file.now());
                    put(&handles[active], &records).await;
                    written.extend(records);
                }
                10..15 => file.advance_ms(random.choice([1, 1, 2, 999, 1_000, 30_000]).unwrap()),
                15..19 => drop(handles[active].prune(&Retention::default()).await.unwrap()),
                _ => handles[active] = file.open().unwrap(),
            }
            let found = load(&handles[active], (0..KEYS).map(key)).await.unwrap();
            for key in (0..KEYS).map(key) {
                assert_eq!(
                    found[&key].as_ref(),
                    expected(&written, &key, file.now()),
                    "seed {seed}, step {step}"
                );
            }
        }
        assert!(file.number(FIRST_POSITION) > 2_000, "seed {seed} hardly compacted");
    }
}

#[tokio::test]
async fn a_key_stays_ended_for_a_handle_that_never_saw_the_record_that_ended_it() {
    let file = StoreFile::new();
    let (idle, worker) = (file.open().unwrap(), file.open().unwrap());
    put(&idle, &for_ever(0..2_000, 1)).await;
    let mut endings: Records = (1..2_000).map(|number| (key(number), None)).collect();
    endings.insert(key(1), Some(Record { expires_at: Time(file.now().0 + 1), value: vec![2] }));
    put(&worker, &endings).await;
    file.advance_ms(1_000);
    prune_all(&worker, &Retention::default()).await;
    assert_eq!(file.number("SELECT count(*) FROM key_log"), 1);

    for store in [idle, worker, file.open().unwrap()] {
        let mut found = load(&store, (0..2_000).map(key)).await.unwrap();
        found.retain(|_, record| record.is_some());
        assert_eq!(found, for_ever(0..1, 1));
    }
}

#[tokio::test]
async fn a_compaction_of_several_steps_is_right_after_each() {
    let file = StoreFile::new();
    let store = file.open().unwrap();
    let mut written = for_ever(0..12_000, 0);
    put(&store, &written).await;
    for value in 1..=5 {
        let mut records = for_ever(6_000..12_000, value);
        records.extend((0..1_000).map(|number| (key(number), None)));
        put(&store, &records).await;
        written.extend(records);
    }
    let sample = || (0..12_000).step_by(7).map(key);
    let expected: Records = sample().map(|key| (key, written[&key].clone())).collect();

    let mut steps = 0;
    let mut first = file.number(FIRST_POSITION);
    loop {
        let _ = store.prune(&Retention::default()).await.unwrap();
        assert!(load(&store, sample()).await.unwrap() == expected, "step {steps}");
        assert!(load(&file.open().unwrap(), sample()).await.unwrap() == expected, "step {steps}, reopened");
        if std::mem::replace(&mut first, file.number(FIRST_POSITION)) == first {
            break;
        }
        steps += 1;
        assert!(steps < 10, "compaction never ends");
    }
    assert!(steps >= 2, "the log was compacted in {steps} steps");
}

#[tokio::test]
async fn a_commit_that_fails_at_its_last_write_leaves_the_index_as_it_was() {
    let file = StoreFile::new();
    let store = file.open().unwrap();
    put(&store, &for_ever(0..1, 1)).await;
    let refuse = "CREATE TRIGGER refuse BEFORE UPDATE ON meta BEGIN SELECT raise(ABORT, 'refused'); END";
    file.connect().execute_batch(refuse).unwrap();

    let needs = Needs { keys: (0..2).map(key).collect(), ..Default::default() };
    let (transaction, snapshot) = store.begin(&needs, Contention::Hope).await.unwrap();
    let changes = Changes { keys: for_ever(0..2, 2).into_iter().collect(), ..Default::default() };
    assert!(transaction.commit(&snapshot, &changes).await.is_err());

    file.connect().execute_batch("DROP TRIGGER refuse").unwrap();
    put(&store, &for_ever(2..3, 3)).await;
    let expected = for_ever(0..1, 1).into_iter().chain([(key(1), None)]).chain(for_ever(2..3, 3)).collect();
    assert_eq!(load(&store, (0..3).map(key)).await, Ok(expected));
}
