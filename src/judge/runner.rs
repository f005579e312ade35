//! The search through many cases for the first that fails, and the record of what was run.

use super::process::End;
use super::progress;
use super::rig::{Rig, Trial};
use super::second_run::{self, Attempt, Excuse, HANG, LEAST_PATIENCE, Ruling};
use super::verdict::Verdict;
use crate::check::Layout;
use crate::problem::Pair;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Goal {
    /// Any failure. No case starts after the instant, but one that has started gets its verdict.
    Any(Option<Instant>),
    /// A verdict like this one, twice in a row. Runs are cut off at the instant.
    Again(Verdict, Instant),
}

impl Goal {
    fn is_met(self, trial: &Trial) -> bool {
        match (self, trial.verdict()) {
            (Self::Any(_), verdict) => verdict != Verdict::Accepted,
            (_, Verdict::TimeLimit) if trial.run.end != End::Stopped => false,
            (Self::Again(wanted, _), verdict) => verdict.is_like(wanted),
        }
    }
}

pub struct Failure {
    pub trial: Trial,
    /// Whether a second run, alone, gave a like verdict.
    pub repeated: bool,
}

/// What the runs so far add up to. All but `verdicts` speak of the runs that passed.
#[derive(Default)]
pub struct Record {
    pub verdicts: HashMap<Pair, Verdict>,
    pub slowest: Option<(Duration, Pair)>,
    pub largest: Option<(u64, Pair)>,
    /// The first input with each layout.
    pub layouts: BTreeMap<Layout, Pair>,
    pub wrote_to_stderr: Option<Pair>,
    /// The first failure that did not count.
    pub excused: Option<(Excuse, Pair)>,
}

impl Record {
    fn add(&mut self, trial: &Trial) {
        let (pair, usage) = (trial.pair, trial.run.usage);
        self.verdicts.insert(pair, trial.verdict());
        let Ok(layout) = trial.result else { return };
        if self.slowest.is_none_or(|(slowest, _)| usage.time > slowest) {
            self.slowest = Some((usage.time, pair));
        }
        if usage.memory > self.largest.map(|(largest, _)| largest) {
            self.largest = usage.memory.map(|memory| (memory, pair));
        }
        self.layouts.entry(layout).or_insert(pair);
        if !trial.run.stderr.is_empty() {
            self.wrote_to_stderr.get_or_insert(pair);
        }
    }
}

pub struct Runner<'a> {
    pub rig: Rig<'a>,
    pub record: Record,
}

impl<'a> Runner<'a> {
    pub fn new(rig: Rig<'a>) -> Self {
        let patience = rig.limits.time.max(LEAST_PATIENCE);
        Self { rig: Rig { patience, ..rig }, record: Record::default() }
    }

    /// The earliest of `cases` that meets `goal`. Cases that have been run before are skipped.
    pub fn first_failure(
        &mut self,
        mut cases: impl Iterator<Item = Pair>,
        goal: Goal,
    ) -> io::Result<Option<Failure>> {
        let doing = match goal {
            Goal::Any(_) => "looking for a failure",
            Goal::Again(..) => "shrinking the failure",
        };
        let mut batch: Vec<Pair> = Vec::new();
        while !self.rig_for(goal).is_overdue() {
            let (rig, done) = (self.rig_for(goal), self.record.verdicts.len());
            // Small batches at first: some cases take a search to find, and may not be needed.
            while batch.len() < done.clamp(16 * rig.workers, 128 * rig.workers) {
                let Some(pair) = cases.next() else { break };
                if !self.record.verdicts.contains_key(&pair) && !batch.contains(&pair) {
                    batch.push(pair);
                }
            }
            if batch.is_empty() {
                break;
            }
            let shared_a_folder =
                rig.program.source().is_none() && rig.workers.min(batch.len()) > 1;
            let trials = rig.run_until(&batch, |i, trial| {
                progress::count(doing, done + i);
                goal.is_met(trial)
            })?;
            batch.drain(..trials.len());
            for trial in trials {
                if let Some(failure) = self.settle(trial, goal, shared_a_folder)? {
                    return Ok(Some(failure));
                }
            }
        }
        Ok(None)
    }

    fn rig_for(&self, goal: Goal) -> Rig<'a> {
        match goal {
            Goal::Any(last_start) => Rig { last_start, ..self.rig },
            // Without the extra quarter, shrinking would home in on an input that only just fails.
            Goal::Again(_, end) => {
                let patience = self.rig.limits.time * 5 / 4;
                Rig { patience, last_start: Some(end), cuts_off: true, ..self.rig }
            }
        }
    }

    /// Records a trial, after running a suspect again alone. Gives its failure if it counts.
    fn settle(
        &mut self,
        first: Trial,
        goal: Goal,
        shared_a_folder: bool,
    ) -> io::Result<Option<Failure>> {
        if !goal.is_met(&first) {
            self.record.add(&first);
            return Ok(None);
        }
        let Some(second) = self.rig_for(goal).run_alone(first.pair)? else {
            return Ok(None);
        };
        let ruling = second_run::rule(attempt(&first), attempt(&second), shared_a_folder);
        if let Ruling::Excused(excuse) = ruling {
            self.record.excused.get_or_insert((excuse, first.pair));
            // So that the same excuse cannot serve again for a real fault.
            match excuse {
                Excuse::Noise => {
                    self.rig.patience = LEAST_PATIENCE.max(HANG * self.rig.limits.time)
                }
                Excuse::SharedFolder => self.rig.workers = 1,
            }
            return self.settle(second, goal, false);
        }
        self.record.add(&first);
        let repeated = ruling == Ruling::Confirmed && goal.is_met(&second);
        let counts = repeated || matches!(goal, Goal::Any(_));
        Ok(counts.then_some(Failure { trial: first, repeated }))
    }
}

fn attempt(trial: &Trial) -> Attempt {
    let finished = trial.run.end != End::Stopped;
    Attempt { verdict: trial.verdict(), time: trial.run.usage.time, finished }
}
