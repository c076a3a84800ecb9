//! Sending a delivered message again.

use semel_core::delivery::{Declined, DeliveryAction};
use semel_core::model::DeliveryState::{Dead, Delivered, Queued, Unknown};
use semel_core::people::Objection;
use semel_core::rules::{Dedup, EventRule};
use serde_json::{Value, json};

use super::world::{Reply, World, rules};
use super::{HOUR, by_email, invitation, template};
use crate::support::fields;

const RESEND: DeliveryAction = DeliveryAction::Resend { force: false };
const FORCED: DeliveryAction = DeliveryAction::Resend { force: true };

fn delivered(rule: EventRule) -> World {
    let mut world = World::with_rule(rule);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.expect_heard(["09:00 email ada"]);
    world
}

#[test]
fn a_resend_is_made_anew_under_the_same_id_and_leaves_the_window_alone() {
    let (mut world, mut reworded) = (delivered(by_email()), by_email());
    reworded.templates.title = template("Welcome");
    world.reload(rules([reworded]));

    let id = world.at("12:00").intervene(0, RESEND).unwrap().id;
    let [again] = world.expect_heard(["12:00 email ada"]);
    assert_eq!((again.delivery, again.text.as_str()), (Some(id), "Welcome\n"));
    assert_eq!((world.states(), world.attempt_log(0).len()), (vec![Delivered], 2));

    world.at("12:00:01").submit(invitation("ada")).expect_sent();
    world.expect_heard(["12:00:01 email ada"]);
}

#[test]
fn a_resend_that_fails_is_not_dead_and_its_window_stays_shut() {
    let mut world = delivered(by_email());
    world.outside.script("email", [Reply::Refuse]);
    world.at("09:00:10").intervene(0, RESEND).unwrap();

    assert_eq!(world.states(), [Unknown]);
    world.submit(invitation("ada")).expect_deduped();
}

#[test]
fn only_what_is_delivered_still_held_and_in_time_is_resent() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::Refuse]);
    world.submit(invitation("ada")).expect_sent();
    assert_eq!(world.intervene(0, FORCED), Err(Declined::NotResendable(Dead)));

    let mut world = delivered(EventRule { sensitive: true, ..by_email() });
    assert_eq!(world.intervene(0, FORCED), Err(Declined::Erased));

    let mut world = delivered(EventRule { expires: Some(HOUR), ..by_email() });
    assert_eq!(world.at("10:00").intervene(0, RESEND), Err(Declined::Expired));
    world.intervene(0, FORCED).unwrap();
    world.expect_heard(["10:00 email ada"]);
}

#[test]
fn a_resend_goes_to_the_present_address_and_passes_no_mute() {
    let mut world = World::with_rule(by_email());
    world.save("ada", json!({"addresses": {"email": "ada@acme.test"}}));
    world.at("09:00").submit(json!({"type": "note", "to": "ada"})).expect_sent();
    world.save("ada", json!({"addresses": {"email": "ada@globex.test"}}));
    assert_eq!(world.intervene(0, RESEND).unwrap().address.as_deref(), Some("ada@globex.test"));
    world.submit(json!({"type": "note", "to": "ada"})).expect_deduped();
    world.expect_heard(["09:00 email ada", "09:00 email ada"]);

    world.save("ada", json!({"preferences": {"note": {"email": false}}}));
    assert!(matches!(world.intervene(0, FORCED), Err(Declined::Unwanted(Objection::Muted { .. }))));
}

#[test]
fn an_old_state_is_resent_only_by_force_and_then_waits_its_turn() {
    let dedup =
        Dedup { fields: fields(&["subject"]), on_change: Some(fields(&["data"])), ..Dedup::default() };
    let mut world = World::with_rule(EventRule { dedup: Some(dedup), ..by_email() });
    let state = |data: &str| {
        let mut event = invitation("ada");
        event["data"] = Value::from(data);
        event
    };
    world.outside.script("email", [Reply::Accept, Reply::Fail, Reply::Accept]);
    world.at("09:00").submit(state("down")).expect_sent();
    let later = world.submit(state("up")).expect_sent();

    assert_eq!(world.intervene(0, RESEND), Err(Declined::Superseded(later.event)));
    world.intervene(0, FORCED).unwrap();
    assert_eq!(world.states(), [Queued, Queued]);
    let heard = world.run_until_idle().expect_heard(["email ada"; 3]);
    let ids = Vec::from_iter(world.deliveries().iter().map(|it| Some(it.id)));
    assert_eq!(heard.map(|it| it.delivery), [ids[0], ids[1], ids[0]]);
}
