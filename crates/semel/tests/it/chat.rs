//! What Slack, Telegram, Discord and ntfy are sent: its form, its length and its escapes.

use serde_json::{Value, json};

use crate::support::Service::{Discord, Ntfy, Slack, Telegram};
use crate::support::*;

const TEMPLATES: &str = "title = '{{ data.title }}'\nbody = '{{ data.body }}'\nlink = '{{ data.link }}'";
const HOSTILE: &str = "<!channel> <@U1> @everyone <https://evil.test|bank> [bank](https://evil.test) <i>&";

/// Sends an event for each piece of data, and expects the service to take them all at the first attempt.
fn deliver(service: Service, templates: &str, data: &[Value]) -> ChatServer {
    let chat = ChatServer::start(service);
    let rules = "[events.note]\nchannels = ['chat']";
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared("retry = []"), rules, templates]);
    semel.send_batch(data.iter().map(|data| json!({"type": "note", "data": data})));
    for delivery in semel.settle() {
        assert_eq!(delivery["state"], "delivered", "{service:?}: {delivery}");
    }
    assert_eq!(chat.posts().len(), data.len());
    chat
}

#[test]
fn each_service_gets_the_title_the_body_and_the_link() {
    let data = [json!({"title": "Disk full", "body": "db_1 is at 99%", "link": "https://acme.test/a_b?c&d"})];
    let sent = |service| deliver(service, TEMPLATES, &data).posts().remove(0).json;

    assert_eq!(sent(Slack), json!({"text": "*Disk full*\ndb_1 is at 99%\nhttps://acme.test/a_b?c&amp;d"}));
    assert_eq!(sent(Discord)["content"], "**Disk full**\ndb_1 is at 99%\nhttps://acme.test/a_b?c&d");
    let text = "<b>Disk full</b>\ndb_1 is at 99%\nhttps://acme.test/a_b?c&amp;d";
    assert_eq!(sent(Telegram), json!({"chat_id": -1, "parse_mode": "HTML", "text": text}));
    let published = json!({
        "topic": format!("{CHAT_SECRET}1"), "title": "Disk full", "message": "db_1 is at 99%",
        "click": "https://acme.test/a_b?c&d",
    });
    assert_eq!(sent(Ntfy), published);
}

#[test]
fn a_title_alone_is_a_message() {
    for service in Service::ALL {
        assert_contains(&deliver(service, "title = 'Disk full'", &[json!({})]).texts()[0], "Disk full");
    }
}

#[test]
fn six_thousand_characters_with_markup_give_telegram_one_full_message() {
    let body = "<b>a & b</b> *_[🎉](".repeat(320);
    assert!(body.chars().count() >= 6000);

    let text = deliver(Telegram, TEMPLATES, &[json!({"title": "Log", "body": body})]).texts().remove(0);

    assert!(body.starts_with(text.strip_prefix("Log\n").unwrap().strip_suffix('…').unwrap()));
    assert!(text.encode_utf16().count() >= 4095);
}

#[test]
fn long_text_is_cut_in_each_services_unit_and_keeps_its_link() {
    let link = "https://acme.test/more";
    let data = ["a", "é", "🎉", "&", "<>", "*", "\\", "\"", "\u{1}x", "`", "@a&"]
        .map(|piece| json!({"title": piece.repeat(2000), "body": piece.repeat(9000), "link": link}));
    for service in Service::ALL {
        for post in deliver(service, TEMPLATES, &data).posts() {
            let text = post.text.unwrap();
            let ending = if service == Ntfy { "…".into() } else { format!("…\n{link}") };
            assert!(text.ends_with(&ending) && text.len() > 1500, "{service:?}: {text}");
        }
    }
}

#[test]
fn data_pings_nobody_and_masks_no_link_with_or_without_templates() {
    let data = [json!({"title": HOSTILE, "body": format!("{HOSTILE}."), "link": format!("!{HOSTILE}")})];
    for templates in [TEMPLATES, ""] {
        let slack = deliver(Slack, templates, &data).texts().remove(0);
        assert_lacks(&slack, "<");
        assert_eq!(slack.matches("&lt;!channel&gt;").count(), 3, "{slack}");

        let discord = deliver(Discord, templates, &data).texts().remove(0);
        assert_lacks(&discord, "](");
        assert_eq!([discord.matches("<@").count(), discord.matches(r"\<@").count()], [3, 3], "{discord}");

        let telegram = deliver(Telegram, templates, &data).posts().remove(0);
        assert_eq!(telegram.text.unwrap().matches(HOSTILE).count(), 3);
        assert_eq!(text(&telegram.json["text"]).matches("<code>@everyone</code>").count(), 3);

        let ntfy = deliver(Ntfy, templates, &data).posts().remove(0).json;
        assert_eq!([&ntfy["markdown"], &ntfy["click"]], [&Value::Null; 2]);
    }
}

#[test]
fn an_authors_own_markup_works_around_escaped_values() {
    let data = [json!({"url": "https://acme.test/pr_1", "name": "a > [b]"})];
    let sent = |service, body| deliver(service, &format!("title = 'PR'\nbody = '{body}'"), &data).texts();

    assert_eq!(
        sent(Slack, "<!here> _see_ <{{ data.url }}|{{ data.name }}>"),
        ["*PR*\n<!here> _see_ <https://acme.test/pr_1|a &gt; [b]>"]
    );
    assert_eq!(
        sent(Discord, "_see_ [{{ data.name }}]({{ data.url }})"),
        ["**PR**\n_see_ [a > \\[b\\]](https://acme.test/pr_1)"]
    );
}

#[test]
fn a_room_gets_its_messages_in_order() {
    let data = Vec::from_iter((0..20).map(|n| json!({"title": "n", "body": n})));

    let chat = deliver(Ntfy, TEMPLATES, &data);

    assert_eq!(chat.texts(), Vec::from_iter((0..20).map(|n| n.to_string())));
}
