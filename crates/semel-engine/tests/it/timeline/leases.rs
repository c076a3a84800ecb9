//! Attempts under way: their leases, their fence and their number.

use std::sync::Arc;

use semel_core::delivery::LapseLeases;
use semel_core::model::DeliveryState::{Delivered, Sending, Unknown};
use semel_core::rules::OnUnknown;

use super::world::{Reply, World};
use super::{by_email, disk_full, invitation, records_a_success};
use crate::support::seconds;

fn holding() -> World {
    World::with_rule(by_email()).with_channel("email", |email| email.on_unknown = OnUnknown::Hold)
}

#[test]
fn an_attempt_cut_off_by_a_crash_is_unknown_once_its_lease_lapses() {
    let mut world = holding();
    world.outside.script("email", [Reply::AcceptAfter(seconds(5))]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.at("09:00:01").restart();
    assert_eq!(world.at("09:00:15").states(), [Sending]);
    assert_eq!(world.at("09:00:30").states(), [Unknown]);
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn a_node_does_not_lapse_an_attempt_whose_result_it_still_holds() {
    let mut world = holding();
    world.faults.fail_commits(disk_full(), records_a_success);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:00:30").states(), [Sending]);
    world.faults.heal();
    assert_eq!(world.at("09:00:32").states(), [Delivered]);
    world.expect_heard(["09:00 email ada"]);
}

/// As another node would, which cannot know that the attempt is still in hand.
fn lapse_leases(world: &mut World) {
    let channel = Arc::clone(&world.rules().channels["email"]);
    let deliveries = world.deliveries().iter().map(|delivery| delivery.id).collect();
    world.execute(LapseLeases { channel, deliveries });
}

#[test]
fn late_word_of_a_success_settles_a_lapsed_lease() {
    let mut world = holding();
    world.faults.fail_commits(disk_full(), records_a_success);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    lapse_leases(world.at("09:00:30"));
    assert_eq!(world.states(), [Unknown]);
    world.faults.heal();
    assert_eq!(world.at("09:00:32").states(), [Delivered]);
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn a_late_result_does_not_end_the_attempt_that_took_over() {
    let mut world = World::with_rule(by_email())
        .with_channel("email", |email| (email.timeout, email.concurrency) = (seconds(60), 16));
    world.outside.script("email", [Reply::RefuseAfter(seconds(50)), Reply::AcceptAfter(seconds(40))]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.faults.fail_commits(disk_full(), |renewal| {
        renewal.deliveries.values().any(|delivery| (delivery.state, delivery.attempts) == (Sending, 1))
    });
    lapse_leases(world.at("09:00:26"));
    world.at("09:00:45").expect_heard(["email ada"]);
    assert_eq!(world.at("09:00:55").states(), [Sending]);
    assert_eq!(world.run_until_idle().states(), [Delivered]);
}

#[test]
fn a_long_attempt_renews_its_lease() {
    let mut world = World::with_rule(by_email()).with_channel("email", |email| email.timeout = seconds(120));
    world.outside.script("email", [Reply::AcceptAfter(seconds(100))]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:01:39").states(), [Sending]);
    assert_eq!(world.at("09:01:40").states(), [Delivered]);
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn a_channel_makes_only_so_many_attempts_at_once() {
    let mut world = World::with_rule(by_email()).with_channel("email", |email| email.concurrency = 2);
    world.at("09:00").outside.script("email", [Reply::AcceptAfter(seconds(10))]);
    for name in ["a", "b", "c", "d", "e"] {
        world.submit(invitation(name)).expect_sent();
    }
    world.run_until_idle().expect_heard([
        "09:00 email a",
        "09:00 email b",
        "09:00:10 email c",
        "09:00:10 email d",
        "09:00:20 email e",
    ]);
}
