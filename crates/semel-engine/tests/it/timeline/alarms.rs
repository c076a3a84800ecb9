//! Alertmanager's outages, told apart by `startsAt`.

use semel_core::rules::{Dedup, Throttle};

use super::world::World;
use super::*;

fn on_status() -> EventRule {
    let on_change = Some(fields(&["data.status"]));
    let dedup = Dedup { window: 12 * HOUR, fields: fields(&["subject"]), group: None, on_change };
    EventRule { dedup: Some(dedup), ..EventRule::new("*") }
}

/// A report is its arrival, its status and its `startsAt`.
fn report(world: &mut World, (at, status, starts_at): (&str, &str, &str)) {
    let data = json!({"status": status, "startsAt": format!("2026-01-05T{starts_at}Z")});
    _ = world
        .at(at)
        .submit(json!({"type": "alertmanager.alert", "subject": "f1", "to": "ada", "data": data}));
}

/// The positions of the reports that were told.
fn told(reports: &[(&str, &str, &str)]) -> Vec<usize> {
    let mut world = World::with_rule(on_status());
    let mut is_told = |at: &usize| {
        report(&mut world, reports[*at]);
        !world.outside.take_heard().is_empty()
    };
    (0..reports.len()).filter(|at| is_told(at)).collect()
}

#[test]
fn a_replica_that_lags_does_not_replace_a_state_that_waits_for_room() {
    let (fired, ended) = (("09:00", "firing", "08:00"), ("09:01", "resolved", "08:00"));
    let (again, late_end) = (("09:02", "firing", "09:02"), ("09:03", "resolved", "08:00"));
    for (limit, reports, last) in [
        (1, &[fired, ended, again, late_end][..], "09:02Z\nstatus: firing"),
        (2, &[fired, ended, again, late_end], "09:02Z\nstatus: firing"),
        (1, &[fired, ended, ("09:02", "firing", "08:00")], "08:00Z\nstatus: resolved"),
    ] {
        let mut world =
            World::with_rule(EventRule { throttle: Some(Throttle::new(limit, HOUR)), ..on_status() });
        reports.iter().for_each(|it| report(&mut world, *it));
        assert_eq!(world.at("11:00").outside.take_heard().len(), limit + 1);
        assert!(world.inbox("ada")[limit].body.ends_with(last), "{reports:?}");
    }
}

#[test]
fn a_later_start_is_another_outage_though_a_silence_hid_the_end_of_the_first() {
    let first = ("09:00", "firing", "09:00");
    assert_eq!(
        told(&[
            first,
            ("11:00", "firing", "11:00"),
            ("11:01", "firing", "09:00"),
            ("15:00", "firing", "11:00")
        ]),
        [0, 1]
    );
    assert_eq!(told(&[first, ("09:06", "firing", "09:05"), ("09:07", "firing", "09:05:01")]), [0, 2]);
}

#[test]
fn a_replica_that_lags_tells_nothing_again() {
    let lagging = |start| {
        told(&[
            ("09:00", "firing", "09:00"),
            ("09:01", "firing", start),
            ("09:10", "resolved", "09:00"),
            ("09:11", "firing", start),
            ("09:12", "resolved", start),
        ])
    };
    assert_eq!([lagging("09:00"), lagging("09:00:30")], [[0, 2]; 2]);
}

#[test]
fn an_outage_that_was_resolved_by_timeout_fires_again_after_five_minutes() {
    let reports = [
        ("09:00", "firing"),
        ("09:10", "resolved"),
        ("09:14:59", "firing"),
        ("09:15", "firing"),
        ("09:16", "resolved"),
    ];
    assert_eq!(told(&reports.map(|(at, status)| (at, status, "09:00"))), [0, 1, 3, 4]);
}

#[test]
fn a_quick_second_outage_is_told_and_the_first_ones_end_does_not_clear_it() {
    let reports = [
        ("09:00", "firing", "09:00"),
        ("09:01", "resolved", "09:00"),
        ("09:02", "firing", "09:02"),
        ("09:02:10", "resolved", "09:00"),
        ("09:03", "resolved", "09:02"),
    ];
    assert_eq!(told(&reports), [0, 1, 2, 4]);
}

#[test]
fn reminders_raise_no_finding() {
    let mut world = World::with_rule(EventRule::new("*"));
    for kind in ["alertmanager.alert", "clicked"] {
        let event = json!({"type": kind, "source": kind, "subject": "f1", "to": "ada"});
        world.at("09:00").submit_in_turn(&vec![event; 200]);
    }
    world.expect_heard(["09:00 inbox ada", "09:00 inbox ada"]);
    assert_eq!(world.findings(), ["fanout clicked"]);
}
