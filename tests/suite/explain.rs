//! `hideseek explain`: whatever it prints is read back and replayed against the rules.

use crate::harness::hideseek;
use crate::rules::{self, CHASE_TOP, TOP, cells_by_second};
use crate::seeded;
use crate::solvers::cell;
use hideseek::textbook::Arrivals;
use proptest::prelude::*;
use std::collections::HashSet;

fn explain(problem: &str, n: u32, k: u32) -> String {
    let text = hideseek(&["explain", problem], format!("{n} {k}")).quiet_success();
    assert!(text.is_ascii() && text.lines().count() <= 100, "{text}");
    assert!(text.lines().all(|line| line.len() <= 100), "{text}");
    text
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Replays the table, and its drawing if it has one. Gives the last (second, cell).
fn replay_table(problem: &str, text: &str, n: u32, k: u32) -> (u32, u32) {
    let is_chase = problem == "17071";
    let mut lines = text.lines().skip_while(|line| !line.starts_with("second  move"));
    let header = lines.next().unwrap();
    let drawing = header.find(|c: char| c.is_ascii_digit());
    let (mut second, mut cell) = (0, n);
    for line in lines {
        let words: Vec<&str> = line[..drawing.unwrap_or(line.len())].split_whitespace().collect();
        let (action, figures) = words[1..].split_at(words.len() - 2 - usize::from(is_chase));
        let shown: u32 = figures[0].parse().unwrap();
        let (seconds, to) = match *action {
            ["start"] => (0, n),
            ["teleport"] => (u32::from(problem != "13549"), 2 * cell),
            ["walk", by] => {
                let by: i32 = by.parse().unwrap();
                (by.unsigned_abs(), cell.checked_add_signed(by).unwrap())
            }
            ["step", "off" | "back"] if shown.abs_diff(cell) == 1 => (1, shown),
            ["off", "and", "back", times, "times"] => (2 * times.parse::<u32>().unwrap(), cell),
            _ => panic!("unknown move in {line}"),
        };
        (second, cell) = (second + seconds, to);
        let target = if is_chase { rules::target(k, second) } else { k };
        assert_eq!((words[0].parse(), shown), (Ok(second), cell), "{text}");
        assert!(cell <= CHASE_TOP && (!is_chase || figures[1].parse() == Ok(target)), "{text}");
        if let Some(start) = drawing {
            let at = |marks| line[start..].find(marks).unwrap() as u32 + numbers(header)[0];
            assert_eq!((at(['S', 'X']), at(['T', 'X'])), (cell, target), "{text}");
        }
    }
    (second, cell)
}

/// Replays 12851's list, and gives how many different ways it shows.
fn replay_ways(text: &str, n: u32, k: u32, seconds: u32) -> usize {
    let text = text.replace("\n    (", " (");
    let ways = text.lines().skip(1).map_while(|line| line.split_once(". ").filter(|s| s.0 != ".."));
    let ways: HashSet<&str> = ways.map(|(_, way)| way).collect();
    for way in &ways {
        let words: Vec<&str> = way.split(' ').collect();
        let (mut time, mut cell) = (0, i64::from(n));
        assert_eq!(words[0].parse(), Ok(n), "{way}");
        for step in words[1..].chunks(2) {
            (time, cell) = match step[0].trim_matches(['(', ')']) {
                "x2" => (time + 1, 2 * cell),
                by => by.parse::<i64>().map(|by| (time + by.abs(), cell + by)).unwrap(),
            };
            assert_eq!(step[1].parse(), Ok(cell), "{way}");
        }
        assert_eq!((time, cell), (seconds.into(), k.into()), "{way}");
    }
    ways.len()
}

fn check_standing(n: u32, k: u32) {
    let (table, free) = (Arrivals::new(n, TOP), Arrivals::with_free_teleports(n, TOP));
    for problem in ["1697", "12851", "13549", "13913"] {
        let seconds = if problem == "13549" { &free } else { &table }.seconds(k);
        let text = explain(problem, n, k);
        assert_eq!(numbers(&text)[..3], [n, k, seconds], "{text}");
        assert_eq!(replay_table(problem, &text, n, k), (seconds, k), "{text}");
        if problem == "12851" {
            let ways = table.ways()[k as usize];
            assert_eq!(numbers(&text)[3], ways, "{text}");
            assert_eq!(replay_ways(&text, n, k, seconds), ways.min(10) as usize, "{text}");
        }
    }
}

fn check_chase(n: u32, k: u32) {
    let text = explain("17071", n, k);
    let (second, cell) = replay_table("17071", &text, n, k);
    let target = |t: u32| rules::target(k, t);
    let escape = (0..).find(|&t| target(t) > CHASE_TOP).unwrap();
    let catch = hideseek::textbook::boj17071::solve(n, k);
    let facts = match catch {
        Some(t) => vec![n, k, t, target(t)],
        None => vec![n, k, 1, escape, target(escape), second, cell, cell.abs_diff(target(second))],
    };
    assert!(numbers(&text).starts_with(&facts), "{text}");
    assert!(catch.is_none_or(|t| (second, cell) == (t, target(t))), "{text}");
}

#[test]
fn what_it_says_of_parity_is_what_the_rules_give() {
    for n in 0..14 {
        let cells = cells_by_second(n, 4000, 30);
        let stands = |cell: u32, t: u32| cells[t as usize].binary_search(&cell).is_ok();
        let first =
            |cell: u32, parity: u32| (parity..).step_by(2).find(|&t| stands(cell, t)).unwrap();
        for k in 0..14 {
            let (text, catch) = (explain("17071", n, k), rules::catch(&cells, k, 4000).unwrap());
            let missed = (0..catch).filter_map(|t| {
                let cell = rules::target(k, t);
                let (early, late) = (first(cell, 1 - t % 2), first(cell, t % 2));
                (early < t).then(|| vec![t, cell, early, late])
            });
            let shown = text.lines().filter(|line| line.starts_with("  second ")).map(numbers);
            assert!(shown.eq(missed), "{text}");

            let cell = rules::target(k, catch);
            let both = text.lines().find(|line| line.starts_with("Cell ")).map(numbers);
            assert_eq!(both, Some(vec![cell, first(cell, 0), first(cell, 1)]), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn routes_to_a_standing_target_replay(n in cell(TOP), k in cell(TOP)) {
        check_standing(n, k);
    }

    #[test]
    fn chases_replay(n in cell(CHASE_TOP), k in cell(CHASE_TOP)) {
        check_chase(n, k);
    }
}

#[test]
fn the_extremes_replay_and_fit() {
    for (n, k) in [(0, 0), (1, 2), (0, 27_853), (TOP, 0), (0, TOP), (74_999, TOP), (0, 87_435)] {
        check_standing(n, k);
    }
    for (n, k) in [(0, 0), (245_000, 0), (CHASE_TOP, 0), (0, CHASE_TOP), (250_009, 499_934)] {
        check_chase(n, k);
    }
    // Around the widest drawing.
    (60..76).for_each(|n| check_standing(n, 0));
}

#[test]
fn the_nearest_miss_is_the_nearest() {
    for (n, k) in [(1, 499_990), (100_000, 499_950), (499_000, 499_980)] {
        let last = (0..).take_while(|&t| rules::target(k, t) <= CHASE_TOP).last().unwrap();
        let gaps = (0..).zip(cells_by_second(n, CHASE_TOP, last)).flat_map(|(t, cells)| {
            cells.into_iter().map(move |cell| cell.abs_diff(rules::target(k, t)))
        });
        let text = explain("17071", n, k);
        assert!(text.contains(&format!(": {} cells away", gaps.min().unwrap())), "{text}");
    }
}
