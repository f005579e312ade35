//! `hideseek PROBLEM`: the main job.

use super::{Args, Subcommand};
use crate::input::{Pair, Reader};
use crate::output::{self, Output};
use crate::text::context;
use std::cell::RefCell;
use std::io::{self, BufReader, IsTerminal, Read};

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "PROBLEM",
    help: "hideseek PROBLEM [N K] [--textbook]
Prints what the judge expects, for N K or for each pair on standard input.

Piped input holds one pair a line. At a terminal, the first pair ends the input.

  --textbook  answer with the plain forward search

Examples:
  echo \"5 17\" | hideseek 1697
  hideseek 13913 5 17
  hideseek 17071 --textbook < pairs.txt
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let textbook = args.flag("--textbook");
    let problem = args.problem()?;
    let output = RefCell::new(Output::new(output::stdout()?));
    let flush = || output.borrow_mut().flush();
    let answer = |pair: Pair| {
        output.borrow_mut().answer(&match textbook {
            true => (problem.textbook)(pair, problem.top),
            false => (problem.solver)(pair),
        })
    };
    let answer_input = || -> io::Result<()> {
        let typed = io::stdin().is_terminal();
        let mut reader = stdin_reader(problem.top, flush)?;
        answer(reader.first(typed)?)?;
        if !typed {
            while let Some(pair) = reader.next()? {
                answer(pair)?;
            }
        }
        Ok(())
    };

    let answered = args.pair(problem)?.map_or_else(answer_input, answer);
    // The answers above a bad line still stand.
    flush().and(answered).map(|()| 0)
}

/// Reads standard input, calling `before_waiting` whenever it has to ask for more.
pub fn stdin_reader<'a>(
    top: u32,
    before_waiting: impl Fn() -> io::Result<()> + 'a,
) -> io::Result<Reader<'a>> {
    Reader::new(BufReader::new(Stdin(before_waiting)), top)
}

struct Stdin<F>(F);

impl<F: Fn() -> io::Result<()>> Read for Stdin<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0()?;
        let read = io::stdin().read(buffer);
        read.map_err(|error| context("cannot read standard input", error))
    }
}
