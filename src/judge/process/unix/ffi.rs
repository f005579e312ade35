//! The C calls that std lacks, with the numbers of Linux and of macOS.
//!
//! SAFETY, for every call in this folder: the arguments are plain integers, null where that is
//! allowed, or pointers to live locals at least as large and as aligned as the C type.

use std::ffi::{c_int, c_long, c_short, c_ulong};

pub const LINUX: bool = !cfg!(target_os = "macos");

pub const HUP_INT_QUIT_TERM: [c_int; 4] = [1, 2, 3, 15];
pub const SIGQUIT: c_int = 3;
pub const SIGABRT: c_int = 6;
pub const SIGKILL: c_int = 9;
pub const SIGBUS: c_int = if LINUX { 7 } else { 10 };
pub const SIGCHLD: c_int = if LINUX { 17 } else { 20 };
pub const SIGCONT: c_int = if LINUX { 18 } else { 19 };
pub const SIGSTOP: c_int = if LINUX { 19 } else { 17 };
pub const SIGTSTP: c_int = if LINUX { 20 } else { 18 };
pub const SIGXFSZ: c_int = 25;
pub const SIG_BLOCK: c_int = if LINUX { 0 } else { 1 };
pub const SIG_UNBLOCK: c_int = SIG_BLOCK + 1;
pub const SIG_DFL: usize = 0;
pub const SIG_IGN: usize = 1;
pub const RLIMIT_FSIZE: c_int = 1;
pub const RLIMIT_STACK: c_int = 3;
pub const RLIMIT_CORE: c_int = 4;
/// Only Linux has it, and does not enforce it.
pub const RLIMIT_LOCKS: c_int = 10;
pub const POLLIN: c_short = 1;
pub const P_PID: c_int = 1;
pub const WNOHANG_WEXITED_WNOWAIT: c_int = 1 | 4 | if LINUX { 0x100_0000 } else { 0x20 };
pub const PROT_READ_WRITE: c_int = 3;
pub const MAP_SHARED_ANON: c_int = 1 | if LINUX { 0x20 } else { 0x1000 };

#[cfg(not(target_env = "musl"))]
pub type Limit = c_ulong;
#[cfg(target_env = "musl")]
pub type Limit = u64;

#[cfg(target_os = "linux")]
type PollCount = c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = u32;

pub type SignalSet = [u64; 16];

/// A `siginfo_t`, with room to spare.
#[repr(C, align(8))]
#[derive(Default)]
pub struct ChildInfo {
    signal_and_error: [c_int; 2],
    /// 1 to 3 after an exit. macOS also reports a stop, with a higher code.
    pub code: c_int,
    rest: [c_int; 32],
}

#[repr(C)]
pub struct PollFd {
    pub fd: c_int,
    pub events: c_short,
    pub revents: c_short,
}

/// A `struct rusage` as Linux lays it out, with room to spare.
#[repr(C)]
#[derive(Default)]
pub struct Rusage {
    /// Seconds and microseconds, in user mode and in the kernel.
    pub times: [[c_long; 2]; 2],
    pub max_kilobytes: c_long,
    rest: [c_long; 31],
}

unsafe extern "C" {
    pub safe fn kill(pid: c_int, signal: c_int) -> c_int;
    pub safe fn raise(signal: c_int) -> c_int;
    pub safe fn setpgid(pid: c_int, group: c_int) -> c_int;
    pub safe fn _exit(code: c_int) -> !;
    pub fn fork() -> c_int;
    pub fn signal(signal: c_int, handler: usize) -> usize;
    pub fn sigaddset(set: *mut SignalSet, signal: c_int) -> c_int;
    pub fn sigismember(set: *const SignalSet, signal: c_int) -> c_int;
    pub fn sigpending(set: *mut SignalSet) -> c_int;
    pub fn pthread_sigmask(how: c_int, set: *const SignalSet, old: usize) -> c_int;
    pub fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    pub fn waitid(kind: c_int, id: u32, info: *mut ChildInfo, options: c_int) -> c_int;
    pub fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
    pub fn getrlimit(resource: c_int, soft_and_hard: *mut [Limit; 2]) -> c_int;
    pub fn setrlimit(resource: c_int, soft_and_hard: *const [Limit; 2]) -> c_int;
    pub fn mmap(at: usize, size: usize, prot: c_int, flags: c_int, fd: c_int, _: c_long) -> usize;
}

#[cfg(target_os = "linux")]
pub mod linux {
    use super::{Limit, c_int, c_long};

    pub const RLIMIT_CPU: c_int = 0;
    pub const SYS_PIDFD_OPEN: c_long = 434;
    pub const PR_SET_NAME: c_int = 15;
    pub const PR_SET_CHILD_SUBREAPER: c_int = 36;
    #[cfg(target_env = "gnu")]
    pub const M_MMAP_THRESHOLD: c_int = -3;

    unsafe extern "C" {
        pub fn syscall(number: c_long, ...) -> c_long;
        #[cfg(target_env = "gnu")]
        pub fn mallopt(option: c_int, value: c_int) -> c_int;
        pub fn prctl(option: c_int, ...) -> c_int;
        pub fn prlimit(pid: c_int, resource: c_int, new: *const [Limit; 2], old: usize) -> c_int;
    }
}
