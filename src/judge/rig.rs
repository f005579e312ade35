//! Running chosen inputs through a program, on all cores.

use super::language::Program;
use super::process::{self, Limits, Run};
use super::verdict::{self, Reason, Verdict};
use super::workspace::{Reading, Workspace};
use crate::check::Layout;
use crate::problem::{Pair, Problem};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Everything that a run needs but its input.
#[derive(Clone, Copy)]
pub struct Rig<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program<'a>,
    pub workspace: &'a Workspace,
    pub workers: usize,
    pub limits: Limits,
    /// When a run is stopped, which may be before or after the time limit.
    pub patience: Duration,
    /// No input but the first starts after this instant.
    pub last_start: Option<Instant>,
    /// Whether runs still going at that instant are abandoned.
    pub cuts_off: bool,
}

/// One run, assessed. A right output is not kept.
pub struct Trial {
    pub pair: Pair,
    pub run: Run,
    pub reading: Reading,
    pub result: Result<Layout, Reason>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or_else(Reason::verdict, |_| Verdict::Accepted)
    }
}

impl<'a> Rig<'a> {
    pub fn new(
        problem: &'static Problem,
        program: &'a Program,
        workspace: &'a Workspace,
        limits: Limits,
    ) -> Self {
        // One worker a core, but no more than could all reach the memory limit together.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let room = process::available_memory().map(|bytes| (bytes / limits.memory) as usize);
        let (workers, patience) = (room.unwrap_or(cores).clamp(1, cores), limits.time);
        Self {
            problem,
            program,
            workspace,
            workers,
            limits,
            patience,
            last_start: None,
            cuts_off: false,
        }
    }

    pub fn is_overdue(&self) -> bool {
        self.last_start.is_some_and(|instant| Instant::now() >= instant)
    }

    /// One run with the machine to itself; `None` if it was cut off.
    pub fn run_alone(&self, pair: Pair) -> io::Result<Option<Trial>> {
        Ok(self.run_until(&[pair], |_, _| true)?.pop())
    }

    /// The trials of `pairs` in order, up to the first that `is_last`, however the cores happen to
    /// interleave. `is_last` also gets the trial's index.
    pub fn run_until(
        &self,
        pairs: &[Pair],
        is_last: impl Fn(usize, &Trial) -> bool + Sync,
    ) -> io::Result<Vec<Trial>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(pairs.len()));
        let trials = Mutex::new(Vec::from_iter(pairs.iter().map(|_| None)));
        let work = |worker: usize| {
            loop {
                let i = next.fetch_add(1, Relaxed);
                let unwanted = || i >= end.load(Relaxed) || self.cuts_off && self.is_overdue();
                if unwanted() || (i > 0 && self.is_overdue()) {
                    return;
                }
                let trial = self.run(pairs[i], worker, unwanted).transpose();
                if !matches!(&trial, Some(Ok(trial)) if !is_last(i, trial)) {
                    end.fetch_min(i + 1, Relaxed);
                }
                trials.lock().expect("no worker panics")[i] = trial;
            }
        };
        thread::scope(|scope| {
            for worker in 0..self.workers.min(pairs.len()) {
                scope.spawn(move || work(worker));
            }
        });
        self.workspace.session.end_strays();
        let trials = trials.into_inner().expect("no worker panics").into_iter();
        trials.take(end.into_inner()).map_while(|trial| trial).collect()
    }

    fn run(
        &self,
        pair: Pair,
        worker: usize,
        unwanted: impl Fn() -> bool,
    ) -> io::Result<Option<Trial>> {
        let (folder, input) = self.workspace.lay_out(worker, pair)?;
        let mut command = self.program.command(&folder);
        let stop = Limits { time: self.patience, ..self.limits };
        let run = process::run(command.stdin(input.0.try_clone()?), stop, unwanted)?;
        Ok(run.map(|mut run| {
            let result = verdict::assess(pair, &(self.problem.solver)(pair), &run, self.limits);
            if result.is_ok() {
                run.stdout = String::new();
            }
            if let Some(source) = self.program.source() {
                run.stderr = source.in_users_terms(&run.stderr);
            }
            Trial { pair, run, reading: input.reading(), result }
        }))
    }
}
