//! From a failing input to a smaller one with the same verdict.

use super::cases::{self, Cases};
use super::jury::{Goal, Jury};
use super::random::Random;
use super::verdict::{Failure, Verdict};
use crate::problem::Pair;
use std::io;
use std::time::{Duration, Instant};

/// The order of [`cases::ascending`]: by max(N, K), with ties broken so that there is one smallest.
fn size(Pair { n, k }: Pair) -> (u32, u32, u32) {
    (n.max(k), n.min(k), n)
}

fn all_below(pair: Pair) -> impl Iterator<Item = Pair> {
    cases::ascending().take_while(move |&other| other != pair)
}

/// Whether every smaller input was run, and got another verdict.
pub fn is_smallest(jury: &Jury, failure: &Failure) -> bool {
    let verdicts = &jury.record.verdicts;
    all_below(failure.pair).all(|pair| verdicts.get(&pair).is_some_and(|&v| v != failure.verdict))
}

pub fn shrink(
    jury: &mut Jury,
    mut failure: Failure,
    budget: Duration,
    seed: u64,
) -> io::Result<Failure> {
    // A smaller TLE takes two whole runs to confirm.
    let too_slow = failure.verdict == Verdict::TimeLimit && budget < 2 * jury.limits.time;
    if too_slow || is_smallest(jury, &failure) {
        return Ok(failure);
    }
    let goal = Goal::Again(failure.verdict, Instant::now() + budget);
    let known_kinds: Vec<Pair> = cases::all(jury.problem, seed).take(4000).collect();
    loop {
        let pair = failure.pair;
        let top = pair.n.max(pair.k);
        let is_smaller = move |other: &Pair| size(*other) < size(pair);
        let mut random = Random(seed);
        let scattered = (0..4000).map(move |_| cases::log_scaled(&mut random, top));
        let kinds: Vec<Cases> = vec![
            // The only one that can prove anything; the others leap ahead of it.
            Box::new(all_below(pair)),
            Box::new(relatives(pair).into_iter().filter(is_smaller)),
            Box::new(known_kinds.iter().copied().filter(is_smaller)),
            Box::new(scattered.filter(is_smaller)),
        ];
        match jury.first_failure(cases::in_turn(kinds), goal)? {
            Some(smaller) => failure = smaller,
            None => return Ok(failure),
        }
    }
}

/// Inputs likely to fail for the same reason, boldest first: the same shape at a smaller scale,
/// then the same low bits nearer to 0.
fn relatives(Pair { n, k }: Pair) -> Vec<Pair> {
    let bits = n.max(k).max(1).ilog2();
    let mut relatives = Vec::new();
    for s in [8, 4, 2, 1].into_iter().filter(|&s| s <= bits) {
        let (small_n, small_k) = (n >> s, k >> s);
        relatives.extend([(small_n, small_k), (n, small_k), (small_n, small_k + 1), (small_n, k)]);
    }
    for step in (0..=bits).rev().map(|s| 1 << s) {
        let (lower_n, lower_k) = (n.saturating_sub(step), k.saturating_sub(step));
        relatives.extend([(lower_n, lower_k), (n, lower_k), (lower_n, k)]);
    }
    relatives.into_iter().map(|(n, k)| Pair { n, k }).collect()
}
