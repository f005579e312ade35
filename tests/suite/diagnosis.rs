//! Every program in `testdata/faulty` gets the verdict and the cause that it declares.
//!
//! Its first line is a comment, `PROBLEM VERDICT CAUSE PACE: the mistake`. CAUSE is `-` where none
//! may be named. PACE is `quick` (always tested, so in Rust), `slow` (tested in CI) or `by-hand`
//! (the outcome depends on the machine's speed). Each comment `says: TEXT` is text of its report.
//!
//! A program may also hold what following its advice makes of it, and that must get AC: each line
//! that ends in the comment `wrong` goes, and each comment `repair: CODE` becomes code.

use crate::harness::{Finished, ROOT, Scratch, compile, testdata};
use crate::judge::{assert_clean, assert_report, assert_says, judge, without_commands};
use crate::samples::{Program, failures};
use std::fs;
use std::path::{Path, PathBuf};

pub fn cause_in(run: &Finished) -> Option<&str> {
    run.stdout.lines().find_map(|line| line.strip_prefix("cause: "))
}

struct Faulty {
    file: PathBuf,
    problem: String,
    verdict: String,
    cause: String,
    pace: String,
    says: Vec<String>,
    repaired: Option<String>,
}

fn repaired(source: &str) -> Option<String> {
    let kept =
        source.lines().filter(|line| !line.ends_with("# wrong") && !line.ends_with("// wrong"));
    let text = Vec::from_iter(kept).join("\n").replace("# repair: ", "").replace("// repair: ", "");
    source.contains(" repair: ").then_some(text)
}

fn faulty() -> impl Iterator<Item = Faulty> {
    testdata("faulty").into_iter().filter(|file| file.extension().unwrap() != "md").map(|file| {
        let source = fs::read_to_string(&file).unwrap();
        let mut header = source.split([' ', ':']).skip(1).map(String::from);
        let [problem, verdict, cause, pace] = [(); 4].map(|()| header.next().unwrap());
        assert!(["quick", "slow", "by-hand"].contains(&&*pace), "{file:?}");
        let says = source.lines().filter_map(|line| Some(line.split_once(" says: ")?.1.into()));
        Faulty {
            file,
            problem,
            verdict,
            cause,
            pace,
            says: says.collect(),
            repaired: repaired(&source),
        }
    })
}

/// A replay names the report's cause, or none.
pub fn assert_replay_agrees(problem: &str, file: &Path, run: &Finished, limit: &str) {
    let input = run.stdout.lines().find_map(|line| line.strip_prefix("input: ")).unwrap();
    let replay = judge(problem, file, &["--case", input, "--time-limit", limit]);
    assert!(
        cause_in(&replay).is_none_or(|cause| Some(cause) == cause_in(run)),
        "{}",
        replay.stdout
    );
}

fn assert_named(is_wanted: impl Fn(&Faulty) -> bool) {
    let programs = Vec::from_iter(faulty().filter(is_wanted));
    assert!(!programs.is_empty());
    for Faulty { file, problem, verdict, cause, pace, says, .. } in programs {
        println!("{}", file.display());
        // Only a verdict that is about speed may depend on how busy the machine is.
        let limit = if verdict == "TLE" { "0.5" } else { "60" };
        let run = judge(&problem, &file, &["--time-limit", limit, "--budget", "2"]);
        let report = &run.stdout;
        assert_report(&run, &verdict, &["\ninput: ", "\npattern: "]);
        assert!(!report.contains("differently") && !report.contains("varies"), "{report}");
        assert!(cause != "-" || !report.contains(" grows "), "{report}");
        assert_eq!(cause_in(&run).unwrap_or("-"), cause, "{report}");
        for text in says {
            assert_says(&run, &text);
        }
        if let Some((_, below)) = report.split_once(&format!("\ncause: {cause}\n  ")) {
            let first_line = below.lines().next().unwrap();
            assert!(first_line.contains(|c| ('가'..='힣').contains(&c)), "{report}");
        }
        // About one screen, at 80 columns.
        assert!(report.lines().count() <= 27, "{report}");
        let shows_folder = without_commands(&run).contains("hideseek-");
        assert!(!shows_folder, "the judge's folder shows:\n{report}");
        if pace == "slow" {
            assert_replay_agrees(&problem, &file, &run, limit);
        }
    }
}

fn assert_repairs_pass(is_wanted: impl Fn(&Faulty) -> bool) {
    let programs = Vec::from_iter(faulty().filter(|it| it.repaired.is_some() && is_wanted(it)));
    assert!(!programs.is_empty());
    for Faulty { file, problem, repaired, .. } in programs {
        println!("{}", file.display());
        let scratch = Scratch::new();
        let file = scratch.file(file.file_name().unwrap().to_str().unwrap(), repaired.unwrap());
        assert_clean(&judge(&problem, &file, &["--time-limit", "60", "--budget", "1"]), &[]);
    }
}

#[test]
fn the_quick_faulty_programs_pass_once_they_follow_their_advice() {
    assert_repairs_pass(|program| program.pace == "quick");
}

#[test]
#[ignore = "needs every language"]
fn ci_the_other_faulty_programs_pass_once_they_follow_their_advice() {
    assert_repairs_pass(|program| program.pace != "quick");
}

/// So the sample folders are fit to be a contest's test data.
fn assert_caught_by_a_sample(is_wanted: impl Fn(&Faulty) -> bool) {
    let programs =
        Vec::from_iter(faulty().filter(|program| program.verdict == "WA" && is_wanted(program)));
    assert!(!programs.is_empty());
    for Faulty { file, problem, .. } in programs {
        let is_caught = if file.extension().unwrap() == "rs" {
            let scratch = Scratch::new();
            let program =
                compile("rustc", "2021", &scratch.file("Main.rs", fs::read(&file).unwrap()));
            let folder = Path::new(ROOT).join("testdata").join(&problem);
            !failures(&problem, &folder, Program::Submission(&program)).is_empty()
        } else {
            testdata(&problem).iter().filter(|file| file.extension().unwrap() == "in").any(
                |input| {
                    let text = fs::read_to_string(input).unwrap();
                    let options = ["--case", text.lines().next().unwrap(), "--time-limit", "60"];
                    judge(&problem, &file, &options).stdout.starts_with("WA")
                },
            )
        };
        assert!(is_caught, "{file:?} passes every sample of {problem}");
    }
}

#[test]
fn each_quick_wrong_answer_fails_on_a_sample_file() {
    assert_caught_by_a_sample(|program| program.pace == "quick");
}

#[test]
#[ignore = "needs every language"]
fn ci_each_other_wrong_answer_fails_on_a_sample_file() {
    assert_caught_by_a_sample(|program| program.pace != "quick");
}

#[test]
fn the_quick_faulty_programs_get_their_causes() {
    assert_named(|program| program.pace == "quick");
}

#[test]
#[ignore = "needs every language"]
fn ci_the_slow_faulty_programs_get_their_causes() {
    assert_named(|program| program.pace == "slow" && !is_c(program));
}

fn is_c(program: &Faulty) -> bool {
    ["c", "cpp"].iter().any(|ending| program.file.extension().unwrap() == *ending)
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_faulty_programs_get_their_causes() {
    assert_named(|program| program.pace == "slow" && is_c(program));
}

#[test]
#[ignore = "its outcomes depend on the machine's speed"]
fn by_hand_programs_that_time_out_get_their_causes() {
    assert_named(|program| program.pace == "by-hand");
}
