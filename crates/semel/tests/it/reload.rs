//! SIGHUP.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(an_open_window_keeps_its_deadline, a_waiting_webhook_keeps_its_address);
on_both_stores_with_servers!(a_waiting_email_keeps_its_text);

fn note(subject: &str) -> Value {
    json!({"type": "note", "subject": subject, "to": ["ada"]})
}

#[test]
fn a_good_file_brings_new_rules_and_channels() {
    let bus = Receiver::accepting();
    let semel = Semel::start(StoreKind::Sqlite, &["[events.note]\ntitle = 'old'"]);
    semel.send(&note("a"));

    assert!(
        semel.reload(&[&bus.channel("bus", ""), "[events.note]\ntitle = 'new'\nchannels = ['bus', 'inbox']"])
    );
    semel.send(&note("b"));

    semel.settle();
    assert_eq!(bus.subjects(), ["b"]);
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["new", "old"]);
}

#[test]
fn a_bad_file_leaves_the_old_rules_in_force() {
    let semel = Semel::start(StoreKind::Sqlite, &["[events.note]\ntitle = 'old'"]);

    assert!(!semel.reload(&["[events.note]\ntitle = 'new'\nchanels = ['inbox']"]));
    semel.send(&note("a"));
    semel.log_line("semel.toml:3");

    assert!(semel.reload(&["[events.note]\ntitle = 'mended'"]));
    semel.send(&note("b"));
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["mended", "old"]);
}

#[test]
fn an_emptied_file_leaves_the_old_rules_in_force() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    assert!(semel.reload(&[]));
    assert!(semel.reload(&["retention.history = 'forever'"]));
    assert!(!semel.reload(&[]));
    assert!(semel.reload(&["[events.note]\ntitle = 'old'"]));

    for left in ["", "\u{feff}\r\n", "# Our rules\n", "client_timeout = '1m'\n", "[events]\n"] {
        assert!(!semel.reload(&[left]), "{left:?}");
    }
    semel.log_line("semel.toml is empty");
    semel.send(&note("a"));
    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["old"]);
}

fn an_open_window_keeps_its_deadline(store: StoreKind) {
    let semel = Semel::start(store, &["[events.note]\ndedup = { window = '1h' }"]);
    semel.send(&note("before"));

    assert!(semel.reload(&["[events.note]\ndedup = { window = '100ms' }"]));
    semel.send(&note("after"));
    eventually("a window opened since has ended", || semel.send(&note("after"))["sent"] == 1);

    assert_eq!(counters([&semel.send(&note("before"))]), json!({"deduped": 1}));
}

fn a_waiting_email_keeps_its_text(store: StoreKind) {
    let mail = MailServer::plain();
    let channel = mail.channel(&tireless_retries());
    let rules = |title| format!("[events.note]\nchannels = ['email']\ntitle = '{title}'");
    let semel = Semel::start(store, &[&channel, &rules("old")]);
    semel.register("ada");
    mail.set_mailbox("ada@acme.test", Mailbox::Full);
    semel.send(&note("a"));
    semel.await_backoff(1);

    assert!(semel.reload(&[&channel, &rules("new")]));
    let attempts = || semel.deliveries()[0]["attempts"].clone();
    let before = attempts();
    eventually("an attempt has begun since the change", || attempts() != before);
    mail.set_mailbox("ada@acme.test", Mailbox::Open);

    semel.settle();
    assert_eq!(mail.recipients(), ["ada@acme.test"]);
    assert_eq!(mail.only_email().header("Subject"), "old");
}

fn a_waiting_webhook_keeps_its_address(store: StoreKind) {
    let (old, new) = (Receiver::replying(&[Reply::Status(500)]), Receiver::accepting());
    let rules = "[events.note]\nchannels = ['bus']";
    let semel = Semel::start(store, &[&old.channel("bus", &tireless_retries()), rules]);
    semel.send(&note("a"));
    old.await_requests(1);

    assert!(semel.reload(&[&new.channel("bus", &tireless_retries()), rules]));
    semel.send(&note("b"));
    // One attempt may have begun before the reload; the next cannot have.
    old.await_requests(old.requests().len() + 2);
    old.reply_from_now(Reply::Status(200));

    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 2]);
    let at_old = old.requests();
    assert!(at_old.iter().all(|request| request.body == at_old[0].body), "{:?}", old.subjects());
    assert_eq!(new.subjects(), ["b"]);
}
