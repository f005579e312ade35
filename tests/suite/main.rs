//! Every test that sees the project from outside, built as one program.
//!
//! Ignored tests go by name: `ci_` ones are run by `.ci/run`, `by_hand_` ones and `sweeps` by you.
//! It runs the `ci_c_` ones twice: with gcc, and with clang in place of a Mac's compiler.
//! It runs those in `versions` again with the oldest and the newest of each tool.

mod agreement;
mod c_and_cpp;
mod check;
mod cli;
mod diagnosis;
mod explain;
mod harness;
mod judge;
mod languages;
#[cfg(target_os = "linux")]
mod looks;
#[cfg(target_os = "linux")]
mod misbehaviour;
mod readme;
mod rules;
mod samples;
#[cfg(unix)]
mod setups;
mod solvers;
mod submissions;
mod sweeps;
mod textbook;
mod versions;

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
