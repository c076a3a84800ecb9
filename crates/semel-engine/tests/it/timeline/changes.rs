//! `on_change`: what counts as a change, and the order in which changes arrive.

use semel_core::delivery::{DeliveryAction, Retry};
use semel_core::model::DeliveryState::{Cancelled, Dead, Delivered, Expired, Queued};
use semel_core::rules::{Dedup, EventRule};
use serde_json::{Value, json};

use super::world::{Heard, Reply, World, rules};
use super::{HOUR, fields, template};
use crate::support::{channel_names, seconds};

fn on_change() -> EventRule {
    let dedup =
        Dedup { fields: fields(&["subject"]), on_change: Some(fields(&["data.status"])), ..Dedup::default() };
    let mut entry = EventRule {
        personal: Vec::new(),
        shared: channel_names(&["bus"]),
        dedup: Some(dedup),
        ..EventRule::new("*")
    };
    entry.templates.title = template("{{ data.status }}");
    entry
}

fn status(status: &str) -> Value {
    json!({"type": "alert", "subject": "db", "data": {"status": status}})
}

fn title(heard: Heard) -> String {
    heard.text.lines().next().unwrap().to_owned()
}

/// The state "a" is to be tried again at 10:00.
fn held_up() -> World {
    let mut world = World::with_rule(on_change());
    world.outside.script("bus", [Reply::RetryAfter(HOUR), Reply::Accept]);
    world.at("09:00").submit(status("a")).expect_sent();
    world
}

/// As [`held_up`], with "b" behind it, which expires at 09:01, and then "c".
fn with_an_expiry_in_the_middle() -> World {
    let mut world = held_up();
    world.reload(rules([EventRule { expires: Some(seconds(60)), ..on_change() }]));
    world.submit(status("b")).expect_sent();
    world.reload(rules([on_change()]));
    world.submit(status("c")).expect_sent();
    world
}

#[test]
fn only_a_repeat_of_the_last_state_is_a_duplicate() {
    let mut world = World::with_rule(on_change());
    for state in ["critical", "ok", "critical"] {
        world.at("09:00").submit(status(state)).expect_sent();
    }
    world.submit(status("critical")).expect_deduped();
    assert_eq!(world.expect_heard(["09:00 bus"; 3]).map(title), ["critical", "ok", "critical"]);
}

#[test]
fn later_states_wait_for_one_that_is_being_retried_and_other_keys_do_not() {
    let mut world = held_up();
    world.submit(status("b")).expect_sent();
    world.at("09:30").restart().submit(status("c")).expect_sent();
    world.submit(json!({"type": "alert", "subject": "web", "data": {"status": "x"}})).expect_sent();
    let heard = world.run_until_idle().expect_heard(["09:30 bus", "10:00 bus", "10:00 bus", "10:00 bus"]);
    assert_eq!(heard.map(title), ["x", "a", "b", "c"]);
}

#[test]
fn the_order_holds_wherever_a_delivery_is_cancelled() {
    for (cancelled, time, left) in [
        (0, "09:00 bus", ["b", "c", "d"]),
        (1, "10:00 bus", ["a", "c", "d"]),
        (2, "10:00 bus", ["a", "b", "d"]),
    ] {
        let mut world = held_up();
        world.submit(status("b")).expect_sent();
        world.submit(status("c")).expect_sent();
        assert_eq!(world.intervene(cancelled, DeliveryAction::Cancel).unwrap().state, Cancelled);
        world.submit(status("d")).expect_sent();
        assert_eq!(world.run_until_idle().expect_heard([time; 3]).map(title), left);
    }
}

#[test]
fn an_expiry_between_ordered_deliveries_lets_nothing_overtake() {
    let mut world = with_an_expiry_in_the_middle();
    assert_eq!(world.at("09:01").states(), [Queued, Expired, Queued]);
    assert_eq!(world.run_until_idle().expect_heard(["10:00 bus"; 2]).map(title), ["a", "c"]);
}

#[test]
fn a_dead_letter_does_not_hold_later_deliveries_up() {
    let mut world = held_up();
    world.submit(status("b")).expect_sent();
    world.outside.script("bus", [Reply::Refuse, Reply::Accept]);
    assert_eq!(world.run_until_idle().states(), [Dead, Delivered]);
    world.expect_heard(["10:00 bus"]);
}

#[test]
fn a_retry_hurries_the_earliest_delivery_and_no_other() {
    let (mut world, retry) = (held_up(), DeliveryAction::Retry(Retry::default()));
    world.submit(status("b")).expect_sent();
    world.at("09:10").intervene(1, retry.clone()).unwrap();
    world.at("09:20").intervene(0, retry.clone()).unwrap();
    assert_eq!(world.expect_heard(["09:20 bus"; 2]).map(title), ["a", "b"]);
}

#[test]
fn a_waiting_delivery_that_is_forced_past_its_expiry_keeps_its_place() {
    let mut world = with_an_expiry_in_the_middle();
    world.faults.fail_commits(super::disk_full(), |changes| {
        changes.deliveries.values().any(|late| late.state == Expired)
    });
    world
        .at("09:01:01")
        .intervene(1, DeliveryAction::Retry(Retry { force: true, ..Retry::default() }))
        .unwrap();
    assert_eq!(world.run_until_idle().expect_heard(["10:00 bus"; 3]).map(title), ["a", "b", "c"]);
}
