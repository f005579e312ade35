//! `hideseek judge`: the local judge's command line.

use super::{Args, Subcommand};
use crate::error::fail;
use crate::judge::{self, Entry, Language, Request};
use crate::text::quoted;
use crate::{input, output};
use std::env;
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    help: "hideseek judge PROBLEM [OPTIONS] (FILE | -- COMMAND...)
Finds a small input on which your program fails, and names the mistake if it can.

FILE is built with your own compiler. COMMAND runs as given, with no shell. This is no sandbox.
Exit code: 0 accepted, 1 the program failed, 2 an error.

  --language NAME       c, c++, rust, java, kotlin, python, pypy or node (default: by FILE's ending)
  --time-limit SECONDS  for one case (default: the problem's, plus the language's extra time)
  --memory-limit MB     for one case (default: the problem's, plus the language's extra memory)
  --budget SECONDS      when to stop looking for a failure; shrinking one gets as much again. A core
                        of about 30 cases and the diagnosis always run to their end (default: 10)
  --case \"N K\"          run only this case
  --seed NUMBER         for the random cases (default: 0)

Examples:
  hideseek judge 12851 mine.py
  hideseek judge 17071 Main.java --budget 60
  hideseek judge 13913 mine.py --language pypy
  hideseek judge 1697 --time-limit 6 -- ruby main.rb
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let time_limit = seconds(&mut args, "--time-limit")?;
    let budget = seconds(&mut args, "--budget")?.unwrap_or(Duration::from_secs(10));
    let case = args.value("--case")?;
    let seed = whole(&mut args, "--seed", 0..=u64::MAX)?.unwrap_or(0);
    let memory_limit_mb = whole(&mut args, "--memory-limit", 1..=1 << 20)?;
    let language = args.value("--language")?.map(|name| Language::named(&name)).transpose()?;
    let problem = args.problem()?;
    let case = case.map(|text| input::parse_pair(&text, problem.top, "--case")).transpose()?;
    let entry = match (args.after_dashes.take(), &args.rest()[..], language) {
        (None, [file], Some(language)) => Entry::File(file.into(), language),
        (None, [file], None) => Entry::File(file.into(), Language::of(file.as_ref())?),
        (Some(_), [], Some(_)) => fail!("--language is for a FILE; a COMMAND runs as given"),
        (Some(words), [], None) if !words.is_empty() => Entry::Command(words),
        _ => fail!("expected either one FILE, or -- and a COMMAND; see --help"),
    };

    let request = Request { problem, entry, time_limit, memory_limit_mb, budget, case, seed };
    let report = judge::judge(&request)?;
    let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    match output::print(&report.text(!plain && judge::takes_escape_codes())) {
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

fn whole(args: &mut Args, name: &str, range: RangeInclusive<u64>) -> io::Result<Option<u64>> {
    let Some(text) = args.value(name)? else {
        return Ok(None);
    };
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => fail!("{name} {}: expected a whole number in {range:?}", quoted(&text)),
    }
}
