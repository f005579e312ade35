//! On which inputs a program fails. A rule counts only if other inputs do not break it.

use crate::judge::cases::{self, Cases};
use crate::judge::survey::{Ask, Reply, Survey, Wait};
use crate::problem::{Pair, Problem};
use std::collections::HashSet;
use std::io;
use std::time::Duration;

/// Fewer failed or stopped runs than this make no rule.
const ENOUGH_FAILURES: usize = 3;
/// A rule must survive this many new inputs. A fast program gets many more.
const ENOUGH_CHALLENGES: usize = 4;
/// For each list of inputs that could break a rule.
pub const WAIT: Wait = Wait { least: Duration::from_secs(2), most: Duration::from_secs(8) };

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

#[derive(Clone, Copy)]
struct Condition {
    text: &'static str,
    holds: fn(&Problem, Pair) -> bool,
    /// If almost every input meets it, it says nothing unless it is exact.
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

/// One side of a condition.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Inside,
    Outside,
}

impl Condition {
    fn side(self, problem: &Problem, pair: Pair) -> Side {
        if (self.holds)(problem, pair) { Side::Inside } else { Side::Outside }
    }
}

/// For a program whose reported failure came again in a second run.
pub fn find(survey: &Survey, mut ask: impl Ask) -> io::Result<Rule> {
    let failed = Vec::from_iter(survey.replies.iter().filter(|r| !r.passed()).map(|r| r.pair));
    let mut seen = [&survey.replies[..], &survey.earlier].concat();
    // Two of them once more, in case they come by chance.
    let again = failed.iter().copied().filter(|&pair| pair != survey.failure.pair).take(2);
    seen.extend(ask(&Vec::from_iter(again))?);
    let passed: HashSet<Pair> = seen.iter().filter(|r| r.passed()).map(|r| r.pair).collect();
    if seen.iter().any(|reply| reply.failed() && passed.contains(&reply.pair)) {
        return Ok(Rule::Varies);
    }
    let is_steady = !failed.iter().any(|pair| passed.contains(pair));
    if !is_steady || survey.replies.len() < cases::EVERY_KIND || failed.len() < ENOUGH_FAILURES {
        return Ok(Rule::None);
    }

    let mut survived = Vec::new();
    while let Some((rule, condition)) = narrowest(survey, &seen) {
        if survived.contains(&rule) {
            return Ok(rule);
        }
        let pairs = challenges(survey.problem, rule, condition, &seen);
        let replies = ask(&pairs)?;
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
    let inside = |it: Condition| seen.iter().filter(move |r| (it.holds)(survey.problem, r.pair));
    let fits =
        |it: &Condition| seen.iter().all(|r| r.passed() || (it.holds)(survey.problem, r.pair));
    let passes = |it: &Condition| inside(*it).filter(|reply| reply.passed()).count();
    let condition = CONDITIONS.into_iter().filter(fits).min_by_key(passes)?;
    // "Exactly" speaks of the kinds of reply that the pattern names.
    let named = survey.replies.iter().filter(|r| !r.passed()).map(|r| survey.kind(r));
    if inside(condition).all(|reply| named.clone().any(|kind| kind == survey.kind(reply))) {
        return Some((Rule::ExactlyWhen(condition.text), condition));
    }
    (!condition.is_wide).then_some((Rule::OnlyWhen(condition.text), condition))
}

/// New quick inputs that could break a rule, the likeliest first: those next to the failures take
/// turns with those of every kind.
fn challenges(problem: &Problem, rule: Rule, condition: Condition, seen: &[Reply]) -> Vec<Pair> {
    const SHIFTS: [(i32, i32); 10] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (2, 0), (0, 2), (-2, 0), (0, -2), (3, 0)];
    let shifted = |(by_n, by_k): (i32, i32)| {
        let failed = seen.iter().filter(|reply| !reply.passed()).map(|reply| reply.pair);
        failed.map(move |Pair { n, k }| (n.wrapping_add_signed(by_n), k.wrapping_add_signed(by_k)))
    };
    let near = Vec::from_iter(cases::pairs(SHIFTS.into_iter().flat_map(shifted)));
    let far = [cases::survey(problem), cases::all(problem, 0).take(3000).collect()].concat();
    let mut known: HashSet<Pair> = seen.iter().map(|reply| reply.pair).collect();
    let mut pick = |source: &[Pair], side: Side, count: usize| -> Cases {
        let is_quick = |&pair: &Pair| pair.highest() <= problem.top && problem.length(pair) <= 12;
        let is_new = |&pair: &Pair| condition.side(problem, pair) == side && known.insert(pair);
        let pairs = source.iter().copied().filter(is_quick).filter(is_new).take(count);
        Box::new(Vec::from_iter(pairs).into_iter())
    };
    let mut kinds = vec![pick(&near, Side::Outside, 24), pick(&far, Side::Outside, 24)];
    if let Rule::ExactlyWhen(_) = rule {
        kinds.extend([pick(&near, Side::Inside, 8), pick(&far, Side::Inside, 8)]);
    }
    cases::in_turn(kinds).collect()
}
