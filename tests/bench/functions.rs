//! `solve` against a forward search, each on its own slowest input.

use crate::harness::Random;
use crate::rules::{CHASE_TOP, TOP};
use crate::{Bound, forward, quartiles, row};
use hideseek::solvers::{boj1697, boj12851, boj13549, boj13913, boj17071};
use hideseek::textbook;
use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

pub type Pair = (u32, u32);

/// Prints the rows, and gives each solver's slowest input.
pub fn measure() -> [Pair; 5] {
    // The straight walk is output, not search, so 13913 keeps to inputs where it is short, and its
    // yardstick is excused from tracing a route at all.
    let short_walk = |(n, k): Pair| boj1697::solve(n, k) < 64;
    let route_seconds = |n: u32, k: u32| black_box(boj13913::solve(n, k)).len() as u32 - 1;
    parity_cost("1697", textbook::boj1697::solve, forward::boj1697);
    parity_cost("12851", textbook::boj12851::solve, forward::boj12851);
    parity_cost("13549", textbook::boj13549::solve, forward::boj13549);
    parity_cost("13913", textbook::boj13913::solve, forward::boj1697);
    let sides: [&dyn Fn() -> f64; 2] =
        [&|| time(forward::boj1697, (TOP, 0), 1), &|| time(boj13913::solve, (TOP, 0), 10)];
    let [slow, fast] = quartiles(200, sides);
    let label = "13913: forward search over solve, on the longest route";
    row(label, slow * 1e6, fast * 1e6, "us", Bound::None);
    [
        compare("1697", TOP, 400.0, boj1697::solve, forward::boj1697, |_| true),
        compare("12851", TOP, 400.0, boj12851::solve, forward::boj12851, |_| true),
        compare("13549", TOP, 400.0, boj13549::solve, forward::boj13549, |_| true),
        compare("13913", TOP, 400.0, route_seconds, forward::boj1697, short_walk),
        compare("17071", CHASE_TOP, 200.0, boj17071::solve, forward::boj17071, |_| true),
    ]
}

/// What splitting visits by parity costs a problem that does not need it.
fn parity_cost<A, B>(problem: &str, split: fn(u32, u32) -> A, single: fn(u32, u32) -> B) {
    let pair = (0, TOP);
    let [two, one] = quartiles(200, [&|| time(split, pair, 1), &|| time(single, pair, 1)]);
    let label = format!("{problem}: textbook over a search with one array, on {pair:?}");
    row(&label, two * 1e6, one * 1e6, "us", Bound::None);
}

fn compare<T: PartialEq + Debug>(
    problem: &str,
    top: u32,
    goal: f64,
    solve: fn(u32, u32) -> T,
    forward: fn(u32, u32) -> T,
    counts: fn(Pair) -> bool,
) -> Pair {
    let mut random = Random::seeded();
    let corners = [(0, top), (top, 0), (top / 2, 0), (3 * top / 4, top)];
    let drawn = std::iter::repeat_with(|| {
        let k = if random.uniform(1) == 0 { random.uniform(top) } else { random.log_scaled(top) };
        (random.log_scaled(top), k)
    });
    let pairs: Vec<Pair> = corners.into_iter().chain(drawn).take(300_000).collect();
    let ours = slowest(solve, pairs.iter().copied().filter(|&pair| counts(pair)));
    let theirs = slowest(forward, pairs[..400].iter().copied());
    for (n, k) in [ours, theirs] {
        assert_eq!(solve(n, k), forward(n, k), "{problem} on {n} {k}");
    }

    let [fast, slow] = quartiles(200, [&|| time(solve, ours, 100), &|| time(forward, theirs, 1)]);
    let label = format!("{problem}: forward search on {theirs:?} over solve on {ours:?}");
    row(&label, slow * 1e6, fast * 1e6, "us", Bound::AtLeast(goal));
    ours
}

/// Seconds a call.
fn time<T>(function: fn(u32, u32) -> T, (n, k): Pair, calls: u32) -> f64 {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(function(black_box(n), black_box(k)));
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}

/// A knock-out: each round times the survivors again and keeps the slower half, by their best
/// time so far, since noise only ever adds.
fn slowest<T>(function: fn(u32, u32) -> T, pairs: impl Iterator<Item = Pair>) -> Pair {
    let mut field: Vec<(f64, Pair)> = pairs.map(|pair| (f64::MAX, pair)).collect();
    while field.len() > 1 {
        for (best, pair) in &mut field {
            *best = best.min(time(function, *pair, 1)).min(time(function, *pair, 1));
        }
        field.sort_by(|a, b| b.0.total_cmp(&a.0));
        field.truncate(field.len() / 2);
    }
    field[0].1
}
