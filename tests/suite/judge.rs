//! `hideseek judge` on source files: faulty programs, right ones, and each language.

use crate::harness::{BINARY, Finished, ROOT, Scratch, finish, hideseek, testdata, utf16};
use crate::submissions::submissions;
use std::fs;
use std::path::Path;
use std::process::Command;

fn judge(problem: &str, file: &Path, options: &[&str]) -> Finished {
    hideseek(&[&["judge", problem, file.to_str().unwrap()], options].concat(), "")
}

/// Asserts the verdict, its exit code, a silent stderr, and each fragment of the report.
#[track_caller]
pub fn assert_report(run: &Finished, verdict: &str, fragments: &[&str]) {
    assert!(run.stdout.starts_with(&format!("{verdict} (")), "{}{}", run.stdout, run.stderr);
    assert_eq!((run.code, &*run.stderr), (Some(i32::from(verdict != "AC")), ""));
    assert!(!run.stdout.contains(|c: char| c.is_control() && c != '\n'), "{run:?}");
    for fragment in fragments {
        assert!(run.stdout.contains(fragment), "no {fragment:?} in\n{}", run.stdout);
    }
}

/// Judges the faulty programs that declare one of `paces`, as `testdata/faulty/common.rs` says.
fn assert_caught(paces: &[&str]) {
    let mut count = 0;
    for file in testdata("faulty") {
        if file.ends_with("common.rs") {
            continue;
        }
        let source = fs::read_to_string(&file).unwrap();
        let header: Vec<&str> = source.split([' ', ':']).skip(1).take(3).collect();
        let (problem, verdict, pace) = (header[0], header[1], header[2]);
        assert!(["quick", "slow", "by-hand"].contains(&pace), "{file:?}");
        if paces.contains(&pace) {
            // Only a verdict that is about speed may depend on how busy the machine is.
            let options: &[&str] = match (verdict, pace) {
                (_, "by-hand") => &[],
                ("TLE", _) => &["--time-limit", "1"],
                _ => &["--time-limit", "60"],
            };
            println!("{}", file.display());
            assert_report(&judge(problem, &file, options), verdict, &["\ninput: ", "confirmed"]);
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn the_quick_faulty_programs_are_caught() {
    assert_caught(&["quick"]);
}

#[test]
#[ignore = "takes a minute or two"]
fn ci_all_faulty_programs_are_caught() {
    assert_caught(&["quick", "slow"]);
}

#[test]
#[ignore = "its verdicts hang on the machine's speed"]
fn by_hand_slow_programs_are_caught() {
    assert_caught(&["by-hand"]);
}

#[test]
fn every_printed_submission_passes() {
    let scratch = Scratch::new();
    for (problem, source) in submissions() {
        // As `hideseek source > FILE` leaves it in PowerShell.
        let file = scratch.file("my answer.v2.rs", utf16(&source));
        let run = judge(problem, &file, &["--budget", "0.3", "--time-limit", "60"]);
        assert_report(&run, "AC", &["맞았습니다!!", "local case", "slowest: ", "highest memory: "]);
    }
}

#[test]
fn a_failure_is_shrunk_and_explained() {
    let file = Path::new(ROOT).join("testdata/faulty/forced-teleport.rs");
    let fragments = [
        "WA (틀렸습니다)\ninput: 0 12\n",
        "every smaller input was run",
        "expected:\n  5\n  2\ngot:\n  6\n",
        "--case \"0 12\"\nwhy:\n  From 0 to 12 takes 5 seconds, in 2 fastest ways.",
        " explain 12851 0 12\n",
    ];
    assert_report(&judge("12851", &file, &["--budget", "60"]), "WA", &fragments);
}

#[test]
fn a_compile_error_shows_the_compilers_words_and_leaves_no_folder() {
    let (scratch, temporary) = (Scratch::new(), Scratch::new());
    let file = scratch.file("broken.rs", "fn main() { nothing_by_this_name() }");
    let mut command = Command::new(BINARY);
    command.args(["judge", "1697"]).arg(file).env("TMPDIR", &temporary.0);
    assert_report(&finish(&mut command, ""), "CE", &["컴파일 에러", "nothing_by_this_name"]);
    assert_eq!([&scratch, &temporary].map(|s| fs::read_dir(&s.0).unwrap().count()), [1, 0]);

    let without_compiler = finish(command.env("PATH", &temporary.0), "");
    without_compiler.complains(2, &["Rust needs rustc"]);
}

#[test]
#[ignore = "needs gcc, g++, a JDK and python3"]
fn ci_every_language_is_built_run_and_timed() {
    for file in testdata("languages") {
        println!("{}", file.display());
        // 0 1 2 4 is the first route that beats walking.
        assert_report(&judge("1697", &file, &["--budget", "60"]), "WA", &["\ninput: 0 4\n"]);
        let limit = match file.extension().unwrap().to_str().unwrap() {
            "py" => "(limit 8 s)",
            "java" => "(limit 5 s)",
            _ => "(limit 2 s)",
        };
        assert_report(&judge("1697", &file, &["--case", "9 2"]), "AC", &[limit]);
        let scratch = Scratch::new();
        let broken = scratch.file(file.file_name().unwrap().to_str().unwrap(), "int ) (");
        assert_report(&judge("1697", &broken, &[]), "CE", &["int ) ("]);
    }
}
