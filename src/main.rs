//! Arguments in, exit code out.

mod answer;
mod check;
mod cli;
mod error;
mod explain;
mod input;
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
mod judge;
mod output;
mod problem;
mod submission;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(cli::run(std::env::args_os().skip(1).collect()))
}
