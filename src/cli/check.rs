//! `hideseek check`: the output check as a testlib-style checker.

use super::{Args, Subcommand};
use crate::check::{self, Kind, LAYOUT_WARNING, Layout, OUTPUT_CAP};
use crate::input::Reader;
use crate::output;
use crate::text::{self, context, fail, named};
use std::fs::File;
use std::io;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "check",
    help: "hideseek check PROBLEM INPUT OUTPUT [ANSWER]
Checks the file OUTPUT against the pair in the file INPUT, as a testlib checker does.

Any fastest route passes. One line on standard error gives the reason for the exit code:

  0  right
  1  wrong
  2  malformed
  3  a bad INPUT, a wrong ANSWER or wrong usage

Examples:
  hideseek check 13913 case.in mine.out
  oj test -c ./a.out -d testdata/13913 --judge-command \"hideseek check 13913\"
",
    run,
    error_code: 3,
};

fn run(mut args: Args) -> io::Result<u8> {
    let problem = args.problem()?;
    let files = args.rest();
    let ([input, output] | [input, output, _]) = &files[..] else {
        fail!("expected the files INPUT OUTPUT [ANSWER]; see --help");
    };
    let pair = File::open(input)
        .and_then(|file| Reader::new(file, problem.top).only(false))
        .map_err(|error| context(&format!("INPUT {}", named(input)), error))?;
    let answer = (problem.solver)(pair);
    let check_file = |file: &std::ffi::OsStr| -> io::Result<Result<Layout, (Kind, String)>> {
        Ok(match text::read_file(file.as_ref(), OUTPUT_CAP)? {
            Some(text) => check::check(pair, &answer, &text).map_err(|f| (f.kind, f.reason)),
            None => Err((Kind::Malformed, format!("over {} MiB", OUTPUT_CAP >> 20))),
        })
    };

    if let Some(file) = files.get(2) {
        if let Err((_, reason)) = check_file(file)? {
            fail!("ANSWER {} is itself wrong: {reason}", named(file));
        }
    }
    let (code, line) = match check_file(output)? {
        Ok(Layout::Expected) => (0, format!("ok: right for {pair}")),
        Ok(Layout::Other) => (0, format!("ok, with a warning: {LAYOUT_WARNING}")),
        Err((Kind::Wrong, reason)) => (1, format!("wrong answer: {reason}")),
        Err((Kind::Malformed, reason)) => (2, format!("malformed output: {reason}")),
    };
    output::note(&(line + "\n"));
    Ok(code)
}
