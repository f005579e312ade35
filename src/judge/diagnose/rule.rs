//! On which inputs a program fails. A rule counts only if other inputs do not break it.

use crate::judge::cases;
use crate::judge::survey::{Ask, Reply, Survey};
use crate::problem::{Pair, Problem};
use std::collections::HashSet;
use std::io;

/// Fewer failures than this make no rule.
const ENOUGH_FAILURES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    None,
    /// One input has ended in two ways.
    Varies,
    /// Every run that did not pass meets this condition.
    OnlyWhen(&'static str),
    /// And every run that meets it has failed.
    ExactlyWhen(&'static str),
}

#[derive(Clone, Copy)]
struct Condition {
    text: &'static str,
    holds: fn(&Problem, Pair) -> bool,
    /// Almost every input meets it, so it says nothing unless it is exact.
    is_wide: bool,
}

const fn when(text: &'static str, holds: fn(&Problem, Pair) -> bool) -> Condition {
    Condition { text, holds, is_wide: false }
}

/// The simplest first.
const CONDITIONS: [Condition; 13] = [
    when("N = K", |_, Pair { n, k }| n == k),
    Condition { is_wide: true, ..when("N != K", |_, Pair { n, k }| n != k) },
    when("N = 0", |_, Pair { n, .. }| n == 0),
    when("K = 0", |_, Pair { k, .. }| k == 0),
    when("N > 2K", |_, Pair { n, k }| n > 2 * k),
    when("N > K", |_, Pair { n, k }| n > k),
    when("N < K", |_, Pair { n, k }| n < k),
    when("N >= K", |_, Pair { n, k }| n >= k),
    when("N <= 1", |_, Pair { n, .. }| n <= 1),
    when("the answer is -1", |problem, pair| (problem.solver)(pair).seconds().is_none()),
    when("N or K is the top cell", |problem, pair| pair.highest() == problem.top),
    when("N or K is near the top cell", |problem, pair| pair.highest() + 100 > problem.top),
    when("N or K is 1000 or more", |_, pair| pair.highest() >= 1000),
];

/// For a program whose reported failure came again in a second run.
pub fn find(survey: &Survey, mut ask: impl Ask) -> io::Result<Rule> {
    let problem = survey.problem;
    let failed = Vec::from_iter(survey.counted().filter(|r| !r.passed()).map(|r| r.pair));
    let mut seen = [&survey.replies[..], &survey.earlier].concat();
    // Two of them once more, in case they come by chance.
    let again = failed.iter().copied().filter(|&pair| pair != survey.failure.pair).take(2);
    seen.extend(ask(&Vec::from_iter(again), survey.time_needed)?);
    let passed: HashSet<Pair> = seen.iter().filter(|r| r.passed()).map(|r| r.pair).collect();
    if seen.iter().any(|reply| reply.failed() && passed.contains(&reply.pair)) {
        return Ok(Rule::Varies);
    }
    let is_whole = survey.replies.len() == cases::survey(problem).len();
    let is_steady = !failed.iter().any(|pair| passed.contains(pair));
    if !is_whole || !is_steady || failed.len() < ENOUGH_FAILURES {
        return Ok(Rule::None);
    }

    let known: HashSet<Pair> = seen.iter().map(|reply| reply.pair).collect();
    while let Some((condition, is_exact)) = narrowest(problem, &seen) {
        let mut pairs = challenges(problem, condition, is_exact, &failed, &known);
        pairs.retain(|&pair| seen.iter().all(|reply| reply.pair != pair));
        if pairs.is_empty() {
            let rule = if is_exact { Rule::ExactlyWhen } else { Rule::OnlyWhen };
            return Ok(rule(condition.text));
        }
        let replies = ask(&pairs, survey.time_needed)?;
        if replies.len() < pairs.len() {
            break;
        }
        seen.extend(replies);
    }
    Ok(Rule::None)
}

/// The condition with the fewest passes inside it and nothing else outside, and whether it is exact.
fn narrowest(problem: &Problem, seen: &[Reply]) -> Option<(Condition, bool)> {
    let meets = |condition: &Condition, reply: &Reply| (condition.holds)(problem, reply.pair);
    let fitting = CONDITIONS.iter().filter(|c| seen.iter().all(|r| r.passed() || meets(c, r)));
    let best = fitting.min_by_key(|c| seen.iter().filter(|r| r.passed() && meets(c, r)).count())?;
    let is_exact = seen.iter().all(|reply| reply.failed() || !meets(best, reply));
    (is_exact || !best.is_wide).then_some((*best, is_exact))
}

/// New quick inputs that could break a rule: some next to the failures, and some of every kind.
fn challenges(
    problem: &Problem,
    condition: Condition,
    is_exact: bool,
    failed: &[Pair],
    known: &HashSet<Pair>,
) -> Vec<Pair> {
    const SHIFTS: [(i32, i32); 10] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (2, 0), (0, 2), (-2, 0), (0, -2), (3, 0)];
    let shifted = |(by_n, by_k): (i32, i32)| {
        failed
            .iter()
            .map(move |&Pair { n, k }| (n.wrapping_add_signed(by_n), k.wrapping_add_signed(by_k)))
    };
    let near = Vec::from_iter(cases::pairs(SHIFTS.into_iter().flat_map(shifted)));
    let far = Vec::from_iter(cases::all(problem, 0).take(3000));
    let mut pairs = Vec::new();
    let inside = if is_exact { 8 } else { 0 };
    for (source, meets, count) in
        [(&near, false, 24), (&far, false, 24), (&near, true, inside), (&far, true, inside)]
    {
        let end = pairs.len() + count;
        for &pair in source.iter().filter(|pair| pair.highest() <= problem.top) {
            let is_wanted = pairs.len() < end && !known.contains(&pair) && !pairs.contains(&pair);
            if is_wanted && (condition.holds)(problem, pair) == meets && problem.length(pair) <= 12
            {
                pairs.push(pair);
            }
        }
    }
    pairs
}
