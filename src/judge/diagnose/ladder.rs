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
    let has_grown = top.mb >= 2.0 * base.mb + 16.0;
    if top.length > SHORT && !has_grown {
        time_again(runner, &mut rungs, stop)?;
    }
    Ok(rungs)
}

/// The highest rungs decide. Noise only adds time, so the quicker they are, the more they run.
fn time_again(runner: &Runner, rungs: &mut [Rung], stop: Stop) -> io::Result<()> {
    /// For each round, the seconds below which a rung takes part.
    const ROUNDS: [f64; 5] = [0.4, 0.4, 0.04, 0.04, 0.04];
    for most in ROUNDS {
        for high in rungs.iter_mut().rev().take(3).filter(|rung| rung.time < most) {
            let again = rung(runner.problem, &runner.run(high.pair, stop)?);
            if again.finished {
                high.time = high.time.min(again.time);
            }
        }
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::{Act, Machine};
    use crate::problem::PROBLEMS;

    fn pairs(rungs: &[Rung]) -> Vec<(u32, u32)> {
        rungs.iter().map(|rung| (rung.pair.n, rung.pair.k)).collect()
    }

    fn climbed(problem: usize, machine: &Machine, n: u32, k: u32) -> Figures {
        let runner = Runner { problem: &PROBLEMS[problem], ..machine.runner(2000) };
        climb(&runner, Pair { n, k }).unwrap()
    }

    #[test]
    fn a_rung_gets_eight_times_the_last_one_within_two_ends() {
        let rung =
            |time| Rung { pair: Pair { n: 0, k: 0 }, length: 0, time, mb: 0.0, finished: true };
        let after = |time: f64| time_after(Some(&rung(time))).as_millis();
        assert_eq!(time_after(None).as_millis(), 1800);
        assert_eq!([0.125, 0.25, 0.375, 0.5].map(after), [1800, 2000, 3000, 3600]);
    }

    #[test]
    fn the_ladders_lead_the_way_of_the_failure() {
        let quick = Machine::new(|job, _| Act::right(job));
        let down = climbed(0, &quick, 60, 0);
        assert_eq!(pairs(&down.low)[..3], [(2, 0), (9, 0), (10, 0)]);
        assert_eq!(pairs(&down.low).last(), Some(&(36, 0)));
        let lengths = [2, 36, 195, 390, 781, 1562, 3125, 6250, 12_500, 25_000, 50_000, 100_000];
        assert_eq!(pairs(&down.high), lengths.map(|length| (100_000, 100_000 - length)));
        assert!(down.high.iter().map(|rung| rung.length).eq(lengths));

        let up = climbed(0, &quick, 75, 100);
        assert_eq!(pairs(&up.low)[..2], [(6, 8), (27, 36)]);
        assert_eq!(pairs(&up.high)[..3], [(75_000, 75_002), (75_000, 75_036), (75_000, 75_097)]);
        assert_eq!(pairs(&up.high).last(), Some(&(75_000, 100_000)));

        // The target leaves the board after 2, 36 and 75 seconds, and last after 600.
        let chase = climbed(4, &quick, 25, 499_000);
        assert_eq!(pairs(&chase.low)[0], (1, 499_997));
        assert_eq!(pairs(&chase.high)[..3], [499_997, 499_334, 497_150].map(|k| (16_500, k)));
        assert_eq!(pairs(&chase.high).last(), Some(&(16_500, 319_700)));
    }

    #[test]
    fn a_tiny_failure_has_no_ladder_and_a_long_one_only_the_high_one() {
        let quick = Machine::new(|job, _| Act::right(job));
        let counts = |n: u32| {
            let figures = climbed(0, &quick, n, 0);
            (figures.low.len(), figures.high.len())
        };
        assert_eq!([8, 9, 61].map(counts), [(0, 0), (29, 12), (0, 12)]);
    }

    #[test]
    fn a_ladder_ends_on_a_hang_and_may_take_twice_the_memory() {
        let machine = Machine::new(|job, _| match job.pair.n - job.pair.k {
            2 => Act { mb: 0, ..Act::right(job) },
            36 => Act { mb: 20, ..Act::right(job).after(250) },
            _ => Act::hangs(),
        });
        let high = climbed(0, &machine, 900, 0).high;
        let figures = Vec::from_iter(high.iter().map(|rung| (rung.mb, rung.finished)));
        assert_eq!(figures, [(3.0, true), (20.0, true), (3.0, false)]);
        assert_eq!(machine.times()[..3], [1800, 1800, 2000]);
        assert!(machine.log().iter().all(|(_, stop)| stop.memory == 256 << 20));
    }

    #[test]
    fn the_highest_rungs_keep_their_best_time_unless_memory_decides() {
        // Gives each rung's milliseconds, and how often it ran.
        let timed = |longest: u32, mb: u64| {
            let machine =
                Machine::new(move |job, before| match (job.pair.n - job.pair.k, before) {
                    (length, _) if length == longest => Act { mb, ..Act::right(job).after(500) },
                    (2 | 36, _) => Act::right(job).after(1),
                    (195, 1) => Act::dies(""),
                    (195, _) => Act::right(job).after(20),
                    (_, 0) => Act::right(job).after(300),
                    _ => Act::right(job).after(100),
                });
            let high = climbed(0, &machine, 900, 0).high;
            let runs = |pair: Pair| machine.pairs().into_iter().filter(|&it| it == pair).count();
            Vec::from_iter(high.iter().map(|rung| ((rung.time * 1e3) as u32, runs(rung.pair))))
        };
        assert_eq!(timed(781, 21), [(1, 1), (1, 1), (20, 6), (100, 3), (500, 1)]);
        assert_eq!(timed(781, 22), [(1, 1), (1, 1), (20, 1), (300, 1), (500, 1)]);
        assert_eq!(timed(36, 1), [(1, 1), (500, 1)]);
    }

    #[test]
    fn a_search_has_marks_if_it_ends_a_long_walk_within_the_limits() {
        let has =
            |act: fn() -> Act| has_marks(&Machine::new(move |_, _| act()).runner(1000)).unwrap();
        assert!(has(|| Act::prints(9).after(900)));
        assert!(!has(Act::hangs) && !has(Act::swells) && !has(|| Act::prints(9).after(1100)));
    }
}
