//! `hideseek judge`: the local judge's command line.

use super::{Args, Subcommand};
use crate::error::fail;
use crate::judge::{
    self, CannotStart, Entry, Form, Language, List, Options, Report, Request, command_line,
};
use crate::problem::PROBLEMS;
use crate::text::{escaped, named, quoted};
use crate::{input, output};
use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind::NotFound};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    help: "hideseek judge PROBLEM [OPTIONS] (FILE... | -- COMMAND...)
Finds a small input on which your program fails, and looks for the cause.

FILE is built with your own compiler. COMMAND runs as given, with no shell.
This is no sandbox. Several files get one line each.
Exit code: 0 accepted, 1 failed, 2 an error; the worst counts.

  --language NAME       c, c++, rust, java, kotlin, python, pypy or node
                        (default: by FILE's ending)
  --time-limit SECONDS  for one case (default: the problem's, plus the
                        language's extra time)
  --memory-limit MB     for one case (default: the problem's, plus the
                        language's extra memory)
  --budget SECONDS      when to stop looking for a failure; shrinking one gets
                        up to as much again. About 30 core cases and the
                        diagnosis run on any budget (default: 10)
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
    let (options, language) = take_options(&mut args)?;
    let problem = options.problem;
    let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let colour = !plain && judge::shows_colours();
    let judge_file = |file: &OsString, form: Form| {
        refuse_a_folder(file.as_ref(), problem.id)?;
        let language = language.map_or_else(|| Language::of(file.as_ref()), Ok)?;
        let options = Options { form, ..options };
        judge::judge(&Request { entry: Entry::File(file.into(), language), options })
    };
    let report = match (args.after_dashes.take(), &args.rest()[..]) {
        (None, [file]) => judge_file(file, Form::Report)?,
        (None, files @ [_, _, ..]) => {
            return judge_each(files, |file| judge_file(file, Form::Row), colour);
        }
        (Some(_), []) if language.is_some() => fail!("--language is for a FILE, not a COMMAND"),
        (Some(words), []) if !words.is_empty() => {
            let command = words[0].clone();
            let report = judge::judge(&Request { entry: Entry::Command(words), options });
            report.map_err(|error| explain_a_missing_command(command.as_ref(), error))?
        }
        _ => fail!("expected either one FILE or more, or -- and a COMMAND; see --help"),
    };
    print(&report.text(colour))?;
    Ok(u8::from(!report.passed()))
}

/// The options and the problem, and the language if one is given.
fn take_options(args: &mut Args) -> io::Result<(Options, Option<&'static Language>)> {
    let typed = args.words().to_vec();
    let time_limit = seconds(args, "--time-limit")?;
    let budget = seconds(args, "--budget")?.unwrap_or(Duration::from_secs(10));
    args.join_numbers_after("--case");
    let case = args.value("--case")?;
    let seed = whole(args, "--seed", 0..=u64::MAX)?.unwrap_or(0);
    let memory_limit_mb = whole(args, "--memory-limit", 1..=1 << 20)?;
    let language = args.value("--language")?.map(|name| Language::named(&name)).transpose()?;
    refuse_a_late_problem(args.words(), typed)?;
    let problem = args.problem()?;
    let case = case.map(|text| input::parse_pair(&text, problem.top, "--case")).transpose()?;
    let form = Form::Report;
    Ok((Options { problem, time_limit, memory_limit_mb, budget, case, seed, form }, language))
}

/// Gives the worst exit code.
fn judge_each(
    files: &[OsString],
    judge_file: impl Fn(&OsString) -> io::Result<Report>,
    colour: bool,
) -> io::Result<u8> {
    let names = Vec::from_iter(files.iter().map(|file| escaped(&file.to_string_lossy(), 300)));
    let (mut list, mut worst) = (List::new(&names, colour), 0);
    for (i, file) in files.iter().enumerate() {
        let report = match judge_file(file) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            report => report,
        };
        worst = worst.max(report.as_ref().map_or(2, |report| u8::from(!report.passed())));
        if !print(&list.line(&names[i], &report))? {
            // Files that were never judged have not passed.
            return Ok(if worst == 0 && i + 1 < files.len() { 2 } else { worst });
        }
    }
    output::note(&list.totals());
    Ok(worst)
}

/// Prints a result, which is the last after an interrupt. False if standard output is closed.
/// That is no error, which would give exit code 0.
fn print(text: &str) -> io::Result<bool> {
    let printed = output::print(text);
    judge::end_if_interrupted()?;
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        result => result.map(|()| true),
    }
}

/// The system says "No such file" of a file that exists, and "Permission denied" of a source.
fn explain_a_missing_command(file: &Path, error: io::Error) -> io::Error {
    if !file.is_file() || !CannotStart::is(&error) {
        return error;
    }
    let cause = match (error.kind(), file.components().count()) {
        (NotFound, 1) => "it is not on the PATH; leave out -- for a source, or start it with ./",
        (NotFound, _) => "the program that its first line names is missing",
        _ if Language::of(file).is_ok() => "it is a source; to judge it leave out --",
        _ => return error,
    };
    io::Error::other(format!("cannot run {}: {cause}", named(file)))
}

fn refuse_a_folder(folder: &Path, problem: &str) -> io::Result<()> {
    let Ok(entries) = folder.read_dir() else { return Ok(()) };
    let sources = entries.flatten().map(|entry| entry.path()).filter(|f| Language::of(f).is_ok());
    let endings: BTreeSet<_> = sources.filter_map(|f| Some(f.extension()?.to_owned())).collect();
    if endings.is_empty() {
        fail!("{} is a folder, with no source file in it", named(folder));
    }
    let start = judge::quote(folder.join("").as_ref());
    let files = endings.iter().map(|ending| format!(" {start}*.{}", ending.to_string_lossy()));
    let command = command_line(&["judge", problem]) + &String::from_iter(files);
    fail!("{} is a folder; name the files in it, as in: {command}", named(folder))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Pair;

    fn taken(line: &str) -> io::Result<(Options, Option<&'static Language>)> {
        take_options(&mut Args::new(line.split(' ').map(OsString::from).collect()))
    }

    #[test]
    fn each_flag_sets_its_own_option() {
        let (usual, language) = taken("12851 a.py").unwrap();
        assert_eq!((usual.problem.id, usual.budget.as_secs(), usual.seed), ("12851", 10, 0));
        assert_eq!((usual.time_limit, usual.memory_limit_mb, usual.case), (None, None, None));
        assert!(language.is_none());

        let flags =
            "--time-limit 1.5 --memory-limit 70 --budget 3 --case 9 2 --seed 8 --language pypy";
        let (given, language) = taken(&format!("1697 a.py {flags}")).unwrap();
        assert_eq!(given.time_limit, Some(Duration::from_millis(1500)));
        assert_eq!((given.memory_limit_mb, given.budget.as_secs()), (Some(70), 3));
        assert_eq!((given.case, given.seed), (Some(Pair { n: 9, k: 2 }), 8));
        assert_eq!(language.unwrap().key, "pypy");
    }

    #[test]
    fn each_number_has_its_range() {
        let cases = [
            ("--memory-limit", ["1", "1048576"], ["0", "1048577"]),
            ("--time-limit", ["0.001", "86400"], ["0.0009", "86401"]),
            ("--budget", ["0.001", "86400"], ["0", "NaN"]),
            ("--seed", ["0", "18446744073709551615"], ["-1", "1.5"]),
        ];
        for (flag, good, bad) in cases {
            let is_taken = |value: &str| taken(&format!("1697 {flag} {value}")).is_ok();
            assert_eq!((good.map(is_taken), bad.map(is_taken)), ([true; 2], [false; 2]), "{flag}");
        }
    }
}
