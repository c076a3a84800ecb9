//! Which entries of a feed are one post.

use proptest::prelude::*;
use semel_core::poll::FirstRun;
use serde_json::{Value, json};

use super::bench::*;

pub fn feed() -> PollRule {
    PollRule { is_feed: true, ..poller("a", 1) }
}

fn post(number: u64) -> Value {
    json!({
        "guid": format!("http://news.test/?p={number}"), "link": format!("http://www.news.test/{number}"),
        "title": format!("Post {number}"), "published": format!("day {number}"), "summary": format!("Text {number}"),
    })
}

/// With these members in place of its own. Null leaves one out.
fn with(mut post: Value, changes: &Value) -> Value {
    post.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    post
}

/// How many entries are new in each document.
fn news<const N: usize>(documents: [Vec<Value>; N]) -> [usize; N] {
    let mut bench = Bench::new();
    documents.map(|entries| bench.pass(MINUTE).poll(&feed(), [whole(entries)]).new)
}

fn poor_ids() -> [Value; 4] {
    [
        json!({"guid": "same"}),
        json!({"guid": null, "link": "http://news.test/"}),
        json!({"guid": "same", "link": "http://news.test/", "published": null}),
        json!({"guid": "same", "link": null, "published": "today"}),
    ]
}

#[test]
fn posts_under_one_id_are_each_told_once() {
    for habit in poor_ids() {
        let [one, two, three] = [1, 2, 3].map(|number| with(post(number), &habit));
        let corrected =
            |post: &Value| with(post.clone(), &json!({"summary": format!("{}!", post["summary"])}));
        let documents = [
            vec![two.clone(), one.clone()],
            vec![corrected(&two), one.clone()],
            vec![three.clone()],
            vec![corrected(&three)],
            vec![three, two, corrected(&one)],
        ];
        assert_eq!(news(documents), [2, 0, 1, 0, 0], "{habit}");
    }
}

#[test]
fn an_id_stays_known_as_shared_when_its_other_posts_are_forgotten() {
    let (mut bench, habit) =
        (Bench::new(), json!({"guid": "same", "link": "same", "published": null, "summary": null}));
    for numbers in [&[2, 1][..], &[3], &[3], &[4]] {
        let entries = numbers.iter().map(|number| with(post(*number), &habit));
        bench.pass(30 * DAY).poll(&feed(), [whole(entries.collect())]);
    }
    assert_eq!(bench.world.accepted.len(), 4);
}

#[test]
fn a_post_that_moves_or_is_corrected_is_told_once() {
    let as_it_is = || json!({});
    let bare = || json!({"guid": null, "published": null, "summary": null});
    for (habit, change) in [
        (as_it_is(), json!({"guid": "https://news.test/?p=1", "link": "https://www.news.test/1"})),
        (as_it_is(), json!({"guid": "fixed-headline", "title": "Fixed headline"})),
        (as_it_is(), json!({"guid": "https://new.test/a", "link": "https://new.test/a"})),
        (as_it_is(), json!({"title": "Fixed", "link": "http://news.test/fixed", "summary": "Fixed"})),
        (as_it_is(), json!({"published": "day 9", "summary": "Updated"})),
        (json!({"published": null}), json!({"guid": "fixed-headline", "title": "Fixed headline"})),
        (json!({"summary": null}), json!({"guid": "fixed-headline", "title": "Fixed headline"})),
        (bare(), json!({"link": "https://news.test/1/?utm_source=rss"})),
        (bare(), json!({"link": "http://m.news.test/1"})),
    ] {
        let [one, two] = [1, 2].map(|number| with(post(number), &habit));
        let changed = with(one.clone(), &change);
        assert_eq!(
            news([vec![one.clone()], vec![changed.clone()], vec![one.clone()]]),
            [1, 0, 0],
            "{change}"
        );
        assert_eq!(news([vec![one, two.clone()], vec![two], vec![changed]]), [2, 0, 0], "{change}");
    }
}

#[test]
fn among_other_posts_one_is_known_though_most_of_it_changes() {
    for change in [
        json!({"guid": "http://news.test/fixed", "link": "http://news.test/fixed", "title": "Fixed"}),
        json!({"guid": "fixed", "title": "Fixed", "summary": "Fixed"}),
        json!({"title": "Live: the latest", "published": "day 9", "summary": "More"}),
    ] {
        assert_eq!(news([vec![post(1), post(2)], vec![with(post(1), &change), post(2)]]), [2, 0], "{change}");
    }
}

#[test]
fn one_field_in_common_makes_no_two_posts_one() {
    let fields: [&[&str]; 8] = [
        &["guid"],
        &["link"],
        &["title"],
        &["published"],
        &["summary"],
        &["title", "published"],
        &["title", "summary"],
        &["title", "link", "summary"],
    ];
    for common in fields {
        let next = with(post(3), &common.iter().map(|name| (*name, post(1)[name].clone())).collect());
        assert_eq!(news([vec![post(1)], vec![next.clone()]]), [1, 1], "{common:?}");
        assert_eq!(news([vec![post(1), post(2)], vec![next, post(2)]]), [2, 1], "{common:?}");
    }
}

#[test]
fn a_guid_that_is_the_link_counts_once() {
    let note = |number, anchor| {
        let address = format!("http://notes.test/#{anchor}");
        with(post(number), &json!({"guid": address, "link": address, "title": null}))
    };
    assert_eq!(news([vec![note(2, "b"), note(1, "a")], vec![note(3, "b")]]), [2, 1]);
}

#[test]
fn one_path_on_two_subdomains_can_be_two_posts() {
    let site = |name| json!({"link": format!("https://{name}.pages.test/"), "title": name});
    assert_eq!(news([vec![site("ada"), site("bo")], vec![site("cy")], vec![site("di")]]), [2, 1, 1]);
    assert_eq!(news([vec![site("ada")], vec![site("bo")]]), [1, 1]);
}

#[test]
fn a_moved_post_is_an_event_only_with_a_new_version() {
    let version =
        |version, link| vec![with(post(1), &json!({"guid": null, "version": version, "link": link}))];
    let (old, new) = ("http://news.test/1", "https://news.test/1");
    assert_eq!(news([version(1, old), version(1, new), version(2, new), version(2, old)]), [1, 0, 1, 0]);
}

#[test]
fn a_backlog_that_moves_stays_skipped_and_an_idle_poll_writes_nothing() {
    let (mut bench, rule) = (Bench::new(), PollRule { first_run: FirstRun::Skip, ..feed() });
    bench.poll(&rule, [whole(vec![post(1), post(2)])]);
    let moved = with(post(1), &json!({"guid": "https://news.test/?p=1"}));
    bench.pass(30 * DAY).poll(&rule, [whole(vec![moved.clone(), post(2)])]);
    let before = bench.world.keys.clone();
    bench.pass(30 * DAY).poll(&rule, [whole(vec![post(2), moved])]);
    bench.expect([]);
    assert_eq!(bench.world.keys, before);
}

proptest! {
    /// Each document is a few neighbouring posts, of which any may have a corrected text, under either scheme.
    #[test]
    fn every_post_of_a_careless_feed_is_told_exactly_once(
        habit in prop::sample::select([&poor_ids()[..], &[json!({}), json!({"guid": null})]].concat()),
        documents in prop::collection::vec((0..8_u64, 1..4_u64, 0..3_u8, any::<bool>()), 1..12),
    ) {
        let (mut bench, mut listed) = (Bench::new(), std::collections::BTreeSet::new());
        for (first, count, edition, is_https) in [(0, 2, 0, false)].into_iter().chain(documents) {
            let entry = |number| {
                let entry = with(with(post(number), &habit), &json!({"summary": format!("{number}.{edition}")}));
                serde_json::from_str(&entry.to_string().replace("http:", if is_https { "https:" } else { "http:" })).unwrap()
            };
            bench.pass(MINUTE).poll(&feed(), [whole((first..first + count).map(entry).collect())]);
            listed.extend(first..first + count);
            prop_assert_eq!(bench.world.accepted.len(), listed.len());
        }
    }
}
