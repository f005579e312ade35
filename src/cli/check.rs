//! `hideseek check`: the output check as a testlib-style checker.

use super::{Args, Subcommand};
use crate::check::{self, Layout, OUTPUT_CAP};
use crate::error::{context, fail};
use crate::input::Reader;
use crate::input::encoding::read_text;
use crate::output;
use crate::text::named;
use std::ffi::OsStr;
use std::fs::File;
use std::io;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "check",
    help: "hideseek check PROBLEM INPUT OUTPUT [ANSWER]
Checks the file OUTPUT against the pair in the file INPUT.

It works as a testlib checker does, and any fastest route passes. One line on
standard error gives the reason for the exit code:

  0  right
  1  wrong
  2  malformed
  3  a bad INPUT, a missing OUTPUT, a wrong ANSWER or wrong usage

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
    // The exit code for a file, and the reason.
    let grade = |file: &OsStr| -> io::Result<(u8, String)> {
        let text = File::open(file)
            .and_then(|file| read_text(file, OUTPUT_CAP))
            .map_err(|error| context(&format!("cannot read {}", named(file)), error))?;
        Ok(match text.map(|text| check::check(pair, &answer, &text).map(Layout::warning)) {
            Some(Ok(None)) => (0, format!("ok: right for {pair}")),
            Some(Ok(Some(warning))) => (0, format!("ok, with a warning: {warning}")),
            Some(Err(fault)) => (1 + u8::from(fault.is_malformed), fault.text),
            None => (2, format!("over {} MiB", OUTPUT_CAP >> 20)),
        })
    };

    if let Some(file) = files.get(2) {
        if let (1.., reason) = grade(file)? {
            fail!("ANSWER {} is itself wrong: {reason}", named(file));
        }
    }
    let (code, reason) = grade(output)?;
    let line = ["", "wrong answer: ", "malformed output: "][usize::from(code)].to_owned() + &reason;
    output::note(&(line + "\n"));
    Ok(code)
}
