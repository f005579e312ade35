//! Every `testdata/PROBLEM/NAME.in` against its `NAME.out`. No file under `testdata` is passed over.

use crate::harness::{BINARY, PROBLEMS, ROOT, Scratch, finish, listing, say, utf16};
use crate::rules::is_route;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const NAMING: &str = "a sample is testdata/PROBLEM/NAME.in beside NAME.out, with lower-case \
                      endings, for a PROBLEM among 1697, 12851, 13549, 13913 and 17071";

/// What runs the samples.
#[derive(Clone, Copy)]
pub enum Program<'a> {
    Binary(&'a [&'a str]),
    /// It reads only what BOJ gives: one plain pair a run.
    Submission(&'a Path),
}

impl Program<'_> {
    /// The command as a user would type it.
    fn typed(self) -> String {
        match self {
            Self::Binary(args) => format!("hideseek {}", args.join(" ")),
            Self::Submission(path) => path.display().to_string(),
        }
    }

    /// What it prints for the pairs of an input file, complaints included.
    fn output(self, input: &[u8]) -> String {
        let runs = match self {
            Self::Binary(args) => vec![finish(Command::new(BINARY).args(args), input)],
            Self::Submission(path) => {
                let cells = numbers(&text(input)).concat();
                let line = |pair: &[i64]| format!("{} {}\n", pair[0], pair[pair.len() - 1]);
                cells.chunks(2).map(|pair| finish(&mut Command::new(path), line(pair))).collect()
            }
        };
        let said = runs.into_iter().map(|run| match run.code {
            Some(0) => run.stdout + &run.stderr,
            _ => run.stdout + &run.stderr + "(and it failed)\n",
        });
        said.collect()
    }
}

/// Runs `program` on all of a problem's samples.
pub fn assert_passes(problem: &str, program: Program) {
    let folder = Path::new(ROOT).join("testdata").join(problem);
    assert!(!without_readme(&folder).is_empty(), "no samples for {problem}");
    let failures = failures(problem, &folder, program);
    assert!(failures.is_empty(), "`{}` fails:\n\n{}", program.typed(), failures.join("\n"));
}

pub fn failures(problem: &str, folder: &Path, program: Program) -> Vec<String> {
    let files = without_readme(folder);
    // By the listing, since some file systems would open X.OUT as X.out.
    let has = |file: &PathBuf| files.contains(file) && file.is_file();
    let failure = |file: &PathBuf| {
        let (input, output) = (file.with_extension("in"), file.with_extension("out"));
        match file.extension().and_then(|ending| ending.to_str()).filter(|_| file.is_file()) {
            Some("in") if has(&output) => compare(problem, file, program),
            Some("in") => Some(lacks(file, &output)),
            Some("out") if has(&input) => None,
            Some("out") => Some(lacks(file, &input)),
            _ => Some(not_run(file)),
        }
    };
    files.iter().filter_map(failure).collect()
}

/// A `README.md` may describe any folder.
fn without_readme(folder: &Path) -> Vec<PathBuf> {
    let is_readme = |file: &PathBuf| file.file_name().unwrap().eq_ignore_ascii_case("README.md");
    listing(folder).into_iter().filter(|file| !is_readme(file)).collect()
}

fn not_run(file: &Path) -> String {
    format!("{} was not run: {NAMING}\n", file.display())
}

fn lacks(file: &Path, partner: &Path) -> String {
    let partner = partner.file_name().unwrap().to_string_lossy();
    format!("{} was not run: {partner} is missing\n", file.display())
}

/// What stands in `testdata` outside the problems' folders, other than the judge's programs.
fn misplaced(testdata: &Path) -> Vec<String> {
    let is_program = |file: &PathBuf| {
        let ending = file.extension().unwrap_or_default();
        ["c", "cpp", "java", "js", "kt", "py", "rs"].iter().any(|known| ending == *known)
    };
    let misplaced = without_readme(testdata).into_iter().flat_map(|path| {
        match path.file_name().and_then(|name| name.to_str()).filter(|_| path.is_dir()) {
            Some(name) if PROBLEMS.contains(&name) => Vec::new(),
            Some("faulty" | "languages") => {
                without_readme(&path).into_iter().filter(|file| !is_program(file)).collect()
            }
            _ => vec![path],
        }
    });
    misplaced.map(|path| not_run(&path)).collect()
}

/// A sample file's text, however an editor saved it.
fn text(bytes: &[u8]) -> String {
    let units = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|two| two.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&Vec::from_iter(units))
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => units(u16::from_le_bytes),
        [0xfe, 0xff, ..] => units(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into(),
    };
    let invisible = ['\u{feff}', '\u{200b}', '\u{1a}'];
    text.replace("\r\n", "\n").replace('\r', "\n").replace(invisible, " ")
}

/// The numbers on each line. Any other word becomes a number that is never right.
fn numbers(text: &str) -> Vec<Vec<i64>> {
    let parse = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
        words.map(|word| word.parse().unwrap_or(i64::MIN)).collect::<Vec<i64>>()
    };
    text.lines().map(parse).filter(|line| !line.is_empty()).collect()
}

fn compare(problem: &str, file: &Path, program: Program) -> Option<String> {
    let bytes = fs::read(file).unwrap();
    let wanted = text(&fs::read(file.with_extension("out")).unwrap());
    let texts = [text(&bytes), wanted, program.output(&bytes)];
    let [cells, expected, got] = texts.each_ref().map(|text| numbers(text));
    let cells = cells.concat();

    let are_fastest_routes = |lines: &[Vec<i64>]| {
        let mut answers = cells.chunks(2).zip(lines.chunks(2)).zip(expected.chunks(2));
        lines.len() == cells.len()
            && answers.all(|((pair, answer), expected)| {
                let route: Vec<u32> = answer[1].iter().map(|&cell| cell as u32).collect();
                let [n, k, seconds] = [pair[0], pair[1], expected[0][0]].map(|n| n as u32);
                answer[0] == expected[0] && is_route(&route, n, k, seconds)
            })
    };
    let are_numbers = |lines: &[Vec<i64>]| !lines.concat().contains(&i64::MIN);
    let agrees = are_numbers(&got)
        && are_numbers(&expected)
        && match problem {
            "13913" => are_fastest_routes(&expected) && are_fastest_routes(&got),
            _ => got == expected,
        };
    if agrees {
        return None;
    }
    let reasons = if problem == "13913" { route_faults(&cells, &expected) } else { String::new() };
    let [input, expected, got] = texts.map(|text| indented(&text));
    let file = file.display();
    Some(format!("{file}\n  input:\n{input}  expected:\n{expected}  got:\n{got}{reasons}"))
}

/// What `hideseek check` says against each route of an `.out` file. It decides nothing.
fn route_faults(cells: &[i64], expected: &[Vec<i64>]) -> String {
    let scratch = Scratch::new();
    let line = |numbers: &[i64]| Vec::from_iter(numbers.iter().map(i64::to_string)).join(" ");
    let mut faults = String::new();
    for (pair, answer) in cells.chunks(2).zip(expected.chunks(2)) {
        let (pair, output) = (line(pair), answer.iter().map(|numbers| line(numbers) + "\n"));
        let files = [scratch.file("in", &pair), scratch.file("out", String::from_iter(output))];
        let run = finish(Command::new(BINARY).args(["check", "13913"]).args(files), "");
        if matches!(run.code, Some(1 | 2)) && !answer.concat().contains(&i64::MIN) {
            faults += &format!("  the .out file, on {pair}: {}", run.stderr);
        }
    }
    faults
}

/// The start of `text`, safe to print.
fn indented(text: &str) -> String {
    let shown = |line: &str| {
        let safe = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
        let cut = if line.chars().count() > 200 { " ..." } else { "" };
        format!("    {}{cut}\n", String::from_iter(line.trim().chars().take(200).map(safe)))
    };
    let cut = if text.lines().count() > 40 { "    ...\n" } else { "" };
    String::from_iter(text.lines().take(40).map(shown)) + cut
}

fn assert_both_solvers_pass(problem: &str) {
    assert_passes(problem, Program::Binary(&[problem]));
    assert_passes(problem, Program::Binary(&[problem, "--textbook"]));
    // Each file has its partner, or the test would have failed.
    let count = without_readme(&Path::new(ROOT).join("testdata").join(problem)).len() / 2;
    say(&format!("testdata/{problem}: {count} sample files passed"));
}

#[test]
fn boj1697() {
    assert_both_solvers_pass("1697");
}

#[test]
fn boj12851() {
    assert_both_solvers_pass("12851");
}

#[test]
fn boj13549() {
    assert_both_solvers_pass("13549");
}

#[test]
fn boj13913() {
    assert_both_solvers_pass("13913");
}

#[test]
fn boj17071() {
    assert_both_solvers_pass("17071");
}

#[test]
fn every_file_is_in_a_problems_folder() {
    let misplaced = misplaced(&Path::new(ROOT).join("testdata"));
    assert!(misplaced.is_empty(), "\n{}", misplaced.concat());
}

#[test]
fn a_wrong_sample_is_shown_as_plain_text() {
    let scratch = Scratch::new();
    for (name, output) in [("illegal", "4\n5 6 7 8 17"), ("slow", "5\n5 10 20 19 18 17")] {
        scratch.file(&format!("{name}.in"), "5 17");
        scratch.file(&format!("{name}.out"), output);
    }
    scratch.file("fine.in", utf16("5 17\r\n6 6\r\n"));
    scratch.file("fine.out", utf16("4\r\n5 10 9 18 17 \r\n0\r\n6"));

    assert_eq!(Program::Binary(&["1697", "--textbook"]).typed(), "hideseek 1697 --textbook");
    let failures = failures("13913", &scratch.0, Program::Binary(&["13913"]));
    let shown =
        "slow.in\n  input:\n    5 17\n  expected:\n    5\n    5 10 20 19 18 17\n  got:\n    4\n";
    assert_eq!(failures.len(), 2, "{failures:?}");
    assert!(failures[0].contains("illegal.in") && failures[1].contains(shown), "{failures:?}");
    let reasons = [
        "move 4, from 8 to 17, is not +1, -1 or x2",
        "the route is legal, but takes 5 seconds, not 4",
    ];
    for (failure, reason) in failures.iter().zip(reasons) {
        let last = format!("\n  the .out file, on 5 17: wrong answer: {reason}\n");
        assert!(failure.ends_with(&last), "{failure}");
    }
}

#[test]
fn a_file_that_would_not_run_is_named() {
    let scratch = Scratch::new();
    let misnamed = ["1.in.txt", "X.IN", "X.OUT", "input1.txt", "more"];
    for name in ["README.md", "1697/README.md", "faulty/readme.md"] {
        scratch.file(name, "Notes.");
    }
    for name in ["1679/1.in", "1697/more/1.in", "faulty/1.in", "top.in"] {
        scratch.file(name, "5 17");
    }
    for name in misnamed[..4].iter().chain(&[".DS_Store", "Thumbs.db", "desktop.ini"]) {
        scratch.file(&format!("1697/{name}"), "999");
    }
    let mut complaints = failures("1697", &scratch.0.join("1697"), Program::Binary(&["1697"]));
    complaints.extend(misplaced(&scratch.0));

    let names = Vec::from_iter(misnamed.into_iter().chain(["1679", "1.in", "top.in"]));
    assert_eq!(complaints.len(), names.len(), "{complaints:?}");
    for (complaint, name) in complaints.iter().zip(names) {
        assert!(complaint.contains(&format!("{name} was not run: {NAMING}")), "{complaint}");
    }
}

#[test]
fn a_lone_file_is_told_which_one_is_missing() {
    for (lone, missing) in [("mine.in", "mine.out"), ("mine.out", "mine.in")] {
        let scratch = Scratch::new();
        let file = scratch.file(lone, "3 43");
        assert_eq!(
            failures("1697", &scratch.0, Program::Binary(&["1697"])),
            [format!("{} was not run: {missing} is missing\n", file.display())]
        );
    }
}
