//! One run of one program, within limits.
//!
//! Each system gives the same two things: a [`Session`] that prepares the judge's own process, and
//! a `Family` of processes that is measured and ended as one.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

pub use system::{Session, allowed, available_memory, crash, create_private_folder, shows_colours};
pub use watch::{LOOKS_AT, Purpose, Watching};

use crate::error::cannot_create;
use crate::text::named;
use std::error::Error;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use watch::Watch;

/// The most bytes that a program may write to a file, or to standard error.
pub const FILE_CAP: u64 = 64 << 20;
/// How often a running program is measured. Memory grows by some megabytes in that time.
const TICK: Duration = Duration::from_millis(4);
/// After a longer gap between two ticks the judge was suspended, so the rest does not count.
const LONGEST_TICK: Duration = Duration::from_millis(50);
/// How much of the start of standard error is kept, and as much of its end.
const STDERR_KEPT: u64 = 16 << 10;
/// Where a watched program writes its stack, from the folder that it runs in.
pub const LOOKS_FILE: &str = "../looks";
/// Windows has no signal to ask for a stack with.
pub const CAN_LOOK: bool = cfg!(unix);

/// The signal that asked the judge to stop, or 0.
static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes on standard output.
    pub output: u64,
}

impl Limits {
    /// As large as the memory limit, but not so large that threads could not reserve it.
    pub fn stack(self) -> u64 {
        self.memory.clamp(8 << 20, 1 << 30)
    }
}

/// The largest stack and the largest file that the system allows, in bytes.
pub struct Allowed {
    pub stack: u64,
    pub file: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The clock's time, less what was spent waiting for a core.
    pub time: Duration,
    /// The peak resident size in bytes, if it could be measured.
    pub memory: Option<u64>,
    /// The largest stack seen, in bytes; 0 where the system does not tell.
    pub stack: u64,
    pub output: u64,
    /// Bytes written to all files; 0 where the system enforces [`FILE_CAP`] itself.
    written: u64,
    /// Whether it reached the limit on processor time, which only Linux sets.
    has_spent_processor_time: bool,
}

impl Usage {
    /// In time or in memory.
    fn exceeds(self, limits: Limits) -> bool {
        self.time > limits.time || self.memory > Some(limits.memory)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    /// Killed at a limit. The run's figures tell which, unless it was that on processor time.
    Stopped,
    /// Killed because its result was no longer wanted.
    Cancelled,
}

/// What an exit status says of a crash.
#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    Trap,
    Abort,
    Arithmetic,
    BadAccess,
    StackOverflow,
}

pub struct Run {
    pub end: End,
    pub stderr: String,
    /// What it wrote to [`LOOKS_FILE`] at each of its last looks.
    pub looks: Vec<String>,
    pub usage: Usage,
    pub exceeded_file_cap: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

/// The system's refusal to start a program, inside an [`io::Error`] of the same kind.
#[derive(Debug)]
pub struct CannotStart(String);

impl CannotStart {
    fn error(command: &Command, error: io::Error) -> io::Error {
        let message = format!("cannot run {}: {error}", named(command.get_program()));
        io::Error::new(error.kind(), Self(message))
    }

    pub fn is(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|inner| inner.is::<Self>())
    }
}

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for CannotStart {}

/// What a run has printed. It may be large, so it stays on disk until it is needed.
pub struct Streams {
    stdout: File,
    stderr: File,
    /// How many bytes of each are read.
    output: u64,
    errors: u64,
}

impl Streams {
    pub fn stdout(&self) -> io::Result<String> {
        text(&self.stdout, 0, self.output)
    }

    /// With the middle, which a [`Run`] leaves out.
    pub fn stderr(&self) -> io::Result<String> {
        text(&self.stderr, 0, self.errors)
    }
}

/// Runs `command` until it exits, exceeds a limit or `is_cancelled`, then ends its whole family.
///
/// Its output goes to files in `folder`. A pipe would lose some: Node drops what does not fit when
/// it exits, and a pause cuts a long `write` short. With `watching`, it is asked for its stack.
///
/// `limits` may stop this run long before the program's `full_time` limit.
pub fn run(
    command: &mut Command,
    folder: &Path,
    limits: Limits,
    full_time: Duration,
    watching: Option<Watching>,
    is_cancelled: impl Fn() -> bool,
) -> io::Result<(Run, Streams)> {
    let (stdout, stderr) = (nameless_file(folder)?, nameless_file(folder)?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut watch = watching.map(|how| Watch::start(folder, how)).transpose()?;
    let (mut clock, mut last_tick) = (Duration::ZERO, Instant::now());
    let mut family = system::Family::spawn(command, Limits { time: full_time, ..limits })
        .map_err(|error| CannotStart::error(command, error))?;

    let early_end = loop {
        let has_exited = family.wait(TICK);
        clock += std::mem::replace(&mut last_tick, Instant::now()).elapsed().min(LONGEST_TICK);
        if has_exited {
            break None;
        }
        if INTERRUPTION.load(Relaxed) != 0 || is_cancelled() {
            break Some(End::Cancelled);
        }
        let usage = family.measure(clock);
        let wrote_too_much = size(&stdout) > limits.output || usage.written > FILE_CAP;
        let has_answered = watch.as_mut().is_some_and(|watch| watch.is_done(usage));
        if usage.exceeds(limits) || wrote_too_much || has_answered {
            break Some(End::Stopped);
        }
        if watch.as_mut().is_some_and(|watch| watch.starts_a_look(usage)) {
            family.ask();
        }
    };
    let (status, usage) = family.end(clock)?;
    if INTERRUPTION.load(Relaxed) != 0 {
        return Err(io::ErrorKind::Interrupted.into());
    }

    let (output, errors) = (size(&stdout), size(&stderr));
    let tail_start = errors.saturating_sub(STDERR_KEPT).max(STDERR_KEPT);
    // That limit is the judge's own, so the signal that it sends is no error of the program's.
    let end = if usage.has_spent_processor_time { End::Stopped } else { End::Exited(status) };
    let run = Run {
        end: early_end.unwrap_or(end),
        stderr: text(&stderr, 0, errors.min(STDERR_KEPT))? + &text(&stderr, tail_start, errors)?,
        looks: watch.map_or(Ok(Vec::new()), Watch::looks)?,
        usage: Usage { output, ..usage },
        exceeded_file_cap: usage.written > FILE_CAP
            || system::died_at_file_cap(status)
            || !status.success() && errors >= allowed().file.min(FILE_CAP),
    };
    let [output, errors] = [output, errors].map(|size| size.min(limits.output));
    Ok((run, Streams { stdout, stderr, output, errors }))
}

/// After an interrupt, the judge dies of the same signal, so that a calling script stops too.
/// Where there are no signals, this fails.
pub fn end_if_interrupted() -> io::Result<()> {
    match INTERRUPTION.load(Relaxed) {
        0 => Ok(()),
        signal => {
            system::die_of(signal);
            Err(io::ErrorKind::Interrupted.into())
        }
    }
}

/// A new file that is gone once it is closed.
pub fn nameless_file(folder: &Path) -> io::Result<File> {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let path = folder.join(format!("output{}", COUNT.fetch_add(1, Relaxed)));
    let file = File::create_new(&path).and_then(|file| fs::remove_file(&path).map(|()| file));
    file.map_err(cannot_create(&path))
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn text(mut file: &File, start: u64, end: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if start < end {
        file.seek(SeekFrom::Start(start))?;
        file.take(end - start).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}
