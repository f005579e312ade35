//! Running inputs through a program, on all cores. Each call says when its runs stop.

mod first_failure;
mod record;

pub use first_failure::Goal;
pub use record::{Excused, Failure, Record};

use super::language::Program;
use super::process::{self, End, Limits};
use super::verdict::{self, Trial};
use super::workspace::Workspace;
use super::{cases, fold};
use crate::check;
use crate::error::context;
use crate::problem::{Pair, Problem};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, thread};

/// When runs stop. It may be before or after the limits, which alone decide the verdict.
#[derive(Clone, Copy)]
pub struct Stop {
    /// For each run.
    pub time: Duration,
    pub memory: u64,
    /// For all runs together. Those that it cancels give no trial.
    pub deadline: Option<Instant>,
    /// Whether to look at the stack of a run that nears a limit.
    pub is_watched: bool,
}

pub struct Runner<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub workspace: &'a Workspace,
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
        workspace: &'a Workspace,
        limits: Limits,
    ) -> io::Result<Self> {
        // One worker a core, but no more than could all reach the memory limit together.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let room = process::available_memory().map(|bytes| (bytes / limits.memory) as usize);
        let workers = room.unwrap_or(cores).clamp(1, cores);
        let (record, deadline) = (Record::default(), None);
        let runner = Self { problem, program, workspace, limits, workers, record, deadline };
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
        Stop { time, memory: self.limits.memory, deadline: self.deadline, is_watched: false }
    }

    /// Enough for a quick input, unless the program hangs on it.
    pub fn quick_time(&self) -> Duration {
        let least =
            (self.limits.time / 16).clamp(Duration::from_millis(100), Duration::from_millis(500));
        (4 * self.record.longest_to_exit).min(self.limits.time).max(least)
    }

    /// One run with the machine to itself. If the deadline cancels it, it is unfinished.
    pub fn run(&self, pair: Pair, stop: Stop) -> io::Result<Trial> {
        self.run_as(pair, &format!("{pair}\n"), stop)
    }

    /// The same, with `pair` written as `input`.
    pub fn run_as(&self, pair: Pair, input: &str, stop: Stop) -> io::Result<Trial> {
        let trial = self.run_in_worker(0, pair, input, stop, || false);
        self.workspace.session.end_leftovers();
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
                let input = format!("{}\n", pairs[i]);
                let trial = self.run_in_worker(worker, pairs[i], &input, stop, is_past_the_end);
                match &trial {
                    Ok(trial) if trial.run.end == End::Cancelled => end.fetch_min(i, Relaxed),
                    Ok(trial) if !is_last(i, trial) => 0,
                    _ => end.fetch_min(i + 1, Relaxed),
                };
                trials.push((i, trial));
            }
        };
        let mut trials = thread::scope(|scope| -> io::Result<Vec<_>> {
            let start = |worker| thread::Builder::new().spawn_scoped(scope, move || work(worker));
            let others: io::Result<Vec<_>> =
                (1..self.workers.min(pairs.len())).map(start).collect();
            let others = others.map_err(|error| context("cannot start a thread", error))?;
            let own = work(0).into_iter();
            Ok(own.chain(others.into_iter().flat_map(|w| w.join().expect("no panic"))).collect())
        })?;
        self.workspace.session.end_leftovers();
        trials.sort_by_key(|&(i, _)| i);
        trials.into_iter().take(end.into_inner()).map(|(_, trial)| trial).collect()
    }

    fn run_in_worker(
        &self,
        worker: usize,
        pair: Pair,
        input: &str,
        stop: Stop,
        is_cancelled: impl Fn() -> bool,
    ) -> io::Result<Trial> {
        let (folder, input) = self.workspace.prepare(worker, input)?;
        let watched = (stop.is_watched && self.program.has_looks).then_some(self.limits);
        let mut command = self.program.command(&folder, watched.is_some());
        command.stdin(input.0.try_clone()?);
        let limits = Limits { time: stop.time, memory: stop.memory, ..self.limits };
        let is_cancelled = || is_cancelled() || stop.is_overdue();
        let (mut run, stdout) = process::run(&mut command, &folder, limits, watched, is_cancelled)?;
        if let Some(source) = &self.program.source {
            run.stderr = source.in_users_terms(&run.stderr);
        }
        let (answer, reading) = ((self.problem.solver)(pair), input.reading());

        // However many workers there are, the judge holds one whole output at a time.
        static WHOLE_OUTPUT: Mutex<()> = Mutex::new(());
        let _turn = WHOLE_OUTPUT.lock();
        let whole = stdout.read()?;
        let result = verdict::assess(&run, check::check(pair, &answer, &whole), self.limits);
        let (output, got) = match &result {
            Ok(_) => Default::default(),
            Err(reason) => (fold::ends(&whole), fold::output(&whole, reason.word())),
        };
        Ok(Trial { pair, run, output, got, reading, result })
    }
}

impl Stop {
    fn is_overdue(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
