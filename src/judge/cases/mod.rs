//! The inputs to try after the core, the most useful first.
//!
//! Each kind of input is a stream that starts with its own best. The streams take turns, so even a
//! program that gets through only a few dozen cases meets every kind.

mod random;
mod tables;
#[cfg(test)]
mod tests;

pub use random::Random;
pub use tables::{EVERY_KIND, core, long, sample, survey};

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
    let mut kinds = vec![Box::new(ascending()), tables::extremes(problem), drawn(1, landmarks)];
    if problem.question == Question::Chase {
        kinds.push(drawn(2, near_last_cell));
    } else {
        kinds.extend([drawn(3, tie), drawn(4, near_doubling)]);
    }
    kinds.push(drawn(7, log_scaled));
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

/// Every pair, by [`Pair::size`].
pub fn ascending() -> impl Iterator<Item = Pair> {
    pairs((0..).flat_map(|high| {
        let both_ways = (0..high).flat_map(move |low| [(low, high), (high, low)]);
        both_ways.chain([(high, high)])
    }))
}

fn log_scaled(random: &mut Random, top: u32) -> Pair {
    let (a, b) = (random.log_scaled(top), random.log_scaled(top));
    // Going down is only a walk, so three in four go up.
    match random.uniform(3) {
        0 => Pair { n: a.max(b), k: a.min(b) },
        _ => Pair { n: a.min(b), k: a.max(b) },
    }
}

/// Each cell is by an end of the board, a power of two, the top cell over one, or alternating bits.
fn landmarks(random: &mut Random, top: u32) -> Pair {
    let bits = top.ilog2();
    let [n, k] = [(); 2].map(|()| {
        let s = random.log_scaled(bits);
        let cells = [1, top - 1, (1 << bits) >> s, top >> s, ((4 << bits) / 3) >> s];
        let cell = cells[random.uniform(4) as usize];
        near(random, cell, 1)
    });
    Pair { n, k }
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

/// A seeker who walks, then teleports, and is about in time for a target about on the last cell.
fn near_last_cell(random: &mut Random, top: u32) -> Pair {
    let (teleports, walk) = (random.log_scaled(top.ilog2()), random.log_scaled(900));
    let turn = top >> teleports;
    let n = [turn + walk, turn.wrapping_sub(walk)][random.uniform(1) as usize];
    let second = teleports + walk + random.uniform(4);
    Pair { n, k: near(random, top, 2).wrapping_sub(fled(second)) }
}
