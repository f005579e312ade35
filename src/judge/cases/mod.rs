//! The inputs to try after the core, the most useful first.
//!
//! Each kind of input is a stream that starts with its own best. The streams take turns, so even a
//! program that gets through only a few dozen cases meets every kind.

mod random;
mod tables;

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
    fn the_extremes_are_in_the_core_or_the_next_thirty_cases() {
        let any = |problem: usize, wanted: fn(Pair, Answer) -> bool| {
            let solver = PROBLEMS[problem].solver;
            let early = [core(&PROBLEMS[problem]), first(30, problem, 0)].concat();
            early.into_iter().any(|pair| wanted(pair, solver(pair)))
        };
        // From 74999 it is 25001 steps up to the top, or 24999 down and a teleport.
        assert!(any(0, |pair, answer| pair.n < pair.k && answer.seconds() == Some(25_000)));
        assert!(any(3, |_, answer| answer.seconds() == Some(100_000)));
        // At second 1000 even a target from 0 has left the board.
        assert!(any(4, |_, answer| answer.seconds() == Some(999)));
    }

    /// A search for 12851. Where the move `odd` comes so many seconds `late`, it counts as a tie.
    /// It ends `overrun` seconds after the second before K's, or with none as K leaves the queue.
    fn ways(pair: Pair, order: [usize; 3], odd: usize, late: &[u32], overrun: Option<u32>) -> u32 {
        let (n, k) = (pair.n as usize, pair.k as usize);
        let mut marks = vec![None; 2 * n.max(k) + 5];
        marks[n] = Some((0, 1));
        let mut queue = std::collections::VecDeque::from([n]);
        while let Some(cell) = queue.pop_front() {
            let (seconds, ways): (u32, u32) = marks[cell].unwrap();
            let is_past = |overrun| marks[k].is_some_and(|(best, _)| seconds >= best + overrun);
            if overrun.map_or(cell == k, is_past) {
                break;
            }
            for kind in order {
                let next = [cell.wrapping_sub(1), cell + 1, 2 * cell][kind];
                let late = if kind == odd { late } else { &[0] };
                match marks.get_mut(next) {
                    Some(Some((first, all))) if late.contains(&(seconds + 1 - *first)) => {
                        *all += ways
                    }
                    Some(mark @ None) => {
                        *mark = Some((seconds + 1, ways));
                        queue.push_back(next);
                    }
                    _ => {}
                }
            }
        }
        marks[k].unwrap().1
    }

    #[test]
    fn a_tie_test_that_is_off_by_one_fails_the_core_and_the_sample_files() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/12851");
        let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let inputs = files.filter(|file| file.extension().is_some_and(|ending| ending == "in"));
        let read = |file| {
            crate::input::Reader::new(std::fs::File::open(file).ok()?, 100).first(false).ok()
        };
        let samples = Vec::from_iter(inputs.filter_map(read));
        let core =
            Vec::from_iter(core(&PROBLEMS[1]).into_iter().filter(|pair| pair.highest() < 50));
        let small = Vec::from_iter(ascending().take(900));

        let mut wrong_searches = 0;
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            // No move comes early, so a test that is off in that direction never holds.
            for (odd, late) in
                (0..3).flat_map(|odd| [&[0, 1][..], &[1], &[]].map(|late| (odd, late)))
            {
                for overrun in [None, Some(0), Some(1), Some(2)] {
                    let fails = |pairs: &[Pair]| {
                        pairs.iter().any(|&pair| {
                            ways(pair, order, odd, late, overrun)
                                != ways(pair, order, odd, &[0], None)
                        })
                    };
                    let all = [fails(&small), fails(&core), fails(&samples)];
                    assert_eq!(all, [all[0]; 3], "{order:?} {odd} {late:?} {overrun:?}");
                    wrong_searches += usize::from(all[0]);
                }
            }
        }
        assert!(wrong_searches > 100, "{wrong_searches}");
    }
}
