//! `hideseek judge`: the local judge's command line.

use super::{Args, Subcommand};
use crate::error::fail;
use crate::judge::{self, Entry, Language, Options, Report, Request, command_line};
use crate::problem::PROBLEMS;
use crate::text::{escaped, named, quoted};
use crate::{input, output};
use std::env;
use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    help: "hideseek judge PROBLEM [OPTIONS] (FILE... | -- COMMAND...)
Finds a small input on which your program fails, and names the mistake if it can.

FILE is built with your own compiler. COMMAND runs as given, with no shell. This is no sandbox.
Several files get one line each. Exit code: 0 accepted, 1 failed, 2 an error; the worst counts.

  --language NAME       c, c++, rust, java, kotlin, python, pypy or node (default: by FILE's ending)
  --time-limit SECONDS  for one case (default: the problem's, plus the language's extra time)
  --memory-limit MB     for one case (default: the problem's, plus the language's extra memory)
  --budget SECONDS      when to stop looking for a failure; shrinking one gets up to as much again.
                        About 30 core cases and the diagnosis run on any budget (default: 10)
  --case N K            run only this case
  --seed NUMBER         for the random cases (default: 0)

Examples:
  hideseek judge 12851 mine.py
  hideseek judge 17071 Main.java --budget 60
  hideseek judge 13913 mine.py --language pypy
  hideseek judge 13549 week3/*.cpp
  hideseek judge 1697 --time-limit 6 -- ruby main.rb
",
    run,
    error_code: 2,
};

fn run(mut args: Args) -> io::Result<u8> {
    let typed = args.words().to_vec();
    let time_limit = seconds(&mut args, "--time-limit")?;
    let budget = seconds(&mut args, "--budget")?.unwrap_or(Duration::from_secs(10));
    args.join_numbers_after("--case");
    let case = args.value("--case")?;
    let seed = whole(&mut args, "--seed", 0..=u64::MAX)?.unwrap_or(0);
    let memory_limit_mb = whole(&mut args, "--memory-limit", 1..=1 << 20)?;
    let language = args.value("--language")?.map(|name| Language::named(&name)).transpose()?;
    refuse_a_late_problem(args.words(), typed)?;
    let problem = args.problem()?;
    let case = case.map(|text| input::parse_pair(&text, problem.top, "--case")).transpose()?;
    let options = Options { problem, time_limit, memory_limit_mb, budget, case, seed };

    let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let colour = !plain && judge::shows_colours();
    let judge_file = |file: &OsString| {
        refuse_a_folder(file.as_ref(), problem.id)?;
        let language = language.map_or_else(|| Language::of(file.as_ref()), Ok)?;
        judge::judge(&Request { entry: Entry::File(file.into(), language), options })
    };
    let report = match (args.after_dashes.take(), &args.rest()[..]) {
        (None, [file]) => judge_file(file)?,
        (None, files @ [_, _, ..]) => {
            let mut codes = files.iter().map(|file| print_line(file, judge_file(file), colour));
            return codes.try_fold(0, |worst, code| Ok(code?.max(worst)));
        }
        (Some(_), []) if language.is_some() => fail!("--language is for a FILE, not a COMMAND"),
        (Some(words), []) if !words.is_empty() => {
            judge::judge(&Request { entry: Entry::Command(words), options })?
        }
        _ => fail!("expected either one FILE or more, or -- and a COMMAND; see --help"),
    };
    print(&report.text(colour)).map(|()| u8::from(!report.passed()))
}

/// For one of several files. Gives its exit code.
fn print_line(file: &OsString, report: io::Result<Report>, colour: bool) -> io::Result<u8> {
    let file = escaped(&file.to_string_lossy(), 300);
    match report {
        Ok(report) => print(&report.line(&file, colour)).map(|()| u8::from(!report.passed())),
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
        Err(error) => print(&format!("error  {file}  {error}\n")).map(|()| 2),
    }
}

/// A closed pipe must not turn a failure into exit code 0.
fn print(text: &str) -> io::Result<()> {
    output::print(text)
        .or_else(|e| if e.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(e) })
}

fn refuse_a_folder(file: &Path, problem: &str) -> io::Result<()> {
    if file.is_dir() {
        let start = command_line(&[Path::new("judge"), Path::new(problem), &file.join("")]);
        fail!("{} is a folder; name the files in it, as in: {start}*.py", named(file));
    }
    Ok(())
}

/// For `judge a.py 1697`, where `words` are the `typed` ones without their options.
fn refuse_a_late_problem(words: &[OsString], mut typed: Vec<OsString>) -> io::Result<()> {
    let is_problem = |word: &OsString| PROBLEMS.iter().any(|problem| word == problem.id);
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    if let (Some(at @ 1..), false) =
        (words.iter().position(is_problem), words.iter().any(is_option))
    {
        typed.remove(typed.iter().rposition(|word| *word == words[at]).unwrap_or(0));
        typed.splice(..0, ["judge".into(), words[at].clone()]);
        fail!("the problem comes first; type: {}", command_line(&typed));
    }
    Ok(())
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
