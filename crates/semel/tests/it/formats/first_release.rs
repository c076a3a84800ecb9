//! An upgrade from release 0.1.0 repeats nothing and loses no preference, though much is named differently since.

use serde_json::{Value, json};

use super::behaviour::poll;
use super::{Fixture, Outside, Stored, furnished};
use crate::hooks::{github, now, stripe, tally};
use crate::support::*;
use crate::walls::bearing;

on_both_stores_with_servers!(what_it_has_told_is_not_told_again, nobody_who_has_unsubscribed_gets_mail);

const FEEDS: [&str; 4] = ["told", "skipped", "moved", "shared"];
const LONG_AGO: &str = "2020-01-31T09:00:00Z";
/// Each has had the invitation `a`, and the last two have unsubscribed.
const INVITED: [&str; 7] =
    ["Lin@X.test", "LIN@x.test", "Mo@X.test", "ned@x.test", "Ned@X.test", "Kim@X.test", "joe@x.test"];

fn fixture(store: StoreKind) -> Fixture {
    Fixture { format: 1, folder: "told", store }
}

fn serve(stored: &Stored, outside: &Outside, mail: &MailServer) -> Semel {
    furnished(&stored.site, outside, mail).env("SECRET", WEBHOOK_SECRET).serve()
}

#[test]
#[ignore = "it writes the fixture, and needs release 0.1.0 as SEMEL_TEST_BINARY"]
fn the_release_fills_its_stores() {
    for store in [StoreKind::Sqlite, StoreKind::Postgres] {
        let (fixture, outside, mail) = (fixture(store), Outside::start(true), MailServer::plain());
        let stored = Stored::empty(store, &[&fixture.config()]);
        publish(&outside, "http", &[2, 1]);
        outside.status("up");
        let mut semel = serve(&stored, &outside, &mail);
        assert_eq!(stored.format(), 1, "this is not release 0.1.0");

        let has_run = |source: &Value| source["poll"].is_null() || !source["poll"]["last_run"].is_null();
        eventually("every poller has run", || semel.list("/v1/sources").iter().all(has_run));
        outside.status("down");
        assert_eq!(poll(&semel, "states")["new"], 1);
        assert_eq!(post_hooks(&semel), [[1, 0, 0]; 2]);
        assert_eq!(semel.inbox("reader").len(), 9);

        assert_eq!(["up", "down"].map(|state| report(&semel, state)), [1, 1]);
        for (name, status) in [("on", "firing"), ("again", "firing"), ("off", "firing"), ("off", "resolved")]
        {
            assert_eq!(alert(&semel, name, status, LONG_AGO), 1);
        }

        let pat = json!({"addresses": {"email": "Pat@X.test"}, "preferences": {"invite": {"email": false}}});
        semel.put("/v1/recipients/Pat@X.test", &pat).expect(200);
        semel.put("/v1/recipients/Uma@X.test", &json!({"addresses": {"email": "Uma@X.test"}})).expect(200);
        for to in INVITED.map(inline).into_iter().chain([json!("Uma@X.test")]) {
            assert_eq!(invite(&semel, "a", to), json!({"sent": 1}));
        }
        semel.settle();
        let link = |address: &str| {
            let email = mail.emails().into_iter().find(|email| email.recipients == [address]).unwrap();
            let link = email.header("List-Unsubscribe").replace("<https://notify.acme.test", "");
            link.trim().trim_end_matches('>').to_owned()
        };
        INVITED[5..].iter().for_each(|address| follow(&semel, &link(address)));

        drop_on_change(&semel, &fixture);
        assert_eq!(alert(&semel, "plain", "firing", LONG_AGO), 1);
        semel.stop();
        fixture.write(&stored, &json!({"unsubscribe": link("Mo@X.test")}));
    }
}

fn what_it_has_told_is_not_told_again(store: StoreKind) {
    let (fixture, outside, mail) = (fixture(store), Outside::start(true), MailServer::plain());
    let stored = fixture.copy("");
    let semel = serve(&stored, &outside, &mail);

    publish(&outside, "https", &[3, 2, 1]);
    for new in [1, 0] {
        assert_eq!(FEEDS.map(|feed| poll(&semel, feed)["new"].take()), [new; 4]);
    }
    for (status, new) in [("down", 0), ("up", 1)] {
        outside.status(status);
        assert_eq!(poll(&semel, "states")["new"], new, "{status}");
    }
    assert_eq!(post_hooks(&semel), [[0, 1, 0]; 2]);
    let inbox = semel.inbox("reader");
    assert_eq!(inbox.len(), 9 + 5);
    assert!(inbox[1..5].iter().all(|item| item["data"]["title"] == "It’s post 3"), "{inbox:#?}");

    assert_eq!(["down", "up"].map(|state| report(&semel, state)), [0, 1]);
    for (name, status, starts_at, sent) in [
        ("on", "firing", LONG_AGO, 0),
        ("on", "resolved", LONG_AGO, 1),
        ("off", "resolved", LONG_AGO, 0),
        ("again", "firing", "2100-01-31T09:00:00Z", 1),
    ] {
        assert_eq!(alert(&semel, name, status, starts_at), sent, "{name} is {status}");
    }

    let spellings = ["Lin@X.test", "lin@x.test", "LIN@X.TEST", "mo@x.test", "Mo@X.test", "NED@x.test"];
    for to in spellings.map(inline).into_iter().chain([json!("Uma@X.test")]) {
        assert_eq!(invite(&semel, "a", to.clone()), json!({"deduped": 1}), "{to}");
    }
    assert_eq!(invite(&semel, "b", inline("Lin@X.test")), json!({"sent": 1}));
    assert_eq!(invite(&semel, "b", inline("LIN@x.test")), json!({"deduped": 1}));
    semel.settle();
    assert_eq!(mail.recipients(), ["Lin@X.test"]);

    drop_on_change(&semel, &fixture);
    assert_eq!(alert(&semel, "plain", "firing", LONG_AGO), 0);
    assert_lacks(&semel.log(), "damaged");
}

fn nobody_who_has_unsubscribed_gets_mail(store: StoreKind) {
    let (fixture, outside, mail) = (fixture(store), Outside::start(true), MailServer::plain());
    let stored = fixture.copy("");
    let semel = serve(&stored, &outside, &mail);

    follow(&semel, text(&fixture.notes()["unsubscribe"]));

    let spellings = [
        "Kim@X.test",
        "kim@x.test",
        "KIM@x.test",
        "joe@x.test",
        "Joe@X.test",
        "Mo@X.test",
        "mo@x.test",
        "Pat@X.test",
    ];
    for to in spellings.map(inline).into_iter().chain([json!("Pat@X.test")]) {
        assert_eq!(invite(&semel, "b", to.clone()), json!({"suppressed_by_prefs": 1}), "{to}");
    }
    assert_eq!(invite(&semel, "b", json!("Uma@X.test")), json!({"sent": 1}));
    semel.settle();
    assert_eq!(mail.recipients(), ["Uma@X.test"]);
}

/// The release read these titles and dates otherwise. `scheme` is that of the feed that moves.
fn publish(outside: &Outside, scheme: &str, posts: &[u32]) {
    for feed in FEEDS {
        let item = |number: &u32| {
            let link = format!("{}://{feed}.test/{number}", if feed == "moved" { scheme } else { "http" });
            let guid = if feed == "shared" { "one" } else { &link };
            format!(
                "<item><guid>{guid}</guid><link>{link}</link><title><![CDATA[It&#8217;s post {number}]]></title>\
                 <pubDate>0{number} Jul 2020 14:00:00 CEST</pubDate></item>"
            )
        };
        let items: String = posts.iter().map(item).collect();
        outside.set(&format!("/{feed}"), format!("<rss version=\"2.0\"><channel>{items}</channel></rss>"));
    }
}

fn post_hooks(api: &Api) -> [[u64; 3]; 2] {
    let paid = json!({"id": "evt_1", "type": "invoice.paid", "pending_webhooks": 1, "data": {"object": {}}});
    [github(api, "member", "d-1", r#"{"action": "added"}"#), stripe(api, now(), &paid)].map(|it| tally(&it))
}

/// Gives the number of people who are told.
fn report(api: &Api, state: &str) -> Value {
    api.send(&json!({"type": "status", "subject": "db", "data": state}))["sent"].take()
}

/// Gives the number of people who are told.
fn alert(api: &Api, name: &str, status: &str, starts_at: &str) -> Value {
    // The annotation differs from one report to the next.
    let alert = json!({"status": status, "fingerprint": name, "labels": {"alertname": name}, "startsAt": starts_at,
        "annotations": {"at": now()}});
    let answer = bearing(api, WEBHOOK_SECRET).post("/v1/hooks/alertmanager", &json!({"alerts": [alert]}));
    api.get(&format!("/v1/events/{}", text(&answer.expect(200)["event"]))).expect(200)["sent"].take()
}

/// Alerts have one type, so their plain window needs other rules.
fn drop_on_change(semel: &Semel, fixture: &Fixture) {
    assert!(semel.reload(&[&fixture.config().replace(r#", on_change = ["data.status"]"#, "")]));
}

fn inline(address: &str) -> Value {
    json!({"addresses": {"email": address}})
}

fn invite(api: &Api, subject: &str, to: Value) -> Value {
    counters([&api.send(&json!({"type": "invite", "subject": subject, "to": [to]}))])
}

fn follow(api: &Api, link: &str) {
    assert_eq!(api.without_key().post_raw(link, "text/plain", "").status, 200);
}
