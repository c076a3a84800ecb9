//! Mail servers that refuse, or that take a message and give no verdict.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores_with_servers!(
    a_bulk_retry_sends_only_the_refused_emails,
    a_refresh_takes_a_mended_record_but_keeps_an_inline_address
);

const NOTES: &str = "[events.note]\nchannels = ['email']";
/// Enough for seven copies, were an unanswered attempt taken for a failed one.
const SIX_RETRIES: &str = "retry = ['20ms', '20ms', '20ms', '20ms', '20ms', '20ms']";

/// Sends one email to a mailbox that behaves so, and returns its delivery once that has ended.
fn deliver(store: StoreKind, mailbox: Mailbox, settings: &str) -> (Value, MailServer) {
    let mail = MailServer::plain();
    mail.set_mailbox("ada@acme.test", mailbox);
    let semel = Semel::start(store, &[&mail.channel(&format!("{SIX_RETRIES}\n{settings}")), NOTES]);
    semel.register("ada");
    semel.send(&json!({"type": "note", "to": ["ada"]}));
    (semel.settle_one(), mail)
}

#[test]
#[ignore = "needs scripts/test"]
fn hold_sends_one_copy_to_a_silent_server() {
    for mailbox in [Mailbox::Silent, Mailbox::HangsUp] {
        let (delivery, mail) = deliver(StoreKind::Sqlite, mailbox, "timeout = '1s'\non_unknown = 'hold'");

        assert_eq!(delivery["state"], "unknown", "{mailbox:?}");
        assert_eq!(mail.emails().len(), 1, "{mailbox:?}");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn retry_once_sends_two_copies_under_one_message_id() {
    // The second case leaves the policy out, because it is the default for email.
    let cases = [(Mailbox::Silent, "timeout = '1s'\non_unknown = 'retry_once'"), (Mailbox::HangsUp, "")];
    for (mailbox, settings) in cases {
        let (delivery, mail) = deliver(StoreKind::Sqlite, mailbox, settings);

        assert_eq!(delivery["state"], "unknown", "{mailbox:?}");
        let [first, second] = &mail.emails()[..] else { panic!("expected two copies: {:#?}", mail.emails()) };
        assert_eq!(first.header("Message-ID"), second.header("Message-ID"));
        assert_eq!(first.header("Date"), second.header("Date"));
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn a_permanent_refusal_is_not_retried() {
    let (delivery, mail) = deliver(StoreKind::Sqlite, Mailbox::Missing, "");

    assert_eq!([&delivery["state"], &delivery["attempts"]], [&json!("dead"), &json!(1)]);
    assert_contains(text(&delivery["last_error"]), "550");
    assert_eq!(mail.emails().len(), 0);
}

#[test]
#[ignore = "needs scripts/test"]
fn only_a_missing_mailbox_is_suppressed_and_a_limit_is_retried() {
    use Mailbox::{Refuses, RefusesMessage};
    let cases = [
        ("fuller", Refuses("550 <fuller@x.test>: User unknown"), 1),
        ("relay", Refuses("553 sorry, that domain isn't in my list of allowed rcpthosts (#5.7.1)"), 1),
        ("barred", Refuses("550 Administrative prohibition"), 1),
        ("listed", Refuses("550 5.1.0 MailFrom domain is listed in Spamhaus"), 1),
        ("bare", Refuses("550"), 1),
        ("busy", Refuses("550 5.2.1 The user is receiving mail at a rate that prevents more"), 2),
        ("quota", Refuses("550 5.4.5 Daily user sending quota exceeded"), 2),
        ("late", RefusesMessage("550-5.4.5 Daily user sending\r\n550 5.4.5 quota exceeded"), 2),
        ("large", RefusesMessage("552 5.3.4 Message size exceeds fixed limit"), 1),
    ];
    let mail = MailServer::plain();
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel("retry = ['20ms']"), NOTES]);

    for (name, mailbox, attempts) in cases {
        let address = format!("{name}@x.test");
        mail.set_mailbox(&address, mailbox);
        semel.send(&json!({"type": "note", "to": [{"addresses": {"email": address}}]}));

        let delivery = semel.settle().remove(0);
        assert_eq!([&delivery["state"], &delivery["attempts"]], [&json!("dead"), &json!(attempts)], "{name}");
    }

    assert_eq!(pluck(&semel.list("/v1/suppressions"), "address"), ["fuller@x.test"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_bare_or_garbled_confirmation_is_one() {
    for reply in ["250", "250-queued\r\n250", "250 Message accepté"] {
        let (delivery, mail) = deliver(StoreKind::Sqlite, Mailbox::Confirms(reply), "");

        assert_eq!((text(&delivery["state"]), mail.emails().len()), ("delivered", 1), "{reply}");
    }
}

fn a_bulk_retry_sends_only_the_refused_emails(store: StoreKind) {
    let mail = MailServer::plain();
    let semel = Semel::start(store, &[&mail.channel("retry = ['20ms', '20ms']"), NOTES]);
    let addresses: Vec<_> = (0..68).map(|n| format!("user-{n:02}@acme.test")).collect();
    let (refused, taken) = addresses.split_at(23);
    refused.iter().for_each(|address| mail.set_mailbox(address, Mailbox::Full));
    let to = Value::from_iter(
        addresses.iter().map(|address| json!({"id": address, "addresses": {"email": address}})),
    );

    semel.send(&json!({"type": "note", "to": to}));

    semel.settle();
    assert_eq!(mail.recipients(), taken);
    let dead = semel.list("/v1/deliveries?state=dead&channel=email");
    assert_eq!(sorted(pluck(&dead, "recipient")), refused);
    for delivery in &dead {
        assert_eq!(delivery["attempts"], 3);
        assert_contains(text(&delivery["last_error"]), "452");
    }

    refused.iter().for_each(|address| mail.set_mailbox(address, Mailbox::Open));
    let bulk = semel.post("/v1/deliveries/retry", &json!({"state": "dead", "channel": "email"}));

    assert_eq!(bulk.expect(200), json!({"retried": 23, "skipped": 0}));
    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 68]);
    assert_eq!(mail.recipients(), addresses);
}

fn a_refresh_takes_a_mended_record_but_keeps_an_inline_address(store: StoreKind) {
    let mail = MailServer::plain();
    let failing = ["typo@acme.test", "inline@acme.test"];
    failing.iter().for_each(|address| mail.set_mailbox(address, Mailbox::Full));
    let semel = Semel::start(store, &[&mail.channel("retry = []"), NOTES]);
    semel.put("/v1/recipients/ada", &json!({"addresses": {"email": failing[0]}})).expect(200);
    semel.send(&json!({"type": "note", "to": ["ada", {"id": "bob", "addresses": {"email": failing[1]}}]}));
    semel.settle();

    failing.iter().for_each(|address| mail.set_mailbox(address, Mailbox::Open));
    ["ada", "bob"].iter().for_each(|id| semel.register(id));
    semel.post("/v1/deliveries/retry", &json!({"refresh": true})).expect(200);

    semel.settle();
    assert_eq!(sorted(mail.recipients()), ["ada@acme.test", "inline@acme.test"]);
}
