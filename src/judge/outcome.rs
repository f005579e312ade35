//! All that one judging found, as plain values for the report.

use super::diagnose::Diagnosis;
use super::language::CompileError;
use super::runner::{Failure, Record};
use super::shrink::Shrunk;

pub enum Ending {
    NotBuilt(CompileError),
    Passed,
    Failed { failure: Box<Failure>, shrunk: Shrunk, diagnosis: Box<Diagnosis> },
}

pub struct Outcome {
    pub ending: Ending,
    pub record: Record,
    /// What BOJ might refuse in the source, and faults that a checked program showed.
    pub warnings: Vec<String>,
    /// What may make the failure one of this machine alone.
    pub notes: Vec<String>,
}

impl Outcome {
    pub fn new(ending: Ending, record: Record, warning: Option<String>) -> Self {
        Self { ending, record, warnings: Vec::from_iter(warning), notes: Vec::new() }
    }
}
