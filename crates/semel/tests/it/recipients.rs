//! Recipients' records, addresses and preferences.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(an_id_may_need_escaping_in_a_path, a_long_history_is_all_gone_once_its_erasure_is_answered);
on_both_stores_with_servers!(
    put_replaces_a_record_and_patch_merges_into_it,
    an_inline_address_holds_for_its_event_only,
    an_address_without_an_id_is_a_recipient,
    history_lists_one_persons_decisions
);

const ADA: &str = "/v1/recipients/ada";
const RULES: &str = r#"
[events.invited]
category = "team"
channels = ["email", "inbox"]

[events.newsletter]
channels = ["email"]

[events.breach]
category = "security"
channels = ["email", "inbox"]
critical = true
"#;

fn start(store: StoreKind) -> (Semel, MailServer) {
    let mail = MailServer::plain();
    let semel = Semel::start(store, &[&mail.channel(""), RULES]);
    semel.register("ada");
    (semel, mail)
}

fn set_preferences(semel: &Semel, preferences: Value) {
    semel.patch(ADA, &json!({"preferences": preferences})).expect(200);
}

fn put_replaces_a_record_and_patch_merges_into_it(store: StoreKind) {
    let (mut semel, _mail) = start(store);
    let record = json!({
        "name": "Ada", "timezone": "Europe/London", "addresses": {"email": "old@acme.test"},
        "preferences": {"team": {"email": false, "inbox": false}},
    });
    assert_eq!(semel.put(ADA, &record).expect(200)["name"], "Ada");

    let patched =
        semel.patch(ADA, &json!({"name": null, "preferences": {"team": {"inbox": null, "*": true}}}));
    semel.crash_and_restart();

    let kept = semel.get(ADA).expect(200);
    assert_eq!(kept, patched.expect(200));
    assert_eq!(kept["name"], Value::Null);
    assert_eq!([&kept["timezone"], &kept["addresses"]["email"]], ["Europe/London", "old@acme.test"]);
    assert_eq!(kept["preferences"], json!({"team": {"email": false, "*": true}}));

    semel.put(ADA, &json!({"name": "Countess"})).expect(200);
    let replaced = semel.get(ADA).expect(200);
    assert_eq!(replaced["name"], "Countess");
    assert_eq!(replaced["addresses"]["email"], Value::Null);
    semel.get("/v1/recipients/nobody").refusal(404);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_bad_record_is_refused_and_changes_nothing() {
    let (semel, _mail) = start(StoreKind::Sqlite);
    let before = semel.get(ADA).expect(200);

    for (record, culprit) in [
        (json!({"nmae": "Ada"}), "nmae"),
        (json!({"timezone": "Mars/Olympus"}), "Mars/Olympus"),
        (json!({"preferences": {"team": {"email": "maybe"}}}), "maybe"),
    ] {
        assert_contains(&semel.put(ADA, &record).invalid(), culprit);
        assert_contains(&semel.patch(ADA, &record).invalid(), culprit);
    }

    assert_eq!(semel.get(ADA).expect(200), before);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_muted_event_does_not_use_up_the_window() {
    let (semel, mail) = start(StoreKind::Sqlite);
    let invitation = json!({"type": "invited", "subject": "design", "to": ["ada"]});

    set_preferences(&semel, json!({"team": {"*": false}}));
    let muted = semel.send(&invitation);
    assert_eq!(counters([&muted]), json!({"suppressed_by_prefs": 2}));
    assert_eq!(pluck(&semel.decisions(&muted), "outcome"), ["suppressed_by_prefs"]);
    assert_eq!([semel.inbox("ada").len(), semel.deliveries().len()], [0, 0]);

    set_preferences(&semel, json!({"team": {"*": true}}));
    assert_eq!(counters([&semel.send(&invitation)]), json!({"sent": 1}));

    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test"]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_named_category_beats_a_named_channel() {
    let (semel, mail) = start(StoreKind::Sqlite);
    set_preferences(&semel, json!({"*": {"email": false}, "team": {"*": true, "inbox": false}}));

    let invited = semel.send(&json!({"type": "invited", "to": ["ada"]}));
    let newsletter = semel.send(&json!({"type": "newsletter", "to": ["ada"]}));

    assert_eq!(counters([&invited]), json!({"sent": 1, "suppressed_by_prefs": 1}));
    assert_eq!(counters([&newsletter]), json!({"suppressed_by_prefs": 1}));
    assert_eq!(semel.settle_one()["event"], invited["event"]);
    assert_eq!(mail.recipients(), ["ada@acme.test"]);
    assert_eq!(semel.inbox("ada").len(), 0);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_critical_event_passes_preferences() {
    let (semel, mail) = start(StoreKind::Sqlite);
    set_preferences(&semel, json!({"*": {"*": false}, "security": {"email": false}}));

    let receipt = semel.send(&json!({"type": "breach", "to": ["ada"]}));

    assert_eq!(counters([&receipt]), json!({"sent": 1}));
    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test"]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_missing_address_is_counted_and_opens_no_window() {
    let (semel, mail) = start(StoreKind::Sqlite);
    let newsletter = json!({"type": "newsletter", "to": ["bob"]});

    let inbox_only = semel.send(&json!({"type": "invited", "to": ["bob"]}));
    let nowhere = semel.send(&newsletter);
    semel.register("bob");
    let addressed = semel.send(&newsletter);

    assert_eq!(counters([&inbox_only]), json!({"sent": 1, "no_address": 1}));
    assert_eq!(counters([&nowhere]), json!({"no_address": 1}));
    assert_eq!(pluck(&semel.decisions(&nowhere), "outcome"), ["no_address"]);
    assert_eq!(counters([&addressed]), json!({"sent": 1}));
    semel.settle();
    assert_eq!(mail.recipients(), ["bob@acme.test"]);
}

fn an_inline_address_holds_for_its_event_only(store: StoreKind) {
    let (semel, mail) = start(store);

    let inline = json!({"id": "ada", "addresses": {"email": "once@acme.test"}});
    semel.send(&json!({"type": "newsletter", "subject": "may", "to": [inline]}));
    semel.send(&json!({"type": "newsletter", "subject": "june", "to": ["ada"]}));

    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test", "once@acme.test"]);
}

fn an_address_without_an_id_is_a_recipient(store: StoreKind) {
    let (semel, mail) = start(store);

    let receipts = ["x@acme.test", "y@acme.test", "x@acme.test"]
        .map(|address| semel.send(&json!({"type": "newsletter", "to": [{"addresses": {"email": address}}]})));

    assert_eq!(counters(&receipts), json!({"sent": 2, "deduped": 1}));
    semel.settle();
    assert_eq!(mail.recipients(), ["x@acme.test", "y@acme.test"]);
}

fn history_lists_one_persons_decisions(store: StoreKind) {
    let (semel, _mail) = start(store);
    let invitation = json!({"type": "invited", "to": ["ada", "bob"]});
    let sent = semel.send(&invitation);
    let repeat = semel.send(&invitation);
    semel.send(&json!({"type": "invited", "subject": "other", "to": ["bob"]}));
    set_preferences(&semel, json!({"newsletter": {"email": false}}));
    let muted = semel.send(&json!({"type": "newsletter", "to": ["ada"]}));

    let history = semel.list(&format!("{ADA}/history"));

    assert_eq!(pluck(&history, "outcome"), ["suppressed_by_prefs", "deduped", "sent"]);
    assert_eq!(history[1]["duplicate_of"], sent["event"]);
    assert_eq!(pluck(&history, "event"), pluck(&[muted, repeat, sent], "event"));
}

fn an_id_may_need_escaping_in_a_path(store: StoreKind) {
    let semel = Semel::start(store, &[]);

    semel.send(&json!({"type": "note", "to": ["auth0|zoë/7 x"]}));

    assert_eq!(semel.inbox("auth0%7Czo%C3%AB%2F7%20x").len(), 1);
}

fn a_long_history_is_all_gone_once_its_erasure_is_answered(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let note = |number| json!({"type": "note", "to": "ada", "data": {"number": number}});
    let receipts = [0, 1000].map(|from| semel.send_batch((from..from + 1000).map(note)));

    assert_eq!(semel.delete("/v1/recipients/ada").status, 204);

    let oldest = semel.get(&format!("/v1/events/{}", text(&receipts[0][0]["event"]))).expect(200);
    assert_eq!((&oldest["data"], &oldest["decisions"]), (&Value::Null, &json!([])));
    assert_eq!(semel.inbox("ada").len(), 0);
}
