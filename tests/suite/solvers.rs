//! The quick comparisons of each solver with the textbook search.

use crate::rules::{CHASE_TOP, TOP};
use crate::{agreement, seeded};
use hideseek::solvers;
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
    fn a_standing_target_is_found_as_in_the_textbook(n in cell(TOP), ks in vec(cell(TOP), 1..800)) {
        agree_where_the_target_stands_still(n, &ks);
    }

    #[test]
    fn a_fleeing_target_is_caught_as_in_the_textbook(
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
fn all_chases_on_small_even_boards_agree() {
    (2..=160).step_by(2).for_each(agreement::boj17071_on_board);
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
    use std::panic::catch_unwind;
    for (n, k) in [(1, 0), (0, 1)] {
        let (still_n, still_k) = (TOP + n, TOP + k);
        assert!(catch_unwind(|| solvers::boj1697::solve(still_n, still_k)).is_err());
        assert!(catch_unwind(|| solvers::boj12851::solve(still_n, still_k)).is_err());
        assert!(catch_unwind(|| solvers::boj13549::solve(still_n, still_k)).is_err());
        assert!(catch_unwind(|| solvers::boj13913::solve(still_n, still_k)).is_err());
        assert!(catch_unwind(|| solvers::boj17071::solve(CHASE_TOP + n, CHASE_TOP + k)).is_err());
    }
}
