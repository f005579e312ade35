//! Every `testdata/PROBLEM/NAME.in` against its `NAME.out`.

use crate::harness::{BINARY, PROBLEMS, Scratch, finish, testdata, utf16};
use crate::rules::is_route;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Runs `program` on all of a problem's samples, and on the longest route.
pub fn assert_passes(problem: &str, program: impl Fn() -> Command) {
    let files = testdata(problem);
    let failures = failures(problem, &files, &program);
    assert!(failures.is_empty(), "{:?} fails:\n{}", program(), failures.join("\n"));
    assert!(!files.is_empty(), "no samples for {problem}");

    if problem == "13913" {
        let cells: Vec<String> = (0..=100_000).rev().map(|cell: u32| cell.to_string()).collect();
        let output = finish(&mut program(), "100000 0\n").quiet_success();
        assert_eq!(output.len(), 588_904);
        assert!(output == format!("100000\n{}\n", cells.join(" ")), "the longest route is wrong");
    }
}

fn failures(problem: &str, files: &[PathBuf], program: &impl Fn() -> Command) -> Vec<String> {
    let failure = |file: &PathBuf| {
        let (input, output) = (file.with_extension("in"), file.with_extension("out"));
        let result = match file.extension()?.to_str()? {
            "in" | "out" if !input.exists() || !output.exists() => Err("has no partner".into()),
            "in" => compare(problem, &input, &output, program()),
            _ => Ok(()),
        };
        result.err().map(|cause| format!("{}: {cause}", file.display()))
    };
    files.iter().filter_map(failure).collect()
}

/// The numbers on each line of a sample file, however an editor saved it.
fn numbers(bytes: &[u8]) -> Vec<Vec<i64>> {
    // The text is ASCII, so this drops only byte order marks and UTF-16's zeros.
    let ascii = bytes.iter().filter(|byte| (1..128).contains(*byte));
    let text: String = ascii.map(|&byte| char::from(byte)).collect();
    let parse = |line: &str| {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        words.map(|word| word.parse().unwrap_or(i64::MIN)).collect::<Vec<i64>>()
    };
    text.lines().map(parse).filter(|line| !line.is_empty()).collect()
}

fn compare(problem: &str, input: &Path, output: &Path, mut program: Command) -> Result<(), String> {
    let read = |file: &Path| numbers(&fs::read(file).unwrap());
    let (cells, expected) = (read(input).concat(), read(output));
    // A submission reads only what the judge gives: one plain pair.
    let bytes = match program.get_program() == BINARY {
        true => fs::read(input).unwrap(),
        false if cells.len() == 2 => format!("{} {}\n", cells[0], cells[1]).into(),
        false => return Ok(()),
    };
    let run = finish(&mut program, bytes);
    let got = numbers(run.stdout.as_bytes());

    let are_fastest_routes = |lines: &[Vec<i64>]| {
        let mut answers = cells.chunks(2).zip(lines.chunks(2)).zip(expected.chunks(2));
        lines.len() == cells.len()
            && answers.all(|((pair, answer), expected)| {
                let route: Vec<u32> = answer[1].iter().map(|&cell| cell as u32).collect();
                let [n, k, seconds] = [pair[0], pair[1], expected[0][0]].map(|n| n as u32);
                answer[0] == expected[0] && is_route(&route, n, k, seconds)
            })
    };
    let agrees = match problem {
        "13913" => run.code == Some(0) && are_fastest_routes(&expected) && are_fastest_routes(&got),
        _ => run.code == Some(0) && got == expected,
    };
    if agrees {
        return Ok(());
    }
    let expected = format!("{expected:?}");
    Err(format!("expected {expected:.200}, got {:.200} {}", format!("{got:?}"), run.stderr))
}

fn binary(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args);
    command
}

#[test]
fn the_solvers_pass_every_sample() {
    for problem in PROBLEMS {
        assert_passes(problem, || binary(&[problem]));
    }
}

#[test]
fn the_textbook_passes_every_sample() {
    for problem in PROBLEMS {
        assert_passes(problem, || binary(&[problem, "--textbook"]));
    }
}

#[test]
fn a_bad_sample_is_reported_by_name() {
    let scratch = Scratch::new();
    let mut files = vec![scratch.file("lonely.out", "0\n6\n")];
    for (name, output) in [("illegal", "4\n5 6 7 8 17"), ("slow", "5\n5 10 20 19 18 17")] {
        files.push(scratch.file(&format!("{name}.in"), "5 17"));
        scratch.file(&format!("{name}.out"), output);
    }
    files.push(scratch.file("fine.in", utf16("5 17\r\n6 6\r\n")));
    scratch.file("fine.out", utf16("4\r\n5 10 9 18 17 \r\n0\r\n6"));

    let failures = failures("13913", &files, &|| binary(&["13913"]));
    assert_eq!(failures.len(), 3, "{failures:?}");
    for (failure, name) in failures.iter().zip(["lonely.out", "illegal.in", "slow.in"]) {
        assert!(failure.contains(name), "{failure}");
    }
}
