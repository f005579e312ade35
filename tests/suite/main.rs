//! Every test that sees the project from outside, built as one program.

mod agreement;
#[path = "../../src/judge/random.rs"]
mod random;
mod rules;
mod solvers;
mod sweeps;
mod textbook;

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1697), failure_persistence: None, ..Config::default() }
}
