//! Whole processes: start-up, many pairs, memory, and the judge's pace.

use crate::functions::Pair;
use crate::harness::{BINARY, PROBLEMS, ROOT, Random, Scratch, compile, finish, hideseek};
use crate::rules::TOP;
use crate::{Bound, quartiles, row};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// A program and its arguments.
type Words<'a> = &'a [&'a str];

pub fn measure(slowest: [Pair; 5]) {
    let scratch = Scratch::new();
    let rust =
        |name: &str, source: &str| text(compile("rustc", "2021", &scratch.file(name, source)));
    let empty = rust("empty.rs", include_str!("empty.rs"));
    let (echo, peak, linked) = (c(&scratch, "echo"), c(&scratch, "peak"), static_build());
    let output = scratch.0.join("output");

    let mut inputs: Vec<(&str, Pair)> = PROBLEMS.into_iter().zip(slowest).collect();
    inputs.push(("13913", (TOP, 0)));
    for (problem, (n, k)) in inputs {
        let input = scratch.file("input", format!("{n} {k}\n"));
        let submission = rust("Main.rs", &hideseek(&["source", problem], "").quiet_success());
        let is_long = (problem, n, k) == ("13913", TOP, 0);
        let mut programs = vec![
            ("binary", vec![BINARY, problem], Bound::AtMost(if is_long { 1.8 } else { 1.1 })),
            ("submission", vec![&submission], Bound::AtMost(if is_long { 3.0 } else { 1.1 })),
        ];
        programs
            .extend(linked.iter().map(|linked| ("static", vec![&**linked, problem], Bound::None)));
        for (name, words, goal) in programs {
            let label = format!("{problem} on {n} {k}: {name} over the empty program");
            let sinks = [Some(("", None)), is_long.then_some((", into a file", Some(&*output)))];
            for (note, sink) in sinks.into_iter().flatten() {
                let time = |words: Words| time(words, &input, sink);
                let [ours, base] = quartiles(1000, [&|| time(&words), &|| time(&[&empty])]);
                row(&format!("{label}{note}"), ours * 1e6, base * 1e6, "us", goal);
            }
            if let Some(peak) = &peak {
                let memory = |words: Words| kilobytes(peak, words, &input, 200);
                let [ours, base] = [memory(&words), memory(&[&empty])];
                // A long route may add its own size, at four bytes a cell.
                let route = if is_long { f64::from(4 * TOP) / 1024.0 } else { 0.0 };
                row(
                    &format!("{label}, memory"),
                    ours,
                    base,
                    "kB",
                    Bound::AtMost(1.25 + route / base),
                );
            }
        }
    }

    let mut random = Random::seeded();
    let line = |_| format!("{} {}\n", random.uniform(TOP), random.uniform(TOP));
    let lines: String = (0..1_000_000).map(line).collect();
    let million = scratch.file("million", &lines);
    let ten_million = scratch.file("ten-million", lines.repeat(10));
    for problem in &PROBLEMS[..3] {
        let ours = [BINARY, problem];
        if let Some(echo) = &echo {
            let time = |words: Words| time(words, &million, None);
            let [ours, base] = quartiles(15, [&|| time(&ours), &|| time(&[echo])]);
            let label = format!("{problem}: a million pairs over C's scanf and printf");
            row(&label, ours * 1e3, base * 1e3, "ms", Bound::AtMost(1.0));
        }
        if let Some(peak) = &peak {
            let base = kilobytes(peak, &[&empty], &million, 200);
            for (count, input, runs) in
                [("a million", &million, 100), ("ten million", &ten_million, 25)]
            {
                let ours = kilobytes(peak, &ours, input, runs);
                let label = format!("{problem}: {count} pairs over the empty program, memory");
                row(&label, ours, base, "kB", Bound::AtMost(1.25));
            }
        }
    }
}

fn text(path: PathBuf) -> String {
    path.into_os_string().into_string().unwrap()
}

/// The program that `build` makes, or a line to say that its rows are skipped.
fn built(name: &str, build: &mut Command, program: PathBuf) -> Option<String> {
    let made = build.stderr(Stdio::null()).status().is_ok_and(|status| status.success());
    if !made {
        println!("skipped: the rows that need {name}, which does not build here");
    }
    made.then(|| text(program))
}

fn c(scratch: &Scratch, name: &str) -> Option<String> {
    let (source, program) = (format!("{ROOT}/tests/bench/{name}.c"), scratch.0.join(name));
    built(&source, Command::new("cc").args(["-O2", &source, "-o"]).arg(&program), program)
}

/// The README's recipe.
fn static_build() -> Option<String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("static");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--target-dir"]).arg(&folder).current_dir(ROOT);
    cargo.env("RUSTFLAGS", "-C target-feature=+crt-static");
    built("the static binary", &mut cargo, folder.join("release/hideseek"))
}

fn command(words: Words, input: &Path) -> Command {
    let mut command = Command::new(words[0]);
    // Cargo's library path would slow every dynamic start-up alike, and so flatter the ratios.
    command.args(&words[1..]).env_remove("LD_LIBRARY_PATH");
    command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
    command
}

/// Seconds from start to exit, with the output written to a new `sink`, or else discarded.
fn time(words: Words, input: &Path, sink: Option<&Path>) -> f64 {
    let mut command = command(words, input);
    if let Some(sink) = sink {
        let _ = fs::remove_file(sink);
        command.stdout(File::create(sink).unwrap());
    }
    let start = Instant::now();
    assert!(command.status().unwrap().success());
    start.elapsed().as_secs_f64()
}

/// The mean of many `runs`. The system places each run's code at random, and that moves its peak by
/// up to 7% either way.
fn kilobytes(peak: &str, words: Words, input: &Path, runs: u32) -> f64 {
    let once = |_| -> f64 {
        let output = command(&[&[peak], words].concat(), input).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap().parse().unwrap()
    };
    (0..runs).map(once).sum::<f64>() / f64::from(runs)
}

pub fn judge_pace() {
    let scratch = Scratch::new();
    let source = scratch.file("Main.rs", hideseek(&["source", "1697"], "").quiet_success());
    let program = &*text(compile("rustc", "2021", &source));
    let input = &scratch.file("input", "5 17\n");
    let judged = || {
        let start = Instant::now();
        let words = [BINARY, "judge", "1697", "--budget", "2", "--", program];
        let report = finish(&mut command(&words, input), "").quiet_success();
        let cases: f64 = report.lines().nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        start.elapsed().as_secs_f64() / cases
    };
    let only_started = || {
        let start = Instant::now();
        let starts = || {
            let going = |_: &u32| start.elapsed() < Duration::from_secs(2);
            (0..).take_while(going).map(|_| time(&[program], input, None)).fold(0.0, |n, _| n + 1.0)
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let count: f64 = thread::scope(|scope| {
            let loops: Vec<_> = (0..cores).map(|_| scope.spawn(starts)).collect();
            loops.into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        start.elapsed().as_secs_f64() / count
    };
    let [ours, base] = quartiles(7, [&judged, &only_started]);
    row(
        "judge: cases over only starting the program, all cores",
        1.0 / ours,
        1.0 / base,
        "/s",
        Bound::AtLeast(0.8),
    );
}
