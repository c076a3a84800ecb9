//! Producer sequences over time.

use semel_core::rules::EventRule;
use serde_json::{Value, json};

use super::world::{Answer, World};
use super::{HOUR, comment};

fn numbered(epoch: u64, sequence: u64, content: u64) -> Value {
    let mut event = comment(content);
    event["producer"] = json!({"id": "p1", "epoch": epoch, "sequence": sequence});
    event
}

#[track_caller]
fn code(answer: Answer) -> &'static str {
    answer.0.unwrap().unwrap_err().refusal.code()
}

#[test]
fn a_repeat_is_replayed_and_a_gap_or_a_silent_restart_is_refused() {
    let mut world = World::with_rule(EventRule::new("*"));
    world.at("09:00").submit(numbered(0, 0, 0)).expect_sent();
    let second = world.submit(numbered(0, 1, 1)).expect_sent();
    world.restart().submit(numbered(0, 1, 1)).expect_replay_of(second);
    world.submit(numbered(0, 2, 2)).expect_sent();
    assert_eq!(code(world.submit(numbered(0, 4, 4))), "out_of_order");

    assert_eq!(code(world.submit(numbered(0, 0, 100))), "id_reused");
    assert_eq!(code(world.submit(numbered(1, 1, 100))), "out_of_order");
    world.submit(numbered(1, 0, 100)).expect_sent();
    assert_eq!(code(world.submit(numbered(0, 3, 3))), "fenced");
    world.expect_heard(["09:00 inbox ada"; 4]);
}

#[test]
fn the_last_five_requests_are_remembered() {
    let mut world = World::with_rule(EventRule::new("*"));
    let receipts =
        [40, 41, 42, 43, 44, 45].map(|n| world.at("09:00").submit(numbered(3, n, n)).expect_sent());
    for (n, receipt) in (40..).zip(receipts).skip(1) {
        world.submit(numbered(3, n, n)).expect_replay_of(receipt);
    }
    assert_eq!(code(world.submit(numbered(3, 40, 40))), "out_of_order");
    world.expect_heard(["09:00 inbox ada"; 6]);
}

#[test]
fn a_producer_is_forgotten_when_the_retention_of_ids_has_passed_since_its_last_use() {
    let mut world = World::with_rule(EventRule::new("*"));
    let first = world.at("09:00").submit(numbered(2, 0, 0)).expect_sent();
    world.at("+6d 09:00").submit(numbered(2, 0, 0)).expect_replay_of(first);
    assert_eq!(code(world.at("+13d 08:59:59.999").submit(numbered(1, 9, 9))), "fenced");
    world.at("+13d 09:00").submit(numbered(1, 9, 9)).expect_sent();
    world.expect_heard(["09:00 inbox ada", "+13d 09:00 inbox ada"]);
}

#[test]
fn a_replay_after_the_clock_has_stepped_back_does_not_forget_a_producer_sooner() {
    let mut world = World::with_rule(EventRule::new("*"));
    let first = world.at("09:00").submit(numbered(0, 0, 0)).expect_sent();
    world.step_clock_back(HOUR).submit(numbered(0, 0, 0)).expect_replay_of(first);
    assert_eq!(code(world.at("+7d 08:30").submit(numbered(0, 2, 2))), "out_of_order");
    world.expect_heard(["09:00 inbox ada"]);
}
