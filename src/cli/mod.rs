//! The subcommands: finding the one asked for, their help, and their exit codes.

mod args;
mod check;
mod explain;
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "no_judge.rs")]
mod judge;
mod solve;
mod source;

use crate::error::fail;
use crate::output;
use crate::problem::PROBLEMS;
use crate::text::quoted;
use args::Args;
use std::ffi::OsString;
use std::io;

struct Subcommand {
    name: &'static str,
    /// A usage line, a summary line, then the details.
    help: &'static str,
    /// Gives the exit code.
    run: fn(Args) -> io::Result<u8>,
    /// The exit code for an error.
    error_code: u8,
}

static NAMED: [&Subcommand; 4] =
    [&source::SUBCOMMAND, &judge::SUBCOMMAND, &check::SUBCOMMAND, &explain::SUBCOMMAND];

/// Runs a command line, and gives its exit code.
pub fn run(words: Vec<OsString>) -> u8 {
    let mut args = Args::new(words);
    let wants_help = args.word("help") | args.flag("--help") | args.flag("-h");
    let named = NAMED.into_iter().find(|named| args.word(named.name));
    match dispatch(named, args, wants_help) {
        Ok(code) => code,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(error) => {
            output::note(&format!("hideseek: {error}\n"));
            named.unwrap_or(&solve::SUBCOMMAND).error_code
        }
    }
}

fn dispatch(named: Option<&Subcommand>, mut args: Args, wants_help: bool) -> io::Result<u8> {
    let show = |text: &str| output::print(text).map(|()| 0);
    if args.flag("--version") || args.flag("-V") {
        return show(concat!("hideseek ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let subcommand = match named {
        Some(named) => named,
        None if wants_help && args.first().is_none() => return show(&overview()),
        None => expect_problem(&args).map(|()| &solve::SUBCOMMAND)?,
    };
    if wants_help {
        return show(&format!("Usage: {}", subcommand.help));
    }
    (subcommand.run)(args)
}

/// With no named subcommand, the first word must be a problem's number, or an option before it.
fn expect_problem(args: &Args) -> io::Result<()> {
    let ids = PROBLEMS.iter().map(|problem| problem.id);
    let cause = match args.first().map(|word| word.to_string_lossy()) {
        Some(word) if word.starts_with("--") || ids.clone().any(|id| id == word) => return Ok(()),
        Some(word) => format!("unknown subcommand {}", quoted(&word)),
        None => "a subcommand is missing".into(),
    };
    let names: Vec<&str> = ids.chain(NAMED.map(|named| named.name)).collect();
    fail!("{cause}; expected one of {} (see --help)", names.join(", "))
}

fn overview() -> String {
    let mut text = String::from(
        "Solves the hide-and-seek problems of the Baekjoon Online Judge, and finds the\n\
         input on which your own program fails.\n\nUsage:\n",
    );
    for subcommand in [&solve::SUBCOMMAND].into_iter().chain(NAMED) {
        let lines: Vec<&str> = subcommand.help.lines().take(2).collect();
        text += &format!("  {}\n", lines.join("\n      "));
    }
    text + "  hideseek [SUBCOMMAND] --help, hideseek --version

Examples:
  echo 5 17 | hideseek 1697
  hideseek source 13549 > Main.rs
  hideseek judge 12851 mine.py
  hideseek explain 17071 2 1

" + &problems()
}

fn problems() -> String {
    let mut text =
        String::from("PROBLEM (a seeker on cell N walks to X-1 or X+1, or teleports to 2X):\n");
    for problem in &PROBLEMS {
        let (id, title, top, summary) = (problem.id, problem.title, problem.top, problem.summary);
        text += &format!("  {id:<5}  {title}, N and K in 0..={top}\n         {summary}\n");
    }
    text
}
