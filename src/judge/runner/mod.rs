//! Running inputs through a program, on all cores. Each call says when its runs stop.

mod first_failure;
mod machine;
mod record;
#[cfg(test)]
mod tests;

pub use first_failure::Goal;
pub use machine::{Job, Machine, Stop};
pub use record::{Excused, Failure, Record};

use super::cases;
use super::language::Program;
use super::process::{self, End, Limits};
use super::verdict::Trial;
use crate::error::context;
use crate::problem::{Pair, Problem};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, thread};

pub struct Runner<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub machine: &'a dyn Machine,
    pub limits: Limits,
    pub workers: usize,
    pub record: Record,
    /// No run goes on after this.
    pub deadline: Option<Instant>,
}

impl<'a> Runner<'a> {
    pub fn new(
        problem: &'static Problem,
        program: &'a Program,
        machine: &'a dyn Machine,
        limits: Limits,
    ) -> io::Result<Self> {
        // One worker a core, but no more than could all reach the memory limit together.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let room = process::available_memory().map(|bytes| (bytes / limits.memory) as usize);
        let workers = room.unwrap_or(cores).clamp(1, cores);
        let (record, deadline) = (Record::default(), None);
        let runner = Self { problem, program, machine, limits, workers, record, deadline };
        // macOS scans a new program when it first starts, and that time must not count.
        if cfg!(target_os = "macos") && program.source.is_some() {
            runner.run(cases::sample(problem), runner.stop_after(Duration::from_secs(1)))?;
        }
        Ok(runner)
    }

    /// A runner like this one, for another program.
    pub fn with(&self, program: &'a Program) -> Self {
        Self { program, record: Record::default(), ..*self }
    }

    pub fn stop_after(&self, time: Duration) -> Stop {
        Stop { time, memory: self.limits.memory, deadline: self.deadline, watched_for: None }
    }

    /// Enough for a quick input, unless the program hangs on it.
    pub fn quick_time(&self) -> Duration {
        let least =
            (self.limits.time / 16).clamp(Duration::from_millis(100), Duration::from_millis(500));
        (4 * self.record.longest_to_exit).min(self.limits.time).max(least)
    }

    /// One run with the machine to itself. If the deadline cancels it, it is unfinished.
    pub fn run(&self, pair: Pair, stop: Stop) -> io::Result<Trial> {
        self.run_alone(&self.job(0, pair, stop))
    }

    /// The same, with `pair` written as `input`.
    pub fn run_as(&self, pair: Pair, input: String, stop: Stop) -> io::Result<Trial> {
        self.run_alone(&Job { input, ..self.job(0, pair, stop) })
    }

    fn run_alone(&self, job: &Job) -> io::Result<Trial> {
        let trial = self.machine.run(job, &|| false);
        self.machine.end_leftovers();
        trial
    }

    /// The trials of `pairs` in order, up to the first that `is_last`, however the cores share the
    /// work. `is_last` also gets the trial's index.
    pub fn run_all(
        &self,
        pairs: &[Pair],
        stop: Stop,
        is_last: impl Fn(usize, &Trial) -> bool + Sync,
    ) -> io::Result<Vec<Trial>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(pairs.len()));
        let work = |worker: usize| {
            let mut trials = Vec::new();
            loop {
                let i = next.fetch_add(1, Relaxed);
                let is_past_the_end = || i >= end.load(Relaxed);
                if is_past_the_end() || stop.is_overdue() {
                    end.fetch_min(i, Relaxed);
                    return trials;
                }
                let trial = self.machine.run(&self.job(worker, pairs[i], stop), &is_past_the_end);
                let new_end = match &trial {
                    Ok(trial) if trial.run.end == End::Cancelled => i,
                    Ok(trial) if !is_last(i, trial) => pairs.len(),
                    _ => i + 1,
                };
                end.fetch_min(new_end, Relaxed);
                trials.push((i, trial));
            }
        };
        let mut trials = thread::scope(|scope| -> io::Result<Vec<_>> {
            let start = |worker| thread::Builder::new().spawn_scoped(scope, move || work(worker));
            let others: io::Result<Vec<_>> =
                (1..self.workers.min(pairs.len())).map(start).collect();
            let others = others.map_err(|error| context("cannot start a thread", error))?;
            let mut trials = work(0);
            for other in others {
                trials.extend(other.join().expect("a worker does not panic"));
            }
            Ok(trials)
        })?;
        self.machine.end_leftovers();
        trials.sort_by_key(|&(i, _)| i);
        trials.into_iter().take(end.into_inner()).map(|(_, trial)| trial).collect()
    }

    fn job(&self, worker: usize, pair: Pair, stop: Stop) -> Job<'a> {
        let Self { problem, program, limits, .. } = *self;
        Job { problem, program, limits, worker, pair, input: format!("{pair}\n"), stop }
    }
}
