//! Keys that outlast a run, and are shared with others.

use serde_json::json;

use super::*;

in_every_place!(
    a_later_run_prints_only_what_is_new,
    other_key_names_need_a_scope,
    concurrent_runs_print_each_record_once,
    output_that_cannot_be_written_is_not_recorded,
);
on_both_stores!(a_store_a_server_and_the_api_agree_on_keys);

fn a_later_run_prints_only_what_is_new(shell: Shell) {
    shell.site.write("monday", &records(0..5));
    shell.site.write("tuesday", &records(3..8));
    assert_eq!(shell.run("filter monday monday --key id").success(), records(0..5));
    assert_eq!(shell.run("filter --key id < tuesday").success(), records(5..8));
    for apart in ["--scope other", "--tenant acme"] {
        assert_eq!(shell.run(&format!("filter tuesday --key id {apart}")).success(), records(3..8));
    }
    let brief = || shell.run("echo a | filter --scope brief --window 300ms --fixed").success();
    assert_eq!(brief(), "a\n");
    eventually("the window has ended, for all its sightings", || brief() == "a\n");
}

fn other_key_names_need_a_scope(shell: Shell) {
    let (order, ticket) = ("{\"order_id\":7}\n", "{\"ticket\":7,\"order_id\":8}\n");
    shell.site.write("orders", order);
    shell.site.write("tickets", ticket);
    assert_contains(&shell.run("filter orders -k oder_id").failure(1), "is missing");
    assert_eq!(shell.run("filter orders -k order_id").success(), order);

    for (flags, given) in
        [("-k ticket", "`ticket`"), ("-k ticket -k order_id", "and `ticket`"), ("", "whole record")]
    {
        let refused = shell.run(&format!("filter tickets {flags}"));
        assert_eq!(refused.stdout, "");
        let error = refused.failure(1);
        for part in ["--scope", "`order_id`", given] {
            assert_contains(&error, part);
        }
    }

    assert_eq!(shell.run("filter tickets -k ticket --scope tickets").success(), ticket);
    assert_eq!(shell.run("filter tickets -k ticket --tenant acme").success(), ticket);
    assert_eq!(shell.run("filter tickets -k ticket --scope default").success(), "");
    assert_eq!(shell.run("filter orders tickets -k .order_id").success(), ticket);
    assert_eq!(shell.run("printf 'order_id\\n8\\n' | filter -k 'Order ID'").success(), "order_id\n");
}

#[test]
fn keys_that_were_stored_without_names_pass_to_the_first_run() {
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("monday", &records(0..2));
    shell.site.write("tuesday", &records(0..3));
    shell.run("filter monday -k id --scope default").success();

    assert_eq!(shell.run("filter tuesday -k id").success(), records(2..3));
    assert_contains(&shell.run("filter tuesday").failure(1), "--scope");
}

#[test]
fn key_names_are_forgotten_with_their_keys() {
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("in", &records(0..1));
    shell.run("filter in -k id --window 100ms").success();

    eventually("another key is taken", || shell.run("filter in").stdout == records(0..1));
}

fn concurrent_runs_print_each_record_once(shell: Shell) {
    shell.site.write("in", &records(0..10_000));
    let printed = at_once(4, |_| shell.run("filter in --key id").success()).concat();
    assert_eq!(sorted(printed.lines()), sorted(records(0..10_000).lines()));
}

fn output_that_cannot_be_written_is_not_recorded(shell: Shell) {
    shell.site.write("in", &records(0..3000));
    assert_contains(&shell.run("filter in --key id > /dev/full").failure(1), "cannot write the output");
    assert_eq!(shell.run("filter in --key id | head -1").success(), records(0..1));
    assert_eq!(shell.run("filter in --key id").success(), records(0..3000));
}

fn a_store_a_server_and_the_api_agree_on_keys(store: StoreKind) {
    let shell = Shell::on(store);
    let server = shell.site.serve();
    let remote = Shell::new(shell.site.clone().env("SEMEL_URL", server.url()), "");
    shell.site.write("in.jsonl", &format!("{}\n", json!({"id": 42, "by": "Zoë", "text": "x".repeat(5000)})));
    shell.site.write("in.csv", "ID;By\n42;Zoe\u{308}\n");

    for key in ["--key id", "--key id --key by", "--key text", "", "--format lines"] {
        assert_ne!(shell.run(&format!("filter in.jsonl --scope default {key}")).success(), "", "{key}");
        assert_eq!(remote.run(&format!("filter in.jsonl --scope default {key}")).success(), "", "{key}");
    }
    assert_eq!(remote.run("filter in.csv --key by --key id --scope default").success(), "ID;By\n");
    let answer = server.post("/v1/seen", &json!({"keys": ["42", ["Zoë", 42], "x".repeat(5000), 43]}));
    assert_eq!(answer.expect(200)["new"], json!([false, false, false, true]));
    assert_eq!(shell.run("echo 43 | filter").success(), "");
}

#[test]
fn without_a_store_nothing_outlasts_the_run() {
    let shell = Shell::new(Site::empty().env("SEMEL_STORE", "semel.db"), "");
    assert_eq!(shell.run("echo a | filter; echo a | filter; ls").success(), "a\na\npid\n");
}

#[test]
fn a_stream_is_printed_as_it_comes_and_a_signal_loses_nothing() {
    let shell = Shell::on(StoreKind::Sqlite);
    let line = format!("(echo a; {PAUSE}; echo a; echo b) | filter > out");
    let stopped = shell.during(&line, || {
        shell.wait_for("out");
        eventually("the first line is out", || shell.site.read("out") == "a\n");
        shell.signal(Signal::TERM);
    });
    stopped.failure(143);
    assert_eq!(shell.run("printf 'a\\nb\\n' | filter >> out; cat out").success(), "a\nb\n");
}

#[test]
fn short_runs_keep_their_store_small() {
    let shell = Shell::on(StoreKind::Sqlite);
    let size_after = |run| {
        shell.run(&format!("seq 40000 | filter --scope {run} --window 1ms --lease 1s > /dev/null")).success();
        shell.site.path("semel.db").metadata().unwrap().len()
    };
    let sizes = Vec::from_iter((0..8).map(size_after));
    assert!(sizes[7] < 4 * 40_000 * 34, "it holds the keys of four runs or more: {sizes:?}");
}
