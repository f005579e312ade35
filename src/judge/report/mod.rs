//! What the judge tells its user.

mod fold;
mod replay;

use super::diagnose::{Diagnosis, IGNORES_INPUT};
use super::language::CompileError;
use super::process;
use super::runner::{Failure, Runner};
use super::second_run::Excuse;
use super::shrink::Standing;
use super::verdict::{Reason, Verdict};
use super::{Entry, Request};
use crate::answer::Answer;
use crate::explain::explain;
use crate::output::write_answer;
use crate::text::counted;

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

    pub(super) fn compile_error(error: &CompileError) -> Self {
        let mut report = Self { verdict: Verdict::CompileError, lines: Vec::new() };
        report.section("the compiler said:", error.gist().map(fold::printable));
        report
    }

    pub(super) fn pass(runner: &Runner, warning: Option<String>) -> Self {
        let (record, limits) = (&runner.record, runner.rig.limits);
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
            None if process::available_memory().is_some() => {
                "highest memory: too small and too brief to measure".into()
            }
            None => "highest memory: not measured on this system, so not limited".into(),
        });
        lines.extend(record.excused.map(|(excuse, pair)| match excuse {
            Excuse::Noise => format!("note: one run on {pair} exceeded the time limit, but the next did not"),
            Excuse::SharedFolder => format!(
                "note: {pair} failed beside other runs in this folder but not alone, so the rest ran alone"
            ),
        }));
        let mut report = Self { verdict: Verdict::Accepted, lines };
        report.warn(runner, warning);
        report
    }

    pub(super) fn failure(
        request: &Request,
        runner: &Runner,
        failure: &Failure,
        standing: Standing,
        diagnosis: Diagnosis,
    ) -> Self {
        let (trial, pair) = (&failure.trial, failure.trial.pair);
        let reason = trial.result.as_ref().err().expect("a failure has a reason");
        let mut report = Self { verdict: reason.verdict(), lines: Vec::new() };
        report.section(&format!("input: {pair}"), standing_lines(standing, failure.repeated));

        let answer = (request.problem.solver)(pair);
        let heading = match answer {
            Answer::Route(_) => "expected (or any route as fast):",
            _ => "expected:",
        };
        let mut expected = Vec::new();
        write_answer(&mut expected, &answer).expect("a Vec takes every write");
        let word = if let Reason::Output(fault) = reason { fault.word } else { 0 };
        report.section(heading, fold::output(&String::from_utf8_lossy(&expected), word));
        report.section("got:", fold::output(&trial.run.stdout, word));

        let is_command = matches!(request.entry, Entry::Command(_));
        let no_extra = match reason {
            Reason::Time(_) if is_command && request.time_limit.is_none() => Some("time"),
            Reason::Memory(_) if is_command && request.memory_limit_mb.is_none() => Some("memory"),
            _ => None,
        };
        let no_extra =
            no_extra.map(|of| format!("a COMMAND gets no language's extra {of}; see --{of}-limit"));
        let place = diagnosis.place.as_deref().map(fold::printable);
        report.section(&format!("reason: {reason}"), place.into_iter().chain(no_extra));
        if let Some(cause) = &diagnosis.cause {
            report.section(&format!("cause: {}", cause.name), fold::paragraph(&cause.text));
        }
        if !trial.run.stderr.trim().is_empty() {
            report.section("stderr:", fold::trace(&trial.run.stderr));
        }
        report.lines.push(format!("replay: {}", replay::command(request, pair)));

        let saw_the_input = diagnosis.cause.is_none_or(|cause| cause.name != IGNORES_INPUT);
        if report.verdict == Verdict::WrongAnswer && saw_the_input {
            let mut why = explain(request.problem, pair);
            why.retain(|line| !line.is_empty());
            report.section("why:", fold::ends(why, 10, 4, 20));
            let (hideseek, id) = (replay::own_name(), request.problem.id);
            report.lines.push(format!("more: {hideseek} explain {id} {pair}"));
        }
        report.warn(runner, diagnosis.warning);
        report
    }

    /// What BOJ might refuse, whatever the verdict here.
    fn warn(&mut self, Runner { rig, record }: &Runner, diagnosed: Option<String>) {
        let layouts = record.layouts.iter();
        let layouts =
            layouts.flat_map(|(layout, pair)| Some(format!("on {pair}, {}", layout.warning()?)));
        let stderr = record.wrote_to_stderr.map(|pair| {
            format!("on {pair}, it wrote to stderr, which BOJ may count as RE; remove that output")
        });
        let warnings = rig.program.warnings.iter().cloned().chain(layouts).chain(stderr);
        self.lines.extend(warnings.chain(diagnosed).map(|warning| format!("warning: {warning}")));
    }

    fn section(&mut self, heading: &str, lines: impl IntoIterator<Item = String>) {
        self.lines.push(heading.into());
        self.lines.extend(lines.into_iter().map(|line| format!("  {line}")));
    }
}

fn standing_lines(standing: Standing, repeated: bool) -> Vec<String> {
    let size = match standing {
        Standing::Given => "as given",
        Standing::Smallest => "the smallest with this verdict (every smaller input was run)",
        Standing::Stalled | Standing::CutShort => "the smallest found",
    };
    let second_run = match repeated {
        true => "confirmed by a second run",
        false => "a second run ended differently, so the program is not repeatable",
    };
    let mut lines = vec![format!("{size}; {second_run}")];
    if standing == Standing::CutShort {
        lines.push(
            "the budget cut shrinking short; a larger --budget may find a smaller input".into(),
        );
    }
    lines
}
