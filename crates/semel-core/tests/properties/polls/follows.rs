//! One thread, with the id 1, and its comments from 10 on.

use std::time::Duration;

use semel_core::poll::{Extent, FirstRun};

use super::bench::*;

fn following() -> PollRule {
    PollRule { follow: vec![lane("comment")], first_run: FirstRun::Skip, ..poller("a", 1) }
}

impl Bench {
    /// Adds a comment, and gives the list in which the thread is as new as that.
    fn comment(&mut self, id: u64) -> [List; 1] {
        let comment = self.dated(id, Duration::ZERO);
        self.children.get_or_insert_default().push(comment);
        [whole(vec![self.dated(1, Duration::ZERO)])]
    }
}

#[test]
fn a_lane_takes_what_lies_between_its_parents_two_times() {
    let (mut bench, rule) = (Bench::new(), following());
    let first = bench.comment(10);
    bench.poll(&rule, first);
    let late = [bench.dated(11, MINUTE), bench.dated(12, DAY)];
    bench.children.as_mut().unwrap().extend(late);
    let second = bench.pass(30 * DAY).comment(13);
    let third = bench.pass(MINUTE).comment(14);

    bench.poll(&rule, second);
    bench.expect(["1", "11", "13"]);
    bench.pass(30 * DAY).poll(&rule, third);
    bench.expect(["1", "14"]);
}

#[test]
fn a_failed_request_loses_no_comment_and_sends_no_backlog() {
    let (mut bench, rule) = (Bench::new(), following());
    for id in [10, 11] {
        let list = bench.pass(DAY).comment(id);
        let comments = bench.children.take();
        bench.poll(&rule, list.clone());
        bench.children = comments;
        bench.poll(&rule, list);
    }
    bench.expect(["1", "11"]);
}

#[test]
fn a_forgotten_thread_comes_back_without_its_old_comments() {
    let (mut bench, rule) = (Bench::new(), following());
    let first = bench.comment(10);
    bench.poll(&rule, first);
    bench.poll(&rule, [whole(Vec::new())]);
    let again = bench.pass(30 * DAY).comment(11);
    bench.poll(&rule, again);
    bench.expect(["1", "11"]);
}

#[test]
fn a_comment_that_two_lanes_find_is_one_event() {
    let (mut bench, threads) = (Bench::new(), PollRule { first_run: FirstRun::Emit, ..following() });
    let comments = PollRule { list: lane("comment"), ..poller("b", 1) };
    let list = bench.comment(10);
    bench.poll(&comments, [whole(bench.children.clone().unwrap())]);
    bench.poll(&threads, list);
    bench.expect(["10", "1"]);
}

#[test]
fn a_thread_that_is_first_listed_brings_only_the_comments_since_the_last_good_run() {
    let (mut bench, rule) = (Bench::new(), following());
    bench.poll(&rule, [whole(Vec::new())]);
    bench.pass(DAY).poll(&rule, [(Extent::Unchanged, Vec::new())]);
    let earlier = [(10, 365 * DAY), (11, 6 * MINUTE), (12, 4 * MINUTE)].map(|(id, ago)| bench.dated(id, ago));
    bench.children = Some(earlier.into());
    let list = bench.pass(60 * MINUTE).comment(13);

    // Neither a failed list nor a failed lane moves the bound.
    bench.pass(60 * MINUTE).poll(&rule, [(Extent::Partial, Vec::new())]);
    let comments = bench.children.take();
    bench.pass(60 * MINUTE).poll(&rule, list.clone());
    bench.children = comments;
    bench.pass(60 * MINUTE).poll(&rule, list);
    bench.expect(["1", "12", "13"]);
    let next = bench.pass(DAY).comment(14);
    bench.poll(&rule, next);
    bench.expect(["1", "14"]);
}
