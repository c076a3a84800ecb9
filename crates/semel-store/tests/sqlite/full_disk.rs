//! On a full disk the store says so, and pruning still makes room.

use std::time::Duration;

use semel_core::rules::Retention;
use semel_core::state::{Changes, Needs, Record};
use semel_core::value::Time;
use semel_store::sqlite::SqliteStore;
use semel_store::{Contention, Store, StoreError};

use crate::store_file::{StoreFile, key, load, prune_all};
use crate::vfs::leave_room;

const HOUR: Duration = Duration::from_hours(1);

/// Whether a record of 100 kB is taken.
async fn is_taken(store: &SqliteStore, number: u32, now: Time) -> bool {
    let record = Record { expires_at: now + HOUR, value: vec![7; 100_000] };
    let changes = Changes { keys: [(key(number), Some(record))].into_iter().collect(), ..Changes::default() };
    let (transaction, snapshot) = store.begin(&Needs::default(), Contention::Hope).await.unwrap();
    transaction.commit(&snapshot, &changes).await.is_ok()
}

#[tokio::test]
async fn pruning_makes_room_that_commits_have_not_taken_from_it() {
    let (file, retention) = (StoreFile::new(), Retention::default());
    let store = file.open().unwrap();
    for number in 0..200 {
        assert!(is_taken(&store, number, file.now()).await);
    }
    prune_all(&store, &retention).await;

    leave_room(file.folder(), 0);
    for number in 200..203 {
        assert!(!is_taken(&store, number, file.now()).await);
        assert_eq!(store.ping().await, Err(StoreError::disk_full()));
    }
    assert!(load(&store, [key(0)]).await.unwrap()[&key(0)].is_some());

    file.advance_ms(3_600_000);
    prune_all(&store, &retention).await;
    assert_eq!(file.number("SELECT count(*) FROM key_log"), 0);
    assert_eq!(store.ping().await, Ok(()));
    // The new reserve is not written through SQLite, so the quota has not seen it.
    leave_room(file.folder(), 0);
    assert!(is_taken(&store, 200, file.now()).await);
}
