//! The long comparisons that the solvers' docs cite. 17071's prunings are swept beside its code.

use crate::agreement::{self, WIDE_TOP};
use crate::harness::Random;
use crate::rules::{CHASE_TOP, TOP, is_route};
use hideseek::textbook::Arrivals;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{panic, thread};

// The solver's own file, for its private search. The other tests reach its `solve`.
#[allow(dead_code, clippy::useless_vec)]
#[path = "../../src/solvers/boj13913.rs"]
mod route_solver;

/// Runs `check` on each item, on all cores, and stops them all at the first mismatch.
fn sweep(name: &str, items: impl IntoIterator<Item = u32>, check: impl Fn(u32) + Sync) {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let items: Vec<u32> = items.into_iter().collect();
    let (next, done, start) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
    let work = || {
        while let Some(&item) = items.get(next.fetch_add(1, Relaxed)) {
            if let Err(mismatch) = panic::catch_unwind(panic::AssertUnwindSafe(|| check(item))) {
                next.store(items.len(), Relaxed);
                panic::resume_unwind(mismatch);
            }
            let (done, all) = (done.fetch_add(1, Relaxed) + 1, items.len());
            if done * 10 / all > (done - 1) * 10 / all {
                // Unlike `eprintln!`, this gets past the test runner's capture.
                let seconds = start.elapsed().as_secs();
                let _ = writeln!(io::stderr(), "{name}: {done} of {all} in {seconds} s");
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}

/// `count` different values of `n`: small, near `top / 2^s`, and log-scaled random.
fn starts(top: u32, count: usize) -> BTreeSet<u32> {
    let mut starts: BTreeSet<u32> = (0..64).collect();
    for centre in (0..13).map(|s| top >> s) {
        starts.extend(centre - 5..=top.min(centre + 10));
    }
    let mut random = Random::seeded();
    while starts.len() < count {
        starts.insert(random.log_scaled(top));
    }
    starts
}

#[test]
#[ignore = "a sweep of some minutes"]
fn boj1697() {
    sweep("1697, all pairs", 0..=TOP, |n| agreement::boj1697(n, 0..=TOP));
}

#[test]
#[ignore = "a sweep of some minutes"]
fn boj12851() {
    sweep("12851, all pairs", 0..=TOP, |n| agreement::boj12851(n, 0..=TOP));
}

#[test]
#[ignore = "a sweep of some minutes"]
fn boj13549() {
    sweep("13549, all pairs", 0..=TOP, |n| agreement::boj13549(n, 0..=TOP));
}

#[test]
#[ignore = "a sweep of some minutes"]
fn boj13913() {
    sweep("13913, the search on all pairs", 0..=TOP, |n| {
        let table = Arrivals::new(n, WIDE_TOP);
        for k in 0..=TOP {
            let (walk_end, rest) = route_solver::walk_end_and_rest(n, k);
            let left = table.seconds(k).checked_sub(n.abs_diff(walk_end));
            assert!(left.is_some_and(|left| is_route(&rest, walk_end, k, left)), "{n} {k}");
        }
    });
    sweep("13913, every K", starts(TOP, 1000), |n| agreement::boj13913(n, 0..=TOP));
}

#[test]
#[ignore = "a sweep of some minutes"]
fn boj17071() {
    sweep("17071, every K", starts(CHASE_TOP, 500), |n| agreement::boj17071(n, 0..=CHASE_TOP));
}
