//! What the failing run shows of how the program reads its input, and of why it failed.

use super::ladder::TINY;
use super::{Cause, Finding};
use crate::check;
use crate::judge::cases;
use crate::judge::language::trace::{self, Raised};
use crate::judge::process::End;
use crate::judge::runner::{Failure, Runner};
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::{Trial, Verdict};
use crate::judge::workspace::Reading;
use crate::problem::Problem;
use std::io;

pub fn read(runner: &Runner, trial: &Trial, survey: Option<&Survey>) -> io::Result<Vec<Finding>> {
    let (pair, stderr) = (trial.pair, &trial.run.stderr);
    let at = trace::at(runner.program, stderr);
    let mut findings = Vec::from_iter(ignores_input(trial, &at));

    let probe = probe(runner.problem, trial, survey);
    let has_read = trial.reading == Reading::Read;
    let other_input = match probe.verdict {
        Verdict::RuntimeError | Verdict::WrongAnswer if has_read => {
            try_other_inputs(runner, &probe)?
        }
        _ => OtherInput::NoHelp,
    };
    if let OtherInput::Answered(how) = other_input {
        let evidence = format!("It fails on the line {}, but answers when {how}.", probe.pair);
        findings.push(Finding { cause: Cause::InputFormat, evidence });
    }

    match trace::raised(stderr) {
        // The index may be of a line or a word of the input.
        Some(Raised::BadIndex) if has_read && other_input == OtherInput::NoHelp => {
            let evidence = format!("On {pair} it uses an index outside an array{at}.");
            findings.push(Finding { cause: Cause::OutOfBounds, evidence });
        }
        Some(Raised::TooDeep) => {
            let evidence = format!("On {pair} its calls go too deep{at}.");
            findings.push(Finding { cause: Cause::RecursionDepth, evidence });
        }
        _ => {}
    }
    Ok(findings)
}

/// `at` names the line at which it died, if any.
fn ignores_input(trial: &Trial, at: &str) -> Option<Finding> {
    let (pair, stderr) = (trial.pair, &trial.run.stderr);
    let misses_a_file = trace::raised(stderr) == Some(Raised::MissingFile);
    let answered = trial.verdict() == Verdict::WrongAnswer
        && !trial.output.trim().is_empty()
        && trace::exception(stderr).is_none();
    let evidence = match trial.reading {
        Reading::Unread | Reading::Unknown if misses_a_file => {
            format!("It opens a missing file{at}, and never reads {pair}.")
        }
        Reading::Unread if answered => format!("It prints an answer, but never reads {pair}."),
        _ => return None,
    };
    Some(Finding { cause: Cause::IgnoresInput, evidence })
}

/// The input to write in other ways. The sample's answer is not right by chance, as 0 can be.
fn probe(problem: &Problem, failure: &Trial, survey: Option<&Survey>) -> Reply {
    match survey.and_then(|survey| survey.replies.first()) {
        Some(first) if first.pair == cases::sample(problem) => first.clone(),
        _ => Reply::of(failure),
    }
}

pub const ANSWERED: &str = "It printed the right answer, but had not ended.";

/// Whether a run that was stopped at a limit had printed the right answer first.
pub fn has_answered(problem: &Problem, trial: &Trial) -> bool {
    let answer = (problem.solver)(trial.pair);
    let words = Vec::from_iter(trial.output.split_ascii_whitespace());
    let Some((first, rest)) = words.split_at_checked(answer.numbers().len()) else { return false };
    let is_right = check::check(trial.pair, &answer, &first.join(" ")).is_ok();
    // Any debug output may start with a 0 or a 1.
    let repeats = rest.chunks_exact(first.len()).take(5).all(|again| again == first);
    let is_no_chance = repeats || answer.seconds() > Some(1);
    trial.run.end == End::Stopped && is_right && is_no_chance
}

/// For a run that was stopped at a limit, on an input so small that size cannot be the reason.
pub fn tiny(problem: &Problem, failure: &Failure, survey: Option<&Survey>) -> Option<&'static str> {
    let (trial, verdict) = (&failure.trial, failure.trial.verdict());
    let is_tiny = trial.pair.highest() <= 100 && problem.length(trial.pair) <= TINY;
    let is_stopped = trial.run.end == End::Stopped && verdict != Verdict::OutputLimit;
    if !is_tiny || !is_stopped || !failure.repeated {
        return None;
    }
    // Until a search has passed, the program may always fill a table of the whole board.
    let has_searched = |reply: &Reply| {
        reply.passed() && (reply.pair.n < reply.pair.k || verdict == Verdict::MemoryLimit)
    };
    if survey.is_some_and(|survey| survey.replies.iter().any(has_searched)) {
        Some(
            "N, K and the answer are tiny, so small speed-ups will not help.\n\
             It may loop for ever, miss K, or search far too much.",
        )
    } else {
        Some(
            "N, K and the answer are tiny.\n\
             It may loop for ever, miss K, or search or store far too much.",
        )
    }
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

fn try_other_inputs(runner: &Runner, probe: &Reply) -> io::Result<OtherInput> {
    let Reply { pair, verdict, .. } = *probe;
    let inputs = [
        (format!("{}\n{}\n", pair.n, pair.k), "N and K are on two lines"),
        (format!("{pair}\n{pair}\n"), "that line is given twice"),
    ];
    let answer = (runner.problem.solver)(pair);
    let mut best = OtherInput::NoHelp;
    for (input, how) in inputs {
        let trial = runner.run_as(pair, input, runner.stop_after(2 * runner.quick_time()))?;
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
    use crate::problem::{PROBLEMS, Pair};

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
        let no_hope = "N, K and the answer are tiny, so small speed-ups will not help.
It may loop for ever, miss K, or search far too much.";
        assert_eq!(said((8, 0), TimeLimit, (0, 1), |_| {}), no_hope);
        assert_eq!(said((99, 100), MemoryLimit, (1, 0), |_| {}), no_hope);
        // It may search the whole board whenever N < K.
        assert_eq!(
            said((0, 1), TimeLimit, (1, 0), |_| {}),
            "N, K and the answer are tiny.\nIt may loop for ever, miss K, or search or store far too much."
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
