//! What a checked program shows: a build with sanitizers, or a run with a limit on recursion.

use super::sanitizer::{self, Kind, Message};
use super::{Cause, Finding, looks};
use crate::judge::cases;
use crate::judge::language::trace::{self, Raised};
use crate::judge::language::{Build, Program};
use crate::judge::process::{Crash, End, Limits};
use crate::judge::runner::{Runner, Stop};
use crate::judge::verdict::{Trial, Verdict};
use crate::problem::Pair;
use std::io;
use std::time::Duration;

/// A stack this large is not that of a few calls.
const DEEP_STACK: u64 = 32 << 20;
/// For each run of a program that passed. Checks make it several times slower.
const TIME_AFTER_A_PASS: Duration = Duration::from_secs(5);
/// Enough to reach the fault behind a failure, or the end of a deep recursion.
const TIME_TO_A_FAULT: Duration = Duration::from_secs(3);
/// For a program that will probably only hang again.
const TIME_FOR_A_HANG: Duration = Duration::from_secs(1);

/// What the checks show of a failure.
#[derive(Default)]
pub struct Shown {
    pub finding: Option<Finding>,
    /// The line at which the checked program died, and of what, where that names no cause.
    pub death: Option<String>,
    /// A bad index that was not shown to be the cause.
    pub warning: Option<String>,
}

/// Checks need room of their own. The run's verdict still goes by the usual limits.
fn stop(runner: &Runner, time: Duration) -> Stop {
    let memory = 2 * runner.limits.memory + (256 << 20);
    Stop { memory, ..runner.stop_after(time) }
}

fn warning(message: &Message, pair: Pair) -> String {
    format!("on {pair}, at {}: {}; that may be RE on BOJ", message.line, message.what)
}

/// A warning about a program that passed, if it uses a bad index on one of `pairs`.
pub fn hidden_fault(
    runner: &Runner,
    build: Option<&Build>,
    pairs: &[Pair],
) -> io::Result<Option<String>> {
    let program = match build {
        Some(build) if build.recipe.source.language.has_sanitizers() => build.checked()?,
        _ => None,
    };
    let Some(program) = program else { return Ok(None) };
    let fault = |trial: &Trial| {
        let messages = sanitizer::messages(&program, &trial.run.stderr);
        let message = messages.iter().find(|m| m.is_index() || m.kind == Kind::MissingReturn)?;
        Some(warning(message, trial.pair))
    };
    // With some compilers a checked program hangs on every input.
    let is_last = |_, trial: &Trial| trial.run.end == End::Stopped || fault(trial).is_some();
    let trials = runner.with(&program).run_all(pairs, stop(runner, TIME_AFTER_A_PASS), is_last)?;
    Ok(trials.last().and_then(fault))
}

/// Runs the checked program on the input of `plain`, the failure.
pub fn run(
    runner: &Runner,
    build: Option<&Build>,
    plain: &Trial,
    looks: &[String],
) -> io::Result<Shown> {
    let is_limit = plain.verdict().is_limit();
    let sample = runner.record.verdicts.get(&cases::sample(runner.problem)).copied();
    let has_sanitizers = build.is_some_and(|build| build.recipe.source.language.has_sanitizers());
    let may_recurse = is_limit && !looks::is_shallow(runner.program, looks);
    let program = match build {
        Some(build) if has_sanitizers || may_recurse => build.checked()?,
        _ => None,
    };
    let Some(program) = program else {
        return Ok(Shown { finding: full_stack(runner.limits, plain, sample), ..Shown::default() });
    };

    let only_hangs = has_sanitizers && is_limit && plain.run.usage.stack <= DEEP_STACK;
    let time = if only_hangs { TIME_FOR_A_HANG } else { TIME_TO_A_FAULT };
    let checked = runner.with(&program).run(plain.pair, stop(runner, time))?;
    if has_sanitizers {
        Ok(conclude(&program, plain, &checked, sample))
    } else {
        Ok(Shown { finding: too_deep(&program, &checked), ..Shown::default() })
    }
}

/// For a run with a limit on recursion.
fn too_deep(program: &Program, checked: &Trial) -> Option<Finding> {
    if trace::raised(&checked.run.stderr) != Some(Raised::TooDeep) {
        return None;
    }
    let at = trace::at(program, &checked.run.stderr);
    let evidence = format!("On {} its calls go more than 200,000 deep{at}.", checked.pair);
    Some(Finding { cause: Cause::RecursionDepth, evidence })
}

/// For a program with no checks. `sample` is the verdict on the sample, if that was run.
fn full_stack(limits: Limits, plain: &Trial, sample: Option<Verdict>) -> Option<Finding> {
    let is_full = plain.run.usage.stack > limits.memory / 4 * 3
        || plain.run.stderr.contains("has overflowed its stack")
        || plain.crash() == Some(Crash::StackOverflow);
    // A large local array fills the stack too, but it does so on the sample as well.
    if !is_full || sample != Some(Verdict::Accepted) {
        return None;
    }
    let evidence = format!("It fills its stack on {}, but not on the sample.", plain.pair);
    Some(Finding { cause: Cause::RecursionDepth, evidence })
}

/// Many programs use a bad index and come to no harm, so a message alone names no cause.
fn conclude(built: &Program, plain: &Trial, checked: &Trial, sample: Option<Verdict>) -> Shown {
    let messages = sanitizer::messages(built, &checked.run.stderr);
    let Some(last) = messages.last() else { return Shown::default() };
    let mut indexes = messages.iter().filter(|message| message.is_index());
    let on_the_last_line = indexes.clone().find(|index| index.line == last.line);
    let index = on_the_last_line.or(indexes.next());
    let warning = index.map(|index| warning(index, plain.pair));

    if let Some(finding) = fatal_fault(last, plain, sample) {
        return Shown { finding: Some(finding), death: None, warning };
    }
    if let (Some(index), Some(harm)) = (index, harm_of_an_index(&messages, plain, checked)) {
        let evidence = format!("On {}, at {}: {}. {harm}", plain.pair, index.line, index.what);
        let finding = Finding { cause: Cause::OutOfBounds, evidence };
        return Shown { finding: Some(finding), death: None, warning: None };
    }
    let crashed_there = plain.crash().is_some() && !last.is_index();
    let died = crashed_there || last.kind == Kind::MissingReturn;
    let death = died.then(|| format!("at {}: {}", last.line, last.what));
    Shown { finding: None, death, warning }
}

/// The cause that the checked run's `last` message names, if the plain run agrees.
fn fatal_fault(last: &Message, plain: &Trial, sample: Option<Verdict>) -> Option<Finding> {
    let (pair, line) = (plain.pair, &last.line);
    let fails_sample = !matches!(sample, None | Some(Verdict::Accepted | Verdict::Unfinished));
    let fills_stack = has_bad_memory(plain)
        || plain.run.usage.stack > DEEP_STACK
        || plain.crash() == Some(Crash::StackOverflow);
    match last.kind {
        // A function that returns on the sample has missed its target here, for another reason.
        Kind::MissingReturn if fails_sample => Some(Finding {
            cause: Cause::MissingReturn,
            evidence: format!("On {pair} the function at {line} ends without returning a value."),
        }),
        Kind::Recursion if fills_stack => Some(Finding {
            cause: Cause::RecursionDepth,
            evidence: format!("On {pair} its calls go too deep at {line}."),
        }),
        _ => None,
    }
}

/// The sentence that shows a bad index to be the cause.
fn harm_of_an_index(messages: &[Message], plain: &Trial, checked: &Trial) -> Option<&'static str> {
    // It has the plain build's flags and limits, and differs by the gaps around its arrays.
    if checked.result.is_ok() {
        return Some("With gaps around its arrays, it passes.");
    }
    let last = messages.last()?;
    let leads_to_last =
        |it: &Message| it.kind == Kind::Overwrite || it.is_index() && it.line == last.line;
    let dies_of_index = last.kind == Kind::BadAddress && messages.iter().any(leads_to_last);
    (has_bad_memory(plain) && (dies_of_index || last.is_index())).then_some("Then it crashes.")
}

fn has_bad_memory(trial: &Trial) -> bool {
    matches!(trial.crash(), Some(Crash::BadAccess | Crash::Abort))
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
