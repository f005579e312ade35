//! `cargo bench`: each figure is a ratio of two sides that take turns in this one run.

mod forward;
mod functions;
mod processes;

#[allow(dead_code)]
#[path = "../suite/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../suite/rules.rs"]
mod rules;

use std::env;
use std::process::Command;

#[derive(Clone, Copy)]
enum Bound {
    AtMost(f64),
    AtLeast(f64),
    None,
}

fn main() {
    let has = |flag: &str| env::args().any(|argument| argument == flag);
    // `cargo test --all-targets` runs this too, without the flag and without the optimiser.
    if !has("--bench") {
        return println!("skipped: the benchmark runs under `cargo bench`");
    }
    if has("--pinned") {
        return processes::measure(functions::measure());
    }
    // A process that starts on another core pays a wake-up that varies more than the figures do.
    let mut pinned = Command::new("taskset");
    pinned.args(["-c", "0"]).arg(env::current_exe().unwrap()).args(["--bench", "--pinned"]);
    match pinned.status() {
        Ok(status) => assert!(status.success()),
        Err(_) => {
            println!("not pinned to one core, because taskset is missing");
            processes::measure(functions::measure());
        }
    }
    processes::judge_pace();
}

/// The lower quartile of each side over `rounds`, in which they take turns to go first. Noise only
/// ever adds to a cost, so that is steadier than the median.
fn quartiles(rounds: usize, sides: [&dyn Fn() -> f64; 2]) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            samples[side].push(sides[side]());
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[rounds / 4]
    })
}

fn row(label: &str, above: f64, below: f64, unit: &str, goal: Bound) {
    let ratio = above / below;
    let outcome = |met: bool| if met { "met" } else { "MISSED" };
    let goal = match goal {
        Bound::AtMost(most) => format!("at most {most:.2}: {}", outcome(ratio <= most)),
        Bound::AtLeast(least) => format!("at least {least}: {}", outcome(ratio >= least)),
        Bound::None => "no goal".into(),
    };
    println!("{label:<70} {ratio:>8.2} = {above:.2} / {below:.2} {unit}, {goal}");
}
