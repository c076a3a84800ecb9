//! Properties of the core, tested through its public interface on generated input.

mod fuzz;
mod health;
mod ingest;
mod keys;
mod layers;
mod model;
mod polls;
mod renames;
mod replays;
mod seen;
mod timelines;
mod values;
mod vectors;
mod world;

use proptest::test_runner::{Config, RngSeed};

/// The seed is fixed, so a failure repeats and needs no file to remember it.
fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
