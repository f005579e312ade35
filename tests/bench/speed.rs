//! `cargo bench`: each figure is a ratio of two medians, measured turn by turn in this one run.

mod forward;
mod functions;
mod processes;

#[allow(dead_code)]
#[path = "../suite/harness.rs"]
mod harness;
#[path = "../../src/judge/random.rs"]
mod random;
#[allow(dead_code)]
#[path = "../suite/rules.rs"]
mod rules;

#[derive(Clone, Copy)]
enum Bound {
    AtMost(f64),
    AtLeast(f64),
    None,
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and without the optimiser.
    if std::env::args().any(|argument| argument == "--bench") {
        processes::measure(functions::measure());
    } else {
        println!("skipped: the benchmark runs under `cargo bench`");
    }
}

/// The median of each side over `rounds`, in which they take turns to go first.
fn medians(rounds: usize, sides: [&dyn Fn() -> f64; 2]) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            samples[side].push(sides[side]());
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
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
