//! How a failing program does on one fixed set of quick inputs.

use super::cases;
use super::process::End;
use super::runner::{Runner, Stop};
use super::verdict::{Trial, Verdict};
use crate::problem::{Pair, Problem};
use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The survey ends early once this much time has gone to runs that had to be stopped.
const TIME_FOR_HANGS: Duration = Duration::from_secs(3);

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
    /// When an unfinished run was stopped.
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
        let trials = run(runner, &unknown, time, failure.verdict())?;
        let reply = |pair: Pair| trials.iter().find(|trial| trial.pair == pair).map(Reply::of);
        let replies = pairs.into_iter().filter_map(|pair| known(pair).or_else(|| reply(pair)));
        let mut replies = Vec::from_iter(replies);
        // An unfinished run may only be slow. It counts if a quick input has reached a limit.
        let (all, hangs) = (replies.len(), replies.iter().any(|reply| reply.verdict.is_limit()));
        replies.retain(|reply| hangs || reply.verdict != Verdict::Unfinished);
        let left_out = all - replies.len();
        let finished = verdicts.iter().filter(|&(_, &verdict)| verdict != Verdict::Unfinished);
        let earlier = finished.map(|(&pair, &verdict)| (pair, verdict == Verdict::Accepted));
        Ok(Self { problem, replies, left_out, time, earlier: earlier.collect() })
    }

    /// The reply to the problem's first sample.
    pub fn sample(&self) -> Option<&Reply> {
        self.replies.iter().find(|reply| reply.pair == cases::sample(self.problem))
    }
}

fn run(
    runner: &Runner,
    pairs: &[Pair],
    time: Duration,
    verdict: Verdict,
) -> io::Result<Vec<Trial>> {
    // A program may be slow on every input. Its answers are worth more if they are the fault.
    let most = Duration::from_secs(if verdict.is_limit() { 2 } else { 30 });
    let stop = Stop { deadline: Some(Instant::now() + most), ..runner.stop_after(time) };
    // A COMMAND's runs share a folder, and nothing here is run twice.
    let workers = if runner.program.source.is_some() { runner.workers } else { 1 };
    let hangs = AtomicU32::new(0);
    Runner { workers, ..runner.with(runner.program) }.run_all(pairs, stop, |_, trial| {
        trial.run.end == End::Stopped && (hangs.fetch_add(1, Relaxed) + 1) * time >= TIME_FOR_HANGS
    })
}
