//! What is true of a failing program: its pattern always, and a cause only on proof.

mod catalogue;
mod cause;
mod checked;
mod extra_output;
mod growth;
mod ladder;
mod pattern;
mod sanitizer;
mod search;
mod signs;
mod trace;

pub use cause::{Cause, Finding};
pub use checked::hidden_fault;
pub use pattern::Pattern;
pub use trace::exception;

use super::language::Builder;
use super::runner::{Failure, Runner};
use super::survey::{Reply, Survey};
use std::io;

#[derive(Default)]
pub struct Diagnosis {
    pub pattern: Option<Pattern>,
    pub finding: Option<Finding>,
    /// The line at which the program died, and of what.
    pub death: Option<String>,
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
    let mut pattern = survey.map(pattern::describe);
    let mut findings = signs::read(runner, trial, survey)?;
    findings.extend(extra_output::find(runner.problem, &reply, survey));

    if let Some(survey) = survey.filter(|_| failure.repeated) {
        let mut clue = catalogue::mistaken_search(survey, &reply);
        // A search with no marks at all gives the same answers, only more slowly.
        if matches!(clue, Some((Some(Cause::MarkedOnPush), _))) && !ladder::has_marks(runner)? {
            clue = None;
        }
        if clue.is_none() && findings.is_empty() && trial.verdict().is_limit() {
            clue = growth::conclude(&ladder::climb(runner, trial.pair)?);
        }
        match (clue, &mut pattern) {
            (Some((Some(cause), evidence)), _) => findings.push(Finding { cause, evidence }),
            (Some((None, seen)), Some(pattern)) => pattern.details.push(seen),
            _ => {}
        }
    }

    // A checked program takes seconds to build, so it is left out where its cause could not win.
    let mut checked = checked::Seen::default();
    if findings.iter().all(|finding| finding.cause >= Cause::MissingReturn) {
        checked = checked::look(runner, builder, trial)?;
    }
    findings.extend(checked.finding);
    Ok(Diagnosis {
        pattern,
        finding: findings.into_iter().min_by_key(|finding| finding.cause),
        death: trace::death(runner.program, &trial.run.stderr).or(checked.death),
        warning: checked.warning,
    })
}
