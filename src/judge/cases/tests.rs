//! What the cases must hold.
//!
//! A slow program gets only the core, so the core must hold the worst input for each usual way of
//! being slow. Work is counted, never timed. A search with no marks or no top cell needs no count:
//! its work grows so fast with each second that any long answer exceeds the limits.

use super::*;
use crate::answer::Answer;
use crate::problem::{Move, PROBLEMS};
use hideseek::textbook::Arrivals;
use std::collections::{HashMap, VecDeque};
use std::fs;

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
                Some(Some((first, all))) if late.contains(&(seconds + 1 - *first)) => *all += ways,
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
    let read =
        |file| crate::input::Reader::new(std::fs::File::open(file).ok()?, 100).first(false).ok();
    let samples = Vec::from_iter(inputs.filter_map(read));
    let core = Vec::from_iter(core(&PROBLEMS[1]).into_iter().filter(|pair| pair.highest() < 50));
    let small = Vec::from_iter(ascending().take(900));

    let mut wrong_searches = 0;
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        // No move comes early, so a test that is off in that direction never holds.
        for (odd, late) in (0..3).flat_map(|odd| [&[0, 1][..], &[1], &[]].map(|late| (odd, late))) {
            for overrun in [None, Some(0), Some(1), Some(2)] {
                let fails = |pairs: &[Pair]| {
                    pairs.iter().any(|&pair| {
                        ways(pair, order, odd, late, overrun) != ways(pair, order, odd, &[0], None)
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

/// When a cell may no longer join the queue.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Marks {
    OnJoining,
    OnLeaving,
    /// An equally fast arrival joins it again.
    WithTies,
}

/// What one cell that leaves the queue costs.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Cost {
    One,
    CopiedRoute,
    /// It is searched again at each later second of the same parity.
    ExpandedAgain,
}

#[derive(Clone, Copy, Debug)]
struct Slow {
    marks: Marks,
    has_floor: bool,
    cost: Cost,
}

fn ways_to_be_slow(question: Question) -> Vec<Slow> {
    let plain = Slow { marks: Marks::OnJoining, has_floor: true, cost: Cost::One };
    let mut all = vec![plain, Slow { marks: Marks::OnLeaving, ..plain }];
    all.push(Slow { marks: Marks::WithTies, ..plain });
    // Free teleports below 0 never end, on any input.
    if question != Question::FreeTeleports {
        all.push(Slow { has_floor: false, ..plain });
    }
    match question {
        Question::Chase => all.push(Slow { cost: Cost::ExpandedAgain, ..plain }),
        Question::Route => all.extend([
            Slow { cost: Cost::CopiedRoute, ..plain },
            Slow { has_floor: false, marks: Marks::OnLeaving, ..plain },
        ]),
        _ => {}
    }
    all
}

/// The second at which each cell was marked. Only a chase keeps even and odd seconds apart.
struct Table {
    is_split: bool,
    on_board: Vec<[Option<u32>; 2]>,
    below_0: HashMap<i64, [Option<u32>; 2]>,
}

impl Table {
    fn mark(&mut self, cell: i64, second: u32) -> &mut Option<u32> {
        let both = match usize::try_from(cell) {
            Ok(cell) => &mut self.on_board[cell],
            Err(_) => self.below_0.entry(cell).or_default(),
        };
        &mut both[usize::from(self.is_split && second % 2 == 1)]
    }
}

/// The work up to the end of the search's last second.
fn work(problem: &Problem, slow: Slow, pair: Pair) -> u64 {
    let (last, top) = (problem.length(pair), i64::from(problem.top));
    let mut table = Table {
        is_split: problem.question == Question::Chase,
        on_board: vec![[None; 2]; top as usize + 1],
        below_0: HashMap::new(),
    };
    let mut queue = VecDeque::from([(i64::from(pair.n), 0)]);
    let mut work = 0;
    while let Some((cell, second)) = queue.pop_front().filter(|&(_, second)| second <= last) {
        work += u64::from(match slow.cost {
            Cost::One => 1,
            Cost::CopiedRoute => second,
            Cost::ExpandedAgain => 1 + (last - second) / 2,
        });
        table.mark(cell, second).get_or_insert(second);
        for (kind, next) in
            [(Move::Down, cell - 1), (Move::Up, cell + 1), (Move::Teleport, 2 * cell)]
        {
            if next > top || next < 0 && slow.has_floor {
                continue;
            }
            let is_free = kind == Move::Teleport && problem.question == Question::FreeTeleports;
            let arrival = second + u32::from(!is_free);
            let mark = table.mark(next, arrival);
            let takes_a_tie = slow.marks == Marks::WithTies && !(is_free && cell == 0);
            if mark.is_some_and(|best| best < arrival || best == arrival && !takes_a_tie) {
                continue;
            }
            if slow.marks != Marks::OnLeaving {
                *mark = Some(arrival);
            }
            if is_free {
                queue.push_front((next, arrival));
            } else {
                queue.push_back((next, arrival));
            }
        }
    }
    work
}

/// The input from `n` with the longest search. A standing target is above `n`, since many programs
/// answer the others with no search.
fn deepest(problem: &Problem, n: u32) -> Pair {
    let top = problem.top;
    let table = match problem.question {
        Question::FreeTeleports => Arrivals::with_free_teleports(n, top),
        _ => Arrivals::new(n, top),
    };
    let k = match problem.question {
        Question::Chase => (0..=top).max_by_key(|&k| table.catch(k)),
        _ => (n..=top).max_by_key(|&k| table.seconds(k)),
    };
    Pair { n, k: k.unwrap() }
}

#[test]
fn the_core_and_the_sample_files_hold_the_deepest_search_from_cell_0() {
    for problem in &PROBLEMS {
        let most = problem.length(deepest(problem, 0));
        let is_deepest = |pair: Pair| pair.n == 0 && problem.length(pair) == most;
        assert!(core(problem).into_iter().any(is_deepest), "{}", problem.id);

        let folder = format!("{}/testdata/{}", env!("CARGO_MANIFEST_DIR"), problem.id);
        let text = fs::read_to_string(format!("{folder}/deepest-search.in")).unwrap();
        assert!(is_deepest(crate::input::parse_pair(text.trim(), problem.top, "").unwrap()));
    }
}

#[test]
#[ignore = "takes minutes"]
fn sweeps_find_no_input_that_is_much_slower_than_the_core() {
    for problem in &PROBLEMS {
        let starts = iter::successors(Some(0), |n| Some(n + 1 + n / 20));
        let starts = starts.take_while(|&n| n < problem.top);
        let swept = Vec::from_iter(starts.map(|n| deepest(problem, n)));
        let mut core = core(problem);
        core.retain(|pair| pair.n < pair.k);
        for slow in ways_to_be_slow(problem.question) {
            let worst = |pairs: &[Pair]| {
                let works = pairs.iter().map(|&pair| (work(problem, slow, pair), pair));
                works.max_by_key(|&(work, _)| work).unwrap()
            };
            let ((most, at), (held, by)) = (worst(&swept), worst(&core));
            println!("{} {slow:?}: {most} on {at}, and {held} on the core's {by}", problem.id);
            assert!(100 * held >= 98 * most);
        }
    }
}
