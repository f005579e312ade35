//! What gets pasted into the judge: printed submissions, and single files inside a template.

use crate::harness::{PROBLEMS, ROOT, Scratch, compile, finish, hideseek};
use crate::samples::assert_passes;
use std::process::Command;
use std::{env, fs};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// Imports and names that competitors' templates really have.
const TEMPLATE: &str = "
#[allow(unused_imports)]
use std::{cmp::{max, min, Ordering}, collections::*, fmt::Write, io::{self, Read, Result}, mem};
#[allow(dead_code)]
const SLOTS: usize = 1;
#[allow(dead_code)]
const NEVER: i64 = -1;
#[allow(dead_code)]
fn visit() {}
";

/// Each problem's printed submissions: tuned, then textbook.
pub fn submissions() -> impl Iterator<Item = (&'static str, String)> {
    PROBLEMS.into_iter().flat_map(|problem| {
        let forms = [&["source", problem][..], &["source", problem, "--textbook"]];
        forms.map(|args| (problem, hideseek(args, "").quiet_success()))
    })
}

fn check_submissions(rustc: &str, editions: &[&str]) {
    let scratch = Scratch::new();
    for (problem, source) in submissions() {
        // Clipboards and shells on Windows mangle anything else.
        assert!(source.is_ascii(), "{problem}");
        let file = scratch.file("Main.rs", source);
        for edition in editions {
            let program = compile(rustc, edition, &file);
            assert_passes(problem, || Command::new(&program));
        }
    }
}

fn check_pasting(rustc: &str, editions: &[&str]) {
    let scratch = Scratch::new();
    let files = [
        ("solvers/boj1697", "solve(5, 17)", "4"),
        ("solvers/boj12851", "solve(5, 17)", "(4, 2)"),
        ("solvers/boj13549", "solve(5, 17)", "2"),
        ("solvers/boj13913", "solve(5, 19)", "[5, 10, 20, 19]"),
        ("solvers/boj17071", "solve(5, 17)", "Some(2)"),
        ("textbook", "Arrivals::new(5, 500_000).catch(17)", "Some(2)"),
    ];
    for (name, call, expected) in files {
        let pasted = fs::read_to_string(format!("{ROOT}/src/{name}.rs")).unwrap();
        let template = format!("{TEMPLATE}fn main() {{ print!(\"{{:?}}\", {call}); }}\n");
        let places = [pasted.clone() + &template, template + &pasted];
        for (source, edition) in places.iter().zip([editions[0], editions[editions.len() - 1]]) {
            let program = compile(rustc, edition, &scratch.file("Main.rs", source));
            assert_eq!(finish(&mut Command::new(program), "").quiet_success(), expected, "{name}");
        }
    }
}

#[test]
fn submissions_pass_in_the_older_editions() {
    check_submissions("rustc", &EDITIONS[..2]);
}

#[test]
fn submissions_pass_in_the_newer_editions() {
    check_submissions("rustc", &EDITIONS[2..]);
}

#[test]
fn each_file_works_above_and_below_a_template() {
    check_pasting("rustc", &EDITIONS);
}

#[test]
fn a_submission_holds_its_solvers_file_unchanged() {
    for problem in PROBLEMS {
        let file = fs::read_to_string(format!("{ROOT}/src/solvers/boj{problem}.rs")).unwrap();
        assert!(hideseek(&["source", problem], "").quiet_success().starts_with(&file), "{problem}");
    }
}

#[test]
#[ignore = "needs OLD_RUSTC to name rustc 1.63"]
fn ci_everything_pasted_works_on_the_old_compiler() {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC must name rustc 1.63");
    let version = finish(Command::new(&rustc).arg("-V"), "").quiet_success();
    assert!(version.starts_with("rustc 1.63."), "{version}");
    check_submissions(&rustc, &EDITIONS[..3]);
    check_pasting(&rustc, &EDITIONS[..3]);
}
