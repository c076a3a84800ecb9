//! Topics: each member is decided once, however large the topic and whatever happens meanwhile.

use std::ops::Range;
use std::time::Duration;

use semel_core::model::{Counters, Receipt};
use semel_core::people::SetMembership;
use semel_core::rules::{Dedup, Digest, EventRule, Schedule};
use semel_core::state::Changes;
use semel_core::value::{Tenant, Topic};
use serde_json::{Value, json};

use super::world::{World, person, rules};
use super::{comment, disk_full, fields, template};

fn member(number: usize) -> String {
    format!("m{number:04}")
}

fn join(world: &mut World, topic: &str, members: Range<usize>) {
    let people = members.map(|number| person(&member(number))).collect();
    world.execute(SetMembership { topic: Topic::trusted(topic), people, is_member: true });
}

/// Everybody is in the topic `all`. There is no window unless one is given, so that none can hide a repeat.
fn with_members(count: usize, dedup: Option<Dedup>) -> World {
    let mut world = World::with_rule(EventRule { dedup, ..EventRule::new("*") });
    join(world.at("09:00"), "all", 0..count);
    world
}

fn news() -> Value {
    json!({"type": "news", "to": "topic:all"})
}

fn is_a_later_step(changes: &Changes) -> bool {
    !changes.progress.is_empty()
}

#[track_caller]
fn expect_once_each(world: &mut World, members: impl Iterator<Item = usize>) {
    let mut heard: Vec<_> =
        world.run_until_idle().outside.take_heard().into_iter().map(|heard| heard.destination).collect();
    heard.sort();
    let owed: Vec<_> = members.map(|number| format!("inbox {}", member(number))).collect();
    assert!(heard == owed, "{} messages were heard, and {} others are owed", heard.len(), owed.len());
}

/// The event's counters as they stand now, and whether they are still to grow.
fn progress(world: &World, receipt: Receipt) -> (Counters, bool) {
    let stored = world.read(async |store| store.event(&Tenant::default(), receipt.event).await).unwrap();
    (stored.counters, stored.is_pending)
}

fn sent(sent: u32) -> Counters {
    Counters { sent, ..Counters::default() }
}

#[test]
fn a_receipt_is_complete_up_to_a_thousand_members() {
    for count in [1000, 1001] {
        let mut world = with_members(count, None);
        let receipt = world.submit(news()).expect_accepted(sent(1000));
        assert_eq!(receipt.is_pending, count > 1000);
        expect_once_each(&mut world, 0..count);
        assert_eq!(progress(&world, receipt), (sent(count as u32), false));
    }
}

#[test]
fn a_large_event_goes_into_the_digests_of_fewer_members_at_a_time() {
    let mut world = World::with_rule(super::summing_up(super::five_minutes()));
    join(world.at("09:00"), "all", 0..50);
    let digested = |digested| Counters { digested, ..Counters::default() };

    let event = json!({"type": "news", "to": "topic:all", "data": "x".repeat(400_000)});
    let receipt = world.submit(event).expect_accepted(digested(40));

    expect_once_each(&mut world, 0..50);
    assert_eq!(progress(&world, receipt), (digested(50), false));
}

#[test]
fn overlapping_topics_and_named_members_hear_once_and_the_excepted_never() {
    let mut world = with_members(1500, None);
    join(&mut world, "late", 700..3200);
    let (to, except) = (json!(["topic:all", "topic:late", member(3), member(2500)]), [5, 3000]);
    let event = json!({"type": "news", "to": to, "except": except.map(member)});
    let receipt = world.submit(event).expect_accepted(sent(1000));
    expect_once_each(&mut world, (0..3200).filter(|number| !except.contains(number)));
    assert_eq!(progress(&world, receipt), (sent(3198), false));
}

#[test]
fn a_fan_out_resumes_after_a_crash() {
    let mut world = with_members(3500, None);
    world
        .faults
        .fail_commits(disk_full(), |changes| changes.progress.values().any(|step| step.counters.sent > 2000));
    let receipt = world.submit(news()).expect_accepted(sent(1000));
    world.crash();
    assert_eq!(progress(&world, receipt), (sent(2000), true));
    world.faults.heal();
    expect_once_each(world.at("10:00").restart(), 0..3500);
}

#[test]
fn a_duplicate_during_a_fan_out_reaches_nobody_twice_even_after_the_window() {
    for outage_ends in ["10:00", "+3d 10:00"] {
        let mut world = with_members(2500, Some(Dedup::default()));
        world.faults.fail_commits(disk_full(), is_a_later_step);
        let first = world.submit(news()).expect_accepted(sent(1000));
        let second = world.submit(news()).expect_accepted(Counters { deduped: 1000, ..Counters::default() });
        world.crash();
        world.faults.heal();
        expect_once_each(world.at(outage_ends).restart(), 0..2500);
        let [(first, _), (second, _)] = [first, second].map(|receipt| progress(&world, receipt));
        assert_eq!([first.sent + second.sent, first.deduped + second.deduped], [2500; 2]);
    }
}

#[test]
fn a_slow_fan_out_does_not_follow_a_newer_state_with_an_older_one() {
    let dedup =
        Dedup { fields: fields(&["subject"]), on_change: Some(fields(&["data"])), ..Dedup::default() };
    let mut world = with_members(1001, Some(dedup));
    world.faults.fail_commits(disk_full(), is_a_later_step);
    let state = |data, to| json!({"type": "alert", "subject": "db", "data": data, "to": to});
    world.submit(state("down", "topic:all")).expect_accepted(sent(1000));
    world.submit(state("up", &member(1000))).expect_sent();
    world.crash();
    world.faults.heal();
    expect_once_each(world.at("10:00").restart(), 0..1001);
}

#[test]
fn a_duplicate_confirms_its_state_against_a_slow_fan_out() {
    let dedup =
        Dedup { fields: fields(&["subject"]), on_change: Some(fields(&["data"])), ..Dedup::default() };
    let mut world = with_members(1001, Some(dedup));
    world.faults.fail_commits(disk_full(), is_a_later_step);
    let state = |data, to| json!({"type": "alert", "subject": "db", "data": data, "to": to});
    world.submit(state("up", member(1000))).expect_sent();
    world.at("09:00:10").submit(state("down", "topic:all".into())).expect_accepted(sent(1000));
    world.at("09:00:20").submit(state("up", member(1000))).expect_deduped();
    world.faults.heal();
    expect_once_each(&mut world, 0..1001);
}

#[test]
fn a_fan_out_that_outlasts_the_window_does_not_repeat_a_direct_notification() {
    for outage_ends in ["09:15", "+20d 09:00"] {
        let mut world = with_members(1001, Some(Dedup::default()));
        world.faults.fail_commits(disk_full(), is_a_later_step);
        world.submit(json!({"type": "alert", "to": member(1000)})).expect_sent();
        world.at("09:00:10").submit(json!({"type": "alert", "to": "topic:all"})).expect_accepted(sent(1000));
        world.crash();
        world.faults.heal();
        expect_once_each(world.at(outage_ends).restart(), 0..1001);
    }
}

#[test]
fn a_newer_state_is_not_overtaken_because_the_clock_has_stepped_back() {
    let dedup =
        Dedup { fields: fields(&["subject"]), on_change: Some(fields(&["data"])), ..Dedup::default() };
    let mut world = with_members(1001, Some(dedup));
    let state = |data, to| json!({"type": "alert", "subject": "db", "data": data, "to": to});
    world.submit(state("down", member(1000))).expect_sent();
    world.expect_heard(["09:00 inbox m1000"]);
    world.faults.fail_commits(disk_full(), is_a_later_step);
    world.step_clock_back(super::HOUR).submit(state("up", "topic:all".into())).expect_accepted(sent(1000));
    world.at("08:00:05").faults.heal();
    expect_once_each(&mut world, 0..1001);
}

#[test]
fn other_traffic_gets_through_during_a_fan_out() {
    let mut world = with_members(6500, None);
    world.submit_in_turn(&[news(), comment(0), comment(1), comment(2)]);
    let heard = world.run_until_idle().outside.take_heard();
    let place = heard.iter().rposition(|heard| heard.destination == "inbox ada").unwrap();
    assert_eq!(heard.len(), 6503);
    assert!((2000..6000).contains(&place), "the last came after {place} messages");
}

#[test]
fn a_type_can_name_its_topic_from_the_data() {
    let to = template("topic:owner-{{ data.customer }}").into_iter().map(Into::into).collect();
    let mut world = World::with_rule(EventRule { to, ..EventRule::new("*") });
    join(world.at("09:00"), "owner-7", 0..1);
    join(&mut world, "owner-8", 1..2);
    world.submit(json!({"type": "paid", "data": {"customer": 8}})).expect_sent();
    world.expect_heard(["09:00 inbox m0001"]);
}

#[test]
fn a_list_or_an_object_in_the_data_is_not_taken_for_an_id() {
    let to = template("{{ data }}").into_iter().map(Into::into).collect();
    let mut world = World::with_rule(EventRule { to, ..EventRule::new("*") });
    let event = |data| json!({"type": "paid", "data": data});
    for data in [json!(["ada", "bob"]), json!(["o'b"]), json!([7]), json!([{}]), json!({"id": 7})] {
        let rejection = world.prepare(&[event(data)]).unwrap_err();
        assert!(rejection.to_string().contains("a list or an object"), "{rejection}");
    }
    let empty = world.prepare(&[event(json!([]))]).unwrap_err();
    assert!(empty.to_string().contains("nobody would hear"), "{empty}");
    for id in ["{7f3a}", "[bot]"] {
        world.at("09:00").submit(event(id.into())).expect_sent();
    }
    world.expect_heard(["09:00 inbox {7f3a}", "09:00 inbox [bot]"]);
}

#[test]
fn one_tenants_many_fan_outs_delay_anothers_digest_by_one_step() {
    let digest = Some(Digest::new(Schedule::Window(Duration::from_secs(1))));
    let news_rule = EventRule { dedup: None, ..EventRule::new("news") };
    let mut world = World::with_rules(rules([news_rule, EventRule { digest, ..EventRule::new("*") }]));
    join(world.at("09:00"), "all", 0..1010);
    world.faults.fail_commits(disk_full(), |changes| is_a_later_step(changes) || !changes.flushed.is_empty());
    for _ in 0..4 {
        world.submit(news()).expect_accepted(sent(1000));
    }
    let intake = world.prepare_for(&Tenant::trusted("acme"), &[comment(0)]).unwrap();
    world.execute(intake).unwrap();
    world.at("09:00:01.2").outside.take_heard();

    world.faults.heal();
    let heard = world.run_until_idle().outside.take_heard();
    assert_eq!(heard.iter().position(|heard| heard.destination == "inbox ada"), Some(10));
    assert_eq!(heard.len(), 41);
}

#[test]
fn a_fan_out_that_keeps_failing_does_not_use_up_its_tenants_turn() {
    let digest = Some(Digest::new(Schedule::Window(Duration::from_secs(1))));
    let mut world =
        World::with_rules(rules([EventRule::new("news"), EventRule { digest, ..EventRule::new("*") }]));
    join(world.at("09:00"), "all", 0..1001);
    world.faults.fail_commits(disk_full(), is_a_later_step);
    world.submit(news()).expect_accepted(sent(1000));
    world.submit(comment(0)).expect_digested();

    assert_eq!(world.at("09:00:02").digests("ada"), [[0]]);
    world.faults.heal();
    world.run_until_idle().outside.take_heard();
}
