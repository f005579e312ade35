//! Every program in `testdata/faulty` gets the verdict and the cause that it declares.
//!
//! Its first line is a comment, `PROBLEM VERDICT CAUSE PACE: the mistake`. CAUSE is `-` where none
//! may be named. PACE is `quick` (always tested, so in Rust), `slow` (tested in CI) or `by-hand`
//! (the outcome hangs on the machine's speed).

use crate::harness::{Finished, ROOT, testdata};
use crate::judge::{assert_report, judge};
use std::fs;
use std::path::Path;

pub fn cause_in(run: &Finished) -> Option<&str> {
    run.stdout.lines().find_map(|line| line.strip_prefix("cause: "))
}

fn assert_named(wanted: &str) {
    let mut count = 0;
    for file in testdata("faulty") {
        let source = fs::read_to_string(&file).unwrap();
        let header: Vec<&str> = source.split([' ', ':']).skip(1).take(4).collect();
        let (problem, verdict, cause, pace) = (header[0], header[1], header[2], header[3]);
        assert!(["quick", "slow", "by-hand"].contains(&pace), "{file:?}");
        if pace == wanted {
            // Only a verdict that is about speed may depend on how busy the machine is.
            let limit = if verdict == "TLE" { "0.5" } else { "60" };
            let run = judge(problem, &file, &["--time-limit", limit, "--budget", "2"]);
            assert_report(&run, verdict, &["\ninput: ", "confirmed"]);
            assert_eq!(cause_in(&run).unwrap_or("-"), cause, "{file:?}\n{}", run.stdout);
            assert!(!run.stdout.contains("hideseek-"), "the judge's folder shows:\n{}", run.stdout);
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn the_quick_faulty_programs_get_their_causes() {
    assert_named("quick");
}

#[test]
#[ignore = "needs every language"]
fn ci_the_slow_faulty_programs_get_their_causes() {
    assert_named("slow");
}

#[test]
#[ignore = "its outcomes hang on the machine's speed"]
fn by_hand_programs_that_time_out_get_their_causes() {
    assert_named("by-hand");
}

fn report(problem: &str, name: &str, options: &[&str]) -> Finished {
    judge(problem, &Path::new(ROOT).join("testdata/faulty").join(name), options)
}

#[test]
fn no_parity_teaches_why_two_arrays_are_needed() {
    let run = report("17071", "no-parity.rs", &["--time-limit", "60"]);
    assert_report(&run, "WA", &["\ninput: 2 1\n"]);
    let lesson = "cell 4 is reached at second 1, and again at second 2";
    assert!(run.stdout.replace("\n  ", " ").contains(lesson), "{}", run.stdout);
}

#[test]
#[ignore = "needs every language"]
fn ci_a_fault_is_placed_in_the_users_own_file() {
    let cases: [(&str, &str, &str, &str, &[&str]); 5] = [
        ("13913", "recursive-route.py", "5000 0", "RE", &["recursive-route.py:14: RecursionError"]),
        ("1697", "array-one-short.java", "50000 100000", "RE", &["array-one-short.java:12: java"]),
        ("1697", "mark-before-range.cpp", "40 0", "RE", &["mark-before-range.cpp:13: index "]),
        ("1697", "missing-return.cpp", "5 17", "RE", &["missing-return.cpp:7: the function"]),
        ("1697", "leftover-freopen.c", "5 17", "WA", &["leftover-freopen.c:7"]),
    ];
    for (problem, name, case, verdict, fragments) in cases {
        assert_report(&report(problem, name, &["--case", case]), verdict, fragments);
    }
}
