//! The conditions that a rule can name.

use crate::problem::{Pair, Problem};

#[derive(Clone, Copy)]
pub struct Condition {
    pub text: &'static str,
    pub holds: fn(&Problem, Pair) -> bool,
    pub needs: Needs,
}

/// What a rule with a condition needs, besides no failure outside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    /// Almost every input meets it, so it says nothing unless it is exact.
    Exactness,
    /// It speaks of "N or K", so each of the two must fail while the other is small.
    BothSorts,
}

/// The lowest cell that is not small.
pub const LARGE: u32 = 1000;

pub fn is_near_the_top(problem: &Problem, pair: Pair) -> bool {
    pair.highest() + 100 > problem.top
}

const fn row(text: &'static str, needs: Needs, holds: fn(&Problem, Pair) -> bool) -> Condition {
    Condition { text, holds, needs }
}

/// The simplest first.
#[rustfmt::skip]
pub const CONDITIONS: [Condition; 13] = [
    row("N = K", Needs::Nothing, |_, Pair { n, k }| n == k),
    row("N != K", Needs::Exactness, |_, Pair { n, k }| n != k),
    row("N = 0", Needs::Nothing, |_, Pair { n, .. }| n == 0),
    row("K = 0", Needs::Nothing, |_, Pair { k, .. }| k == 0),
    row("N > 2K", Needs::Nothing, |_, Pair { n, k }| n > 2 * k),
    row("N > K", Needs::Nothing, |_, Pair { n, k }| n > k),
    row("N < K", Needs::Nothing, |_, Pair { n, k }| n < k),
    row("N >= K", Needs::Nothing, |_, Pair { n, k }| n >= k),
    row("N <= 1", Needs::Nothing, |_, Pair { n, .. }| n <= 1),
    row("the answer is -1", Needs::Nothing, |problem, pair| (problem.solver)(pair).seconds().is_none()),
    row("N or K is the top cell", Needs::BothSorts, |problem, pair| pair.highest() == problem.top),
    row("N or K is near the top cell", Needs::BothSorts, is_near_the_top),
    row("N or K is 1000 or more", Needs::BothSorts, |_, pair| pair.highest() >= LARGE),
];
