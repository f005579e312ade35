//! How a failing program does on one fixed set of quick inputs.

use super::cases;
use super::process::End;
use super::runner::Runner;
use super::verdict::{Trial, Verdict};
use crate::problem::{Pair, Problem};
use std::io;
use std::sync::Mutex;
use std::time::Duration;

/// The survey ends early once its runs have used this much time. Where the failure is not a limit,
/// a run that ends counts for a sixteenth: a slow program's answers are worth the wait.
const TIME: Duration = Duration::from_millis(3500);

/// What a program did with one input.
pub struct Reply {
    pub pair: Pair,
    pub verdict: Verdict,
    /// What it printed, if that was a wrong answer.
    pub output: String,
}

impl Reply {
    pub fn of(trial: &Trial) -> Self {
        let (pair, verdict) = (trial.pair, trial.verdict());
        let output = if verdict == Verdict::WrongAnswer { &trial.run.stdout } else { "" };
        Self { pair, verdict, output: output.into() }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

pub struct Survey {
    pub problem: &'static Problem,
    /// In the table's order, without the inputs that there was no time for.
    pub replies: Vec<Reply>,
    /// Each run that was stopped, or was too slow, had at least this long.
    pub time: Duration,
    /// How many such runs are not among the replies.
    pub left_out: usize,
    /// Each input of the search and the shrinking, and whether it passed.
    pub earlier: Vec<(Pair, bool)>,
}

impl Survey {
    pub fn take(runner: &Runner, failure: &Trial) -> io::Result<Self> {
        let (problem, verdicts) = (runner.problem, &runner.record.verdicts);
        let known = |pair: Pair| match *verdicts.get(&pair)? {
            _ if pair == failure.pair => Some(Reply::of(failure)),
            // The record has no outputs.
            Verdict::WrongAnswer | Verdict::Unfinished => None,
            verdict => Some(Reply { pair, verdict, output: String::new() }),
        };
        let pairs = cases::survey(problem);
        let unknown = Vec::from_iter(pairs.iter().copied().filter(|&pair| known(pair).is_none()));

        let time = runner.quick_time();
        // A COMMAND's runs share a folder, and nothing here is run twice.
        let workers = if runner.program.source.is_some() { runner.workers } else { 1 };
        let used = Mutex::new(Duration::ZERO);
        let is_last = |_, trial: &Trial| {
            let counts_fully = failure.verdict().is_limit() || trial.run.end == End::Stopped;
            let mut used = used.lock().expect("no worker panics");
            *used += trial.run.usage.time / if counts_fully { 1 } else { 16 };
            *used >= TIME
        };
        let surveyor = Runner { workers, ..runner.with(runner.program) };
        let trials = surveyor.run_all(&unknown, runner.stop_after(time), is_last)?;

        let reply = |pair: Pair| trials.iter().find(|trial| trial.pair == pair).map(Reply::of);
        let replies = pairs.into_iter().filter_map(|pair| known(pair).or_else(|| reply(pair)));
        let mut replies = Vec::from_iter(replies);
        // An unfinished run may only be slow. It counts if a quick input has reached a limit.
        let (all, hangs) = (replies.len(), replies.iter().any(|reply| reply.verdict.is_limit()));
        replies.retain(|reply| hangs || reply.verdict != Verdict::Unfinished);
        let left_out = all - replies.len();
        let finished = verdicts.iter().filter(|&(_, &verdict)| verdict != Verdict::Unfinished);
        let earlier = finished.map(|(&pair, &verdict)| (pair, verdict == Verdict::Accepted));
        let time = time.min(runner.limits.time);
        Ok(Self { problem, replies, left_out, time, earlier: earlier.collect() })
    }

    /// The reply to the problem's first sample.
    pub fn sample(&self) -> Option<&Reply> {
        self.replies.iter().find(|reply| reply.pair == cases::sample(self.problem))
    }
}
