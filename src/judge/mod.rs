//! The local judge: builds a program, looks for an input on which it fails, and shrinks that.

mod cases;
mod java;
mod jury;
mod os;
mod procfs;
mod program;
mod random;
mod report;
mod run;
mod shrink;
mod verdict;
mod workspace;

use crate::problem::{Pair, Problem};
use jury::{Goal, Jury, Record};
use program::Program;
pub use report::Report;
use run::Limits;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use workspace::Workspace;

pub enum Entry {
    File(PathBuf),
    /// Never empty.
    Command(Vec<OsString>),
}

pub struct Request {
    pub problem: &'static Problem,
    pub entry: Entry,
    /// Replaces the problem's limit and the language's extra time.
    pub time_limit: Option<Duration>,
    pub budget: Duration,
    /// The one case to run, with no shrinking.
    pub case: Option<Pair>,
    pub seed: u64,
}

pub fn judge(request: &Request) -> io::Result<Report> {
    // The workspace is gone by the end of this statement, before a signal can end the process.
    let report = Workspace::new().and_then(|workspace| judge_in(&workspace, request));
    jury::show_progress("");
    if os::interrupted() {
        os::resume_interruption();
    }
    report
}

fn judge_in(workspace: &Workspace, request: &Request) -> io::Result<Report> {
    let &Request { problem, budget, seed, .. } = request;
    jury::show_progress("building");
    let program = match &request.entry {
        Entry::Command(words) => Program::given(words.clone()),
        Entry::File(file) => match Program::build(file, &workspace.folder)? {
            Ok(program) => program,
            Err(error) => return Ok(Report::compile_error(&error)),
        },
    };
    let limits = Limits {
        time: request.time_limit.unwrap_or(program.time_limit(problem.time_limit)),
        memory: problem.memory_limit_mb << 20,
    };
    let mut jury =
        Jury { problem, program: &program, limits, workspace, record: Record::default() };

    let goal = Goal::Any(Instant::now() + budget);
    let failure = match request.case {
        Some(pair) => jury.first_failure([pair].into_iter(), goal)?,
        None => jury.first_failure(cases::all(problem, seed), goal)?,
    };
    let Some(failure) = failure else {
        return Ok(Report::pass(&jury.record, limits));
    };
    if request.case.is_some() {
        return Ok(Report::failure(request, &failure, "as given"));
    }
    let failure = shrink::shrink(&mut jury, failure, budget, seed)?;
    let standing = match shrink::is_smallest(&jury, &failure) {
        true => "the smallest with this verdict (every smaller input was run)",
        false => "the smallest found",
    };
    Ok(Report::failure(request, &failure, standing))
}
