//! `hideseek check`: its exit codes and reasons.

use crate::harness::{Finished, Scratch, hideseek, utf16};

fn check(problem: &str, contents: &[&[u8]]) -> Finished {
    let scratch = Scratch::new();
    let files =
        Vec::from_iter((0..).zip(contents).map(|(i, text)| scratch.file(&format!("{i}"), text)));
    let mut args = vec!["check", problem];
    args.extend(files.iter().map(|file| file.to_str().unwrap()));
    hideseek(&args, "")
}

#[test]
fn an_output_is_right_wrong_or_malformed() {
    let cases = [
        ("1697", "4\n", 0, "ok"),
        ("1697", "5", 1, "wrong answer: expected 4 seconds, but got 5"),
        ("1697", "four\x1b", 2, "malformed output: \"four\\u{1b}\""),
        ("12851", "4\n2", 0, "ok: right"),
        ("12851", "4 2", 0, "warning: the numbers are right, but not on the expected lines"),
        ("13549", "2", 0, "ok"),
        ("13913", "4\n5 10 9 18 17 \n", 0, "ok: right"),
        ("17071", "2", 0, "ok"),
    ];
    for (problem, output, code, reason) in cases {
        check(problem, &[b"5 17\n", output.as_bytes()]).complains(code, &[reason]);
    }
    check("13913", &[b"0 1", b"3\n0 -1 0 1"]).complains(1, &["to -1, leaves 0..=100000"]);
    check("13913", &[b"50001 100000", b"3\n50001 100002 100001 100000"]).complains(1, &["leaves"]);
    check("17071", &[b"1 500000", b"-1"]).complains(0, &["ok"]);
    check("17071", &[b"1 500000", b"0"]).complains(1, &["no catch"]);
    check("1697", &[&utf16("5 17\r\n"), &utf16("4\r\n")]).complains(0, &["ok"]);
    check("1697", &[b"5 17", &vec![b' '; 9 << 20]]).complains(2, &["8 MiB"]);
}

#[test]
fn what_is_not_the_outputs_fault_is_exit_3() {
    check("13913", &[b"5 17", b"4\n5 4 8 16 17", b"4\n5 10 9 18 17"]).complains(0, &["ok"]);
    check("1697", &[b"5 17", b"4", b"5"]).complains(3, &["ANSWER", "itself wrong"]);
    check("1697", &[b"5 x", b"4"]).complains(3, &["INPUT", "line 1"]);
    check("1697", &[b"5 17\n6 6", b"4\n0"]).complains(3, &["second pair"]);
    check("1697", &[b"5 17"]).complains(3, &["INPUT OUTPUT"]);
    check("1", &[b"5 17", b"4"]).complains(3, &["unknown problem"]);
    hideseek(&["check", "1697", "missing", "missing"], "").complains(3, &["\"missing\""]);
    let scratch = Scratch::new();
    let input = scratch.file("in", "5 17");
    hideseek(&["check", "1697", input.to_str().unwrap(), "gone"], "").complains(3, &["\"gone\""]);
}
