//! The main job end to end: arguments, piped input and its errors, and output that fails.

use crate::harness::{BINARY, PROBLEMS, hideseek, utf16};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(BINARY);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_pair_comes_from_the_arguments_or_from_stdin() {
    let outputs = ["1\n", "1\n1\n", "0\n", "1\n5 10\n", "2\n"];
    for (problem, expected) in PROBLEMS.into_iter().zip(outputs) {
        let k = if problem == "17071" { "17" } else { "10" };
        assert_eq!(hideseek(&[problem, "5", k], "").quiet_success(), expected);
        assert_eq!(hideseek(&["--textbook", problem, "5", k], "").quiet_success(), expected);
        assert_eq!(hideseek(&[problem], format!("5 {k}\n")).quiet_success(), expected);
    }
}

#[test]
fn takes_what_people_type_paste_and_save() {
    let longest_line = format!("5{}17\r\n", " ".repeat(4093));
    let texts = [
        "5 17",
        "\n\n \t5 \t 17  \n\n",
        "5 17\r\n",
        "5 17\r",
        "\u{feff}5 17\n",
        "5\u{a0}17",
        "5\u{3000}17",
        "5\u{200b}17",
        "\u{200b}5 \u{200b}17\u{200b}\n\u{200b}",
        "5 17\u{1a}",
        "5 17\r\n\u{1a}\r\n",
        "+5 +17",
        "005 00000000000000000000000000000017",
        "5, 17",
        "5 , 17",
        "5\n17\n",
        "5\r\n\r\n17\r\n\u{1a}",
        &longest_line,
    ];
    for text in texts {
        let big_endian = utf16(text).chunks(2).flat_map(|unit| [unit[1], unit[0]]).collect();
        for bytes in [text.into(), utf16(text), big_endian] {
            assert_eq!(hideseek(&["1697"], &bytes).quiet_success(), "4\n", "{bytes:?}");
        }
    }
}

#[test]
fn refuses_the_rest_naming_the_line_the_text_and_the_cause() {
    let (huge, long) = (format!("5 {}", "9".repeat(100)), format!("5{}17", " ".repeat(4094)));
    let cut = format!("\"5 {}...\"", "9".repeat(35));
    let cases: &[(&[u8], &[&str])] = &[
        (b"", &["no input"]),
        (b" \n\r\n", &["no input"]),
        (b"\n5\n", &["line 2", "\"5\"", "K is missing"]),
        (b"\r\n\r\n5 17 3", &["line 3", "\"5 17 3\"", "third number"]),
        (b"5 seventeen", &["line 1", "\"seventeen\" is not a number"]),
        (b"5 17 #", &["\"#\" is not a number"]),
        (b"5 1e3", &["not a number"]),
        (b"5 17.0", &["\"17.0\" is a decimal"]),
        (b"5 100001", &["100001 is out of range", "0..=100000"]),
        (b"-1 5", &["-1 is out of range"]),
        (b"5 4294967313", &["out of range"]),
        (huge.as_bytes(), &[&cut, "out of range"]),
        (b"100,000", &["\"100,000\"", "comma between digits"]),
        (b"5 100,000", &["comma between digits"]),
        (b"5, 17,", &["extra comma"]),
        (b"5,\n17", &["line 1", "extra comma"]),
        (b"2\n5 17\n6 6\n", &["line 1", "\"2\"", "case count"]),
        (b"2\n5\n17\n6\n6\n", &["line 3", "each pair on one line"]),
        (b"5\x0017", &["line 1", "binary data"]),
        (b"\x1b[2J5 17", &["\\u{1b}[2J", "binary data"]),
        (b"\xff\xd8\xff\xe0", &["binary data"]),
        (b"5\0 \x001\x007\0", &["binary data", "UTF-16"]),
        (b"\xff\xfe5\0 \x001\x007", &["binary data"]),
        (b"\x1a\n5 17", &["line 2", "after a closing Ctrl-Z"]),
        (long.as_bytes(), &["line 1", "over 4 KiB"]),
    ];
    for (input, fragments) in cases {
        let run = hideseek(&["1697"], input);
        run.complains(2, fragments);
        assert_eq!(run.stdout, "", "{input:?}");
    }
    hideseek(&["17071"], "500001 0").complains(2, &["0..=500000"]);
}

#[test]
fn answers_above_a_bad_line_stand() {
    let run = hideseek(&["1697"], "5 17\n\n7 0\n9\n1 1\n");
    run.complains(2, &["line 4", "K is missing"]);
    assert_eq!(run.stdout, "4\n7\n");
}

#[test]
fn many_pairs_are_answered_in_order() {
    let input: String = (0..=100_000).map(|n| format!("{n} 0\r\n")).collect();
    let expected: String = (0..=100_000).map(|n| format!("{n}\n")).collect();
    assert!(hideseek(&["1697"], input).quiet_success() == expected);
    let escapes = hideseek(&["17071"], "1 500000\n6 6\n".repeat(20_000));
    assert!(escapes.quiet_success() == "-1\n0\n".repeat(20_000));
}

#[test]
fn answers_and_refusals_come_before_the_input_ends() {
    let mut child = start(&["1697"]);
    let mut stdin = child.stdin.take().unwrap();
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout.chain(stderr)).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let steps = [("5 17\n9 ", "4"), ("2\r", "7"), ("\n1 1\n\n", "0"), (&"1".repeat(4097), "4 KiB")];
    for (input, expected) in steps {
        stdin.write_all(input.as_bytes()).unwrap();
        // Only there to turn a hang into a failure, which then closes the input.
        let line = lines.recv_timeout(Duration::from_secs(30)).expect("it waited for more input");
        assert!(line.ends_with(expected), "{line}");
    }
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["13913", "100000", "0"]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn any_other_failed_write_is_an_error() {
    for args in ["1697", "1697 5 17", "source 1697", "explain 1697", "--help"] {
        for redirection in [">/dev/full", "1</dev/null"] {
            let script = format!("\"$0\" {args} {redirection}");
            let run =
                crate::harness::finish(Command::new("sh").args(["-c", &script, BINARY]), "5 17");
            run.complains(2, &["cannot write"]);
        }
    }
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    for name in ["", "1697", "source", "judge", "check", "explain"] {
        let args: Vec<&str> = name.split_whitespace().chain(["--help"]).collect();
        let help = hideseek(&args, "").quiet_success();
        assert!(help.contains("Examples:") && help.contains(&format!("hideseek {name}")), "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
    }
    let version = hideseek(&["--version"], "").quiet_success();
    assert_eq!(version, concat!("hideseek ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn wrong_usage_names_its_cause() {
    let real = "1697, 12851, 13549, 13913, 17071, source, judge, check, explain";
    let cases: &[(&str, &[&str])] = &[
        ("", &["subcommand is missing", real]),
        ("1679", &["unknown subcommand \"1679\"", real]),
        ("\x1b[2J", &["\\u{1b}"]),
        ("1697 5", &["K is missing"]),
        ("1697 5 17 3", &["third number"]),
        ("1697 -5 17", &["out of range"]),
        ("1697 --fast", &["unknown option \"--fast\""]),
        ("source", &["PROBLEM is missing"]),
        ("source 1", &["unknown problem \"1\"", "17071"]),
        ("source 1697 extra", &["unexpected argument \"extra\""]),
        ("explain 1697", &["no input"]),
        ("judge 1697", &["one FILE"]),
        ("judge 1697 --", &["COMMAND"]),
        ("judge 1697 a.py -- b", &["either"]),
        ("judge 1697 a.txt", &["language of \"a.txt\"", ".py"]),
        ("judge 1697 missing.py", &["cannot read \"missing.py\""]),
        ("judge 1697 -- ./missing", &["cannot run \"./missing\""]),
        ("judge 1697 a.py --budget", &["--budget needs a value"]),
        ("judge 1697 a.py --budget=NaN", &["--budget \"NaN\"", "seconds"]),
        ("judge 1697 a.py --time-limit 0", &["--time-limit \"0\""]),
        ("judge 1697 a.py --seed -1", &["--seed \"-1\""]),
        ("judge 1697 a.py --seed 1 --seed 2", &["twice"]),
        ("judge 1697 a.py --memory-limit 0", &["--memory-limit \"0\"", "whole number"]),
        ("judge 1697 a.py --language cobol", &["unknown language \"cobol\"", "pypy"]),
        ("judge 1697 --language c -- a", &["--language is for a FILE"]),
        ("judge 1697 a.py --language python2", &["unknown language"]),
        ("judge a.py --seed 1 1697", &["type: ", " judge 1697 a.py --seed 1\n"]),
        ("judge 1697 src", &["\"src\" is a folder", " judge 1697 src", "*.rs"]),
        ("judge 1697 a.py --case 5", &["--case \"5\"", "K is missing"]),
    ];
    for (line, fragments) in cases {
        let run = hideseek(&Vec::from_iter(line.split_whitespace()), "");
        run.complains(2, fragments);
        assert_eq!(run.stdout, "", "{line}");
    }
}
