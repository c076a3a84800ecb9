//! One item, whose version is its state.

use proptest::prelude::*;
use semel_core::poll::{Emit, Extent, FirstRun};
use semel_core::rules::{Dedup, EventRule};
use semel_core::template::{Markup, Template};
use semel_core::value::Path;
use serde_json::{Value, json};

use super::bench::*;

fn watching(name: &str, urls: usize) -> PollRule {
    PollRule { first_run: FirstRun::Skip, ..poller(name, urls) }
}

/// `-` is a list without the item.
fn showing(state: &str) -> List {
    whole(Vec::from_iter((state != "-").then(|| json!({"id": 1, "version": state}))))
}

/// With the default window, and a clock that stands still.
fn bench() -> Bench {
    with_window(Dedup::default())
}

fn with_window(dedup: Dedup) -> Bench {
    let (mut bench, to) = (Bench::new(), vec![Template::compile("ada", Markup::Plain).unwrap().into()]);
    bench.world.set_rule(EventRule { to, dedup: Some(dedup), ..EventRule::new("*") });
    bench
}

impl Bench {
    /// The states that Ada has heard of.
    fn told(&self) -> String {
        let sent = self.world.accepted.iter().filter(|stored| stored.counters.sent > 0);
        let data = sent.map(|it| serde_json::from_str::<Value>(it.event.data.as_ref().unwrap()).unwrap());
        let states =
            data.filter_map(|data| Some(data["items"].get(0).unwrap_or(&data)["version"].as_str()?.into()));
        states.collect::<Vec<String>>().join(" ")
    }

    fn watch(&mut self, rule: &PollRule, states: &str) -> String {
        states.split(' ').for_each(|state| _ = self.poll(rule, [showing(state)]));
        self.told()
    }
}

#[test]
fn a_return_to_an_earlier_state_is_told_however_soon() {
    for emit in [Emit::Each, Emit::Batch { items_max: 9 }] {
        let rule = PollRule { emit, ..watching("a", 1) };
        assert_eq!(bench().watch(&rule, "up down up down"), "down up down");
        assert_eq!(bench().watch(&rule, "up up down down - down - up up down up"), "down up down up");
    }
}

#[test]
fn a_window_that_the_type_sets_holds_as_written() {
    let mut bench = with_window(Dedup { window: DAY, ..Dedup::default() });
    assert_eq!(bench.watch(&watching("a", 1), "up down up down"), "down up");
}

#[test]
fn a_version_that_is_the_time_does_not_return() {
    let mut rule = watching("a", 1);
    rule.list.time = Some(Path::member("version"));
    assert_eq!(bench().watch(&rule, "1700000001 1700000002 1700000001 1700000002"), "1700000002");
}

#[test]
fn urls_that_disagree_for_a_while_do_not_flap() {
    for (first, second, told) in [
        ("up down down down up up up", "up up up down down down up", "down up"),
        ("up down up up", "up up down up", "down up"),
        ("1 2 3 3 3", "1 1 1 2 3", "2 3"),
        ("1 2 3 3 3", "- - - 2 2", "2 3"),
        // One that is stuck, or has dropped the item, hides nothing.
        ("up down up down up", "up up up up up", "down up down up"),
        ("up down down up down", "up down - - -", "down up down"),
    ] {
        let (mut one_source, mut two_sources) = (bench(), bench());
        for (a, b) in first.split(' ').zip(second.split(' ')) {
            one_source.poll(&watching("a", 2), [showing(a), showing(b)]);
            two_sources.poll(&watching("b", 1), [showing(b)]);
            two_sources.poll(&watching("a", 1), [showing(a)]);
        }
        assert_eq!([one_source.told(), two_sources.told()], [told; 2], "{first} / {second}");
    }
}

#[test]
fn a_state_outlasts_the_retention_and_the_time_bound() {
    let (mut bench, rule) = (bench(), watching("a", 1));
    let created = (bench.world.now - DAY).to_string();
    for state in ["open", "closed", "open", "merged"] {
        for _ in 0..2 {
            bench
                .pass(30 * DAY)
                .poll(&rule, [whole(vec![json!({"id": 1, "version": state, "time": created})])]);
        }
    }
    assert_eq!(bench.told(), "closed open merged");
}

#[test]
fn a_return_on_the_first_page_is_told_once_though_the_next_fails() {
    let (mut bench, rule) = (bench(), watching("a", 1));
    bench.watch(&rule, "up down");
    bench.poll(&rule, [(Extent::Partial, showing("up").1)]);
    assert_eq!([bench.told(), bench.watch(&rule, "up")], ["down up"; 2]);
}

#[test]
fn a_child_returns_to_an_earlier_state_too() {
    let (mut bench, rule) = (bench(), PollRule { follow: vec![lane("check")], ..watching("a", 1) });
    for state in ["passed", "failed", "failed", "passed", "failed"] {
        bench.children = Some(showing(state).1);
        let parent = json!({"id": 7, "time": bench.pass(MINUTE).world.now.to_string()});
        bench.poll(&rule, [whole(vec![parent])]);
    }
    assert_eq!(bench.told(), "failed passed failed");
}

proptest! {
    #[test]
    fn sources_that_see_the_same_states_tell_of_each_change_once(
        runs in prop::collection::vec((prop::sample::select(&["up", "slow", "down"][..]), 0..10_u32, any::<bool>()), 1..20),
    ) {
        let (mut bench, mut rules) = (bench(), [poller("a", 1), poller("b", 1)]);
        for (state, days, swaps) in &runs {
            rules.rotate_left(usize::from(*swaps));
            bench.pass(*days * DAY);
            rules.iter().for_each(|rule| _ = bench.watch(rule, state));
        }
        let mut changes: Vec<_> = runs.iter().map(|(state, ..)| *state).collect();
        changes.dedup();
        prop_assert_eq!(bench.told(), changes.join(" "));
    }
}
