//! What the growth of a program's cost says, from measured figures alone.

use super::cause::{Cause, Finding};
use crate::problem::{Pair, Problem, Question};
use crate::text::counted;
use hideseek::textbook::Arrivals;

/// A search that exceeds a limit within this many seconds cannot blame the length of its walk.
pub const SHORT: u32 = 60;

/// One run: its input, the seconds that a search of it lasts, and its cost.
#[derive(Clone, Copy)]
pub struct Rung {
    pub pair: Pair,
    pub length: u32,
    pub time: f64,
    pub mb: f64,
    pub finished: bool,
}

/// Two ladders of runs. Each starts with a very short input, whose cost is that of starting up.
pub struct Figures {
    pub problem: &'static Problem,
    pub failed_length: u32,
    /// Near cell 0, a second longer each time.
    pub low: Vec<Rung>,
    /// Where few teleports fit, twice as long each time.
    pub high: Vec<Rung>,
}

/// Whether a ladder has shown all that it can.
pub fn is_enough(base: Rung, rung: Rung) -> bool {
    // Memory that grows each second needs more rungs, since a table of marks grows in jumps.
    let swells = rung.length <= SHORT && rung.mb >= base.mb + 4.0;
    let (time, mb) = if swells { (1.0, 72.0) } else { (0.4, 48.0) };
    !rung.finished || rung.time >= time + 2.0 * base.time || rung.mb >= mb + 3.0 * base.mb
}

/// The rungs that finished, each with its cost beyond that of starting up.
fn extra(ladder: &[Rung]) -> Vec<Rung> {
    let time = ladder.iter().map(|rung| rung.time).fold(f64::MAX, f64::min);
    let extra = |rung: &Rung| Rung { time: rung.time - time, mb: rung.mb - ladder[0].mb, ..*rung };
    ladder.iter().filter(|rung| rung.finished).map(extra).collect()
}

/// Whether twice the length, twice over, costs about four times as much each time. It may cost
/// much more once the data no longer fits the processor's cache.
fn is_square([low, middle, top]: [f64; 3], noise: f64) -> bool {
    top >= 8.0 * low.max(noise) && (2.2 * middle..=14.0 * middle).contains(&top)
}

/// A rung's time, over the square of the cells that a right search visits on it.
fn time_per_pair_of_cells(problem: &Problem, Rung { pair, length, time, .. }: Rung) -> f64 {
    let table = match problem.question {
        Question::FreeTeleports => Arrivals::with_free_teleports(pair.n, problem.top),
        _ => Arrivals::new(pair.n, problem.top),
    };
    let cells = (0..=problem.top).filter(|&cell| table.seconds(cell) <= length).count() as f64;
    time / (cells * cells)
}

/// `longer` says how the second input differs from the first.
fn more_memory(longer: &str, from: Rung, to: Rung) -> String {
    let [from, to] = [from, to].map(|rung| format!("{:.0} MB on {}", rung.mb, rung.pair));
    format!(
        "More work shows as more memory. With {longer}, its extra memory grows from {from} to {to}."
    )
}

pub fn conclude(figures: &Figures) -> Option<Finding> {
    exponential(figures).or_else(|| square(figures))
}

/// Only memory is steady enough to tell near rates apart. With marks a search gains at most about
/// 1.7 times its cells each second, and with a bound too it gains few near the top.
fn exponential(Figures { problem, low, high, .. }: &Figures) -> Option<Finding> {
    let rungs = extra(low);
    let to = *rungs.last()?;
    // A runtime that is costly to start is noisy too.
    let noise = (low[0].mb / 4.0).max(4.0);
    let from = *rungs.iter().find(|rung| rung.mb >= noise.max(to.mb / 25.0))?;
    // Whole powers only: `powf` would link the maths library, and so slow the main job's start.
    let grows_by = |factor: f64| to.mb >= from.mb * factor.powi((to.length - from.length) as i32);
    let grows_near_the_top =
        matches!(high[..], [base, walk, ..] if walk.mb - base.mb > 4.0 * noise);
    let doubles = grows_near_the_top && grows_by(1.9) && to.mb >= 10.0 * from.mb;
    let cause = if doubles || grows_by(2.3) {
        Cause::NoVisited
    } else if grows_near_the_top && grows_by(1.45) && !grows_by(1.85) {
        Cause::NoBound
    } else {
        return None;
    };
    let what = if problem.question == Question::Chase { "chase" } else { "answer" };
    let longer = format!("the {what} only {} longer", counted(to.length - from.length, "second"));
    (to.mb >= 2.5 * from.mb).then(|| Finding { cause, evidence: more_memory(&longer, from, to) })
}

fn square(Figures { problem, failed_length, low, high }: &Figures) -> Option<Finding> {
    let rungs @ [_, middle, top] = *extra(high).last_chunk()?;
    // If the square is of the cells visited, as with a list of them, it explains a short failure
    // too. Otherwise it is of the seconds, and explains only a long one.
    let is_of_cells = extra(low).last().is_some_and(|&low| {
        let ratio = time_per_pair_of_cells(problem, low) / time_per_pair_of_cells(problem, top);
        low.time >= 0.1 && (0.2..8.0).contains(&ratio)
    });
    let cause = match problem.question {
        Question::Chase if !is_of_cells => Cause::ExpandsAgain,
        _ if is_of_cells || *failed_length > SHORT => Cause::Quadratic,
        _ => return None,
    };
    // A quick start means a quick machine or language, whose small figures are exact too.
    let noise = high[0].time.min(0.01);
    let what = if problem.question == Question::Chase { "chase" } else { "distance" };
    let evidence = if is_square(rungs.map(|rung| rung.mb), 3.0) {
        more_memory(&format!("twice the {what}"), middle, top)
    } else if is_square(rungs.map(|rung| rung.time), noise) {
        let (short, long, times) = (middle.time, top.time, top.time / middle.time);
        format!("Twice the {what} took {times:.0} times as long: {short:.3} s, then {long:.3} s.")
    } else {
        return None;
    };
    (middle.length > SHORT).then_some(Finding { cause, evidence })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::PROBLEMS;

    /// Walks down from `n`, each with the seconds and the MB that it takes.
    fn walks(n: Option<u32>, costs: &[(u32, f64, f64)]) -> Vec<Rung> {
        let rung = |&(length, time, mb): &(u32, f64, f64)| {
            let n = n.unwrap_or(length);
            Rung { pair: Pair { n, k: n - length }, length, time, mb, finished: time < 1.2 }
        };
        [(2, 0.001, 3.0)].iter().chain(costs).map(rung).collect()
    }

    #[test]
    fn a_cause_is_named_only_where_one_mistake_alone_grows_so() {
        let triples = &[(12, 0.01, 8.0), (13, 0.02, 18.0), (14, 0.06, 48.0)][..];
        let golden = &[(20, 0.02, 8.0), (22, 0.05, 17.0), (24, 0.1, 41.0)][..];
        // `list` and `square` are about what Python takes with its marks in a list.
        let list = &[(11, 0.035, 3.0), (12, 0.093, 3.0), (13, 0.26, 3.0)][..];
        let doubles_in_time = &[(22, 0.05, 3.0), (23, 0.1, 3.0), (24, 0.2, 3.0)][..];
        let (large, flat) = (&[(36, 0.3, 128.0)][..], &[(36, 0.001, 3.0), (9000, 0.002, 3.0)][..]);
        let hangs = &[(36, 1.2, 3.0)][..];
        let square =
            &[(36, 0.001, 3.0), (1562, 0.028, 3.0), (3125, 0.11, 3.0), (6250, 0.46, 3.0)][..];
        let linear =
            &[(36, 0.001, 3.0), (3000, 0.1, 3.0), (6000, 0.2, 3.0), (12_000, 0.4, 3.0)][..];
        // Copies of a route, as measured in Python and in C++: they outgrow the cache.
        let copies = &[(6250, 0.06, 3.0), (12_500, 0.19, 3.0), (25_000, 1.14, 3.0)][..];
        let vectors = &[(6250, 0.007, 3.0), (12_500, 0.074, 3.0), (25_000, 0.54, 3.0)][..];
        let jumps = &[(6250, 0.002, 3.0), (12_500, 0.003, 3.0), (25_000, 0.9, 3.0)][..];
        let swells = &[(1562, 0.005, 8.0), (3125, 0.02, 23.0), (6250, 0.06, 79.0)][..];
        // A pruned search with no marks, and Python's marks in a table that grows in jumps.
        let doubles = &[(15, 0.1, 16.0), (16, 0.1, 27.0), (17, 0.1, 52.0), (19, 0.3, 196.0)][..];
        let resized = &[(18, 0.1, 8.0), (19, 0.2, 13.0), (20, 0.3, 24.0), (21, 0.5, 45.0)][..];
        let fast = &[(150, 0.005, 3.0), (300, 0.016, 3.0), (600, 0.07, 3.0)][..];
        let cases = [
            (25, doubles, large, Some(Cause::NoVisited)),
            (25, resized, large, None),
            (100_000, &[], fast, Some(Cause::Quadratic)),
            (100_000, &[][..], copies, Some(Cause::Quadratic)),
            (100_000, &[], vectors, Some(Cause::Quadratic)),
            (100_000, &[], swells, Some(Cause::Quadratic)),
            (100_000, &[], jumps, None),
            (25, triples, large, Some(Cause::NoVisited)),
            (20, triples, square, Some(Cause::NoVisited)),
            (25, golden, large, Some(Cause::NoBound)),
            (25, golden, flat, None),
            (25, list, square, Some(Cause::Quadratic)),
            (25, list, hangs, None),
            (30, doubles_in_time, square, None),
            (100_000, &[], square, Some(Cause::Quadratic)),
            (100_000, &[], linear, None),
        ];
        for (i, (failed_length, low, high, cause)) in cases.into_iter().enumerate() {
            let (low, high) = (walks(None, low), walks(Some(100_000), high));
            let figures = Figures { problem: &PROBLEMS[0], failed_length, low, high };
            assert_eq!(conclude(&figures).map(|finding| finding.cause), cause, "case {i}");
        }
    }

    #[test]
    fn the_evidence_says_by_how_few_seconds_the_memory_has_grown() {
        let evidence = |problem: usize, costs: &[(u32, f64, f64)]| {
            let (problem, low) = (&PROBLEMS[problem], walks(None, costs));
            conclude(&Figures { problem, failed_length: 25, low, high: Vec::new() })
                .unwrap()
                .evidence
        };
        assert_eq!(
            evidence(0, &[(12, 0.01, 8.0), (13, 0.02, 18.0), (14, 0.06, 48.0)]),
            "More work shows as more memory. With the answer only 2 seconds longer, its extra \
             memory grows from 5 MB on 12 0 to 45 MB on 14 0."
        );
        assert_eq!(
            evidence(4, &[(13, 0.02, 18.0), (14, 0.06, 48.0)]),
            "More work shows as more memory. With the chase only 1 second longer, its extra \
             memory grows from 15 MB on 13 0 to 45 MB on 14 0."
        );
    }

    #[test]
    fn the_evidence_says_what_was_doubled() {
        let evidence = |problem: usize, costs: &[(u32, f64, f64)]| {
            let (problem, high) = (&PROBLEMS[problem], walks(Some(100_000), costs));
            conclude(&Figures { problem, failed_length: 900, low: Vec::new(), high })
                .unwrap()
                .evidence
        };
        let slow = [(100, 0.031, 3.0), (200, 0.121, 3.0), (400, 0.481, 3.0)];
        assert_eq!(
            evidence(0, &slow),
            "Twice the distance took 4 times as long: 0.120 s, then 0.480 s."
        );
        assert_eq!(
            evidence(4, &slow),
            "Twice the chase took 4 times as long: 0.120 s, then 0.480 s."
        );
        assert_eq!(
            evidence(3, &[(100, 0.01, 8.0), (200, 0.01, 23.0), (400, 0.01, 83.0)]),
            "More work shows as more memory. With twice the distance, its extra memory grows \
             from 20 MB on 100000 99800 to 80 MB on 100000 99600."
        );
    }
}
