//! What delays a delivery: quiet hours, a channel's rate, and a service that asks for fewer messages.

use semel_core::model::DeliveryState::{Delivered, Expired, Queued};
use semel_core::rules::{Dedup, EventRule};
use serde_json::json;

use super::world::{Reply, World, rules};
use super::{HOUR, by_email, comment, invitation};
use crate::support::{channel_names, seconds};

/// Ada's quiet hours run from 21:00 to 06:00 in UTC.
fn sleeping(entry: EventRule) -> World {
    let mut world = World::with_rule(entry);
    world.save("ada", json!({"timezone": "Europe/Paris", "quiet_hours": {"from": "22:00", "to": "07:00"}}));
    world
}

fn by_bus() -> EventRule {
    EventRule { personal: Vec::new(), shared: channel_names(&["bus"]), ..EventRule::new("*") }
}

#[test]
fn quiet_hours_delay_all_but_the_inbox() {
    let mut world = sleeping(EventRule { personal: channel_names(&["inbox", "email"]), ..by_email() });
    world.at("21:00").submit(invitation("ada")).expect_sent();
    world.run_until_idle().expect_heard(["21:00 inbox ada", "+1d 06:00 email ada"]);
}

#[test]
fn a_retry_that_falls_into_quiet_hours_waits_for_their_end() {
    let mut world = sleeping(by_email());
    world.outside.script("email", [Reply::RetryAfter(HOUR), Reply::Accept]);
    world.at("20:30").submit(invitation("ada")).expect_sent();
    world.run_until_idle().expect_heard(["+1d 06:00 email ada"]);
    assert_eq!(world.deliveries()[0].attempts, 2);
}

#[test]
fn a_critical_event_and_its_retry_pass_quiet_hours() {
    let mut world = sleeping(EventRule { critical: true, ..by_email() });
    world.outside.script("email", [Reply::RetryAfter(HOUR), Reply::Accept]);
    world.at("22:00").submit(invitation("ada")).expect_sent();
    world.run_until_idle().expect_heard(["23:00 email ada"]);
}

#[test]
fn a_delivery_expires_within_quiet_hours() {
    let mut world = sleeping(EventRule { expires: Some(HOUR), ..by_email() });
    world.at("22:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("23:00").states(), [Expired]);
}

#[test]
fn a_delivery_that_expired_during_an_outage_is_not_sent_late() {
    let mut world = World::with_rule(EventRule { expires: Some(HOUR), ..by_email() });
    world.outside.script("email", [Reply::Fail, Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.crash();
    assert_eq!(world.at("+3d 09:00").restart().states(), [Expired]);
}

#[test]
fn a_rate_spaces_attempts_through_a_restart_and_saves_up_no_burst() {
    let mut world = World::with_rule(by_bus()).with_channel("bus", |bus| bus.attempt_gap = Some(seconds(10)));
    for n in 0..3 {
        world.at("09:00").submit(comment(n)).expect_sent();
    }
    world.at("09:00:11").restart();
    for n in 3..5 {
        world.at("10:00").submit(comment(n)).expect_sent();
    }
    world.run_until_idle().expect_heard([
        "09:00 bus",
        "09:00:10 bus",
        "09:00:20 bus",
        "10:00 bus",
        "10:00:10 bus",
    ]);
}

#[test]
fn slowing_down_pauses_a_shared_channel_and_uses_up_no_attempt() {
    let mut world = World::with_rule(by_bus()).with_channel("bus", |bus| bus.retry.clear());
    world.outside.script("bus", [Reply::SlowDown(seconds(30)), Reply::Accept]);
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:00:01").submit(comment(1)).expect_sent();
    assert_eq!(world.run_until_idle().states(), [Delivered; 2]);
    world.expect_heard(["09:00:30 bus"; 2]);
}

#[test]
fn a_shared_endpoint_that_is_down_is_tried_slowly_until_it_answers() {
    let mut world =
        World::with_rule(by_bus()).with_channel("bus", |bus| (bus.retry, bus.concurrency) = (vec![], 1));
    world.outside.script("bus", [vec![Reply::Fail; 260], vec![Reply::Accept]].concat());
    world.at("09:00").submit_in_turn(&Vec::from_iter((0..300).map(comment)));
    world.run_until_idle();

    let attempts = world.outside.attempts();
    let rests = attempts.windows(2).map(|pair| pair[1].since(pair[0]).as_millis() >= 250);
    assert_eq!(
        Vec::from_iter((1..).zip(rests).filter(|(_, rested)| *rested).map(|(after, _)| after)),
        [256, 257, 258, 259, 260]
    );
    assert_eq!(world.outside.take_heard().len(), 40);
}

#[test]
fn slowing_down_for_one_person_delays_nobody_else() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::SlowDown(seconds(30)), Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.at("09:00:01").submit(invitation("bob")).expect_sent();
    world.run_until_idle().expect_heard(["09:00:01 email bob", "09:00:30 email ada"]);
}

#[test]
fn a_delivery_expires_on_time_behind_a_rate_and_frees_its_window() {
    let dedup = Some(Dedup { window: 24 * HOUR, ..Dedup::default() });
    let mut world = World::with_rule(EventRule { expires: Some(seconds(10)), dedup, ..by_bus() })
        .with_channel("bus", |bus| bus.attempt_gap = Some(HOUR));
    world.at("09:00").submit_in_turn(&[comment(0), comment(1), comment(2)]);
    assert_eq!(world.at("09:00:09").states(), [Delivered, Queued, Queued]);
    assert_eq!(world.at("09:00:11").states(), [Delivered, Expired, Expired]);
    world.at("09:59:55").submit(comment(1)).expect_sent();
    world.run_until_idle().expect_heard(["09:00 bus", "10:00 bus"]);
}

#[test]
fn a_pause_that_a_service_asked_for_lets_deliveries_expire_and_holds_the_others() {
    let brief = EventRule { pattern: "comment".into(), expires: Some(seconds(10)), ..by_bus() };
    let mut world = World::with_rules(rules([brief, by_bus()]));
    world.outside.script("bus", [Reply::SlowDown(seconds(60)), Reply::Accept]);
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:00:01").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:00:11").states(), [Expired, Queued]);
    world.run_until_idle().expect_heard(["09:01 bus"]);
}

#[test]
fn a_reload_keeps_a_rate_and_a_raised_one_counts_from_the_last_attempt() {
    let mut world = World::with_rule(by_bus()).with_channel("bus", |bus| bus.attempt_gap = Some(HOUR));
    world.at("09:00").submit_in_turn(&[comment(0), comment(1)]);
    let unchanged = world.rules().clone();
    world.at("09:00:05").reload(unchanged);
    world.at("09:00:10");
    world = world.with_channel("bus", |bus| bus.attempt_gap = Some(seconds(30)));
    world.run_until_idle().expect_heard(["09:00 bus", "09:00:30 bus"]);
}
