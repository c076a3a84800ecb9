//! Nobody waits for somebody else's work, and a subject keeps its order.

use std::collections::BTreeSet;

use semel_core::delivery::DeliveryAction;
use semel_core::intake::Arrival;
use semel_core::people::SetMembership;
use semel_core::rules::OnUnknown;
use semel_core::template::Templates;
use semel_core::value::{Tenant, Time, Topic};

use super::world::{Reply, World, person, rules};
use super::*;
use crate::support::{intake, seconds};

fn mail(kind: &str, to: impl IntoIterator<Item = String>) -> Value {
    let to = to.into_iter().map(|id| json!({"addresses": {"email": format!("{id}@acme.test")}, "id": id}));
    json!({"type": kind, "to": Vec::from_iter(to)})
}

fn unguarded(rule: EventRule) -> EventRule {
    EventRule { dedup: None, ..rule }
}

fn by_bus() -> EventRule {
    let templates = Templates { title: template("{{ type }} {{ subject }}"), ..Templates::default() };
    unguarded(EventRule {
        personal: vec![],
        shared: channel_names(&["bus"]),
        templates,
        ..EventRule::new("*")
    })
}

fn heard(world: &mut World) -> Vec<String> {
    world.run_until_idle().outside.take_heard().into_iter().map(|it| it.text.trim().into()).collect()
}

#[test]
fn a_reset_a_small_event_and_another_tenant_wait_for_no_campaign() {
    let reset = EventRule { critical: true, pattern: "reset".into(), ..by_email() };
    let mut world =
        World::with_rules(rules([by_email(), reset])).with_channel("email", |it| it.concurrency = 1);
    world.outside.script("email", [Reply::AcceptAfter(seconds(1))]);
    _ = world.at("09:00").submit(mail("news", (0..40).map(|n| format!("r{n}"))));
    world.at("09:00:02.5").outside.take_heard();
    _ = world.submit(mail("receipt", ["ada".into()]));
    let (other, rules) = (Tenant::trusted("other"), world.rules().clone());
    let arrival = Arrival { rules: &rules, tenant: &other, time: Time::EPOCH };
    world.execute(intake(&[mail("news", (0..40).map(|n| format!("o{n}")))], &arrival).unwrap()).unwrap();
    _ = world.submit(mail("reset", ["bob".into()]));

    let order = world
        .run_until_idle()
        .outside
        .take_heard()
        .into_iter()
        .map(|it| it.destination.replace("email ", ""));
    assert_eq!(Vec::from_iter(order.take(6)), ["bob", "o0", "ada", "r3", "o1", "r4"]);
}

#[test]
fn queues_take_turns_under_a_rate_too() {
    for gap_ms in [5, 10, 100, 200] {
        let gap = Duration::from_millis(gap_ms);
        let mut world = World::with_rule(by_email()).with_channel("email", |it| it.attempt_gap = Some(gap));
        _ = world.at("09:00").submit(mail("news", (0..40).map(|n| format!("r{n}"))));
        _ = world.submit(mail("receipt", (0..10).map(|n| format!("small{n}"))));
        let heard = world.run_until_idle().outside.take_heard();
        assert!(heard[25..].iter().all(|it| !it.destination.contains("small")), "{gap:?}: {heard:?}");
    }
}

#[test]
fn addresses_that_hung_share_a_quarter_of_the_slots_in_turn() {
    let mut world = World::with_rule(unguarded(by_email()))
        .with_channel("email", |it| (it.concurrency, it.on_unknown) = (4, OnUnknown::Hold));
    world.outside.script("email", [Reply::TakeInSilence]);
    let to_all = mail("note", (0..4).map(|n| format!("r{n}")));
    world.at("09:00").submit_in_turn(&vec![to_all; 3]);
    assert_eq!(world.at("09:00:45").outside.take_heard().len(), 4);

    let heard = world.run_until_idle().outside.take_heard();
    assert!(heard.windows(2).all(|pair| pair[1].at.since(pair[0].at) >= seconds(46)), "{heard:?}");
    assert_eq!(BTreeSet::from_iter(heard[..4].iter().map(|it| &it.destination)).len(), 4, "{heard:?}");
}

#[test]
fn a_resend_that_is_cancelled_leaves_the_delivery_delivered() {
    let mut world = World::with_rule(by_bus()).with_channel("bus", |it| it.attempt_gap = Some(HOUR));
    _ = world.at("09:00").submit(json!({"type": "tick"}));
    world.at("09:01").intervene(0, DeliveryAction::Resend { force: false }).unwrap();
    assert_eq!(world.intervene(0, DeliveryAction::Cancel).unwrap().state, DeliveryState::Delivered);
    assert_eq!(heard(&mut world), ["tick"]);
}

#[test]
fn an_address_that_hangs_holds_an_eighth_of_the_slots() {
    let mut world = World::with_rule(unguarded(by_email())).with_channel("email", |it| it.concurrency = 16);
    let slow = Reply::AcceptAfter(seconds(10));
    world.outside.script("email", [slow, slow, Reply::Accept]);
    world.at("09:00").submit_in_turn(&vec![mail("note", ["ada".into()]); 40]);
    _ = world.at("09:00:01").submit(mail("note", ["bob".into()]));
    world.at("09:00:02").expect_heard(["09:00 email ada", "09:00 email ada", "09:00:01 email bob"]);
    assert_eq!(world.at("09:00:10.001").outside.take_heard().len(), 38);
}

#[test]
fn an_address_that_keeps_failing_is_probed_and_gets_all_once_it_is_back() {
    let mut world = World::with_rule(unguarded(by_email()));
    world.outside.script("email", [Reply::Fail]);
    world.at("09:00").submit_in_turn(&vec![mail("note", ["ada".into()]); 40]);
    let attempts = world.at("09:00:04.900").outside.attempts().len();
    assert!((6..=9).contains(&attempts), "{attempts}");

    world.outside.script("email", [Reply::Accept]);
    assert_eq!(world.run_until_idle().outside.take_heard().len(), 40);
}

#[test]
fn a_subject_keeps_its_order_and_a_failure_holds_back_only_an_ordered_channel() {
    let told = |is_ordered, first| {
        let mut world = World::with_rule(by_bus()).with_channel("bus", |it| it.is_ordered = is_ordered);
        world.outside.script("bus", [first, Reply::Accept]);
        let events = [("created", "a"), ("paid", "a"), ("created", "b"), ("shipped", "a")];
        world
            .at("09:00")
            .submit_in_turn(&events.map(|(kind, subject)| json!({"type": kind, "subject": subject})));
        heard(&mut world)
    };
    let slow = Reply::AcceptAfter(seconds(5));
    assert_eq!(told(false, slow), ["created a", "created b", "paid a", "shipped a"]);
    assert_eq!(told(true, Reply::Fail), ["created b", "created a", "paid a", "shipped a"]);
    let unordered = told(false, Reply::Fail);
    assert_eq!(unordered.last().unwrap(), "created a", "{unordered:?}");
}

#[test]
fn a_later_event_of_its_subject_does_not_pass_a_fan_out() {
    let templates = Templates { title: template("{{ type }}"), ..Templates::default() };
    let mut world = World::with_rule(EventRule { templates, ..by_email() });
    let people = Vec::from_iter((0..1500).map(|n| person(&format!("m{n:04}"))));
    world.execute(SetMembership { topic: Topic::trusted("all"), people, is_member: true });
    world.save("m1499", json!({"addresses": {"email": "last@acme.test"}}));
    let events = [("created", "topic:all"), ("paid", "m1499")];
    let batch = world.prepare(&events.map(|(kind, to)| json!({"type": kind, "subject": "s", "to": to})));

    world.execute(batch.unwrap()).unwrap();

    assert_eq!(heard(&mut world), ["created", "paid"]);
}

#[test]
fn a_channel_that_sends_one_at_a_time_keeps_the_order_of_all_subjects() {
    let mut world = World::with_rule(by_bus()).with_channel("bus", |it| it.concurrency = 1);
    world.outside.script("bus", [Reply::AcceptAfter(seconds(1))]);
    let events = [("1", "a"), ("2", "a"), ("3", "b"), ("4", "a"), ("5", "c")];
    world
        .at("09:00")
        .submit_in_turn(&events.map(|(kind, subject)| json!({"type": kind, "subject": subject})));
    assert_eq!(heard(&mut world), ["1 a", "2 a", "3 b", "4 a", "5 c"]);
}

#[test]
fn the_last_of_a_backlog_keep_to_the_rate() {
    let gap = Duration::from_millis(5);
    for count in 20..30 {
        let mut world = World::with_rule(by_bus()).with_channel("bus", |it| it.attempt_gap = Some(gap));
        world.at("09:00").submit_in_turn(&vec![json!({"type": "tick"}); count]);
        assert_eq!(world.at("09:00:00.200").outside.take_heard().len(), count);
    }
}

#[test]
fn a_rate_is_reached_though_commits_are_slow() {
    let gap = Duration::from_millis(5);
    let mut world = World::with_rule(by_bus())
        .with_channel("bus", |it| (it.attempt_gap, it.concurrency) = (Some(gap), 64));
    world.at("09:00").faults.slow_down(Duration::from_millis(40));
    let pending = world.begin(world.prepare(&vec![json!({"type": "tick"}); 400]).unwrap());
    world.at("09:01").finish(pending).unwrap().unwrap();

    assert_eq!(heard(&mut world).len(), 400);
    let attempts = world.outside.attempts();
    let span = attempts[399].since(attempts[0]);
    assert!((gap * 398..=gap * 420).contains(&span), "{span:?}");
}

#[test]
fn on_a_crowded_lane_an_address_must_answer_before_it_gets_a_second_slot() {
    let mut world = World::with_rule(unguarded(by_email())).with_channel("email", |it| it.concurrency = 32);
    let slow = [Reply::AcceptAfter(seconds(10)); 12];
    world.outside.script("email", Vec::from_iter(slow.into_iter().chain([Reply::Accept])));
    world.at("09:00").submit_in_turn(&vec![mail("note", (0..12).map(|n| format!("r{n}"))); 4]);

    assert_eq!(world.at("09:00:09").outside.take_heard().len(), 12);
    assert_eq!(world.at("09:00:10.001").outside.take_heard().len(), 36);
}

#[test]
fn after_a_restart_addresses_with_a_backlog_share_a_quarter_of_the_slots_until_they_answer() {
    let mut world =
        World::with_rule(unguarded(by_email())).with_channel("email", |it| it.on_unknown = OnUnknown::Hold);
    world.outside.script("email", [Reply::TakeInSilence]);
    world.at("09:00").submit_in_turn(&vec![mail("note", (0..7).map(|n| format!("r{n}"))); 2]);
    assert_eq!(world.at("09:00:01").outside.take_heard().len(), 7);

    assert_eq!(world.restart().at("09:00:40").outside.take_heard().len(), 2);
    world.outside.script("email", [Reply::Accept]);
    assert_eq!(world.run_until_idle().outside.take_heard().len(), 5);
}

#[test]
fn a_nights_backlog_does_not_hold_up_a_critical_retry() {
    let reset = EventRule { critical: true, pattern: "reset".into(), ..by_email() };
    let mut world =
        World::with_rules(rules([by_email(), reset])).with_channel("email", |it| it.concurrency = 1);
    let wait = Reply::RetryAfter(HOUR);
    world
        .outside
        .script("email", Vec::from_iter([wait; 41].into_iter().chain([Reply::AcceptAfter(seconds(1))])));
    _ = world.at("09:00").submit(mail("news", (0..40).map(|n| format!("r{n}"))));
    _ = world.at("09:00:01.5").submit(mail("reset", ["ada".into()]));

    assert_eq!(world.run_until_idle().outside.take_heard()[2].destination, "email ada");
}
