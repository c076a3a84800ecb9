//! What is not kept or not sent: sensitive data, erased people, previews and addresses that bounced.

use semel_core::delivery::Declined;
use semel_core::intake::Preview;
use semel_core::model::Counters;
use semel_core::model::DeliveryState::Dead;
use semel_core::people::Erase;
use semel_core::rules::{EventRule, Throttle};
use semel_core::value::Tenant;
use serde_json::{Value, json};

use super::world::{Reply, World, person, rules};
use super::{HOUR, by_email, comment, disk_full, five_minutes, invitation, summing_up, template};
use crate::support::channel_names;

fn sensitive() -> EventRule {
    let mut entry = EventRule { sensitive: true, personal: channel_names(&["inbox", "email"]), ..by_email() };
    entry.templates.body = template("Your code is {{ data.code }}");
    entry
}

fn reset() -> Value {
    let mut event = invitation("ada");
    event["data"] = json!({"code": "hunter2"});
    event
}

#[test]
fn sensitive_data_reaches_its_channel_and_is_shown_nowhere_else() {
    let mut world = World::with_rule(sensitive());
    world.outside.script("email", [Reply::RetryAfter(HOUR), Reply::Accept]);
    let receipt = world.at("09:00").submit(reset()).expect_sent();
    let [_, email] = world.restart().run_until_idle().expect_heard(["09:00 inbox ada", "10:00 email ada"]);
    assert!(email.text.ends_with("Your code is hunter2"), "{}", email.text);
    let event = world.read(async |store| store.event(&Tenant::default(), receipt.event).await).unwrap();
    let shown = format!("{:?}", (event, world.inbox("ada"), world.history("ada"), world.deliveries()));
    assert!(!shown.contains("hunter2"), "{shown}");
}

#[test]
fn a_sensitive_digest_reaches_its_channel_and_is_shown_nowhere_else() {
    let mut world = World::with_rule(EventRule { digest: Some(five_minutes()), ..sensitive() });
    world.at("09:00").submit(reset()).expect_digested();
    let [_, email] = world.run_until_idle().expect_heard(["09:05 inbox ada", "09:05 email ada"]);
    assert!(email.text.contains("hunter2"), "{}", email.text);
    let id = world.deliveries()[0].event;
    let digest = world.read(async |store| store.event(&Tenant::default(), id).await).unwrap();
    let shown = format!("{:?}", (digest, world.inbox("ada")));
    assert!(!shown.contains("hunter2"), "{shown}");
}

#[test]
fn a_sensitive_dead_letter_cannot_be_retried_but_its_event_can_be_sent_again() {
    let mut world = World::with_rule(EventRule { sensitive: true, ..by_email() });
    world.outside.script("email", [Reply::Refuse, Reply::Accept]);
    world.at("09:00").submit(reset()).expect_sent();
    assert_eq!(world.retry_all(Dead, true), [Err(Declined::Erased)]);
    world.at("09:00:01").submit(reset()).expect_sent();
    world.expect_heard(["09:00:01 email ada"]);
}

#[test]
fn a_bounce_suppresses_its_address_until_somebody_retries_it() {
    let mut world = World::with_rule(by_email());
    world.outside.script("email", [Reply::Bounce, Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world
        .at("10:00")
        .submit(invitation("ada"))
        .expect_accepted(Counters { no_address: 1, ..Counters::default() });
    world.submit(invitation("bob")).expect_sent();
    assert_eq!(world.at("11:00").retry_all(Dead, false), [Ok(())]);
    world.at("12:00").submit(invitation("ada")).expect_sent();
    world.expect_heard(["10:00 email bob", "11:00 email ada", "12:00 email ada"]);
}

#[test]
fn erasure_takes_an_open_digest_and_pending_deliveries_and_spares_other_people() {
    let comments = EventRule { pattern: "comment".into(), ..summing_up(five_minutes()) };
    let mut world = World::with_rules(rules([by_email(), comments]));
    world.outside.script("email", [Reply::RetryAfter(HOUR), Reply::RetryAfter(HOUR), Reply::Accept]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    world.submit(invitation("bob")).expect_sent();
    world.submit(comment(0)).expect_digested();
    world.at("09:01").execute(Erase(person("ada")));
    assert_eq!((world.history("ada"), world.deliveries().len()), (Vec::new(), 1));

    world.at("09:02").submit(comment(1)).expect_digested();
    world.run_until_idle().expect_heard(["09:05 inbox ada", "10:00 email bob"]);
    assert_eq!(world.digests("ada"), [[1]]);
}

#[test]
fn a_preview_sees_what_is_stored_and_stores_nothing() {
    let mut world = World::with_rule(EventRule { throttle: Some(Throttle::new(1, HOUR)), ..by_email() });
    let event = || super::with_id("req-1", invitation("ada"));
    let preview =
        |world: &mut World, event| world.execute(Preview(world.prepare(&[event]).unwrap())).unwrap();
    world.at("09:00").faults.fail_commits(disk_full(), |changes| !changes.is_empty());
    let (receipts, changes) = preview(&mut world, event());
    assert_eq!((receipts[0].counters.sent, changes.deliveries.len()), (1, 1));

    world.faults.heal();
    world.at("09:00:01").submit(event()).expect_sent();
    assert_eq!(preview(&mut world, invitation("ada")).0[0].counters.deduped, 1);
    world.expect_heard(["09:00:01 email ada"]);
}
