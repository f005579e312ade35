//! From a failing input to a smaller one with a like verdict.

use super::cases::{self, Cases, Random};
use super::runner::{Failure, Goal, Record, Runner};
use super::verdict::Verdict;
use crate::problem::{Pair, Problem};
use std::io;
use std::time::{Duration, Instant};

/// Shrinking gives up after this many cases with no smaller failure, and a tenth of its time.
const CASES_TO_TRY: usize = 400;
/// Up to this cell it does not give up, since every smaller input can be run.
const PROVABLE: u32 = 64;

/// How far a failing input was shrunk.
#[derive(Clone, Copy, PartialEq)]
pub enum Shrunk {
    NotAsked,
    /// Every smaller input was run, and got another verdict.
    Smallest,
    GaveUp,
    OutOfTime,
}

/// The order of [`cases::ascending`]: by max(N, K), with ties broken so that there is one smallest.
fn size(Pair { n, k }: Pair) -> (u32, u32, u32) {
    (n.max(k), n.min(k), n)
}

fn all_below(pair: Pair) -> impl Iterator<Item = Pair> {
    cases::ascending().take_while(move |&other| other != pair)
}

fn is_smallest(record: &Record, failure: &Failure) -> bool {
    let differs =
        |&other: &Verdict| other != Verdict::Unfinished && !other.is_like(failure.trial.verdict());
    all_below(failure.trial.pair).all(|pair| record.verdicts.get(&pair).is_some_and(differs))
}

pub fn shrink(
    runner: &mut Runner,
    mut failure: Failure,
    budget: Duration,
    seed: u64,
) -> io::Result<(Failure, Shrunk)> {
    let verdict = failure.trial.verdict();
    // Runs that reach a limit are slow, and a smaller input of that kind teaches little more.
    let time = if verdict.is_limit() { budget / 3 } else { budget };
    let deadline = Instant::now() + time;
    // A hang that comes by chance would come again by chance, and then look like a steady one.
    if verdict == Verdict::TimeLimit && !failure.repeated {
        return Ok((failure, Shrunk::GaveUp));
    }
    while !is_smallest(&runner.record, &failure) {
        // A smaller failure would take about as long as this one.
        if Instant::now() + failure.trial.run.usage.time >= deadline {
            return Ok((failure, Shrunk::OutOfTime));
        }
        let pair = failure.trial.pair;
        let give_up = Instant::now() + if pair.highest() <= PROVABLE { time } else { time / 10 };
        let mut candidates = candidates(runner.problem, pair, verdict, seed);
        let unseen = candidates.by_ref().filter(|pair| !runner.record.verdicts.contains_key(pair));
        let first = Vec::from_iter(unseen.take(CASES_TO_TRY));
        let all = first.into_iter().chain(candidates.take_while(|_| Instant::now() < give_up));
        match runner.first_failure(all, Goal::Like { verdict, deadline })? {
            Some(smaller) => failure = smaller,
            None if is_smallest(&runner.record, &failure) || Instant::now() >= deadline => {}
            None => return Ok((failure, Shrunk::GaveUp)),
        }
    }
    Ok((failure, Shrunk::Smallest))
}

fn candidates(
    problem: &Problem,
    pair: Pair,
    verdict: Verdict,
    seed: u64,
) -> impl Iterator<Item = Pair> {
    let is_smaller = move |other: &Pair| size(*other) < size(pair);
    // There may be time for only one more run that reaches a limit, so those go from small to large.
    let walks = (10..30).step_by(5).chain((5..20).map(|bits| 1 << bits)).map(|n| Pair { n, k: 0 });
    let rising = cases::ascending().take(16).chain(walks).filter(move |_| verdict.is_limit());
    let mut random = Random(seed);
    let scattered = (0..4000).map(move |_| cases::log_scaled(&mut random, pair.highest()));
    let kinds: Vec<Cases> = vec![
        // Only this one can prove anything. The others find a smaller failure sooner.
        Box::new(all_below(pair)),
        Box::new(relatives(pair).into_iter().filter(is_smaller)),
        Box::new(cases::all(problem, seed).take(4000).filter(is_smaller)),
        Box::new(scattered.filter(is_smaller)),
    ];
    rising.filter(is_smaller).chain(cases::in_turn(kinds))
}

/// Inputs likely to fail for the same reason, smallest first: the same shape at a smaller scale,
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
