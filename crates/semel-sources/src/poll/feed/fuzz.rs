use std::collections::HashSet;

use encoding_rs::{GBK, KOI8_R, UTF_8, WINDOWS_1251, WINDOWS_1252};
use fastrand::Rng;
use serde_json::{Value, json};

use super::*;
use crate::fuzz::{cases, junk, mutated, pick};
use crate::poll::limits::LIST_ITEMS_MAX;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "<", ">", "&", ";", "&#", "&#x", "&#xD800;", "&nbsp;", "<![CDATA[", "]]>", "<!--", "-->", "<?", "<!DOCTYPE a [",
    "<item>", "</item>", "<entry>", "</entry>", "<title>", "</channel>", "<m:group>", " xml:base='//['", "\"", "{",
    "[", "é", "\u{feff}", "\0", "<?xml encoding='utf-16'?>",
];
/// As a careless publisher writes them, and as they read.
#[rustfmt::skip]
const PHRASES: &[(&str, &str)] = &[
    ("R&D", "R&D"), ("&amp;", "&"), ("1 < 2", "1 < 2"), ("&eacute;", "é"), ("&odd;", "&odd;"), ("&#8364;", "€"),
    ("a\u{b}b", "ab"), ("<![CDATA[&<b>]]>", "&<b>"), ("a<!-- & <b> -->b", "ab"), ("news", "news"),
];

fn read(bytes: &[u8]) -> Result<Vec<Value>, String> {
    let (found, unreadable) = entries(
        &semel_connect::text::of_answer(bytes, None),
        &"http://site.test/feed".parse().unwrap(),
        LIST_ITEMS_MAX,
    )?;
    // An unreadable item of a JSON Feed goes on as it is.
    let items = found.into_iter().map(|entry| entry.json).chain(unreadable);
    Ok(items.map(|json| serde_json::from_str(&json).unwrap_or_default()).collect())
}

/// A feed in any format and encoding, and the titles of its items.
fn sample(rng: &mut Rng) -> (Vec<u8>, Vec<String>) {
    let scripts = [
        (UTF_8, "🦀"),
        (WINDOWS_1252, "Orléans"),
        (WINDOWS_1251, "дождь"),
        (KOI8_R, "дождь"),
        (GBK, "新闻报道"),
    ];
    let (encoding, word) = pick(rng, &scripts);
    let (written, titles): (Vec<_>, Vec<_>) = (0..rng.usize(1..4))
        .map(|number| {
            let [(a, read_a), (b, read_b)] = [(); 2].map(|()| pick(rng, PHRASES));
            (format!("{number} {a} {word} {b}"), format!("{number} {read_a} {word} {read_b}"))
        })
        .unzip();
    let items = |tag: &str, rest: &str| -> String {
        let mut items = String::new();
        written.iter().for_each(|title| items += &format!("<{tag}><title>{title}</title>{rest}</{tag}>"));
        items
    };
    let media =
        "<m:group xmlns:m='http://search.yahoo.com/mrss/'><m:content url='http://site.test/a'/></m:group>";
    let feed = match rng.u8(..4) {
        0 => format!("<rss version='0.93'><channel>{}</channel></rss>", items("item", media)),
        1 => format!("<feed xmlns='http://www.w3.org/2005/Atom'>{}</feed>", items("entry", "<id>1</id>")),
        2 => format!("<rdf:RDF xmlns:rdf='r'><channel/>{}</rdf:RDF>", items("item", "<link>/a</link>")),
        _ => {
            let items: Vec<_> = titles.iter().map(|title| json!({"title": title})).collect();
            return (json!({"items": items}).to_string().into(), titles);
        }
    };
    let blanks = pick(rng, &["", "\n\n", " \r\n"]);
    let document = format!("{blanks}<?xml version='1.0' encoding='{}'?>{feed}", encoding.name());
    (encoding.encode(&document).0.into(), titles)
}

#[test]
fn a_careless_feed_is_read_in_full_and_one_that_breaks_off_is_not_taken_for_shorter() {
    for mut rng in cases(400) {
        let (bytes, titles) = sample(&mut rng);
        let posts = read(&bytes).unwrap_or_else(|error| panic!("{error}: {}", bytes.escape_ascii()));
        let read_titles: Vec<_> = posts.iter().map(|post| post["title"].as_str().unwrap()).collect();
        assert_eq!(read_titles, titles, "{}", bytes.escape_ascii());

        let beginning = &bytes[..rng.usize(..bytes.len())];
        if let Ok(posts) = read(beginning) {
            assert_eq!(posts.len(), titles.len(), "{}", beginning.escape_ascii());
        }
    }
}

#[test]
fn a_damaged_feed_fails_or_gives_the_same_ids_at_every_poll() {
    let mut outcomes = HashSet::new();
    for mut rng in cases(1000) {
        let sound = if rng.u8(..20) == 0 { junk(&mut rng, WORDS) } else { sample(&mut rng).0 };
        let bytes = mutated(&mut rng, &sound, WORDS);
        let posts = read(&bytes);
        assert_eq!(posts, read(&bytes), "{}", bytes.escape_ascii());
        outcomes.insert(posts.is_ok());
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn a_feed_that_would_exhaust_the_parser_is_refused_by_name() {
    let rss = |attributes: &str, items: String| {
        format!("<rss xmlns:m='http://search.yahoo.com/mrss/' {attributes}><channel>{items}</channel></rss>")
    };
    let (long, groups) = ("x".repeat(100_000), "<m:group/>".repeat(3000));
    for (document, cause) in [
        (rss("", format!("<item>{}", "<m:group>".repeat(50_000))), "200 levels"),
        (rss(&format!("xml:base='http://site.test/{long}'"), "<item/>".repeat(3000)), "256 MiB"),
        (rss("", format!("<item><m:title>{long}</m:title>{groups}</item>")), "256 MiB"),
        (rss("", "<![CDATA[]]\0><?xml encoding='koi8-r'?>]]>".into()), "XML declaration"),
        (rss("", "<item/>".repeat(100_001)), "100,000 items"),
        (format!("{{\"items\": [{}0]}}", "0,".repeat(1_000_000)), "a million parts"),
    ] {
        let refusal = read(document.as_bytes()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let posts = read(rss("", format!("<title>{long}</title><item/>")).as_bytes()).unwrap();
    assert_eq!(posts[0]["feed"].as_str().unwrap().len(), HEADING_BYTES_MAX);
}
