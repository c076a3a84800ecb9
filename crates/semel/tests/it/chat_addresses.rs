//! Addresses that recipients give: their checks, their guard and their secrecy.

use serde_json::{Value, json};

use crate::support::Service::{Discord, Ntfy, Slack, Telegram};
use crate::support::*;

on_both_stores!(a_url_is_shown_masked_and_survives_being_sent_back);

const NOTES: &str = "[events.note]\nchannels = ['chat']";
const LOOPBACK: &str = "allow_hosts = ['127.0.0.1']";
const ADA: &str = "/v1/recipients/ada";

fn record(address: &str) -> Value {
    json!({"addresses": {"chat": address}})
}

fn note_to(address: &str) -> Value {
    json!({"type": "note", "to": [record(address)]})
}

#[test]
fn each_recipient_is_reached_at_their_own_address() {
    for service in Service::ALL {
        let chat = ChatServer::start(service);
        let semel =
            Semel::start(StoreKind::Sqlite, &[LOOPBACK, &chat.personal(""), NOTES, "title = 'Hello'"]);
        semel.put(ADA, &record(&chat.room(1))).expect(200);

        let receipt = semel.send(&json!({"type": "note", "to": ["ada", "grace", record(&chat.room(2))]}));

        assert_eq!(counters([&receipt]), json!({"sent": 2, "no_address": 1}));
        assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 2], "{service:?}");
        let rooms = chat.posts().into_iter().map(|post| match service {
            Telegram => post.json["chat_id"].to_string(),
            Ntfy => format!("http://{}{}{}", chat.address, post.uri, text(&post.json["topic"])),
            _ => format!("http://{}{}", chat.address, post.uri.trim_end_matches("?wait=true")),
        });
        assert_eq!(sorted(rooms), [chat.room(1), chat.room(2)]);
        let shown = format!("{:?}{:?}{}", semel.decisions(&receipt), semel.deliveries(), semel.log());
        assert_lacks(&shown, CHAT_SECRET);
    }
}

#[test]
fn a_webhook_without_a_url_is_personal_and_signed() {
    let own = Receiver::accepting();
    let channel = format!("[channels.chat]\nkind = 'webhook'\nsecret = '{WEBHOOK_SECRET}'\n{LOOPBACK}");
    let semel = Semel::start(StoreKind::Sqlite, &[&channel, NOTES]);

    semel.send(&note_to(&own.url()));

    assert_eq!(semel.settle_one()["state"], "delivered");
    assert!(own.requests()[0].is_signed_with(WEBHOOK_SECRET));
}

#[test]
fn an_address_of_the_wrong_kind_is_refused() {
    let cases = [
        (Slack, "#general", "URL"),
        (Discord, "ftp://127.0.0.1/a", "URL"),
        (Ntfy, "http://127.0.0.1/", "topic"),
        (Telegram, "ada", "chat id"),
    ];
    for (service, address, remedy) in cases {
        let chat = ChatServer::start(service);
        let semel = Semel::start(StoreKind::Sqlite, &[&chat.personal(""), NOTES]);

        assert_contains(&semel.put(ADA, &record(address)).invalid(), remedy);
        assert_contains(&semel.offer(&note_to(address)).invalid(), remedy);
    }
}

#[test]
fn a_chat_id_may_be_a_number() {
    let chat = ChatServer::start(Telegram);
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.personal(""), NOTES]);

    let stored = semel.put(ADA, &json!({"addresses": {"chat": -100123}})).expect(200);

    assert_eq!(stored["addresses"]["chat"], "-100123");
}

#[test]
fn a_recipients_url_cannot_reach_this_machine() {
    let chat = ChatServer::start(Slack);
    let port = chat.address.port();
    let hosts = ["127.0.0.1", "localhost", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"];
    for kind in ["slack", "discord", "ntfy", "webhook"] {
        let channel =
            format!("[channels.chat]\nkind = '{kind}'\nallow_hosts = ['127.0.0.1:1', 'localhost:1']");
        // A proxy would resolve the name itself, out of the guard's sight.
        let site = Site::new(StoreKind::Sqlite, &[&channel, NOTES]);
        let semel = site.env("HTTP_PROXY", format!("http://{}", chat.address)).serve();

        semel.send_batch(hosts.map(|host| note_to(&format!("http://{host}:{port}/in"))));

        let deliveries = semel.settle();
        assert_eq!(pluck(&deliveries, "state"), ["dead"; 6]);
        for delivery in deliveries {
            assert_eq!(delivery["attempts"], 1);
            assert_contains(text(&delivery["last_error"]), "allow_hosts");
        }
    }
    assert_eq!(chat.posts().len(), 0);
}

#[test]
fn an_allowed_host_cannot_redirect_to_another() {
    let inner = Receiver::accepting();
    let outer = Receiver::replying(&[Reply::StatusWith(307, "location", inner.url())]);
    let url = outer.url().replace("127.0.0.1", "localhost");
    let semel = Semel::start(
        StoreKind::Sqlite,
        &["[channels.chat]\nkind = 'slack'\nallow_hosts = ['localhost']", NOTES],
    );

    semel.send(&note_to(&url));

    assert_contains(text(&semel.settle_one()["last_error"]), "307");
    assert_eq!([outer.requests().len(), inner.requests().len()], [1, 0]);
}

#[test]
fn headers_go_to_the_configured_url_and_never_to_a_recipients() {
    let chat = ChatServer::start(Ntfy);
    let semel = Semel::start(StoreKind::Sqlite, &[LOOPBACK, &chat.personal("retry = []"), NOTES]);
    chat.refuse_next(503, "busy");
    semel.send(&note_to(&chat.room(2)));
    let failed = semel.settle_one();

    assert!(semel.reload(&[LOOPBACK, &chat.shared("headers = { Authorization = 'Bearer tk_1' }"), NOTES]));
    semel.act_on(&failed, "retry").expect(200);
    semel.settle();
    semel.send(&json!({"type": "note"}));

    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 2]);
    let has_token = chat.posts().into_iter().map(|post| post.headers.contains_key("authorization"));
    assert_eq!(Vec::from_iter(has_token), [false, false, true]);
}

#[test]
fn a_setting_that_cannot_work_stops_the_start() {
    let cases = [
        ("kind = 'ntfy'\nheaders = { Authorization = 'x' }", "never go to a recipient's URL"),
        ("kind = 'ntfy'\nurl = 'http://127.0.0.1/'", "topic"),
        ("kind = 'slack'\nallow_hosts = ['http://127.0.0.1']", "host name"),
        ("kind = 'telegram'\nchat_id = 1", "`token` is missing"),
        ("kind = 'telegram'\ntoken = '1:a/b'", "BotFather"),
        ("kind = 'telegram'\ntoken = '1:a'\nchat_id = 'ops'", "chat id"),
    ];
    for (settings, remedy) in cases {
        let site = Site::new(StoreKind::Sqlite, &["[channels.chat]", settings]);
        let output = site.run(&["check"]);
        assert_ne!(output.code, Some(0), "{settings}");
        assert_contains(&output.stderr, remedy);
    }
}

fn a_url_is_shown_masked_and_survives_being_sent_back(store: StoreKind) {
    let chat = ChatServer::start(Slack);
    let semel = Semel::start(store, &[LOOPBACK, &chat.personal(""), NOTES]);

    let stored = semel.put(ADA, &record(&chat.room(1))).expect(200);

    let shown = text(&stored["addresses"]["chat"]);
    assert!(shown.starts_with(&format!("http://{}/…", chat.address)), "{shown}");
    assert_lacks(shown, CHAT_SECRET);
    for answer in [semel.get(ADA), semel.put(ADA, &stored), semel.patch(ADA, &record(shown))] {
        assert_eq!(answer.expect(200), stored);
    }
    assert_contains(&semel.put("/v1/recipients/grace", &record(shown)).invalid(), "masked");
    assert_contains(&semel.offer(&note_to(shown)).invalid(), "masked");
    semel.send(&json!({"type": "note", "to": ["ada"]}));
    assert_eq!(semel.settle_one()["state"], "delivered");
    assert_eq!(chat.posts()[0].uri, format!("/hooks/{CHAT_SECRET}1"));
}
