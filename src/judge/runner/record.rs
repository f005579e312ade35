//! What the runs so far add up to.

use crate::check::Layout;
use crate::judge::process::End;
use crate::judge::verdict::{Trial, Verdict};
use crate::problem::Pair;
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

pub struct Failure {
    pub trial: Trial,
    /// Whether its two runs agreed.
    pub repeated: bool,
}

/// A run that did not pass and did not count, because the judge or the machine may be at fault.
#[derive(Clone, Copy)]
pub struct Excused {
    pub pair: Pair,
    pub verdict: Verdict,
    pub time: Duration,
}

#[derive(Default)]
pub struct Record {
    pub verdicts: HashMap<Pair, Verdict>,
    pub longest_to_exit: Duration,
    pub excused: Option<Excused>,
    /// The fields from here on are about the runs that passed.
    pub slowest: Option<(Duration, Pair)>,
    pub largest: Option<(u64, Pair)>,
    /// The first input with each layout.
    pub layouts: BTreeMap<Layout, Pair>,
    pub wrote_to_stderr: Option<Pair>,
}

impl Record {
    pub fn add(&mut self, trial: &Trial) {
        let (pair, usage) = (trial.pair, trial.run.usage);
        self.verdicts.insert(pair, trial.verdict());
        if matches!(trial.run.end, End::Exited(_)) && !trial.verdict().is_limit() {
            self.longest_to_exit = self.longest_to_exit.max(usage.time);
        }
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
