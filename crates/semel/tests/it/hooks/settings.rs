//! The settings that every source has.

use super::*;

#[test]
fn what_the_source_or_the_rules_leave_out_is_filtered_and_not_rejected() {
    let entry = "[events.'github.push']\nto = ['ada']\ndedup = { key_by = ['data.after'] }";
    let semel = Semel::start(StoreKind::Sqlite, &[&source("github", "when = 'not data.deleted'"), entry]);
    for (name, body, reason) in
        [("push", r#"{"deleted": true}"#, "does not hold"), ("ping", "{}", "no entry")]
    {
        let event = event_of(&semel, &github(&semel, name, name, body));
        assert_eq!(counters([&event]), json!({"filtered": 1}));
        assert_contains(text(&event["decisions"][0]["reason"]), reason);
    }
    assert_eq!(event_of(&semel, &github(&semel, "push", "d-3", r#"{"after": "c1"}"#))["sent"], 1);
}

#[test]
fn a_filtered_event_is_told_when_it_is_redelivered_under_mended_rules() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("github", ""), "[events.other]"]);
    let deliver = || tally(&github(&semel, "push", "d-1", "{}"));
    assert_eq!([deliver(), deliver()], [ACCEPTED, DUPLICATE]);
    assert!(semel.reload(&[&source("github", ""), ALL_TO_ADA]));
    assert_eq!([deliver(), deliver()], [ACCEPTED, DUPLICATE]);
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn templates_choose_the_subject_and_the_tenant() {
    let hook = |subject| {
        let templates =
            format!("tenant = '{{{{ data.org }}}}'\nsubject = '{subject}'\nwhen = 'not data.test'");
        source("json", &format!("event = 'note'\nid = 'id'\n{templates}"))
    };
    let semel = Semel::start(StoreKind::Sqlite, &[&hook("order-{{ data.id }}"), ALL_TO_ADA]);
    let post = |org| plain(&semel.tenant("initech"), &json!({"id": 1, "org": org}));

    for org in ["acme", "globex"] {
        assert_eq!(event_of(&semel.tenant(org), &post(org))["subject"], "order-1");
    }
    assert!(semel.reload(&[&hook("{{ data.id }}"), ALL_TO_ADA]));
    assert_eq!(tally(&post("acme")), DUPLICATE);
    let inboxes = ["acme", "globex", "initech", "default"].map(|org| semel.tenant(org).inbox("ada").len());
    assert_eq!(inboxes, [1, 1, 0, 0]);

    // It may be any tenant's, so the default one sees the decision alone.
    let unplaced = event_of(&semel, &plain(&semel, &json!({"id": 2, "test": true})));
    assert_eq!((&unplaced["filtered"], &unplaced["data"]), (&json!(1), &Value::Null));
    assert_eq!(unplaced["subject"], Value::Null);
}

#[test]
fn sources_with_one_scope_share_a_ledger() {
    let hook = |name, scope| {
        format!(
            "[sources.{name}]\nkind = 'json'\nsecret = 's'\nevent = 'note'\nid = 'id'\nscope = '{scope}'\n"
        )
    };
    let semel = Semel::start(
        StoreKind::Sqlite,
        &[&hook("a", "shop"), &hook("b", "shop"), &hook("c", "other"), ALL_TO_ADA],
    );
    let post =
        |name, id: u32| tally(&bearing(&semel, "s").post(&format!("/v1/hooks/{name}"), &json!({"id": id})));
    assert_eq!([post("a", 1), post("b", 1), post("c", 1)], [ACCEPTED, DUPLICATE, ACCEPTED]);

    let app = with_key(&semel, &["send"], None);
    let event = |source| json!({"type": "note", "source": source, "id": "2", "data": {"id": 2}});
    assert_contains(&app.offer(&event("shop")).refusal(403), "scope");
    let batch = app.post("/v1/events/batch", &json!({"events": [event("api"), event("other")]}));
    assert_eq!(batch.expect(403)["index"], 1);
    app.send(&event("a"));
    semel.send(&event("shop"));
    assert_eq!([post("a", 2), post("c", 2)], [DUPLICATE, ACCEPTED]);
}
