//! A power cut at any moment leaves the store as it was after the last acknowledged step, or the one under way.
//!
//! A killed process leaves the page cache intact, so killing proves nothing about syncing. Here a run is
//! recorded, and the files are then rebuilt as a cut at each of many points could have left them.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use rusqlite::Connection;
use rusqlite::types::Value;
use semel_core::model::Status;
use semel_core::rules::{Retention, Rules};
use semel_core::value::Time;
use semel_store::Store;

use crate::disk::{Change, Disk, Operation};
use crate::store_file::{
    FILE, Records, StoreFile, events, execute, expected, load, put, random_records, rules,
};
use crate::vfs::Recording;

/// The rows of each table that is not about the key log, whose keys are asked for instead.
type Tables = BTreeMap<String, Vec<Vec<Value>>>;

/// The store after one step.
struct Stage {
    /// How many operations had been done when the step was acknowledged.
    acknowledged_at: usize,
    now: Time,
    records: Records,
    tables: Tables,
}

struct Run {
    operations: Vec<Operation>,
    stages: Vec<Stage>,
}

struct Recorder {
    file: StoreFile,
    recording: Recording,
    records: Records,
    stages: Vec<Stage>,
}

impl Recorder {
    fn new() -> Self {
        let file = StoreFile::new();
        Self { recording: Recording::start(file.folder()), file, records: Records::new(), stages: Vec::new() }
    }

    fn acknowledge(&mut self, written: Records) {
        let (acknowledged_at, now) = (self.recording.count(), self.file.now());
        self.records.extend(written);
        let tables = tables(&self.file).unwrap();
        self.stages.push(Stage { acknowledged_at, now, records: self.records.clone(), tables });
    }

    fn finish(self) -> Run {
        Run { operations: self.recording.finish(), stages: self.stages }
    }
}

fn tables(file: &StoreFile) -> rusqlite::Result<Tables> {
    let rows = |connection: &Connection, table: &str| {
        let mut select = connection.prepare(&format!("SELECT * FROM {table}"))?;
        let columns = select.column_count();
        select.query_map([], |row| (0..columns).map(|column| row.get(column)).collect())?.collect()
    };
    file.each_table(
        |connection, table| if table == "key_log" { Ok(Vec::new()) } else { rows(connection, table) },
    )
}

/// Events, keys that are overwritten and released, pruning, compaction, and restarts, which checkpoint.
async fn mixed_run() -> Run {
    let [ids, history, inbox] = [3, 4, 5].map(Duration::from_secs);
    let rules = rules(Retention { ids, history, inbox });
    let (mut recorder, mut random) = (Recorder::new(), Rng::with_seed(1));
    let mut store = recorder.file.open().unwrap();
    recorder.acknowledge(Records::new());
    for round in 0..14 {
        let (receipts, written) =
            execute(&store, &rules, events(&rules, round * 2..round * 2 + 2, 100)).await;
        receipts.unwrap();
        recorder.acknowledge(written);

        let written = random_records(&mut random, 400, 200, recorder.file.now());
        put(&store, &written).await;
        recorder.acknowledge(written);

        recorder.file.advance_ms(1_000);
        let _ = store.prune(&rules.retention).await.unwrap();
        recorder.acknowledge(Records::new());

        match round % 5 {
            // After a checkpoint on an open store, new commits overwrite old ones in the write-ahead log.
            1 => recorder.file.connect().execute_batch("PRAGMA wal_checkpoint").unwrap(),
            3 => {
                drop(store);
                store = recorder.file.open().unwrap();
            }
            _ => {}
        }
    }
    assert!(recorder.file.number("SELECT min(position) FROM key_log") > 1_000, "the run never compacts");
    assert!(recorder.file.number("SELECT count(*) FROM inbox") < 20, "the run never prunes");
    recorder.finish()
}

impl Run {
    /// Checks cuts after `done` operations, for each `done` that is chosen. Gives the number of images checked.
    async fn check_cuts(&self, mut is_chosen: impl FnMut(usize) -> bool) -> Result<usize, String> {
        let (mut disk, mut random, mut images) = (Disk::default(), Rng::with_seed(2), 0);
        for (done, operation) in (1..).zip(&self.operations) {
            disk.apply(operation);
            if !is_chosen(done) {
                continue;
            }
            let some = disk.has_unsynced().then(|| random.choice([0.5, 0.9, 0.99, 1.0]).unwrap());
            for share_kept in [0.0].into_iter().chain(some) {
                let checked = self.check_image(done, &disk, || random.f64() < share_kept).await;
                checked.map_err(|fault| format!("after {done} operations, keeping {share_kept}: {fault}"))?;
                images += 1;
            }
        }
        Ok(images)
    }

    async fn check_image(
        &self,
        done: usize,
        disk: &Disk<'_>,
        survives: impl FnMut() -> bool,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let acknowledged = self.stages.iter().filter(|stage| stage.acknowledged_at <= done).count();
        let allowed = &self.stages[acknowledged.saturating_sub(1)..self.stages.len().min(acknowledged + 1)];
        let Stage { now, records: every_key, .. } = allowed.last().unwrap();

        let image = StoreFile::at(*now);
        disk.leave_in(image.folder(), survives);
        let store = image.open()?;
        let integrity: String = image.connect().query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
        if integrity != "ok" {
            return Err(integrity.into());
        }
        let (found, tables) = (load(&store, every_key.keys().copied()).await?, tables(&image)?);
        let is_found = |stage: &Stage| {
            stage.tables == tables
                && found.iter().all(|(key, record)| record.as_ref() == expected(&stage.records, key, *now))
        };
        match self.stages.iter().position(is_found) {
            _ if allowed.iter().any(is_found) => Ok(()),
            Some(stage) => Err(format!("lost work: {} of {acknowledged} steps are left", stage + 1).into()),
            None => Err("the store is as it never was".into()),
        }
    }

    fn is_acknowledgement(&self, done: usize) -> bool {
        self.stages.iter().any(|stage| stage.acknowledged_at == done)
    }

    /// When the most is at stake.
    fn is_before_sync(&self, done: usize) -> bool {
        self.operations.get(done).is_some_and(|next| next.change == Change::Sync)
    }

    /// As if the disk had ignored the syncs of one file.
    fn ignore_syncs_of(&mut self, file: &str) {
        for operation in &mut self.operations[self.stages[0].acknowledged_at..] {
            if operation.file == file && operation.change == Change::Sync {
                operation.change = Change::Write { offset: 0, bytes: Vec::new() };
            }
        }
    }
}

#[tokio::test]
async fn nothing_acknowledged_is_lost_or_half_stored_and_no_released_key_returns() {
    let (run, mut random) = (mixed_run().await, Rng::with_seed(3));
    let is_chosen = |done| run.is_acknowledgement(done) || run.is_before_sync(done) || random.u8(..25) == 0;
    let images = run.check_cuts(is_chosen).await.unwrap();
    assert!(images > 200, "only {images} images were checked");
}

#[tokio::test]
async fn the_check_fails_on_a_disk_that_ignores_the_syncs_of_commits() {
    let mut run = mixed_run().await;
    run.ignore_syncs_of(&format!("{FILE}-wal"));
    let fault = run.check_cuts(|done| run.is_acknowledgement(done)).await.unwrap_err();
    assert!(fault.ends_with("lost work: 1 of 2 steps are left"), "{fault}");
}

#[tokio::test]
async fn the_check_fails_on_a_disk_that_ignores_the_syncs_of_checkpoints() {
    let mut run = mixed_run().await;
    run.ignore_syncs_of(FILE);
    assert!(run.check_cuts(|done| run.is_acknowledgement(done)).await.is_err());
}

#[tokio::test]
async fn a_cut_around_the_checkpoint_that_a_full_log_sets_off_loses_nothing() {
    let (mut recorder, rules) = (Recorder::new(), Rules::default());
    let store = recorder.file.open().unwrap();
    recorder.acknowledge(Records::new());
    for (numbers, data_bytes) in [(0..1, 10), (1..19, 1_000_000), (19..20, 10)] {
        let (receipts, written) = execute(&store, &rules, events(&rules, numbers, data_bytes)).await;
        receipts.unwrap();
        recorder.acknowledge(written);
    }
    let run = recorder.finish();
    let large_commit = run.stages[1].acknowledged_at..run.stages[2].acknowledged_at;
    let is_checkpoint = |done: &usize| run.operations[*done].file == FILE && run.is_before_sync(*done);
    let checkpoint =
        large_commit.into_iter().find(is_checkpoint).expect("the large commit sets off a checkpoint");
    let is_chosen = |done| done >= checkpoint && run.is_before_sync(done) || done == run.operations.len();
    assert!(run.check_cuts(is_chosen).await.unwrap() >= 5);
}

/// A replay writes nothing, and so syncs nothing, but it tells the sender that the event is safe.
#[tokio::test]
async fn a_replay_of_what_a_killed_process_left_unsynced_survives_a_cut() {
    let (killed, rules) = (Recorder::new(), Rules::default());
    let store = killed.file.open().unwrap();
    execute(&store, &rules, events(&rules, 0..1, 10)).await.0.unwrap();
    let mut operations = killed.recording.finish();
    assert!(operations.pop().unwrap().change == Change::Sync);

    let restarted = Recorder::new();
    Disk::after(&operations).leave_in(restarted.file.folder(), || true);
    let store = restarted.file.open().unwrap();
    let receipt = execute(&store, &rules, events(&rules, 0..1, 10)).await.0.unwrap()[0];
    assert_eq!(receipt.status, Status::Replayed);
    operations.extend(restarted.recording.finish());

    let image = StoreFile::new();
    Disk::after(&operations).leave_in(image.folder(), || false);
    let event = image.open().unwrap().event(&Default::default(), receipt.event).await.unwrap();
    assert!(event.is_some(), "the acknowledged event is lost");
}
