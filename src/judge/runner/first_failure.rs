//! The search through many cases for the first that fails. A case that seems to fail is run again,
//! alone, before it counts.

use super::{Excused, Failure, Runner, Stop};
use crate::error::fail;
use crate::judge::process::{End, Purpose};
use crate::judge::progress;
use crate::judge::verdict::{Trial, Verdict};
use crate::problem::Pair;
use std::io;
use std::time::{Duration, Instant};

/// A cold disk or a virus scanner can delay a right program for longer than 17071's limit.
const SHORT_RUN: Duration = Duration::from_secs(1);
/// Where a full run takes longer than this, a slow case gets one short run and one full run.
const LONG_RUN: Duration = Duration::from_millis(2500);
/// A busy machine does not make a program's own time this many times longer.
const HANG: u32 = 4;
/// A batch's trials are all held at once.
const LARGEST_BATCH: usize = 256;

#[derive(Clone, Copy)]
pub enum Goal {
    /// Any failure. A case that has started gets its verdict, however late.
    Any { last_start: Option<Instant> },
    /// A failure like one that is known.
    Like { verdict: Verdict, deadline: Instant },
}

impl Goal {
    fn may_be_met(self, trial: &Trial) -> bool {
        match (self, trial.verdict()) {
            (Self::Any { .. }, verdict) => verdict != Verdict::Accepted,
            (Self::Like { verdict, .. }, Verdict::Unfinished) => verdict.is_limit(),
            // Otherwise shrinking would end on an input that only just fails.
            (_, Verdict::TimeLimit) if trial.run.end != End::Stopped => false,
            (Self::Like { verdict, .. }, other) => verdict.is_like(other),
        }
    }

    fn is_out_of_time(self, now: Instant) -> bool {
        match self {
            Self::Any { last_start: None } => false,
            Self::Any { last_start: Some(end) } | Self::Like { deadline: end, .. } => now >= end,
        }
    }
}

/// For a case's first run, beside other cases, and for its second, alone.
#[derive(Clone, Copy)]
struct Stops {
    first: Stop,
    second: Stop,
}

/// Whether other runs could write to a run's folder while it ran.
#[derive(Clone, Copy, PartialEq)]
enum Folder {
    Own,
    Shared,
}

impl Runner<'_> {
    /// The earliest of `cases` that meets `goal`. Cases that have been run before are skipped.
    pub fn first_failure(
        &mut self,
        cases: impl IntoIterator<Item = Pair>,
        goal: Goal,
    ) -> io::Result<Option<Failure>> {
        let doing = match goal {
            Goal::Any { .. } => "looking for a failure",
            Goal::Like { .. } => "looking for a smaller input",
        };
        let mut cases = cases.into_iter();
        let mut batch = Vec::new();
        while !goal.is_out_of_time(self.machine.now()) {
            self.fill(&mut batch, &mut cases);
            if batch.is_empty() {
                break;
            }
            let done = self.record.verdicts.len();
            let is_command = self.program.source.is_none();
            let is_side_by_side = self.workers > 1 && batch.len() > 1;
            let folder = if is_command && is_side_by_side { Folder::Shared } else { Folder::Own };
            let stops = self.stops(goal);
            let trials = self.run_all(&batch, stops.first, |i, trial| {
                progress::count(doing, done + i);
                goal.may_be_met(trial) || goal.is_out_of_time(self.machine.now())
            })?;
            batch.drain(..trials.len());
            for trial in trials {
                if let Some(failure) = self.settle(trial, goal, stops.second, folder)? {
                    return Ok(Some(failure));
                }
            }
        }
        Ok(None)
    }

    /// Batches are small at first: some cases take a search to find, and may not be needed.
    fn fill(&self, batch: &mut Vec<Pair>, cases: &mut impl Iterator<Item = Pair>) {
        let size = self.record.verdicts.len().max(16 * self.workers).min(LARGEST_BATCH);
        while batch.len() < size {
            let Some(pair) = cases.next() else { return };
            if !self.record.verdicts.contains_key(&pair) && !batch.contains(&pair) {
                batch.push(pair);
            }
        }
    }

    fn stops(&self, goal: Goal) -> Stops {
        // The extra quarter shows whether a slow program is right, and close to the limit.
        let full = (self.limits.time * 5 / 4).max(SHORT_RUN);
        // After an excused run, only one to the limit can show whether the program hangs by chance.
        let is_whole = full <= LONG_RUN || self.record.excused.is_some();
        let (first, deadline) = match goal {
            Goal::Like { deadline, .. } => (self.quick_time(), Some(deadline)),
            Goal::Any { .. } if is_whole => (self.limits.time.max(SHORT_RUN), None),
            Goal::Any { .. } => (SHORT_RUN, None),
        };
        let after = |time: Duration| Stop { deadline, ..self.stop_after(time) };
        Stops { first: after(first), second: after(full) }
    }

    /// Records a trial, after a second run if it may meet the goal. Gives its failure if it does.
    fn settle(
        &mut self,
        first: Trial,
        goal: Goal,
        stop: Stop,
        folder: Folder,
    ) -> io::Result<Option<Failure>> {
        if !goal.may_be_met(&first) {
            self.record.add(&first);
            return Ok(None);
        }
        let second = self.run_again(&first, stop)?;
        if second.run.end == End::Cancelled {
            return Ok(None);
        }
        if second.verdict() == Verdict::Unfinished {
            // A failure that is known must not be lost.
            let Goal::Any { .. } = goal else { return Ok(None) };
            fail!(
                "no verdict on {}: it reached the limit on processor time, as many threads can",
                first.pair
            );
        }
        let repeated = match rule(&first, &second, folder) {
            Ruling::Repeated => goal.may_be_met(&second),
            Ruling::NotRepeated => false,
            Ruling::OnlySecondCounts => {
                self.excuse(&first, &second);
                return self.settle(second, goal, stop, Folder::Own);
            }
        };
        // Only the second run has looks, so it is kept unless it would change the verdict.
        let keeps_second =
            first.verdict() == Verdict::Unfinished || first.verdict() == second.verdict();
        let trial = if keeps_second { second } else { first };
        self.record.add(&trial);
        // A known failure is not given up for one that comes by chance.
        let counts = repeated || matches!(goal, Goal::Any { .. });
        Ok(counts.then_some(Failure { trial, repeated }))
    }

    fn excuse(&mut self, first: &Trial, second: &Trial) {
        let (pair, verdict, time) = (first.pair, first.verdict(), first.run.usage.time);
        // A program that always needs longer than a short run has done nothing strange.
        if verdict != Verdict::Unfinished || took_far_longer(first, second) {
            self.record.excused.get_or_insert(Excused { pair, verdict, time });
        }
        // Any other failure came from sharing a folder.
        if !matches!(verdict, Verdict::TimeLimit | Verdict::Unfinished) {
            self.workers = 1;
        }
    }

    /// With looks, if it may exceed a limit. A look must never be why a program fails.
    fn run_again(&self, first: &Trial, stop: Stop) -> io::Result<Trial> {
        let may_exceed = first.verdict().is_limit() || first.verdict() == Verdict::Unfinished;
        let watched_for = may_exceed.then_some(Purpose::Verdict);
        let trial = self.run(first.pair, Stop { watched_for, ..stop })?;
        let is_broken = matches!(trial.verdict(), Verdict::RuntimeError | Verdict::WrongAnswer);
        // Only the limit on processor time stops it so early, as when the judge itself was stopped.
        let is_cut_short = trial.verdict() == Verdict::Unfinished && trial.run.end == End::Stopped;
        if is_broken && !trial.run.looks.is_empty() || is_cut_short {
            self.run(first.pair, stop)
        } else {
            Ok(trial)
        }
    }
}

#[derive(Debug, PartialEq)]
enum Ruling {
    Repeated,
    /// The failure stands, but the program does not always fail so.
    NotRepeated,
    /// The first run was stopped too early, or delayed, or shared its folder with other runs.
    OnlySecondCounts,
}

fn took_far_longer(first: &Trial, second: &Trial) -> bool {
    first.run.usage.time >= HANG * second.run.usage.time
}

fn rule(first: &Trial, second: &Trial, folder: Folder) -> Ruling {
    let hung = first.run.end == End::Stopped && took_far_longer(first, second);
    match first.verdict() {
        Verdict::Unfinished if second.run.end == End::Stopped => Ruling::Repeated,
        verdict if verdict.is_like(second.verdict()) => Ruling::Repeated,
        Verdict::TimeLimit if hung => Ruling::NotRepeated,
        Verdict::TimeLimit | Verdict::Unfinished => Ruling::OnlySecondCounts,
        _ if folder == Folder::Shared => Ruling::OnlySecondCounts,
        _ => Ruling::NotRepeated,
    }
}

#[cfg(test)]
mod tests {
    use super::{Folder::*, Ruling::*, Verdict::*, *};
    use crate::judge::made_up;

    #[test]
    fn only_what_the_judge_may_have_caused_is_excused() {
        let ended = |verdict, ms| made_up::trial(Pair { n: 5, k: 17 }, verdict, ms);
        let stopped = |verdict, ms| {
            let mut trial: Trial = ended(verdict, ms);
            trial.run.end = End::Stopped;
            trial
        };
        let cases = [
            (ended(WrongAnswer, 1), ended(WrongAnswer, 1), Shared, Repeated),
            (stopped(MemoryLimit, 1900), stopped(TimeLimit, 2000), Own, Repeated),
            (stopped(TimeLimit, 2000), stopped(MemoryLimit, 1900), Own, Repeated),
            (stopped(Unfinished, 1000), stopped(TimeLimit, 10_000), Own, Repeated),
            (stopped(Unfinished, 1000), ended(TimeLimit, 8100), Own, OnlySecondCounts),
            (stopped(Unfinished, 1000), ended(Accepted, 1), Own, OnlySecondCounts),
            (stopped(TimeLimit, 2000), ended(Accepted, 1), Own, NotRepeated),
            (stopped(TimeLimit, 2000), ended(Accepted, 1), Shared, NotRepeated),
            (stopped(TimeLimit, 2000), ended(Accepted, 1800), Own, OnlySecondCounts),
            (ended(TimeLimit, 600), ended(Accepted, 1), Own, OnlySecondCounts),
            (ended(WrongAnswer, 1), ended(Accepted, 1), Own, NotRepeated),
            (ended(WrongAnswer, 1), ended(RuntimeError, 1), Own, NotRepeated),
            (ended(WrongAnswer, 1), ended(Accepted, 1), Shared, OnlySecondCounts),
        ];
        for (i, (first, second, folder, ruling)) in cases.into_iter().enumerate() {
            assert_eq!(rule(&first, &second, folder), ruling, "case {i}");
        }
    }
}
