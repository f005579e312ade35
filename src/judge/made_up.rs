//! Made-up runs and machines, so that no test of the judge's steps depends on a machine's speed.

use super::language::{Language, Names, Program, Source, SourceName};
use super::process::{End, Limits, Run, Usage};
use super::runner::{self, Job, Runner, Stop};
use super::verdict::{Reason, Trial, Verdict};
use super::workspace::Reading;
use crate::check::{Fault, Layout};
use crate::output::answer_text;
use crate::problem::{PROBLEMS, Pair};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs, io, process};

#[cfg(unix)]
pub fn exit(code: i32) -> ExitStatus {
    std::os::unix::process::ExitStatusExt::from_raw(code << 8)
}

#[cfg(windows)]
pub fn exit(code: i32) -> ExitStatus {
    std::os::windows::process::ExitStatusExt::from_raw(code as u32)
}

pub fn bad_access() -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(11);
    #[cfg(windows)]
    return std::os::windows::process::ExitStatusExt::from_raw(0xc000_0005);
}

pub fn fault() -> Fault {
    Fault { is_malformed: false, word: 3, text: String::new() }
}

/// A run that exits with 0 after `milliseconds`.
pub fn run(milliseconds: u64) -> Run {
    let mut usage = Usage::default();
    usage.time = Duration::from_millis(milliseconds);
    let (end, stderr, looks) = (End::Exited(exit(0)), String::new(), Vec::new());
    Run { end, stderr, looks, usage, exceeded_file_cap: false }
}

/// Its runtime error is a bad memory access.
pub fn trial(pair: Pair, verdict: Verdict, milliseconds: u64) -> Trial {
    let result = match verdict {
        Verdict::Accepted => Ok(Layout::Expected),
        Verdict::WrongAnswer => Err(Reason::Output(fault())),
        Verdict::RuntimeError => Err(Reason::Exit(bad_access())),
        Verdict::TimeLimit => Err(Reason::Time),
        Verdict::MemoryLimit => Err(Reason::Memory),
        Verdict::OutputLimit => Err(Reason::TooMuchOutput),
        Verdict::Unfinished | Verdict::CompileError => Err(Reason::Unfinished),
    };
    let (output, got, reading) = (String::new(), Vec::new(), Reading::Read);
    Trial { pair, run: run(milliseconds), output, got, reading, result }
}

/// A program that the user calls `shown`, and that was built from `/work-folder/BUILT`.
pub fn program(built: &str, shown: &str) -> Program {
    let source = SourceName { built: format!("/work-folder/{built}").into(), shown: shown.into() };
    Program { words: Vec::new(), source: Some(source), has_looks: false }
}

pub fn source(language: &str, text: &str) -> Source {
    let (language, text) = (Language::named(language).unwrap(), text.into());
    let (shown, path) = Default::default();
    Source {
        language,
        text,
        is_garbled: false,
        shown,
        names: Names::usual(),
        path,
        can_be_reread: false,
    }
}

/// The path of a folder that is removed on drop.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(name: &str) -> Self {
        Self(env::temp_dir().join(format!("hideseek-test-{}-{name}", process::id())))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// What a program would do in one run, if nothing stopped it.
#[derive(Default)]
pub struct Act {
    pub milliseconds: u64,
    pub mb: u64,
    pub output: String,
    pub stderr: String,
    pub exit_code: i32,
    pub ignores_input: bool,
    /// A deadline comes while it runs.
    pub is_cancelled: bool,
    /// The limit on processor time ends it.
    pub is_cut_short: bool,
    /// The user presses Ctrl-C.
    pub is_interrupted: bool,
}

impl Act {
    pub fn prints(output: impl ToString) -> Self {
        Self { milliseconds: 1, mb: 1, output: output.to_string(), ..Self::default() }
    }

    pub fn right(job: &Job) -> Self {
        Self::prints(answer_text(&(job.problem.solver)(job.pair)))
    }

    pub fn hangs() -> Self {
        Self::prints("").after(1_000_000)
    }

    pub fn swells() -> Self {
        Self { mb: 1 << 20, ..Self::prints("") }
    }

    pub fn dies(stderr: &str) -> Self {
        Self { stderr: stderr.into(), exit_code: 1, ..Self::prints("") }
    }

    pub fn after(self, milliseconds: u64) -> Self {
        Self { milliseconds, ..self }
    }
}

/// Given a job, and how often its pair has been run before.
type Script = dyn Fn(&Job, usize) -> Act + Sync;

/// Its runs take no real time.
pub struct Machine {
    script: Box<Script>,
    log: Mutex<Vec<(Pair, Stop)>>,
    pub is_full: bool,
    /// In place of the real one. Only runs move it on.
    pub clock: Option<Mutex<Instant>>,
}

impl Machine {
    pub fn new(script: impl Fn(&Job, usize) -> Act + Sync + 'static) -> Self {
        Self { script: Box::new(script), log: Mutex::default(), is_full: false, clock: None }
    }

    /// For a FILE of 1697 on one core, with this time limit and 128 MB.
    pub fn runner(&self, milliseconds: u64) -> Runner<'_> {
        static PROGRAM: LazyLock<Program> = LazyLock::new(|| program("Main.py", "a.py"));
        let time = Duration::from_millis(milliseconds);
        let limits = Limits { time, memory: 128 << 20, output: 8 << 20 };
        let (problem, program, record) = (&PROBLEMS[0], &*PROGRAM, Default::default());
        Runner { problem, program, machine: self, limits, workers: 1, record, deadline: None }
    }

    /// Every run so far.
    pub fn log(&self) -> Vec<(Pair, Stop)> {
        self.log.lock().unwrap().clone()
    }

    pub fn pairs(&self) -> Vec<Pair> {
        self.log().iter().map(|(pair, _)| *pair).collect()
    }

    /// The milliseconds that each run was given.
    pub fn times(&self) -> Vec<u128> {
        self.log().iter().map(|(_, stop)| stop.time.as_millis()).collect()
    }
}

impl runner::Machine for Machine {
    fn run(&self, job: &Job, _: &dyn Fn() -> bool) -> io::Result<Trial> {
        let mut log = self.log.lock().unwrap();
        let act = (self.script)(job, log.iter().filter(|(pair, _)| *pair == job.pair).count());
        log.push((job.pair, job.stop));
        drop(log);
        if act.is_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut run = run(act.milliseconds.min(job.stop.time.as_millis() as u64 + 1));
        run.usage.memory = Some((act.mb << 20).min(job.stop.memory + 1));
        if let Some(clock) = &self.clock {
            *clock.lock().unwrap() += run.usage.time;
        }
        run.usage.output = act.output.len() as u64;
        run.end = if act.is_cancelled || job.stop.is_overdue() {
            End::Cancelled
        } else if act.is_cut_short
            || run.usage.time > job.stop.time
            || run.usage.memory > Some(job.stop.memory)
        {
            End::Stopped
        } else {
            End::Exited(exit(act.exit_code))
        };
        run.looks.extend(job.stop.watched_for.map(|_| String::new()));
        run.stderr = act.stderr;
        let reading = if act.ignores_input { Reading::Unread } else { Reading::Read };
        Ok(job.trial(run, &act.output, reading))
    }

    fn now(&self) -> Instant {
        self.clock.as_ref().map_or_else(Instant::now, |clock| *clock.lock().unwrap())
    }

    fn end_leftovers(&self) {}

    fn check_room(&self, _: u64) -> io::Result<()> {
        if self.is_full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

// What the sanitizers print.
pub const INDEX: &str = "a.c:3:9: runtime error: index 4 out of bounds for type 'int [4]'\n";
pub const RETURN: &str = "a.c:8:5: runtime error: execution reached the end of a function\n";

pub fn asan(name: &str, access: &str, line: u32, place: &str) -> String {
    format!(
        "==1==ERROR: AddressSanitizer: {name} on address\n{access}\n    #0 0x1 in f /usr/lib.h:9
    #1 0x2 in main a.c:{line}\n\n{place}\n    #0 0x3 in main a.c:99\nSUMMARY: x\n"
    )
}
