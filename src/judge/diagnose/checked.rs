//! What a checked program shows: a build with sanitizers, or a run with a limit on recursion.

use super::sanitizer::{self, Kind, Message};
use super::trace::{self, Raised};
use super::{Cause, Finding};
use crate::judge::cases;
use crate::judge::language::{Builder, Program};
use crate::judge::process::{self, Crash, End};
use crate::judge::runner::{Runner, Stop};
use crate::judge::verdict::{Reason, Trial, Verdict};
use crate::problem::Pair;
use std::io;
use std::time::Duration;

#[derive(Default)]
pub struct Seen {
    pub finding: Option<Finding>,
    pub death: Option<String>,
    pub warning: Option<String>,
}

/// Checks need room of their own. The run's verdict still goes by the usual limits.
fn stop(runner: &Runner, seconds: u64) -> Stop {
    let memory = 2 * runner.limits.memory + (256 << 20);
    Stop { memory, ..runner.stop_after(Duration::from_secs(seconds)) }
}

fn warning(message: &Message, pair: Pair) -> String {
    format!("on {pair}, at {}: {}; that may be RE on BOJ", message.line, message.what)
}

/// A warning about a program that passed, if it uses a bad index on one of `pairs`.
pub fn hidden_fault(
    runner: &Runner,
    builder: Option<&Builder>,
    pairs: &[Pair],
) -> io::Result<Option<String>> {
    let builder = builder.filter(|builder| builder.source.language.has_sanitizers());
    let Some(program) = builder.map_or(Ok(None), Builder::checked)? else { return Ok(None) };
    let fault = |trial: &Trial| {
        let messages = sanitizer::messages(&program, &trial.run.stderr);
        let message = messages
            .iter()
            .find(|message| message.is_index() || message.kind == Kind::MissingReturn)?;
        Some(warning(message, trial.pair))
    };
    // With some compilers a checked program hangs on every input.
    let is_last = |_, trial: &Trial| trial.run.end == End::Stopped || fault(trial).is_some();
    Ok(runner.with(&program).run_all(pairs, stop(runner, 5), is_last)?.last().and_then(fault))
}

pub fn look(runner: &Runner, builder: Option<&Builder>, plain: &Trial) -> io::Result<Seen> {
    let (pair, is_limit) = (plain.pair, plain.verdict().is_limit());
    let has_sanitizers = builder.is_some_and(|builder| builder.source.language.has_sanitizers());
    let may_be_deep = is_limit && plain.run.usage.memory > Some(64 << 20);
    let builder = builder.filter(|_| has_sanitizers || may_be_deep);
    let sample = runner.record.verdicts.get(&cases::sample(runner.problem));
    let passes_sample = sample == Some(&Verdict::Accepted);
    let Some(program) = builder.map_or(Ok(None), Builder::checked)? else {
        // A large local array fills the stack too, but it does so on the sample as well.
        let finding = passes_sample.then(|| full_stack(runner, plain)).flatten();
        return Ok(Seen { finding, ..Seen::default() });
    };
    let seconds = if is_limit && !may_be_deep { 1 } else { 3 };
    let checked = runner.with(&program).run(pair, stop(runner, seconds))?;
    if has_sanitizers {
        return Ok(conclude(&program, plain, &checked, passes_sample));
    }
    let at = trace::at(&program, &checked.run.stderr);
    let evidence = format!("On {pair} its calls go more than 200,000 deep{at}.");
    let is_too_deep = trace::raised(&checked.run.stderr) == Some(Raised::TooDeep);
    let finding = is_too_deep.then_some(Finding { cause: Cause::RecursionDepth, evidence });
    Ok(Seen { finding, ..Seen::default() })
}

fn crash(trial: &Trial) -> Option<Crash> {
    if let Err(Reason::Exit(status)) = trial.result { process::crash(status) } else { None }
}

fn full_stack(runner: &Runner, plain: &Trial) -> Option<Finding> {
    let is_full = plain.run.usage.stack > runner.limits.memory / 4 * 3
        || plain.run.stderr.contains("has overflowed its stack")
        || crash(plain) == Some(Crash::StackOverflow);
    let evidence = format!("It fills its stack on {}, but not on the sample.", plain.pair);
    is_full.then_some(Finding { cause: Cause::RecursionDepth, evidence })
}

/// Many programs use a bad index and come to no harm, so a message alone names no cause.
fn conclude(program: &Program, plain: &Trial, checked: &Trial, passes_sample: bool) -> Seen {
    let (pair, messages) = (plain.pair, sanitizer::messages(program, &checked.run.stderr));
    let Some(last) = messages.last() else { return Seen::default() };
    let mut indexes = messages.iter().filter(|message| message.is_index());
    let index = indexes.clone().find(|index| index.line == last.line).or(indexes.next());
    let overwrites = messages.iter().any(|message| message.kind == Kind::Overwrite);
    let bad_memory = matches!(crash(plain), Some(Crash::BadAccess | Crash::Abort));
    let dies_of_index = last.kind == Kind::BadAddress
        && (overwrites || index.is_some_and(|index| index.line == last.line));
    let fills_stack = bad_memory
        || plain.run.usage.stack > 32 << 20
        || crash(plain) == Some(Crash::StackOverflow);

    let bad_index = |index: &Message, harm: &str| {
        (Cause::OutOfBounds, format!("On {pair}, at {}: {}. {harm}", index.line, index.what))
    };
    let found = match (index, last.kind) {
        // A function that returns on the sample has missed its target here, for another reason.
        (_, Kind::MissingReturn) if !passes_sample => Some((
            Cause::MissingReturn,
            format!("On {pair} the function at {} ends without returning a value.", last.line),
        )),
        (_, Kind::Recursion) if fills_stack => Some((
            Cause::RecursionDepth,
            format!("On {pair} its calls go too deep at {}.", last.line),
        )),
        // It has the plain build's flags and limits, and differs by the gaps around its arrays.
        (Some(index), _) if checked.result.is_ok() => {
            Some(bad_index(index, "With gaps around its arrays, it passes."))
        }
        (Some(index), _) if bad_memory && (dies_of_index || last.is_index()) => {
            Some(bad_index(index, "Then it crashes."))
        }
        _ => None,
    };
    let finding = found.map(|(cause, evidence)| Finding { cause, evidence });
    let died = crash(plain).is_some() && !last.is_index() || last.kind == Kind::MissingReturn;
    let is_index_the_cause = finding.as_ref().is_some_and(|f| f.cause == Cause::OutOfBounds);
    Seen {
        death: (died && finding.is_none()).then(|| format!("at {}: {}", last.line, last.what)),
        warning: index.filter(|_| !is_index_the_cause).map(|index| warning(index, pair)),
        finding,
    }
}
