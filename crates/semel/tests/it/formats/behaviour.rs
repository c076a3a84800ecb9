//! What a server must show and do on a fixture's store.

use serde_json::{Value, json};

use super::{Fixture, Outside, furnished};
use crate::support::*;

pub fn event(kind: &str, subject: &str, to: &str) -> Value {
    json!({"type": kind, "subject": subject, "to": [to]})
}

pub fn state(kind: &str, state: &str) -> Value {
    json!({"type": kind, "dedup_key": "k1", "data": state, "to": "fay"})
}

pub fn alert(starts_at: &str) -> Value {
    let data = json!({"status": "firing", "startsAt": format!("2020-01-31T{starts_at}:00Z")});
    json!({"type": "alertmanager.alert", "subject": "db", "data": data, "to": "ops"})
}

/// They are half a day away, so they hold nothing back.
pub fn give_quiet_hours(api: &Api, recipient: &str) {
    let now = jiff::Timestamp::now();
    let [from, to] =
        [12, 13].map(|hours| (now + jiff::SignedDuration::from_hours(hours)).strftime("%H:%M").to_string());
    api.patch(&format!("/v1/recipients/{recipient}"), &json!({"quiet_hours": {"from": from, "to": to}}))
        .expect(200);
}

pub fn filter(semel: &Semel, key_name: &str) -> Output {
    semel.site.write("records", &format!("{}\n", json!({key_name: 7})));
    semel.cli(&["filter", "records", "--key", key_name, "--window", "forever"])
}

pub fn claim(api: &Api, key: &str) -> Value {
    api.post("/v1/claims", &json!({"key": key})).expect(200)
}

pub fn see(api: &Api, request: Value) -> Value {
    api.post("/v1/seen", &request).expect(200)
}

pub fn poll(api: &Api, source: &str) -> Value {
    api.post_nothing(&format!("/v1/sources/{source}/run")).expect(200)
}

pub fn sell(api: &Api, body: &[u8]) {
    let shop = api.with_header("authorization", "Bearer the-shop's-secret");
    let answer = shop.post_raw("/v1/hooks/shop", "application/json", body);
    assert!(answer.status < 300, "{answer:?}");
}

pub fn assert_carries_on(site: &Site, fixture: &Fixture) {
    let notes = fixture.notes();
    let (outside, mail) = (Outside::start(true), MailServer::plain());
    let semel = furnished(site, &outside, &mail).serve();
    for (path, answer) in notes["answers"].as_object().unwrap() {
        assert_includes(&semel.get(path).expect(200), answer, path);
    }
    events_are_known(&semel, &notes["receipts"]);
    guards_hold(&semel, &notes["guards"]);
    sources_bring_nothing_old(&semel, &outside);
    credentials_work(&semel, &notes["credentials"]);
    pending_work_is_done_once(&semel.tenant("acme"), &notes["pending"], &outside, &mail);
    ended_deliveries_are_remembered(&semel, &outside);
    if fixture.format >= 2 {
        let erased = Api::new(semel.url().into(), text(&notes["erased"]).into());
        erased.get("/v1/recipients/gus/inbox").problem(401, "unauthorized");
        states_are_known(&semel, &outside);
        a_window_knows_where_it_went(&semel, &mail);
        assert_contains(&filter(&semel, "ticket").failure(1), "`order`");
        assert_eq!(filter(&semel, "order").success(), "");
    }
    semel.get("/v1/health").expect(200);
    assert_lacks(&semel.log(), "damaged");
}

/// An answer may have gained fields since.
#[track_caller]
fn assert_includes(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            fields
                .iter()
                .for_each(|(name, then)| assert_includes(&now[name], then, &format!("{path} {name}")));
        }
        (Value::Array(items), Value::Array(earlier)) if items.len() == earlier.len() => {
            items.iter().zip(earlier).for_each(|(now, then)| assert_includes(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

fn events_are_known(api: &Api, receipts: &Value) {
    for pair in receipts.as_array().unwrap() {
        let (mut event, mut receipt) = (pair[0].clone(), pair[1].clone());
        receipt["status"] = "replayed".into();
        assert_includes(&api.send(&event), &receipt, "a replay");
        event["subject"] = "another".into();
        api.offer(&event).problem(422, "id_reused");
    }
    let mut produced = event("plain", "a", "eve");
    produced["producer"] = json!({"id": "p1", "epoch": 1, "sequence": 0});
    api.offer(&produced).problem(409, "fenced");

    for (event, outcome) in [
        (event("note", "a", "ada"), json!({"deduped": 1})),
        (event("note", "a", "topic:team"), json!({"deduped": 1})),
        (json!({"type": "note", "dedup_key": "k1", "to": "ada"}), json!({"deduped": 1})),
        (event("note", "a", "dee"), json!({"suppressed_by_prefs": 1})),
        (event("letter", "a", "cy"), json!({"no_address": 1})),
        (event("ping", "b", "ada"), json!({"throttled": 1})),
        (event("flood", "b", "ada"), json!({"digested": 1})),
        (event("comment", "f", "ada"), json!({"digested": 1})),
    ] {
        assert_eq!(counters([&api.send(&event)]), outcome, "{event}");
    }
    let history = api.list("/v1/recipients/ada/history");
    let overflow = history.iter().find(|decision| decision["type"] == "flood").unwrap();
    assert_contains(text(&overflow["reason"]), "event 2 of a digest");
    eventually("the open digest is flushed", || digested(api) == ["d", "e", "f"]);
}

/// The subjects in Ada's newest item, if it is a digest.
fn digested(api: &Api) -> Vec<String> {
    let newest = api.inbox("ada").into_iter().next().unwrap_or_default();
    newest["data"]["events"].as_array().map(|events| pluck(events, "subject")).unwrap_or_default()
}

fn guards_hold(api: &Api, tokens: &Value) {
    let claims = ["done", "released", "running", "unknown", "settled"].map(|key| claim(api, key));
    assert_eq!(pluck(&claims, "state"), ["done", "granted", "in_progress", "unknown", "done"]);
    assert_eq!(claims[0]["result"], json!([7]));
    assert!(claims[1]["fence"].as_u64() > Some(tokens["fence"].as_u64().unwrap()));
    api.post("/v1/claims", &json!({"key": "done", "fingerprint": 1})).expect(200);
    api.post("/v1/claims", &json!({"key": "done", "fingerprint": 2})).problem(422, "id_reused");
    api.post("/v1/claims/complete", &json!({"key": "running", "token": tokens["claim"]})).expect(200);

    let new = || see(api, json!({"keys": ["kept", "long".repeat(100), "leased", "returned"], "peek": true}));
    assert_eq!(new()["new"], json!([false, false, false, true]));
    api.post("/v1/seen/settle", &json!({"token": tokens["lease"], "as": "released"})).expect(200);
    assert_eq!(new()["new"], json!([false, false, true, true]));
}

fn sources_bring_nothing_old(api: &Api, outside: &Outside) {
    let heard_before = api.inbox("reader").len();
    outside.list("/posts", &[1, 2, 3]);
    outside.list("/backlog", &[21, 22, 23]);
    outside.feed(&["New", "Old"]);

    assert_eq!(["posts", "backlog", "feed"].map(|source| poll(api, source)["new"].clone()), [1, 1, 1]);
    sell(api, br#"{"id": "sale"}"#);

    assert_eq!(api.inbox("reader").len(), heard_before + 3);
    // With the old validators, and with no second look at the replies to old posts.
    assert_eq!(outside.visits()[..2], ["/posts\"38\"", "/replies/3"]);
}

fn credentials_work(api: &Api, credentials: &Value) {
    let holder = |name: &str| Api::new(api.url().into(), text(&credentials[name]).into());
    assert_eq!(holder("key").inbox("ada"), api.inbox("ada"));
    for name in ["key", "token"] {
        assert_eq!(pluck(&holder(name).inbox("ada"), "body"), pluck(&api.inbox("ada"), "body"));
        assert_eq!(holder(name).offer(&event("note", "b", "ada")).status / 100, 4);
    }
    let link = text(&credentials["unsubscribe"]);
    assert_eq!(api.without_key().post_raw(link, "text/plain", "").status, 200);
    assert_eq!(counters([&api.send(&event("letter", "b", "ada"))]), json!({"suppressed_by_prefs": 1}));
}

fn pending_work_is_done_once(acme: &Api, pending: &Value, outside: &Outside, mail: &MailServer) {
    eventually("all but the brokers' deliveries are made", || {
        acme.list("/v1/deliveries?state=delivered").len() == 9
    });
    // The one that waited in line had not been tried before. It follows the state that came first.
    let (mut posts, is_status) = (outside.posts(), |post: &Value| text(&post["body"]).contains("\"status\""));
    let second = posts.remove(posts.iter().rposition(is_status).unwrap());
    assert_contains(text(&second["body"]), r#""data":"up""#);
    let spelled = |posts: &[Value]| sorted(posts.iter().map(Value::to_string));
    assert_eq!(spelled(&posts), spelled(pending["posts"].as_array().unwrap()));

    let email = mail.only_email();
    assert_eq!(
        (email.header("Subject"), &email.recipients[..]),
        ("Old letter", &["bob@acme.test".to_owned()][..])
    );
    assert_contains(email.header("Message-ID"), text(&pending["deliveries"]["email"]));

    eventually("the digest is flushed", || digested(acme) == ["a", "b"]);
    eventually("the topic is gone through", || pluck(&acme.inbox("eve"), "title") == ["for the team"]);
    assert_eq!(acme.inbox("ada").len(), 1);
}

fn states_are_known(api: &Api, outside: &Outside) {
    let acme = api.tenant("acme");
    eventually("the state that waited is told", || pluck(&acme.inbox("fay"), "title") == ["up", "down"]);
    for (event, outcome) in [
        (state("gauge", "down"), json!({"deduped": 1})),
        (state("gauge", "slow"), json!({"throttled": 1})),
        (alert("09:02"), json!({"deduped": 1})),
        (alert("11:00"), json!({"sent": 1})),
    ] {
        assert_eq!(counters([&api.send(&event)]), outcome, "{event}");
    }
    outside.status("up");
    assert_eq!([(); 2].map(|()| poll(api, "states")["new"].take()), [1, 0]);
}

fn a_window_knows_where_it_went(api: &Api, mail: &MailServer) {
    give_quiet_hours(api, "hal");
    for (address, outcome) in
        [("hal@acme.test", json!({"deduped": 1})), ("hal@home.test", json!({"sent": 1}))]
    {
        let to = json!([{"id": "hal", "addresses": {"email": address}}]);
        assert_eq!(counters([&api.send(&json!({"type": "nudge", "subject": "a", "to": to}))]), outcome);
    }
    eventually("the other address hears", || mail.recipients() == ["bob@acme.test", "hal@home.test"]);
}

fn ended_deliveries_are_remembered(api: &Api, outside: &Outside) {
    let [later, superseded] = &api.list("/v1/deliveries?channel=gone")[..] else { panic!("not two alarms") };
    api.act_on(superseded, "retry").problem(409, "superseded");
    api.act_on(later, "retry").expect(200);
    eventually("the dead letter is sent again", || {
        outside.posts().iter().any(|post| post["id"] == later["id"])
    });

    assert_eq!(pluck(&api.list("/v1/deliveries?channel=paced"), "state"), ["queued", "delivered"]);
}
