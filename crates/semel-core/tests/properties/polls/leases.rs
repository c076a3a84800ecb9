//! Who may poll, when, and with which validators.

use std::time::Duration;

use semel_core::poll::{
    Cadence, Extent, Occasion, POLL_LEASE, PollTurn, RetirePoller, UpdatePollLease, Validators,
};
use semel_core::value::{TimeOfDay, parse_zone};

use super::bench::*;

fn due_in(bench: &mut Bench, rule: &PollRule) -> Option<Duration> {
    if let PollTurn::DueIn(wait) = bench.begin(rule, Occasion::Schedule) { Some(wait) } else { None }
}

#[test]
fn a_node_that_lost_its_lease_commits_nothing() {
    let (mut bench, rule) = (Bench::new(), poller("a", 1));
    let stalled = bench.lease(&rule);
    assert!(bench.pass(POLL_LEASE / 2).world.execute(&UpdatePollLease::Renew(stalled.clone())));
    assert!(matches!(bench.pass(POLL_LEASE / 2).begin(&rule, Occasion::Request), PollTurn::Busy));

    let successor = bench.pass(POLL_LEASE / 2).lease(&rule);
    assert!(!bench.world.execute(&UpdatePollLease::Release(stalled.clone())));
    let late = bench.collect(&rule, stalled, vec![whole(ids(&[1]))]);
    assert!(bench.world.execute(&late).is_none() && bench.world.keys.is_empty());
    let run = bench.collect(&rule, successor, vec![whole(ids(&[2]))]);
    assert!(bench.world.execute(&run).is_some() && bench.world.execute(&run).is_none());
    bench.expect(["2"]);
}

#[test]
fn the_schedule_counts_from_the_last_run() {
    let (mut bench, mut rule) = (Bench::new(), poller("a", 1));
    bench.poll(&rule, [whole(Vec::new())]);
    assert_eq!(due_in(bench.pass(MINUTE), &rule), Some(DAY - MINUTE));

    // The run was at 09:00 in Paris.
    let at = ["08:35", "14:35"].map(|time| TimeOfDay::parse(time).unwrap()).into();
    rule.cadence = Cadence::Daily { at, zone: parse_zone("Europe/Paris").unwrap() };
    assert_eq!(due_in(&mut bench, &rule), Some(334 * MINUTE));
    assert!(matches!(bench.pass(3 * DAY).begin(&rule, Occasion::Schedule), PollTurn::Granted(..)));
}

#[test]
fn a_url_that_asks_for_a_wait_is_left_out_until_then() {
    let (mut bench, rule) = (Bench::new(), PollRule { cadence: Cadence::Every(MINUTE), ..poller("a", 2) });
    let lease = bench.lease(&rule);
    let mut run = bench.collect(&rule, lease, vec![whole(Vec::new()), whole(Vec::new())]);
    (run.listings[0].wait, run.listings[1].wait) = (Some(60 * MINUTE), Some(5 * MINUTE));
    bench.world.execute(&run);

    assert_eq!(due_in(&mut bench, &rule), Some(5 * MINUTE));
    let PollTurn::Granted(_, urls) = bench.pass(5 * MINUTE).begin(&rule, Occasion::Schedule) else {
        panic!()
    };
    assert_eq!(urls.iter().map(|(url, _)| *url).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_paged_list_is_read_in_full_again_whatever_its_first_page_says() {
    let validators = Validators { etag: Some("v1".into()), last_modified: None };
    for (later, expected) in [(14 * MINUTE, [true, true]), (15 * MINUTE, [true, false])] {
        let (mut bench, rule) = (Bench::new(), poller("a", 2));
        let list = |is_paged| (Extent::Whole { validators: validators.clone(), is_paged }, Vec::new());
        bench.poll(&rule, [list(false), list(true)]);
        let PollTurn::Granted(_, urls) = bench.pass(later).begin(&rule, Occasion::Request) else { panic!() };
        assert_eq!(Vec::from_iter(urls.iter().map(|(_, it)| it.validators == validators)), expected);
    }
}

#[test]
fn a_poller_that_no_node_has_is_forgotten_after_the_retention() {
    let (mut bench, rule) = (Bench::new(), PollRule { cadence: Cadence::Every(99 * DAY), ..poller("a", 1) });
    let retire = RetirePoller(rule.source.name.clone());
    bench.poll(&rule, [whole(ids(&[1, 2]))]);
    assert!(!bench.pass(30 * DAY).world.execute(&retire));
    // Another node still has it, and asks whether it is due.
    assert!(due_in(bench.pass(DAY), &rule).is_some());
    assert!(!bench.pass(7 * DAY).world.execute(&retire));
    assert!(!bench.pass(7 * DAY - MINUTE).world.execute(&retire));

    assert!(bench.pass(MINUTE).world.execute(&retire));
    // Each item has its key and its state.
    let end = bench.world.now + 7 * DAY;
    assert_eq!(Vec::from_iter(bench.world.keys.values().map(|record| record.expires_at)), [end; 4]);
    assert_eq!(due_in(&mut bench, &rule), None);
}
