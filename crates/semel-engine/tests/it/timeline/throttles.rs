//! Throttles of one type, the cap on all types, and what becomes of their overflow.

use semel_core::model::Counters;
use semel_core::rules::{Dedup, EventRule, Overflow, Rules, Throttle};
use semel_core::state::Changes;
use serde_json::json;

use super::world::{World, rules};
use super::{HOUR, comment, comment_on, disk_full, fields, five_minutes, summing_up};
use crate::support::channel_names;

fn throttled(throttle: Throttle) -> EventRule {
    EventRule { throttle: Some(throttle), ..EventRule::new("*") }
}

#[test]
fn the_limit_holds_in_any_span() {
    let mut world = World::with_rule(throttled(Throttle::new(2, HOUR)));
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:50").submit(comment(1)).expect_sent();
    world.at("09:59:59.999").submit(comment(2)).expect_throttled();
    world.at("10:00").submit(comment(3)).expect_sent();
    world.at("10:10").restart().submit(comment(4)).expect_throttled();
    world.at("10:50").submit(comment(5)).expect_sent();
    world.expect_heard(["09:00 inbox ada", "09:50 inbox ada", "10:00 inbox ada", "10:50 inbox ada"]);
}

#[test]
fn a_large_limit_holds_in_any_span_and_writes_little() {
    let mut world = World::with_rule(throttled(Throttle::new(150, HOUR)));
    let too_much = |changes: &Changes| changes.keys.values().flatten().any(|record| record.value.len() > 400);
    world.faults.fail_commits(disk_full(), too_much);
    let mut numbers = 0..;
    for (time, offered, sent) in [
        ("09:00", 40, 40),
        ("09:20", 70, 70),
        ("09:40", 50, 40),
        ("09:59:59.999", 1, 0),
        ("10:00", 50, 40),
        ("10:19", 1, 0),
        ("10:20", 80, 70),
        ("13:00", 160, 150),
    ] {
        let events = Vec::from_iter(numbers.by_ref().take(offered).map(comment));
        let intake = world.at(time).prepare(&events).unwrap();
        world.execute(intake).unwrap();
        assert_eq!(world.outside.take_heard().len(), sent, "at {time}");
    }
}

#[test]
fn each_key_and_each_recipient_is_counted_apart() {
    let mut world = World::with_rule(throttled(Throttle {
        key_by: Some(fields(&["subject"])),
        ..Throttle::new(1, HOUR)
    }));
    world.at("09:00").submit(comment_on("a", 0)).expect_sent();
    world.submit(comment_on("b", 1)).expect_sent();
    let mut event = comment_on("a", 2);
    event["to"] = json!(["ada", "bob"]);
    world.submit(event).expect_accepted(Counters { sent: 1, throttled: 1, ..Counters::default() });
    world.expect_heard(["09:00 inbox ada", "09:00 inbox ada", "09:00 inbox bob"]);
}

#[test]
fn the_cap_spans_types_and_spares_critical_ones_and_shared_channels() {
    let alarm = EventRule { critical: true, ..EventRule::new("alarm") };
    let build = EventRule { shared: channel_names(&["bus"]), ..EventRule::new("build") };
    let entries = rules([EventRule::new("*"), alarm, build]);
    let mut world = World::with_rules(Rules { throttle: Some(Throttle::new(1, HOUR)), ..entries });
    let of_type = |kind, n| json!({"type": kind, "to": "ada", "data": n});
    world.at("09:00").submit(of_type("alarm", 0)).expect_sent();
    world.at("09:01").submit(of_type("comment", 0)).expect_sent();
    world.submit(of_type("like", 0)).expect_throttled();
    world.at("09:02").submit(of_type("alarm", 1)).expect_sent();
    for n in 0..2 {
        world.submit(of_type("build", n)).expect_accepted(Counters {
            sent: 1,
            throttled: 1,
            ..Counters::default()
        });
    }
    world.expect_heard(["09:00 inbox ada", "09:01 inbox ada", "09:02 inbox ada", "09:02 bus", "09:02 bus"]);
}

#[test]
fn a_critical_type_obeys_its_own_throttle() {
    let mut world = World::with_rule(EventRule { critical: true, ..throttled(Throttle::new(1, HOUR)) });
    world.at("09:00").submit(comment(0)).expect_sent();
    world.submit(comment(1)).expect_throttled();
    world.expect_heard(["09:00 inbox ada"]);
}

#[test]
fn overflow_is_summed_up_when_there_is_room_and_counts_as_one() {
    let mut world =
        World::with_rule(throttled(Throttle { overflow: Overflow::Digest, ..Throttle::new(1, HOUR) }));
    world.at("09:00").submit(comment(0)).expect_sent();
    for (n, time) in (1..).zip(["09:10", "09:20", "10:30"]) {
        world.at(time).submit(comment(n)).expect_digested();
    }
    world.run_until_idle().expect_heard(["09:00 inbox ada", "10:00 inbox ada", "11:00 inbox ada"]);
    assert_eq!(world.digests("ada"), [vec![1, 2], vec![3]]);
}

#[test]
fn a_new_event_does_not_take_the_room_that_an_overflow_has_waited_for() {
    let mut world =
        World::with_rule(throttled(Throttle { overflow: Overflow::Digest, ..Throttle::new(1, HOUR) }));
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:10").submit(comment(1)).expect_digested();
    world.faults.fail_commits(disk_full(), |changes| !changes.flushed.is_empty());
    world.at("10:00").submit(comment(2)).expect_digested();
    world.faults.heal();
    // The timer tries again at its next look.
    world.run_until_idle().expect_heard(["09:00 inbox ada", "10:00:00.5 inbox ada"]);
    assert_eq!(world.digests("ada"), [vec![1, 2]]);
}

#[test]
fn the_overflow_of_one_of_the_caps_keys_holds_back_no_other() {
    let key_by = Some(fields(&["subject"]));
    let throttle = Some(Throttle { key_by, overflow: Overflow::Digest, ..Throttle::new(1, HOUR) });
    let mut world = World::with_rules(Rules { throttle, ..rules([EventRule::new("*")]) });
    world.at("09:00").submit(comment_on("a", 0)).expect_sent();
    world.submit(comment_on("a", 1)).expect_digested();
    world.at("09:10").submit(comment_on("b", 2)).expect_sent();
    world.submit(comment_on("b", 3)).expect_digested();
    let heard = ["09:00 inbox ada", "09:10 inbox ada", "10:00 inbox ada", "10:10 inbox ada"];
    world.run_until_idle().expect_heard(heard);
    assert_eq!(world.digests("ada"), [[1], [3]]);
}

#[test]
fn a_throttled_event_opens_no_window() {
    let dedup = Some(Dedup { window: 24 * HOUR, ..Dedup::default() });
    let mut world = World::with_rule(EventRule { dedup, ..throttled(Throttle::new(1, HOUR)) });
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:30").submit(comment(1)).expect_throttled();
    world.submit(comment(0)).expect_deduped();
    world.at("10:00").submit(comment(1)).expect_sent();
    world.expect_heard(["09:00 inbox ada", "10:00 inbox ada"]);
}

#[test]
fn digested_events_do_not_count_against_the_throttle() {
    let mut world =
        World::with_rule(EventRule { digest: Some(five_minutes()), ..throttled(Throttle::new(5, HOUR)) });
    for n in 0..50 {
        world.at("09:00").submit(comment(n)).expect_digested();
    }
    world.run_until_idle().expect_heard(["09:05 inbox ada"]);
    assert_eq!(world.digests("ada"), [Vec::from_iter(0..50)]);
}

#[test]
fn a_digest_over_the_throttle_waits_and_goes_on_collecting() {
    let throttle = Some(Throttle::new(1, HOUR));
    let mut world = World::with_rule(EventRule { throttle, ..summing_up(five_minutes()) });
    for (n, time) in (0..).zip(["09:00", "09:10", "09:40"]) {
        world.at(time).submit(comment(n)).expect_digested();
    }
    world.run_until_idle().expect_heard(["09:05 inbox ada", "10:05 inbox ada"]);
    assert_eq!(world.digests("ada"), [vec![0], vec![1, 2]]);
}
