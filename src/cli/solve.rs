//! `hideseek PROBLEM`: the main job.

use super::{Args, Subcommand};
use crate::input::Reader;
use crate::output::{self, cannot_write, write_answer};
use std::io::{self, IsTerminal, Write};

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "PROBLEM",
    help: "hideseek PROBLEM [N K] [--textbook]
Prints what BOJ expects, for N K or for each pair on standard input.

Piped input holds one pair a line. At a terminal, the first pair ends the input.

  --textbook  answer with the plain forward search

Examples:
  echo 5 17 | hideseek 1697
  hideseek 13913 5 17
  hideseek 17071 --textbook < pairs.txt
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let textbook = args.flag("--textbook");
    let problem = args.problem()?;
    let solve = if textbook { problem.textbook } else { problem.solver };
    let given = args.pair(problem)?;
    let is_single = given.is_some() || io::stdin().is_terminal();
    let mut reader = Reader::new(io::stdin(), problem.top);
    let mut out = output::stdout()?;

    let mut next = given.map_or_else(|| reader.first(is_single), Ok).map(Some);
    while let Ok(Some(pair)) = next {
        write_answer(&mut out, &solve(pair)).map_err(cannot_write)?;
        if is_single {
            break;
        }
        next = reader.next(&mut || out.flush().map_err(cannot_write));
    }
    // The answers above a bad line still stand.
    out.flush().map_err(cannot_write)?;
    next.map(|_| 0)
}
