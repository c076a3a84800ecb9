//! The commit loop under failures, overload and bad neighbours.

use semel_core::model::DeliveryState::{Delivered, Sending, Unknown};
use semel_core::rules::OnUnknown;
use semel_core::state::{Command, Draft, Needs};
use semel_engine::EngineError;
use semel_store::StoreError;

use super::world::{Answer, World};
use super::{by_email, disk_full, invitation, records_a_success, with_id};
use crate::support::seconds;

#[test]
fn a_failed_commit_leaves_no_key_and_the_retry_is_delivered_once() {
    let mut world = World::with_rule(by_email());
    let request = || with_id("req-1", invitation("ada"));
    world.faults.fail_commits(disk_full(), |_| true);
    world.at("09:00").submit(request()).expect_error(disk_full());
    world.faults.heal();
    let first = world.at("09:00:01").submit(request()).expect_sent();
    world.at("09:00:02").submit(request()).expect_replay_of(first);
    world.expect_heard(["09:00:01 email ada"]);
}

#[test]
fn when_storing_a_success_fails_the_write_is_retried_and_not_the_send() {
    for error in [disk_full(), StoreError::Refused("permission denied".into())] {
        let mut world = World::with_rule(by_email());
        world.faults.fail_commits(error, records_a_success);
        world.at("09:00").submit(invitation("ada")).expect_sent();
        assert_eq!(world.at("09:01").states(), [Sending]);
        world.faults.heal();
        assert_eq!(world.at("09:01:02").states(), [Delivered]);
        world.expect_heard(["09:00 email ada"]);
    }
}

#[test]
fn a_result_that_the_store_keeps_refusing_leaves_the_attempt_unanswered() {
    let mut world =
        World::with_rule(by_email()).with_channel("email", |email| email.on_unknown = OnUnknown::Hold);
    world.faults.fail_commits(StoreError::Refused("bad data".into()), records_a_success);
    world.at("09:00").submit(invitation("ada")).expect_sent();
    assert_eq!(world.at("09:04:59").states(), [Sending]);
    assert_eq!(world.at("09:05:03").states(), [Unknown]);
    world.expect_heard(["09:00 email ada"]);
}

/// Takes up as much of the queue as one request may.
struct Heavy;

impl Command for Heavy {
    type Reply = ();

    fn needs(&self, _: &mut Needs) {}

    fn apply(&self, _: &mut Draft) {}

    fn weight(&self) -> usize {
        1_000_000
    }
}

#[test]
fn a_full_queue_turns_requests_away_and_recovers() {
    let mut world = World::with_rule(by_email());
    world.at("09:00").faults.stall(seconds(5));
    let waiting = [(); 4].map(|()| world.begin(Heavy));
    world.at("09:00:01").submit(invitation("ada")).expect_error(EngineError::Overloaded);
    assert_eq!(waiting.map(|pending| world.finish(pending)), [const { Ok(()) }; 4]);
    world.at("09:00:06").submit(invitation("ada")).expect_sent();
    world.expect_heard(["09:00:06 email ada"]);
}

#[test]
fn a_request_that_waited_too_long_is_turned_away_and_not_committed() {
    let mut world = World::with_rule(by_email());
    world.at("09:00").faults.stall(seconds(20));
    let first = world.begin_submit(invitation("ada"));
    world.at("09:00:01").submit(invitation("bob")).expect_error(EngineError::Overloaded);
    Answer(world.finish(first)).expect_sent();
    world.expect_heard(["09:00:20 email ada"]);
}

#[test]
fn an_event_that_the_store_refuses_does_not_fail_the_others_in_its_commit() {
    let mut world = World::with_rule(by_email());
    let refusal = StoreError::Refused("too big".into());
    world.at("09:00").faults.fail_commits(refusal.clone(), |changes| {
        changes.events.iter().any(|stored| stored.event.id.as_deref() == Some("bob"))
    });
    let pending = ["ada", "bob", "eve"].map(|name| world.begin_submit(with_id(name, invitation(name))));
    let [ada, bob, eve] = pending.map(|pending| Answer(world.finish(pending)));
    assert_eq!(world.faults.failed_commits()[0], 3, "the three shared a commit");
    ada.expect_sent();
    bob.expect_error(refusal);
    eve.expect_sent();
    world.expect_heard(["09:00 email ada", "09:00 email eve"]);
}

struct Buggy;

impl Command for Buggy {
    type Reply = ();

    fn needs(&self, _: &mut Needs) {}

    fn apply(&self, _: &mut Draft) {
        panic!("a bug in one command");
    }
}

#[test]
fn a_command_that_panics_does_not_fail_the_others_in_its_commit() {
    let mut world = World::with_rule(by_email());
    let (good, bad) = (world.at("09:00").begin_submit(invitation("ada")), world.begin(Buggy));
    assert!(matches!(world.finish(bad), Err(EngineError::Store(StoreError::Refused(_)))));
    Answer(world.finish(good)).expect_sent();
    world.expect_heard(["09:00 email ada"]);
}

#[test]
fn an_abandoned_request_is_still_committed() {
    let mut world = World::with_rule(by_email());
    world.at("09:00").faults.stall(seconds(5));
    let ahead = world.begin_submit(invitation("ada"));
    let abandoned = world.at("09:00:01").begin_submit(invitation("bob"));
    world.at("09:00:02");
    abandoned.abort();
    Answer(world.finish(ahead)).expect_sent();
    world.expect_heard(["09:00:05 email ada", "09:00:05 email bob"]);
}
