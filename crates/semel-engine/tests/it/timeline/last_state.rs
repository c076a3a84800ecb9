//! A throttle holds for what is sent, and never has the last word on a state or outlasts an expiry.

use semel_core::model::DeliveryState::{Delivered, Expired};
use semel_core::model::Outcome;
use semel_core::people::Erase;
use semel_core::rules::{Dedup, Overflow, Throttle};

use super::world::{World, person};
use super::*;

/// Room for `limit` an hour, all used by states that alternate from "down" on, a minute apart from 09:00.
fn flapping(limit: usize) -> World {
    let dedup = Dedup {
        window: 12 * HOUR,
        fields: fields(&["subject"]),
        group: None,
        on_change: Some(fields(&["data"])),
    };
    let throttle = Some(Throttle::new(limit, HOUR));
    let mut world = World::with_rule(EventRule { dedup: Some(dedup), throttle, ..EventRule::new("*") });
    for minute in 0..limit {
        world.at(&format!("09:0{minute}")).submit(state(["down", "up"][minute % 2])).expect_sent();
    }
    world.outside.take_heard();
    world
}

fn state(name: &str) -> Value {
    json!({"type": "monitor", "subject": "db", "to": "ada", "data": name})
}

#[test]
fn the_latest_state_is_told_when_there_is_room_and_the_next_outage_is_news() {
    let mut world = flapping(3);
    let held = world.at("09:03").submit(state("up")).expect_throttled();
    world.restart().at("10:00").expect_heard(["10:00 inbox ada"]);
    assert_eq!(world.inbox("ada")[3].body, "up");
    let decisions = world.history("ada").split_off(3);
    assert_eq!(
        Vec::from_iter(decisions.iter().map(|it| (it.event, it.outcome))),
        [Outcome::Throttled, Outcome::Sent].map(|it| (held.event, it))
    );

    world.at("10:30").submit(state("up")).expect_deduped();
    world.submit(state("down")).expect_sent();
    world.expect_heard(["10:30 inbox ada"]);
}

#[test]
fn only_the_last_of_the_states_that_wait_is_told() {
    let mut world = flapping(1);
    for name in ["up", "slow", "up", "degraded"] {
        world.submit(state(name)).expect_throttled();
    }
    world.run_until_idle().expect_heard(["10:00 inbox ada"]);
    assert_eq!(world.inbox("ada")[1].body, "degraded");
}

#[test]
fn nothing_is_told_if_the_state_is_again_what_they_last_heard() {
    let mut world = flapping(1);
    world.submit(state("up")).expect_throttled();
    world.submit(state("down")).expect_deduped();
}

#[test]
fn a_state_that_waits_obeys_a_mute_and_an_erasure() {
    let mut world = flapping(1);
    world.submit(state("up")).expect_throttled();
    world.save("ada", json!({"preferences": {"*": {"*": false}}}));
    assert_eq!(world.run_until_idle().history("ada")[2].outcome, Outcome::SuppressedByPrefs);

    let mut world = flapping(1);
    world.submit(state("up")).expect_throttled();
    world.execute(Erase(person("ada")));
    assert_eq!(world.run_until_idle().history("ada"), []);
}

fn with_address(rule: EventRule, record: Value) -> World {
    let mut world = World::with_rule(rule);
    world.save("ada", json!({"addresses": {"email": "ada@acme.test"}}));
    world.save("ada", record);
    world
}

#[test]
fn what_expires_while_it_waits_for_room_is_left_out_of_the_digest() {
    let throttle = Some(Throttle { overflow: Overflow::Digest, ..Throttle::new(1, HOUR) });
    let mut world = with_address(EventRule { throttle, expires: Some(HOUR / 4), ..by_email() }, json!({}));
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:45").submit(comment(1)).expect_digested();
    world.at("09:45:01").submit(comment(2)).expect_digested();

    let [_, digest] = world.run_until_idle().expect_heard(["09:00 email ada", "10:00 email ada"]);
    assert_eq!(digest.text, "comment: post (1)\n- comment: post: n: 2");
    assert_eq!(world.states(), [Delivered, Expired, Delivered]);
    assert_eq!(world.history("ada")[1].digest, Some(world.deliveries()[1].event));
}

#[test]
fn the_wait_that_a_digest_is_meant_to_have_does_not_expire_it() {
    let rule =
        EventRule { digest: Some(five_minutes()), expires: Some(Duration::from_mins(1)), ..by_email() };
    let mut world = with_address(rule, json!({}));
    world.at("09:00").submit(comment(0)).expect_digested();
    world.run_until_idle().expect_heard(["09:05 email ada"]);
}

#[test]
fn a_nights_emails_leave_no_faster_than_their_throttle() {
    let rule = EventRule { throttle: Some(Throttle::new(2, HOUR)), ..by_email() };
    let mut world = with_address(rule, json!({"quiet_hours": {"from": "00:00", "to": "07:00"}}));
    for (n, time) in (0..).zip(["04:00", "04:01", "05:30", "05:31", "06:59"]) {
        world.at(time).submit(comment(n)).expect_sent();
    }
    let expected =
        ["07:00 email ada", "07:00 email ada", "08:00 email ada", "08:00 email ada", "09:00 email ada"];
    let heard = world.run_until_idle().expect_heard(expected);
    assert_eq!(heard.map(|it| it.text.chars().last().unwrap()), ['0', '1', '2', '3', '4']);
}

#[test]
fn a_channel_with_a_rate_goes_on_after_the_clock_has_stepped_back() {
    let mut world = with_address(by_email(), json!({}))
        .with_channel("email", |it| it.attempt_gap = Some(Duration::from_secs(10)));
    world.at("09:00").submit(comment(0)).expect_sent();
    world.submit(comment(1)).expect_sent();
    world.step_clock_back(HOUR).submit(comment(2)).expect_sent();
    world.at("08:01").expect_heard(["09:00 email ada", "email ada", "email ada"]);
}

#[test]
fn a_state_that_expires_while_it_waits_leaves_the_room_to_its_repeat() {
    let dedup = Some(Dedup {
        on_change: Some(fields(&["data"])),
        fields: fields(&["subject"]),
        window: 12 * HOUR,
        group: None,
    });
    let (personal, shared, throttle) = (vec![], channel_names(&["bus"]), Some(Throttle::new(1, HOUR)));
    let expires = Some(Duration::from_mins(5));
    let mut world =
        World::with_rule(EventRule { dedup, personal, shared, throttle, expires, ..EventRule::new("*") });
    world.at("09:00").submit(state("up")).expect_sent();
    world.at("09:01").submit(state("down")).expect_throttled();
    world.at("10:01").submit(state("down")).expect_sent();
    world.expect_heard(["09:00 bus", "10:01 bus"]);
}
