//! How a failing program does on one fixed set of quick inputs.

use super::cases;
use super::runner::Runner;
use super::verdict::{Reason, Trial, Verdict};
use crate::problem::{Pair, Problem};
use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

/// A run that was stopped sooner than this gets this long once more, in case it is only slow.
const SECOND_CHANCE: Duration = Duration::from_millis(500);

/// What a program did with one input.
#[derive(Clone)]
pub struct Reply {
    pub pair: Pair,
    pub verdict: Verdict,
    /// The two ends of what it printed, if that was a wrong answer.
    pub output: String,
    /// The code of a runtime error that was no crash.
    pub exit_code: Option<i32>,
}

impl Reply {
    pub fn new(pair: Pair, verdict: Verdict) -> Self {
        Self { pair, verdict, output: String::new(), exit_code: None }
    }

    pub fn of(trial: &Trial) -> Self {
        let mut reply = Self::new(trial.pair, trial.verdict());
        match trial.result {
            Err(Reason::Output(_)) => reply.output = trial.output.clone(),
            Err(Reason::Exit(status)) if trial.crash().is_none() => reply.exit_code = status.code(),
            _ => {}
        }
        reply
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Before any limit, so it neither passed nor failed.
    pub fn was_stopped(&self) -> bool {
        self.verdict == Verdict::Unfinished
    }

    pub fn failed(&self) -> bool {
        !self.passed() && !self.was_stopped()
    }
}

/// Runs inputs in order, each for at most this long. When time is up, the last ones get no reply.
pub trait Ask: FnMut(&[Pair], Duration) -> io::Result<Vec<Reply>> {}
impl<F: FnMut(&[Pair], Duration) -> io::Result<Vec<Reply>>> Ask for F {}

/// Its time is up after `total`, or at the runner's own deadline.
pub fn ask_for(runner: &Runner, total: Duration) -> impl Ask {
    let deadline = Some(runner.deadline.into_iter().fold(Instant::now() + total, Instant::min));
    // A COMMAND's runs share a folder, and a failure here is not confirmed alone.
    let workers = if runner.program.source.is_some() { runner.workers } else { 1 };
    let runner = Runner { workers, deadline, ..runner.with(runner.program) };
    move |pairs: &[Pair], time: Duration| {
        Ok(runner
            .run_all(pairs, runner.stop_after(time), |_, _| false)?
            .iter()
            .map(Reply::of)
            .collect())
    }
}

pub struct Survey {
    pub problem: &'static Problem,
    /// The failure that is reported.
    pub failure: Reply,
    /// In the table's order, without the inputs that there was no time for.
    pub replies: Vec<Reply>,
    /// Each run that was stopped had at least this long.
    pub time: Duration,
    /// How long a quick input may need, if the program ends on it.
    pub time_needed: Duration,
    /// The passes and failures of the search and the shrinking.
    pub earlier: Vec<Reply>,
}

impl Survey {
    /// Takes a part of the time that `runner` has left.
    pub fn of(runner: &Runner, failure: &Trial) -> io::Result<Self> {
        let left = runner.deadline.map_or(Duration::ZERO, |end| end - Instant::now());
        // A slow program's answers are worth a wait, but a hang's are not.
        let ask =
            ask_for(runner, if failure.verdict().is_limit() { left / 4 } else { left * 3 / 4 });
        let (verdicts, time) = (&runner.record.verdicts, runner.quick_time());
        Self::take(runner.problem, Reply::of(failure), verdicts, time, ask)
    }

    pub fn take(
        problem: &'static Problem,
        failure: Reply,
        verdicts: &HashMap<Pair, Verdict>,
        time: Duration,
        mut ask: impl Ask,
    ) -> io::Result<Self> {
        let mut earlier = Vec::from_iter(verdicts.iter().map(|(&pair, &v)| Reply::new(pair, v)));
        earlier.retain(|reply| !reply.was_stopped());
        // The record has no outputs and no exit codes, so those failures run again.
        let kept = earlier.iter().filter(|reply| reply.passed() || reply.verdict.is_limit());
        let mut known: HashMap<Pair, Reply> =
            kept.chain([&failure]).map(|reply| (reply.pair, reply.clone())).collect();
        let pairs = cases::survey(problem);
        let unknown = Vec::from_iter(pairs.iter().copied().filter(|p| !known.contains_key(p)));
        let first = ask(&unknown, time)?;
        let stopped = Vec::from_iter(first.iter().filter(|r| r.was_stopped()).map(|r| r.pair));
        known.extend(first.into_iter().map(|reply| (reply.pair, reply)));

        let mut time_needed = time;
        // A few at a time, so that a program that hangs on all of them costs little.
        for few in stopped.chunks(4).filter(|_| time < SECOND_CHANCE) {
            let again = ask(few, SECOND_CHANCE)?;
            if again.iter().all(Reply::was_stopped) {
                break;
            }
            time_needed = SECOND_CHANCE;
            known.extend(again.into_iter().map(|reply| (reply.pair, reply)));
        }
        let replies = pairs.iter().filter_map(|pair| known.remove(pair)).collect();
        Ok(Self { problem, failure, replies, time, time_needed, earlier })
    }

    /// The reply to the problem's first sample.
    pub fn sample(&self) -> Option<&Reply> {
        self.replies.iter().find(|reply| reply.pair == cases::sample(self.problem))
    }

    /// The replies that say something. A stopped run does so only of a program that hits a limit.
    pub fn counted(&self) -> impl Iterator<Item = &Reply> {
        self.replies.iter().filter(|reply| !reply.was_stopped() || self.failure.verdict.is_limit())
    }
}
