//! The local judge: build a program, search for an input on which it fails, shrink that input,
//! diagnose the failure, and report.

mod cases;
mod diagnose;
mod language;
mod process;
mod progress;
mod report;
mod rig;
mod runner;
mod second_run;
mod shrink;
mod verdict;
mod workspace;

pub use language::Language;
pub use process::takes_escape_codes;
pub use report::Report;

use crate::problem::{Pair, Problem};
use language::{Program, Source};
use process::Limits;
use rig::Rig;
use runner::{Failure, Goal, Runner};
use shrink::Standing;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use verdict::Verdict;
use workspace::Workspace;

pub enum Entry {
    File(PathBuf, &'static Language),
    /// Never empty.
    Command(Vec<OsString>),
}

pub struct Request {
    pub problem: &'static Problem,
    pub entry: Entry,
    /// These two replace the problem's limit and the language's extra.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub budget: Duration,
    /// The one input to run, with no shrinking.
    pub case: Option<Pair>,
    pub seed: u64,
}

impl Request {
    fn limits(&self) -> Limits {
        let plain =
            Limits { time: self.problem.time_limit, memory: self.problem.memory_limit_mb << 20 };
        let usual = match self.entry {
            Entry::File(_, language) => language.allow(plain),
            Entry::Command(_) => plain,
        };
        let memory = self.memory_limit_mb.map_or(usual.memory, |mb| mb << 20);
        Limits { time: self.time_limit.unwrap_or(usual.time), memory }
    }

    fn core(&self) -> Vec<Pair> {
        self.case.map_or_else(|| cases::core(self.problem), |pair| vec![pair])
    }
}

pub fn judge(request: &Request) -> io::Result<Report> {
    // The workspace is gone by the end of this statement, before a signal can end the process.
    let report = Workspace::new().and_then(|workspace| judge_in(&workspace, request));
    progress::show("");
    process::resume_interruption();
    report
}

fn judge_in(workspace: &Workspace, request: &Request) -> io::Result<Report> {
    let (limits, source) = (request.limits(), &mut None);
    progress::show("building");
    let program = match &request.entry {
        Entry::Command(words) => Program::given(words.clone()),
        Entry::File(file, language) => {
            let read = Source::read(file, language, &workspace.folder, limits.stack())?;
            match source.insert(read).build()? {
                Ok(program) => program,
                Err(error) => return Ok(Report::compile_error(&error)),
            }
        }
    };
    workspace.session.confine(limits);
    let mut runner = Runner::new(Rig::new(request.problem, &program, workspace, limits));

    let Some(failure) = search(&mut runner, request)? else {
        progress::show("checking its use of memory");
        let warning = diagnose::latent_fault(&runner.rig, &request.core())?;
        return Ok(Report::pass(&runner, warning));
    };
    let (failure, standing) = match request.case {
        Some(_) => (failure, Standing::Given),
        None => shrink::shrink(&mut runner, failure, request.budget, request.seed)?,
    };
    progress::show("looking for the cause");
    let diagnosis = diagnose::diagnose(&runner, &failure, request.case.is_none())?;
    Ok(Report::failure(request, &runner, &failure, standing, diagnosis))
}

/// The whole core, then other cases for what is left of the budget.
fn search(runner: &mut Runner, request: &Request) -> io::Result<Option<Failure>> {
    let end = Instant::now() + request.budget;
    let failure = runner.first_failure(request.core().into_iter(), Goal::Any(None))?;
    match failure.as_ref().map(|failure| failure.trial.verdict()) {
        None if request.case.is_none() => {
            runner.first_failure(cases::all(request.problem, request.seed), Goal::Any(Some(end)))
        }
        // With not one case passed, it may be the runtime that does not start.
        Some(Verdict::RuntimeError) if runner.record.slowest.is_none() => {
            runner.rig.program.check_runtime().map(|()| failure)
        }
        _ => Ok(failure),
    }
}
