//! What gets pasted into BOJ: printed submissions, and single files inside a template.

use crate::harness::{PROBLEMS, ROOT, Scratch, compile, finish, hideseek};
use crate::samples::{Program, assert_passes};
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
#[allow(dead_code)]
const TOP: usize = 1;
#[allow(dead_code)]
struct State;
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
            assert_passes(problem, Program::Submission(&program));
        }
    }
}

/// The ten solver files: the folder, the problem, the text, and the answer to 5 and 19.
fn solver_files() -> impl Iterator<Item = (&'static str, &'static str, String, &'static str)> {
    // 5, 10, 20, 19 is the one fastest route; the fleeing target is on 25 at second 3, 29 at 4 and
    // 34 at 5, which 5, 4, 8, 16, 17, 34 meets.
    let answers = ["3", "(3, 1)", "1", "[5, 10, 20, 19]", "Some(5)"];
    PROBLEMS.into_iter().zip(answers).flat_map(|(problem, answer)| {
        ["solvers", "textbook"].map(|folder| {
            let text = fs::read_to_string(format!("{ROOT}/src/{folder}/boj{problem}.rs")).unwrap();
            (folder, problem, text, answer)
        })
    })
}

fn output_of(rustc: &str, edition: &str, source: &str) -> String {
    let scratch = Scratch::new();
    let program = compile(rustc, edition, &scratch.file("Main.rs", source));
    finish(&mut Command::new(program), "").quiet_success()
}

/// Each file bare, above a template in the first edition and below it in the last; then all of
/// them in one file, in modules, beside a `solve` of the template's own.
fn check_pasting(rustc: &str, editions: [&str; 2]) {
    let (mut modules, mut calls, mut answers) = (String::new(), String::new(), String::new());
    for (folder, problem, pasted, answer) in solver_files() {
        let template = format!("{TEMPLATE}fn main() {{ print!(\"{{:?}}\", solve(5, 19)); }}\n");
        for (source, edition) in
            [pasted.clone() + &template, template + &pasted].iter().zip(editions)
        {
            assert_eq!(output_of(rustc, edition, source), answer, "{folder}, {problem}");
        }
        modules += &format!("mod {folder}{problem} {{\n{pasted}}}\n");
        calls += &format!("print!(\"{{:?}}\", {folder}{problem}::solve(5, 19));");
        answers += answer;
    }
    let table = fs::read_to_string(format!("{ROOT}/src/textbook/arrivals.rs")).unwrap();
    calls += "assert_eq!(Arrivals::new(5, 500_000).catch(17), Some(2));";
    let source =
        format!("{TEMPLATE}{modules}fn solve() {{ {calls} }}\nfn main() {{ solve() }}\n{table}");
    for edition in editions {
        assert_eq!(output_of(rustc, edition, &source), answers);
    }
}

#[test]
fn submissions_pass_in_the_oldest_and_the_newest_edition() {
    check_submissions("rustc", &[EDITIONS[0], EDITIONS[3]]);
}

#[test]
#[ignore = "twenty more builds, so left to CI"]
fn ci_submissions_pass_in_the_editions_between() {
    check_submissions("rustc", &EDITIONS[1..3]);
}

#[test]
fn solver_files_paste_into_a_template_bare_or_in_modules() {
    check_pasting("rustc", ["2015", "2024"]);
}

#[test]
fn a_submission_holds_its_solvers_file_unchanged_and_a_textbook_one_is_short() {
    for ((folder, problem, file, _), (_, source)) in solver_files().zip(submissions()) {
        assert!(source.starts_with(&file), "{folder}, {problem}");
        let code = source.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with("//"));
        assert!(folder == "solvers" || code.count() <= 70, "{problem}");
        assert!(folder == "solvers" || !source.contains("u64"), "{problem} packs its digits");
    }
}

#[test]
#[ignore = "needs OLD_RUSTC to name rustc 1.63"]
fn ci_everything_pasted_works_on_the_old_compiler() {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC must name rustc 1.63");
    let version = finish(Command::new(&rustc).arg("-V"), "").quiet_success();
    assert!(version.starts_with("rustc 1.63."), "{version}");
    check_submissions(&rustc, &EDITIONS[..3]);
    check_pasting(&rustc, ["2015", "2021"]);
}
