//! The quick comparisons of each solver with the whole table.

use crate::rules::{CHASE_TOP, TOP};
use crate::{agreement, seeded};
use hideseek::{solvers, textbook};
use proptest::collection::vec;
use proptest::prelude::*;

/// Small cells, log-scaled cells, and cells near a power of two or near `top / 2^s`.
pub fn cell(top: u32) -> impl Strategy<Value = u32> {
    let near = move |centre: u32, offset: i32| centre.saturating_add_signed(offset).min(top);
    prop_oneof![
        0..40u32,
        0..=top,
        (0..=top, 0..17).prop_map(|(cell, s)| cell >> s),
        (0..19, -4..=4).prop_map(move |(s, offset)| near(1u32 << s, offset)),
        (0..19, -12..=12).prop_map(move |(s, offset)| near(top >> s, offset)),
    ]
}

fn agree_where_the_target_stands_still(n: u32, targets: &[u32]) {
    agreement::boj1697(n, targets.iter().copied());
    agreement::boj12851(n, targets.iter().copied());
    agreement::boj13549(n, targets.iter().copied());
    agreement::boj13913(n, targets.iter().copied());
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_standing_target_is_found_as_in_the_table(n in cell(TOP), ks in vec(cell(TOP), 1..800)) {
        agree_where_the_target_stands_still(n, &ks);
    }

    #[test]
    fn a_fleeing_target_is_caught_as_in_the_table(
        n in cell(CHASE_TOP),
        ks in vec(cell(CHASE_TOP), 1..2000),
    ) {
        agreement::boj17071(n, ks);
    }
}

#[test]
fn all_small_pairs_and_the_top_edge_agree() {
    let targets: Vec<u32> = (0..=300).chain(TOP - 20..=TOP).collect();
    for n in (0..=100).chain([TOP / 2, TOP - 1, TOP]) {
        agree_where_the_target_stands_still(n, &targets);
    }
}

#[test]
fn chases_that_end_at_the_top_edge_agree() {
    for n in (0..=3).chain(CHASE_TOP / 2 - 3..=CHASE_TOP / 2 + 10) {
        agreement::boj17071(n, CHASE_TOP - 2000..=CHASE_TOP);
    }
}

#[test]
fn the_longest_chases_agree() {
    for n in CHASE_TOP - 3..=CHASE_TOP {
        agreement::boj17071(n, 0..=2000);
    }
}

#[test]
fn a_cell_off_the_board_panics_as_documented() {
    fn check<T>(top: u32, twins: [fn(u32, u32) -> T; 2]) {
        for (solve, (n, k)) in twins.into_iter().flat_map(|f| [(f, (1, 0)), (f, (0, 1))]) {
            assert!(std::panic::catch_unwind(|| solve(top + n, top + k)).is_err());
        }
    }
    check(TOP, [solvers::boj1697::solve, textbook::boj1697::solve]);
    check(TOP, [solvers::boj12851::solve, textbook::boj12851::solve]);
    check(TOP, [solvers::boj13549::solve, textbook::boj13549::solve]);
    check(TOP, [solvers::boj13913::solve, textbook::boj13913::solve]);
    check(CHASE_TOP, [solvers::boj17071::solve, textbook::boj17071::solve]);
}
