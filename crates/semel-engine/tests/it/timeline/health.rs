//! Findings, and the alerts that tell of them.

use std::ops::Range;
use std::time::Duration;

use semel_core::health::FindingKind::{ChannelFailing, Fanout};
use semel_core::health::{FindingKind, HealthReport, ReadHealth};
use semel_core::rules::EventRule;
use semel_core::value::{Tenant, Time};
use serde_json::{Value, json};

use super::world::{Reply, World, rules};
use super::{by_email, invitation};
use crate::support::{channel_names, seconds};

fn to_bus(pattern: &str) -> EventRule {
    EventRule { personal: Vec::new(), shared: channel_names(&["bus"]), ..EventRule::new(pattern) }
}

/// Alerts go to the bus and invitations by email. Pings reach nobody.
fn watched() -> World {
    let pings = EventRule { pattern: "ping".into(), ..by_email() };
    let mut world = World::with_rules(rules([by_email(), pings, to_bus("semel.alert.*")]));
    world.watch_health();
    world
}

fn pings(keys: Range<u32>, copies: usize) -> Vec<Value> {
    keys.flat_map(|key| vec![json!({"type": "ping", "subject": key.to_string(), "to": "nobody"}); copies])
        .collect()
}

fn invitations(numbers: Range<u32>) -> Vec<Value> {
    numbers.map(|n| invitation(&format!("user{n}"))).collect()
}

fn report(world: &mut World) -> HealthReport {
    world.execute(ReadHealth { tenant: Tenant::default(), around: Time::EPOCH })
}

fn open(world: &mut World) -> Vec<FindingKind> {
    report(world).open_findings.0.iter().map(|open| open.finding.kind).collect()
}

#[test]
fn an_alert_goes_out_once_even_across_a_crash() {
    let mut world = watched();

    world.at("09:00").submit_in_turn(&pings(0..10, 3));
    let [alert] = world.at("09:00:01").expect_heard(["09:00:01 bus"]);
    assert!(alert.text.starts_with("semel.alert.fanout: api\n"), "{}", alert.text);
    assert!(alert.text.contains("30 events for 10 unique keys"), "{}", alert.text);

    world.restart().watch_health();
    world.at("09:10").submit_in_turn(&pings(10..20, 3));
    assert_eq!(open(world.at("09:10:01")), [Fanout]);
}

#[test]
fn a_finding_that_returns_within_the_default_window_is_told_again() {
    let mut world = watched();
    world.at("09:00").submit_in_turn(&pings(0..10, 2));
    world.at("09:00:01").expect_heard(["bus"]);

    world.submit_in_turn(&pings(10..30, 1));
    assert_eq!(open(world.at("09:00:02")), []);

    world.submit_in_turn(&pings(0..10, 2));
    world.at("09:00:03").expect_heard(["09:00:03 bus"]);
}

#[test]
fn a_finding_clears_with_no_further_event() {
    let mut world = watched();
    world.at("09:00").submit_in_turn(&pings(0..10, 3));
    world.at("09:00:01").expect_heard(["bus"]);

    world.at("10:00");
    (1..=5).for_each(|second| _ = world.at(&format!("10:00:0{second}")));

    assert_eq!(open(&mut world), []);
}

#[test]
fn an_alert_that_fails_on_the_failing_channel_feeds_nothing() {
    let mut world = World::with_rules(rules([to_bus("*"), to_bus("semel.*")]))
        .with_channel("bus", |bus| bus.retry = vec![seconds(10); 9]);
    world.watch_health();
    world.outside.script("bus", [vec![Reply::Refuse; 3], vec![Reply::Accept], vec![Reply::Fail]].concat());
    world.at("09:00").submit_in_turn(&pings(0..4, 1));

    // The last of the four arrived, so the finding clears although its alert goes on failing.
    assert_eq!(open(world.at("09:00:01")), [ChannelFailing]);
    world.run_until_idle().expect_heard(["09:00 bus"]);
    assert_eq!(open(&mut world), []);
    assert_eq!(world.deliveries().iter().map(|it| it.attempts).collect::<Vec<_>>(), [1, 1, 1, 1, 10]);
    let minutes = report(&mut world).minutes;
    assert_eq!(minutes.iter().map(|(_, traffic)| traffic.total.events).sum::<u64>(), 4);
}

#[test]
fn bounces_say_nothing_of_a_channel() {
    let mut world = watched();
    world.outside.script("email", [Reply::Bounce]);

    world.at("09:00").submit_in_turn(&invitations(0..10));

    assert_eq!(open(world.at("09:00:01")), []);
}

#[test]
fn deliveries_that_pile_up_before_a_slow_channel_are_a_finding() {
    let mut world =
        watched().with_channel("email", |email| (email.concurrency, email.timeout) = (1, seconds(90)));
    world.outside.script("email", [Reply::AcceptAfter(Duration::from_mins(1))]);

    world.at("09:00").submit_in_turn(&invitations(0..12));

    assert_eq!(open(world.run_until_idle()), [ChannelFailing]);
    assert_eq!(world.outside.take_heard().iter().filter(|heard| heard.destination == "bus").count(), 1);
}

#[test]
fn a_receiver_that_hangs_is_noticed_before_its_timeout_if_deliveries_pile_up() {
    for (count, findings) in [(6, vec![]), (7, vec![ChannelFailing])] {
        let mut world =
            watched().with_channel("email", |email| (email.concurrency, email.timeout) = (2, seconds(15)));
        world.outside.script("email", [Reply::AcceptAfter(seconds(14))]);

        world.at("09:00").submit_in_turn(&invitations(0..count));

        assert_eq!(open(world.at("09:00:07")), []);
        assert_eq!(open(world.at("09:00:10")), findings);
        let heard = world.run_until_idle().outside.take_heard();
        assert_eq!(heard.iter().filter(|heard| heard.destination == "bus").count(), findings.len());
    }
}

#[test]
fn deliveries_that_wait_for_a_rate_are_none() {
    let mut world = watched().with_channel("email", |email| email.attempt_gap = Some(Duration::from_mins(1)));

    world.at("09:00").submit_in_turn(&invitations(0..12));

    assert_eq!(open(world.run_until_idle()), []);
    assert_eq!(world.outside.take_heard().len(), 12);
}
