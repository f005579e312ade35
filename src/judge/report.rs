//! What the judge tells its user.

use super::jury::Record;
use super::program::CompileError;
use super::run::Limits;
use super::verdict::{Failure, Verdict};
use super::{Entry, Request, procfs};
use crate::answer::Answer;
use crate::check::LAYOUT_WARNING;
use crate::explain::explain;
use crate::output::write_answer;
use crate::text::{counted, escaped, excerpt, is_unprintable};
use std::ffi::OsStr;

pub struct Report {
    verdict: Verdict,
    lines: Vec<String>,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn text(&self, colour: bool) -> String {
        let (verdict, lines) = (self.verdict, self.lines.join("\n"));
        match (colour, self.passed()) {
            (false, _) => format!("{verdict}\n{lines}\n"),
            (true, true) => format!("\x1b[1;32m{verdict}\x1b[0m\n{lines}\n"),
            (true, false) => format!("\x1b[1;31m{verdict}\x1b[0m\n{lines}\n"),
        }
    }

    pub(super) fn compile_error(CompileError(complaint): &CompileError) -> Self {
        let mut report = Self { verdict: Verdict::CompileError, lines: Vec::new() };
        // Warnings can be many, so a long complaint is shown from its first error.
        let lines: Vec<&str> = complaint.lines().collect();
        let is_error = |line: &&str| line.starts_with("error") || line.contains(" error:");
        let first = lines.iter().position(is_error).filter(|&first| first > 15);
        let lines = lines[first.unwrap_or(0)..].iter().take(30);
        report.section("the compiler said:", lines.map(|line| printable(line)));
        report
    }

    pub(super) fn pass(record: &Record, limits: Limits) -> Self {
        let cases = counted(record.verdicts.len(), "local case");
        let mut lines = vec![format!("{cases} passed; the real judge has cases of its own")];
        if let Some((time, pair)) = record.slowest {
            let (time, limit) = (time.as_secs_f64(), limits.time.as_secs_f64());
            lines.push(format!("slowest: {time:.3} s on {pair} (limit {limit} s)"));
        }
        lines.push(match record.largest {
            Some((bytes, pair)) => {
                let (mb, limit) = (bytes as f64 / f64::from(1 << 20), limits.memory >> 20);
                format!("highest memory: {mb:.1} MB on {pair} (limit {limit} MB)")
            }
            None if procfs::available_memory().is_some() => {
                "highest memory: too small and too brief to measure".into()
            }
            None => "highest memory: not measured on this system, so not limited".into(),
        });
        if let Some(pair) = record.other_layout {
            lines.push(format!("warning: on {pair}, {LAYOUT_WARNING}"));
        }
        Self { verdict: Verdict::Accepted, lines }
    }

    /// `standing` says how the input compares with others that fail.
    pub(super) fn failure(request: &Request, failure: &Failure, standing: &str) -> Self {
        let &Failure { verdict, pair, word, ref run, .. } = failure;
        let mut report = Self { verdict, lines: Vec::new() };
        let second_run = match failure.repeated {
            true => "confirmed by a second run",
            false => "a second run ended differently, so the program is not repeatable",
        };
        report.section(&format!("input: {pair}"), [format!("{standing}; {second_run}")]);

        let answer = (request.problem.solver)(pair);
        let heading = match answer {
            Answer::Route(_) => "expected (or any route as fast):",
            _ => "expected:",
        };
        report.section(heading, folded(&text_of(&answer), word));
        report.section("got:", folded(&String::from_utf8_lossy(&run.stdout), word));
        report.lines.push(format!("reason: {}", failure.reason));
        if let (Verdict::TimeLimit, Entry::Command(_), None) =
            (verdict, &request.entry, request.time_limit)
        {
            report.lines.push("  a COMMAND gets no language's extra time; see --time-limit".into());
        }

        let stderr = String::from_utf8_lossy(&run.stderr);
        let mut stderr: Vec<&str> = stderr.trim().lines().collect();
        if stderr.len() > 14 {
            // Java and the sanitisers name the cause at the top of a trace, Python at the end.
            stderr.splice(3..stderr.len() - 10, ["..."]);
        }
        if !stderr.is_empty() {
            report.section("stderr:", stderr.iter().map(|line| printable(end_of(line))));
        }
        report.lines.push(format!("replay: {}", replay(request, failure)));
        if verdict == Verdict::WrongAnswer {
            let mut why = explain(request.problem, pair);
            why.retain(|line| !line.is_empty());
            if why.len() > 9 {
                why.splice(8.., ["...".into()]);
            }
            report.section("why:", why);
            let id = request.problem.id;
            report.lines.push(format!("more: {} explain {id} {pair}", own_name()));
        }
        report
    }

    fn section(&mut self, heading: &str, lines: impl IntoIterator<Item = String>) {
        self.lines.push(heading.into());
        self.lines.extend(lines.into_iter().map(|line| format!("  {line}")));
    }
}

const LONGEST_LINE: usize = 200;

fn printable(line: &str) -> String {
    escaped(&line.replace('\t', "    "), LONGEST_LINE)
}

fn end_of(line: &str) -> &str {
    let start = line.char_indices().nth_back(LONGEST_LINE - 1);
    &line[start.map_or(0, |(at, _)| at)..]
}

fn text_of(answer: &Answer) -> String {
    let mut bytes = Vec::new();
    write_answer(&mut bytes, answer).expect("a Vec takes every write");
    String::from_utf8_lossy(&bytes).into()
}

/// The lines of `text`; if it is long, only its start, its end and the words around `focus`.
fn folded(text: &str, focus: usize) -> Vec<String> {
    let count = text.split_ascii_whitespace().count();
    if count == 0 {
        return vec!["(nothing)".into()];
    }
    let is_shown = |i: usize| count <= 30 || i < 3 || i + 2 >= count || i.abs_diff(focus) <= 3;
    let (mut lines, mut index, mut skipped) = (Vec::new(), 0, 0);
    for line in text.lines() {
        let mut shown = Vec::new();
        for word in line.split_ascii_whitespace() {
            if !is_shown(index) {
                skipped += 1;
            } else {
                if skipped > 0 {
                    shown.push(format!("[{} more]", std::mem::take(&mut skipped)));
                }
                shown.push(excerpt(word));
            }
            index += 1;
        }
        lines.extend((!shown.is_empty()).then(|| shown.join(" ")));
    }
    lines
}

/// The name that started this process, which works even if it is not on the PATH.
fn own_name() -> String {
    shell_word(&std::env::args_os().next().unwrap_or("hideseek".into()))
}

fn replay(request: &Request, failure: &Failure) -> String {
    let (id, pair) = (request.problem.id, failure.pair);
    let mut options = format!("--case \"{pair}\"");
    if let Some(limit) = request.time_limit {
        options += &format!(" --time-limit {}", limit.as_secs_f64());
    }
    let rest = match &request.entry {
        Entry::File(file) => format!("{} {options}", shell_word(file.as_os_str())),
        Entry::Command(words) => {
            let words: Vec<String> = words.iter().map(|word| shell_word(word)).collect();
            format!("{options} -- {}", words.join(" "))
        }
    };
    format!("{} judge {id} {rest}", own_name())
}

/// `word`, quoted so that a shell reads it back unchanged and a terminal only shows it.
fn shell_word(word: &OsStr) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-+./:,".contains(c) || c == std::path::MAIN_SEPARATOR;
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if !text.contains(is_unprintable) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
