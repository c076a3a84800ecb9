//! Items that could not become events.

use super::*;

on_both_stores!(
    items_outlast_a_crash_and_are_run_in_order_once_the_rules_are_mended,
    what_cannot_be_read_is_kept_as_it_came,
    an_item_that_many_retry_at_once_is_one_event,
    a_redelivery_that_is_taken_leaves_the_list,
    a_bound_key_reaches_only_its_own_tenants_items,
    the_list_is_paged_across_sources_and_unplaced_items,
);

/// It names no recipient, so its events are rejected.
const UNHEARD: &str = "[events.'*']";

fn notes(settings: &str) -> String {
    source("json", &format!("event = 'note'\n{settings}"))
}

fn path(item: &Value) -> String {
    format!("/v1/rejected/{}", text(&item["id"]))
}

fn retry(api: &Api, item: &Value) -> Answer {
    api.post_nothing(&format!("{}/retry", path(item)))
}

fn items_outlast_a_crash_and_are_run_in_order_once_the_rules_are_mended(store: StoreKind) {
    let watching =
        |field| format!("[events.note]\nto = ['ada']\ndedup = {{ key_by = [], on_change = ['{field}'] }}");
    let mut semel = Semel::start(store, &[&notes(""), &watching("data.stat")]);
    let states = ["down", "up", "down"].map(|state| json!({"state": state}));
    states.iter().for_each(|state| assert_eq!(tally(&plain(&semel, state)), REJECTED));
    assert_contains(&semel.log_line("rejected list"), "data.stat");
    semel.crash_and_restart();

    let kept = rejected(&semel);
    assert_eq!([&kept[0]["source"], &kept[0]["type"], &kept[0]["tenant"]], ["json", "note", "default"]);
    assert_contains(&retry(&semel, &kept[2]).problem(422, "still_rejected"), "data.stat");
    assert_eq!(tally(&semel.post_nothing("/v1/rejected/retry")), [0, 0, 3]);
    assert_eq!(rejected(&semel), kept);

    assert!(semel.reload(&[&watching("data.state")]));
    retry(&semel, &kept[2]).problem(409, "unknown_source");
    assert_eq!(semel.post_nothing("/v1/rejected/retry").expect(200)["skipped"], 3);
    assert!(semel.reload(&[&notes(""), &watching("data.state")]));
    assert_eq!(tally(&semel.post_nothing("/v1/rejected/retry")), [3, 0, 0]);
    assert_eq!(told(&semel, "data"), states);
    assert_eq!(rejected(&semel).len(), 0);
}

fn what_cannot_be_read_is_kept_as_it_came(store: StoreKind) {
    let semel = Semel::start(store, &[&source("github", ""), ALL_TO_ADA]);
    let deep = "[".repeat(50_000);
    for body in [&b"{\"a\": \0"[..], b"\xff\x00", b"", deep.as_bytes()] {
        assert_eq!([(); 2].map(|()| tally(&github(&semel, "push", "d-1", body))), [REJECTED; 2]);
    }
    assert_eq!(tally(&signed_by_github(&semel, SECRET, "{}").post("/v1/hooks/github", &json!({}))), REJECTED);
    assert_eq!(tally(&github(&semel, "push", "d-1", "{}")), ACCEPTED);

    let [headless, nested, empty, binary, broken] = &rejected(&semel)[..] else { panic!("not one for each") };
    assert_contains(text(&headless["reason"]), "X-GitHub-Event");
    assert_eq!(headless["payload"], json!({}));
    assert_eq!(nested.get("payload"), None);
    assert_eq!(semel.get(&path(nested)).expect(200)["payload"], deep);
    assert_eq!(
        [&empty["payload"], &binary["payload_base64"], &broken["payload"]],
        ["", "/wA=", "{\"a\": \0"]
    );
    assert_eq!(broken["notes"], json!({"X-GitHub-Event": "push", "X-GitHub-Delivery": "d-1"}));

    assert_eq!([(); 2].map(|()| semel.delete(&path(broken)).status), [204, 404]);
    semel.get("/v1/rejected/nothing").refusal(404);
    assert_eq!(semel.post_nothing("/v1/rejected/discard").expect(200), json!({"discarded": 4}));
    assert_eq!(rejected(&semel).len(), 0);
}

fn an_item_that_many_retry_at_once_is_one_event(store: StoreKind) {
    let semel = Semel::start(store, &[&notes(""), UNHEARD]);
    assert_eq!(tally(&plain(&semel, &json!({}))), REJECTED);
    assert!(semel.reload(&[&notes(""), ALL_TO_ADA]));
    let (other, item) = (semel.site.serve(), rejected(&semel).remove(0));

    let statuses = at_once(6, |index| retry([&semel, &other][index % 2], &item).status);
    assert_eq!(sorted(statuses), [200, 404, 404, 404, 404, 404]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

fn a_redelivery_that_is_taken_leaves_the_list(store: StoreKind) {
    let hook = |field| notes(&format!("id = 'id'\ntenant = '{{{{ data.{field} }}}}'"));
    let semel = Semel::start(store, &[&hook("org"), UNHEARD]);
    let [unheard, unplaced, other] = [
        json!({"id": 1, "org": "default", "owner": "default"}),
        json!({"id": 2, "owner": "default"}),
        json!({"id": 3}),
    ];
    assert_eq!([&unheard, &unplaced, &other].map(|item| tally(&plain(&semel, item))), [REJECTED; 3]);

    assert!(semel.reload(&[&hook("owner"), ALL_TO_ADA]));
    assert_eq!([&unheard, &unplaced].map(|item| tally(&plain(&semel, item))), [ACCEPTED; 2]);
    assert_eq!(Vec::from_iter(rejected(&semel).iter().map(|item| &item["payload"])), [&other]);
}

fn a_bound_key_reaches_only_its_own_tenants_items(store: StoreKind) {
    let semel = Semel::start(store, &[&notes("tenant = '{{ data.org }}'"), UNHEARD]);
    for payload in [json!({"org": "acme", "owner": "globex"}), json!({"owner": "globex"})] {
        assert_eq!(tally(&plain(&semel, &payload)), REJECTED);
    }
    let [acme, default] = ["acme", "default"].map(|tenant| with_key(&semel, &["admin"], Some(tenant)));
    let [unplaced, own] = &rejected(&semel.tenant("acme"))[..] else { panic!("not two") };
    assert_eq!((&unplaced["tenant"], &own["tenant"]), (&Value::Null, &json!("acme")));
    assert_eq!([rejected(&acme), rejected(&default)], [vec![own.clone()], vec![]]);
    for answer in [default.get(&path(unplaced)), default.delete(&path(unplaced)), retry(&default, own)] {
        answer.refusal(404);
    }

    let by_owner = notes("tenant = '{{ data.owner }}'");
    assert!(semel.reload(&[&by_owner, UNHEARD]));
    retry(&semel, unplaced).problem(422, "still_rejected");
    assert_eq!(pluck(&rejected(&semel.tenant("globex")), "tenant"), ["globex"]);

    assert!(semel.reload(&[&by_owner, ALL_TO_ADA]));
    retry(&acme, own).problem(403, "forbidden");
    assert_eq!(acme.post_nothing("/v1/rejected/retry").expect(200)["skipped"], 1);
    assert_eq!(semel.tenant("globex").inbox("ada").len(), 0);
    assert_eq!(retry(&semel.tenant("acme"), own).expect(200)["sent"], 1);
    assert_eq!((semel.tenant("globex").inbox("ada").len(), rejected(&acme).len()), (1, 0));
}

fn the_list_is_paged_across_sources_and_unplaced_items(store: StoreKind) {
    let sources = notes("tenant = '{{ data.org }}'") + &source("cloudevents", "");
    let semel = Semel::start(store, &[&sources, UNHEARD]);
    let batch = |numbers: std::ops::Range<u32>| {
        tally(&bearing(&semel, SECRET).post("/v1/hooks/cloudevents", &numbers.collect()))
    };
    assert_eq!(tally(&plain(&semel, &json!({"org": "default"}))), REJECTED);
    assert_eq!(batch(0..600), [0, 0, 600]);
    assert_eq!(tally(&plain(&semel, &json!(600))), REJECTED);
    assert_eq!(batch(601..1100), [0, 0, 499]);

    let payloads = |query| -> Vec<_> {
        semel.list(&format!("/v1/rejected?source={query}")).iter().map(|it| it["payload"].clone()).collect()
    };
    assert_eq!(payloads("")[..1100], Vec::from_iter((0..1100).rev()));
    assert_eq!(payloads("json"), [json!(600), json!({"org": "default"})]);
    semel.post("/v1/rejected/discard", &json!({"sorce": "json"})).invalid();
    let discarded = semel.post("/v1/rejected/discard", &json!({"source": "cloudevents"})).expect(200);
    assert_eq!((&discarded["discarded"], payloads("").len()), (&json!(1099), 2));
}

#[test]
fn a_sensitive_payload_is_never_shown_however_early_it_fails() {
    let sources = notes("id = 'id'") + &source("cloudevents", "");
    let semel = Semel::start(StoreKind::Sqlite, &[&sources, "[events.note]\nsensitive = true"]);
    let sender = bearing(&semel, SECRET);
    for (source, body) in [
        ("json", r#"{"id": 1, "token": "hush"}"#),
        ("json", r#"{"token": "hush"}"#),
        ("json", r#"{"token": "hush""#),
        ("cloudevents", r#"{"type": "note", "data": "hush"}"#),
    ] {
        assert_eq!(tally(&sender.post_raw(&format!("/v1/hooks/{source}"), JSON, body)), REJECTED);
    }
    let binary = sender.with_header("ce-type", "note");
    assert_eq!(tally(&binary.post_raw("/v1/hooks/cloudevents", JSON, "{hush")), REJECTED);

    for item in rejected(&semel) {
        assert_eq!(item["sensitive"], true, "{item}");
        assert_lacks(&format!("{item} {} {}", semel.get(&path(&item)).body, semel.log()), "hush");
    }
}

#[test]
fn the_command_lists_retries_and_discards() {
    let semel = Semel::start(StoreKind::Sqlite, &[&notes(""), UNHEARD]);
    for body in ["1", "2", "{", "[", "1e999"] {
        assert_eq!(tally(&bearing(&semel, SECRET).post_raw("/v1/hooks/json", JSON, body)), REJECTED);
    }
    let run = |args: &[&str]| semel.cli(&[&["rejected"], args].concat());
    let table = run(&[]).success();
    assert_contains(&table, "nobody would hear of this event");
    let ids: Vec<_> = table.lines().skip(1).map(|line| line.split(' ').next().unwrap()).collect();
    assert_contains(&run(&["show", ids[0]]).success(), r#""payload":1e999"#);
    assert_contains(&run(&["retry", ids[4]]).failure(1), "still_rejected");
    assert_eq!(run(&["--source", "other"]).success(), "");

    assert!(semel.reload(&[&notes(""), ALL_TO_ADA]));
    assert_contains(&run(&["retry", ids[4]]).success(), "accepted: sent 1");
    assert_eq!(run(&["discard", ids[0]]).success(), "discarded 1\n");
    assert_eq!(
        run(&["retry", "--source", "json"]).success(),
        "accepted 1, duplicates 0, rejected 2, skipped 0\n"
    );
    assert_contains(&run(&["discard"]).failure(2), "--all");
    assert_eq!(run(&["discard", "--all", "--json"]).success(), "{\"discarded\":2}\n");
    assert_eq!(told(&semel, "data"), [1, 2]);
}
