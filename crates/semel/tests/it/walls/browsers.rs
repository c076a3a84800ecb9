//! Recipient tokens, and the origins that may use them.

use std::io::Read;

use super::*;

on_both_stores!(a_token_holds_across_nodes_reloads_and_restarts, a_stream_ends_with_its_credential);

const INBOX: &str = "/v1/recipients/ada/inbox";

fn a_token_holds_across_nodes_reloads_and_restarts(store: StoreKind) {
    let mut first = Semel::start(store, &[]);
    first.tenant("acme").send(&note());
    let token = make_token(&first.tenant("acme"), "ada", "1h");
    let second = first.site.serve();
    assert!(second.reload(&["[events.note]"]));
    first.restart();

    let marked = bearing(&first, &token).post(&format!("{INBOX}/read"), &json!({"all": true}));

    assert_eq!(marked.expect(200)["unread"], 0);
    assert_eq!(bearing(&second, &token).inbox("ada")[0]["read"], true);
}

fn a_stream_ends_with_its_credential(store: StoreKind) {
    let semel = Semel::start(store, &["[events.note]\ntitle = '{{ subject }}'"]);
    let key = make_key(&semel, &["read"], None);
    let by_key = bearing(&semel, text(&key["key"])).open(&format!("{INBOX}/stream"));
    let token = make_token(&semel, "ada", "3s");
    let by_token = semel.without_key().open(&format!("{INBOX}/stream?token={token}"));
    assert_eq!([by_key.status(), by_token.status()], [200; 2]);

    assert_eq!(revoke(&semel, &key), 204);
    eventually("the token has expired", || bearing(&semel, &token).get(INBOX).status == 401);
    semel.send(&json!({"type": "note", "subject": "too late", "to": ["ada"]}));

    for mut stream in [by_key, by_token] {
        let mut heard = String::new();
        stream.read_to_string(&mut heard).unwrap();
        assert_lacks(&heard, "too late");
    }
    assert_lacks(&semel.log(), &token);
}

#[test]
fn a_token_lasts_an_hour_unless_asked_and_never_for_ever() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    let made = semel.post_nothing("/v1/recipients/ada/tokens").expect(200);

    let left = jiff::Timestamp::now().duration_until(text(&made["expires_at"]).parse().unwrap());
    assert!((3500..=3600).contains(&left.as_secs()), "{made}");
    for ttl in ["0s", "31d", "forever", "60"] {
        assert_contains(&semel.post("/v1/recipients/ada/tokens", &json!({"ttl": ttl})).refusal(422), "ttl");
    }
}

#[test]
fn only_listed_origins_are_let_in_and_a_reload_changes_them() {
    let semel = Semel::start(StoreKind::Sqlite, &["cors_origins = ['https://App.acme.test:443/']"]);
    let allows = |origin| {
        let page = semel.without_key().with_header("origin", origin);
        let asking = page.with_header("access-control-request-method", "GET");
        let answers = [asking.try_call(Method::OPTIONS, INBOX, None).unwrap(), page.get(INBOX)];
        let allowed = answers.each_ref().map(|answer| {
            assert_eq!(answer.header("vary"), Some("Origin"));
            answer.header("access-control-allow-origin") == Some(origin)
        });
        let headers = answers[0].header("access-control-allow-headers").unwrap_or_default();
        assert_eq!(
            [allowed[1], headers.contains("Authorization"), headers.contains("Last-Event-ID")],
            [allowed[0]; 3]
        );
        allowed[0]
    };
    let origins =
        ["https://app.acme.test", "http://app.acme.test", "https://app.acme.test.other.test", "null"];

    assert_eq!(origins.map(allows), [true, false, false, false]);
    assert!(semel.reload(&["cors_origins = ['http://app.acme.test']"]));
    assert_eq!(origins.map(allows), [false, true, false, false]);
}

#[test]
fn the_settings_are_checked() {
    for setting in [
        "cors_origins = ['*']",
        "cors_origins = ['https://*.acme.test']",
        "cors_origins = ['https://app.acme.test/inbox']",
        "public_url = 'notify.acme.test'",
        "public_url = 'https://notify.acme.test/?a=b'",
        "public_url = 'https://user:hush@notify.acme.test'",
    ] {
        let error = Site::new(StoreKind::Sqlite, &[setting]).run(&["check"]).failure(1);
        assert_contains(&error, &format!("semel.toml:1: {}", setting.split(' ').next().unwrap()));
        assert_lacks(&error, "hush");
    }
}
