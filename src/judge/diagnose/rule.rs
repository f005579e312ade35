//! On which inputs a program fails. A rule counts only if other inputs do not break it.

use crate::judge::cases::{self, Cases};
use crate::judge::survey::{Ask, Reply, Survey};
use crate::problem::{Pair, Problem};
use std::collections::HashSet;
use std::io;

/// Fewer failed or stopped runs than this make no rule.
const ENOUGH_FAILURES: usize = 3;
/// A rule must survive this many new inputs. A fast program gets many more.
const ENOUGH_CHALLENGES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    None,
    /// One input has ended in two ways.
    Varies,
    /// Every run that did not pass meets this condition.
    OnlyWhen(&'static str),
    /// And no run that meets it has passed.
    ExactlyWhen(&'static str),
}

type Condition = fn(&Problem, Pair) -> bool;

/// The simplest first.
const CONDITIONS: [(&str, Condition); 13] = [
    ("N = K", |_, Pair { n, k }| n == k),
    ("N != K", |_, Pair { n, k }| n != k),
    ("N = 0", |_, Pair { n, .. }| n == 0),
    ("K = 0", |_, Pair { k, .. }| k == 0),
    ("N > 2K", |_, Pair { n, k }| n > 2 * k),
    ("N > K", |_, Pair { n, k }| n > k),
    ("N < K", |_, Pair { n, k }| n < k),
    ("N >= K", |_, Pair { n, k }| n >= k),
    ("N <= 1", |_, Pair { n, .. }| n <= 1),
    ("the answer is -1", |problem, pair| (problem.solver)(pair).seconds().is_none()),
    ("N or K is the top cell", |problem, pair| pair.highest() == problem.top),
    ("N or K is near the top cell", |problem, pair| pair.highest() + 100 > problem.top),
    ("N or K is 1000 or more", |_, pair| pair.highest() >= 1000),
];

/// For a program whose reported failure came again in a second run.
pub fn find(survey: &Survey, mut ask: impl Ask) -> io::Result<Rule> {
    let failed = Vec::from_iter(survey.replies.iter().filter(|r| !r.passed()).map(|r| r.pair));
    let mut seen = [&survey.replies[..], &survey.earlier].concat();
    // Two of them once more, in case they come by chance.
    let again = failed.iter().copied().filter(|&pair| pair != survey.failure.pair).take(2);
    seen.extend(ask(&Vec::from_iter(again), survey.time)?);
    let passed: HashSet<Pair> = seen.iter().filter(|r| r.passed()).map(|r| r.pair).collect();
    if seen.iter().any(|reply| reply.failed() && passed.contains(&reply.pair)) {
        return Ok(Rule::Varies);
    }
    let is_steady = !failed.iter().any(|pair| passed.contains(pair));
    if !is_steady || survey.replies.len() < cases::EVERY_KIND || failed.len() < ENOUGH_FAILURES {
        return Ok(Rule::None);
    }

    let mut survived = Vec::new();
    while let Some((rule, holds)) = narrowest(survey, &seen) {
        if survived.contains(&rule) {
            return Ok(rule);
        }
        let pairs = challenges(survey.problem, rule, holds, &seen);
        let replies = ask(&pairs, survey.time)?;
        if replies.len() < pairs.len().min(ENOUGH_CHALLENGES) {
            break;
        }
        seen.extend(replies);
        survived.push(rule);
    }
    Ok(Rule::None)
}

/// The rule with the fewest passes inside its condition, and nothing else outside.
fn narrowest(survey: &Survey, seen: &[Reply]) -> Option<(Rule, Condition)> {
    let inside = |holds: Condition| seen.iter().filter(move |r| holds(survey.problem, r.pair));
    let fits = |holds: Condition| seen.iter().all(|r| r.passed() || holds(survey.problem, r.pair));
    let fitting = CONDITIONS.into_iter().filter(|&(_, holds)| fits(holds));
    let (text, holds) =
        fitting.min_by_key(|&(_, holds)| inside(holds).filter(|r| r.passed()).count())?;
    // "Exactly" speaks of the kinds of reply that the pattern names.
    let named = survey.replies.iter().filter(|r| !r.passed()).map(|r| survey.kind(r));
    if inside(holds).all(|reply| named.clone().any(|kind| kind == survey.kind(reply))) {
        return Some((Rule::ExactlyWhen(text), holds));
    }
    // Almost every input has N != K, so that says nothing unless it is exact.
    (text != "N != K").then_some((Rule::OnlyWhen(text), holds))
}

/// New quick inputs that could break a rule, the likeliest first: those next to the failures take
/// turns with those of every kind.
fn challenges(problem: &Problem, rule: Rule, holds: Condition, seen: &[Reply]) -> Vec<Pair> {
    const SHIFTS: [(i32, i32); 10] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (2, 0), (0, 2), (-2, 0), (0, -2), (3, 0)];
    let shifted = |(by_n, by_k): (i32, i32)| {
        let failed = seen.iter().filter(|reply| !reply.passed()).map(|reply| reply.pair);
        failed.map(move |Pair { n, k }| (n.wrapping_add_signed(by_n), k.wrapping_add_signed(by_k)))
    };
    let near = Vec::from_iter(cases::pairs(SHIFTS.into_iter().flat_map(shifted)));
    let far = [cases::survey(problem), cases::all(problem, 0).take(3000).collect()].concat();
    let mut known: HashSet<Pair> = seen.iter().map(|reply| reply.pair).collect();
    let pick = |(source, meets, count): (&Vec<Pair>, bool, usize)| -> Cases {
        let is_quick = |&pair: &Pair| pair.highest() <= problem.top && problem.length(pair) <= 12;
        let is_new = |&pair: &Pair| holds(problem, pair) == meets && known.insert(pair);
        let pairs = source.iter().copied().filter(is_quick).filter(is_new).take(count);
        Box::new(Vec::from_iter(pairs).into_iter())
    };
    let inside = if let Rule::ExactlyWhen(_) = rule { 8 } else { 0 };
    let all = [(&near, false, 24), (&far, false, 24), (&near, true, inside), (&far, true, inside)];
    cases::in_turn(all.map(pick).into()).collect()
}
