//! What is true of a failing program: its pattern always, and a cause only on proof.

mod advice;
mod catalogue;
mod cause;
mod checked;
mod condition;
mod extra_output;
mod growth;
mod ladder;
mod looks;
pub mod notes;
mod pattern;
mod rule;
mod sanitizer;
mod search;
mod signs;
mod symptom;
#[cfg(test)]
mod tests;

pub use cause::{Cause, Finding, Texts};
pub use checked::hidden_fault;
pub use looks::Place;
pub use pattern::Pattern;
pub use rule::Rule;

use super::language::{Build, trace};
use super::request::Form;
use super::runner::{Failure, Runner};
use super::survey::{self, Reply, Survey};
use super::verdict::Trial;
use crate::problem::Problem;
use cause::Clue;
use checked::Shown;
use std::io;
use std::time::Instant;

#[derive(Default)]
pub struct Diagnosis {
    pub pattern: Option<Pattern>,
    pub finding: Option<Finding>,
    /// The line at which the program died, and of what.
    pub death: Option<String>,
    /// What is known of a run that was stopped at a limit.
    pub remark: Option<&'static str>,
    /// Where it was while it ran into a limit.
    pub place: Option<Place>,
    /// A fault that was seen, but not shown to be the cause.
    pub warning: Option<String>,
}

/// With no survey, it runs no other input than the failure's.
pub fn diagnose(
    runner: &mut Runner,
    build: Option<&Build>,
    failure: &Failure,
    survey: Option<&Survey>,
    form: Form,
) -> io::Result<Diagnosis> {
    let trial = &failure.trial;
    let is_limit = trial.verdict().is_limit();
    // No conclusion is drawn from the answers of a program that fails by chance.
    let steady = survey.filter(|_| failure.repeated);

    let mut findings = signs::read(runner, trial, survey)?;
    let mut unnamed = None;
    match steady.and_then(catalogue::mistaken_search) {
        // A search with no marks at all gives the same answers, only more slowly.
        Some(Clue::Named(f)) if f.cause == Cause::MarkedOnPush && !ladder::has_marks(runner)? => {}
        Some(Clue::Named(finding)) => findings.push(finding),
        Some(Clue::Unnamed(sentence)) => unnamed = Some(sentence),
        None => {}
    }

    let looks = looks::take(runner, build.and_then(Build::watched), trial)?;
    let mut checked = Shown::default();
    if could_checks_add(trial, &findings) {
        checked = checked::run(runner, build, trial, &looks)?;
    }
    let place = match build {
        Some(build) if needs_a_place(trial, &checked) => looks::find(build, &looks)?,
        _ => None,
    };
    findings.extend(checked.finding);
    // A function that does not return may run on into other code, and print anything.
    if survey.is_some() || checked.death.is_none() {
        findings.extend(extra_output::find(runner.problem, &Reply::of(trial), survey));
    }
    if steady.is_some() && is_limit && findings.is_empty() && unnamed.is_none() {
        findings.extend(growth::conclude(&ladder::climb(runner, trial.pair)?));
    }
    let finding = choose(findings, runner.problem, trial, survey);

    let mut pattern =
        survey.map(|survey| find_pattern(runner, failure, survey, form)).transpose()?;
    if let Some(pattern) = &mut pattern {
        pattern.details.extend(unnamed);
    }
    let death = trace::death(runner.program, &trial.run.stderr).or(checked.death);
    let remark = if signs::has_answered(runner.problem, trial) {
        Some(signs::ANSWERED)
    } else if finding.is_none() {
        signs::tiny(runner.problem, failure, survey)
    } else {
        None
    };
    Ok(Diagnosis { pattern, finding, death, remark, place, warning: checked.warning })
}

/// A checked program takes seconds to build, so it is left out where it could add nothing.
fn could_checks_add(trial: &Trial, findings: &[Finding]) -> bool {
    trial.verdict().is_limit() || findings.iter().all(|it| it.cause >= Cause::MissingReturn)
}

/// A cause that the checks found has its own line, and a second one would only mislead.
fn needs_a_place(trial: &Trial, checked: &Shown) -> bool {
    looks::is_costly(trial) && checked.finding.is_none()
}

/// The one to name.
fn choose(
    findings: Vec<Finding>,
    problem: &'static Problem,
    trial: &Trial,
    survey: Option<&Survey>,
) -> Option<Finding> {
    let first = findings.into_iter().min_by_key(|finding| finding.cause)?;
    // A replay must not name another cause than the survey would.
    if survey.is_none() && catalogue::could_outrank(first.cause, problem, &Reply::of(trial)) {
        return None;
    }
    Some(first)
}

fn find_pattern(
    runner: &mut Runner,
    failure: &Failure,
    survey: &Survey,
    form: Form,
) -> io::Result<Pattern> {
    if !failure.repeated {
        return Ok(pattern::describe(survey, Rule::Varies, None));
    }
    // A slow program may have used up the time for the cause.
    runner.deadline = Some(Instant::now() + rule::TIME);
    let rule = rule::find(survey, survey::ask_quick(runner, rule::WAIT), survey::ask_long(runner))?;
    // A deadline would stop this run early again.
    runner.deadline = None;
    // Its result goes under the headline, and a row has nothing there.
    let stopped = pattern::worth_a_full_run(survey, rule).filter(|_| form == Form::Report);
    let full_run = survey::ask_long(runner)(stopped.as_slice())?.pop();
    Ok(pattern::describe(survey, rule, full_run))
}
