//! A channel's `fallback`, between real receivers.

use serde_json::json;

use crate::support::*;

on_both_stores!(a_delivery_falls_back_to_a_channel_of_another_kind);

fn a_delivery_falls_back_to_a_channel_of_another_kind(store: StoreKind) {
    let (down, chat) = (ClosedPort::reserve(), ChatServer::start(Service::Slack));
    let rule =
        "[events.code]\nchannels = ['bus']\nsensitive = true\ntemplates.chat.body = 'It is {{ data }}'";
    let semel = Semel::start(store, &[&down.channel("bus", "fallback = 'chat'"), &chat.shared(""), rule]);
    let receipt = semel.send(&json!({"type": "code", "data": 4711}));

    let delivery = semel.settle_one();
    assert_eq!(
        ["state", "channel", "fallback_from"].map(|it| text(&delivery[it])),
        ["delivered", "chat", "bus"]
    );
    assert_eq!(pluck(&semel.attempts(&delivery), "channel"), ["chat", "bus"]);
    assert_eq!(chat.texts(), ["*code*\nIt is 4711"]);
    assert_contains(
        &semel.cli(&["explain", text(&receipt["event"])]).success(),
        "attempts 2, fell back from bus",
    );
}

#[test]
#[ignore = "needs scripts/test"]
fn the_link_in_an_email_that_fell_back_mutes_the_first_channel() {
    let (down, mail) = (ClosedPort::reserve(), MailServer::plain());
    let config = format!(
        "public_url = 'https://notify.acme.test'\n[events.note]\nchannels = ['main']\n[channels.main]\nkind = 'smtp'\n\
         url = 'smtp://{}'\nfrom = 'hello@acme.test'\nfallback = 'email'",
        down.address()
    );
    let semel = Semel::start(StoreKind::Sqlite, &[&config, &mail.channel("")]);
    semel.put("/v1/recipients/ada", &json!({"addresses": {"main": "ada@acme.test"}})).expect(200);
    semel.send(&json!({"type": "note", "to": "ada"}));
    semel.settle();

    let link = mail.only_email().header("List-Unsubscribe").replace("<https://notify.acme.test", "");
    let form = "application/x-www-form-urlencoded";
    assert_eq!(semel.post_raw(link.trim_end_matches('>'), form, "List-Unsubscribe=One-Click").status, 200);
    assert_eq!(semel.get("/v1/recipients/ada").expect(200)["preferences"], json!({"note": {"main": false}}));
}

#[test]
fn a_fallback_that_cannot_take_the_deliveries_is_refused() {
    let others = "room = { kind = 'slack', url = 'http://127.0.0.1/' }\nown = { kind = 'slack' }";
    let (shared, personal) = ("kind = 'webhook', url = 'http://127.0.0.1/'", "kind = 'discord'");
    for (settings, fallback, problem) in [
        (shared, "rooom", "did you mean `room`?"),
        (shared, "first", "itself"),
        (shared, "inbox", "add it to the type's `channels`"),
        (shared, "own", "name a shared one"),
        (personal, "room", "a personal channel of the kind `discord`"),
        (personal, "own", "a personal channel of the kind `discord`"),
    ] {
        let config = format!("[channels]\nfirst = {{ {settings}, fallback = '{fallback}' }}\n{others}");
        let refusal = Site::new(StoreKind::Sqlite, &[&config]).run(&["check"]).failure(1);
        assert_contains(&refusal, "channels.first.fallback");
        assert_contains(&refusal, problem);
    }
}
