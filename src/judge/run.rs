//! One run of one program, within limits.

use super::{os, procfs};
use crate::check::OUTPUT_CAP;
use crate::text::{context, fail, named};
use std::fs::File;
use std::io::{self, Read};
use std::process::{self, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// How often a silent program is looked at. Memory grows by some megabytes in that time.
const TICK: Duration = Duration::from_millis(4);
/// How much of the start of standard error is kept, and as much of its end.
const STDERR_KEPT: usize = 16 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    /// By the clock, so that sleeping counts.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

#[derive(PartialEq)]
pub enum End {
    Exited(ExitStatus),
    /// Killed for passing a limit; the run's figures tell which.
    Stopped,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
    /// The peak resident size in bytes, if it could be measured.
    pub memory: Option<u64>,
}

/// Runs `command` until it exits or passes a limit, then ends its whole family.
/// Gives `None` if `unwanted` turned true first.
pub fn run(
    command: &mut Command,
    limits: Limits,
    unwanted: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let start = Instant::now();
    let spawned = os::Family::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
    let (family, mut child) = spawned
        .map_err(|error| context(&format!("cannot run {}", named(command.get_program())), error))?;
    let mut capture = Capture {
        pipes: [child.stdout.take().map(os::pipe), child.stderr.take().map(os::pipe)],
        bytes: Default::default(),
    };

    let (mut memory, mut next_look, mut abandoned) = (None, TICK, false);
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
        let time = start.elapsed();
        if time >= next_look {
            next_look = time + TICK;
            // On a busy machine the child may still be starting, inside the judge's own memory.
            let sample = procfs::family_peak(child.id());
            memory = memory.max(sample.filter(|_| sample != procfs::peak(process::id())));
        } else if memory.is_none() {
            // It has written something, and may be gone before the first tick.
            memory = procfs::peak(child.id());
        }
        abandoned = os::interrupted() || unwanted();
        if abandoned || time > limits.time || memory > Some(limits.memory) || capture.flooded() {
            break false;
        }
    };
    let time = start.elapsed();
    let (status, max_rss) = family.end(child)?;
    if os::interrupted() {
        fail!("interrupted");
    }
    // A stray may still hold the pipes, so take what is there and do not wait for their end.
    for _ in 0..OUTPUT_CAP / CHUNK {
        if !capture.read(Duration::ZERO) {
            break;
        }
    }

    let [stdout, stderr] = capture.bytes;
    Ok((!abandoned).then(|| Run {
        end: if exited { End::Exited(status) } else { End::Stopped },
        stdout,
        stderr,
        time,
        memory: memory.max(max_rss.filter(|&max_rss| is_the_childs_own(max_rss))),
    }))
}

/// On Linux a child's `ru_maxrss` starts from its parent's peak, so it tells about the child only
/// when it is higher. Below that, the samples from `/proc` have to do.
fn is_the_childs_own(max_rss: u64) -> bool {
    // The kernel batches its page counts, so two readings of one peak can differ a little.
    const SLACK: u64 = 1 << 20;
    procfs::peak(process::id()).is_some_and(|own| max_rss > own + SLACK)
}

const CHUNK: usize = 16 << 10;

/// Standard output and standard error, read together so that neither pipe can fill up.
struct Capture {
    pipes: [Option<File>; 2],
    bytes: [Vec<u8>; 2],
}

impl Capture {
    /// Reads a chunk from each pipe that is ready within `patience`; false if none was.
    fn read(&mut self, patience: Duration) -> bool {
        let ready = os::readable(self.pipes.each_ref().map(Option::as_ref), patience);
        let mut chunk = [0; CHUNK];
        for i in (0..2).filter(|&i| ready[i]) {
            match self.pipes[i].as_mut().map(|pipe| pipe.read(&mut chunk)) {
                Some(Ok(length @ 1..)) => self.bytes[i].extend(&chunk[..length]),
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

    fn flooded(&self) -> bool {
        self.bytes[0].len() > OUTPUT_CAP
    }
}
