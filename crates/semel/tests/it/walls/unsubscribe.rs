//! The link in an email, and the page behind it.

use super::*;

on_both_stores_with_servers!(one_click_mutes_one_category_on_one_channel);

const BASE: &str = "https://notify.acme.test/semel";
const PUBLIC_URL: &str = "public_url = 'https://notify.acme.test/semel/'";
const TYPES: &str = "
[events]
note = { category = '<b>team & co', channels = ['email', 'inbox'], dedup = false, body = '{{ unsubscribe_url }}' }
reset = { critical = true, channels = ['email'] }
";
const MULTIPART: &str =
    "--x\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--x--\r\n";

/// Sends Ada a note, and returns the path that its header names.
fn link(api: &Api, mail: &MailServer) -> String {
    api.register("ada");
    api.send(&note());
    api.settle();
    let email = mail.only_email();
    let url = email.header("List-Unsubscribe").strip_prefix('<').unwrap().strip_suffix('>').unwrap();
    assert_eq!(email.header("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click");
    assert_eq!(email.text.as_ref().unwrap().trim(), url);
    url.strip_prefix(BASE).unwrap().to_owned()
}

fn one_click_mutes_one_category_on_one_channel(store: StoreKind) {
    let mail = MailServer::plain();
    let mut semel = Semel::start(store, &[PUBLIC_URL, &mail.channel(""), TYPES]);
    let link = link(&semel.tenant("acme"), &mail);
    semel.restart();
    let (acme, stranger) = (semel.tenant("acme"), semel.without_key());
    let choices = || acme.get("/v1/recipients/ada").expect(200)["preferences"].clone();

    assert_eq!(stranger.get(&link).status, 200);
    assert_eq!(choices(), json!({}));

    for (content_type, form) in [
        ("multipart/form-data; boundary=x", MULTIPART),
        ("application/x-www-form-urlencoded", "List-Unsubscribe=One-Click"),
        ("text/plain", ""),
    ] {
        for _ in 0..2 {
            assert_eq!(stranger.post_raw(&link, content_type, form).status, 200);
            assert_eq!(choices(), json!({"<b>team & co": {"email": false}}));
        }
        assert_eq!(counters([&acme.send(&note())]), json!({"sent": 1, "suppressed_by_prefs": 1}));
        acme.register("ada");
    }
    semel.get("/v1/recipients/ada").refusal(404);
}

#[test]
#[ignore = "needs scripts/test"]
fn an_address_that_no_longer_suits_its_channel_blocks_no_choice() {
    let (mail, ada) = (MailServer::plain(), "/v1/recipients/ada");
    let semel = Semel::start(StoreKind::Sqlite, &[PUBLIC_URL, &mail.channel(""), TYPES]);
    let link = link(&semel, &mail);
    semel.patch(ada, &json!({"addresses": {"pager": "+4912345"}})).expect(200);
    assert!(semel.reload(&[PUBLIC_URL, &mail.channel(""), "[channels.pager]\nkind = 'webhook'", TYPES]));

    assert_eq!(semel.without_key().post_nothing(&link).status, 200);
    semel.patch(&format!("{ada}/preferences"), &json!({"*": {"inbox": false}})).expect(200);

    let choices = json!({"<b>team & co": {"email": false}, "*": {"inbox": false}});
    assert_eq!(semel.get(ada).expect(200)["preferences"], choices);
    assert_contains(&semel.patch(ada, &json!({"addresses": {"pager": "+4954321"}})).invalid(), "pager");
}

#[test]
#[ignore = "needs scripts/test"]
fn the_page_is_inert_and_a_changed_link_does_nothing() {
    let mail = MailServer::plain();
    let semel = Semel::start(StoreKind::Sqlite, &[PUBLIC_URL, &mail.channel(""), TYPES]);
    let link = link(&semel, &mail);
    let browser = semel.without_key().with_header("accept", "text/html");
    let cut = &link[..link.len() - 4];

    semel.post_nothing(cut).refusal(404);
    semel.post_nothing(&format!("/unsubscribe/{}", make_token(&semel, "ada", "1h"))).refusal(404);
    bearing(&semel, link.trim_start_matches("/unsubscribe/")).get("/v1/recipients/ada/inbox").refusal(401);
    assert_eq!(semel.get("/v1/recipients/ada").expect(200)["preferences"], json!({}));

    for (page, status, words) in [
        (browser.get(&link), 200, "<form method=\"post\">"),
        (browser.post_nothing(&link), 200, "&lt;b&gt;team &amp; co"),
        (browser.get(cut), 404, "not valid"),
    ] {
        assert_eq!(page.status, status);
        assert_contains(&page.body, words);
        assert_lacks(&page.body, "<b>");
        assert_contains(page.header("content-security-policy").unwrap(), "default-src 'none'");
        assert_eq!(page.header("cache-control"), Some("no-store"));
        assert_eq!(page.header("referrer-policy"), Some("no-referrer"));
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn the_headers_need_a_public_url_and_a_type_that_can_be_muted() {
    let mail = MailServer::plain();
    let semel = Semel::start(StoreKind::Sqlite, &[&mail.channel(""), TYPES]);
    semel.register("ada");
    let headers_on = |kind| {
        semel.send(&json!({"type": kind, "to": ["ada"]}));
        semel.settle();
        let email = mail.emails().pop().unwrap();
        email.headers("List-Unsubscribe").len() + email.headers("List-Unsubscribe-Post").len()
    };

    assert_eq!(headers_on("note"), 0);
    assert!(semel.reload(&[PUBLIC_URL, &mail.channel(""), TYPES]));
    assert_eq!(["note", "reset"].map(headers_on), [2, 0]);
}
