//! From a failing input to a smaller one with a like verdict.

use super::cases::{self, Cases};
use super::runner::{Failure, Goal, Record, Runner};
use super::verdict::Verdict;
use crate::problem::{Pair, Problem};
use std::io;
use std::time::Duration;

/// Shrinking gives up after this many cases with no smaller failure, and a tenth of its time.
const CASES_TO_TRY: usize = 400;
/// Up to this cell it does not give up, since every smaller input can be run.
const PROVABLE: u32 = 64;

/// How far a failing input was shrunk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shrunk {
    NotAsked,
    /// Every smaller input was run, and got another verdict.
    Smallest,
    GaveUp,
    OutOfTime,
    Interrupted,
}

fn all_below(pair: Pair) -> impl Iterator<Item = Pair> {
    cases::ascending().take_while(move |&other| other != pair)
}

fn is_smallest(record: &Record, failure: &Failure) -> bool {
    let differs =
        |&other: &Verdict| other != Verdict::Unfinished && !other.is_like(failure.trial.verdict());
    all_below(failure.trial.pair).all(|pair| record.verdicts.get(&pair).is_some_and(differs))
}

/// `failure` is always the smallest so far, even after an error.
pub fn shrink(
    runner: &mut Runner,
    failure: &mut Failure,
    budget: Duration,
    seed: u64,
) -> io::Result<Shrunk> {
    let (machine, verdict) = (runner.machine, failure.trial.verdict());
    // Runs that reach a limit are slow, and a smaller input of that kind teaches little more.
    let time = if verdict.is_limit() { budget / 3 } else { budget };
    let deadline = machine.now() + time;
    // A hang that comes by chance would come again by chance, and then look like a steady one.
    if verdict == Verdict::TimeLimit && !failure.repeated {
        return Ok(Shrunk::GaveUp);
    }
    while !is_smallest(&runner.record, failure) {
        // A smaller failure would take about as long as this one.
        if machine.now() + failure.trial.run.usage.time >= deadline {
            return Ok(Shrunk::OutOfTime);
        }
        let pair = failure.trial.pair;
        let give_up = machine.now() + if pair.highest() <= PROVABLE { time } else { time / 10 };
        let mut candidates = candidates(runner.problem, pair, verdict, seed);
        let unseen = candidates.by_ref().filter(|pair| !runner.record.verdicts.contains_key(pair));
        let first = Vec::from_iter(unseen.take(CASES_TO_TRY));
        let all = first.into_iter().chain(candidates.take_while(|_| machine.now() < give_up));
        match runner.first_failure(all, Goal::Like { verdict, deadline })? {
            Some(smaller) => *failure = smaller,
            None if is_smallest(&runner.record, failure) || machine.now() >= deadline => {}
            None => return Ok(Shrunk::GaveUp),
        }
    }
    Ok(Shrunk::Smallest)
}

fn candidates(problem: &Problem, pair: Pair, verdict: Verdict, seed: u64) -> Cases<'_> {
    let is_smaller = move |other: &Pair| other.size() < pair.size();
    // There may be time for only one more run that reaches a limit, so those go from small to large.
    let walks = (10..30).step_by(5).chain((5..20).map(|bits| 1 << bits)).map(|n| Pair { n, k: 0 });
    let rising = cases::ascending().take(16).chain(walks).filter(move |_| verdict.is_limit());
    let kinds: Vec<Cases> = vec![
        // Only this one can prove anything. The others find a smaller failure sooner.
        Box::new(all_below(pair)),
        Box::new(relatives(pair).into_iter().filter(is_smaller)),
        Box::new(cases::all(problem, seed).take(4000).filter(is_smaller)),
    ];
    Box::new(rising.filter(is_smaller).chain(cases::in_turn(kinds)))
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

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::judge::made_up::{self, Act, Machine};
    use crate::problem::PROBLEMS;
    use std::time::Instant;

    /// With a budget of 9 s, where a run that ends takes so many `milliseconds`. Gives the last
    /// failure, how it ended, and the inputs that were run.
    fn shrunk(
        (n, k): (u32, u32),
        milliseconds: u64,
        repeated: bool,
        verdict: fn(Pair) -> Verdict,
    ) -> ((u32, u32), Shrunk, Vec<Pair>) {
        let mut machine = Machine::new(move |job, _| match verdict(job.pair) {
            Accepted => Act::right(job).after(milliseconds),
            WrongAnswer => Act::prints("").after(milliseconds),
            RuntimeError => Act::dies("").after(milliseconds),
            MemoryLimit => Act::swells(),
            _ => Act::hangs(),
        });
        // So far ahead that the real clock never comes to a deadline.
        machine.clock = Some((Instant::now() + Duration::from_secs(86_400)).into());
        let mut runner = machine.runner(200 + milliseconds);
        let trial = made_up::trial(Pair { n, k }, verdict(Pair { n, k }), milliseconds);
        runner.record.add(&trial);
        let mut failure = Failure { trial, repeated };
        let how = shrink(&mut runner, &mut failure, Duration::from_secs(9), 0).unwrap();
        let runs = machine.pairs();
        assert!(runs.iter().all(|pair| pair.highest() <= n.max(k) && *pair != Pair { n, k }));
        ((failure.trial.pair.n, failure.trial.pair.k), how, runs)
    }

    fn when(fails: bool, verdict: Verdict) -> Verdict {
        if fails { verdict } else { Accepted }
    }

    #[test]
    fn it_ends_on_the_smallest_input_with_a_like_verdict() {
        type Program = fn(Pair) -> Verdict;
        let cases: [(Program, (u32, u32)); 6] = [
            (|_| WrongAnswer, (0, 0)),
            (|pair| when(pair.n + pair.k >= 11, WrongAnswer), (5, 6)),
            (|pair| when(pair.n > 2 * pair.k + 6, RuntimeError), (7, 0)),
            (|pair| if pair.n < 4 { RuntimeError } else { WrongAnswer }, (4, 0)),
            (|pair| if pair.n > 9 { TimeLimit } else { when(pair.n > 2, MemoryLimit) }, (3, 0)),
            (|pair| when(pair.n > 39 && pair.k > 29, WrongAnswer), (40, 30)),
        ];
        for (program, smallest) in cases {
            let (pair, how, _) = shrunk((90_000, 300), 1, true, program);
            assert_eq!((pair, how), (smallest, Shrunk::Smallest));
        }
    }

    #[test]
    fn an_unfinished_run_proves_nothing() {
        let program =
            |pair: Pair| if pair.n == 1 { Unfinished } else { when(pair.n > 2, WrongAnswer) };
        let (pair, how, _) = shrunk((9, 0), 1, true, program);
        assert_eq!((pair, how), ((3, 0), Shrunk::GaveUp));
    }

    #[test]
    fn only_a_hang_that_came_by_chance_is_left_alone() {
        assert_eq!(shrunk((9, 9), 1, false, |_| TimeLimit), ((9, 9), Shrunk::GaveUp, Vec::new()));
        assert_eq!(shrunk((9, 9), 1, true, |_| TimeLimit).0, (0, 0));
        assert_eq!(shrunk((9, 9), 1, false, |_| WrongAnswer).0, (0, 0));
    }

    #[test]
    fn it_keeps_to_its_time() {
        let wrong = |pair: Pair| when(pair.n == pair.k && pair.n >= 64, WrongAnswer);
        let hangs = |pair: Pair| when(pair.n == 64 && pair.k == 64, TimeLimit);
        let runs = |(_, how, runs): ((u32, u32), Shrunk, Vec<Pair>)| (how, runs.len());
        // The whole budget, or a third of it for a limit.
        assert_eq!(runs(shrunk((64, 64), 10, true, wrong)), (Shrunk::OutOfTime, 900));
        assert_eq!(runs(shrunk((64, 64), 10, true, hangs)), (Shrunk::OutOfTime, 300));
        // No run starts unless a failing one could end in time.
        assert_eq!(runs(shrunk((64, 64), 8999, true, wrong)), (Shrunk::OutOfTime, 2));
        assert_eq!(runs(shrunk((64, 64), 9000, true, wrong)), (Shrunk::OutOfTime, 0));
        // Up to cell 64 every smaller input is run. Above it, 400 are, or a tenth of the time.
        assert_eq!(runs(shrunk((64, 64), 1, true, wrong)), (Shrunk::Smallest, 65 * 65 - 1));
        let alone = |pair: Pair| when(pair == Pair { n: 0, k: 65 }, WrongAnswer);
        // The runner may have drawn one more batch by then.
        let (how, count) = runs(shrunk((0, 65), 1, true, alone));
        assert!(how == Shrunk::GaveUp && (900..=900 + 256).contains(&count), "{count}");
        // Some of the 400 are repeats, but a tenth of the time would allow only 90.
        let (how, count) = runs(shrunk((0, 65), 10, true, alone));
        assert!(how == Shrunk::GaveUp && (150..=400).contains(&count), "{count}");
    }

    #[test]
    fn a_limit_is_looked_for_from_small_to_large() {
        let start = |verdict| {
            let pairs = candidates(&PROBLEMS[0], Pair { n: 300, k: 0 }, verdict, 0);
            Vec::from_iter(pairs.skip(15).take(9).map(|pair| (pair.n, pair.k)))
        };
        let walks = [10, 15, 20, 25, 32, 64, 128, 256].map(|n| (n, 0));
        assert_eq!(start(TimeLimit), [&[(3, 3)], &walks[..]].concat());
        assert_ne!(start(WrongAnswer), start(TimeLimit));
    }

    #[test]
    fn every_candidate_is_smaller_and_many_are_far_from_zero() {
        let pairs = candidates(&PROBLEMS[0], Pair { n: 5000, k: 9000 }, TimeLimit, 0);
        let pairs = Vec::from_iter(pairs.take(20_000));
        assert!(pairs.iter().all(|&Pair { n, k }| (n.max(k), n.min(k)) < (9000, 5000)));
        assert!(pairs.iter().filter(|pair| pair.highest() > 1000).count() > 500);
    }

    #[test]
    fn relatives_keep_the_shape_or_the_low_bits() {
        let scaled = [(1, 1), (4, 1), (1, 2), (1, 7), (2, 3), (4, 3), (2, 4), (2, 7)];
        let lowered = [(0, 3), (4, 3), (0, 7), (2, 5), (4, 5), (2, 7), (3, 6), (4, 6), (3, 7)];
        let wanted = Vec::from_iter(cases::pairs(scaled.into_iter().chain(lowered)));
        assert_eq!(relatives(Pair { n: 4, k: 7 }), wanted);
    }
}
