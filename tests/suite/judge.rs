//! `hideseek judge` on Rust sources, which is all that `cargo test` may count on.

use crate::harness::{BINARY, Finished, ROOT, Scratch, finish, hideseek, utf16};
use crate::submissions::submissions;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

/// It runs in the file's folder, so that the checkout's path is in no sentence of the report.
pub fn judge_command(problem: &str, file: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(["judge", problem]).arg(file.file_name().unwrap()).args(options);
    command.current_dir(file.parent().unwrap());
    command
}

pub fn judge(problem: &str, file: &Path, options: &[&str]) -> Finished {
    finish(&mut judge_command(problem, file, options), "")
}

/// The report without its two command lines, which start with the binary's path.
pub fn without_commands(run: &Finished) -> String {
    let is_command = |line: &&str| line.starts_with("replay: ") || line.starts_with("more: ");
    Vec::from_iter(run.stdout.lines().filter(|line| !is_command(line))).join("\n")
}

/// Judges `source`, saved as `name`, on 1697 with the one case `9 2`, whose answer is 7.
pub fn judge_text(name: &str, source: &str, options: &[&str]) -> Finished {
    let scratch = Scratch::new();
    judge("1697", &scratch.file(name, source), &[&["--case", "9 2"], options].concat())
}

/// Asserts AC with no word against the program.
#[track_caller]
pub fn assert_clean(run: &Finished, fragments: &[&str]) {
    assert_report(run, "AC", fragments);
    assert!(
        !run.stdout.contains("\nwarning:") && !run.stdout.contains("\ncause:"),
        "{}",
        run.stdout
    );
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

/// Asserts that the report has `text`, wherever its lines are wrapped.
#[track_caller]
pub fn assert_says(run: &Finished, text: &str) {
    assert!(run.stdout.replace("\n  ", " ").contains(text), "no {text:?} in\n{}", run.stdout);
}

#[test]
fn every_printed_submission_passes_the_whole_core_on_any_budget() {
    let scratch = Scratch::new();
    for (problem, source) in submissions() {
        // As `hideseek source > FILE` leaves it in PowerShell.
        let file = scratch.file("my answer.v2.rs", utf16(&source));
        let run = judge(problem, &file, &["--budget", "0.001", "--time-limit", "60"]);
        assert_clean(&run, &["맞았습니다!!", "local cases", "slowest: ", "highest memory: "]);
        let cases = run.stdout.lines().nth(1).unwrap().split(' ').next().unwrap();
        assert!(cases.parse::<u32>().unwrap() >= 24, "{}", run.stdout);
    }
}

#[test]
fn a_deep_recursion_has_room_and_a_scratch_file_is_its_own() {
    let program = r#"
        fn depth(left: u32) -> u32 {
            let frame = std::hint::black_box([1u8; 400]);
            if left == 0 { 0 } else { depth(left - 1) + u32::from(std::hint::black_box(&frame)[0]) }
        }
        fn main() {
            let line = std::io::stdin().lines().next().unwrap().unwrap();
            assert!(!std::path::Path::new("scratch").exists());
            std::fs::write("scratch", line).unwrap();
            assert_eq!(depth(50_000), 50_000);
            let line = std::fs::read_to_string("scratch").unwrap();
            let (n, k) = line.split_once(' ').unwrap();
            println!("{}", solve(n.parse().unwrap(), k.parse().unwrap()));
        }"#;
    let scratch = Scratch::new();
    let solver = fs::read_to_string(format!("{ROOT}/src/solvers/boj1697.rs")).unwrap();
    let file = scratch.file("deep.rs", solver + program);
    assert_clean(&judge("1697", &file, &["--budget", "0.001", "--time-limit", "60"]), &[]);
}

#[test]
fn what_boj_would_refuse_keeps_its_verdict_and_gains_a_warning() {
    let scratch = Scratch::new();
    scratch.file("my helper.rs", "const SEVEN: u32 = 7;");
    let source = r#"include!("my helper.rs"); fn main() { let dyn = SEVEN; eprint!("x"); print!(" {}", dyn) }"#;
    let file = scratch.file("mine $1.txt", source);
    let warnings = [
        "\nwarning: it builds with --edition=2015, but not with --edition=2021",
        "found keyword `dyn`\n",
        "\nwarning: it includes \"my helper.rs\"",
        "\nwarning: on 9 2, it wrote to stderr",
        "\nwarning: on 9 2, the numbers are right, but BOJ may refuse a leading space",
    ];
    let run = judge("1697", &file, &["--case", "9 2", "--language", "rust"]);
    assert_report(&run, "AC", &warnings);
    let options = ["--case", "9 3", "--language", "Rust", "--memory-limit", "300"];
    assert_report(
        &judge("1697", &file, &options),
        "WA",
        &[warnings[2], "--memory-limit 300 --language rust\n"],
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "its stand-in compilers are shell scripts")]
fn a_broken_toolchain_is_no_compile_error() {
    let scripts = [
        ("echo 'error: no default toolchain is configured' >&2; exit 1", "no default toolchain"),
        ("exit 1", "failed and printed nothing"),
        // MinGW's linker says this of a path that it cannot read.
        ("echo 'error: No space left on device' >&2; exit 1", "Rust is not set up"),
    ];
    for (script, cause) in scripts {
        let scratch = Scratch::new();
        let make = r#"printf '#!/bin/sh\n%s' "$0" > rustc; chmod +x rustc"#;
        finish(Command::new("sh").args(["-c", make, script]).current_dir(&scratch.0), "")
            .quiet_success();
        let mut command = judge_command("1697", &scratch.file("right.rs", "fn main() {}"), &[]);
        finish(command.env("PATH", &scratch.0), "").complains(2, &[cause, "hideseek-"]);
    }
}

#[test]
fn a_sources_own_words_do_not_make_the_disk_full() {
    let run = judge_text("a.rs", "fn main() { \"No space left on device\" 7 }", &[]);
    assert_report(&run, "CE", &["a.rs:1:"]);
}

#[test]
fn a_failure_is_shrunk_and_explained() {
    let file = Path::new(ROOT).join("testdata/faulty/forced-teleport.rs");
    let fragments = [
        "WA (틀렸습니다)\ninput: 0 12\n",
        "  the smallest with this verdict\n",
        "expected:\n  5\n  2\ngot:\n  6\n",
        "--case \"0 12\"\nwhy:\n  From 0 to 12 takes 5 seconds, in 2 fastest ways.",
        " explain 12851 0 12\n",
    ];
    assert_report(&judge("12851", &file, &["--budget", "60"]), "WA", &fragments);
}

#[test]
fn several_files_get_a_line_each_and_the_worst_exit_code() {
    let scratch = Scratch::new();
    let right = hideseek(&["source", "13549"], "").quiet_success();
    scratch.file("right.rs", right.replace("fn main() {", "fn main() { eprint!(\"x\");"));
    scratch.file("broken.rs", "fn main() { nothing_by_this_name() }");
    for name in ["plain-queue.rs", "two-mistakes.rs"] {
        scratch.file(name, fs::read(format!("{ROOT}/testdata/faulty/{name}")).unwrap());
    }
    let assert_lines = |budget: &str,
                        files: &[&str],
                        code: i32,
                        wanted: &[(&str, &str)],
                        totals| {
        let mut command = Command::new(BINARY);
        command.args(["judge", "13549", "--budget", budget, "--time-limit", "60"]).args(files);
        let run = finish(command.current_dir(&scratch.0), "");
        assert_eq!((run.code, run.stdout.lines().count()), (Some(code), wanted.len()), "{run:?}");
        assert_eq!(run.stderr, totals);
        for (line, (start, rest)) in run.stdout.lines().zip(wanted) {
            assert!(line.starts_with(start) && line.contains(rest), "{line}");
        }
    };
    // The budget also ends shrinking, so it is long. Only a right program would use all of it.
    let wanted = [
        ("WA (틀렸습니다)    plain-queue.rs   input: 4 6            ", "cause: marked-on-push"),
        ("error              gone.rs          ", "cannot read"),
        ("WA (틀렸습니다)    two-mistakes.rs  input: 0 2            ", "pattern: fails on "),
    ];
    assert_lines(
        "60",
        &["plain-queue.rs", "gone.rs", "two-mistakes.rs"],
        2,
        &wanted,
        "2 WA, 1 error\n",
    );
    let wanted = [
        ("CE (컴파일 에러)   broken.rs  ", "nothing_by_this_name"),
        ("AC (맞았습니다!!)  right.rs   ", "local cases passed  warning: on 5 17, it wrote to"),
    ];
    assert_lines("0.001", &["broken.rs", "right.rs"], 1, &wanted, "1 AC, 1 CE\n");
}

#[test]
fn a_case_may_be_two_words_and_a_language_may_have_a_version() {
    for case in [&["--case", "9", "2"][..], &["--case=9", "2"], &["--case", "9 2"]] {
        let words = [&["judge"], case, &["1697", "--time-limit", "60", "--", BINARY, "1697"]];
        assert_report(&hideseek(&words.concat(), ""), "AC", &["1 local case", " on 9 2 "]);
    }
    for name in ["python3", "Python 3", "pypy3", "C++17", "g++", "c99", "java11", "JavaScript"] {
        hideseek(&["judge", "1697", "gone", "--language", name], "").complains(2, &["cannot read"]);
    }
}

#[test]
fn settings_that_change_how_a_language_runs_do_not_reach_the_program() {
    let source = r#"fn main() {
        std::env::vars().filter(|(_, value)| value == "0123").for_each(|(name, _)| println!("{name}"));
    }"#;
    let scratch = Scratch::new();
    let mut command = judge_command("1697", &scratch.file("a.rs", source), &["--case", "9 2"]);
    let names = "PYTHONUNBUFFERED PYTHONOPTIMIZE PYTHONPATH PYTHON_COLORS PYPY_GC_MAX NODE_PATH \
        NODE_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS CLASSPATH RUST_BACKTRACE \
        MALLOC_PERTURB_ GLIBC_TUNABLES FORCE_COLOR PYTHON_MANAGER_DEFAULT HARMLESS";
    command.envs(names.split(' ').map(|name| (name, "0123")));
    let kept = "\ngot:\n  HARMLESS\n  PYTHON_MANAGER_DEFAULT\nreason: ";
    assert_report(&finish(&mut command, ""), "WA", &[kept]);
}

#[test]
fn a_file_that_is_not_utf8_is_told_so() {
    // A Korean name, in CP949.
    let source = b"fn main() { let \xb4\xe4 = 7; print!(\"{}\", \xb4\xe4) }";
    let scratch = Scratch::new();
    let run = judge("1697", &scratch.file("a.rs", source), &["--case", "9 2"]);
    assert_report(&run, "CE", &["\nnote: the file is not UTF-8", "save it as UTF-8"]);
}

#[test]
fn a_compile_error_shows_the_compilers_words_and_leaves_no_folder() {
    let (scratch, temporary) = (Scratch::new(), Scratch::new());
    let file = scratch.file("broken.rs", "fn main() { nothing_by_this_name() }");
    let mut command = judge_command("1697", &file, &[]);
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    command.env(variable, &temporary.0);
    assert_report(&finish(&mut command, ""), "CE", &["컴파일 에러", "nothing_by_this_name"]);
    assert_eq!([&scratch, &temporary].map(|s| fs::read_dir(&s.0).unwrap().count()), [1, 0]);

    let without_compiler = finish(command.env("PATH", &temporary.0), "");
    without_compiler.complains(2, &["Rust needs rustc"]);
    let without_folder =
        finish(command.env(variable, env::temp_dir().join("hideseek-missing")), "");
    without_folder.complains(2, &["cannot create", "missing"]);
}

#[test]
fn a_closed_output_ends_a_list_of_files() {
    let scratch = Scratch::new();
    let mark = scratch.0.join("ran");
    let first = scratch.file("first.rs", "fn main() { print!(\"7\") }");
    scratch.file("second.rs", format!("fn main() {{ std::fs::write({mark:?}, \"\").unwrap() }}"));
    let mut command = judge_command("1697", &first, &["second.rs", "--case", "9 2"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(2), &b""[..]));
    assert!(!mark.exists());

    // A failure that is known still gives its own code.
    let wrong = judge_command("1697", &first, &["second.rs", "--case", "9 3"])
        .stdout(Stdio::piped())
        .spawn();
    let mut child = wrong.unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_file_in_the_wrong_place_of_a_command_line_gets_a_hint() {
    let scratch = Scratch::new();
    for name in ["ok.c", "-a.py", "notes.txt", "empty/notes.txt"] {
        scratch.file(name, "");
    }
    let hint = |words: &[&str], fragments: &[&str]| {
        let mut command = Command::new(BINARY);
        command.args(["judge", "1697"]).args(words).current_dir(&scratch.0);
        finish(&mut command, "").complains(2, fragments);
    };
    hint(&["-a.py"], &["unknown option \"-a.py\"; put ./ before"]);
    hint(&["."], &["is a folder", "*.c .", "*.py\n"]);
    hint(&["empty"], &["is a folder, with no source file"]);
    // Windows runs a file of the current folder without `./`.
    if cfg!(unix) {
        hint(&["--", "ok.c"], &["\"ok.c\": it is not on the PATH", "leave out --"]);
        hint(&["--", "./ok.c"], &["\"./ok.c\": it is a source", "leave out --"]);
        hint(&["--", "gone.c"], &["\"gone.c\": No such file"]);
        let make = "echo '#!/no/such/shell' > script; chmod +x script";
        finish(Command::new("sh").args(["-c", make]).current_dir(&scratch.0), "").quiet_success();
        hint(&["--", "./script"], &["the program that its first line names is missing"]);
        hint(&["--", "./notes.txt"], &["\"./notes.txt\": Permission denied"]);
    }
}
