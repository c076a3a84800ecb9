//! What the attempt log says.

use std::time::Duration;

use semel_core::model::AttemptVerdict::{Delivered, Failed, Unanswered};
use semel_core::model::{LoggedAttempt, Response};
use semel_core::rules::{EventRule, OnUnknown};

use super::world::{Reply, World};
use super::{by_email, invitation, template};
use crate::support::seconds;

#[test]
fn each_attempt_is_logged_with_its_start_its_length_and_the_answer() {
    let mut world = World::with_rule(by_email());
    // The second lasts long enough to renew its lease.
    world.outside.script("email", [Reply::Fail, Reply::AcceptAfter(seconds(12))]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    let [heard] = world.run_until_idle().expect_heard(["email ada"]);

    let [first, second] = world.attempt_log(0).try_into().unwrap();
    assert_eq!([first.began_at, second.began_at], world.outside.attempts()[..]);
    assert_eq!((first.number, first.verdict, first.error.as_deref()), (1, Failed, Some("down")));
    assert_eq!((second.number, second.verdict, second.error), (2, Delivered, None));
    assert_eq!([first.took, second.took], [Some(Duration::ZERO), Some(seconds(12))]);
    assert_eq!(second.response, Response { status: Some(200), text: Some(heard.text) });
}

#[test]
fn a_lapsed_lease_is_logged_as_unanswered() {
    let mut world = World::with_rule(by_email()).with_channel("email", |it| it.on_unknown = OnUnknown::Hold);
    world.outside.script("email", [Reply::TakeInSilence]);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:00:01").restart().attempt_log(0), []);

    let [lapsed] = world.run_until_idle().attempt_log(0).try_into().unwrap();
    assert_eq!((lapsed.verdict, lapsed.took, lapsed.response), (Unanswered, None, Response::default()));
    assert_eq!([lapsed.began_at], world.outside.attempts()[..]);
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn a_response_is_cut_and_a_sensitive_type_keeps_only_the_status() {
    for (sensitive, kept_bytes) in [(false, Some(Response::BYTES_MAX)), (true, None)] {
        let mut rule = EventRule { sensitive, ..by_email() };
        rule.templates.body = template(&"x".repeat(5000));
        let mut world = World::with_rule(rule);
        world.at("09:00").submit(invitation("ada")).expect_sent();
        world.expect_heard(["09:00 email ada"]);

        let Response { status, text } = world.attempt_log(0).remove(0).response;
        assert_eq!((status, text.map(|text| text.len())), (Some(200), kept_bytes));
    }
}

#[test]
fn a_log_keeps_the_newest_attempts() {
    let mut world = World::with_rule(by_email()).with_channel("email", |it| it.retry = vec![seconds(1); 59]);
    world.outside.script("email", [Reply::Fail]);
    world.at("09:00").submit(invitation("ada")).expect_sent();

    let numbers = Vec::from_iter(world.run_until_idle().attempt_log(0).iter().map(|it| it.number));
    assert_eq!(numbers, Vec::from_iter(61 - LoggedAttempt::KEPT_MAX..=60));
}
