//! Pollers' rules, on a virtual clock. Keys are kept for seven days.

pub mod bench;
pub mod feeds;
mod follows;
mod leases;
mod states;

use semel_core::poll::{Emit, Extent, FirstRun};
use semel_core::template::Condition;
use serde_json::{Value, json};

use self::bench::*;

#[test]
fn an_item_in_many_lists_and_two_sources_is_one_event() {
    let (mut bench, first, second) = (Bench::new(), poller("a", 2), poller("b", 1));
    let tally = bench.poll(&first, [whole(ids(&[9, 2, 5])), whole(ids(&[5, 1, 9]))]);
    assert_eq!((tally.fetched, tally.new, tally.duplicates), (6, 4, 2));
    bench.poll(&second, [whole(ids(&[1, 3]))]);
    bench.expect(["9", "2", "5", "1", "3"]);
}

#[test]
fn a_new_version_is_a_new_event_and_new_content_is_not() {
    let (mut bench, rule) = (Bench::new(), poller("a", 1));
    for (item, new) in [
        (json!({"id": 42}), 1),
        (json!({"id": "42", "version": null, "likes": 3}), 0),
        (json!({"id": 42, "version": ""}), 1),
        (json!({"id": 42, "version": 2}), 1),
        (json!({"id": 42, "version": "2"}), 0),
    ] {
        assert_eq!(bench.poll(&rule, [whole(vec![item.clone()])]).new, new, "{item}");
    }
}

#[test]
fn a_listed_item_stays_known_through_304s_failures_and_downtime() {
    for first_run in [FirstRun::Emit, FirstRun::Skip] {
        for between in [Some(Extent::Unchanged), Some(Extent::Partial), None] {
            let (mut bench, rule) = (Bench::new(), PollRule { first_run, ..poller("a", 1) });
            bench.poll(&rule, [whole(ids(&[1]))]);
            for _ in 0..3 {
                bench.pass(10 * DAY);
                between.iter().for_each(|extent| _ = bench.poll(&rule, [(extent.clone(), Vec::new())]));
            }
            assert_eq!(bench.poll(&rule, [whole(ids(&[1]))]).duplicates, 1, "{first_run:?} {between:?}");
        }
    }
}

#[test]
fn retention_counts_from_the_first_poll_that_lacks_the_item() {
    for first_run in [FirstRun::Emit, FirstRun::Skip] {
        for (absence, new) in [(7 * DAY - MINUTE, 0), (7 * DAY, 1)] {
            let (mut bench, rule) = (Bench::new(), PollRule { first_run, ..poller("a", 1) });
            bench.poll(&rule, [whole(ids(&[1]))]);
            bench.pass(30 * DAY).poll(&rule, [whole(ids(&[]))]);
            assert_eq!(bench.pass(absence).poll(&rule, [whole(ids(&[1]))]).new, new, "{first_run:?}");
        }
    }
}

#[test]
fn what_one_source_still_lists_stays_known_to_the_other() {
    let (mut bench, keeps, drops) = (Bench::new(), poller("a", 1), poller("b", 1));
    bench.poll(&keeps, [whole(ids(&[1]))]);
    bench.poll(&drops, [whole(ids(&[1]))]);
    bench.poll(&drops, [whole(ids(&[]))]);
    bench.pass(DAY).poll(&keeps, [(Extent::Unchanged, Vec::new())]);
    bench.pass(30 * DAY).poll(&drops, [whole(ids(&[1]))]);
    bench.expect(["1"]);
}

#[test]
fn a_poll_that_finds_nothing_new_writes_no_key() {
    let (mut bench, rule) = (Bench::new(), poller("a", 1));
    bench.poll(&rule, [whole(ids(&[1, 2]))]);
    let before = bench.world.keys.clone();
    bench.pass(20 * DAY).poll(&rule, [whole(ids(&[2, 1]))]);
    assert_eq!(bench.world.keys, before);
}

#[test]
fn a_backlog_is_skipped_for_each_url_and_each_source() {
    let skipping = |urls| PollRule { first_run: FirstRun::Skip, ..poller("a", urls) };
    let mut bench = Bench::new();
    bench.poll(&skipping(1), [(Extent::Partial, ids(&[1]))]);
    bench.poll(&skipping(1), [whole(ids(&[1, 2]))]);
    bench.expect([]);
    bench.poll(&skipping(2), [whole(ids(&[1, 2, 3])), whole(ids(&[3, 4]))]);
    bench.expect(["3"]);
    bench.poll(&skipping(2), [whole(ids(&[4])), whole(ids(&[4, 5]))]);
    bench.expect(["5"]);
    bench.poll(&poller("b", 1), [whole(ids(&[1, 3]))]);
    bench.expect(["1"]);
}

#[test]
fn the_lower_bound_rises_only_as_far_as_keys_are_gone() {
    let (mut bench, rule) = (Bench::new(), poller("a", 1));
    let [ancient, old, late, recent] =
        [(0, 90), (1, 50), (2, 40), (3, 30)].map(|(id, days)| bench.dated(id, days * DAY));
    let next_year = json!({"id": 4, "time": (bench.world.now + 365 * DAY).to_string()});
    bench.poll(&rule, [whole(vec![old.clone(), recent.clone(), next_year.clone()])]);
    bench.poll(&rule, [whole(vec![next_year.clone()])]);
    bench.pass(DAY).poll(&rule, [whole(vec![recent.clone(), ancient, next_year])]);
    bench.expect(["1", "3", "4", "0"]);

    bench.pass(7 * DAY).poll(&rule, [whole(vec![old, late, recent])]);
    bench.expect(["2"]);
    let fresh = bench.pass(8 * DAY).dated(5, MINUTE);
    bench.poll(&rule, [whole(vec![fresh])]);
    bench.expect(["5"]);
}

#[test]
fn a_batch_holds_the_new_items_that_pass_the_condition() {
    let batching = |name| {
        let mut rule = PollRule { emit: Emit::Batch { items_max: 2 }, ..poller(name, 1) };
        rule.source.when = Some(Condition::compile("data.id != 3").unwrap());
        rule
    };
    let mut bench = Bench::new();
    bench.poll(&batching("a"), [whole(ids(&[1, 2, 3, 4]))]);
    bench.poll(&batching("b"), [whole(ids(&[4, 5, 1]))]);
    bench.poll(&batching("a"), [whole(ids(&[5, 1]))]);
    let batch = |members: &[u64]| json!({"count": members.len(), "items": ids(members)});
    let sent = bench.world.accepted.iter().filter(|stored| stored.counters.sent > 0);
    let data: Vec<Value> =
        sent.map(|it| serde_json::from_str(it.event.data.as_ref().unwrap()).unwrap()).collect();
    assert_eq!(data, [batch(&[1, 2]), batch(&[4]), batch(&[5])]);
}

#[test]
fn an_item_without_an_id_is_rejected_once() {
    let (mut bench, rule) = (Bench::new(), poller("a", 1));
    let list = || [whole(vec![json!({"title": "?"}), json!({"id": 1})])];
    let (first, second) = (bench.poll(&rule, list()), bench.poll(&rule, list()));
    assert_eq!((first.rejected, first.new, second.rejected, second.new), (1, 1, 0, 0));
}
