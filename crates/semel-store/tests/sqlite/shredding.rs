//! Text that was meant to be erased is in neither the file nor its write-ahead log.

use std::sync::Arc;

use semel_core::decide::{Erase, Intake};
use semel_core::delivery::Envelope;
use semel_core::event::{Arrival, Body};
use semel_core::name::{ChannelName, Person, RecipientId, Tenant};
use semel_core::rules::{Retention, Rules};
use semel_core::state::{Changes, Needs};
use semel_store::sqlite::SqliteStore;
use semel_store::{Committed, Contention, Store};

use crate::place::{Place, events, execute, rules};

const SECRET: &str = "swordfish";

fn is_on_disk(place: &Place) -> bool {
    std::fs::read_dir(place.folder()).unwrap().any(|file| {
        let content = std::fs::read(file.unwrap().path()).unwrap();
        content.windows(SECRET.len()).any(|bytes| bytes == SECRET.as_bytes())
    })
}

async fn assert_one_step_shreds(place: &Place, store: &SqliteStore) {
    assert!(is_on_disk(place));
    let _ = store.prune(&Retention::default()).await.unwrap();
    assert!(!is_on_disk(place));
}

/// Notifies a person among others, with the secret in their id, the subject and data of several pages, and erases them.
async fn notify_and_erase(place: &Place, store: &SqliteStore) {
    let (rules, tenant) = (Rules::default(), Tenant::default());
    let data = SECRET.repeat(3000);
    let event = format!(r#"{{"type": "t", "subject": "{SECRET}", "to": "{SECRET}", "data": "{data}"}}"#);
    let arrival = Arrival { rules: &rules, tenant: &tenant, time: place.now() };
    let intake = Intake(Body::Lines.read(event.as_bytes(), None, &arrival).unwrap());

    let _ = execute(store, &rules, events(&rules, 0..300, 20)).await;
    let _ = execute(store, &rules, intake).await;
    let _ = execute(store, &rules, events(&rules, 300..600, 20)).await;
    execute(store, &rules, Erase(Person { tenant, id: RecipientId::trusted(SECRET) })).await;
}

#[tokio::test]
async fn an_erased_person_leaves_no_trace() {
    let place = Place::new();
    let store = place.open().unwrap();
    let _ = store.prune(&Retention::default()).await.unwrap();
    notify_and_erase(&place, &store).await;
    assert_one_step_shreds(&place, &store).await;
}

#[tokio::test]
async fn the_next_process_shreds_what_one_that_died_could_not() {
    let place = Place::new();
    let dead = place.open().unwrap();
    notify_and_erase(&place, &dead).await;
    assert_one_step_shreds(&place, &place.open().unwrap()).await;
}

#[tokio::test]
async fn a_deleted_sensitive_envelope_leaves_no_trace() {
    let (place, rules) = (Place::new(), rules(Retention::default()));
    let store = place.open().unwrap();
    let _ = execute(&store, &rules, events(&rules, 0..2, 20)).await;
    let due = store.due(&ChannelName::trusted("hook"), 2).await.unwrap().ready;

    // One within a page, and one that overflows.
    for (ready, repeats) in due.iter().zip([1, 3000]) {
        let envelope =
            Envelope { kind: "webhook".into(), address: String::new(), content: SECRET.repeat(repeats) };
        for saved in [Some(Arc::new(envelope)), None] {
            // The envelope is in the file itself by the time it is deleted.
            let _ = store.prune(&Retention::default()).await.unwrap();
            let (transaction, snapshot) = store.begin(&Needs::default(), Contention::Hope).await.unwrap();
            let changes = Changes {
                envelopes: [(ready.delivery.id, saved)].into(),
                shreds: true,
                ..Changes::default()
            };
            assert_eq!(transaction.commit(&snapshot, &changes).await, Ok(Committed::Yes));
        }
        assert_one_step_shreds(&place, &store).await;
    }
    assert_eq!(due.len(), 2);
}

#[tokio::test]
async fn a_long_reader_only_puts_the_shredding_off() {
    let place = Place::new();
    let store = place.open().unwrap();
    notify_and_erase(&place, &store).await;

    let backup = place.connect();
    backup.execute_batch("BEGIN; SELECT count(*) FROM events").unwrap();
    let _ = store.prune(&Retention::default()).await.unwrap();
    backup.execute_batch("COMMIT").unwrap();
    assert_one_step_shreds(&place, &store).await;
}
