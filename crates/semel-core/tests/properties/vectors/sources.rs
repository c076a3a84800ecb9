//! What is remembered of the items of hooks, brokers and pollers.

use semel_core::decide::{Ingest, Taken};
use semel_core::json::Node;
use semel_core::poll::{Emit, FeedEntry, FirstRun, Origin};
use semel_core::rules::EventRule;
use semel_core::source::{Content, Found, Item, Notes, Offer, Reader};
use serde_json::json;

use super::{NOW, acme, hex, recipe, signed, value_at};
use crate::polls::bench::{Bench, DAY, PollRule, lane, poller, whole};
use crate::world::World;

/// The settings that name the items of [`poller`]: its scope, and its lane's type, id and version.
const NAMING: &str = r#""site" "post" "id" "version""#;

struct Events(Content);

impl Reader for Events {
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

    // A source of its own qualifies it. Where ids are not signed, the content has an entry too.
    let (world, _) =
        ingest(Content::Identifying, r#"{"type": "t", "source": "own", "to": ["ada"], "data": {"a": 1}}"#);
    assert_entry(&world, 1, r#""default" "site" "m1" "own""#);
    assert_entry(&world, 1, &format!(r#""default" "site" "" <{content}> "own""#));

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

#[test]
fn a_feeds_entry_keeps_its_keys_by_id_and_by_content() {
    let (mut bench, rule) = (Bench::new(), PollRule { is_feed: true, ..poller("a", 1) });
    let lease = bench.lease(&rule);
    let mut run = bench.collect(&rule, lease, vec![whole(Vec::new())]);
    let entry = FeedEntry { json: r#"{"id": "g"}"#.into(), content: "c0".into(), shares_id: false };
    run.listings[0].sightings.push(rule.sight_entry(Origin::Url(0), &entry, &bench.world.rules, NOW));
    bench.world.execute(&run).unwrap();

    let url = recipe(2, r#""" "https://site.test/0""#);
    let [by_id, by_content] =
        ["", r#""c0""#].map(|rest| polled("g", "post", "n", &format!(r#""{url}" {rest}"#)));
    assert_eq!(value_at(&bench.world, &by_id), value_at(&bench.world, &by_content));
}

#[test]
pub fn a_cursor_and_a_passed_item_keep_their_keys_and_bytes() {
    let (mut bench, rule) = (Bench::new(), PollRule { first_run: FirstRun::Skip, ..poller("a", 1) });
    let (time, item) = (NOW - DAY, polled("7", "post", "n", ""));
    let cursor = |bench: &Bench| value_at(&bench.world, &recipe(15, r#""" s"a""#));
    // One URL: no validators, its `since`, no end to them, and that its first run is over.
    let url = recipe(15, &format!(r#""" u"$[*]" "https://site.test/0" {NAMING}"#));
    let place = ["01", &url, "0000", &signed(time.0 - 300_000), "00", "01"].concat();

    bench.poll(&rule, [whole(vec![json!({"id": 7, "time": time.to_string()})])]);
    // One listed item with its time; the URL is not retired; no bounds.
    assert_eq!(cursor(&bench), [&place, "01", &item, "01", &signed(time.0), "00", "00"].concat());

    bench.poll(&rule, [whole(Vec::new())]);
    // One bound for the whole source, with no floor and one departure.
    let departure = [item.clone(), signed(time.0), signed((NOW + 7 * DAY).0)].concat();
    assert_eq!(cursor(&bench), [&place, "00", "00", "01", "00", "00", "01", &departure].concat());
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
