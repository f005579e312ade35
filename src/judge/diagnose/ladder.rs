//! Measuring the cost on ever longer inputs, from the shortest up, so that most runs are quick.

use super::growth::{self, Figures, Rung, SHORT};
use crate::judge::process::End;
use crate::judge::runner::{Runner, Stop};
use crate::judge::verdict::Trial;
use crate::problem::{Pair, Problem, Question, fled};
use std::io;
use std::time::Duration;

/// A run that takes this long, where a shorter input took next to no time, does not end.
const HANG: Duration = Duration::from_millis(1800);
/// A failure on an answer this short is a loop without end, not growth.
pub const TINY: u32 = 8;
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

fn rung(problem: &Problem, trial: &Trial) -> Rung {
    let usage = trial.run.usage;
    // The first few MB of a short run are not measured.
    let mb = ((usage.memory.unwrap_or(0) >> 10) as f64 / 1024.0).max(3.0);
    let (pair, time) = (trial.pair, usage.time.as_secs_f64());
    Rung { pair, length: problem.length(pair), time, mb, finished: trial.run.succeeded() }
}

/// The time for a rung: enough for a square that outgrows the cache, and little for a hang.
fn time_after(previous: Option<&Rung>) -> Duration {
    Duration::from_secs_f64(previous.map_or(0.0, |rung| 8.0 * rung.time)).clamp(HANG, 2 * HANG)
}

/// One run at a time, since two cores may share their hardware.
fn measure(runner: &Runner, pairs: impl Iterator<Item = Pair>) -> io::Result<Vec<Rung>> {
    let stop = Stop { memory: 2 * runner.limits.memory, ..runner.stop_after(HANG) };
    let mut rungs: Vec<Rung> = Vec::new();
    for pair in pairs {
        let stop = Stop { time: time_after(rungs.last()), ..stop };
        rungs.push(rung(runner.problem, &runner.run(pair, stop)?));
        if growth::is_enough(rungs[0], rungs[rungs.len() - 1]) {
            break;
        }
    }
    let (base, top) = (rungs[0], rungs[rungs.len() - 1]);
    let is_timed = top.length > SHORT && top.mb < 2.0 * base.mb + 16.0;
    // The highest rungs decide. Noise only adds time, so the quicker they are, the more they run.
    for most in [0.4, 0.4, 0.04, 0.04, 0.04] {
        for high in rungs.iter_mut().rev().take(3).filter(|rung| is_timed && rung.time < most) {
            let again = rung(runner.problem, &runner.run(high.pair, stop)?);
            high.time = high.time.min(if again.finished { again.time } else { f64::MAX });
        }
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
    let failed_length = problem.length(failed);
    let mut figures = Figures { problem, failed_length, low: Vec::new(), high: Vec::new() };
    if failed_length <= TINY {
        return Ok(figures);
    }
    if failed_length <= SHORT {
        let lengths = [2].into_iter().chain(9..=TOO_FAR_WITHOUT_MARKS);
        figures.low = measure(runner, lengths.map(|s| ladder.low(top, s)))?;
    }
    let halves = (0..10).rev().map(|halvings| ladder.longest(top) >> halvings);
    let long = halves.filter(|&seconds| seconds > SHORT);
    let lengths = [2, TOO_FAR_WITHOUT_MARKS].into_iter().chain(long);
    figures.high = measure(runner, lengths.map(|s| ladder.high(top, s)))?;
    Ok(figures)
}

pub fn has_marks(runner: &Runner) -> io::Result<bool> {
    let pair = Ladder::Up.high(runner.problem.top, TOO_FAR_WITHOUT_MARKS);
    let trial = runner.run(pair, runner.stop_after(runner.quick_time().max(HANG)))?;
    Ok(matches!(trial.run.end, End::Exited(_)) && !trial.verdict().is_limit())
}
