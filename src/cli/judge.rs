//! `hideseek judge`: the local judge's command line.

use super::{Args, Subcommand};
use crate::judge::{self, Entry, Request};
use crate::text::{fail, quoted};
use crate::{input, output};
use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    help: "hideseek judge PROBLEM [OPTIONS] (FILE | -- COMMAND...)
Finds a small input on which your program fails.

FILE is C, C++, Rust, Java or Python, and is built with your own compiler. COMMAND runs as given,
with no shell. This is no sandbox. Exit code: 0 accepted, 1 the program failed, 2 an error.

  --time-limit SECONDS  for one case (default: the problem's, plus the language's extra time)
  --budget SECONDS      for finding a failure, and as much again for shrinking it (default: 10)
  --case \"N K\"          run only this case
  --seed NUMBER         for the random cases (default: 0)

Examples:
  hideseek judge 12851 mine.py
  hideseek judge 17071 Main.java --budget 60
  hideseek judge 1697 --time-limit 8 -- node main.js
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let time_limit = seconds(&mut args, "--time-limit")?;
    let budget = seconds(&mut args, "--budget")?.unwrap_or(Duration::from_secs(10));
    let case = args.value("--case")?;
    let seed = args.value("--seed")?.unwrap_or("0".into());
    let Ok(seed) = seed.parse() else {
        fail!("--seed {}: expected a whole number in 0..={}", quoted(&seed), u64::MAX);
    };
    let problem = args.problem()?;
    let case = case.map(|text| input::parse_pair(&text, problem.top, "--case")).transpose()?;
    let entry = match (args.after_dashes.take(), &args.rest()[..]) {
        (None, [file]) => Entry::File(file.into()),
        (Some(words), []) if !words.is_empty() => Entry::Command(words),
        _ => fail!("expected either one FILE, or -- and a COMMAND; see --help"),
    };

    let report = judge::judge(&Request { problem, entry, time_limit, budget, case, seed })?;
    let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    match output::print(&report.text(io::stdout().is_terminal() && !plain)) {
        // A closed pipe must not turn a failure into exit code 0.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(u8::from(!report.passed())),
    }
}

fn seconds(args: &mut Args, name: &str) -> io::Result<Option<Duration>> {
    let Some(text) = args.value(name)? else {
        return Ok(None);
    };
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Some(Duration::from_secs_f64(seconds))),
        _ => fail!("{name} {}: expected seconds, from 0.001 to 86400", quoted(&text)),
    }
}
