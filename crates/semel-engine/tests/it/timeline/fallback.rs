//! A channel's `fallback`: what moves there, what stays, and what goes with it.

use std::sync::Arc;

use semel_core::delivery::{DeliveryAction, Retry};
use semel_core::model::DeliveryState::{Cancelled, Dead, Delivered, Queued, Unknown};
use semel_core::rules::{AddressFormat, Dedup, EventRule, OnUnknown, Reach, Rules};
use semel_core::template::Templates;
use semel_core::value::ChannelName;
use serde_json::{Value, json};

use super::world::{Reply, World, rules};
use super::{HOUR, by_email, invitation, template};
use crate::support::{channel_names, channel_rule, fields};

const EMAIL: Reach = Reach::Personal(AddressFormat::EMAIL);

/// Each pair is a channel and its fallback.
fn linked(rule: EventRule, reach: Reach, pairs: &[[&str; 2]]) -> Rules {
    let mut rules = rules([rule]);
    for name in pairs.concat() {
        let mut channel = channel_rule(reach, OnUnknown::RetryOnce);
        channel.fallback =
            pairs.iter().find(|pair| pair[0] == name).map(|pair| ChannelName::trusted(pair[1]));
        rules.channels.insert(ChannelName::trusted(name), Arc::new(channel));
    }
    rules
}

/// `email` is down, and falls back to `backup`.
fn with_backup(rule: EventRule) -> World {
    let world = World::with_rules(linked(rule, EMAIL, &[["email", "backup"]]));
    world.outside.script("email", [Reply::Fail]);
    world
}

fn shared(channels: &[&str]) -> EventRule {
    EventRule { personal: Vec::new(), shared: channel_names(channels), dedup: None, ..EventRule::new("*") }
}

fn note() -> Value {
    json!({"type": "note", "to": "ada"})
}

fn channels_tried(world: &World) -> Vec<String> {
    world.attempt_log(0).iter().map(|attempt| attempt.channel.to_string()).collect()
}

#[test]
fn what_did_not_arrive_moves_at_once_under_its_id_and_holds_its_window() {
    for reply in [Reply::Fail, Reply::SlowDown(HOUR), Reply::RetryAfter(HOUR), Reply::Refuse] {
        let mut world = with_backup(by_email());
        world.outside.script("email", [reply]);
        world.at("09:00").submit(invitation("ada")).expect_sent();

        let ([heard], moved) = (world.expect_heard(["09:00 backup ada"]), world.deliveries().remove(0));
        assert_eq!((heard.delivery, moved.state), (Some(moved.id), Delivered));
        assert_eq!(moved.fallback_from, Some(ChannelName::trusted("email")));
        assert_eq!(channels_tried(&world), ["email", "backup"]);
        world.at("09:00:30").submit(invitation("ada")).expect_deduped();
    }
}

#[test]
fn what_may_have_arrived_never_moves() {
    let mut world = with_backup(by_email());
    world.outside.script("email", [Reply::TakeInSilence, Reply::Refuse]);
    world.at("09:00").submit(invitation("ada")).expect_sent();

    assert_eq!(world.run_until_idle().states(), [Unknown]);
    assert_eq!(channels_tried(&world), ["email", "email"]);
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn a_resend_does_not_move() {
    let mut world = with_backup(by_email());
    world.outside.script("email", [Reply::Accept, Reply::Refuse]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.intervene(0, DeliveryAction::Resend { force: false }).unwrap();
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn a_refused_address_and_a_failing_template_do_not_move() {
    let mut broken = by_email();
    let templates = Templates { body: template("{{ type + 1 }}"), ..Templates::default() };
    broken.channel_templates.insert(ChannelName::trusted("email"), templates);
    let chat = Reach::Personal(AddressFormat::TEXT);
    for (rule, reach, reply) in [
        (by_email(), EMAIL, Reply::Bounce),
        (by_email(), chat, Reply::Refuse),
        (broken, EMAIL, Reply::Accept),
    ] {
        let mut world = World::with_rules(linked(rule, reach, &[["email", "backup"]]));
        world.outside.script("email", [reply]);
        world.submit(invitation("ada")).expect_sent();
        assert_eq!((world.states(), channels_tried(&world)), (vec![Dead], vec!["email".into()]));
    }
}

#[test]
fn the_first_channels_address_and_preferences_hold_on_the_fallback() {
    let changes = [
        (json!({"name": "Ada"}), Delivered),
        (json!({"preferences": {"*": {"*": false, "email": true}}}), Delivered),
        (json!({"preferences": {"note": {"email": false}}}), Cancelled),
        (json!({"addresses": {"email": "ada@globex.test"}}), Dead),
    ];
    for (change, state) in changes {
        let mut world = with_backup(by_email());
        world.outside.script("backup", [Reply::Fail, Reply::Accept]);
        world.save("ada", json!({"addresses": {"email": "ada@acme.test"}}));
        world.submit(note()).expect_sent();
        world.save("ada", change);

        assert_eq!(world.run_until_idle().states(), [state]);
        assert_eq!(world.outside.take_heard().len(), usize::from(state == Delivered));
    }
}

#[test]
fn a_mute_holds_after_the_fallback_has_replaced_the_first_channel() {
    let mut world = with_backup(by_email());
    world.outside.script("backup", [Reply::Fail, Reply::Accept]);
    world.submit(invitation("ada")).expect_sent();
    let mut rules = linked(
        EventRule { personal: channel_names(&["backup"]), ..by_email() },
        EMAIL,
        &[["email", "backup"]],
    );
    rules.channels.remove("email");
    world.reload(rules);
    world.save("ada", json!({"addresses": {"backup": "ada@acme.test"}}));
    world.submit(invitation("ada")).expect_deduped();
    world.save("ada", json!({"preferences": {"*": {"backup": false}}}));

    assert_eq!(world.run_until_idle().states(), [Cancelled]);
}

#[test]
fn a_repeat_still_goes_to_a_corrected_address() {
    let mut world = with_backup(by_email());
    for address in ["ada@acme.tset", "ada@acme.test"] {
        world.save("ada", json!({"addresses": {"email": address}}));
        world.submit(note()).expect_sent();
    }
    world.submit(note()).expect_deduped();
    world.expect_heard(["backup ada", "backup ada"]);
}

#[test]
fn the_words_are_the_first_channels_unless_the_fallback_has_its_own() {
    for (worded, title) in [(&["email"][..], "for email"), (&["email", "backup"], "for backup")] {
        let mut rule = by_email();
        for name in channel_names(worded) {
            let templates = Templates { title: template(&format!("for {name}")), ..Templates::default() };
            rule.channel_templates.insert(name, templates);
        }
        let mut world = with_backup(rule);
        world.submit(invitation("ada")).expect_sent();
        assert_eq!(world.expect_heard(["backup ada"])[0].text.trim(), title);
    }
}

#[test]
fn a_sensitive_message_moves_with_its_data_if_that_was_kept() {
    let mut rule = EventRule { sensitive: true, ..by_email() };
    rule.templates.title = template("Code {{ data }}");
    let mut code = invitation("ada");
    code["data"] = 4711.into();
    let mut world = with_backup(rule.clone());
    world.submit(code.clone()).expect_sent();
    assert_eq!(world.expect_heard(["backup ada"])[0].text.trim(), "Code 4711");

    // Its first attempt, with no fallback in sight, kept the envelope alone.
    let mut world = World::with_rule(rule.clone());
    world.outside.script("email", [Reply::Fail, Reply::Fail, Reply::Accept]);
    world.submit(code).expect_sent();
    world.reload(linked(rule, EMAIL, &[["email", "backup"]]));
    assert_eq!(world.run_until_idle().expect_heard(["email ada"])[0].text.trim(), "Code 4711");
}

#[test]
fn a_chain_is_followed_once_and_its_last_channel_retries() {
    for last in [["c", "a"], ["c", "b"]] {
        let mut world =
            World::with_rules(linked(shared(&["a"]), Reach::Shared, &[["a", "b"], ["b", "c"], last]));
        world.outside.script("a", [Reply::Fail]);
        world.outside.script("b", [Reply::Refuse]);
        world.outside.script("c", [Reply::Fail, Reply::Accept]);
        world.submit(json!({"type": "note"})).expect_sent();

        world.run_until_idle().expect_heard(["c"]);
        assert_eq!(channels_tried(&world), ["a", "b", "c", "c"]);
    }
}

#[test]
fn a_fallback_hears_a_notification_once() {
    for channels in [["a", "b"], ["a", "backup"]] {
        let pairs = [["a", "backup"], ["b", "backup"]];
        let mut world = World::with_rules(linked(shared(&channels), Reach::Shared, &pairs));
        world.outside.script("a", [Reply::Refuse]);
        world.outside.script("b", [Reply::Refuse]);
        world.submit(json!({"type": "note"})).expect_sent();
        world.expect_heard(["backup"]);
    }
}

#[test]
fn a_later_state_does_not_pass_one_that_has_moved() {
    let dedup =
        Dedup { fields: fields(&["subject"]), on_change: Some(fields(&["data"])), ..Dedup::default() };
    let mut world = with_backup(EventRule { dedup: Some(dedup), ..by_email() });
    world.outside.script("email", [Reply::Fail, Reply::Accept]);
    world.outside.script("backup", [Reply::Fail, Reply::Accept]);
    for data in ["down", "up"] {
        let mut event = invitation("ada");
        event["data"] = data.into();
        world.submit(event).expect_sent();
    }
    assert_eq!(world.states(), [Queued, Queued]);
    world.run_until_idle().expect_heard(["backup ada", "email ada"]);
}

#[test]
fn a_retry_by_hand_stays_on_the_fallback_unless_it_names_the_first_channel() {
    let mut world = with_backup(by_email());
    world.outside.script("backup", [Reply::Refuse, Reply::Refuse, Reply::Accept]);
    world.save("ada", json!({"addresses": {"email": "ada@acme.test"}}));
    world.submit(note()).expect_sent();
    world.intervene(0, DeliveryAction::Retry(Retry::default())).unwrap();

    let back = Retry { to_channel: Some(ChannelName::trusted("email")), ..Retry::default() };
    assert_eq!(world.intervene(0, DeliveryAction::Retry(back)).unwrap().fallback_from, None);
    assert_eq!(channels_tried(&world), ["email", "backup", "backup", "email", "backup"]);
    world.expect_heard(["backup ada"]);
}
