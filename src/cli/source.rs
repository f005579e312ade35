//! `hideseek source`: a complete submission.

use super::{Args, Subcommand};
use crate::output;
use crate::text::{fail, named};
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
    let (search, call) = match textbook {
        true => (include_str!("../textbook.rs"), problem.textbook_call),
        false => (problem.solver_source, "solve(n, k)"),
    };
    let call = call.replace("top", &problem.top.to_string());
    let print = problem.print.replace('\n', "\n    ");
    output::print(&format!(
        "{search}
fn main() {{
    use std::io::{{stdin, stdout, BufWriter, Write}};

    let mut input = String::new();
    while input.split_whitespace().count() < 2 && stdin().read_line(&mut input).unwrap() > 0 {{}}
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let (n, k) = (numbers.next().unwrap(), numbers.next().unwrap());

    let answer = {call};
    let mut out = BufWriter::with_capacity(1 << 15, stdout());
    {print}
    out.flush().unwrap();
}}
"
    ))?;
    Ok(0)
}
