//! What the failing run shows of how the program reads its input, and of why it died.

use super::{Cause, Finding};
use crate::judge::language::trace::{self, Raised};
use crate::judge::process::End;
use crate::judge::runner::Runner;
use crate::judge::survey::Survey;
use crate::judge::verdict::{Trial, Verdict};
use crate::judge::workspace::Reading;
use crate::problem::Pair;
use std::io;

pub fn read(runner: &Runner, trial: &Trial, survey: Option<&Survey>) -> io::Result<Vec<Finding>> {
    let Trial { pair, reading, run, .. } = trial;
    let (raised, at) = (trace::raised(&run.stderr), trace::at(runner.program, &run.stderr));
    let answered = trial.verdict() == Verdict::WrongAnswer && !trial.output.trim().is_empty();
    let mut findings = Vec::new();
    let mut found = |cause: Cause, evidence: String| findings.push(Finding { cause, evidence });

    if *reading != Reading::Read && raised == Some(Raised::MissingFile) {
        found(Cause::IgnoresInput, format!("It opens a missing file{at}, and never reads {pair}."));
    } else if *reading == Reading::Unread && answered && trace::exception(&run.stderr).is_none() {
        found(Cause::IgnoresInput, format!("It prints an answer, but never reads {pair}."));
    }
    // The sample's answer is not right by chance, as 0 can be.
    let (probe, verdict) = match survey.and_then(Survey::sample) {
        Some(sample) => (sample.pair, sample.verdict),
        None => (*pair, trial.verdict()),
    };
    let other_input = match verdict {
        Verdict::RuntimeError | Verdict::WrongAnswer if *reading == Reading::Read => {
            try_other_inputs(runner, probe, verdict)?
        }
        _ => OtherInput::NoHelp,
    };
    if let OtherInput::Answered(how) = other_input {
        found(Cause::InputFormat, format!("It fails on the line {probe}, but answers when {how}."));
    }
    match raised {
        // The index may be of a line or a word of the input.
        Some(Raised::BadIndex)
            if *reading == Reading::Read && other_input == OtherInput::NoHelp =>
        {
            found(Cause::OutOfBounds, format!("On {pair} it uses an index outside an array{at}."));
        }
        Some(Raised::TooDeep) => {
            found(Cause::RecursionDepth, format!("On {pair} its calls go too deep{at}."));
        }
        _ => {}
    }
    Ok(findings)
}

/// What a program does with more lines of input than BOJ gives.
#[derive(Clone, Copy, PartialEq)]
enum OtherInput {
    NoHelp,
    /// It stopped crashing, or there was no time to see.
    MayHelp,
    /// With the right answer, when the input was written as this says.
    Answered(&'static str),
}

fn try_other_inputs(runner: &Runner, pair: Pair, verdict: Verdict) -> io::Result<OtherInput> {
    let inputs = [
        (format!("{}\n{}\n", pair.n, pair.k), "N and K are on two lines"),
        (format!("{pair}\n{pair}\n"), "that line is given twice"),
    ];
    let answer = (runner.problem.solver)(pair);
    let mut best = OtherInput::NoHelp;
    for (input, how) in inputs {
        let trial = runner.run_as(pair, &input, runner.stop_after(2 * runner.quick_time()))?;
        let stopped_crashing = verdict == Verdict::RuntimeError && trial.run.succeeded();
        let holds_answer = super::extra_output::holds_answer(pair, &answer, &trial.output);
        if trial.result.is_ok() || stopped_crashing && holds_answer {
            return Ok(OtherInput::Answered(how));
        } else if stopped_crashing || trial.run.end == End::Cancelled {
            best = OtherInput::MayHelp;
        }
    }
    Ok(best)
}
