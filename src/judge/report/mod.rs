//! What the judge tells its user.

mod list;
mod reason;
mod replay;
#[cfg(test)]
mod tests;

pub use list::List;
pub use replay::{command_line, quote};

use super::diagnose::{Cause, Diagnosis, Place, Rule, Texts};
use super::fold;
use super::language::CompileError;
use super::outcome::{Ending, Outcome};
use super::process::{self, Limits};
use super::request::{Entry, Request};
use super::runner::{Excused, Failure, Record};
use super::shrink::Shrunk;
use super::verdict::{Reason, Trial, Verdict};
use crate::answer::Answer;
use crate::output::answer_text;
use crate::text::counted;
use crate::{check, explain};

/// For a right answer that takes up to 1.25 times the limit.
const CLOSE: &str = "that is close to the limit, and BOJ's machine may be faster or slower";
/// For a pass that takes a third of the limit or more.
const SLOWER: &str = "BOJ's machine and language version may be two or three times slower";

pub struct Report {
    verdict: Verdict,
    lines: Vec<String>,
    /// The report in a few words, for a line among other files'.
    summary: String,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    fn verdict(&self, colour: bool) -> String {
        let (verdict, code) = (reason::verdict(self.verdict), if self.passed() { 32 } else { 31 });
        if colour { format!("\x1b[1;{code}m{verdict}\x1b[0m") } else { verdict }
    }

    pub fn text(&self, colour: bool) -> String {
        format!("{}\n{}\n", self.verdict(colour), self.lines.join("\n"))
    }

    pub(super) fn new(request: &Request, outcome: &Outcome) -> Self {
        let mut report =
            Self { verdict: Verdict::Accepted, lines: Vec::new(), summary: String::new() };
        match &outcome.ending {
            Ending::NotBuilt(error) => report.compile_error(error),
            Ending::Passed => report.pass(&outcome.record, request.limits()),
            Ending::Failed { failure, shrunk, diagnosis } => {
                report.input(failure, *shrunk);
                report.failure(request, &failure.trial, diagnosis);
            }
        }
        outcome.notes.iter().for_each(|note| report.note(note));

        // What BOJ might refuse, whatever the verdict here.
        let mut warnings = outcome.warnings.clone();
        for (layout, pair) in &outcome.record.layouts {
            warnings.extend(layout.warning().map(|warning| format!("on {pair}, {warning}")));
        }
        warnings.extend(outcome.record.wrote_to_stderr.map(|pair| {
            format!("on {pair}, it wrote to stderr, which BOJ may count as RE; remove that output")
        }));
        report.summary.extend(warnings.iter().map(|warning| format!("  warning: {warning}")));
        report.lines.extend(warnings.iter().map(|warning| format!("warning: {warning}")));
        report
    }

    fn compile_error(&mut self, error: &CompileError) {
        (self.verdict, self.summary) = (Verdict::CompileError, fold::printable(&error.summary()));
        let (lines, start) = error.main_lines();
        self.section("the compiler said:", fold::part(&lines, start, 20));
    }

    fn pass(&mut self, record: &Record, limits: Limits) {
        self.summary = format!("{} passed", counted(record.verdicts.len(), "local case"));
        self.lines.push(format!("{}; the real judge has cases of its own", self.summary));
        let (time, pair) = record.slowest.expect("some case has passed");
        let (time, limit) = (time.as_secs_f64(), limits.time.as_secs_f64());
        self.lines.push(format!("slowest: {time:.3} s on {pair} (limit {limit} s)"));
        let mb = limits.memory >> 20;
        let memory = match record.largest.map(|(bytes, pair)| (bytes as f64 / 1048576.0, pair)) {
            Some((most, pair)) => format!("{most:.1} MB on {pair} (limit {mb} MB)"),
            None if cfg!(target_os = "macos") => "not measured or limited".into(),
            None => format!("too small to measure (limit {mb} MB)"),
        };
        self.lines.push(format!("highest memory: {memory}"));
        if 3.0 * time >= limit {
            self.note(&format!("it took {time:.2} s of {limit} s; {SLOWER}"));
        }
        if let Some(Excused { pair, verdict, time }) = record.excused {
            let what = match verdict {
                Verdict::TimeLimit | Verdict::Unfinished => {
                    format!("was still running after {:.2} s", time.min(limits.time).as_secs_f64())
                }
                _ => format!("got {} beside other runs", reason::verdict(verdict)),
            };
            self.note(&format!("one run on {pair} {what}, but the next run passed alone"));
        }
    }

    fn input(&mut self, Failure { trial, repeated }: &Failure, shrunk: Shrunk) {
        let size = match shrunk {
            Shrunk::NotAsked => "as given",
            Shrunk::Smallest => "the smallest with this verdict",
            Shrunk::GaveUp => "the smallest found",
            Shrunk::Interrupted => "the smallest found so far",
            Shrunk::OutOfTime => "the smallest found within the --budget",
        };
        let doubt = if *repeated { "" } else { "; a second run ended differently" };
        self.section(&format!("input: {}", trial.pair), [format!("{size}{doubt}")]);
    }

    fn failure(&mut self, request: &Request, trial: &Trial, diagnosis: &Diagnosis) {
        let (pair, problem) = (trial.pair, request.options.problem);
        let reason = trial.result.as_ref().expect_err("a failure has a reason");
        self.verdict = trial.verdict();

        let answer = (problem.solver)(pair);
        let is_route = matches!(answer, Answer::Route(_));
        let heading = if is_route { "expected (or any route as fast):" } else { "expected:" };
        self.section(heading, fold::output(&answer_text(&answer), reason.word()));
        self.section("got:", trial.got.clone());

        let (time, limits) = (trial.run.usage.time, request.limits());
        let death = diagnosis.death.as_deref().map(fold::printable);
        let text = reason::text(reason, time, limits);
        let mut below = fold::paragraph(death.as_deref().unwrap_or_default());
        below.extend(fold::paragraph(diagnosis.remark.unwrap_or_default()));
        below.extend(no_extra(request, reason));
        self.section(&format!("reason: {text}"), below);
        diagnosis.place.iter().for_each(|place| self.place(place));

        // For a list of files: the cause, else the pattern, and the reason if that has no rule.
        let mut summary = vec![format!("input: {:13}", pair.to_string())];
        let cause = diagnosis.finding.as_ref().map(|finding| finding.cause);
        let rule = diagnosis.pattern.as_ref().map_or(Rule::None, |pattern| pattern.rule);
        if let Some(pattern) = &diagnosis.pattern {
            let heading = format!("pattern: {}", pattern.headline);
            self.section(&heading, fold::paragraph(&pattern.details.join("\n")));
            summary.extend((cause.is_none() || rule == Rule::Varies).then_some(heading));
        }
        if let Some(finding) = &diagnosis.finding {
            let Texts { name, korean, checks } = finding.cause.texts(problem.question);
            let text = format!("{korean}\n{}\nCheck that {checks}", finding.evidence);
            self.section(&format!("cause: {name}"), fold::paragraph(&text));
            summary.insert(1, format!("cause: {name}"));
        } else if matches!(rule, Rule::None | Rule::BrokenBy(..)) || death.is_some() {
            summary.push(format!("reason: {}", death.unwrap_or(text)));
        }
        self.summary = summary.join("  ");
        if !trial.run.stderr.trim().is_empty() {
            self.section("stderr:", fold::stderr(&trial.run.stderr));
        }
        self.lines.push(format!("replay: {}", replay::command(request, pair)));

        if self.verdict == Verdict::WrongAnswer && cause != Some(Cause::IgnoresInput) {
            let why = explain::summary(problem, pair, seconds_in(&trial.output));
            self.section("why:", fold::paragraph(&why.join("\n")));
            let words = ["explain", problem.id, &pair.n.to_string(), &pair.k.to_string()];
            self.lines.push(format!("more: {}", command_line(&words)));
        }
        if matches!(reason, Reason::Late) && time <= limits.time * 5 / 4 {
            self.note(&format!("it took {:.2} s; {CLOSE}", time.as_secs_f64()));
        }
        let may_be_deep = cause.is_none_or(|cause| cause == Cause::RecursionDepth);
        let small_stack = reason::small_stack(trial, limits, process::allowed().stack);
        if let Some(note) = small_stack.filter(|_| may_be_deep) {
            self.note(&note);
        }
    }

    fn place(&mut self, Place { file, span, lines, count, looks }: &Place) {
        let (first, last) = (span.start(), span.end());
        let span = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let texts = lines.iter().map(|(number, text)| {
            fold::printable(&if first == last { text.clone() } else { format!("{number}: {text}") })
        });
        self.section(&format!("where: {file}:{span}, in {count} of {looks} looks"), texts);
    }

    fn section(&mut self, heading: &str, lines: impl IntoIterator<Item = String>) {
        self.lines.push(heading.into());
        self.lines.extend(lines.into_iter().map(|line| format!("  {line}")));
    }

    fn note(&mut self, text: &str) {
        self.lines.push(format!("note: {text}"));
    }
}

/// The seconds that an output gives, if it is just one number.
fn seconds_in(output: &str) -> Option<u32> {
    let [number] = check::parse(output).ok()?[..] else { return None };
    number.try_into().ok()
}

fn no_extra(Request { entry, options }: &Request, reason: &Reason) -> Option<String> {
    let of = match (entry, reason) {
        (Entry::Command(_), Reason::Time | Reason::Late) if options.time_limit.is_none() => "time",
        (Entry::Command(_), Reason::Memory) if options.memory_limit_mb.is_none() => "memory",
        _ => return None,
    };
    Some(format!("a COMMAND gets no language's extra {of}; see --{of}-limit"))
}
