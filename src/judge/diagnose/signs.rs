//! What one run shows by itself: input never read, the exception, the answer among other text.

use super::{Cause, IGNORES_INPUT, out_of_bounds};
use crate::answer::Answer;
use crate::check::check_route_line;
use crate::judge::process::{self, Crash};
use crate::judge::rig::{Rig, Trial};
use crate::judge::verdict::{Reason, Verdict};
use crate::judge::workspace::Reading;
use crate::text::{counted, escaped, quoted};

// As the runtimes spell these exceptions.
const MISSING_FILE: [&str; 5] = [
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
];
#[rustfmt::skip]
const BAD_INDEX: [&str; 8] = ["IndexError: list", "IndexError: bytearray", "IndexError: array",
    "IndexError: index", ".ArrayIndexOutOfBounds", ".IndexOutOfBounds", "index out of bounds", "_M_range_check"];
const TOO_DEEP: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size", "has overflowed its stack"];

pub struct Signs<'a> {
    rig: &'a Rig<'a>,
    trial: &'a Trial,
    exception: Option<&'a str>,
    /// `FILE:LINE` in the user's own source.
    line: Option<String>,
}

impl<'a> Signs<'a> {
    pub fn of(rig: &'a Rig, trial: &'a Trial) -> Self {
        let stderr = &trial.run.stderr;
        let line = rig.program.source().and_then(|source| line_in(stderr, &source.shown));
        Self { rig, trial, exception: exception(stderr), line }
    }

    pub fn place(&self) -> Option<String> {
        Some(format!("at {}: {}", self.line.as_ref()?, self.exception?))
    }

    fn raised(&self, kinds: &[&str]) -> Option<String> {
        let exception = self.exception.filter(|said| kinds.iter().any(|kind| said.contains(kind)));
        exception.map(|said| format!("It died of: {}", escaped(said, 150)))
    }

    fn at(&self) -> String {
        self.line.as_ref().map_or(String::new(), |line| format!(" at {line}"))
    }

    pub fn ignored_input(&self) -> Option<Cause> {
        let Trial { pair, reading, run, .. } = self.trial;
        if *reading == Reading::Read {
            return None;
        }
        let answered =
            self.trial.verdict() == Verdict::WrongAnswer && !run.stdout.trim().is_empty();
        let evidence = match (self.raised(&MISSING_FILE), self.line_that_opens_a_file()) {
            (Some(died), _) => format!("It opens a file{} that is not there. {died}", self.at()),
            // Dying before the input is read is no way of ignoring it.
            _ if self.exception.is_some() => return None,
            (_, Some(line)) => {
                format!("The input was untouched after the run, and {line} opens a file.")
            }
            _ if answered && *reading == Reading::Unread => {
                "The input was untouched after the run, yet the program printed an answer.".into()
            }
            _ => return None,
        };
        let text = format!(
            "The program does not read standard input, so it never saw \"{pair}\". BOJ gives the \
             input only there: remove a leftover input file or fixed values for N and K.\n{evidence}"
        );
        Some(Cause { name: IGNORES_INPUT, text })
    }

    /// A failed `freopen` or `ifstream` is silent, so only the source can tell where it is.
    fn line_that_opens_a_file(&self) -> Option<String> {
        let source = self.rig.program.source()?;
        let opens = |line: &str| {
            let code = line.split("//").next().unwrap_or_default().replace(' ', "");
            let names_one = ["open(\"", "open('"].iter().any(|call| code.contains(call))
                || code.contains("fstream") && code.contains("(\"");
            let is_other = ["\"w", "'w", "ofstream", "dev/stdin"].iter().any(|w| code.contains(w));
            names_one && !is_other && !code.starts_with('#')
        };
        source.text.lines().position(opens).map(|i| format!("{}:{}", source.shown, i + 1))
    }

    pub fn crash(&self) -> Option<Cause> {
        if let Some(died) = self.raised(&BAD_INDEX).filter(|_| self.trial.reading == Reading::Read)
        {
            return Some(out_of_bounds(&self.at(), &died));
        }
        let stack = self.trial.run.usage.stack;
        let evidence = self.raised(&TOO_DEEP).or_else(|| match self.trial.result {
            Err(Reason::Memory(limit)) if stack > limit / 4 * 3 => {
                Some(format!("Its stack alone grew past {} MB.", stack >> 20))
            }
            // Huge local arrays overflow it too, but they do so before the input is read.
            Err(Reason::Exit(status)) if self.trial.reading == Reading::Read => {
                (process::crash(status) == Some(Crash::StackOverflow))
                    .then(|| "Its stack overflowed.".into())
            }
            _ => None,
        })?;
        let text = format!(
            "A recursion{} goes too deep on \"{}\", or never ends. A route can have 100,001 cells: \
             search with a queue, and follow a route's links in a loop.\n{evidence}",
            self.at(),
            self.trial.pair
        );
        Some(Cause { name: "recursion-depth", text })
    }

    pub fn extra_output(&self) -> Option<Cause> {
        let (pair, output) = (self.trial.pair, &self.trial.run.stdout);
        let answer = (self.rig.problem.solver)(pair);
        let wanted = answer.numbers();
        let seconds = wanted[0];
        let words = output.split_ascii_whitespace().count();
        let has_text =
            output.contains(|c: char| !c.is_whitespace() && !"0123456789+-.".contains(c));
        let is_route = matches!(answer, Answer::Route(_));
        let holds_answer = match is_route {
            // Too many cells on the route's own line are a wrong route, not a stray print.
            true => {
                let is_fastest =
                    |cells: Vec<i64>| check_route_line(pair, seconds as u64, &cells).is_ok();
                let mut lines = output.lines().map(numbers);
                lines.any(|line| line.contains(&seconds)) && lines.any(is_fastest)
            }
            false => {
                let mut printed = numbers(output).into_iter();
                wanted.iter().all(|&wanted| printed.any(|number| number == wanted))
            }
        };
        let evidence = match self.trial.result {
            Err(Reason::Output(_)) if holds_answer && (has_text || words > wanted.len()) => {
                "holds the answer, but has"
            }
            // A route that runs in a circle floods too, but with numbers alone.
            Err(Reason::StdoutFlood) if has_text || !is_route => "has",
            _ => return None,
        };
        let text = format!(
            "The program prints more than the answer, and BOJ compares all that it prints. Remove \
             debug prints, prompts, labels and any second answer.\nOn \"{pair}\" the answer is {}. \
             The output {evidence} {} and opens with {}.",
            counted(wanted.len(), "bare number"),
            counted(words, "word"),
            quoted(output.trim_start().lines().next().unwrap_or_default()),
        );
        Some(Cause { name: "extra-output", text })
    }
}

/// The whole numbers that stand in a text. `4.0` and `0x7f` hold none.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
    // A prompt may run straight into the answer.
    let bare = words.map(|word| word.trim_start_matches(|c: char| c.is_alphabetic() || c == '.'));
    bare.flat_map(|word| word.trim_end_matches('.').parse()).collect()
}

/// The line of a trace that says what went wrong.
fn exception(stderr: &str) -> Option<&str> {
    let after_panic = stderr.lines().skip_while(|line| !line.contains("panicked at")).nth(1);
    // Frames and quoted source lines are indented.
    let says_it = |line: &&str| {
        let is_named =
            ["Error", "Exception", "overflowed its"].iter().any(|word| line.contains(word));
        is_named && !line.starts_with([' ', '\t']) || line.starts_with("  what():")
    };
    let said = after_panic.or_else(|| stderr.lines().rfind(says_it))?.trim();
    let thread =
        said.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
    Some(thread.map_or(said, |(_, exception)| exception))
}

/// The innermost `FILE:LINE` of a trace: the last in Python's, and the first in any other.
pub fn line_in(trace: &str, file: &str) -> Option<String> {
    let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let python = trace.rsplit_once(&format!("{file}\", line ")).and_then(|(_, rest)| digits(rest));
    let line = python.or_else(|| trace.split(&format!("{file}:")).skip(1).find_map(digits))?;
    Some(format!("{file}:{line}"))
}
