//! What is remembered of the items of hooks, brokers and pollers.

use semel_core::poll::{Emit, FirstRun, ItemMapping, Occasion, PollTurn};
use semel_core::rules::EventRule;
use semel_core::source::{Content, Found, Ingest, Item, ItemParser, Notes, Offer, Taken};
use semel_core::state::Record;
use semel_core::value::{Key, Node, Time};
use serde_json::json;

use super::{NOW, acme, hex, recipe, signed, value_at};
use crate::polls::bench::{Bench, DAY, MINUTE, PollRule, lane, poller, whole};
use crate::polls::feeds::feed;
use crate::world::World;

/// The settings that name the items of [`poller`]: its scope, and its lane's type, id and version.
const NAMING: &str = r#""site" "post" "id" "version""#;

struct Events(Content);

impl ItemParser for Events {
    fn read<'a>(&self, _: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let mut found = Found::event(body).with("id", Some("m1"));
        found.content = self.0;
        Ok(found)
    }
}

/// As the source `a`, of the scope `site`.
fn ingest(content: Content, body: &str) -> (World, Taken) {
    let mut world = acme();
    world.set_rule(EventRule::new("*"));
    let item = Item { notes: [("topic".into(), "x".into())].into(), body: body.into() };
    let offer = Offer::new(&poller("a", 0).source, &Events(content), item, &world.rules, NOW);
    let taken = world.execute(&Ingest::steps(vec![offer])[0]).remove(0);
    (world, taken)
}

/// `rest` are the parts that follow its version.
fn polled(id: &str, event: &str, version: &str, rest: &str) -> String {
    let version = recipe(2, &format!(r#""" {version}"#));
    recipe(1, &format!(r#""default" "site" "{id}" "{event}" "{version}" {rest}"#))
}

#[test]
pub fn an_items_ledger_entries_keep_their_keys() {
    let content = recipe(2, r#""default" s"t" n [s"ada"] n n {:"a"d"1"}"#);
    let assert_entry = |world: &World, kind, parts: &str| {
        assert!(value_at(world, &recipe(kind, parts)).starts_with(&content), "{parts}");
    };

    // A source of its own qualifies it.
    let (world, _) =
        ingest(Content::Whole, r#"{"type": "t", "source": "own", "to": ["ada"], "data": {"a": 1}}"#);
    assert_entry(&world, 1, r#""default" "site" "m1" "own""#);

    let (world, _) =
        ingest(Content::Without(&["b"]), r#"{"type": "t", "to": ["ada"], "data": {"a": 1, "b": 2}}"#);
    assert_entry(&world, 1, r#""default" "site" "m1""#);

    // The message that carries a producer's event.
    let producer = json!({"id": "p1", "epoch": 2, "sequence": 7});
    let event = json!({"type": "t", "source": "own", "to": ["ada"], "data": {"a": 1}, "producer": producer});
    let record = recipe(14, r#""default" "site" "p1" "own""#);
    let place = recipe(14, &format!(r#""" <{record}> <0200000000000000> <0700000000000000>"#));
    let (world, _) = ingest(Content::Whole, &event.to_string());
    assert_entry(&world, 14, &format!(r#""default" "" <{place}> "m1" <{content}>"#));
}

#[test]
pub fn a_rejected_item_keeps_its_id() {
    let (_, Taken::Rejected { id, .. }) = ingest(Content::Whole, "no JSON") else { panic!("it was taken") };
    assert_eq!(id.to_string(), format!("rej_{}", recipe(10, r#""" "a" "no JSON" "topic" "x""#)));
}

#[test]
fn polled_items_and_their_batches_keep_their_keys() {
    let (mut bench, long) = (Bench::new(), "x".repeat(300));
    let rule = PollRule { emit: Emit::Batch { items_max: 9 }, ..poller("a", 1) };
    bench.poll(&rule, [whole(vec![json!({"id": 7, "version": 2}), json!({"id": long})])]);

    let hashed = recipe(2, &format!(r#""" "{long}""#));
    let items = [polled("7", "post", r#"s"2""#, ""), polled(&hashed, "post", "n", "")];
    let batch = recipe(2, &format!(r#""default" <{}> <{}>"#, items[0], items[1]));
    for key in items.into_iter().chain([recipe(1, &format!(r#""default" "site" "{batch}""#))]) {
        // Their content is not compared.
        assert!(value_at(&bench.world, &key).starts_with(&"00".repeat(16)));
    }
}

/// The ledger key of a feed's entry. `rest` is the hash of its content, if it goes by that.
fn entry_key(id: &str, rest: &str) -> String {
    polled(id, "post", "n", &format!(r#""{}" {rest}"#, recipe(2, r#""" "https://site.test/0""#)))
}

fn url_key() -> String {
    recipe(15, &format!(r#""" u"$[*]" "https://site.test/0" {NAMING}"#))
}

#[test]
fn a_feeds_entry_keeps_its_key_and_its_fingerprint() {
    let mut bench = Bench::new();
    let entry = json!({"guid": "g", "link": "https://m.site.test/a/", "title": "T", "content_hash": "c0"});
    bench.poll(&feed(), [whole(vec![entry])]);
    let key = entry_key("g", r#""c0""#);
    assert!(value_at(&bench.world, &key).starts_with(&"00".repeat(16)));

    let short = |part: &str| recipe(2, &format!(r#""" {part}"#))[..16].to_owned();
    let [guid, link, loose_link, title, nothing] =
        ["g", "m.site.test/a?#", "site.test/a?#", "T", ""].map(|text| short(&format!(r#""{text}""#)));
    let wording = short(&format!("<{title}{}{}>", "00".repeat(8), nothing.repeat(4)));
    let url = recipe(2, r#""" "https://site.test/0""#);
    let state = recipe(17, &format!(r#""default" v"site" "post" "version" "g" "{url}" "c0""#));
    let (exact, version) = (short(r#""c0g""#), short(&format!("<{}>", recipe(2, r#""" n"#))));
    // One post: its keys, its hashes, no date and no text, nothing shared, and it has not left.
    let post = format!(
        "01{key}01{state}{exact}{version}01{guid}01{link}01{title}000001{guid}01{loose_link}01{wording}0000"
    );
    assert_eq!(value_at(&bench.world, &recipe(15, &format!(r#""" p<{}>"#, url_key()))), post);
}

#[test]
fn an_items_state_keeps_its_key_and_bytes() {
    let mut bench = Bench::new();
    for version in ["up", "down", "up"] {
        bench.poll(&poller("a", 1), [whole(vec![json!({"id": 7, "version": version})])]);
    }
    let (up, state) =
        (polled("7", "post", r#"s"up""#, ""), recipe(17, r#""default" v"site" "post" "version" "7""#));
    let list = recipe(15, &format!(r#""" l"a" <{}>"#, url_key()));
    // What was told, one return, and one list with its version.
    assert_eq!(value_at(&bench.world, &state), [&up, "01", "01", &list, &up].concat());
    let change = recipe(2, &format!(r#""" <{state}> <0100000000000000>"#));
    assert!(
        value_at(&bench.world, &polled("7", "post", r#"s"up""#, &format!(r#""{change}""#))).starts_with("00")
    );
}

/// What release 0.1.0 left after a first run that skipped these keys: a cursor of version 1, with an `ETag`.
fn upgraded(mut listed: Vec<String>) -> Bench {
    let bytes = |hex: &str| -> Vec<u8> {
        (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
    };
    listed.sort();
    let keys = listed.join("00");
    let cursor =
        format!("01{}01027631000000 01{:02x}{keys}00 00 00", url_key(), listed.len()).replace(' ', "");
    let key = Key(bytes(&recipe(15, r#""" s"a""#)).try_into().unwrap());
    let mut bench = Bench::new();
    bench.world.keys.insert(key, Record { expires_at: Time::NEVER, value: bytes(&cursor) });
    bench
}

#[test]
fn a_feed_that_the_first_release_read_repeats_nothing_and_loses_nothing() {
    let entry = |guid: &str, title: &str| json!({"guid": guid, "title": title, "content_hash": title});
    let by_both = |(id, content)| [entry_key(id, ""), entry_key(id, &format!(r#""{content}""#))];
    let unique = || upgraded([("http://a", "A"), ("http://b", "B")].map(by_both).concat());
    let shared = || upgraded([by_both(("g", "A")).to_vec(), vec![entry_key("g", r#""B""#)]].concat());
    for (mut bench, listed, new) in [
        (unique(), vec![("http://a", "A"), ("http://b", "B"), ("http://c", "C")], 1),
        (unique(), vec![("http://a", "Edited"), ("http://b", "B")], 0),
        (unique(), vec![("https://a", "A"), ("https://b", "Edited"), ("https://c", "C")], 1),
        (shared(), vec![("g", "C"), ("g", "B"), ("g", "A")], 1),
        (shared(), vec![("g", "C")], 1),
    ] {
        let list = || [whole(listed.iter().map(|(guid, title)| entry(guid, title)).collect())];
        let runs = [(); 3].map(|()| bench.pass(30 * DAY).poll(&feed(), list()).new);
        assert_eq!(runs, [new, 0, 0], "{listed:?}");
    }
}

#[test]
fn a_state_that_the_first_release_read_is_learnt_before_a_304_can_hide_it() {
    let (mut bench, rule) = (upgraded(vec![polled("7", "post", r#"s"up""#, "")]), poller("a", 1));
    let mut unversioned = upgraded(Vec::new());
    let etag = |bench: &mut Bench, rule: &PollRule| {
        let PollTurn::Granted(_, urls) = bench.pass(DAY).begin(rule, Occasion::Request) else {
            panic!("it is busy")
        };
        urls[0].1.validators.etag.clone()
    };
    let by_time =
        PollRule { list: ItemMapping { time: rule.list.version.clone(), ..lane("post") }, ..poller("a", 1) };
    assert_eq!([etag(&mut bench, &rule), etag(&mut unversioned, &by_time)], [None, Some("v1".into())]);

    let list = |version| [whole(vec![json!({"id": 7, "version": version})])];
    assert_eq!(
        ["up", "down", "up"].map(|version| bench.pass(MINUTE).poll(&rule, list(version)).new),
        [0, 1, 1]
    );
}

#[test]
pub fn a_cursor_and_a_skipped_item_keep_their_keys_and_bytes() {
    let (mut bench, rule) = (Bench::new(), PollRule { first_run: FirstRun::Skip, ..poller("a", 1) });
    let (time, item) = (NOW - DAY, polled("7", "post", "n", ""));
    let cursor = |bench: &Bench| value_at(&bench.world, &recipe(15, r#""" s"a""#));
    // Version 2, and one URL: no validators, its `since`, no end to them, and that its first run is over.
    let (url, state) = (url_key(), recipe(17, r#""default" v"site" "post" "version" "7""#));
    let place = ["800002", "01", &url, "0000", &signed(time.0 - 300_000), "00", "01"].concat();

    bench.poll(&rule, [whole(vec![json!({"id": 7, "time": time.to_string()})])]);
    // The item with its time, and its state; the URL is not retired; no bounds; the URL's one state.
    let mut listed = [[&item, "01", &signed(time.0)].concat(), [&state, "00"].concat()];
    listed.sort();
    assert_eq!(
        cursor(&bench),
        [&place, "02", &listed.concat(), "00", "00", "01", &url, "01", &state].concat()
    );

    bench.poll(&rule, [whole(Vec::new())]);
    // One bound for the whole source, with no floor and one departure.
    let departure = [item.clone(), signed(time.0), signed((NOW + 7 * DAY).0)].concat();
    assert_eq!(
        cursor(&bench),
        [&place, "00", "00", "01", "00", "00", "01", &departure, "01", &url, "00"].concat()
    );
    assert_eq!(value_at(&bench.world, &recipe(16, &format!(r#""" "a" <{item}>"#))), "01");
}

#[test]
pub fn a_thread_keeps_its_key_and_bytes() {
    let (mut bench, rule) = (Bench::new(), PollRule { follow: vec![lane("reply")], ..poller("a", 1) });
    bench.children = Some(vec![json!({"id": 8})]);
    bench.poll(&rule, [whole(vec![json!({"id": 7, "time": NOW.to_string()})])]);

    let thread = format!(r#""" "a" {NAMING} "reply" "id" "version" "7""#);
    let versioned = recipe(17, &format!("{thread} <{}>", recipe(2, r#""" n"#)));
    let revision = recipe(17, &format!(r#""" <{versioned}> <{}>"#, hex(&NOW.0.to_le_bytes())));
    // What was followed, its time, no backlog, no failures, and one child.
    let value = ["01", &revision, "01", &signed(NOW.0), "00", "00", "01", &polled("8", "reply", "n", "")];
    assert_eq!(value_at(&bench.world, &recipe(17, &thread)), value.concat());
}
