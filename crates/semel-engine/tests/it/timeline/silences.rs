//! A silence holds back what it matches, and never has the last word on a state.

use semel_core::dispatch::LiftSilence;
use semel_core::value::Tenant;

use super::world::World;
use super::*;

#[test]
fn it_drops_what_it_matches_and_opens_no_window() {
    let mut world = World::with_rule(EventRule::new("*"));
    world.at("09:00").silence(&[("data.n", "1")], Duration::from_secs(10));
    world.restart().submit(comment(1)).expect_silenced();
    world.submit(comment(2)).expect_sent();
    world.at("09:00:10").submit(comment(1)).expect_sent();
    world.expect_heard(["09:00 inbox ada", "09:00:10 inbox ada"]);
}

#[test]
fn an_alarm_that_still_stands_is_told_when_it_ends_and_then_escalates() {
    let mut world = World::with_rule(alarm_rule());
    world.at("09:00").silence(&[("subject", "db")], HOUR);
    for _ in 0..2 {
        world.submit(db_is("down")).expect_silenced();
    }
    world.run_until_idle().expect_heard(["10:00 inbox ada", "10:10 email ada"]);
    world.submit(db_is("down")).expect_deduped();
}

#[test]
fn an_alarm_that_came_and_went_within_it_is_never_told() {
    let mut world = World::with_rule(alarm_rule());
    world.silence(&[], HOUR);
    world.submit(db_is("down")).expect_silenced();
    assert_eq!(world.submit(db_is("up")).receipt().counters.sent, 0);
}

#[test]
fn lifting_it_tells_the_state_at_once_unless_another_still_holds() {
    let mut world = World::with_rule(EventRule { steps: vec![], ..alarm_rule() });
    world.silence(&[], HOUR);
    let longer = world.silence(&[], 5 * HOUR);
    world.submit(db_is("down")).expect_silenced();
    assert!(world.at("00:30").execute(LiftSilence(Tenant::default(), longer)));
    world.run_until_idle().expect_heard(["01:00 inbox ada"]);
}

#[test]
fn it_puts_off_the_escalation_of_an_alarm_that_was_heard() {
    let mut world = World::with_rule(alarm_rule());
    world.at("09:00").submit(db_is("down")).expect_sent();
    world.at("09:05").silence(&[], HOUR);
    world.run_until_idle().expect_heard(["09:00 inbox ada", "10:05 email ada"]);
}

#[test]
fn it_holds_for_what_falls_due_within_it_and_not_for_what_only_arrives_then() {
    let mut world = World::with_rule(EventRule::new("*"));
    world.submit(sent_at("09:30", comment(1))).expect_scheduled();
    world.at("09:00").silence(&[], HOUR);
    world.submit(sent_at("11:00", comment(2))).expect_scheduled();
    world.run_until_idle().expect_heard(["11:00 inbox ada"]);
}

#[test]
fn a_state_does_not_expire_while_it_is_silenced() {
    let (personal, expires) = (channel_names(&["email"]), Some(Duration::from_mins(1)));
    let mut world = World::with_rule(EventRule { personal, expires, steps: vec![], ..alarm_rule() });
    world.silence(&[], HOUR);
    world.submit(db_is("down")).expect_silenced();
    world.run_until_idle().expect_heard(["01:00 email ada"]);
}

#[test]
fn a_heartbeat_that_has_stopped_is_told_when_it_ends() {
    let mut world = World::with_rule(EventRule { delay: Some(HOUR), replace: true, ..by_email() });
    world.silence(&[], 3 * HOUR);
    for id in ["ada", "bob"] {
        world.submit(invitation(id)).expect_scheduled();
    }
    world.at("02:30").submit(invitation("bob")).expect_scheduled();
    world.run_until_idle().expect_heard(["03:00 email ada", "03:30 email bob"]);
}

#[test]
fn an_acknowledgement_holds_for_the_repeats_that_came_within_it() {
    let mut world = World::with_rule(alarm_rule());
    world.silence(&[], HOUR);
    let [first, _] = [(); 2].map(|()| world.submit(db_is("down")).expect_silenced());
    world.acknowledge(first.event);
    world.run_until_idle().expect_heard(["01:00 inbox ada"]);
}
