//! What is true of a failing program: its pattern always, and a cause only on proof.

mod catalogue;
mod cause;
mod checked;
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
#[cfg(test)]
mod tests;

pub use cause::{Cause, Finding, Texts};
pub use checked::hidden_fault;
pub use looks::Place;
pub use pattern::Pattern;
pub use rule::Rule;

use super::language::{Builder, trace};
use super::runner::{Failure, Runner};
use super::survey::{self, Reply, Survey};
use super::verdict::Reason;
use cause::Clue;
use std::io;

#[derive(Default)]
pub struct Diagnosis {
    pub pattern: Option<Pattern>,
    pub finding: Option<Finding>,
    /// The line at which the program died, and of what.
    pub death: Option<String>,
    /// What is known of a run that reaches a limit on a tiny input.
    pub tiny: Option<&'static str>,
    /// Where it was while it ran into a limit.
    pub place: Option<Place>,
    /// A fault that was seen, but not shown to be the cause.
    pub warning: Option<String>,
}

/// With no survey, it runs no other input than the failure's.
pub fn diagnose(
    runner: &Runner,
    builder: Option<&Builder>,
    failure: &Failure,
    survey: Option<&Survey>,
) -> io::Result<Diagnosis> {
    let (trial, reply) = (&failure.trial, Reply::of(&failure.trial));
    let (is_limit, steady) = (reply.verdict.is_limit(), survey.filter(|_| failure.repeated));
    let mut findings = signs::read(runner, trial, survey)?;
    let mut unnamed = None;
    match steady.and_then(catalogue::mistaken_search) {
        // A search with no marks at all gives the same answers, only more slowly.
        Some(Clue::Named(f)) if f.cause == Cause::MarkedOnPush && !ladder::has_marks(runner)? => {}
        Some(Clue::Named(finding)) => findings.push(finding),
        Some(Clue::Unnamed(sentence)) => unnamed = Some(sentence),
        None => {}
    }

    // A checked program takes seconds to build, so it is left out where it could add nothing.
    let mut checked = Diagnosis::default();
    if is_limit || findings.iter().all(|finding| finding.cause >= Cause::MissingReturn) {
        checked = checked::run(runner, builder, trial)?;
    }
    let is_costly = matches!(trial.result, Err(Reason::Time | Reason::Late | Reason::Memory));
    let watched = builder.filter(|_| is_costly && checked.finding.is_none());
    let place = watched.and_then(|builder| looks::find(runner.program, builder, &trial.run.looks));
    findings.extend(checked.finding);
    // A function that does not return may run on into other code, and print anything.
    if survey.is_some() || checked.death.is_none() {
        findings.extend(extra_output::find(runner.problem, &reply, survey));
    }
    if steady.is_some() && is_limit && findings.is_empty() && unnamed.is_none() {
        findings.extend(growth::conclude(&ladder::climb(runner, trial.pair)?));
    }
    let mut finding = findings.into_iter().min_by_key(|finding| finding.cause);
    // A replay must not name another cause than the survey would.
    let has_rival = |found: &Finding| catalogue::could_outrank(found.cause, runner.problem, &reply);
    if survey.is_none() && finding.as_ref().is_some_and(has_rival) {
        finding = None;
    }

    let rule = match steady {
        Some(survey) => rule::find(survey, survey::ask_for(runner, 2.0..=8.0))?,
        None => Rule::Varies,
    };
    let mut pattern = survey.map(|survey| pattern::describe(survey, rule));
    if let Some(pattern) = &mut pattern {
        pattern.details.extend(unnamed);
    }
    let death = trace::death(runner.program, &trial.run.stderr).or(checked.death);
    let tiny = signs::tiny(runner.problem, failure, survey).filter(|_| finding.is_none());
    Ok(Diagnosis { pattern, finding, death, tiny, place, warning: checked.warning })
}
