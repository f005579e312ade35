//! `hideseek source`: a complete submission.

use super::{Args, Subcommand};
use crate::error::fail;
use crate::output;
use crate::submission::submission;
use crate::text::named;
use std::io;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "source",
    help: "hideseek source PROBLEM [--textbook]
Prints a complete Rust submission.

It builds in every edition, on rustc 1.63 or later.

  --textbook  build it on the plain forward search

Examples:
  hideseek source 1697 > Main.rs
  hideseek source 17071 --textbook
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let textbook = args.flag("--textbook");
    let problem = args.problem()?;
    if let Some(extra) = args.rest().first() {
        fail!("unexpected argument {}; see --help", named(extra));
    }
    output::print(&submission(problem, textbook))?;
    Ok(0)
}
