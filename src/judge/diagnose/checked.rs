//! What a checked program shows: a build with sanitizers, or a run with a limit on recursion.

use super::sanitizer::{self, Kind, Message};
use super::{Cause, Diagnosis, Finding, looks};
use crate::judge::cases;
use crate::judge::language::trace::{self, Raised};
use crate::judge::language::{Builder, Program};
use crate::judge::process::{Crash, End};
use crate::judge::runner::{Runner, Stop};
use crate::judge::verdict::{Trial, Verdict};
use crate::problem::Pair;
use std::io;
use std::time::Duration;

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
        let message = messages.iter().find(|m| m.is_index() || m.kind == Kind::MissingReturn)?;
        Some(warning(message, trial.pair))
    };
    // With some compilers a checked program hangs on every input.
    let is_last = |_, trial: &Trial| trial.run.end == End::Stopped || fault(trial).is_some();
    Ok(runner.with(&program).run_all(pairs, stop(runner, 5), is_last)?.last().and_then(fault))
}

/// Runs the checked program on the input of `plain`, the failure.
pub fn run(runner: &Runner, builder: Option<&Builder>, plain: &Trial) -> io::Result<Diagnosis> {
    let (pair, is_limit) = (plain.pair, plain.verdict().is_limit());
    let has_sanitizers = builder.is_some_and(|builder| builder.source.language.has_sanitizers());
    let needs_checks =
        has_sanitizers || is_limit && !looks::is_shallow(runner.program, &plain.run.looks);
    let sample = runner.record.verdicts.get(&cases::sample(runner.problem)).copied();
    let Some(program) = builder.filter(|_| needs_checks).map_or(Ok(None), Builder::checked)? else {
        // A large local array fills the stack too, but it does so on the sample as well.
        let finding = full_stack(runner, plain).filter(|_| sample == Some(Verdict::Accepted));
        return Ok(Diagnosis { finding, ..Diagnosis::default() });
    };
    let may_be_deep = !has_sanitizers || plain.run.usage.stack > 32 << 20;
    let seconds = if is_limit && !may_be_deep { 1 } else { 3 };
    let checked = runner.with(&program).run(pair, stop(runner, seconds))?;
    if has_sanitizers {
        return Ok(conclude(&program, plain, &checked, sample));
    }
    let at = trace::at(&program, &checked.run.stderr);
    let evidence = format!("On {pair} its calls go more than 200,000 deep{at}.");
    let is_too_deep = trace::raised(&checked.run.stderr) == Some(Raised::TooDeep);
    let finding = is_too_deep.then_some(Finding { cause: Cause::RecursionDepth, evidence });
    Ok(Diagnosis { finding, ..Diagnosis::default() })
}

fn full_stack(runner: &Runner, plain: &Trial) -> Option<Finding> {
    let is_full = plain.run.usage.stack > runner.limits.memory / 4 * 3
        || plain.run.stderr.contains("has overflowed its stack")
        || plain.crash() == Some(Crash::StackOverflow);
    let evidence = format!("It fills its stack on {}, but not on the sample.", plain.pair);
    is_full.then_some(Finding { cause: Cause::RecursionDepth, evidence })
}

/// Many programs use a bad index and come to no harm, so a message alone names no cause.
/// `sample` is the verdict on the sample, if that was run.
fn conclude(built: &Program, plain: &Trial, checked: &Trial, sample: Option<Verdict>) -> Diagnosis {
    let (pair, messages) = (plain.pair, sanitizer::messages(built, &checked.run.stderr));
    let Some(last) = messages.last() else { return Diagnosis::default() };
    let mut indexes = messages.iter().filter(|message| message.is_index());
    let index = indexes.clone().find(|index| index.line == last.line).or(indexes.next());
    let overwrites = messages.iter().any(|message| message.kind == Kind::Overwrite);
    let bad_memory = matches!(plain.crash(), Some(Crash::BadAccess | Crash::Abort));
    let dies_of_index = last.kind == Kind::BadAddress
        && (overwrites || index.is_some_and(|index| index.line == last.line));
    let fills_stack = bad_memory
        || plain.run.usage.stack > 32 << 20
        || plain.crash() == Some(Crash::StackOverflow);
    let fails_sample = !matches!(sample, None | Some(Verdict::Accepted | Verdict::Unfinished));

    let bad_index = |index: &Message, harm: &str| {
        (Cause::OutOfBounds, format!("On {pair}, at {}: {}. {harm}", index.line, index.what))
    };
    let found = match (index, last.kind) {
        // A function that returns on the sample has missed its target here, for another reason.
        (_, Kind::MissingReturn) if fails_sample => Some((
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
    let died = plain.crash().is_some() && !last.is_index() || last.kind == Kind::MissingReturn;
    let is_index_the_cause = finding.as_ref().is_some_and(|f| f.cause == Cause::OutOfBounds);
    Diagnosis {
        death: (died && finding.is_none()).then(|| format!("at {}: {}", last.line, last.what)),
        warning: index.filter(|_| !is_index_the_cause).map(|index| warning(index, pair)),
        finding,
        ..Diagnosis::default()
    }
}

#[cfg(test)]
mod tests {
    use super::{Cause::*, Verdict::*, *};
    use crate::judge::made_up::{INDEX, RETURN, asan, program, trial};

    #[test]
    fn a_message_is_the_cause_only_if_it_explains_the_failure() {
        let index_then = |name: &str, line: u32| INDEX.to_owned() + &asan(name, "", line, "");
        let deep = asan("stack-overflow", " #50 0x5", 6, "");
        let overwrite = asan("heap-buffer-overflow", "WRITE", 2, "") + &asan("SEGV", "", 7, "");
        // The plain and the checked run's verdicts, the messages and the sample's verdict. Then
        // the cause, and whether there is a line of death and a warning.
        let (passes, fails) = (Some(Accepted), Some(RuntimeError));
        let cases = [
            (WrongAnswer, Accepted, "", passes, None, false, false),
            (WrongAnswer, Accepted, INDEX, passes, Some(OutOfBounds), false, false),
            (WrongAnswer, WrongAnswer, INDEX, passes, None, false, true),
            (RuntimeError, WrongAnswer, INDEX, passes, Some(OutOfBounds), false, false),
            (
                RuntimeError,
                RuntimeError,
                &index_then("SEGV", 3),
                passes,
                Some(OutOfBounds),
                false,
                false,
            ),
            (RuntimeError, RuntimeError, &index_then("SEGV", 7), passes, None, true, true),
            (RuntimeError, RuntimeError, &index_then("FPE", 3), passes, None, true, true),
            (RuntimeError, RuntimeError, &overwrite, passes, Some(OutOfBounds), false, false),
            (RuntimeError, RuntimeError, &deep, passes, Some(RecursionDepth), false, false),
            (MemoryLimit, RuntimeError, &deep, passes, None, false, false),
            (WrongAnswer, RuntimeError, RETURN, fails, Some(MissingReturn), false, false),
            (WrongAnswer, RuntimeError, RETURN, passes, None, true, false),
            (WrongAnswer, RuntimeError, RETURN, None, None, true, false),
            (WrongAnswer, RuntimeError, RETURN, Some(Unfinished), None, true, false),
        ];
        for (i, (plain, checked, stderr, sample, cause, dies, warns)) in
            cases.into_iter().enumerate()
        {
            let [plain, mut checked] = [plain, checked].map(|v| trial(Pair { n: 9, k: 2 }, v, 1));
            checked.run.stderr = stderr.into();
            let seen = conclude(&program("Main.c", "a.c"), &plain, &checked, sample);
            let got = (seen.finding.map(|f| f.cause), seen.death.is_some(), seen.warning.is_some());
            assert_eq!(got, (cause, dies, warns), "case {i}");
        }
    }
}
