//! `hideseek explain`: why an answer is what it is.

use super::{Args, Subcommand};
use crate::explain::explain;
use crate::input::Reader;
use crate::output;
use std::io::{self, IsTerminal};

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "explain",
    help: "hideseek explain PROBLEM [N K]
Shows why an answer is right, for N K or for the pair on standard input.

Where the cells fit, it draws them: S is the seeker, T the target and X both.

Examples:
  hideseek explain 12851 5 17
  echo 2 1 | hideseek explain 17071
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let problem = args.problem()?;
    let pair = match args.pair(problem)? {
        Some(pair) => pair,
        None => Reader::new(io::stdin(), problem.top).only(io::stdin().is_terminal())?,
    };
    output::print(&(explain(problem, pair).join("\n") + "\n"))?;
    Ok(0)
}
