//! The ledger and the window over time.

use std::time::Duration;

use semel_core::rules::{Dedup, EventRule};
use semel_core::value::Tenant;

use super::world::{World, rules};
use super::{by_email, invitation, with_id};
use crate::support::{channel_names, seconds};

#[test]
fn the_same_invitation_ten_minutes_later_is_sent_again() {
    let mut world =
        World::with_rule(EventRule { personal: channel_names(&["inbox", "email"]), ..by_email() });
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.at("09:00:02").submit(invitation("ada")).expect_deduped();
    world.at("09:10").submit(invitation("ada")).expect_sent();
    world.expect_heard(["09:00 inbox ada", "09:00 email ada", "09:10 inbox ada", "09:10 email ada"]);
}

#[test]
fn a_window_closes_at_exactly_its_length() {
    let mut world = World::with_rule(by_email());
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.at("09:00:59.999").submit(invitation("ada")).expect_deduped();
    world.at("09:01").submit(invitation("ada")).expect_sent();
    world.expect_heard(["09:00 email ada", "09:01 email ada"]);
}

#[test]
fn repeats_do_not_stretch_a_window() {
    let mut world = World::with_rule(by_email());
    world.at("09:00:30").submit(invitation("ada")).expect_sent();
    for time in ["09:00:50", "09:01:10", "09:01:29"] {
        world.at(time).submit(invitation("ada")).expect_deduped();
    }
    world.at("09:01:31").submit(invitation("ada")).expect_sent();
    world.expect_heard(["09:00:30 email ada", "09:01:31 email ada"]);
}

#[test]
fn an_open_window_keeps_its_deadline_through_a_reload_and_a_restart() {
    let mut world = World::with_rule(by_email());
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.reload(rules([EventRule {
        dedup: Some(Dedup { window: seconds(5), ..Dedup::default() }),
        ..by_email()
    }]));
    world.at("09:00:30").restart().submit(invitation("ada")).expect_deduped();
    world.at("09:01").submit(invitation("ada")).expect_sent();
    world.at("09:01:05").submit(invitation("ada")).expect_sent();
    world.expect_heard(["09:00 email ada", "09:01 email ada", "09:01:05 email ada"]);
}

#[test]
fn days_of_retries_are_replayed_after_a_restart_and_with_the_payload_pruned() {
    let mut rules = rules([by_email()]);
    rules.retention.history = Duration::from_hours(1);
    let mut world = World::with_rules(rules);
    let payment = || with_id("evt_1", invitation("ada"));
    let first = world.at("09:00").submit(payment()).expect_sent();
    let is_kept = |world: &World| {
        world.read(async |store| store.event(&Tenant::default(), first.event).await).is_some()
    };

    world.at("09:05").submit(payment()).expect_replay_of(first);
    world.at("09:30").restart().submit(payment()).expect_replay_of(first);
    assert!(is_kept(&world));
    assert!(!is_kept(world.at("11:00")));
    world.submit(payment()).expect_replay_of(first);
    world.at("+3d 09:00").restart().submit(payment()).expect_replay_of(first);
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn an_id_is_forgotten_when_its_retention_ends() {
    let mut world = World::with_rule(by_email());
    let payment = || with_id("evt_1", invitation("ada"));
    let first = world.at("09:00").submit(payment()).expect_sent();
    world.at("+7d 08:59:59.999").submit(payment()).expect_replay_of(first);
    world.at("+7d 09:00").submit(payment()).expect_sent();
    world.expect_heard(["09:00 email ada", "+7d 09:00 email ada"]);
}
