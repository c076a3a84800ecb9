//! `semel backup`, and restoring what it wrote.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

const NOTES: &str = "[events.note]\ntitle = '{{ subject }}'\ndedup = false";

fn note(number: usize) -> Value {
    json!({"type": "note", "id": number, "subject": number.to_string(), "to": ["ada"]})
}

fn file_names(site: &Site) -> Vec<String> {
    sorted(fs::read_dir(site.path("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()))
}

/// Runs `semel ARGS FILE` on files that hold no usable store, and expects a refusal that changes nothing.
pub fn assert_unusable_stores_are_refused(args: &[&str]) {
    let mut semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    semel.send_batch((0..500).map(note));
    semel.stop();
    let site = &semel.site;
    site.run(&["backup", "sound.db"]).success();
    let sound = fs::read(site.path("sound.db")).unwrap();
    let alter = |name: &str, sql: &str| {
        const RUN: &str = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
        fs::write(site.path(name), &sound).unwrap();
        site.shell(&format!("{PYTHON} -c '{RUN}' {name} '{sql}'")).success();
    };
    alter("newer.db", "UPDATE meta SET format = 99");
    alter("foreign.db", "PRAGMA application_id = 7");
    alter("keys.db", "UPDATE key_log SET records = zeroblob(3)");
    fs::write(site.path("cut.db"), &sound[..sound.len() / 2]).unwrap();
    site.write("text.db", "Dear diary");

    let before = file_names(site);
    for (name, cause) in [
        ("missing.db", "there is no store"),
        ("text.db", "other than a Semel store"),
        ("foreign.db", "other than a Semel store"),
        ("newer.db", "format 99"),
        ("cut.db", "damaged"),
        ("keys.db", "damaged"),
    ] {
        let content = fs::read(site.path(name)).ok();
        let refusal = site.run(&[args, &[name]].concat()).failure(1);
        assert_contains(&refusal, cause);
        assert_contains(&refusal, name);
        assert!(fs::read(site.path(name)).ok() == content, "{name} has changed");
        assert_eq!(file_names(site), before);
    }
}

#[test]
fn a_backup_taken_under_load_restores_one_instant() {
    const BATCH: usize = 20;
    let mut semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    let (site, api) = (semel.site.clone(), Api::clone(&semel));
    let (acknowledged, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (before, backup) = thread::scope(|scope| {
        let client = scope.spawn(|| {
            for first in (0..).step_by(BATCH).take_while(|_| !is_over.load(Relaxed)) {
                api.send_batch((first..first + BATCH).map(note));
                acknowledged.store(first + BATCH, Relaxed);
            }
        });
        eventually("the load runs", || acknowledged.load(Relaxed) >= 10 * BATCH || client.is_finished());
        let taken = (acknowledged.load(Relaxed), site.run(&["backup", "copy.db"]));
        is_over.store(true, Relaxed);
        taken
    });
    assert_contains(&backup.stderr, "semel.db-wal");
    assert_eq!(backup.success(), "");
    assert_eq!(fs::metadata(site.path("copy.db")).unwrap().permissions().mode() & 0o777, 0o600);
    let last = acknowledged.into_inner();
    semel.send(&note(last));
    semel.signal(Signal::KILL);
    semel.wait();

    site.shell("rm -f semel.db-wal semel.db-shm && cp copy.db semel.db").success();
    let restored = site.serve();

    let kept =
        sorted(pluck(&restored.inbox("ada"), "title").iter().map(|title| title.parse::<usize>().unwrap()));
    assert!((before..=last).contains(&kept.len()), "{} of {before} to {last} are left", kept.len());
    assert_eq!(kept, Vec::from_iter(0..kept.len()));
    for number in (0..=last).step_by(BATCH) {
        let is_new = restored.send(&note(number))["status"] == "accepted";
        assert_eq!(is_new, number >= kept.len(), "the ledger and the inbox differ on {number}");
    }
}

#[test]
fn a_backup_replaces_no_file() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let site = &semel.site;
    site.write("old.db", "yesterday");
    site.write("stale.db-wal", "another file's log");
    let before = file_names(site);

    for (path, cause) in [
        ("old.db", "old.db exists"),
        ("semel.db", "semel.db exists"),
        ("stale.db", "stale.db-wal exists"),
        (".", "is a directory"),
        ("nowhere/copy.db", "no directory"),
    ] {
        assert_contains(&site.run(&["backup", path]).failure(1), cause);
    }

    assert_eq!((site.read("old.db").as_str(), file_names(site)), ("yesterday", before));
}

#[test]
fn an_unusable_store_is_not_backed_up() {
    assert_unusable_stores_are_refused(&["backup", "copy.db", "--store"]);
}

#[test]
fn postgresql_is_left_to_pg_dump() {
    let store = format!("postgres://ada:hunter2@{}/semel", ClosedPort::reserve().address());

    let refusal = Site::empty().run(&["backup", "copy", "--store", &store]).failure(1);

    assert_contains(&refusal, "pg_dump --format=custom --schema=semel_store");
    assert_lacks(&refusal, "hunter2");
}
