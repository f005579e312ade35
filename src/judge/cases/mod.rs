//! The inputs to try after the core, the most useful first.
//!
//! Each kind of input is a stream that starts with its own best. The streams take turns, so even a
//! program that gets through only a few dozen cases meets every kind.

mod random;
mod tables;

pub use random::Random;
pub use tables::{core, sample, survey};

use crate::problem::{Pair, Problem, Question, fled};
use std::iter;

pub type Cases<'a> = Box<dyn Iterator<Item = Pair> + 'a>;

/// An endless, repeatable stream of cases, with some repeats.
pub fn all(problem: &Problem, seed: u64) -> impl Iterator<Item = Pair> {
    let top = problem.top;
    // Each kind draws from its own generator, so that no kind's order depends on another's.
    let drawn = |kind: u64, draw: fn(&mut Random, u32) -> Pair| -> Cases {
        let mut random = Random(seed ^ (kind << 56));
        Box::new(iter::repeat_with(move || draw(&mut random, top)))
    };
    let mut kinds: Vec<Cases> =
        vec![Box::new(ascending()), corners(top), tables::extremes(problem)];
    if problem.question == Question::Chase {
        // Two turns for the last cell: chance never finds it, and 17071 programs are the slowest.
        kinds.extend([0, 1].map(|turn| Box::new(last_cell(top).skip(turn).step_by(2)) as Cases));
        kinds.extend([drawn(1, near_last_cell), drawn(2, parity_decides), drawn(8, tiny_k)]);
    } else {
        kinds.extend([top_edge(top), drawn(3, tie), drawn(4, near_doubling)]);
    }
    kinds.extend([drawn(5, landmarks), drawn(6, tiny_n), drawn(7, log_scaled)]);
    let on_board = move |pair: &Pair| pair.n <= top && pair.k <= top;
    let kinds = kinds.into_iter().map(|kind| Box::new(kind.filter(on_board)) as Cases);
    in_turn(kinds.collect())
}

/// One from each stream in turn, until all have ended.
pub fn in_turn(streams: Vec<Cases>) -> impl Iterator<Item = Pair> {
    let mut streams = std::collections::VecDeque::from(streams);
    iter::from_fn(move || {
        loop {
            let mut stream = streams.pop_front()?;
            if let Some(pair) = stream.next() {
                streams.push_back(stream);
                return Some(pair);
            }
        }
    })
}

pub fn pairs<'a>(pairs: impl IntoIterator<Item = (u32, u32)> + 'a) -> Cases<'a> {
    Box::new(pairs.into_iter().map(|(n, k)| Pair { n, k }))
}

/// `cell`, moved by up to `reach` either way. What falls off the board is dropped later.
fn near(random: &mut Random, cell: u32, reach: u32) -> u32 {
    (cell + random.uniform(2 * reach)).wrapping_sub(reach)
}

/// Every pair, by max(N, K), then min(N, K), then N.
pub fn ascending() -> impl Iterator<Item = Pair> {
    pairs((0..).flat_map(|high| {
        let both_ways = (0..high).flat_map(move |low| [(low, high), (high, low)]);
        both_ways.chain([(high, high)])
    }))
}

pub fn log_scaled(random: &mut Random, top: u32) -> Pair {
    let (a, b) = (random.log_scaled(top), random.log_scaled(top));
    // Going down is only a walk, so three in four go up.
    match random.uniform(3) {
        0 => Pair { n: a.max(b), k: a.min(b) },
        _ => Pair { n: a.min(b), k: a.max(b) },
    }
}

/// The four corners, then their neighbours.
fn corners(top: u32) -> Cases<'static> {
    let corners = move |Pair { n, k }| [(top - n, k), (n, top - k), (top - n, top - k)];
    pairs(ascending().take(16).flat_map(corners))
}

/// A power of two, the top cell over one, or alternating bits; or a neighbour.
fn landmark(random: &mut Random, top: u32) -> u32 {
    let bits = top.ilog2();
    let s = random.uniform(bits);
    let cell = [(1 << bits) >> s, top >> s, ((4 << bits) / 3) >> s][random.uniform(2) as usize];
    near(random, cell, 1)
}

fn landmarks(random: &mut Random, top: u32) -> Pair {
    Pair { n: landmark(random, top), k: landmark(random, top) }
}

/// Many teleports, and so many choices between them.
fn tiny_n(random: &mut Random, top: u32) -> Pair {
    let k = match random.uniform(2) {
        0 => random.uniform(top),
        1 => random.log_scaled(top),
        _ => landmark(random, top),
    };
    Pair { n: random.log_scaled(15), k }
}

/// Walking up to K takes as long as walking down to K/2 and teleporting when N is about 3K/4.
/// This is that tie at any scale, followed by any number of teleports.
fn tie(random: &mut Random, top: u32) -> Pair {
    let k = random.log_scaled(top);
    let teleports = random.log_scaled(k.max(1).ilog2());
    Pair { n: near(random, 3 * (k >> teleports) / 4, 2), k }
}

/// A few steps, some teleports, a few steps: going past K and back is fastest here.
fn near_doubling(random: &mut Random, top: u32) -> Pair {
    let start = random.log_scaled(top / 2).max(1);
    let teleports = 1 + random.uniform((top / start).ilog2() - 1);
    Pair { n: near(random, start, 2), k: near(random, start << teleports, 3) }
}

/// Routes that teleport or walk onto the top cell, or close by it.
fn top_edge(top: u32) -> Cases<'static> {
    let offsets =
        move |s: u32| [(0, 0), (0, 1), (1, 0)].map(|(up, down)| ((top >> s) + up, top - down));
    // The longest walk down before a teleport, then the shortest walks up.
    let walks = [(3 * top / 4 - 1, top), (top - 1, top), (top - 2, top)];
    let [onto, through, late] = offsets(1);
    pairs([onto, through].into_iter().chain(walks).chain([late]).chain((2..17).flat_map(offsets)))
}

/// A target that comes from far below, so that the seeker runs ahead to meet it.
fn tiny_k(random: &mut Random, top: u32) -> Pair {
    Pair { n: random.log_scaled(top), k: random.log_scaled(1000) }
}

/// The K that puts the target on `cell` at `second`.
fn start_of_target(cell: u32, second: u32) -> u32 {
    cell.wrapping_sub(fled(second))
}

/// Chases decided on the board's last cell, mostly by a seeker who walks to its half and teleports.
fn last_cell(top: u32) -> Cases<'static> {
    pairs((4..40).flat_map(move |t| {
        let (half, k) = (top / 2, start_of_target(top, t));
        [
            // A second early, which only a detour past the top could fix.
            (half + t - 2, k),
            // Just in time on the top, on foot.
            (top - t, k),
            // Just in time, one cell past the top.
            (half + t - 2, k + 1),
            // Just in time, one cell below the top, by way of the top.
            (half + t - 2, k - 1),
            // Just in time on the top; two seconds early; a second late.
            (half + t - 1, k),
            (half + t - 3, k),
            (half + t, k),
        ]
    }))
}

/// The same at every scale: a seeker about in time for a target about on the last cell.
fn near_last_cell(random: &mut Random, top: u32) -> Pair {
    let (teleports, walk) = (random.log_scaled(top.ilog2()), random.log_scaled(900));
    let turn = top >> teleports;
    let n = [turn + walk, turn.wrapping_sub(walk)][random.uniform(1) as usize];
    let second = teleports + walk + random.uniform(4);
    Pair { n, k: start_of_target(near(random, top, 2), second) }
}

/// A chase whose target can be reached in time before the catch, but on the wrong parity; or
/// whose catch needs a slower route than the fastest.
fn parity_decides(random: &mut Random, _top: u32) -> Pair {
    let [standing, chase] = [Question::Seconds, Question::Chase].map(Problem::asking);
    loop {
        let (n, k) = (random.log_scaled(standing.top), random.log_scaled(standing.top / 2));
        let Some(catch) = (chase.solver)(Pair { n, k }).seconds() else { continue };
        let is_early_by_an_odd_time = |t: u32| {
            let k = k + fled(t);
            let fastest = (k <= standing.top).then(|| (standing.solver)(Pair { n, k }).seconds());
            fastest.flatten().is_some_and(|fastest| fastest < t && (t - fastest) % 2 == 1)
        };
        if (0..=catch).any(is_early_by_an_odd_time) {
            return Pair { n, k };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::Answer;
    use crate::problem::PROBLEMS;

    fn first(count: usize, problem: usize, seed: u64) -> Vec<Pair> {
        all(&PROBLEMS[problem], seed).take(count).collect()
    }

    #[test]
    fn cases_are_on_the_board_and_repeat_with_their_seed() {
        for (i, problem) in PROBLEMS.iter().enumerate() {
            let cases = first(5000, i, 7);
            assert!(cases.iter().all(|pair| pair.n.max(pair.k) <= problem.top));
            assert!(cases == first(5000, i, 7) && cases != first(5000, i, 8));
        }
    }

    #[test]
    fn the_survey_has_about_fifty_different_inputs_with_short_answers() {
        for problem in &PROBLEMS {
            let pairs = survey(problem);
            assert!((45..=55).contains(&std::collections::HashSet::<_>::from_iter(&pairs).len()));
            for pair in pairs {
                assert!((problem.textbook)(pair).seconds() <= Some(10), "{} {pair}", problem.id);
            }
        }
    }

    #[test]
    fn the_extremes_are_among_the_first_thirty() {
        let any = |problem: usize, wanted: fn(Pair, Answer) -> bool| {
            let solver = PROBLEMS[problem].solver;
            first(30, problem, 0).into_iter().any(|pair| wanted(pair, solver(pair)))
        };
        // From 74999 it is 25001 steps up to the top, or 24999 down and a teleport.
        assert!(any(0, |pair, answer| pair.n < pair.k && answer.seconds() == Some(25_000)));
        assert!(any(3, |_, answer| answer.seconds() == Some(100_000)));
        // At second 1000 even a target from 0 has left the board.
        assert!(any(4, |_, answer| answer.seconds() == Some(999)));
    }
}
