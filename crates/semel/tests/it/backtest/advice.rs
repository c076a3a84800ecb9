//! Findings, and the mends that come with them.

use super::*;

/// Expects this one finding, makes the edit that comes with it, and expects that to cure it. Gives the new text.
#[track_caller]
fn mend(site: &Site, kind: &str, field: Option<&str>) -> String {
    let findings = || {
        let all = report(site, &["events.jsonl"])["findings"].as_array().unwrap().clone();
        Vec::from_iter(all.into_iter().filter(|finding| finding["kind"] != "fanout"))
    };
    let [finding] = <[Value; 1]>::try_from(findings()).unwrap();
    assert_eq!(
        [&finding["kind"], &finding["type"], &finding["field"]],
        [&json!(kind), &json!("t"), &json!(field)]
    );
    let [line, replaces] = ["line", "replaces"].map(|name| finding["mend"][name].as_u64().unwrap() as usize);
    let new = text(&finding["mend"]["text"]);
    let shown = site.run(&["backtest", "events.jsonl"]).success();
    assert_contains(&shown, &format!("semel.toml:{line}: "));
    assert_contains(&shown, new.lines().last().unwrap());

    let config = site.read("semel.toml");
    let mut lines: Vec<_> = config.lines().collect();
    lines.splice(line - 1..line - 1 + replaces, [new]);
    site.configure(&lines);
    site.run(&["check"]).success();
    assert_eq!(findings(), [] as [Value; 0]);
    new.into()
}

fn double_clicks() -> impl Iterator<Item = Value> {
    let clicks = (0..12).flat_map(|n| [(n, n * 7000), (n, n * 7000 + 300)]);
    clicks.map(|(n, ms)| {
        event(ms, "t", n, json!({"role": "admin", "meta": {"app": "web", "sent_at": time(ms)}}))
    })
}

#[test]
fn a_time_in_the_key_is_named_and_taken_out() {
    for (dedup, mended) in [
        ("dedup = { key_by = ['subject', 'data.meta.sent_at'] }", r#"dedup = { key_by = ["subject"] }"#),
        ("dedup.key_by = ['subject', 'data.meta']", r#"dedup.key_by = ["subject", "data.meta.app?"]"#),
        ("dedup.key_by = ['data.meta.sent_at']", r#"dedup.ignore = ["data.meta.sent_at"]"#),
        ("dedup.on_change = ['data']", r#"dedup.on_change = ["data.meta.app?", "data.role?"]"#),
        ("", r#"dedup = { ignore = ["data.meta.sent_at"] }"#),
    ] {
        let site = site(&format!("[events.t]\n{dedup}"), double_clicks());
        assert_eq!(mend(&site, "key_too_narrow", Some("data.meta.sent_at")), mended);
        assert_eq!(report(&site, &["events.jsonl"])["totals"]["sent"], 12);
    }
    let site = site("# Any type goes to the inbox.", double_clicks());
    assert_contains(&mend(&site, "key_too_narrow", Some("data.meta.sent_at")), "[events.\"*\"]");
}

#[test]
fn a_time_and_a_nonce_that_vary_together_are_both_taken_out() {
    let clicks = double_clicks().zip(0..).map(|(mut click, n)| {
        click["data"]["request_id"] = json!(format!("r{n}"));
        click
    });
    let site = site("[events.t]", clicks);
    let mended = mend(&site, "key_too_narrow", Some("data.meta.sent_at"));
    assert_eq!(mended, r#"dedup = { ignore = ["data.meta.sent_at", "data.request_id"] }"#);
}

#[test]
fn an_identity_that_the_key_lacks_is_named_and_put_in() {
    for (dedup, field, mended) in [
        ("key_by = []", "subject", r#"dedup = { key_by = ["subject?"] }"#),
        (
            "ignore = ['subject', 'data.org_id', 'data.x']",
            "subject",
            r#"dedup = { ignore = ["data.org_id", "data.x"] }"#,
        ),
    ] {
        let invitations =
            (0..6).map(|n| event(n * 1000, "t", format!("invitation_{n}"), json!({"org_id": n})));
        let site = site(&format!("[events.t]\ndedup = {{ {dedup} }}"), invitations);
        assert_eq!(mend(&site, "key_too_broad", Some(field)), mended);
    }
}

#[test]
fn a_few_lost_orders_are_found_among_many_rightly_dropped() {
    let order = |n: i64| if n % 100 == 9 { -n } else { n / 10 };
    let clicks = (0..300).map(|n| event(n * 100, "t", n / 10, json!({"order_id": order(n)})));
    let site = site("[events.t]\ndedup.key_by = ['subject']", clicks);
    let found = report(&site, &["events.jsonl"]);
    assert_eq!(found["findings"][0]["field"], "data.order_id");
    assert_contains(text(&found["findings"][0]["detail"]), "3 of 270 dropped");
}

#[test]
fn the_subject_is_named_before_an_id_that_differs_a_little_more_often() {
    let invitations = (0..12).map(|n| event(n * 1000, "t", n % 4, json!({"user_id": n})));
    let site = site("[events.t]\ndedup.key_by = []", invitations);
    assert_eq!(report(&site, &["events.jsonl"])["findings"][0]["field"], "subject");
}

#[test]
fn a_job_that_runs_as_its_window_closes_is_found() {
    let runs = (0..20).map(|n| event(n * 60_000 + n % 3 * 400, "t", "backup", json!({})));
    let site = site("[events.t.dedup]\nwindow = '60s'", runs);
    assert_eq!(mend(&site, "window_on_cadence", None), r#"window = "30s""#);
}

#[test]
fn a_fanout_and_a_spike_are_found_as_a_server_finds_them() {
    let calm = (0..100).map(|n| event(n * 10_000, "t", n, json!({})));
    let site = site("", calm.chain((0..100).map(|n| event(1_400_000 + n * 100, "t", "stuck", json!({})))));
    let findings = || report(&site, &["events.jsonl"])["findings"].as_array().unwrap().clone();

    assert_eq!(pluck(&findings(), "kind"), ["dedup_spike", "fanout"]);
    assert_eq!(findings()[1]["source"], "api");

    site.configure(&["health.fanout_ratio = 3"]);
    assert_eq!(pluck(&findings(), "kind"), ["dedup_spike"]);
}
