//! The five hide-and-seek (숨바꼭질) problems of the Baekjoon Online Judge.
//!
//! A seeker stands on cell `n` of a number line and a target on cell `k`. In one move the seeker
//! walks from `x` to `x - 1` or `x + 1`, or teleports to `2x`.
//!
//! Read [`textbook`] first, then [`solvers`]. Both have a `solve` for each problem, with the same
//! signature, in a file that can be pasted alone into a submission.
//!
//! # Why the search may stop at 100000
//! Where the target stands still, the statement sets no bound on the seeker. But a route that
//! leaves `0..=100000` is always slower than some other, so the bound loses no answer and no tie:
//!
//! - The only way back onto the board is a step onto 0 or onto 100000. A route that also left by a
//!   step was on that cell twice, and is faster without the part between.
//! - Otherwise it left by a teleport, from `50000 + d` to `100000 + 2d`, and needs `2d` steps to
//!   come back. Walking down `d` steps first and teleporting from 50000 saves `d` seconds.
//!
//! This holds for free teleports too. It needs an even top cell: 4, 8, 7 is the fastest way to 7.
//! In 17071 the bound is a rule of the problem, and it does change answers.

/// The tuned searches: backwards from the target, over a few cells for each of its bits.
#[allow(clippy::useless_vec, reason = "all ten solvers keep their tables in flat `Vec`s")]
pub mod solvers {
    /// 숨바꼭질 2: the least seconds, and the number of fastest ways.
    pub mod boj12851;
    /// 숨바꼭질 3: the least seconds when a teleport takes no time.
    pub mod boj13549;
    /// 숨바꼭질 4: a fastest route.
    pub mod boj13913;
    /// 숨바꼭질: the least seconds.
    pub mod boj1697;
    /// 숨바꼭질 5: the first second at which a fleeing target can be caught.
    pub mod boj17071;

    #[cfg(test)]
    mod pruning_tests;
}

/// The plain searches: forwards from the seeker, over the whole board.
pub mod textbook {
    mod arrivals;
    /// 숨바꼭질 2: the least seconds, and the number of fastest ways.
    pub mod boj12851;
    /// 숨바꼭질 3: the least seconds when a teleport takes no time.
    pub mod boj13549;
    /// 숨바꼭질 4: a fastest route.
    pub mod boj13913;
    /// 숨바꼭질: the least seconds.
    pub mod boj1697;
    /// 숨바꼭질 5: the first second at which a fleeing target can be caught.
    pub mod boj17071;

    pub use self::arrivals::Arrivals;
}
