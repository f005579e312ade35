//! Measuring the cost on ever longer inputs, from the shortest up, so that most runs are quick.

use super::growth::{self, Figures, Rung, SHORT};
use crate::judge::process::End;
use crate::judge::runner::Runner;
use crate::judge::verdict::Trial;
use crate::problem::{Pair, Problem, Question, fled};
use std::io;
use std::time::Duration;

/// Over four times the cost at which a ladder ends, so that the last rung of a square finishes.
const LONGEST_RUN: Duration = Duration::from_millis(1800);
/// A failure on an answer this short is a loop without end, not growth.
const TINY: u32 = 8;
/// A walk that no search without marks can finish.
const TOO_FAR_WITHOUT_MARKS: u32 = 36;

/// Inputs of a chosen length, in the direction of the failure.
#[derive(Clone, Copy)]
enum Ladder {
    Up,
    Down,
    Chase,
}

impl Ladder {
    /// Near cell 0, where teleports spread a search quickly.
    fn low(self, top: u32, seconds: u32) -> Pair {
        match self {
            Self::Up => Pair { n: 3 * seconds, k: 4 * seconds },
            Self::Down => Pair { n: seconds, k: 0 },
            Self::Chase => Pair { n: 1, k: top - fled(seconds) },
        }
    }

    /// Where few teleports fit, so that a search with marks gains the same few cells each second.
    fn high(self, top: u32, seconds: u32) -> Pair {
        match self {
            Self::Up => Pair { n: top / 4 * 3, k: top / 4 * 3 + seconds },
            Self::Down => Pair { n: top, k: top - seconds },
            // Four teleports fit, and the target is never caught.
            Self::Chase => Pair { n: 16_500, k: top - fled(seconds) },
        }
    }

    fn longest(self, top: u32) -> u32 {
        match self {
            Self::Up => top / 4,
            Self::Down => top,
            Self::Chase => 600,
        }
    }
}

/// How many seconds a search of this input lasts.
fn length(problem: &Problem, pair: Pair) -> u32 {
    let on_board = (0..).take_while(|&second| pair.k + fled(second) <= problem.top);
    (problem.solver)(pair).seconds().or_else(|| on_board.last()).unwrap_or(0)
}

fn rung(problem: &Problem, trial: &Trial) -> Rung {
    let usage = trial.run.usage;
    // The first few MB of a short run are not measured.
    let mb = ((usage.memory.unwrap_or(0) >> 10) as f64 / 1024.0).max(3.0);
    let (pair, time) = (trial.pair, usage.time.as_secs_f64());
    Rung { pair, length: length(problem, pair), time, mb, finished: trial.run.succeeded() }
}

fn measure(runner: &Runner, pairs: &[Pair]) -> io::Result<Vec<Rung>> {
    let (problem, stop) = (runner.problem, runner.stop_after(LONGEST_RUN));
    let base = rung(problem, &runner.run(pairs[0], stop)?);
    let is_last = |_, trial: &Trial| growth::is_enough(base, rung(problem, trial));
    let trials =
        if base.finished { runner.run_all(&pairs[1..], stop, is_last)? } else { Vec::new() };
    let mut rungs = vec![base];
    rungs.extend(trials.iter().map(|trial| rung(problem, trial)));
    // The highest rungs decide. Noise only adds time, so the quick ones among them run again.
    for high in rungs.iter_mut().rev().take(3).filter(|rung| rung.time < 0.2) {
        high.time = high.time.min(runner.run(high.pair, stop)?.run.usage.time.as_secs_f64());
    }
    Ok(rungs)
}

pub fn climb(runner: &Runner, failed: Pair) -> io::Result<Figures> {
    let (problem, top) = (runner.problem, runner.problem.top);
    let ladder = match problem.question {
        Question::Chase => Ladder::Chase,
        _ if failed.n > failed.k => Ladder::Down,
        _ => Ladder::Up,
    };
    let failed_length = length(problem, failed);
    let mut figures = Figures { problem, failed_length, low: Vec::new(), high: Vec::new() };
    if failed_length <= TINY {
        return Ok(figures);
    }
    if failed_length <= SHORT {
        let lengths = [2].into_iter().chain(9..=TOO_FAR_WITHOUT_MARKS);
        figures.low = measure(runner, &Vec::from_iter(lengths.map(|s| ladder.low(top, s))))?;
    }
    let halves = (0..10).rev().map(|halvings| ladder.longest(top) >> halvings);
    let long = halves.filter(|&seconds| seconds > SHORT);
    let lengths = [2, TOO_FAR_WITHOUT_MARKS].into_iter().chain(long);
    figures.high = measure(runner, &Vec::from_iter(lengths.map(|s| ladder.high(top, s))))?;
    Ok(figures)
}

pub fn has_marks(runner: &Runner) -> io::Result<bool> {
    let pair = Ladder::Up.high(runner.problem.top, TOO_FAR_WITHOUT_MARKS);
    let trial = runner.run(pair, runner.stop_after(runner.quick_time().max(LONGEST_RUN)))?;
    Ok(trial.run.end != End::Stopped && !trial.verdict().is_limit())
}
