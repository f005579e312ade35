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
pub use request::{Entry, Form, Options, Request};

use crate::problem::Pair;
use diagnose::{Diagnosis, notes};
use language::{Build, Built, Program, Source};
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
/// More bytes than any compiler needs for one small program, and than any right output has.
const ROOM_TO_BUILD: u64 = 32 << 20;
const ROOM_TO_RUN: u64 = 1 << 20;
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
    let outcome = build_and_judge(source, workspace, request);
    // A tool that runs out of room may lose the words that say so, and any source may hold them.
    if matches!(outcome, Err(_) | Ok(Outcome { ending: Ending::NotBuilt(_), .. })) {
        workspace.check_room(ROOM_TO_BUILD)?;
    }
    let mut outcome = outcome?;
    outcome.warnings.splice(..0, source.names.warnings.clone());
    Ok(outcome)
}

fn build_and_judge(
    source: &Source,
    workspace: &Workspace,
    request: &Request,
) -> io::Result<Outcome> {
    progress::show("building");
    let stack = request.limits().stack().min(process::allowed().stack);
    let build = match language::build(source, &workspace.folder, stack)? {
        Built::Done(build) => build,
        Built::Refused(recipe, error) => {
            let notes = notes::on_refusal(&error, source, language::old_version(recipe)?);
            let outcome = Outcome::new(Ending::NotBuilt(error), Record::default(), None);
            return Ok(Outcome { notes, ..outcome });
        }
    };
    workspace.session.set_limits(request.limits());
    let mut outcome = judge_program(&build.program, Some(&build), workspace, request)?;
    if let Ending::Failed { failure, .. } = &outcome.ending {
        let notes =
            notes::on_failure(&failure.trial, source, || language::old_version(build.recipe));
        outcome.notes.extend(unless_interrupted(notes)?.unwrap_or_default());
    }
    outcome.warnings.splice(..0, build.warnings);
    Ok(outcome)
}

fn judge_program(
    program: &Program,
    build: Option<&Build>,
    machine: &dyn Machine,
    request: &Request,
) -> io::Result<Outcome> {
    let Options { problem, budget, case, seed, .. } = request.options;
    let mut runner = Runner::new(problem, program, machine, request.limits())?;

    let Some(mut failure) = search(&mut runner, request.options)? else {
        progress::show("checking its use of memory");
        let warning = diagnose::hidden_fault(&runner, build, &first_cases(request.options))?;
        return Ok(Outcome::new(Ending::Passed, runner.record, warning));
    };
    unless_interrupted(check_machine(&runner, build, &failure))?;

    let shrunk = match case {
        Some(_) => Shrunk::NotAsked,
        None => {
            let shrunk = shrink::shrink(&mut runner, &mut failure, budget, seed);
            unless_interrupted(shrunk)?.unwrap_or(Shrunk::Interrupted)
        }
    };
    let diagnosis = match shrunk {
        Shrunk::Interrupted => None,
        _ => unless_interrupted(describe(&mut runner, build, &failure, request.options))?,
    };
    let notes = Vec::from_iter(diagnosis.is_none().then(|| INTERRUPTED.into()));
    let diagnosis = diagnosis.unwrap_or_default();
    let warning = diagnosis.warning.clone();
    let ending = Ending::Failed { failure: failure.into(), shrunk, diagnosis: diagnosis.into() };
    Ok(Outcome { notes, ..Outcome::new(ending, runner.record, warning) })
}

fn describe(
    runner: &mut Runner,
    build: Option<&Build>,
    failure: &Failure,
    options: Options,
) -> io::Result<Diagnosis> {
    progress::show("looking for the cause");
    runner.deadline = Some(Instant::now() + DIAGNOSIS_TIME);
    let survey = match options.case {
        Some(_) => None,
        None => Some(Survey::of(runner, &failure.trial)?),
    };
    diagnose::diagnose(runner, build, failure, survey.as_ref(), options.form)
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
fn check_machine(runner: &Runner, build: Option<&Build>, failure: &Failure) -> io::Result<()> {
    runner.machine.check_room(ROOM_TO_RUN)?;
    // A JVM that may not reserve its threads' stacks says that it is out of memory.
    let has_died = matches!(failure.trial.verdict(), Verdict::RuntimeError | Verdict::MemoryLimit);
    let never_ran = has_died && runner.record.slowest.is_none();
    match build {
        Some(build) if never_ran => language::check_tools(build.recipe),
        _ => Ok(()),
    }
}
