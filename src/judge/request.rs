//! What the judge is asked to do.

use super::language::Language;
use super::process::Limits;
use crate::check::OUTPUT_CAP;
use crate::problem::{Pair, Problem};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Options {
    pub problem: &'static Problem,
    /// These two replace the problem's limit and the language's extra.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub budget: Duration,
    /// The one input to run, with no shrinking and no survey.
    pub case: Option<Pair>,
    pub seed: u64,
}

pub enum Entry {
    File(PathBuf, &'static Language),
    /// Never empty.
    Command(Vec<OsString>),
}

pub struct Request {
    pub entry: Entry,
    pub options: Options,
}

impl Request {
    pub(super) fn limits(&self) -> Limits {
        let Options { problem, time_limit, memory_limit_mb, .. } = self.options;
        let memory = problem.memory_limit_mb << 20;
        let plain = Limits { time: problem.time_limit, memory, output: OUTPUT_CAP as u64 };
        let usual = match self.entry {
            Entry::File(_, language) => language.allow(plain),
            Entry::Command(_) => plain,
        };
        let memory = memory_limit_mb.map_or(usual.memory, |mb| mb << 20);
        Limits { time: time_limit.unwrap_or(usual.time), memory, ..usual }
    }
}
