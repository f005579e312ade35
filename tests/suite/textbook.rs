//! The whole table, held to brute force on all pairs of small boards; the five textbook solvers,
//! held to the table.

use crate::rules::{self, CHASE_TOP, TOP, is_route, moves};
use crate::seeded;
use crate::solvers::cell;
use hideseek::textbook::{self, Arrivals};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet, VecDeque};

fn small_boards() -> impl Iterator<Item = (u32, u32)> {
    (1..=45).flat_map(|top| (0..=top).map(move |n| (n, top)))
}

#[test]
fn times_routes_and_catches_match_a_search_second_by_second() {
    for (n, top) in small_boards() {
        let table = Arrivals::new(n, top);
        let cells = rules::cells_by_second(n, top, top + 3);
        for k in 0..=top {
            let case = format!("{n} {k}, top cell {top}");
            let seconds = cells.iter().position(|now| now.contains(&k)).unwrap() as u32;
            assert_eq!(table.seconds(k), seconds, "{case}");
            assert!(is_route(&table.route(k), n, k, seconds), "{case}");
            assert_eq!(table.catch(k), rules::catch(&cells, k, top), "{case}");
            for (second, now) in (0..).zip(&cells) {
                assert_eq!(table.can_stand(k, second), now.contains(&k), "{case}");
            }
        }
    }
}

#[test]
fn ways_match_a_search_that_repeats_equally_fast_visits() {
    for (n, top) in small_boards() {
        let mut ways = vec![0; top as usize + 1];
        let mut visits = vec![n];
        while !visits.is_empty() {
            visits.iter().for_each(|&cell| ways[cell as usize] += 1);
            let next = visits.iter().flat_map(|&cell| moves(cell, top));
            visits = next.filter(|&cell| ways[cell as usize] == 0).collect();
        }
        assert_eq!(Arrivals::new(n, top).ways(), ways, "{n}, top cell {top}");
    }
}

#[test]
fn free_teleports_match_relaxing_every_move_until_nothing_changes() {
    for (n, top) in small_boards() {
        let mut seconds: Vec<u32> = (0..=top).map(|cell| cell.abs_diff(n)).collect();
        for _round in 0..=top {
            for from in 0..=top {
                for to in moves(from, top) {
                    let through = seconds[from as usize] + u32::from(to != 2 * from);
                    seconds[to as usize] = seconds[to as usize].min(through);
                }
            }
        }
        let table = Arrivals::with_free_teleports(n, top);
        let got: Vec<u32> = (0..=top).map(|k| table.seconds(k)).collect();
        assert_eq!(got, seconds, "{n}, top cell {top}");
    }
}

#[test]
fn cells_below_zero_or_above_an_even_top_add_no_faster_route_and_no_tie() {
    for (n, top) in small_boards().filter(|(_, top)| top % 2 == 0) {
        let line = -2 * top as i32..=3 * top as i32;
        let mut found = HashMap::from([(n as i32, (0, 1))]);
        for second in 1..=top {
            for (cell, (_, ways)) in found.clone().into_iter().filter(|(_, v)| v.0 == second - 1) {
                for next in [cell - 1, cell + 1, 2 * cell].into_iter().filter(|c| line.contains(c))
                {
                    let (first, all_ways) = found.entry(next).or_insert((second, 0));
                    *all_ways += if *first == second { ways } else { 0 };
                }
            }
        }
        let table = Arrivals::new(n, top);
        for (k, ways) in (0..).zip(table.ways()) {
            assert_eq!((table.seconds(k), ways), found[&(k as i32)], "{n} {k}, top cell {top}");
        }
    }
    // An odd top does lose a route: 4, 8, 7.
    assert_eq!([7, 8].map(|top| Arrivals::new(4, top).seconds(7)), [3, 2]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_standing_target_is_found_as_in_the_table(n in cell(TOP), k in cell(TOP)) {
        let (table, free) = (Arrivals::new(n, TOP), Arrivals::with_free_teleports(n, TOP));
        let seconds = table.seconds(k);
        prop_assert_eq!(textbook::boj1697::solve(n, k), seconds);
        prop_assert_eq!(textbook::boj12851::solve(n, k), (seconds, table.ways()[k as usize]));
        prop_assert_eq!(textbook::boj13549::solve(n, k), free.seconds(k));
        prop_assert!(is_route(&textbook::boj13913::solve(n, k), n, k, seconds));
    }

    #[test]
    fn a_fleeing_target_is_caught_as_in_the_table(n in cell(CHASE_TOP), k in cell(CHASE_TOP)) {
        prop_assert_eq!(textbook::boj17071::solve(n, k), Arrivals::new(n, CHASE_TOP).catch(k));
    }
}

/// A 0-1 search for 13549, from `start` to `end` by `free` moves and by steps.
fn zero_one(start: u32, end: u32, free: fn(u32) -> u32, splits: bool, on_push: bool) -> u32 {
    let (mut queue, mut marks) = (VecDeque::from([(start, 0)]), HashSet::new());
    let mut is_new = |cell: u32, seconds: u32| marks.insert((cell, splits && seconds % 2 == 1));
    loop {
        let (cell, seconds) = queue.pop_front().unwrap();
        if cell == end {
            return seconds;
        }
        if !on_push && !is_new(cell, seconds) {
            continue;
        }
        for (next, cost) in [(cell.wrapping_sub(1), 1), (cell + 1, 1), (free(cell), 0)] {
            match next <= 200 && (!on_push || is_new(next, seconds + cost)) {
                true if cost == 0 => queue.push_front((next, seconds)),
                true => queue.push_back((next, seconds + 1)),
                false => {}
            }
        }
    }
}

/// What both 13549 files say of their marks.
#[test]
fn free_teleports_need_late_marks_or_the_split_but_not_both() {
    let double: fn(u32) -> u32 = |cell| 2 * cell;
    let halve: fn(u32) -> u32 = |cell| if cell % 2 == 0 { cell / 2 } else { u32::MAX };
    for (splits, on_push) in [(false, false), (true, false), (true, true), (false, true)] {
        let (mut forwards, mut backwards) = (true, true);
        for n in 0..40 {
            let table = Arrivals::with_free_teleports(n, 200);
            for k in 0..40 {
                forwards &= zero_one(n, k, double, splits, on_push) == table.seconds(k);
                backwards &= zero_one(k, n, halve, splits, on_push) == table.seconds(k);
            }
        }
        assert_eq!([forwards, backwards], [splits || !on_push; 2], "{splits} {on_push}");
    }
}
