//! How a failing program does on one fixed set of quick inputs.

use super::cases;
use super::runner::Runner;
use super::verdict::{Reason, Trial, Verdict};
use crate::problem::{Pair, Problem};
use std::collections::HashMap;
use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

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

/// Each call has time for six of the program's longer runs, but within this range of `seconds`.
pub fn ask_for(runner: &Runner, seconds: RangeInclusive<f64>) -> impl Ask {
    let wanted = 6.0 * runner.record.longest_to_exit.as_secs_f64();
    let total = Duration::from_secs_f64(wanted.clamp(*seconds.start(), *seconds.end()));
    // A COMMAND's runs share a folder, and a failure here is not confirmed alone.
    let workers = if runner.program.source.is_some() { runner.workers } else { 1 };
    move |pairs: &[Pair], time: Duration| {
        let deadline = runner.deadline.map(|end| end.min(Instant::now() + total));
        let runner = Runner { workers, deadline, ..runner.with(runner.program) };
        let trials = runner.run_all(pairs, runner.stop_after(time), |_, _| false)?;
        Ok(trials.iter().map(Reply::of).collect())
    }
}

pub struct Survey {
    pub problem: &'static Problem,
    /// The failure that is reported.
    pub failure: Reply,
    /// In the table's order, without the inputs that there was no time for.
    pub replies: Vec<Reply>,
    /// How long each run may take.
    pub time: Duration,
    /// The passes and failures of the search and the shrinking.
    pub earlier: Vec<Reply>,
}

impl Survey {
    pub fn of(runner: &Runner, failure: &Trial) -> io::Result<Self> {
        // A slow program's answers are worth a wait, but a hang's are not.
        let seconds = if failure.verdict().is_limit() { 3.5..=3.5 } else { 15.0..=20.0 };
        let (verdicts, time) = (&runner.record.verdicts, runner.quick_time());
        Self::take(runner.problem, Reply::of(failure), verdicts, time, ask_for(runner, seconds))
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
        known.extend(ask(&unknown, time)?.into_iter().map(|reply| (reply.pair, reply)));
        let replies = pairs.iter().filter_map(|pair| known.remove(pair)).collect();
        Ok(Self { problem, failure, replies, time, earlier })
    }

    /// A run that reached the time limit was also still running when the others were stopped.
    pub fn kind(&self, reply: &Reply) -> Verdict {
        let is_late = reply.verdict == Verdict::TimeLimit;
        let has_stopped_runs = self.replies.iter().any(Reply::was_stopped);
        if is_late && has_stopped_runs { Verdict::Unfinished } else { reply.verdict }
    }
}
