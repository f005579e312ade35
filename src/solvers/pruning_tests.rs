//! 17071's private parts: its window and its lower bound against a search with neither, and the
//! whole chase on boards small enough for all pairs.

use super::boj17071::{chase_on_board, search_window, seconds_at_least};
use crate::textbook::Arrivals;
use std::thread;

const TOP: u32 = 500_000;
/// At second 1,000 even a target from 0 has left the board.
const LAST_SECOND: u16 = 999;
const NEVER: u16 = u16::MAX;

/// First arrivals of a search back from a target, by state: `2 * cell + second % 2`.
struct Table {
    first: Vec<u16>,
    queue: Vec<u32>,
}

impl Table {
    fn new() -> Self {
        Self { first: vec![NEVER; 2 * (TOP as usize + 1)], queue: Vec::new() }
    }

    fn visit(&mut self, cell: u32, second: u16) {
        let state = cell.wrapping_mul(2) + u32::from(second % 2);
        if cell <= TOP && self.first[state as usize] == NEVER {
            self.first[state as usize] = second;
            self.queue.push(state);
        }
    }

    /// Searches anew from `starts`, which are (cell, second) in order of time.
    fn fill(&mut self, starts: &[(u32, u16)], halves: bool) {
        self.queue.drain(..).for_each(|state| self.first[state as usize] = NEVER);
        let (mut starts, mut head) = (starts.iter().peekable(), 0);
        for second in 0..=LAST_SECOND {
            let end = self.queue.len();
            for position in std::mem::replace(&mut head, end)..end {
                let cell = self.queue[position] / 2;
                self.visit(cell.wrapping_sub(1), second);
                self.visit(cell + 1, second);
                if halves && cell % 2 == 0 {
                    self.visit(cell / 2, second);
                }
            }
            while let Some(&(cell, _)) = starts.next_if(|&&(_, start)| start == second) {
                self.visit(cell, second);
            }
        }
    }
}

/// Checks both prunings for every `n` and parity that can reach each of `targets` in time.
fn check_prunings(targets: impl Iterator<Item = u32>) {
    let (mut whole, mut pruned) = (Table::new(), Table::new());
    for target in targets {
        whole.fill(&[(target, 0)], true);
        let mut window = Vec::new();
        search_window(target, TOP, |cell, seconds| {
            window.push((cell, seconds as u16));
            true
        });
        // With no halvings, the fastest way on from the window is a straight walk.
        pruned.fill(&window, false);

        assert_eq!(pruned.queue.len(), whole.queue.len(), "the states that reach {target}");
        for &state in &whole.queue {
            let (n, seconds) = (state / 2, whole.first[state as usize]);
            assert_eq!(pruned.first[state as usize], seconds, "the window, from {n} to {target}");
            assert!(seconds_at_least(n, target) <= seconds.into(), "the bound, {n} to {target}");
        }
    }
}

fn check_boards(up_to: u32) {
    for (n, top) in (2..=up_to).step_by(2).flat_map(|top| (0..=top).map(move |n| (n, top))) {
        let table = Arrivals::new(n, top);
        for k in 0..=top {
            assert_eq!(chase_on_board(n, k, top), table.catch(k), "{n} {k}, top cell {top}");
        }
    }
}

#[test]
fn boj17071_prunes_no_fastest_route() {
    check_prunings((0..100).chain((100..TOP).step_by(4999)).chain(TOP - 20..=TOP));
}

#[test]
fn boj17071_agrees_on_all_pairs_of_small_boards() {
    check_boards(120);
}

#[test]
#[ignore = "a sweep of some minutes"]
fn sweeps_boj17071_prunings_for_every_target() {
    check_boards(600);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for first in 0..cores as u32 {
            scope.spawn(move || check_prunings((first..=TOP).step_by(cores)));
        }
    });
}
