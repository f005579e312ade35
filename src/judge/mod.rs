//! The local judge. Its steps: build a program, search for an input on which it fails, shrink that
//! input, survey the program on quick inputs, diagnose the failure, and report.

mod cases;
mod diagnose;
mod fold;
mod language;
#[cfg(test)]
mod made_up;
mod outcome;
mod process;
mod progress;
mod report;
mod request;
mod runner;
mod shrink;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;
mod workspace;

pub use language::Language;
pub use process::{CannotStart, end_if_interrupted, shows_colours};
pub use report::{List, Report, command_line, quote};
pub use request::{Entry, Options, Request};

use crate::problem::Pair;
use diagnose::{Diagnosis, notes};
use language::{Builder, Program, Source};
use outcome::{Ending, Outcome};
use runner::{Failure, Goal, Machine, Record, Runner};
use shrink::Shrunk;
use std::io;
use std::time::{Duration, Instant};
use survey::Survey;
use verdict::Verdict;
use workspace::Workspace;

/// For all runs after the shrinking. Only a slow program needs so long.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(30);
const INTERRUPTED: &str = "the judge was interrupted, so it gives no pattern and no cause";

/// An interrupt may still give a report. After printing it, call [`end_if_interrupted`].
pub fn judge(request: &Request) -> io::Result<Report> {
    // Reading may wait for ever, so it comes first, while a signal still ends the process.
    let outcome = match &request.entry {
        Entry::File(file, language) => {
            let source = Source::read(file, language)?;
            Workspace::new().and_then(|workspace| judge_source(&source, &workspace, request))
        }
        Entry::Command(words) => Workspace::new().and_then(|workspace| {
            workspace.session.set_limits(request.limits());
            judge_program(&Program::given(words.clone()), None, &workspace, request)
        }),
    };
    // The workspace is gone by now.
    progress::show("");
    if outcome.is_err() {
        end_if_interrupted()?;
    }
    Ok(Report::new(request, &outcome?))
}

fn judge_source(source: &Source, workspace: &Workspace, request: &Request) -> io::Result<Outcome> {
    progress::show("building");
    let stack = request.limits().stack().min(process::allowed().stack);
    let mut builder = Builder::new(source, &workspace.folder, stack)?;
    let mut outcome = match builder.build()? {
        Ok(program) => {
            workspace.session.set_limits(request.limits());
            judge_program(&program, Some(&builder), workspace, request)?
        }
        Err(error) => Outcome::new(Ending::NotBuilt(error), Record::default(), None),
    };
    let version = || builder.old_version();
    let notes = match &outcome.ending {
        Ending::NotBuilt(error) => notes::on_refusal(error, source, version()?),
        Ending::Failed { failure, .. } if !failure.trial.verdict().is_limit() => {
            let notes = notes::on_failure(&failure.trial, source, version);
            unless_interrupted(notes)?.unwrap_or_default()
        }
        Ending::Failed { .. } | Ending::Passed => Vec::new(),
    };
    outcome.notes.extend(notes);
    outcome.warnings.splice(..0, builder.warnings);
    Ok(outcome)
}

fn judge_program(
    program: &Program,
    builder: Option<&Builder>,
    machine: &dyn Machine,
    request: &Request,
) -> io::Result<Outcome> {
    let Options { problem, budget, case, seed, .. } = request.options;
    let mut runner = Runner::new(problem, program, machine, request.limits())?;

    let Some(mut failure) = search(&mut runner, request.options)? else {
        progress::show("checking its use of memory");
        let warning = diagnose::hidden_fault(&runner, builder, &first_cases(request.options))?;
        return Ok(Outcome::new(Ending::Passed, runner.record, warning));
    };
    check_machine(&runner, builder, &failure)?;

    let shrunk = match case {
        Some(_) => Shrunk::NotAsked,
        None => {
            let shrunk = shrink::shrink(&mut runner, problem, &mut failure, budget, seed);
            unless_interrupted(shrunk)?.unwrap_or(Shrunk::Interrupted)
        }
    };
    let diagnosis = match shrunk {
        Shrunk::Interrupted => None,
        _ => unless_interrupted(describe(&mut runner, builder, &failure, request.options))?,
    };
    let notes = Vec::from_iter(diagnosis.is_none().then(|| INTERRUPTED.into()));
    let diagnosis = diagnosis.unwrap_or_default();
    let warning = diagnosis.warning.clone();
    let ending = Ending::Failed { failure: failure.into(), shrunk, diagnosis: diagnosis.into() };
    Ok(Outcome { notes, ..Outcome::new(ending, runner.record, warning) })
}

fn describe(
    runner: &mut Runner,
    builder: Option<&Builder>,
    failure: &Failure,
    options: Options,
) -> io::Result<Diagnosis> {
    progress::show("looking for the cause");
    runner.deadline = Some(Instant::now() + DIAGNOSIS_TIME);
    let survey = match options.case {
        Some(_) => None,
        None => Some(Survey::of(runner, &failure.trial)?),
    };
    diagnose::diagnose(runner, builder, failure, survey.as_ref())
}

/// For a step that only adds to a known failure, which an interrupt must not lose.
fn unless_interrupted<T>(step: io::Result<T>) -> io::Result<Option<T>> {
    match step {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(None),
        step => step.map(Some),
    }
}

/// These run on any budget.
fn first_cases(Options { problem, case, .. }: Options) -> Vec<Pair> {
    case.map_or_else(|| cases::core(problem), |pair| vec![pair])
}

fn search(runner: &mut Runner, options: Options) -> io::Result<Option<Failure>> {
    let last_start = Some(Instant::now() + options.budget);
    let found = runner.first_failure(first_cases(options), Goal::Any { last_start: None })?;
    if found.is_some() || options.case.is_some() {
        return Ok(found);
    }
    runner.first_failure(cases::all(options.problem, options.seed), Goal::Any { last_start })
}

/// No program could pass on a full disk, or with a runtime that does not start.
fn check_machine(runner: &Runner, builder: Option<&Builder>, failure: &Failure) -> io::Result<()> {
    runner.machine.check_room()?;
    let never_ran =
        failure.trial.verdict() == Verdict::RuntimeError && runner.record.slowest.is_none();
    match builder {
        Some(builder) if never_ran => builder.check_tools(),
        _ => Ok(()),
    }
}
