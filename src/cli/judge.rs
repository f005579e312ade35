//! `hideseek judge`: the local judge's command line.

use super::{Args, Subcommand};
use crate::error::fail;
use crate::judge::{self, Entry, Language, Options, Request, command_line};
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

    let colour =
        env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && judge::shows_colours();
    let entry = match (args.after_dashes.take(), &args.rest()[..]) {
        (None, [file]) => file_entry(file.as_ref(), language, options)?,
        (None, files @ [_, _, ..]) => return judge_each(files, language, options, colour),
        (Some(_), []) if language.is_some() => {
            fail!("--language is for a FILE; a COMMAND runs as given")
        }
        (Some(words), []) if !words.is_empty() => Entry::Command(words),
        _ => fail!("expected either one FILE or more, or -- and a COMMAND; see --help"),
    };
    let report = judge::judge(&Request { entry, options })?;
    print(&report.text(colour))?;
    Ok(u8::from(!report.passed()))
}

fn judge_each(
    files: &[OsString],
    language: Option<&'static Language>,
    options: Options,
    colour: bool,
) -> io::Result<u8> {
    let mut worst = 0;
    for file in files {
        let entry = file_entry(file.as_ref(), language, options);
        let (code, verdict, summary) =
            match entry.and_then(|entry| judge::judge(&Request { entry, options })) {
                Ok(report) => (u8::from(!report.passed()), report.verdict(colour), report.summary),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(error) => (2, "error".into(), error.to_string()),
            };
        worst = worst.max(code);
        print(&format!("{verdict}  {}  {summary}\n", escaped(&file.to_string_lossy(), 300)))?;
    }
    Ok(worst)
}

/// A closed pipe must not turn a failure into exit code 0.
fn print(text: &str) -> io::Result<()> {
    output::print(text)
        .or_else(|e| if e.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(e) })
}

fn file_entry(
    file: &Path,
    language: Option<&'static Language>,
    options: Options,
) -> io::Result<Entry> {
    if file.is_dir() {
        let example = command_line(&[
            "judge".as_ref(),
            options.problem.id.as_ref(),
            file.join("").as_os_str(),
        ]);
        fail!("{} is a folder; name the files in it, as in: {example}*.py", named(file));
    }
    Ok(Entry::File(file.into(), language.map_or_else(|| Language::of(file), Ok)?))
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
