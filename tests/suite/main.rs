//! Every test that sees the project from outside, built as one program.
//!
//! Ignored tests go by name: `ci_` ones are run by `.ci/run`, `by_hand_` ones and `sweeps` by you.

mod agreement;
mod check;
mod cli;
mod explain;
mod harness;
mod judge;
#[cfg(target_os = "linux")]
mod misbehaviour;
mod reader;
mod readme;
mod rules;
mod samples;
mod solvers;
mod submissions;
mod sweeps;
mod textbook;

// The binary's own files, which are no part of the library.
#[allow(dead_code)]
#[path = "../../src/input.rs"]
mod input;
#[path = "../../src/judge/random.rs"]
mod random;
#[allow(dead_code)]
#[path = "../../src/text.rs"]
mod text;

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1697), failure_persistence: None, ..Config::default() }
}

#[test]
#[cfg(not(target_os = "linux"))]
#[ignore = "misbehaving programs are tested on Linux only"]
fn misbehaviour() {
    panic!("these tests need /proc and setsid");
}
