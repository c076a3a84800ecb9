//! The settings of an event type: which entry applies, to whom, and with what text.

use serde_json::json;

use crate::support::*;

#[test]
fn the_most_specific_entry_wins_whole() {
    let rules = r#"
        [events."*"]
        title = "any"
        link = "https://acme.test/any"
        [events."github.*"]
        title = "github"
        [events."github.issues.*"]
        title = "issues"
        [events."github.issues.opened"]
        title = "opened"
    "#;
    let semel = Semel::start(StoreKind::Sqlite, &[rules]);

    for kind in ["github.issues.opened", "github.issues.closed", "github.push", "githubber"] {
        semel.send(&json!({"type": kind, "to": ["ada"]}));
    }

    let inbox = semel.inbox("ada");
    assert_eq!(pluck(&inbox, "title"), ["any", "github", "issues", "opened"]);
    assert_eq!(inbox.iter().filter(|item| item["link"] == "https://acme.test/any").count(), 1);
}

#[test]
fn when_filters_before_any_key_field_is_read() {
    let rules = r#"
        [events.build]
        when = "data.conclusion == 'failure'"
        dedup = { key_by = ["data.job"] }
    "#;
    let semel = Semel::start(StoreKind::Sqlite, &[rules]);
    let build = |data| json!({"type": "build", "to": ["ada", "bob"], "data": data});

    let passed = semel.send(&build(json!({"conclusion": "success"})));
    let failed = semel.send(&build(json!({"conclusion": "failure", "job": 7})));

    assert_eq!(counters([&passed]), json!({"filtered": 1}));
    assert_eq!(pluck(&semel.decisions(&passed), "outcome"), ["filtered"; 2]);
    assert_eq!(counters([&failed]), json!({"sent": 2}));
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn a_recipient_named_twice_counts_once() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.note]\ndedup = false"]);

    let receipt =
        semel.send(&json!({"type": "note", "to": ["ada", {"id": "ada"}, "bob", "ada"], "except": ["bob"]}));

    assert_eq!(counters([&receipt]), json!({"sent": 1}));
    assert_eq!([semel.inbox("ada").len(), semel.inbox("bob").len()], [1, 0]);
}

#[test]
fn templates_see_the_event_and_its_recipient() {
    let rules = r#"
        [events.note]
        title = "{{ type }} {{ id }} {{ source }} {{ subject }} {{ time }} {{ tenant }}"
        body = "{{ recipient.id }} {{ recipient.name }} {{ data.text }} [{{ data.absent }}{{ data.absent.deeper }}]"
        link = "https://acme.test/notes/{{ subject }}"
    "#;
    let semel = Semel::start(StoreKind::Sqlite, &[rules]);
    let acme = semel.tenant("acme");
    acme.put("/v1/recipients/ada", &json!({"name": "Ada"})).expect(200);

    acme.send(&json!({
        "type": "note", "id": "n-1", "source": "app", "subject": "s7", "time": "2020-02-03T04:05:06Z",
        "to": ["ada"], "data": {"text": "a < b {{ id }}"},
    }));

    let item = &acme.inbox("ada")[0];
    assert_eq!(item["title"], "note n-1 app s7 2020-02-03T04:05:06Z acme");
    assert_eq!(item["body"], "ada Ada a < b {{ id }} []");
    assert_eq!(item["link"], "https://acme.test/notes/s7");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_channel_may_have_templates_of_its_own() {
    let mail = MailServer::plain();
    let rules = r#"
        [events.note]
        channels = ["email", "inbox"]
        title = "For everyone"
        body_file = "note.txt"
        [events.note.templates.email]
        title = "For email"
    "#;
    let site = Site::new(StoreKind::Sqlite, &[&mail.channel(""), rules]);
    site.write("note.txt", "\u{feff}From a file: {{ subject }}");
    let semel = site.serve();
    semel.register("ada");

    semel.send(&json!({"type": "note", "subject": "s7", "to": ["ada"]}));

    semel.settle();
    let (email, item) = (mail.only_email(), &semel.inbox("ada")[0]);
    assert_eq!(email.header("Subject"), "For email");
    assert_eq!(email.text.unwrap().trim_end(), "From a file: s7");
    assert_eq!([&item["title"], &item["body"]], ["For everyone", "From a file: s7"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_message_without_templates_is_readable() {
    let mail = MailServer::plain();
    let semel =
        Semel::start(StoreKind::Sqlite, &[&mail.channel(""), "[events.'*']\nchannels = ['email', 'inbox']"]);
    semel.register("ada");

    semel.send(
        &json!({"type": "shipped", "subject": "order-7", "to": ["ada"], "data": {"carrier": "Pigeon"}}),
    );

    semel.settle();
    let email = mail.only_email();
    assert_contains(text(&semel.inbox("ada")[0]["title"]), "order-7");
    assert_contains(email.header("Subject"), "order-7");
    assert_contains(&email.text.unwrap(), "Pigeon");
}
