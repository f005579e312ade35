//! The local judge. Its steps: build a program, search for an input on which it fails, shrink that
//! input, survey the program on quick inputs, diagnose the failure, and report.

mod cases;
mod diagnose;
mod fold;
mod language;
#[cfg(test)]
#[path = "tests.rs"]
mod made_up;
mod outcome;
mod process;
mod progress;
mod report;
mod request;
mod runner;
mod shrink;
mod survey;
mod verdict;
mod workspace;

pub use language::Language;
pub use process::shows_colours;
pub use report::{List, Report, command_line, quote};
pub use request::{Entry, Options, Request};

use language::{Builder, Program, Source, notes};
use outcome::{Ending, Outcome};
use runner::{Goal, Record, Runner};
use shrink::Shrunk;
use std::io;
use std::time::{Duration, Instant};
use survey::{Reply, Survey};
use verdict::Verdict;
use workspace::Workspace;

/// From a failure to the last run for its report. A large `--budget` can make shrinking take longer.
const REPORT_TIME: Duration = Duration::from_secs(20);

pub fn judge(request: &Request) -> io::Result<Report> {
    // Reading may wait for ever, so it comes first, while a signal still ends the process.
    let outcome = match &request.entry {
        Entry::File(file, language) => {
            let source = Source::read(file, language)?;
            Workspace::new().and_then(|workspace| judge_source(&source, &workspace, request))
        }
        Entry::Command(words) => Workspace::new().and_then(|workspace| {
            judge_program(&Program::given(words.clone()), None, &workspace, request)
        }),
    };
    // The workspace is gone by now.
    progress::show("");
    process::die_if_interrupted();
    Ok(Report::new(request, &outcome?))
}

fn judge_source(source: &Source, workspace: &Workspace, request: &Request) -> io::Result<Outcome> {
    progress::show("building");
    let stack = request.limits().stack().min(process::allowed().stack);
    let mut builder = Builder::new(source, &workspace.folder, stack)?;
    let mut outcome = match builder.build()? {
        Ok(program) => judge_program(&program, Some(&builder), workspace, request)?,
        Err(error) => Outcome::new(Ending::NotBuilt(error), Record::default(), None),
    };
    outcome.notes = match &outcome.ending {
        Ending::NotBuilt(error) => notes::on_refusal(&builder, error)?,
        Ending::Failed { failure, .. } => notes::on_death(&builder, &failure.trial)?,
        Ending::Passed => Vec::new(),
    };
    outcome.warnings.splice(..0, builder.warnings);
    Ok(outcome)
}

fn judge_program(
    program: &Program,
    builder: Option<&Builder>,
    workspace: &Workspace,
    request: &Request,
) -> io::Result<Outcome> {
    let Options { problem, budget, case, seed, .. } = request.options;
    workspace.session.set_limits(request.limits());
    let mut runner = Runner::new(problem, program, workspace, request.limits())?;

    let end = Instant::now() + budget;
    let core = case.map_or_else(|| cases::core(problem), |pair| vec![pair]);
    let mut found = runner.first_failure(core.iter().copied(), Goal::Any { last_start: None })?;
    if found.is_none() && case.is_none() {
        let goal = Goal::Any { last_start: Some(end) };
        found = runner.first_failure(cases::all(problem, seed), goal)?;
    }
    let Some(failure) = found else {
        progress::show("checking its use of memory");
        let warning = diagnose::hidden_fault(&runner, builder, &core)?;
        return Ok(Outcome::new(Ending::Passed, runner.record, warning));
    };
    // An answer or a crash was found one run ago, and the second run only confirmed it.
    let is_limit = failure.trial.verdict().is_limit();
    let spent = if is_limit { Duration::ZERO } else { failure.trial.run.usage.time };
    let end = Instant::now() + REPORT_TIME.saturating_sub(spent);
    // No program could pass on a full disk, or with a runtime that does not start.
    workspace.check_room()?;
    if failure.trial.verdict() == Verdict::RuntimeError && runner.record.slowest.is_none() {
        builder.map_or(Ok(()), Builder::check_tools)?;
    }

    let (failure, shrunk) = match case {
        Some(_) => (failure, Shrunk::NotAsked),
        None => shrink::shrink(&mut runner, problem, failure, budget, seed)?,
    };
    progress::show("looking for the cause");
    let end = end.max(Instant::now() + REPORT_TIME / 2);
    runner.deadline = Some(end);
    let mut survey = None;
    if case.is_none() {
        // A slow program's answers are worth a wait, but a hang's are not.
        let left = end.saturating_duration_since(Instant::now());
        let time = if is_limit { left / 4 } else { left * 3 / 4 };
        let (reply, ask) = (Reply::of(&failure.trial), survey::ask_for(&runner, time));
        survey =
            Some(Survey::take(problem, reply, &runner.record.verdicts, runner.quick_time(), ask)?);
    }
    let diagnosis = diagnose::diagnose(&runner, builder, &failure, survey.as_ref())?;
    let warning = diagnosis.warning.clone();
    let ending = Ending::Failed { failure: Box::new(failure), shrunk, diagnosis };
    Ok(Outcome::new(ending, runner.record, warning))
}
