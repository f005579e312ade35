//! Running many cases on all cores, up to the first that fails.

use super::procfs;
use super::program::Program;
use super::run::{self, End, Limits, Run};
use super::verdict::{self, Failure, Verdict};
use super::workspace::Workspace;
use crate::check::Layout;
use crate::output;
use crate::problem::{Pair, Problem};
use crate::text::counted;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Goal {
    /// Any failure. No case starts after the instant, but one that has started gets its verdict.
    Any(Instant),
    /// This verdict again, twice in a row. Runs are cut off at the instant.
    Again(Verdict, Instant),
}

impl Goal {
    fn is_overdue(self) -> bool {
        let (Self::Any(deadline) | Self::Again(_, deadline)) = self;
        Instant::now() >= deadline
    }
}

/// What the runs so far add up to.
#[derive(Default)]
pub struct Record {
    pub verdicts: HashMap<Pair, Verdict>,
    pub slowest: Option<(Duration, Pair)>,
    pub largest: Option<(u64, Pair)>,
    /// The first input whose right answer came in another line layout.
    pub other_layout: Option<Pair>,
}

pub struct Jury<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub workspace: &'a Workspace,
    pub record: Record,
}

struct Outcome {
    pair: Pair,
    time: Duration,
    memory: Option<u64>,
    result: Result<Layout, Box<Failure>>,
}

impl Jury<'_> {
    /// The earliest of `cases` that meets `goal`, however the cores happen to interleave.
    /// Cases that have been run before are skipped.
    pub fn first_failure(
        &mut self,
        mut cases: impl Iterator<Item = Pair>,
        goal: Goal,
    ) -> io::Result<Option<Failure>> {
        let workers = self.workers();
        let mut batch: Vec<Pair> = Vec::new();
        while !goal.is_overdue() || self.record.verdicts.is_empty() {
            // Small batches at first: some cases take a search to find, and may not be needed.
            let size = self.record.verdicts.len().clamp(16 * workers, 128 * workers);
            while batch.len() < size {
                let Some(pair) = cases.next() else { break };
                if !self.record.verdicts.contains_key(&pair) && !batch.contains(&pair) {
                    batch.push(pair);
                }
            }
            if batch.is_empty() {
                break;
            }
            let outcomes = self.run_together(&batch, workers, goal)?;
            self.workspace.end_strays();
            batch.drain(..outcomes.len());
            for outcome in outcomes {
                if let Some(failure) = self.settle(outcome, goal)? {
                    return Ok(Some(failure));
                }
            }
        }
        Ok(None)
    }

    /// One a core, but no more than could all reach the memory limit together.
    fn workers(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let room = procfs::available_memory().map(|bytes| (bytes / self.limits.memory) as usize);
        room.unwrap_or(cores).clamp(1, cores)
    }

    /// The outcomes of the first cases of `batch`, up to a suspect or the deadline.
    fn run_together(&self, batch: &[Pair], workers: usize, goal: Goal) -> io::Result<Vec<Outcome>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(batch.len()));
        let outcomes = Mutex::new(Vec::from_iter(batch.iter().map(|_| None)));
        let work = |worker: usize| {
            loop {
                let i = next.fetch_add(1, Relaxed);
                let unwanted = || i >= end.load(Relaxed);
                if unwanted() || (i > 0 && goal.is_overdue()) {
                    return;
                }
                progress(self.record.verdicts.len() + i, goal);
                let outcome = self.run_case(batch[i], worker, goal, unwanted).transpose();
                if !matches!(&outcome, Some(Ok(outcome)) if !is_suspect(outcome, goal)) {
                    end.fetch_min(i + 1, Relaxed);
                }
                outcomes.lock().expect("no worker panics")[i] = outcome;
            }
        };
        thread::scope(|scope| {
            for worker in 0..workers {
                scope.spawn(move || work(worker));
            }
        });
        let outcomes = outcomes.into_inner().expect("no worker panics").into_iter();
        outcomes.take(end.into_inner()).map_while(|outcome| outcome).collect()
    }

    fn run_case(
        &self,
        pair: Pair,
        worker: usize,
        goal: Goal,
        unwanted: impl Fn() -> bool,
    ) -> io::Result<Option<Outcome>> {
        // A file, not a pipe: fast-input templates ask for its size or map it. It is not emptied
        // first, since some file systems answer that with a flush to disk.
        let path = self.workspace.folder.join(format!("case{worker}"));
        let mut input = File::options().write(true).create(true).truncate(false).open(&path)?;
        let line = format!("{pair}\n");
        input.write_all(line.as_bytes())?;
        input.set_len(line.len() as u64)?;

        let mut patience = self.limits;
        if let Goal::Again(Verdict::TimeLimit, _) = goal {
            // Otherwise shrinking would home in on an input that only just fails, and not always.
            patience.time += patience.time / 4;
        }
        let cut_off = || matches!(goal, Goal::Again(..)) && goal.is_overdue();
        let mut command = self.program.command();
        let run =
            run::run(command.stdin(File::open(&path)?), patience, || unwanted() || cut_off())?;
        Ok(run.map(|run: Run| Outcome {
            pair,
            time: run.time,
            memory: run.memory,
            result: verdict::assess(pair, &(self.problem.solver)(pair), run, self.limits),
        }))
    }

    /// Records an outcome, after running a suspect again alone. Gives its failure if it counts.
    fn settle(&mut self, first: Outcome, goal: Goal) -> io::Result<Option<Failure>> {
        if !is_suspect(&first, goal) {
            self.record.add(&first);
            return Ok(None);
        }
        let Some(second) = self.run_case(first.pair, 0, goal, || false)? else {
            return Ok(None);
        };
        let repeated = second.verdict() == first.verdict() && is_suspect(&second, goal);
        // Sharing the machine can make a program slow, but it cannot excuse any other failure.
        let excused = !repeated && first.verdict() == Verdict::TimeLimit;
        let outcome = if excused { second } else { first };
        self.record.add(&outcome);
        let counts = repeated || matches!(goal, Goal::Any(_));
        let failure = outcome.result.err().filter(|_| counts);
        Ok(failure.map(|failure| Failure { repeated, ..*failure }))
    }
}

fn is_suspect(outcome: &Outcome, goal: Goal) -> bool {
    match (&outcome.result, goal) {
        (Ok(_), _) => false,
        (Err(_), Goal::Any(_)) => true,
        (Err(failure), Goal::Again(verdict, _)) => {
            let clear = verdict != Verdict::TimeLimit || failure.run.end == End::Stopped;
            failure.verdict == verdict && clear
        }
    }
}

impl Outcome {
    fn verdict(&self) -> Verdict {
        let failure = self.result.as_ref().err();
        failure.map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}

impl Record {
    fn add(&mut self, outcome: &Outcome) {
        let &Outcome { pair, time, memory, .. } = outcome;
        self.verdicts.insert(pair, outcome.verdict());
        if self.slowest.is_none_or(|(slowest, _)| time > slowest) {
            self.slowest = Some((time, pair));
        }
        if memory > self.largest.map(|(largest, _)| largest) {
            self.largest = memory.map(|memory| (memory, pair));
        }
        if matches!(outcome.result, Ok(Layout::Other)) {
            self.other_layout.get_or_insert(pair);
        }
    }
}

fn progress(cases: usize, goal: Goal) {
    // Every case while they are few, and maybe slow.
    if cases < 500 || cases % 50 == 0 {
        let doing = match goal {
            Goal::Any(_) => "looking for a failure",
            Goal::Again(..) => "shrinking the failure",
        };
        show_progress(&format!("{doing}: {}", counted(cases, "case")));
    }
}

/// Replaces the line of progress, at a terminal only.
pub fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        output::note(&format!("\r{line:40}\r"));
    }
}
