//! Processes on Linux and macOS.
#![allow(unsafe_code)]

mod ffi;
mod groups;
mod procfs;

pub use procfs::available_memory;

use super::{Allowed, Crash, FILE_CAP, INTERRUPTION, Limits, TICK, Usage};
use crate::error::context;
use ffi::*;
use std::ffi::c_int;
use std::fs::DirBuilder;
use std::io::{self, IsTerminal};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

pub struct Session {
    guard: u32,
    /// The guard, and children that a shell left to this process, such as the `tee` of `> >(tee)`.
    own_children: Vec<u32>,
    old_limits: [(c_int, Limit); 2],
    old_handlers: [(c_int, usize); 4],
}

impl Session {
    /// Turns requests to stop into a flag, starts the guard of `folder`, and on Linux makes the
    /// judge the parent of any process whose own parent has ended.
    pub fn start(folder: &Path) -> io::Result<Self> {
        extern "C" fn note(signal: c_int) {
            INTERRUPTION.store(signal, SeqCst);
        }
        let old_handlers = HUP_INT_QUIT_TERM.map(|number| unsafe {
            let old = signal(number, note as extern "C" fn(c_int) as usize);
            // As under `nohup`, what was ignored stays ignored.
            if old == SIG_IGN {
                signal(number, SIG_IGN);
            }
            (number, old)
        });
        unsafe {
            // If this were inherited as ignored, exit statuses would be thrown away.
            signal(SIGCHLD, SIG_DFL);
            #[cfg(target_os = "linux")]
            linux::prctl(linux::PR_SET_CHILD_SUBREAPER, 1usize);
            // Otherwise each thread would keep the memory that a large output once took.
            #[cfg(target_env = "gnu")]
            linux::mallopt(linux::M_MMAP_THRESHOLD, 2 << 20);
        }
        // What an earlier file made the judge hold must not hide this program's peak.
        procfs::forget_own_peak();
        // No core files. On Linux only 1 also stops those that are piped to a crash reporter.
        set_limit(RLIMIT_CORE, LINUX.into());
        groups::block_ctrl_z(true);
        // Programs would inherit a block on it, as some IDEs leave, and then answer no look.
        groups::block(SIGQUIT, false);
        let guard = groups::start_guard(folder);
        let guard = guard.map_err(|error| context("cannot start a process", error))?;
        let old_limits = [RLIMIT_STACK, RLIMIT_FSIZE].map(|kind| (kind, limit(kind)[0]));
        set_limit(RLIMIT_FSIZE, Limit::MAX);
        Ok(Self { guard, own_children: procfs::children(process::id()), old_limits, old_handlers })
    }

    /// Sets the limits that programs inherit. Setting them in each child would need a slow `fork`.
    pub fn set_limits(&self, limits: Limits) {
        set_limit(RLIMIT_STACK, limits.stack() as Limit);
        set_limit(RLIMIT_FSIZE, FILE_CAP as Limit);
    }

    /// Ends the processes that left their program's group. Call it only while no program runs.
    pub fn end_leftovers(&self) {
        // Ending one gives its own children to the judge, so this repeats.
        loop {
            let mut ended = procfs::children(process::id());
            ended.retain(|pid| !self.own_children.contains(pid) && end_child(*pid).is_ok());
            if ended.is_empty() {
                return;
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = end_child(self.guard);
        // The report may be appended to a long log, and another file may be built next.
        self.old_limits.into_iter().for_each(|(kind, soft)| set_limit(kind, soft));
        for (number, handler) in self.old_handlers {
            unsafe { signal(number, handler) };
        }
        groups::block_ctrl_z(false);
    }
}

/// No other user can read it or add to it, from its first moment.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(folder)
}

pub fn allowed() -> Allowed {
    Allowed { stack: limit(RLIMIT_STACK)[1] as _, file: limit(RLIMIT_FSIZE)[1] as _ }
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

pub fn die_of(signal: c_int) {
    raise(signal);
}

/// A process and its descendants: a process group.
pub struct Family {
    pid: u32,
    /// Becomes readable when the process exits. Only Linux 5.3 and later has one.
    exit_event: Option<OwnedFd>,
    usage: Usage,
    cpu: Duration,
    cpu_limit: Duration,
    /// How long it was seen with no thread that wanted a core.
    asleep: Duration,
    last_measured: Duration,
}

impl Family {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        let _no_pause = groups::PAUSE.read();
        let pid = command.process_group(0).spawn()?.id();
        // In case the judge and the guard both die. It leaves room for a few busy threads, and for
        // the runs that go on for some seconds past a short limit.
        let cpu_limit = (10 * limits.time).max(Duration::from_secs(8));
        limit_processor_time(pid as c_int, cpu_limit);
        groups::replace(0, pid as c_int);
        // This removes a Ctrl-Z that reached the child while it was still in the judge's group.
        kill(pid as c_int, SIGCONT);
        let exit_event = exit_event(pid as c_int);
        let [cpu, asleep, last_measured] = [Duration::ZERO; 3];
        Ok(Self { pid, exit_event, usage: Usage::default(), cpu, cpu_limit, asleep, last_measured })
    }

    /// Whether the process exits within `most`. Its id stays reserved until [`Self::end`].
    pub fn wait(&mut self, most: Duration) -> bool {
        groups::pause_if_asked();
        let (fd, milliseconds) = match &self.exit_event {
            Some(event) => (event.as_raw_fd(), most.as_millis() as c_int),
            None => (-1, 1),
        };
        let mut info = ChildInfo::default();
        unsafe { poll(&mut PollFd { fd, events: POLLIN, revents: 0 }, 1, milliseconds) };
        let failed = unsafe { waitid(P_PID, self.pid, &mut info, WNOHANG_WEXITED_WNOWAIT) };
        failed != 0 || (1..=3).contains(&info.code)
    }

    pub fn measure(&mut self, clock: Duration) -> Usage {
        let _no_pause = groups::PAUSE.read();
        let sample = procfs::sample(self.pid);
        let gap = clock - std::mem::replace(&mut self.last_measured, clock);
        if !sample.is_runnable {
            self.asleep += gap.min(4 * TICK);
        }
        self.cpu = self.cpu.max(sample.cpu);
        self.usage.stack = self.usage.stack.max(sample.stack);
        // On a busy machine the child may still be starting, inside the judge's own memory.
        if sample.peak != procfs::peak(process::id()) {
            self.usage.memory = self.usage.memory.max(sample.peak);
        }
        self.usage_at(clock)
    }

    /// Asks for the stack. A thread that waits is not at fault, and a signal could end its wait.
    pub fn ask(&self) {
        if let Some(thread) = if LINUX { procfs::running_thread(self.pid) } else { Some(self.pid) }
        {
            kill(thread as c_int, SIGQUIT);
        }
    }

    /// Threads that run side by side are charged no more than the clock.
    fn usage_at(&self, clock: Duration) -> Usage {
        let time = if LINUX { clock.min(self.cpu + self.asleep) } else { clock };
        Usage { time, ..self.usage }
    }

    /// Kills what is left.
    pub fn end(mut self, clock: Duration) -> io::Result<(ExitStatus, Usage)> {
        let group = self.pid as c_int;
        kill(-group, SIGKILL);
        groups::replace(group, 0);
        let (status, totals) = end_child(self.pid)?;
        while reap(-group).is_ok() {}
        if LINUX {
            let micros = totals.times.iter().map(|&[s, us]| s as u64 * 1_000_000 + us as u64);
            self.cpu = self.cpu.max(Duration::from_micros(micros.sum()));
            // The system counts for that limit by its ticks, which are less exact than this total.
            self.usage.has_spent_processor_time = self.cpu > self.cpu_limit * 9 / 10;
            let peak = Some(totals.max_kilobytes as u64 * 1024);
            self.usage.memory = self.usage.memory.max(peak.filter(|&peak| is_the_childs_own(peak)));
        }
        Ok((status, self.usage_at(clock)))
    }
}

#[cfg(target_os = "linux")]
fn limit_processor_time(pid: c_int, time: Duration) {
    unsafe { linux::prlimit(pid, linux::RLIMIT_CPU, &[time.as_secs() as Limit + 1; 2], 0) };
}

/// macOS cannot set another process's limit.
#[cfg(not(target_os = "linux"))]
fn limit_processor_time(_pid: c_int, _time: Duration) {}

#[cfg(target_os = "linux")]
fn exit_event(pid: c_int) -> Option<OwnedFd> {
    unsafe {
        let fd = linux::syscall(linux::SYS_PIDFD_OPEN, pid, 0) as c_int;
        (fd >= 0).then(|| std::os::fd::FromRawFd::from_raw_fd(fd))
    }
}

#[cfg(not(target_os = "linux"))]
fn exit_event(_pid: c_int) -> Option<OwnedFd> {
    None
}

/// A child's `ru_maxrss` starts from its parent's peak, so it tells about the child only when it is
/// higher, by more than the kernel's batching of page counts.
fn is_the_childs_own(peak: u64) -> bool {
    procfs::peak(process::id()).is_some_and(|own| peak > own + (1 << 20))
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
        SIGABRT => Some(Crash::Abort),
        8 => Some(Crash::Arithmetic),
        11 | SIGBUS => Some(Crash::BadAccess),
        _ => None,
    }
}

pub fn died_at_file_cap(status: ExitStatus) -> bool {
    status.signal() == Some(SIGXFSZ)
}

pub fn shows_colours() -> bool {
    io::stdout().is_terminal()
}
