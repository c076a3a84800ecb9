//! A damaged, foreign or newer store is refused by name, by every command, and stays as it is.

use std::collections::BTreeMap;
use std::fs;

use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

const PAGE_BYTES: usize = 4096;
const FOREIGN: &str = "other than a Semel store";

/// Leaves its change in the file's write-ahead log, if the file has one.
fn alter(site: &Site, name: &str, sql: &str) {
    const RUN: &str = "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]); \
        db.executescript(sys.argv[2]); os._exit(0)";
    site.shell(&format!("{PYTHON} -c '{RUN}' {name} '{sql}'")).success();
}

/// Gives each one's name, and what its refusal must say.
fn make_unusable_stores(site: &Site) -> Vec<(&'static str, &'static str)> {
    let mut semel = site.serve();
    semel.send_batch(
        (0..500).map(|number| json!({"type": "note", "id": number, "subject": number, "to": "ada"})),
    );
    site.run(&["backup", "sound.db"]).success();
    semel.signal(Signal::KILL);
    semel.wait();
    let sound = fs::read(site.path("sound.db")).unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(site.path(name), bytes).unwrap();
    let overwritten = |start: usize, byte: u8| {
        let mut bytes = sound.clone();
        bytes[start..start + PAGE_BYTES].fill(byte);
        bytes
    };

    let altered = [
        ("newer.db", "UPDATE meta SET format = 99", "format 99"),
        ("newer-in-log.db", "PRAGMA journal_mode = WAL; UPDATE meta SET format = 99", "format 99"),
        ("foreign.db", "PRAGMA application_id = 7", FOREIGN),
        ("foreign-in-log.db", "PRAGMA journal_mode = WAL; PRAGMA application_id = 7", FOREIGN),
        ("no-table.db", "DROP TABLE envelopes", "envelopes is missing"),
        ("keys.db", "UPDATE key_log SET records = zeroblob(25) WHERE position = 1", "checksum"),
        (
            "lost-keys.db",
            "DELETE FROM key_log WHERE position = (SELECT max(position) FROM key_log)",
            "breaks off",
        ),
    ];
    for (name, sql, _) in altered {
        write(name, &sound);
        alter(site, name, sql);
    }
    let written = [
        ("half.db", sound[..sound.len() / PAGE_BYTES / 2 * PAGE_BYTES].to_vec(), "damaged"),
        ("short.db", sound[..sound.len() - 1].to_vec(), "damaged"),
        ("zeros.db", overwritten(sound.len() - PAGE_BYTES, 0), "damaged"),
        ("garbage.db", overwritten(sound.len() - 9 * PAGE_BYTES, 0xa5), "damaged"),
        ("headless.db", overwritten(0, 0), FOREIGN),
        ("diary.db", "Dear diary\n".repeat(100).into(), FOREIGN),
        ("byte.db", b"\n".to_vec(), FOREIGN),
        ("restored.db", sound.clone(), "delete the -wal"),
    ];
    written.iter().for_each(|(name, bytes, _)| write(name, bytes));
    fs::copy(site.path("semel.db-wal"), site.path("restored.db-wal")).unwrap();
    fs::create_dir(site.path("folder.db")).unwrap();

    let altered = altered.map(|(name, _, cause)| (name, cause));
    [&altered[..], &written.map(|(name, _, cause)| (name, cause)), &[("folder.db", "a directory")]].concat()
}

/// Without the `-shm` files, which hold nothing but an index of the logs.
fn files(site: &Site) -> BTreeMap<String, Option<Vec<u8>>> {
    let names =
        fs::read_dir(site.path("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names
        .filter(|name| !name.ends_with("-shm"))
        .map(|name| (name.clone(), fs::read(site.path(&name)).ok()))
        .collect()
}

#[test]
#[ignore = "needs scripts/test"]
fn every_command_refuses_them_and_changes_nothing() {
    let (site, database) = (Site::new(StoreKind::Sqlite, &[]), Database::create());
    let (stores, url) = (make_unusable_stores(&site), database.url());
    site.write("lines", "a\n");
    let before = files(&site);

    for (name, cause) in stores {
        for command in [
            &["serve", "--listen", "127.0.0.1:0", "--store", name][..],
            &["filter", "lines", "--store", name],
            &["once", "--key", "k", "--store", name, "--", "touch", "ran"],
            &["backup", "copy.db", "--store", name],
            &["migrate", "--from", name, "--to", &url],
            &["backtest", "--config", "semel.toml", "--since", "1h", "--store", name],
        ] {
            let refusal = site.run(command).failure(1);
            assert_contains(&refusal, cause);
            assert_contains(&refusal, name);
        }
        assert!(files(&site) == before, "a file has changed over {name}");
    }
    assert_eq!(database.query("SELECT count(*) FROM semel_store.events"), "0");
}

#[test]
fn a_file_that_was_emptied_keeps_its_log_and_one_that_was_deleted_starts_afresh() {
    let mut semel = Semel::start(StoreKind::Sqlite, &[]);
    semel.send(&json!({"type": "note", "to": "ada"}));
    semel.signal(Signal::KILL);
    semel.wait();
    let site = &semel.site;
    site.write("semel.db", "");
    let before = files(site);

    assert_contains(&site.run(&["serve", "--listen", "127.0.0.1:0"]).failure(1), "damaged");
    assert!(files(site) == before);

    fs::remove_file(site.path("semel.db")).unwrap();
    assert_eq!(site.serve().inbox("ada").len(), 0);
}

#[test]
fn a_command_that_copies_or_reads_a_store_makes_none() {
    let (site, url) =
        (Site::new(StoreKind::Sqlite, &[]), format!("postgres://{}/semel", ClosedPort::reserve().address()));
    for command in [
        &["backup", "copy.db"][..],
        &["migrate", "--from", "semel.db", "--to", &url],
        &["backtest", "--config", "semel.toml", "--since", "1h"],
    ] {
        assert_contains(&site.run(command).failure(1), "there is no store at");
    }
    assert_eq!(Vec::from_iter(files(&site).into_keys()), ["semel.toml"]);
}
