//! When attempts are made, and when they end.

use std::time::Duration;

use semel_core::model::Counters;
use semel_core::model::DeliveryState::{Dead, Delivered, Expired, Queued, Unknown};
use semel_core::rules::{EventRule, OnUnknown};
use semel_core::template::{Markup, Template};

use super::world::{Reply, World, rules};
use super::{by_email, invitation};
use crate::support::{channel_names, seconds};

#[test]
fn default_retries_span_about_three_days_with_jitter_within_a_fifth() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::Fail]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.run_until_idle().states(), [Dead]);

    let attempts = world.outside.attempts();
    assert_eq!(attempts.len(), 10);
    let planned_s = [5, 300, 1_800, 7_200, 18_000, 36_000, 50_400, 72_000, 86_400];
    let gaps = attempts.windows(2).map(|pair| pair[1].since(pair[0]));
    let per_mille: Vec<_> = gaps.zip(planned_s).map(|(gap, planned_s)| gap.as_millis() / planned_s).collect();
    assert!(per_mille.iter().all(|share| (800..=1200).contains(share)), "{per_mille:?}");
    assert!(per_mille.iter().any(|&share| share != per_mille[0]), "{per_mille:?}");
    assert!((60..=91).contains(&(attempts[9].since(attempts[0]).as_secs() / 3600)));
}

#[test]
fn retry_after_is_obeyed() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::RetryAfter(seconds(120)), Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.run_until_idle().expect_heard(["09:02 email ada"]);
}

#[test]
fn only_the_channel_that_failed_is_tried_again() {
    let mut world = World::with_rule(EventRule { shared: channel_names(&["bus"]), ..by_email() });
    world.outside.script("email", [Reply::RetryAfter(seconds(60)), Reply::Accept]);
    let counters = Counters { sent: 2, ..Counters::default() };
    world.at("09:00").submit(invitation("ada")).expect_accepted(counters);
    world.run_until_idle().expect_heard(["09:00 bus", "09:01 email ada"]);
}

fn expiring_in_an_hour() -> World {
    World::with_rule(EventRule { expires: Some(Duration::from_hours(1)), ..by_email() })
}

#[test]
fn a_delivery_expires_on_time_while_its_receiver_is_down() {
    let mut world = expiring_in_an_hour();
    world.outside.script("email", [Reply::Fail]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:59:59").states(), [Queued]);
    world.outside.script("email", [Reply::Accept]);
    assert_eq!(world.at("10:00").states(), [Expired]);
}

#[test]
fn a_delivery_is_not_sent_late_after_an_outage_of_the_node() {
    let mut world = expiring_in_an_hour();
    world.outside.script("email", [Reply::Fail, Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.crash();
    assert_eq!(world.at("+2d 09:00").restart().states(), [Expired]);
}

fn after_a_silent_receiver(policy: OnUnknown) -> World {
    let mut world = World::with_rule(by_email()).with_channel("email", |email| {
        (email.on_unknown, email.retry) = (policy, vec![seconds(5); 3]);
    });
    world.outside.script("email", [Reply::TakeInSilence]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.run_until_idle().states(), [Unknown]);
    world
}

#[test]
fn hold_sends_one_copy_to_a_silent_receiver() {
    after_a_silent_receiver(OnUnknown::Hold).expect_heard(["09:00 email ada"]);
}

#[test]
fn retry_once_sends_two_copies_under_one_id_to_a_silent_receiver() {
    let [first, second] = after_a_silent_receiver(OnUnknown::RetryOnce).expect_heard(["email ada"; 2]);
    assert_eq!(first.delivery, second.delivery);
}

#[test]
fn retry_uses_the_whole_schedule_on_a_silent_receiver() {
    let copies = after_a_silent_receiver(OnUnknown::Retry).expect_heard(["email ada"; 4]);
    assert!(copies.iter().all(|copy| copy.delivery == copies[0].delivery));
}

#[test]
fn a_reload_does_not_change_what_a_further_attempt_sends() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::RetryAfter(seconds(60)), Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    let mut reworded = by_email();
    reworded.templates.title = Some(Template::compile("Join us", Markup::Plain).unwrap());
    world.reload(rules([reworded]));
    world.at("09:02").submit(invitation("bob")).expect_sent();
    let heard = world.expect_heard(["09:01 email ada", "09:02 email bob"]);
    assert_eq!(heard.map(|heard| heard.text), ["org.invited: acme\n", "Join us\n"]);
    assert_eq!(world.states(), [Delivered; 2]);
}
