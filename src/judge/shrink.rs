//! From a failing input to a smaller one with a like verdict.

use super::cases::{self, Cases, Random};
use super::runner::{Failure, Goal, Record, Runner};
use super::verdict::Verdict;
use crate::problem::Pair;
use std::io;
use std::time::{Duration, Instant};

/// Shrinking gives up after this many cases without a gain, and a fifth of its budget.
const FRUITLESS_CASES: usize = 400;
/// Up to this cell it goes on regardless, since running every smaller input is within reach.
const PROVABLE: u32 = 64;

/// How a failing input compares with the others that fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Given,
    /// Every smaller input was run, and got another verdict.
    Smallest,
    /// More shrinking promised no gain.
    Stalled,
    CutShort,
}

/// The order of [`cases::ascending`]: by max(N, K), with ties broken so that there is one smallest.
fn size(Pair { n, k }: Pair) -> (u32, u32, u32) {
    (n.max(k), n.min(k), n)
}

fn all_below(pair: Pair) -> impl Iterator<Item = Pair> {
    cases::ascending().take_while(move |&other| other != pair)
}

fn is_smallest(record: &Record, failure: &Failure) -> bool {
    let differs = |verdict: &Verdict| !verdict.is_like(failure.trial.verdict());
    all_below(failure.trial.pair).all(|pair| record.verdicts.get(&pair).is_some_and(differs))
}

pub fn shrink(
    runner: &mut Runner,
    mut failure: Failure,
    budget: Duration,
    seed: u64,
) -> io::Result<(Failure, Standing)> {
    let (verdict, end) = (failure.trial.verdict(), Instant::now() + budget);
    // A smaller TLE takes two whole runs to confirm.
    let is_hopeless = verdict == Verdict::TimeLimit && budget < 2 * runner.rig.limits.time;
    // A hang that comes by chance would come again by chance, and then pass for a steady one.
    if verdict == Verdict::TimeLimit && !failure.repeated {
        return Ok((failure, Standing::Stalled));
    }
    let mut known_kinds = Vec::new();
    while !is_smallest(&runner.record, &failure) {
        if is_hopeless || Instant::now() >= end {
            return Ok((failure, Standing::CutShort));
        }
        if known_kinds.is_empty() {
            known_kinds.extend(cases::all(runner.rig.problem, seed).take(4000));
        }
        let pair = failure.trial.pair;
        let stall =
            if pair.highest() <= PROVABLE { end } else { end.min(Instant::now() + budget / 5) };
        let mut candidates = candidates(pair, verdict, &known_kinds, seed);
        let unseen = candidates.by_ref().filter(|pair| !runner.record.verdicts.contains_key(pair));
        let first = Vec::from_iter(unseen.take(FRUITLESS_CASES));
        let smaller = match runner.first_failure(first.into_iter(), Goal::Again(verdict, end))? {
            None => runner.first_failure(candidates, Goal::Again(verdict, stall))?,
            smaller => smaller,
        };
        match smaller {
            Some(smaller) => failure = smaller,
            None if is_smallest(&runner.record, &failure) || Instant::now() >= end => {}
            None => return Ok((failure, Standing::Stalled)),
        }
    }
    Ok((failure, Standing::Smallest))
}

fn candidates(
    pair: Pair,
    verdict: Verdict,
    known_kinds: &[Pair],
    seed: u64,
) -> impl Iterator<Item = Pair> {
    let is_smaller = move |other: &Pair| size(*other) < size(pair);
    // A run that passes a limit is dear, so such a failure is approached from below.
    let walks = (10..30).step_by(5).chain((5..20).map(|bits| 1 << bits));
    let ladder = walks.map(|n| Pair { n, k: 0 }).filter(move |_| verdict.is_limit());
    let mut random = Random(seed);
    let scattered = (0..4000).map(move |_| cases::log_scaled(&mut random, pair.highest()));
    let kinds: Vec<Cases> = vec![
        // The only one that can prove anything; the others leap ahead of it.
        Box::new(all_below(pair)),
        Box::new(relatives(pair).into_iter().filter(is_smaller)),
        Box::new(known_kinds.iter().copied().filter(is_smaller)),
        Box::new(scattered.filter(is_smaller)),
    ];
    ladder.filter(is_smaller).chain(cases::in_turn(kinds))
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
