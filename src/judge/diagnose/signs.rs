//! What the failing run shows of how the program reads its input, and of why it failed.

use super::ladder::TINY;
use super::{Cause, Finding};
use crate::judge::cases;
use crate::judge::language::trace::{self, Raised};
use crate::judge::process::End;
use crate::judge::runner::{Failure, Runner};
use crate::judge::survey::Survey;
use crate::judge::verdict::{Trial, Verdict};
use crate::judge::workspace::Reading;
use crate::problem::{Pair, Problem};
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
    let first = survey.and_then(|survey| survey.replies.first());
    let sample = first.filter(|reply| reply.pair == cases::sample(runner.problem));
    let (probe, verdict) = sample.map_or((*pair, trial.verdict()), |it| (it.pair, it.verdict));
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

/// For a run that was stopped at a limit, on an input so small that size cannot be the reason.
pub fn tiny(problem: &Problem, failure: &Failure, survey: Option<&Survey>) -> Option<&'static str> {
    let (Trial { pair, run, .. }, verdict) = (&failure.trial, failure.trial.verdict());
    let is_tiny = pair.highest() <= 100 && problem.length(*pair) <= TINY;
    let is_stopped = run.end == End::Stopped && verdict != Verdict::OutputLimit;
    // Until a search has passed, the program may always fill a table of the whole board.
    let mut passed = survey.iter().flat_map(|survey| &survey.replies).filter(|r| r.passed());
    let text = if passed.any(|r| r.pair.n < r.pair.k || verdict == Verdict::MemoryLimit) {
        "This input is tiny, so small speed-ups will not help.\n\
         It may loop for ever, miss K, or search far too much."
    } else {
        "This input is tiny. It may loop for ever, miss K, or search or store far too much."
    };
    (is_tiny && is_stopped && failure.repeated).then_some(text)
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

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::judge::made_up;
    use crate::judge::survey::Reply;
    use crate::problem::PROBLEMS;

    #[test]
    fn a_tiny_input_gets_only_what_is_known() {
        let said =
            |(n, k): (u32, u32), verdict: Verdict, passes: (u32, u32), change: fn(&mut Failure)| {
                let mut failure =
                    Failure { trial: made_up::trial(Pair { n, k }, verdict, 1), repeated: true };
                failure.trial.run.end = End::Stopped;
                change(&mut failure);
                let replies = vec![Reply::new(Pair { n: passes.0, k: passes.1 }, Accepted)];
                let (problem, time, earlier) = (&PROBLEMS[0], Default::default(), Vec::new());
                let survey =
                    Survey { problem, failure: Reply::of(&failure.trial), replies, time, earlier };
                tiny(problem, &failure, Some(&survey)).unwrap_or("nothing")
            };
        let no_hope = "This input is tiny, so small speed-ups will not help.
It may loop for ever, miss K, or search far too much.";
        assert_eq!(said((8, 0), TimeLimit, (0, 1), |_| {}), no_hope);
        assert_eq!(said((99, 100), MemoryLimit, (1, 0), |_| {}), no_hope);
        // It may search the whole board whenever N < K.
        assert_eq!(
            said((0, 1), TimeLimit, (1, 0), |_| {}),
            "This input is tiny. It may loop for ever, miss K, or search or store far too much."
        );
        let others = [
            said((9, 0), TimeLimit, (0, 1), |_| {}),
            said((100, 101), TimeLimit, (0, 1), |_| {}),
            said((1, 0), OutputLimit, (0, 1), |_| {}),
            said((1, 0), TimeLimit, (0, 1), |failure| failure.repeated = false),
            said((1, 0), TimeLimit, (0, 1), |f| f.trial.run.end = End::Exited(made_up::exit(0))),
        ];
        assert_eq!(others, ["nothing"; 5]);
    }
}
