//! The attempt log, and sending a delivered message again.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    the_log_has_each_answer_without_the_channels_secrets,
    a_delivered_message_is_resent_under_its_id
);

fn said(attempt: &Value) -> Value {
    json!([attempt["number"], attempt["verdict"], attempt["status"], attempt["response"]])
}

fn the_log_has_each_answer_without_the_channels_secrets(store: StoreKind) {
    let quote = format!("Bearer tk_hush_hush is wrong\0, and so is {WEBHOOK_SECRET}");
    let bus = Receiver::replying(&[Reply::Saying(401, quote), Reply::Saying(200, "é".repeat(5000))]);
    let settings = format!(
        "retry = ['1ms']\nsecret = '{WEBHOOK_SECRET}'\nheaders.authorization = 'Bearer tk_hush_hush'"
    );
    let types = "[events]\nnote = { channels = ['bus'] }\ncode = { channels = ['bus'], sensitive = true }";
    let semel = Semel::start(store, &[&bus.channel("bus", &settings), types]);
    semel.send(&json!({"type": "note"}));
    let delivery = semel.settle_one();

    let [second, first] = semel.attempts(&delivery).try_into().unwrap();
    assert_eq!(said(&first), json!([1, "failed", 401, "… is wrong\u{fffd}, and so is whsec_…"]));
    assert_eq!(said(&second), json!([2, "delivered", 200, "é".repeat(1022) + "…"]));
    assert_eq!([&first["error"], &first["channel"]], ["HTTP 401 Unauthorized", "bus"]);
    assert!(text(&delivery["created_at"]) <= text(&first["at"]) && first["duration_ms"].is_u64(), "{first}");
    let table = semel.cli(&["deliveries", "attempts", text(&delivery["id"])]).success();
    assert_contains(table.lines().nth(2).unwrap(), "HTTP 401 Unauthorized  … is wrong");

    semel.send(&json!({"type": "code"}));
    let [sensitive] = semel.attempts(&semel.settle()[0]).try_into().unwrap();
    assert_eq!((&sensitive["status"], sensitive.get("response")), (&json!(200), None));
}

#[test]
fn a_chat_services_answer_is_logged_without_its_url_or_token() {
    for service in [Service::Slack, Service::Discord, Service::Ntfy, Service::Telegram] {
        let chat = ChatServer::start(service);
        chat.answer_next(400, &format!("nothing at {CHAT_SECRET}1 for you"));
        let semel =
            Semel::start(StoreKind::Sqlite, &[&chat.shared(""), "[events.note]\nchannels = ['chat']"]);
        semel.send(&json!({"type": "note"}));

        let attempts = semel.attempts(&semel.settle_one());
        assert_eq!(said(&attempts[0]), json!([1, "refused", 400, "nothing at … for you"]), "{service:?}");
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn a_mail_servers_reply_is_logged() {
    let mail = MailServer::plain();
    mail.set_mailbox("bob@acme.test", Mailbox::Missing);
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel(""), "[events.note]\nchannels = ['email']"]);
    for (id, expected) in [
        ("ada", json!([1, "delivered", 250, "OK"])),
        ("bob", json!([1, "bounced", 550, "5.1.1 No such user"])),
    ] {
        semel.register(id);
        semel.send(&json!({"type": "note", "to": id}));
        assert_eq!(said(&semel.attempts(&semel.settle()[0])[0]), expected);
    }
}

fn a_delivered_message_is_resent_under_its_id(store: StoreKind) {
    let bus = Receiver::replying(&[Reply::Status(410), Reply::Status(200)]);
    let semel = Semel::start(store, &[&bus.channel("bus", ""), "[events.note]\nchannels = ['bus']"]);
    semel.send(&json!({"type": "note", "data": 1}));
    let delivery = semel.settle_one();
    assert_contains(&semel.act_on(&delivery, "resend").problem(409, "wrong_state"), "dead");
    semel.act_on(&delivery, "retry").expect(200);
    semel.settle();

    assert_contains(&semel.cli(&["deliveries", "resend", text(&delivery["id"])]).success(), "is queued");

    assert_eq!(pluck(&semel.attempts(&semel.settle_one()), "verdict"), ["delivered", "delivered", "refused"]);
    let [_, first, again] = bus.requests().try_into().unwrap();
    assert_eq!((again.header("webhook-id"), &again.body), (text(&delivery["id"]), &first.body));
}
