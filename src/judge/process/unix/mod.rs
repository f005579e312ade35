//! Processes on Linux and macOS.
#![allow(unsafe_code)]

mod ffi;
mod guard;
mod procfs;

pub use procfs::available_memory;

use super::{Crash, FILE_CAP, INTERRUPTION, Limits, TICK, Usage};
use ffi::*;
use guard::board;
use std::ffi::c_int;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

pub struct Session {
    guard: u32,
    /// The guard, and children that a shell left to this process, such as the `tee` of `> >(tee)`.
    not_strays: Vec<u32>,
    file_limit: Limit,
}

impl Session {
    /// Turns requests to stop into a flag, keeps crashes from leaving core files, starts the guard
    /// of `folder`, and on Linux makes the judge the parent of any process that a program orphans.
    pub fn start(folder: &Path) -> io::Result<Self> {
        extern "C" fn note(signal: c_int) {
            INTERRUPTION.store(signal, SeqCst);
        }
        unsafe {
            for number in HUP_INT_QUIT_TERM {
                // As under `nohup`, what was ignored stays ignored.
                if signal(number, note as extern "C" fn(c_int) as usize) == SIG_IGN {
                    signal(number, SIG_IGN);
                }
            }
            // If this were inherited as ignored, exit statuses would be thrown away.
            signal(SIGCHLD, SIG_DFL);
            #[cfg(target_os = "linux")]
            linux::prctl(linux::PR_SET_CHILD_SUBREAPER, 1usize);
        }
        set_limit(RLIMIT_CORE, 0);
        let guard = guard::start(folder)?;
        let (not_strays, [file_limit, _]) = (procfs::children(process::id()), limit(RLIMIT_FSIZE));
        Ok(Self { guard, not_strays, file_limit })
    }

    /// Sets the limits that programs inherit. Setting them in each child would need a slow `fork`.
    pub fn confine(&self, limits: Limits) {
        set_limit(RLIMIT_STACK, limits.stack() as Limit);
        set_limit(RLIMIT_FSIZE, self.file_limit.min(FILE_CAP as Limit));
    }

    /// Ends the processes that left their program's group. Call it only while no program runs.
    pub fn end_strays(&self) {
        // Ending one hands its own children to the judge, hence the rounds.
        loop {
            let mut strays = procfs::children(process::id());
            strays.retain(|pid| !self.not_strays.contains(pid) && end_child(*pid).is_ok());
            if strays.is_empty() {
                return;
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = end_child(self.guard);
        // The report may be appended to a long log.
        set_limit(RLIMIT_FSIZE, self.file_limit);
    }
}

fn limit(resource: c_int) -> [Limit; 2] {
    let mut soft_and_hard = [0; 2];
    unsafe { getrlimit(resource, &mut soft_and_hard) };
    soft_and_hard
}

/// As far as the system allows.
fn set_limit(resource: c_int, soft: Limit) {
    let [_, hard] = limit(resource);
    unsafe { setrlimit(resource, &[soft.min(hard), hard]) };
}

/// If a signal was put off, dies of it, so that a calling script stops too.
pub fn resume_interruption() {
    if let number @ 1.. = INTERRUPTION.load(SeqCst) {
        unsafe { signal(number, SIG_DFL) };
        raise(number);
    }
}

/// A process and its descendants: a process group.
pub struct Family {
    pid: u32,
    usage: Usage,
    cpu: Duration,
    /// How long it was seen with no thread that wanted a core.
    asleep: Duration,
    last_look: Duration,
}

impl Family {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<(Self, Child)> {
        let child = command.process_group(0).spawn()?;
        let pid = child.id();
        board().replace(0, pid as c_int);
        // The last resort, should the guard die too. It leaves room for a few busy threads.
        let _seconds = (8 * limits.time).as_secs() as Limit + 1;
        #[cfg(target_os = "linux")]
        unsafe {
            linux::prlimit(pid as c_int, linux::RLIMIT_CPU, &[_seconds; 2], 0);
        }
        let [cpu, asleep, last_look] = [Duration::ZERO; 3];
        Ok((Self { pid, usage: Usage::default(), cpu, asleep, last_look }, child))
    }

    /// Leaves the process unreaped, so that its id cannot be reused before [`Self::end`].
    pub fn has_exited(&self, child: &mut Child) -> bool {
        let mut info = [0; 32];
        let failed = unsafe { waitid(P_PID, child.id(), &mut info, WNOHANG_WEXITED_WNOWAIT) };
        failed != 0 || info[0] != 0
    }

    pub fn look(&mut self, clock: Duration) -> Usage {
        board().watching.store(true, SeqCst);
        if clock >= self.last_look + TICK {
            // A long gap means that the judge was away, and says nothing of the program.
            let gap = (clock - std::mem::replace(&mut self.last_look, clock)).min(4 * TICK);
            let is_paused = board().paused.load(SeqCst);
            let sample = procfs::sample(self.pid);
            if !sample.is_runnable && !is_paused {
                self.asleep += gap;
            }
            self.cpu = self.cpu.max(sample.cpu);
            self.usage.stack = self.usage.stack.max(sample.stack);
            // On a busy machine the child may still be starting, inside the judge's own memory.
            if sample.peak != procfs::peak(process::id()) {
                self.usage.memory = self.usage.memory.max(sample.peak);
            }
        } else if self.usage.memory.is_none() {
            // It has written something, and may be gone before the first tick.
            self.usage.memory = procfs::peak(self.pid);
        }
        self.usage_at(clock)
    }

    /// Threads that run side by side are charged no more than the clock.
    fn usage_at(&self, clock: Duration) -> Usage {
        let time = if LINUX { clock.min(self.cpu + self.asleep) } else { clock };
        Usage { time, ..self.usage }
    }

    /// Kills what is left.
    pub fn end(mut self, child: Child, clock: Duration) -> io::Result<(ExitStatus, Usage)> {
        let group = self.pid as c_int;
        kill(-group, SIGKILL);
        board().replace(group, 0);
        let (status, totals) = end_child(child.id())?;
        while reap(-group).is_ok() {}
        if LINUX {
            let micros = totals.times.iter().map(|&[s, us]| s as u64 * 1_000_000 + us as u64);
            self.cpu = self.cpu.max(Duration::from_micros(micros.sum()));
            let peak = Some(totals.max_kilobytes as u64 * 1024);
            self.usage.memory = self.usage.memory.max(peak.filter(|&peak| is_the_childs_own(peak)));
        }
        Ok((status, self.usage_at(clock)))
    }
}

/// A child's `ru_maxrss` starts from its parent's peak, so it tells about the child only when it is
/// higher, by more than the kernel's batching of page counts.
fn is_the_childs_own(peak: u64) -> bool {
    // The judge's peak only rises, so the last one read mostly settles it.
    static OWN: AtomicU64 = AtomicU64::new(0);
    let is_above = |own: u64| peak > own + (1 << 20);
    is_above(OWN.load(SeqCst))
        && procfs::peak(process::id()).inspect(|&own| OWN.store(own, SeqCst)).is_some_and(is_above)
}

fn end_child(pid: u32) -> io::Result<(ExitStatus, Rusage)> {
    kill(pid as c_int, SIGKILL);
    reap(pid as c_int)
}

fn reap(pid: c_int) -> io::Result<(ExitStatus, Rusage)> {
    let (mut status, mut totals) = (0, Rusage::default());
    match unsafe { wait4(pid, &mut status, 0, &mut totals) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok((ExitStatus::from_raw(status), totals)),
    }
}

pub fn crash(status: ExitStatus) -> Option<Crash> {
    match status.signal()? {
        4 | 5 => Some(Crash::Trap),
        6 => Some(Crash::Abort),
        8 => Some(Crash::Arithmetic),
        11 | SIGBUS => Some(Crash::BadAccess),
        25 => Some(Crash::FileTooLarge),
        _ => None,
    }
}

pub fn pipe(end: impl Into<OwnedFd>) -> File {
    end.into().into()
}

/// Which pipes can be read without blocking, waiting up to `patience` for one.
pub fn readable(pipes: [Option<&File>; 2], patience: Duration) -> [bool; 2] {
    let fd = |pipe: Option<&File>| pipe.map_or(-1, File::as_raw_fd);
    let mut fds = pipes.map(|pipe| PollFd { fd: fd(pipe), events: POLLIN, revents: 0 });
    unsafe { poll(fds.as_mut_ptr(), 2, patience.as_millis() as c_int) };
    fds.map(|fd| fd.revents != 0)
}

/// Whether standard output shows colours.
pub fn takes_escape_codes() -> bool {
    io::stdout().is_terminal()
}
