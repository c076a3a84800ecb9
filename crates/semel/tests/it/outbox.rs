//! The SQL functions in the user's own PostgreSQL, and the relay that empties its outbox.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;

use crate::support::*;

on_both_stores_with_servers!(
    rows_are_relayed_in_whatever_order_they_commit,
    a_relay_that_dies_before_its_clean_up_repeats_nothing,
    a_bad_row_blocks_nothing
);

fn installed() -> Database {
    let database = Database::create();
    Site::empty().run(&["sql", "install", &database.url()]).success();
    database
}

/// Without a window, only the ledger stands between a repeated row and a second message.
fn relay_from(url: &str) -> String {
    format!("[sources.app]\nkind = 'outbox'\nurl = '{url}'\nevery = '20ms'\n[events.note]\ndedup = false")
}

fn emit(title: &str) -> String {
    format!("SELECT semel.emit('{}');", json!({"type": "note", "to": ["ada"], "data": title}))
}

fn await_empty_outbox(database: &Database) {
    eventually("the outbox is empty", || database.query("SELECT count(*) FROM semel.outbox") == "0");
}

/// Oldest first.
fn heard(semel: &Api) -> Vec<String> {
    pluck(&semel.inbox("ada"), "data").into_iter().rev().collect()
}

/// A connection that stays open between statements.
struct Session {
    psql: Child,
    answers: BufReader<ChildStdout>,
}

impl Session {
    fn open(database: &Database) -> Self {
        let mut psql = Command::new(postgres_program("psql"));
        psql.args(["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "-v", "ON_ERROR_STOP=1"]);
        let mut psql = psql.arg(database.url()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(psql.stdout.take().unwrap()), psql }
    }

    fn begin_asking(&mut self, sql: &str) {
        writeln!(self.psql.stdin.as_ref().unwrap(), "{sql}").unwrap();
    }

    fn answer(&mut self) -> String {
        (&mut self.answers).lines().next().unwrap().unwrap()
    }

    /// `sql` gives one row.
    fn ask(&mut self, sql: &str) -> String {
        self.begin_asking(sql);
        self.answer()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.psql.kill();
        let _ = self.psql.wait();
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn each_consumer_handles_a_message_once() {
    let database = installed();
    let first_time = |consumer, id| database.query(&format!("SELECT semel.first_time('{consumer}', {id})"));
    let long = "(SELECT string_agg(md5(n::text), '') FROM generate_series(1, 500) n)";
    let longer = format!("{long} || 'x'");

    let calls = [("billing", "'m1'"), ("billing", "'m1'"), ("mail", "'m1'"), ("billin", "'gm1'")];
    assert_eq!(calls.map(|(consumer, id)| first_time(consumer, id)), ["t", "f", "t", "t"]);
    assert_eq!([long, long, &longer].map(|id| first_time("billing", id)), ["t", "f", "t"]);
    let as_consumer = |name: &str| database.query(&format!("SELECT semel.first_time({name}, {long})"));
    assert_eq!([long, long, longer.as_str()].map(as_consumer), ["t", "f", "t"]);
    for id in ["NULL", "''"] {
        let error = psql(&database.url(), &format!("SELECT semel.first_time('billing', {id})")).unwrap_err();
        assert_contains(&error, "null or empty");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn emit_gives_an_id_as_the_ledger_spells_it() {
    let database = installed();
    let id_of = |id: &str| database.query(&format!(r#"SELECT semel.emit('{{"type": "note", "id": {id}}}')"#));

    assert_eq!(["42.0", "4.20e2", "0.50", "\"42.0\""].map(id_of), ["42", "420", "0.5", "42.0"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_competing_consumer_waits_for_the_first_ones_end() {
    let database = installed();
    for (end, rival_is_first) in [("ROLLBACK", "t"), ("COMMIT", "f")] {
        let (mut first, mut rival) = (Session::open(&database), Session::open(&database));
        let call = format!("SELECT semel.first_time('billing', '{end}');");
        assert_eq!(first.ask(&format!("BEGIN; {call}")), "t");
        rival.begin_asking(&call);
        let waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() \
                       AND wait_event = 'transactionid'";
        eventually("the rival waits", || database.query(waiting) == "1");
        first.ask(&format!("{end}; SELECT 1;"));
        assert_eq!(rival.answer(), rival_is_first);
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn installing_again_keeps_what_is_there() {
    let (database, site) = (Database::create(), Site::empty());
    at_once(4, |_| site.run(&["sql", "install", &database.url()]).success());
    database.query(&format!("SELECT semel.first_time('billing', 'm1'); {}", emit("kept")));

    database.query(&site.run(&["sql", "print"]).success());
    assert_eq!(database.query("SELECT semel.first_time('billing', 'm1'), count(*) FROM semel.outbox"), "f|1");

    database.query("UPDATE semel.format SET version = 2");
    assert_contains(&site.run(&["sql", "install", &database.url()]).failure(1), "a newer Semel");
}

#[test]
#[ignore = "needs scripts/test"]
fn the_functions_have_their_callers_rights() {
    let database = installed();
    let role = format!("app_{:x}", fastrand::u64(..));
    database.query(&format!("CREATE ROLE {role}; GRANT USAGE ON SCHEMA semel TO {role}"));
    let as_role = |sql: &str| psql(&database.url(), &format!("SET ROLE {role}; {sql}"));
    let calls = ["SELECT semel.first_time('billing', 'm1')", &emit("one")];

    calls.iter().for_each(|call| assert_contains(&as_role(call).unwrap_err(), "permission denied"));
    database.query(&format!("GRANT INSERT ON semel.inbox, semel.outbox TO {role}"));
    calls.iter().for_each(|call| drop(as_role(call).unwrap()));
    assert_contains(&as_role("SELECT semel.prune('0')").unwrap_err(), "permission denied");
}

#[test]
#[ignore = "needs scripts/test"]
fn old_ids_are_pruned_by_hand_or_by_the_relay() {
    let database = installed();
    let ages = "INSERT INTO semel.inbox SELECT 'billing', days, now() - days * interval '1 day' \
                FROM unnest(ARRAY[1, 8, 40]) days";
    database.query(ages);
    assert_eq!(database.query("SELECT semel.prune('30 days')"), "1");

    let _semel = Semel::start(StoreKind::Sqlite, &[&relay_from(&database.url())]);
    eventually("a week's ids are left", || database.query("SELECT message_id FROM semel.inbox") == "1");
}

fn rows_are_relayed_in_whatever_order_they_commit(store: StoreKind) {
    let database = installed();
    let semel = Semel::start(store, &[&relay_from(&database.url())]);
    let (mut slow, mut undone) = (Session::open(&database), Session::open(&database));
    let id = slow.ask(&format!("BEGIN; {}", emit("earlier")));
    undone.ask(&format!("BEGIN; {}", emit("rolled back")));
    database.query(&emit("later"));
    await_empty_outbox(&database);
    assert_eq!(heard(&semel), ["later"]);

    undone.ask("ROLLBACK; SELECT 1;");
    slow.ask("COMMIT; SELECT 1;");
    await_empty_outbox(&database);
    assert_eq!(heard(&semel), ["later", "earlier"]);
    let event = semel.get(&format!("/v1/events/{}", text(&semel.inbox("ada")[0]["event"]))).expect(200);
    assert_eq!([&event["id"], &event["source"]], [&id, "app"]);
}

fn a_relay_that_dies_before_its_clean_up_repeats_nothing(store: StoreKind) {
    let database = installed();
    database.query(&(emit("one") + &emit("two")));
    database.query(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no clean-up''; END';
         CREATE CONSTRAINT TRIGGER fail AFTER DELETE ON semel.outbox INITIALLY DEFERRED
         FOR EACH ROW EXECUTE FUNCTION fail()",
    );
    let mut semel = Semel::start(store, &[&relay_from(&database.url())]);
    semel.log_line("no clean-up");
    semel.crash_and_restart();
    assert_eq!(database.query("SELECT count(*) FROM semel.outbox"), "2");

    database.query("DROP TRIGGER fail ON semel.outbox");
    await_empty_outbox(&database);
    assert_eq!(heard(&semel), ["one", "two"]);
}

fn a_bad_row_blocks_nothing(store: StoreKind) {
    let database = installed();
    let bad = ["[]", r#"{"to": "ada"}"#, r#"{"type": "note"}"#, r#"{"type": "note", "too": ["ada"]}"#];
    database.query(&(bad.map(|event| format!("SELECT semel.emit('{event}');")).concat() + &emit("good")));
    let semel = Semel::start(store, &[&relay_from(&database.url())]);

    await_empty_outbox(&database);
    assert_eq!(heard(&semel), ["good"]);
    assert_eq!(semel.list("/v1/rejected").len(), bad.len());
}

#[test]
#[ignore = "needs scripts/test"]
fn a_row_that_is_too_large_or_not_utf8_is_rejected() {
    let database = Database::create_with("TEMPLATE template0 ENCODING 'SQL_ASCII' LOCALE 'C'");
    Site::empty().run(&["sql", "install", &database.url()]).success();
    for data in ["repeat('x', 1 << 20)", "'caf' || chr(233)", "'caf' || chr(195) || chr(169)"] {
        let event = format!("jsonb_build_object('type', 'note', 'to', ARRAY['ada'], 'data', {data})");
        database.query(&format!("SELECT semel.emit({event})"));
    }
    let semel = Semel::start(StoreKind::Sqlite, &[&relay_from(&database.url())]);

    await_empty_outbox(&database);
    assert_eq!(heard(&semel), ["café"]);
    let reasons = pluck(&semel.list("/v1/rejected"), "reason").join("\n");
    assert_contains(&reasons, "1 MiB");
    assert_contains(&reasons, "UTF-8");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_restored_dump_repeats_nothing_and_loses_nothing() {
    let (database, restored) = (installed(), Database::create());
    database.query(&emit("in the dump"));
    let dump = Command::new(postgres_program("pg_dump")).arg(database.url()).output().unwrap().stdout;
    let semel = Semel::start(StoreKind::Sqlite, &[&relay_from(&database.url())]);
    database.query(&emit("after the dump"));
    await_empty_outbox(&database);

    semel.site.write("dump.sql", &String::from_utf8(dump).unwrap());
    let mut restore = Command::new(postgres_program("psql"));
    restore.args(["--no-psqlrc", "--file"]).arg(semel.site.path("dump.sql")).arg(restored.url());
    assert!(restore.output().unwrap().status.success());
    restored.query(&emit("at a position that was used before"));
    assert_eq!(restored.query("SELECT count(*) FROM semel.outbox"), "2");
    assert!(semel.reload(&[&relay_from(&restored.url())]));

    await_empty_outbox(&restored);
    assert_eq!(heard(&semel), ["in the dump", "after the dump", "at a position that was used before"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn nodes_that_keep_their_store_in_the_same_database_relay_each_row_once() {
    let database = installed();
    let site = Site::empty().env("SEMEL_API_KEY", "a key that the nodes share");
    site.configure(&[&relay_from(&database.url())]);
    let nodes = [(); 3].map(|()| site.serve_with(&["--listen", "127.0.0.1:0", "--store", &database.url()]));

    let titles: Vec<String> = (0..2400).map(|number| format!("#{number}")).collect();
    for some in titles.chunks(300) {
        database.query(&some.iter().map(|title| emit(title)).collect::<String>());
    }
    await_empty_outbox(&database);
    assert_eq!(sorted(heard(&nodes[0])), sorted(titles));
}

#[test]
#[ignore = "needs scripts/test"]
fn the_relay_says_what_is_missing_and_starts_once_it_is_there() {
    let database = Database::create();
    let semel = Semel::start(StoreKind::Sqlite, &[&relay_from(&database.url())]);
    assert_contains(&semel.log_line("the source failed"), "run `semel sql install`");

    semel.site.run(&["sql", "install", &database.url()]).success();
    database.query(&emit("at last"));
    await_empty_outbox(&database);
    assert_eq!(heard(&semel), ["at last"]);
}
