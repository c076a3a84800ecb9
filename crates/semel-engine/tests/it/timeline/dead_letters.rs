//! What a dead letter does to its window, and what retrying it does.

use semel_core::delivery::Declined;
use semel_core::model::DeliveryState::{Dead, Delivered, Unknown};
use semel_core::rules::{EventRule, OnUnknown};

use super::world::{Reply, World};
use super::{by_email, invitation};
use crate::support::channel_names;

#[test]
fn a_dead_letter_reopens_its_window_and_a_later_retry_skips_it_unless_forced() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::Refuse, Reply::Refuse, Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.at("09:00:05").submit(invitation("bob")).expect_sent();
    let successor = world.at("09:00:10").submit(invitation("ada")).expect_sent();
    assert_eq!(world.states(), [Dead, Dead, Delivered]);
    world.expect_heard(["09:00:10 email ada"]);

    let outcomes = world.at("+3d 09:00").retry_all(Dead, false);
    assert_eq!(outcomes, [Err(Declined::Superseded(successor.event)), Ok(())]);
    world.expect_heard(["+3d 09:00 email bob"]);

    assert_eq!(world.at("+3d 10:00").retry_all(Dead, true), [Ok(())]);
    world.expect_heard(["+3d 10:00 email ada"]);
}

#[test]
fn a_retry_takes_the_window_again() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::Refuse, Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("12:00").retry_all(Dead, false), [Ok(())]);
    world.at("12:00:59").submit(invitation("ada")).expect_deduped();
    world.expect_heard(["12:00 email ada"]);
}

#[test]
fn an_inbox_item_keeps_the_window_shut_when_the_email_dies() {
    let mut world =
        World::with_rule(EventRule { personal: channel_names(&["inbox", "email"]), ..by_email() });
    world.outside.script("email", [Reply::Refuse]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.states(), [Dead]);
    world.at("09:00:10").submit(invitation("ada")).expect_deduped();
    world.expect_heard(["09:00 inbox ada"]);
}

#[test]
fn a_delivery_that_may_have_arrived_keeps_the_window_shut() {
    let mut world =
        World::with_rule(by_email()).with_channel("email", |email| email.on_unknown = OnUnknown::Hold);
    world.outside.script("email", [Reply::TakeInSilence]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:00:50").states(), [Unknown]);
    world.submit(invitation("ada")).expect_deduped();
    world.expect_heard(["09:00 email ada"]);
}
