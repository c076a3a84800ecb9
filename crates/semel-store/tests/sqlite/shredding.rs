//! Text that was meant to be erased is in neither the file nor its write-ahead log.

use semel_core::intake::{Arrival, BodyFormat, Intake};
use semel_core::model::Envelope;
use semel_core::people::Erase;
use semel_core::rules::{Retention, Rules};
use semel_core::state::{Changes, Needs};
use semel_core::value::{ChannelName, Person, RecipientId, Tenant};
use semel_store::sqlite::SqliteStore;
use semel_store::{Committed, Contention, Store};

use crate::store_file::{StoreFile, events, execute, rules};

const SECRET: &str = "swordfish";

fn is_on_disk(file: &StoreFile) -> bool {
    std::fs::read_dir(file.folder()).unwrap().any(|file| {
        let content = std::fs::read(file.unwrap().path()).unwrap();
        content.windows(SECRET.len()).any(|bytes| bytes == SECRET.as_bytes())
    })
}

async fn assert_one_step_shreds(file: &StoreFile, store: &SqliteStore) {
    assert!(is_on_disk(file));
    let _ = store.prune(&Retention::default()).await.unwrap();
    assert!(!is_on_disk(file));
}

/// Notifies a person among others, with the secret in their id, the subject and data of several pages, and erases them.
async fn notify_and_erase(file: &StoreFile, store: &SqliteStore) {
    let (rules, tenant) = (Rules::default(), Tenant::default());
    let data = SECRET.repeat(3000);
    let event = format!(r#"{{"type": "t", "subject": "{SECRET}", "to": "{SECRET}", "data": "{data}"}}"#);
    let arrival = Arrival { rules: &rules, tenant: &tenant, time: file.now() };
    let intake = Intake(BodyFormat::Lines.read(event.as_bytes(), None, &arrival).unwrap());

    let _ = execute(store, &rules, events(&rules, 0..300, 20)).await;
    let _ = execute(store, &rules, intake).await;
    let _ = execute(store, &rules, events(&rules, 300..600, 20)).await;
    execute(store, &rules, Erase(Person { tenant, id: RecipientId::trusted(SECRET) })).await;
}

#[tokio::test]
async fn an_erased_person_leaves_no_trace() {
    let file = StoreFile::new();
    let store = file.open().unwrap();
    let _ = store.prune(&Retention::default()).await.unwrap();
    notify_and_erase(&file, &store).await;
    assert_one_step_shreds(&file, &store).await;
}

#[tokio::test]
async fn the_next_process_shreds_what_one_that_died_could_not() {
    let file = StoreFile::new();
    let dead = file.open().unwrap();
    notify_and_erase(&file, &dead).await;
    assert_one_step_shreds(&file, &file.open().unwrap()).await;
}

#[tokio::test]
async fn a_deleted_sensitive_envelope_leaves_no_trace() {
    let (file, rules) = (StoreFile::new(), rules(Retention::default()));
    let store = file.open().unwrap();
    let _ = execute(&store, &rules, events(&rules, 0..2, 20)).await;
    let due = store.due(&ChannelName::trusted("hook"), 2.into()).await.unwrap().ready;

    // One within a page, and one that overflows.
    for (ready, repeats) in due.iter().zip([1, 3000]) {
        let envelope =
            Envelope { kind: "webhook".into(), address: String::new(), content: SECRET.repeat(repeats) };
        for saved in [Some(envelope.into()), None] {
            // The envelope is in the file itself by the time it is deleted.
            let _ = store.prune(&Retention::default()).await.unwrap();
            let (transaction, snapshot) = store.begin(&Needs::default(), Contention::Hope).await.unwrap();
            let changes =
                Changes { payloads: [(ready.delivery.id, saved)].into(), shreds: true, ..Changes::default() };
            assert_eq!(transaction.commit(&snapshot, &changes).await, Ok(Committed::Yes));
        }
        assert_one_step_shreds(&file, &store).await;
    }
    assert_eq!(due.len(), 2);
}

#[tokio::test]
async fn a_long_reader_only_puts_the_shredding_off() {
    let file = StoreFile::new();
    let store = file.open().unwrap();
    notify_and_erase(&file, &store).await;

    let backup = file.connect();
    backup.execute_batch("BEGIN; SELECT count(*) FROM events").unwrap();
    let _ = store.prune(&Retention::default()).await.unwrap();
    backup.execute_batch("COMMIT").unwrap();
    assert_one_step_shreds(&file, &store).await;
}
