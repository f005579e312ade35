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
    pub form: Form,
}

/// How the result will be shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Report,
    /// One line in a list of files.
    Row,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::PROBLEMS;

    /// In milliseconds and MB. With no language it is a COMMAND.
    fn limits(problem: usize, language: &str, given: Option<(u64, u64)>) -> (u128, u64) {
        let entry = match Language::named(language) {
            Ok(language) => Entry::File(PathBuf::new(), language),
            Err(_) => Entry::Command(Vec::new()),
        };
        let options = Options {
            problem: &PROBLEMS[problem],
            time_limit: given.map(|(time, _)| Duration::from_millis(time)),
            memory_limit_mb: given.map(|(_, mb)| mb),
            budget: Duration::ZERO,
            case: None,
            seed: 0,
            form: Form::Report,
        };
        let limits = Request { entry, options }.limits();
        assert_eq!((limits.output, limits.memory % (1 << 20)), (8 << 20, 0));
        (limits.time.as_millis(), limits.memory >> 20)
    }

    #[test]
    fn each_problem_has_its_limits() {
        let all = [0, 1, 2, 3, 4].map(|problem| limits(problem, "", None));
        assert_eq!(all, [(2000, 128), (2000, 512), (2000, 512), (2000, 512), (250, 512)]);
    }

    #[test]
    fn each_language_has_its_extra_unless_limits_are_given() {
        // On 1697, and on 17071.
        let rows = [
            ("c", (2000, 128), (250, 512)),
            ("c++", (2000, 128), (250, 512)),
            ("rust", (2000, 144), (250, 528)),
            ("java", (5000, 272), (1500, 1040)),
            ("kotlin", (5000, 272), (1500, 1040)),
            ("python", (8000, 288), (2750, 1056)),
            ("pypy", (8000, 384), (2750, 1152)),
            ("node", (8000, 256), (2750, 1024)),
        ];
        for (language, first, last) in rows {
            assert_eq!([0, 4].map(|problem| limits(problem, language, None)), [first, last]);
            assert_eq!(limits(4, language, Some((100, 7))), (100, 7));
        }
    }
}
