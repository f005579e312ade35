//! All that one judging found, as plain values for the report.

use super::diagnose::Diagnosis;
use super::language::CompileError;
use super::runner::{Failure, Record};
use super::shrink::Shrunk;

pub enum Ending {
    NotBuilt(CompileError),
    Passed { warning: Option<String> },
    Failed { failure: Box<Failure>, shrunk: Shrunk, diagnosis: Diagnosis },
}

pub struct Outcome {
    pub ending: Ending,
    pub record: Record,
    pub build_warnings: Vec<String>,
    /// Whether the source was not UTF-8, and lost some of its text.
    pub is_garbled: bool,
}

impl Outcome {
    pub fn of(ending: Ending) -> Self {
        Self { ending, record: Record::default(), build_warnings: Vec::new(), is_garbled: false }
    }
}
