//! Seeded simulation: several nodes on one store, under generated traffic and faults. Then the faults stop,
//! the outbox drains, and a checker holds the history of the run against the promise.
//!
//! ```text
//! traffic ─▶ engine ─▶ edition ─▶ faults ─▶ optimistic (in some runs) ─▶ recorder ─▶ SQLite in memory
//!               └────▶ receiver                    all of it noted in the history ─▶ check
//! ```
//!
//! A feature joins with its settings in `config`, a generator in `traffic` if it has commands of its own, a
//! module in `check`, and a `Mark` for each branch that the seeds must reach.

mod check;
mod cluster;
mod config;
mod courses;
mod doctored;
mod edition;
mod faults;
mod history;
mod marks;
mod optimistic;
mod planted;
mod receiver;
mod run;
mod stage;
mod traffic;

use std::ops::Range;
use std::panic::catch_unwind;
use std::sync::Mutex;
use std::thread;

use self::check::{Findings, Harm};
use self::marks::Mark;
use self::run::run;

const SEEDS_IN_EVERY_TEST_RUN: Range<u64> = 0..300;
const VIOLATIONS_SHOWN_MAX: usize = 5;

/// Runs the seeds on every core, prints the totals, and fails if any seed does.
fn simulate(seeds: Range<u64>) -> Findings {
    let (left, totals, failed) =
        (Mutex::new(seeds.clone()), Mutex::<Findings>::default(), Mutex::new(Vec::new()));
    let next_seed = || left.lock().unwrap().next();
    let work = || {
        while let Some(seed) = next_seed() {
            let findings = catch_unwind(|| run(seed, None).findings).ok();
            if findings.as_ref().is_none_or(|findings| !findings.violations.is_empty()) {
                let violations = findings.iter().flat_map(|findings| &findings.violations);
                let shown: String =
                    violations.take(VIOLATIONS_SHOWN_MAX).map(|found| format!("\n  {found}")).collect();
                println!("seed {seed} failed; repeat it with `scripts/simulate 1 {seed}`{shown}");
                failed.lock().unwrap().push(seed);
            }
            totals.lock().unwrap().add(findings.unwrap_or_default());
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });

    let (totals, failed) = (totals.into_inner().unwrap(), failed.into_inner().unwrap());
    for &mark in Mark::ALL {
        println!("{:>10}  {mark:?}", totals.marks.count(mark));
    }
    let [lost, doubled, unexpected] =
        [Harm::Lost, Harm::Doubled, Harm::Unexpected].map(|harm| totals.count(harm));
    let acknowledged = totals.marks.count(Mark::Acknowledged);
    println!(
        "seeds {seeds:?}: {acknowledged} acknowledged, {lost} lost, {doubled} doubled, {unexpected} unexpected"
    );
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    totals
}

#[test]
fn nothing_is_lost_or_doubled_under_faults() {
    let totals = simulate(SEEDS_IN_EVERY_TEST_RUN);
    let unreached: Vec<_> = Mark::ALL.iter().filter(|&&mark| totals.marks.count(mark) == 0).collect();
    assert!(unreached.is_empty(), "no seed reached {unreached:?}");
}

#[test]
#[ignore = "scripts/simulate chooses the seeds"]
fn nothing_is_lost_or_doubled_in_the_chosen_seeds() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let first = number("SEMEL_FIRST_SEED").unwrap_or(0);
    simulate(first..first + number("SEMEL_SEED_COUNT").unwrap_or(1));
}

#[test]
fn a_seed_repeats_its_run_exactly() {
    let story = |seed| format!("{:?}", run(seed, None).history);
    let mut previous = String::new();
    for seed in 0..10 {
        let first = story(seed);
        assert!(first == story(seed), "seed {seed} ran differently the second time");
        assert!(first != previous, "seed {seed} ran as the one before it");
        previous = first;
    }
}
