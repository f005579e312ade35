//! The cases that every program must pass, whatever the budget: the samples, and an input for each
//! known mistake. The cheap and revealing ones come first.

use crate::problem::{Pair, Problem, Question};

#[rustfmt::skip]
const STANDING: &[(u32, u32)] = &[
    // N = K, cell 0, and the two moves from 1 to 2.
    (0, 0), (1, 0), (0, 1), (0, 2), (1, 2), (0, 3), (7, 7),
    // Going down first, overshooting, and near-ties of walking and doubling.
    (4, 6), (4, 7), (5, 7), (6, 3), (0, 12), (0, 27), (3, 43),
    // The top cell as the start, the end, and the way.
    (100_000, 100_000), (50_000, 100_000), (50_000, 99_999), (99_999, 100_000),
    // Too long for a search with no visited marks, down and up.
    (25, 0), (75, 100), (40, 0), (120, 160),
    // Alternating bits, the most ways, and the whole board.
    (0, 43_691), (0, 27_853), (0, 100_000),
    // The longest searches and routes.
    (15_964, 89_498), (74_999, 100_000), (100_000, 0),
];

#[rustfmt::skip]
const CHASE: &[(u32, u32)] = &[
    // Parity, and waiting by stepping off and back.
    (2, 1), (1, 0), (0, 0), (0, 1), (3, 0), (0, 4), (25, 0),
    // The top cell: on it, onto it, and past it.
    (500_000, 500_000), (499_996, 499_990), (250_009, 499_934), (250_002, 499_990),
    (250_002, 499_991), (250_002, 499_989),
    // Ever longer chases.
    (400, 0), (3000, 0), (1953, 128_567), (1747, 243_239), (245_000, 0), (500_000, 0),
];

pub fn core(problem: &Problem) -> Vec<Pair> {
    let mistakes = if problem.question == Question::Chase { CHASE } else { STANDING };
    super::pairs(problem.samples.iter().chain(mistakes).copied()).collect()
}
