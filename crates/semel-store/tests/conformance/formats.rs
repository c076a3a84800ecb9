//! Opening a store: a new one, a newer one, and somebody else's.

use semel_core::rules::Retention;
use semel_core::state::Needs;
use semel_store::{Contention, StoreError};

use crate::support::*;

on_both_engines!(
    handles_that_open_a_new_store_at_once_share_it,
    a_newer_store_is_refused_even_by_a_handle_that_is_open,
    a_foreign_store_is_refused_and_left_alone,
);

async fn handles_that_open_a_new_store_at_once_share_it(bed: Bed) {
    let new = Bed::unopened(bed.engine).await;
    new.race(6, async |index, handle| handle.write(&put(key(index as u32), record(b"here"))).await);

    let snapshot = new.open().await.unwrap().load(&needs_keys((0..6).map(key))).await;
    assert_eq!(snapshot.keys.values().flatten().count(), 6);
}

async fn a_newer_store_is_refused_even_by_a_handle_that_is_open(bed: Bed) {
    assert_eq!(bed.ping().await, Ok(()));
    bed.execute(match bed.engine {
        Engine::Sqlite => "UPDATE meta SET format = 1000",
        Engine::Postgres => "UPDATE meta SET semel_format = 1000",
    })
    .await;

    for error in [
        bed.open().await.err(),
        bed.ping().await.err(),
        bed.prune(&Retention::default()).await.err(),
        bed.begin(&Needs::default(), Contention::Hope).await.err(),
        bed.begin(&Needs::default(), Contention::Lock).await.err(),
    ] {
        assert!(matches!(error, Some(StoreError::Newer { found: 1000, .. })), "{error:?}");
    }
}

async fn a_foreign_store_is_refused_and_left_alone(bed: Bed) {
    let foreign = Bed::unopened(bed.engine).await;
    if bed.engine == Engine::Postgres {
        foreign.execute("CREATE SCHEMA semel_store").await;
    }
    foreign.execute("CREATE TABLE meta (format bigint); INSERT INTO meta VALUES (1)").await;

    assert_eq!(foreign.open().await.err(), Some(StoreError::Foreign));
    let tables = match bed.engine {
        Engine::Sqlite => "sqlite_schema",
        Engine::Postgres => "pg_tables WHERE schemaname = 'semel_store'",
    };
    assert_eq!(foreign.count(tables).await, 1);
}

#[tokio::test]
#[ignore = "needs scripts/test"]
async fn postgresql_gets_newer_functions_and_never_older_ones() {
    const PLANT: &str = "CREATE OR REPLACE FUNCTION first_id_at(time_ms bigint) RETURNS bigint
        LANGUAGE sql AS 'SELECT 7::bigint'";
    let bed = Bed::new(Engine::Postgres).await;
    for (change, planted_left) in [("- 1", 0), ("+ 1", 1)] {
        bed.execute(&format!("{PLANT}; UPDATE meta SET functions_revision = functions_revision {change}"))
            .await;

        bed.race(4, async |index, handle| handle.write(&put(key(index as u32), record(b"here"))).await);

        assert_eq!(bed.count("meta WHERE first_id_at(0) = 7").await, planted_left);
    }
}

#[tokio::test]
#[ignore = "needs scripts/test"]
async fn a_store_that_has_lost_its_format_is_not_made_anew() {
    for engine in [Engine::Sqlite, Engine::Postgres] {
        let bed = Bed::new(engine).await;
        bed.execute("DELETE FROM meta").await;

        assert!(matches!(bed.open().await.err(), Some(StoreError::Damaged(_))), "{engine:?}");
    }
}
