//! One run of one program, within limits.
//!
//! Each system gives the same things: a [`Session`] that prepares the judge's own process, a
//! `Family` of processes that is measured and ended as one, and a way to wait on pipes.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::{Session, available_memory, crash, resume_interruption, takes_escape_codes};

use crate::check::OUTPUT_CAP;
use crate::error::{context, fail};
use crate::text::named;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// The most bytes that a program may write to a file.
pub const FILE_CAP: u64 = 64 << 20;
/// How often a silent program is looked at. Memory grows by some megabytes in that time.
const TICK: Duration = Duration::from_millis(4);
/// How much of the start of standard error is kept, and as much of its end.
const STDERR_KEPT: usize = 16 << 10;
const CHUNK: usize = 16 << 10;

/// The signal that asked the judge to stop, or 0.
static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// As large as the memory limit, but not so large that threads could not reserve it.
    pub fn stack(self) -> u64 {
        self.memory.clamp(8 << 20, 1 << 30)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The clock's time, less what was spent waiting for a core.
    pub time: Duration,
    /// The peak resident size in bytes, if it could be measured.
    pub memory: Option<u64>,
    /// The largest stack seen, in bytes; 0 where the system does not tell.
    pub stack: u64,
    /// Bytes written to files and pipes; 0 where the system enforces [`FILE_CAP`] itself.
    written: u64,
}

#[derive(PartialEq)]
pub enum End {
    Exited(ExitStatus),
    /// Killed for passing a limit; the run's figures tell which.
    Stopped,
}

/// What an exit status says of a crash.
#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    Trap,
    Abort,
    Arithmetic,
    BadAccess,
    StackOverflow,
    FileTooLarge,
}

pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub usage: Usage,
    pub flooded_stdout: bool,
    pub flooded_file: bool,
}

/// Runs `command` until it exits or passes a limit, then ends its whole family.
/// Gives `None` if `unwanted` turned true first.
pub fn run(
    command: &mut Command,
    limits: Limits,
    unwanted: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let start = Instant::now();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut family, mut child) = system::Family::spawn(command, limits)
        .map_err(|error| context(&format!("cannot run {}", named(command.get_program())), error))?;
    let pipes = [child.stdout.take().map(system::pipe), child.stderr.take().map(system::pipe)];
    let mut capture = Capture { pipes, bytes: Default::default(), total: 0 };
    let interrupted = || INTERRUPTION.load(Relaxed) != 0;

    let mut abandoned = false;
    let exited = loop {
        if capture.pipes.iter().any(Option::is_some) {
            capture.read(TICK);
        } else {
            // Pipes close a moment before the exit shows.
            thread::sleep(TICK.min(start.elapsed() / 100));
        }
        if family.has_exited(&mut child) {
            break true;
        }
        let usage = family.look(start.elapsed());
        abandoned = interrupted() || unwanted();
        let is_over = usage.time > limits.time || usage.memory > Some(limits.memory);
        if abandoned || is_over || capture.flooded_stdout() || capture.flooded_file(usage) {
            break false;
        }
    };
    let (status, usage) = family.end(child, start.elapsed())?;
    if interrupted() {
        fail!("interrupted");
    }
    // A stray may still hold the pipes, so take what is there and do not wait for their end.
    for _ in 0..OUTPUT_CAP / CHUNK {
        if !capture.read(Duration::ZERO) {
            break;
        }
    }

    let [stdout, stderr] = capture.bytes.each_ref().map(|b| String::from_utf8_lossy(b).into());
    Ok((!abandoned).then(|| Run {
        end: if exited { End::Exited(status) } else { End::Stopped },
        stdout,
        stderr,
        usage,
        flooded_stdout: capture.flooded_stdout(),
        flooded_file: capture.flooded_file(usage) || crash(status) == Some(Crash::FileTooLarge),
    }))
}

/// Standard output and standard error, read together so that neither pipe can fill up.
struct Capture {
    pipes: [Option<File>; 2],
    bytes: [Vec<u8>; 2],
    total: u64,
}

impl Capture {
    /// Reads a chunk from each pipe that is ready within `patience`; false if none was.
    fn read(&mut self, patience: Duration) -> bool {
        let ready = system::readable(self.pipes.each_ref().map(Option::as_ref), patience);
        let mut chunk = [0; CHUNK];
        for i in (0..2).filter(|&i| ready[i]) {
            match self.pipes[i].as_mut().map(|pipe| pipe.read(&mut chunk)) {
                Some(Ok(length @ 1..)) => {
                    self.bytes[i].extend(&chunk[..length]);
                    self.total += length as u64;
                }
                _ => self.pipes[i] = None,
            }
        }
        let [stdout, stderr] = &mut self.bytes;
        stdout.truncate(OUTPUT_CAP + 1);
        if stderr.len() > 2 * STDERR_KEPT {
            stderr.drain(STDERR_KEPT..stderr.len() - STDERR_KEPT);
        }
        ready.contains(&true)
    }

    fn flooded_stdout(&self) -> bool {
        self.bytes[0].len() > OUTPUT_CAP
    }

    fn flooded_file(&self, usage: Usage) -> bool {
        usage.written > FILE_CAP + self.total
    }
}
