//! What an email looks like, and the connection that carries it.

use serde_json::{Value, json};

use crate::support::*;

const NOTES: &str = r#"
[events.note]
channels = ["email"]
title = "Note: {{ data.title }}"
body = "Text: {{ data.text }}"
html = "<p>{{ data.text }}</p>"
"#;

/// Each way to TLS, with the channel's setting that insists on it even on loopback.
const STRICT_TLS: [(Tls, &str); 2] = [(Tls::StartTls, "tls = 'starttls'"), (Tls::Implicit, "")];

/// Sends one note to Ada, and returns its delivery once that has ended.
fn deliver(site: &Site, data: Value) -> Value {
    let semel = site.serve();
    semel.register("ada");
    semel.send(&json!({"type": "note", "to": ["ada"], "data": data}));
    semel.settle_one()
}

fn site_for(channel: &str) -> Site {
    Site::new(StoreKind::Sqlite, &[channel, NOTES])
}

#[test]
#[ignore = "needs scripts/test"]
fn an_email_has_text_and_escaped_html() {
    let mail = MailServer::plain();

    let delivery =
        deliver(&site_for(&mail.channel("")), json!({"title": "Grüße 🎉", "text": "<b>Tom & Zoë"}));

    let email = mail.only_email();
    assert_eq!([&delivery["state"], &delivery["recipient"]], ["delivered", "ada"]);
    assert_eq!(email.sender, "hello@acme.test");
    assert_eq!(email.recipients, ["ada@acme.test"]);
    assert_eq!(email.header("From"), "Acme <hello@acme.test>");
    assert_contains(email.header("To"), "ada@acme.test");
    assert_eq!(email.header("Subject"), "Note: Grüße 🎉");
    assert_contains(email.header("Message-ID"), text(&delivery["id"]));
    assert_contains(email.header("Content-Type"), "multipart/alternative");
    assert_eq!(email.text.unwrap().trim_end(), "Text: <b>Tom & Zoë");
    assert_eq!(email.html.unwrap().trim_end(), "<p>&lt;b&gt;Tom &amp; Zoë</p>");
}

#[test]
#[ignore = "needs scripts/test"]
fn data_cannot_add_headers_or_end_the_message() {
    let mail = MailServer::plain();
    let long_line = "x".repeat(3000);
    let data = json!({
        "title": "hi\r\nBcc: eve@acme.test\nX-Injected: yes",
        "text": format!("one\r\n.\r\nRCPT TO:<eve@acme.test>\n.\n{long_line}\nthe end"),
    });

    deliver(&site_for(&mail.channel("")), data);

    let email = mail.only_email();
    assert_eq!(email.recipients, ["ada@acme.test"]);
    assert_eq!([email.headers("Bcc").len(), email.headers("X-Injected").len()], [0, 0]);
    assert_lacks(email.header("Subject"), "\n");
    let lines = ["Text: one", ".", "RCPT TO:<eve@acme.test>", ".", &long_line, "the end"];
    assert_eq!(Vec::from_iter(email.text.unwrap().trim_end().lines()), lines);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_subject_arrives_as_it_was_written() {
    for title in ["x".repeat(1010), "é😀 ".repeat(140) + "end", "=?utf-8?q?other?=".to_owned()] {
        let mail = MailServer::plain();

        let delivery = deliver(&site_for(&mail.channel("retry = []")), json!({"title": title}));

        assert_eq!(delivery["state"], "delivered", "{delivery}");
        assert_eq!(mail.only_email().header("Subject"), format!("Note: {title}"));
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn an_address_cannot_smuggle_in_another() {
    let mail = MailServer::plain();
    let semel = site_for(&mail.channel("")).serve();

    for address in ["ada@acme.test>\r\nRCPT TO:<eve@acme.test", "ada@acme.test, eve@acme.test"] {
        let answer = semel.offer(&json!({"type": "note", "to": [{"addresses": {"email": address}}]}));
        // Refusing it at once and letting its delivery die are both sound.
        assert!([202, 422].contains(&answer.status), "{answer:#?}");
    }

    assert!(semel.settle().iter().all(|delivery| delivery["state"] == "dead"));
    assert_eq!(mail.emails().len(), 0);
}

#[test]
#[ignore = "needs scripts/test"]
fn one_connection_carries_many_emails() {
    let mail = MailServer::plain();
    let semel = site_for(&mail.channel("concurrency = 1")).serve();
    semel.register("ada");

    semel.send_batch((0..10).map(|n| json!({"type": "note", "to": ["ada"], "data": {"title": n}})));

    semel.settle();
    assert_eq!(Vec::from_iter(mail.emails().iter().map(|email| email.connection)), [0; 10]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_sessions_limit_uses_up_no_retry() {
    let mail = MailServer::with_session_limit(2);
    let semel = site_for(&mail.channel("concurrency = 1\nretry = []")).serve();
    semel.register("ada");

    semel.send_batch((0..5).map(|n| json!({"type": "note", "to": ["ada"], "data": {"title": n}})));

    for delivery in semel.settle() {
        assert_eq!([&delivery["state"], &delivery["attempts"]], [&json!("delivered"), &json!(1)]);
    }
    assert_eq!(Vec::from_iter(mail.emails().iter().map(|email| email.connection)), [0, 0, 1, 1, 2]);
}

#[test]
#[ignore = "needs scripts/test"]
fn the_greeting_is_the_senders_domain_or_helo() {
    let cases =
        [("", "acme.test"), ("helo = 'mx.acme.test'", "mx.acme.test"), ("helo = '127.0.0.2'", "[127.0.0.2]")];
    for (setting, greeting) in cases {
        let mail = MailServer::plain();

        deliver(&site_for(&mail.channel(setting)), json!({}));

        assert_eq!(mail.only_email().helo, greeting);
    }
    let check = site_for(&MailServer::plain().channel("helo = 'two words'")).run(&["check"]);
    assert_contains(&check.stderr, "not a host's name");
}

#[test]
#[ignore = "needs scripts/test"]
fn only_an_international_name_before_the_at_sign_needs_smtputf8() {
    let send = |mail: &MailServer, address: &str| {
        let semel = site_for(&mail.channel("").replace("@acme.test", "@äcme.test")).serve();
        semel.send(&json!({"type": "note", "to": [{"addresses": {"email": address}}]}));
        semel.settle_one()
    };
    let (old, modern) = (MailServer::plain(), MailServer::with_smtputf8());

    assert_eq!(send(&old, "ada@bücher.test")["state"], "delivered");
    assert_contains(text(&send(&old, "zoë@acme.test")["last_error"]), "outside ASCII");
    assert_eq!(send(&modern, "zoë@acme.test")["state"], "delivered");

    let email = old.only_email();
    assert_eq!([email.recipients[0].as_str(), email.header("To")], ["ada@xn--bcher-kva.test"; 2]);
    assert_eq!([&email.sender, &email.helo], ["hello@xn--cme-pla.test", "xn--cme-pla.test"]);
    assert_eq!(email.header("From"), "Acme <hello@xn--cme-pla.test>");
    assert_eq!(modern.recipients(), ["zoë@acme.test"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn email_goes_over_tls_with_a_login() {
    let certificates = Certificates::issue();
    for (tls, setting) in STRICT_TLS.into_iter().chain([(Tls::StartTls, "")]) {
        let mail = MailServer::secured(tls, &certificates);
        let site = site_for(&mail.channel(&format!("retry = []\n{setting}")))
            .env("SSL_CERT_FILE", certificates.authority());

        let delivery = deliver(&site, json!({}));

        assert_eq!(delivery["state"], "delivered", "{tls:?}: {delivery}");
        let email = mail.only_email();
        assert_eq!((email.encrypted, email.login.as_deref()), (true, Some(MailServer::USER)), "{tls:?}");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn a_server_with_an_untrusted_certificate_gets_nothing() {
    let (certificates, trusted) = (Certificates::issue(), Certificates::issue());
    for (tls, setting) in STRICT_TLS {
        let mail = MailServer::secured(tls, &certificates);
        let site = site_for(&mail.channel(&format!("retry = []\n{setting}")))
            .env("SSL_CERT_FILE", trusted.authority());

        let delivery = deliver(&site, json!({}));

        assert_eq!(delivery["state"], "dead", "{tls:?}");
        assert_contains(text(&delivery["last_error"]), "certificate");
        assert_eq!(mail.emails().len(), 0);
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn an_untrusted_certificate_on_loopback_is_named_when_plain_fails_too() {
    let (certificates, trusted) = (Certificates::issue(), Certificates::issue());
    let mail = MailServer::secured(Tls::StartTls, &certificates);
    let site = site_for(&mail.channel("retry = []")).env("SSL_CERT_FILE", trusted.authority());

    let delivery = deliver(&site, json!({}));

    assert_eq!(mail.emails().len(), 0);
    assert_contains(text(&delivery["last_error"]), "certificate");
}

#[test]
#[ignore = "needs scripts/test"]
fn a_failed_login_is_the_channels_fault_and_is_retried() {
    let certificates = Certificates::issue();
    let mail = MailServer::secured(Tls::StartTls, &certificates);
    let channel = mail.channel("retry = ['20ms']").replace(MailServer::PASSWORD_IN_URL, "hush-wrong");

    let delivery = deliver(&site_for(&channel).env("SSL_CERT_FILE", certificates.authority()), json!({}));

    assert_eq!([&delivery["state"], &delivery["attempts"]], [&json!("dead"), &json!(2)]);
    assert_contains(text(&delivery["last_error"]), "535");
    assert_lacks(&delivery.to_string(), "hush");
}
