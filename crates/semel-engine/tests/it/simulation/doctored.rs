//! Sound histories, falsified afterwards to show that the checker notices.

use semel_core::decision::Outcome;
use semel_core::delivery::{Delivery, DeliveryState};
use semel_core::state::Changes;

use super::check::{self, Harm};
use super::run::run;

#[track_caller]
fn assert_noticed(harm: Harm, what: &str, falsify: impl Fn(&mut Changes)) {
    let is_noticed = |seed| {
        let mut run = run(seed, None);
        assert!(run.findings.violations.is_empty(), "seed {seed} is not sound to begin with");
        run.history.commits.iter_mut().for_each(|commit| falsify(&mut commit.changes));
        let findings = check::of_history(&run.stage.settings, &run.history);
        findings.violations.iter().any(|found| (found.harm, found.what) == (harm, what))
    };
    assert!(super::SEEDS_IN_EVERY_TEST_RUN.into_iter().any(is_noticed), "no seed found that {what}");
}

fn swap_outcome(from: Outcome, to: Outcome) -> impl Fn(&mut Changes) {
    move |changes| {
        changes.decisions.iter_mut().filter(|made| made.outcome == from).for_each(|made| made.outcome = to)
    }
}

/// As if each chosen delivery were attempted the moment that it is touched.
fn hurry(is_chosen: fn(&Delivery) -> bool) -> impl Fn(&mut Changes) {
    move |changes| {
        changes.deliveries.values_mut().filter(|found| is_chosen(found)).for_each(|found| found.attempts += 1)
    }
}

#[test]
fn the_checker_notices_an_event_that_no_digest_carries() {
    assert_noticed(Harm::Lost, "an event is in no digest", |changes| changes.flushed.clear());
}

#[test]
fn the_checker_notices_a_digest_that_is_flushed_twice() {
    assert_noticed(Harm::Doubled, "an event is in one digest too many", |changes| {
        changes.flushed.extend_from_within(..)
    });
}

#[test]
fn the_checker_notices_a_throttle_that_lets_all_through() {
    assert_noticed(
        Harm::Doubled,
        "a throttle is over its limit",
        swap_outcome(Outcome::Throttled, Outcome::Sent),
    );
}

#[test]
fn the_checker_notices_a_throttle_that_lets_nothing_through() {
    assert_noticed(
        Harm::Lost,
        "something was throttled without cause",
        swap_outcome(Outcome::Sent, Outcome::Throttled),
    );
}

#[test]
fn the_checker_notices_a_change_that_does_not_wait_in_line() {
    assert_noticed(
        Harm::Unexpected,
        "a change overtook an earlier one",
        hurry(|found| found.is_waiting_in_line() && found.place.is_some_and(|place| place.behind.is_some())),
    );
}

#[test]
fn the_checker_notices_an_attempt_in_quiet_hours() {
    assert_noticed(
        Harm::Unexpected,
        "an attempt began in quiet hours",
        hurry(|found| found.state == DeliveryState::Queued),
    );
}
