//! One input through one program, on this machine or on one that a test makes up.

use crate::check;
use crate::error::fail;
use crate::judge::fold;
use crate::judge::language::Program;
use crate::judge::process::{self, Limits, Purpose, Run, Watching};
use crate::judge::verdict::{self, Trial};
use crate::judge::workspace::{Reading, Workspace};
use crate::problem::{Pair, Problem};
use crate::text::named;
use std::io::{self, Read};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// When runs stop. It may be before or after the limits, which alone decide the verdict.
#[derive(Clone, Copy)]
pub struct Stop {
    /// For each run.
    pub time: Duration,
    pub memory: u64,
    /// For all runs together. Those that it cancels give no trial.
    pub deadline: Option<Instant>,
    /// If set, the stack of a run that nears a limit is looked at.
    pub watched_for: Option<Purpose>,
}

impl Stop {
    pub fn is_overdue(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// One run to make.
pub struct Job<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub worker: usize,
    pub pair: Pair,
    /// The pair, as the program is given it.
    pub input: String,
    pub stop: Stop,
}

impl Job<'_> {
    /// The result of a run of this job that printed `whole`.
    pub fn trial(&self, run: Run, whole: &str, reading: Reading) -> Trial {
        let (pair, answer) = (self.pair, (self.problem.solver)(self.pair));
        let result = verdict::assess(&run, check::check(pair, &answer, whole), self.limits);
        let (output, got) = match &result {
            Ok(_) => Default::default(),
            Err(reason) => (fold::ends(whole), fold::output(whole, reason.word())),
        };
        Trial { pair, run, output, got, reading, result }
    }
}

pub trait Machine: Sync {
    fn run(&self, job: &Job, is_cancelled: &dyn Fn() -> bool) -> io::Result<Trial>;

    /// The clock of the search and the shrinking.
    fn now(&self) -> Instant {
        Instant::now()
    }

    /// Call it only while no program runs.
    fn end_leftovers(&self);

    /// Fails unless the disk has room for so many `bytes`.
    fn check_room(&self, bytes: u64) -> io::Result<()>;
}

impl Machine for Workspace {
    fn run(&self, job: &Job, is_cancelled: &dyn Fn() -> bool) -> io::Result<Trial> {
        let Job { program, stop, .. } = *job;
        let (folder, input) = self.prepare(job.worker, &job.input)?;
        let purpose = stop.watched_for.filter(|_| program.has_looks);
        let watching = purpose.map(|purpose| Watching { limits: job.limits, purpose });
        let mut command = program.command(&folder, watching.is_some());
        command.stdin(input.0.try_clone()?);
        let limits = Limits { time: stop.time, memory: stop.memory, ..job.limits };
        let is_cancelled = || is_cancelled() || stop.is_overdue();
        let (mut run, streams) =
            process::run(&mut command, &folder, limits, job.limits.time, watching, is_cancelled)?;
        if let Some(source) = &program.source {
            run.stderr = source.in_users_terms(&run.stderr);
        }
        let reading = input.reading();

        // However many workers there are, the judge holds one whole output at a time.
        static WHOLE_OUTPUT: Mutex<()> = Mutex::new(());
        let _turn = WHOLE_OUTPUT.lock();
        let whole = streams.stdout()?;
        Ok(job.trial(run, &whole, reading))
    }

    fn end_leftovers(&self) {
        self.session.end_leftovers();
    }

    fn check_room(&self, bytes: u64) -> io::Result<()> {
        let mut spaces = io::repeat(b' ').take(bytes.min(process::allowed().file));
        let written = process::nameless_file(&self.folder)
            .and_then(|mut file| io::copy(&mut spaces, &mut file));
        let folder = named(&self.folder);
        match written {
            Ok(_) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::StorageFull => {
                fail!("cannot write in {folder}: the disk is full")
            }
            Err(error) => fail!("cannot write in {folder}: {error}"),
        }
    }
}
