//! Claims through the API.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    one_of_many_is_granted_and_a_dead_holder_is_taken_over,
    a_held_claim_waits_for_a_person,
    a_large_result_is_kept_exactly_through_a_crash,
    unknown_claims_are_paged_past_those_that_run,
);

#[track_caller]
fn claim(api: &Api, request: &Value) -> Value {
    api.post("/v1/claims", request).expect(200)
}

#[track_caller]
fn await_state(api: &Api, request: &Value, state: &str) -> Value {
    eventually_some(&format!("the claim is {state}"), || {
        Some(claim(api, request)).filter(|answer| answer["state"] == state)
    })
}

fn one_of_many_is_granted_and_a_dead_holder_is_taken_over(store: StoreKind) {
    let site = Site::new(store, &[]);
    let nodes = [site.serve(), site.serve()];
    let apis: [&Api; 2] = [&nodes[0], &nodes[1]];
    let request = json!({"scope": "pay", "key": "order-7", "lease": "1h"});

    let answers = at_once(32, |n| claim(apis[n % 2], &request));
    let mut states = vec!["in_progress"; 32];
    states[0] = "granted";
    assert_eq!(sorted(pluck(&answers, "state")), states);
    let first = answers.iter().find(|answer| answer["state"] == "granted").unwrap();
    let as_holder = |grant: &Value| json!({"scope": "pay", "key": "order-7", "token": grant["token"]});
    let mut dying = as_holder(first);
    dying["lease"] = "1ms".into();
    assert_eq!(apis[0].post("/v1/claims/extend", &dying).expect(200)["fence"], first["fence"]);

    let second = await_state(apis[1], &request, "granted");
    assert!(second["fence"].as_u64() > first["fence"].as_u64());
    for action in ["complete", "release", "extend"] {
        apis[0].post(&format!("/v1/claims/{action}"), &as_holder(first)).problem(409, "fenced");
    }
    for api in apis {
        assert_eq!(api.post("/v1/claims/complete", &as_holder(&second)).expect(200)["state"], "done");
    }
    assert_eq!(claim(apis[0], &request), json!({"state": "done", "result": null}));
}

fn a_held_claim_waits_for_a_person(store: StoreKind) {
    let mut semel = Semel::start(store, &[]);
    let grant = claim(&semel, &json!({"key": "payout", "lease": "1ms", "window": "1h", "on_expiry": "hold"}));
    semel.crash_and_restart();
    let again = json!({"key": "payout"});
    await_state(&semel, &again, "unknown");

    let listed = semel.list("/v1/claims?state=unknown");
    assert_eq!([pluck(&listed, "scope"), pluck(&listed, "key")], [["default"], ["payout"]]);
    let settlement = json!({"key": "payout", "as": "done", "result": {"paid": true}});
    assert!(semel.tenant("globex").list("/v1/claims").is_empty());
    semel.tenant("globex").post("/v1/claims/settle", &settlement).problem(404, "not_found");

    semel.post("/v1/claims/settle", &settlement).expect(200);
    assert_eq!(claim(&semel, &again), json!({"state": "done", "result": {"paid": true}}));
    assert!(semel.list("/v1/claims").is_empty());
    semel
        .post("/v1/claims/release", &json!({"key": "payout", "token": grant["token"]}))
        .problem(409, "fenced");
    semel.post("/v1/claims/settle", &json!({"key": "payout", "as": "released"})).problem(409, "wrong_state");
}

fn a_large_result_is_kept_exactly_through_a_crash(store: StoreKind) {
    let mut semel = Semel::start(store, &[]);
    let token = claim(&semel, &json!({"key": "k"}))["token"].clone();
    let result =
        |bytes| format!(r#"{{"z": 1.10, "n": 9007199254740993e30, "a": "\u0000{}"}}"#, "x".repeat(bytes));
    let complete = |bytes| {
        let body = format!(r#"{{"key": "k", "token": {token}, "result": {}}}"#, result(bytes));
        semel.post_raw("/v1/claims/complete", "application/json", body)
    };
    complete(1024 * 1024).problem(413, "too_large");
    complete(1_040_000).expect(200);

    semel.crash_and_restart();
    let answer = semel.post("/v1/claims", &json!({"key": "k"})).body;
    assert!(answer == format!(r#"{{"state":"done","result":{}}}"#, result(1_040_000)), "{answer:.200}");
}

fn unknown_claims_are_paged_past_those_that_run(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    for (key, lease) in [("a", "1ms"), ("b", "1h"), ("c", "1ms"), ("d", "1h"), ("e", "1ms"), ("f", "1h")] {
        claim(&semel, &json!({"key": key, "lease": lease, "on_expiry": "hold"}));
    }
    claim(&semel, &json!({"key": "retried", "lease": "1ms"}));
    await_state(&semel, &json!({"key": "e"}), "unknown");

    let first = semel.get("/v1/claims?state=unknown&limit=2").expect(200);
    let last =
        semel.get(&format!("/v1/claims?state=unknown&limit=2&after={}", text(&first["next"]))).expect(200);
    assert_eq!(pluck(first["items"].as_array().unwrap(), "key"), ["e", "c"]);
    assert_eq!(pluck(last["items"].as_array().unwrap(), "key"), ["a"]);
    assert_eq!(last["next"], Value::Null);
}

#[test]
fn a_claim_is_named_by_tenant_scope_and_the_value_of_its_key() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let state = |api: &Api, fields: &str| {
        let answer =
            api.post_raw("/v1/claims", "application/json", format!(r#"{{"lease": "1h", {fields}}}"#));
        text(&answer.expect(200)["state"]).to_owned()
    };
    for distinct in [
        r#""key": 42"#,
        r#""key": "042""#,
        r#""key": 42, "scope": "other""#,
        r#""key": 9007199254740992"#,
        r#""key": 9007199254740993"#,
        r#""key": "\u00e9", "fingerprint": "a""#,
    ] {
        assert_eq!(state(&semel, distinct), "granted", "{distinct}");
    }
    for same in [r#""key": "42""#, r#""key": 42.0, "scope": "default""#, r#""key": "e\u0301""#] {
        assert_eq!(state(&semel, same), "in_progress", "{same}");
    }
    assert_eq!(state(&semel.tenant("acme"), r#""key": 42"#), "granted");
    semel.post("/v1/claims", &json!({"key": "é", "fingerprint": "b"})).problem(422, "id_reused");
}

#[test]
fn a_bad_claim_is_refused_with_its_cause() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    for (request, cause) in [
        (json!({}), "key"),
        (json!({"key": ""}), "empty"),
        (json!({"key": null}), "text or a number"),
        (json!({"key": "k".repeat(1025)}), "1,024"),
        (json!({"key": "k", "scope": ""}), "scope"),
        (json!({"key": "k", "lease": "0s"}), "`lease`"),
        (json!({"key": "k", "lease": "forever"}), "`lease`"),
        (json!({"key": "k", "window": "7"}), "`window`"),
        (json!({"key": "k", "on_expiry": "wait"}), "hold"),
        (json!({"key": "k", "leese": "1s"}), "leese"),
    ] {
        assert_contains(&semel.post("/v1/claims", &request).invalid(), cause);
    }
    assert_contains(&semel.get("/v1/claims?state=done").invalid(), "state=unknown");
    assert_eq!(claim(&semel, &json!({"key": "k", "window": "forever"}))["state"], "granted");
}
