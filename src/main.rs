//! Arguments in, exit code out.

mod answer;
mod cli;
mod input;
mod output;
mod problem;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(cli::run(std::env::args_os().skip(1).collect()))
}
