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

    site.shell("cp copy.db semel.db").success();
    assert_contains(
        &site.run(&["serve", "--listen", "127.0.0.1:0"]).failure(1),
        "delete the -wal and -shm files",
    );
    site.shell("rm semel.db-wal semel.db-shm").success();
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
fn a_script_is_told_the_copys_size() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    let printed = semel.site.run(&["backup", "copy.db", "--json"]).success();

    let bytes = fs::metadata(semel.site.path("copy.db")).unwrap().len();
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), json!({"path": "copy.db", "bytes": bytes}));
}

#[test]
fn a_dash_is_standard_output() {
    let mut semel = Semel::start(StoreKind::Sqlite, &[NOTES]);
    semel.send(&note(1));
    let site = semel.site.clone().env("SEMEL", binary());

    site.shell("$SEMEL backup - | cat > copy.db").success();

    assert_contains(&site.shell("$SEMEL backup - > /dev/full").failure(1), "standard output");
    assert_contains(&site.run(&["backup", "-", "--json"]).failure(2), "--json");
    assert_contains(&site.run(&["init", "--config", "-"]).success(), "[retention]");
    assert_contains(&site.run(&["filter", "--store", "-"]).failure(1), "name a file");
    assert!(!site.path("-").exists());
    semel.stop();
    let restored = site.serve_with(&["--listen", "127.0.0.1:0", "--store", "copy.db"]);
    assert_eq!(pluck(&restored.inbox("ada"), "title"), ["1"]);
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
fn postgresql_is_left_to_pg_dump() {
    let store = format!("postgres://ada:hunter2@{}/semel", ClosedPort::reserve().address());

    let refusal = Site::empty().run(&["backup", "copy", "--store", &store]).failure(1);

    assert_contains(&refusal, "pg_dump --format=custom --schema=semel_store");
    assert_lacks(&refusal, "hunter2");
}
