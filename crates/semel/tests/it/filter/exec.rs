//! `--exec`, which loses nothing.

use super::*;

in_every_place!(
    records_are_kept_only_if_the_command_succeeds,
    overlapping_runs_hand_each_record_over_once,
    the_claims_of_a_killed_run_lapse,
);

fn records_are_kept_only_if_the_command_succeeds(shell: Shell) {
    shell.site.write("in.csv", "id,name\n1,ada\n2,bob\n1,ada\n");
    let failed = shell.run("filter in.csv --key id --exec 'cat; exit 7'");
    assert_eq!((failed.code, failed.stdout.as_str()), (Some(7), "id,name\n1,ada\n2,bob\n"));
    assert_eq!(shell.run("filter in.csv --key id --exec cat").success(), "id,name\n1,ada\n2,bob\n");
    assert_eq!(shell.run("filter in.csv --key id --exec 'echo ran'").success(), "");
}

fn overlapping_runs_hand_each_record_over_once(shell: Shell) {
    shell.site.write("first", &records(0..10));
    shell.site.write("second", &records(5..15));
    let first = shell.during(&format!("filter first --key id --exec '{PAUSE}; cat'"), || {
        assert_eq!(shell.run("filter second --key id --exec cat").success(), records(10..15));
    });
    assert_eq!(first.success(), records(0..10));
    assert_eq!(shell.run("filter first second --key id").success(), "");
}

fn the_claims_of_a_killed_run_lapse(shell: Shell) {
    shell.site.write("in", &records(0..3));
    let line = format!("filter in --key id --lease 1s --exec '{PAUSE}'");
    let killed = shell.during(&line, || shell.signal(Signal::KILL));
    assert_ne!(killed.code, Some(0));
    eventually("the records are new again", || shell.run("filter in --key id").success() == records(0..3));
}

#[test]
fn a_claim_outlasts_its_lease_while_the_command_runs() {
    let shell = Shell::through_server();
    shell.site.write("in", &records(0..1));
    let server = shell.server.as_ref().unwrap();
    let is_new = |request| server.post("/v1/seen", &request).expect(200)["new"][0] == true;
    let run = shell.during(&format!("filter in --key id --lease 3s --exec '{PAUSE}'"), || {
        assert!(is_new(serde_json::json!({"keys": ["clock"], "window": "4s"})));
        eventually("a lease's time has passed", || {
            is_new(serde_json::json!({"keys": ["clock"], "peek": true}))
        });
        assert!(!is_new(serde_json::json!({"keys": [0], "peek": true})));
    });
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_signal_reaches_the_command_and_frees_the_records() {
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("in", &records(0..3));
    let line = format!("filter in --key id --exec 'trap \"touch trapped; exit 9\" TERM; {PAUSE}'");
    let stopped = shell.during(&line, || {
        shell.signal(Signal::TERM);
        shell.wait_for("trapped");
    });
    stopped.failure(9);
    assert_eq!(shell.run("filter in --key id").success(), records(0..3));
}

#[test]
fn records_that_cannot_reach_the_command_stay_new() {
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("in", &records(0..20_000));
    assert_contains(&shell.run("filter in --key id --exec 'head -1'").failure(1), "ended before it had read");
    assert_eq!(shell.run("filter in --key id").success(), records(0..20_000));
}

#[test]
fn a_command_need_not_read_a_few_records() {
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("in", &records(0..3));
    assert_eq!(shell.run("filter in --key id --exec true && filter in --key id").success(), "");
}

#[test]
fn the_records_before_a_flaw_are_handed_over_and_kept() {
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("in", &[records(0..2), "{}\n".into(), records(2..4)].concat());
    let flawed = shell.run("filter in --key id --exec cat");
    assert_eq!((flawed.code, flawed.stdout), (Some(1), records(0..2)));
    assert_eq!(shell.run("filter in --key id --on-error skip").success(), records(2..4));
}
