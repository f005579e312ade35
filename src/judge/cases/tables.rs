//! The fixed inputs.

use super::{Cases, pairs};
use crate::problem::{Pair, Problem, Question};

/// The survey may end early, so its first inputs hold every kind: N = K, N > K, N = 0 and so on.
pub const EVERY_KIND: usize = 12;

type Table = &'static [(u32, u32)];

struct Tables {
    /// Quick inputs that show the known mistakes.
    common: Table,
    /// With `common`, the core: inputs for rarer mistakes, and the worst input for each usual way
    /// of being slow. The sweep in `tests.rs` finds those.
    hard: Table,
    /// With `common`, the survey. It starts with every kind, so it repeats a few of those.
    quick: Table,
    /// For a rule to be tried on, the cheapest first. They lead up and down in turn,
    /// so that some lie on each side of a condition.
    long: Table,
    /// The first cases after the core: the edges of the board, and the longest answer that the
    /// solvers found for an N of each size.
    extreme: Table,
}

#[rustfmt::skip]
const STANDING: Tables = Tables {
    common: &[
        // N = K, cell 0, and the two moves from 1 to 2.
        (0, 0), (1, 0), (0, 1), (0, 2), (1, 2), (0, 3), (7, 7),
        // Going down first, going past K, and near-ties of walking and doubling.
        (4, 6), (4, 7), (5, 7), (6, 3), (0, 12), (0, 27), (3, 43),
        // The top cell as the start, the end, and on the way.
        (100_000, 100_000), (50_000, 100_000), (50_000, 99_999), (99_999, 100_000),
    ],
    hard: &[
        // A tie test that is off by one second, for a teleport and for a step.
        (3, 8), (0, 11),
        // Too long for a search with no visited marks, down and up.
        (25, 0), (75, 100), (40, 0), (120, 160),
        // The most ways, and the deepest search from 0, which covers the whole board.
        (0, 27_853), (0, 95_573),
        // The longest searches and routes. From 66,667 the copies of routes up cost the most.
        (15_964, 89_498), (74_999, 100_000), (66_667, 88_889), (100_000, 0),
    ],
    quick: &[
        (1, 1), (9, 2), (0, 7), (2, 2), (5, 0), (100_000, 100_000), (1, 4), (50_000, 100_000),
        (8, 7), (100_000, 99_998), (5000, 9999), (2, 7), (20_001, 20_000), (300, 601), (4, 14),
        (6, 10), (2, 0), (1500, 1500), (3, 10), (7, 3), (8, 14), (1, 6), (10, 19), (12, 9), (7, 24),
        (99_997, 99_999), (6, 9), (3, 1), (7, 10), (30_000, 60_002), (49_999, 99_998), (1, 15),
        (4, 12),
    ],
    long: &[
        (25, 0), (120, 160), (100_000, 0), (74_999, 100_000), (80_000, 3), (15_964, 89_498),
        (90_000, 50_000), (5000, 5030), (999, 1), (700, 930), (0, 95_573),
    ],
    extreme: &[
        (50_001, 100_000), (100_000, 1), (99_998, 100_000), (25_000, 99_999), (49_999, 100_000),
        (0, 100_000), (0, 87_381), (390, 66_773), (3125, 66_709), (12, 70_485), (75_000, 100_000),
        (25_000, 66_669), (97, 66_901), (3, 70_485), (6250, 66_677), (50_000, 66_669), (48, 65_365),
    ],
};

#[rustfmt::skip]
const CHASE: Tables = Tables {
    common: &[
        // Parity, and waiting by stepping off and back.
        (2, 1), (1, 0), (0, 0), (0, 1), (3, 0), (0, 4), (25, 0),
        // The top cell: on it, onto it, and past it.
        (500_000, 500_000), (499_996, 499_990), (250_009, 499_934), (250_002, 499_990),
        (250_002, 499_991), (250_002, 499_989),
    ],
    hard: &[
        (400, 0), (3000, 0),
        // The most cells to expand again, and the deepest search from 0.
        (1420, 393_916), (0, 444_863),
        // The longest chases.
        (245_000, 0), (500_000, 0),
    ],
    quick: &[
        (0, 0), (2, 0), (0, 7), (500_000, 500_000), (499_999, 499_998), (20_001, 20_001), (1, 1),
        (7, 499_995), (3, 2), (1, 2), (3, 1), (4, 1), (4, 3), (5, 2), (6, 3), (30_000, 59_999),
        (7, 4), (10, 2), (3, 6), (4, 0), (150_004, 150_003), (2, 9), (400_000, 499_990), (9, 8),
        (5, 9), (300, 599), (12, 1), (4, 13),
    ],
    long: &[
        (400, 0), (1953, 128_567), (245_000, 0), (1747, 243_239), (500_000, 0), (0, 444_863),
        (3000, 0), (61, 335_984), (976, 500),
    ],
    extreme: &[
        (0, 500_000), (250_003, 499_990), (500_000, 499_999), (250_001, 499_990),
        (499_999, 0), (1747, 243_239), (1953, 257_134), (7, 316_681), (15_625, 250_358), (61, 335_984),
        (125_000, 432), (488, 318_477), (3906, 251_765), (250_000, 428), (976, 280_709), (3, 480_398),
    ],
};

fn tables(problem: &Problem) -> Tables {
    if problem.question == Question::Chase { CHASE } else { STANDING }
}

pub fn sample(problem: &Problem) -> Pair {
    let (n, k) = problem.samples[0];
    Pair { n, k }
}

/// The cases that every program must pass, whatever the budget.
pub fn core(problem: &Problem) -> Vec<Pair> {
    pairs([problem.samples, tables(problem).common, tables(problem).hard].concat()).collect()
}

/// Inputs with short answers, which are quick even for a search with no visited marks.
pub fn survey(problem: &Problem) -> Vec<Pair> {
    let (first, rest) = tables(problem).quick.split_at(EVERY_KIND - problem.samples.len());
    let all = [problem.samples, first, tables(problem).common, rest].concat();
    pairs((0..all.len()).filter(|&i| !all[..i].contains(&all[i])).map(|i| all[i])).collect()
}

/// Inputs whose search is long, or whose answer is.
pub fn long(problem: &Problem) -> Vec<Pair> {
    pairs(tables(problem).long.iter().copied()).collect()
}

pub fn extremes(problem: &Problem) -> Cases<'static> {
    pairs(tables(problem).extreme.iter().copied())
}
