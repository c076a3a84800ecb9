//! RSS, Atom and JSON Feed.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::*;

on_both_stores!(items_without_ids_and_under_one_id_are_told_apart_once);

/// Real feeds, which are kept beside the repository and not in it. `MANIFEST.tsv` counts their items.
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/feeds");

fn feed(name: &str, web: &Website, paths: &[&str]) -> String {
    source("feed", name, web, paths, "first_run = 'emit'")
}

fn rss(items: &[&str]) -> Page {
    let items: String = items.iter().map(|item| format!("<item>{item}</item>")).collect();
    Page::new(format!("<rss version='2.0'><channel><title>News</title>{items}</channel></rss>"))
}

#[test]
fn every_sample_feed_gives_its_items_once() {
    let Ok(manifest) = fs::read_to_string(Path::new(SAMPLES).join("MANIFEST.tsv")) else {
        #[allow(
            clippy::explicit_write,
            reason = "`eprintln!` is captured, and would not show in a passing run"
        )]
        writeln!(io::stderr(), "skipped: the sample feeds are not in {SAMPLES}").unwrap();
        return;
    };
    let rows: Vec<Vec<_>> = manifest.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 43);
    let (web, mut config) = (Website::start(), TO_ADA.to_owned() + "\n");
    for (number, row) in rows.iter().enumerate() {
        let path = format!("/{}", row[0]);
        web.set(&path, Page::new(fs::read(Path::new(SAMPLES).join(row[0])).unwrap()));
        config += &feed(&format!("f{number:02}"), &web, &[&path]);
    }
    let semel = start(StoreKind::Sqlite, &[&config]);

    for (row, source) in rows.iter().zip(semel.list("/v1/sources")) {
        let items = row[4].parse().unwrap();
        assert_eq!(counts(&source["poll"]["last_run"]), [items, items, 0, 0], "{}: {source}", row[0]);
        assert_eq!(counts(&run(&semel, text(&source["name"]))), [items, 0, items, 0], "{}", row[0]);
    }
    for (row, source) in rows.iter().zip(semel.list("/v1/sources")) {
        let mut feed = fs::read(Path::new(SAMPLES).join(row[0])).unwrap();
        // Every address turns https. All these encodings keep ASCII as it is.
        for at in memchr::memmem::rfind_iter(&feed.clone(), b">http://") {
            feed.insert(at + ">http".len(), b's');
        }
        web.set(&format!("/{}", row[0]), Page::new(feed));
        assert_eq!(run(&semel, text(&source["name"]))["new"], 0, "{}", row[0]);
    }
    let garbled =
        semel.inbox("ada").into_iter().find(|item| item["data"]["title"].to_string().contains('\u{fffd}'));
    assert_eq!(garbled, None);
}

fn items_without_ids_and_under_one_id_are_told_apart_once(store: StoreKind) {
    let web = Website::start();
    let [first, edited, namesake] =
        ["A", "A!", "B"].map(|title| format!("<guid>1</guid><title>{title}</title>"));
    let (linked, bare) = ("<link>https://news.test/x</link>", "<description>Just words</description>");
    web.set("/one", rss(&[&first, linked, bare, bare]));
    web.set("/two", rss(&[&first]));
    let semel = start(store, &[TO_ADA, &feed("news", &web, &["/one", "/two"])]);
    assert_eq!(counts(&last_run(&semel)), [5, 4, 1, 0]);

    let retitled = format!("{linked}<title>Now with a title</title>");
    for (items, new) in [
        (vec![&*edited, &retitled, bare], 0),
        (vec![&*namesake, &edited], 1),
        (vec![&*edited, &namesake], 0),
        (vec![&*namesake], 0),
    ] {
        web.set("/one", rss(&items));
        assert_eq!(run(&semel, "news")["new"], new, "{items:?}");
    }
}

#[test]
fn unescaped_markup_is_part_of_an_items_text() {
    let web = Website::start();
    let items = ["Hi <b>one</b>", "Hi <br>two"].map(|text| format!("<description>{text}</description>"));
    web.set("/rss", rss(&[&items[0], &items[1]]));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &feed("news", &web, &["/rss"])]);
    let summaries = semel.inbox("ada").into_iter().map(|item| text(&item["data"]["summary"]).to_owned());
    assert_eq!(sorted(summaries), ["Hi <b>one</b>", "Hi <br>two"]);
}

#[test]
fn atom_entries_that_differ_only_within_markup_stay_apart() {
    let web = Website::start();
    let texts = [
        "<summary type='html'>Host <b>db1</b> is down<br></summary>",
        "<summary type='html'>Host <b>db2</b> is down<br></summary>",
        "<content type='application/xml'>\n <p><k>1</k></p></content>",
        "<content type='application/xml'>\n <p><k>2</k></p></content>",
    ];
    let entries = texts.map(|text| format!("<entry><title>Alert</title>{text}</entry>")).concat();
    web.set("/atom", Page::new(format!("<feed xmlns='http://www.w3.org/2005/Atom'>{entries}</feed>")));
    let rules = "[events.'*']\nto = ['ada']\nbody = '{{ data.summary }}{{ data.content }}'";
    let semel = start(StoreKind::Sqlite, &[rules, &feed("news", &web, &["/atom"])]);
    assert_eq!(
        sorted(pluck(&semel.inbox("ada"), "body")),
        ["<p><k>1</k></p>", "<p><k>2</k></p>", "Host <b>db1</b> is down<br>", "Host <b>db2</b> is down<br>"]
    );
}

#[test]
fn an_empty_media_text_or_an_odd_type_costs_no_item() {
    let web = Website::start();
    let atom = "<feed xmlns='http://www.w3.org/2005/Atom' xmlns:media='http://search.yahoo.com/mrss/'>\
        <title type='text/plain'>Videos</title><entry><id>1</id><content type='markdown'>Hi</content>\
        <media:group><media:title type='text'>Hi</media:title><media:description></media:description>\
        <media:content url='https://news.test/1.mp4'/></media:group></entry></feed>";
    web.set("/atom", Page::new(atom));
    web.set("/rss", rss(&["<guid>2</guid><description type='html'>a<br>b</description>"]));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &feed("news", &web, &["/atom", "/rss"])]);
    assert_eq!(counts(&last_run(&semel)), [2, 2, 0, 0]);
    let inbox = semel.inbox("ada");
    let data = |id: &str| inbox.iter().find(|item| item["title"] == id).unwrap()["data"].clone();
    assert_eq!(data("1")["content"], "Hi");
    assert_eq!(data("1")["enclosure"], "https://news.test/1.mp4");
    assert_eq!(data("2")["summary"], "a<br>b");
}

#[test]
fn the_same_words_by_two_authors_are_two_items() {
    let web = Website::start();
    let items = ["ann", "bo"].map(|name| json!({"content_text": "+1", "author": {"name": name}}));
    web.set("/json", Page::json(json!({"items": items})));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &feed("votes", &web, &["/json"])]);
    assert_eq!(counts(&last_run(&semel)), [2, 2, 0, 0]);
}

#[test]
fn an_unreadable_item_of_a_json_feed_is_rejected_once_and_hides_no_other() {
    let web = Website::start();
    web.set("/json", Page::new(r#"{"items": [{"id": 1, "id": 3}, {"id": 2, "title": "cut \ud83d"}]}"#));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &feed("news", &web, &["/json"])]);
    assert_eq!(counts(&run(&semel, "news")), [2, 0, 2, 0]);
    assert_eq!(heard(&semel), ["2"]);
    assert_eq!(semel.inbox("ada")[0]["data"]["title"], "cut \u{fffd}");
    assert_eq!(semel.list("/v1/rejected").len(), 1);
}

#[test]
fn an_unreadable_item_of_an_xml_feed_is_rejected_once_and_hides_no_other() {
    let web = Website::start();
    let endless = "<guid>3</guid><i:duration xmlns:i='http://www.itunes.com/dtds/podcast-1.0.dtd'>\
        99999999999999999999999</i:duration>";
    let ill_formed = "<guid>2</guid><author>Ann <ann@news.test></author>";
    web.set("/rss", rss(&["<guid>1</guid>", ill_formed, endless, "<guid>4</guid>"]));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &feed("news", &web, &["/rss"])]);
    assert_eq!(counts(&run(&semel, "news")), [4, 0, 4, 0]);
    assert_eq!(heard(&semel), ["1", "4"]);
    assert_eq!(semel.inbox("ada")[0]["data"]["feed"], "News");
    let rejected = semel.list("/v1/rejected");
    assert_eq!(rejected.len(), 2);
    assert_contains(text(&rejected[0]["reason"]), "XML cannot be read");
}

#[test]
fn every_format_gives_the_same_data() {
    let web = Website::start();
    let old_rss = b"\n\n<?xml version='1.0' encoding='ISO-8859-1'?><rss><channel><title>R&D</title><item>\
        <guid>7</guid><title>Caf\xe9 &agrave; 3&euro;</title><link>/7</link><description>Hot</description>\
        <category>food</category><pubDate>Wed, 01 Jan 2020 13:00:00 +0100</pubDate></item></channel></rss>";
    let atom = "<feed xmlns='http://www.w3.org/2005/Atom'><title>R&amp;D</title><entry><id>7</id>\
        <title>Café à 3€</title><link rel='edit' href='/edit'/><link href='7'/><summary>Hot</summary>\
        <category term='food'/><published>2020-01-01T12:00:00Z</published></entry></feed>";
    let item = json!({"id": 7, "title": "Café à 3€", "url": "/7", "summary": "Hot", "tags": ["food"],
        "date_published": "2020-01-01T07:00:00-05:00"});
    web.set("/rss", Page::new(old_rss));
    web.set("/atom", Page::new(atom));
    web.set("/json", Page::json(json!({"title": "R&D", "items": [item]})));
    web.set("/cut", Page::new(&atom.as_bytes()[..atom.len() - 20]));
    web.set("/html", Page::new("<!doctype html><html></html>"));
    let semel =
        start(StoreKind::Sqlite, &[TO_ADA, &feed("all", &web, &["/rss", "/atom", "/json", "/cut", "/html"])]);

    assert_eq!(counts(&last_run(&semel)), [3, 3, 0, 2]);
    let expected = json!({"id": "7", "title": "Café à 3€", "link": web.url("/7"), "summary": "Hot", "content": null,
        "author": null, "published": "2020-01-01T12:00:00Z", "updated": null, "categories": ["food"],
        "enclosure": null, "feed": "R&D"});
    for mut item in semel.inbox("ada") {
        // RSS has one date, which stands for both.
        item["data"]["updated"].take();
        assert_eq!(item["data"], expected);
    }
}

#[test]
fn titles_are_plain_text_and_a_zone_may_be_an_abbreviation() {
    let web = Website::start();
    let in_rss = [
        ("<![CDATA[It&#8217;s]]>", "It’s"),
        ("Tom &amp;amp; Jerry &hearts;", "Tom & Jerry ♥"),
        ("<![CDATA[<b>Big</b>\n news]]>", "Big news"),
        ("Vec&lt;T&gt;, &lt;b&gt; and 1 &lt; 2", "Vec<T>, <b> and 1 < 2"),
    ];
    let in_atom = [
        ("type='html'>Q&amp;amp;A &lt;em&gt;new&lt;/em&gt;", "Q&A new"),
        ("type='html'>The &amp;lt;p&amp;gt; tag", "The <p> tag"),
        (
            "type='xhtml'><div xmlns='http://www.w3.org/1999/xhtml'>R&amp;D <i>now</i> &lt;a&gt;</div>",
            "R&D now <a>",
        ),
        ("type='text'>&lt;em&gt;x&lt;/em&gt; &amp;amp;", "<em>x</em> &amp;"),
    ];
    let items = in_rss
        .map(|(title, _)| format!("<title>{title}</title><pubDate>Wed, 01 Jul 2020 14:00:00 CEST</pubDate>"));
    web.set("/rss", rss(&items.each_ref().map(String::as_str)));
    let entry = |(title, _)| {
        format!("<entry><title {title}</title><published>1 Jul 2020 21:00 JST</published></entry>")
    };
    web.set("/atom", Page::new(format!("<feed><title type='html'/>{}</feed>", in_atom.map(entry).concat())));
    let rules = "[events.post]\nto = ['ada']\ntitle = '{{ data.title }}'\nbody = '{{ data.published }}'";
    let semel = start(StoreKind::Sqlite, &[rules, &feed("news", &web, &["/rss", "/atom"])]);

    assert_eq!(heard(&semel), sorted(in_rss.iter().chain(&in_atom).map(|(_, plain)| plain.to_string())));
    assert_eq!(pluck(&semel.inbox("ada"), "body"), ["2020-07-01T12:00:00Z"; 8]);
}

#[test]
fn posts_under_one_guid_that_turn_https_are_each_told_once() {
    let web = Website::start();
    let show = |site: &str, posts: &[(u8, &str)]| {
        let item = |(number, text): &(u8, &str)| {
            format!(
                "<guid>{site}</guid><link>{site}</link><title>{number}</title><description>{text}</description>"
            )
        };
        let items = Vec::from_iter(posts.iter().map(item));
        web.set("/rss", rss(&Vec::from_iter(items.iter().map(String::as_str))));
    };
    show("http://www.news.test/", &[(2, "Two"), (1, "Oen")]);
    let rules = "[events.post]\nto = ['ada']\ntitle = '{{ data.title }}'\ndedup = false";
    let semel = start(StoreKind::Sqlite, &[rules, &feed("news", &web, &["/rss"])]);
    show("http://www.news.test/", &[(3, "Three")]);
    assert_eq!(run(&semel, "news")["new"], 1);
    show("https://m.news.test/", &[(3, "Three"), (2, "Two"), (1, "One")]);
    assert_eq!(counts(&run(&semel, "news")), [3, 0, 3, 0]);
    assert_eq!(heard(&semel), ["1", "2", "3"]);
}
