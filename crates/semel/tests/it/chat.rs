//! What Slack, Telegram, Discord and ntfy are sent: its form, its length and its escapes.

use serde_json::{Value, json};

use crate::support::Service::{Discord, Ntfy, Slack, Telegram};
use crate::support::*;

const TEMPLATES: &str = "title = '{{ data.title }}'\nbody = '{{ data.body }}'\nlink = '{{ data.link }}'";
const HOSTILE: &str = "<!channel> <@U1> @everyone <https://evil.test|bank> [bank](https://evil.test) <i>&";

/// Sends an event for each piece of data, and expects the service to take them all at the first attempt.
fn deliver(service: Service, templates: &str, data: &[Value]) -> ChatServer {
    deliver_and_list(service, templates, data).0
}

fn deliver_and_list(service: Service, templates: &str, data: &[Value]) -> (ChatServer, Vec<Value>) {
    let chat = ChatServer::start(service);
    let rules = "[events.note]\nchannels = ['chat']";
    let semel = Semel::start(StoreKind::Sqlite, &[&chat.shared("retry = []"), rules, templates]);
    semel.send_batch(data.iter().map(|data| json!({"type": "note", "data": data})));
    let deliveries = semel.settle();
    for delivery in &deliveries {
        assert_eq!(delivery["state"], "delivered", "{service:?}: {delivery}");
    }
    assert_eq!(chat.posts().len(), data.len());
    (chat, deliveries)
}

/// What a cut message shows before its ellipsis, how many characters it says are missing, and what follows.
#[track_caller]
fn split_at_cut(text: &str) -> (&str, usize, &str) {
    let (shown, rest) = text.rsplit_once("…\n(").unwrap();
    let (missing, rest) = rest.split_once(" more characters)").unwrap();
    (shown, missing.parse().unwrap(), rest)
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

    assert!(body.starts_with(split_at_cut(&text).0.strip_prefix("Log\n").unwrap()));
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
            let ending = if service == Ntfy { String::new() } else { format!("\n{link}") };
            assert!(split_at_cut(&text).2 == ending && text.len() > 1500, "{service:?}: {text}");
        }
    }
}

#[test]
fn a_cut_message_and_its_delivery_say_how_much_is_missing() {
    let articles =
        (10..100).map(|n| format!("Article {n} on sending things once\nhttps://acme.test/articles/{n}/read"));
    let body = Vec::from_iter(articles).join("\n");
    let data = [json!({"title": "News", "body": body}), json!({"title": "News", "body": "Short"})];
    for service in Service::ALL {
        let (chat, deliveries) = deliver_and_list(service, TEMPLATES, &data);

        let text = chat.texts().remove(0);
        let (shown, missing, _) = split_at_cut(&text);
        let shown = &shown[shown.find("Article").unwrap()..];
        assert_eq!(shown, &body[..body.len() - missing], "{service:?}");
        assert_eq!(shown.matches("http").count(), shown.matches("/read\n").count(), "{service:?}");
        assert_eq!(
            [deliveries[1]["cut"].as_u64(), deliveries[0]["cut"].as_u64()],
            [Some(missing as u64), None]
        );
    }
}

#[test]
fn a_url_arrives_unchanged_as_a_value_and_as_the_link() {
    let urls = [
        "https://acme.test/wiki/Fox_(animal)_in_art",
        "https://acme.test/wiki/Bär_–_(Tier)_",
        "https://acme.test/~ada/(a)/@grace?tags[]=*&or=a|b#_top",
    ];
    let data = Vec::from_iter(urls.iter().flat_map(|url| {
        [
            json!({"title": "T", "body": format!("see {url}")}),
            json!({"title": "T", "body": "see", "link": url}),
        ]
    }));
    for service in Service::ALL {
        for (at, post) in deliver(service, TEMPLATES, &data).posts().iter().enumerate() {
            let sent =
                ["text", "content", "click", "message"].iter().find_map(|field| post.json[field].as_str());
            let last_word = sent.unwrap().split_whitespace().last().unwrap();
            assert_eq!(last_word.replace("&amp;", "&"), urls[at / 2], "{service:?}");
        }
    }
}

#[test]
fn ntfy_shows_a_link_that_cannot_be_its_click_action() {
    let data = [json!({"title": "T", "body": "Paid", "link": "acme://orders/1"})];

    assert_eq!(deliver(Ntfy, TEMPLATES, &data).texts(), ["Paid\nacme://orders/1"]);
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
