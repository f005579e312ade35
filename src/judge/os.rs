//! The OS calls that std lacks, and the project's only `unsafe`.
//!
//! Each system gives the same three things: a [`Family`] of processes that ends as one, a way to
//! wait on pipes without blocking for good, and a flag for Ctrl-C.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

pub use system::*;

/// The signal that asked the judge to stop, or 0.
static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

pub fn interrupted() -> bool {
    INTERRUPTION.load(Relaxed) != 0
}

#[cfg(unix)]
mod system {
    use super::{INTERRUPTION, Relaxed};
    use std::ffi::{c_int, c_long, c_short, c_ulong};
    use std::fs::File;
    use std::io;
    use std::os::fd::{AsRawFd, OwnedFd};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::time::Duration;

    const LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
    const SIGKILL: c_int = 9;
    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;

    #[repr(C)]
    struct PollFd {
        fd: c_int,
        events: c_short,
        revents: c_short,
    }

    // SAFETY, for every call below: the arguments are plain integers, null where that is allowed,
    // or pointers to live locals at least as large and as aligned as the C type.
    unsafe extern "C" {
        safe fn kill(pid: c_int, signal: c_int) -> c_int;
        safe fn raise(signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
        fn poll(fds: *mut PollFd, count: c_ulong, milliseconds: c_int) -> c_int;
        fn waitid(kind: c_int, id: u32, info: *mut [u64; 32], options: c_int) -> c_int;
        fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
        fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    /// Room for a `struct rusage`, whose fifth word is `ru_maxrss`.
    type Usage = [c_long; 36];

    /// Turns requests to stop into a flag, keeps crashes from leaving core files, and on Linux
    /// makes the judge the parent of any process that a program orphans.
    pub fn prepare() {
        extern "C" fn note(signal: c_int) {
            INTERRUPTION.store(signal, Relaxed);
        }
        const HUP_INT_QUIT_TERM: [c_int; 4] = [1, 2, 3, 15];
        const SIGCHLD: c_int = if LINUX { 17 } else { 20 };
        const RLIMIT_CORE: c_int = 4;
        unsafe {
            for number in HUP_INT_QUIT_TERM {
                // As under `nohup`, what was ignored stays ignored.
                if signal(number, note as extern "C" fn(c_int) as usize) == SIG_IGN {
                    signal(number, SIG_IGN);
                }
            }
            // If this were inherited as ignored, exit statuses would be thrown away.
            signal(SIGCHLD, SIG_DFL);
            setrlimit(RLIMIT_CORE, &[0, 0]);
            #[cfg(target_os = "linux")]
            {
                const PR_SET_CHILD_SUBREAPER: c_int = 36;
                prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
            }
        }
    }

    /// Dies of the signal that was put off, so that a calling script stops too.
    pub fn resume_interruption() {
        let number = INTERRUPTION.load(Relaxed);
        unsafe { signal(number, SIG_DFL) };
        raise(number);
    }

    /// A process and its descendants: a process group.
    pub struct Family(c_int);

    impl Family {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let child = command.process_group(0).spawn()?;
            Ok((Self(child.id() as c_int), child))
        }

        /// Leaves the process unreaped, so that its id cannot be reused before [`Self::end`].
        pub fn has_exited(&self, child: &mut Child) -> bool {
            const P_PID: c_int = 1;
            const WNOHANG_WEXITED: c_int = 1 | 4;
            const WNOWAIT: c_int = if LINUX { 0x100_0000 } else { 0x20 };
            let mut info = [0; 32];
            let failed = unsafe { waitid(P_PID, child.id(), &mut info, WNOHANG_WEXITED | WNOWAIT) };
            failed != 0 || info[0] != 0
        }

        /// Kills what is left. Gives the exit status and, on Linux, `ru_maxrss` in bytes.
        pub fn end(self, child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
            kill(-self.0, SIGKILL);
            let (status, usage) = end_child(child.id())?;
            while reap(-self.0).is_ok() {}
            Ok((status, LINUX.then_some(usage[4] as u64 * 1024)))
        }
    }

    fn end_child(pid: u32) -> io::Result<(ExitStatus, Usage)> {
        kill(pid as c_int, SIGKILL);
        reap(pid as c_int)
    }

    /// Ends a process that the judge has adopted; false if it could not.
    pub fn end_orphan(pid: u32) -> bool {
        end_child(pid).is_ok()
    }

    fn reap(pid: c_int) -> io::Result<(ExitStatus, Usage)> {
        let (mut status, mut usage) = (0, [0; 36]);
        match unsafe { wait4(pid, &mut status, 0, &mut usage) } {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok((ExitStatus::from_raw(status), usage)),
        }
    }

    pub fn pipe(end: impl Into<OwnedFd>) -> File {
        end.into().into()
    }

    /// Which pipes can be read without blocking, waiting up to `patience` for one.
    pub fn readable(pipes: [Option<&File>; 2], patience: Duration) -> [bool; 2] {
        const POLLIN: c_short = 1;
        let mut fds = pipes.map(|pipe| PollFd {
            fd: pipe.map_or(-1, File::as_raw_fd),
            events: POLLIN,
            revents: 0,
        });
        unsafe { poll(fds.as_mut_ptr(), 2, patience.as_millis() as c_int) };
        fds.map(|fd| fd.revents != 0)
    }
}

#[cfg(windows)]
mod system {
    use super::{INTERRUPTION, Relaxed};
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
    use std::process::{Child, Command, ExitStatus};
    use std::ptr::null_mut;
    use std::time::Duration;

    // SAFETY, for every call below: the arguments are open handles, plain integers, null where
    // that is allowed, or pointers to live locals.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
        fn CreateJobObjectW(attributes: *mut u8, name: *mut u16) -> RawHandle;
        fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
        fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
        fn PeekNamedPipe(
            pipe: RawHandle,
            buffer: *mut u8,
            size: u32,
            read: *mut u32,
            available: *mut u32,
            left: *mut u32,
        ) -> i32;
    }

    /// Turns Ctrl-C into a flag.
    pub fn prepare() {
        extern "system" fn note(_event: u32) -> i32 {
            INTERRUPTION.store(1, Relaxed);
            1
        }
        unsafe { SetConsoleCtrlHandler(note, 1) };
    }

    /// Windows has no signal to die of.
    pub fn resume_interruption() {}

    /// A process and its descendants: a job object.
    pub struct Family(OwnedHandle);

    impl Family {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let job = unsafe { CreateJobObjectW(null_mut(), null_mut()) };
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let family = Self(unsafe { OwnedHandle::from_raw_handle(job) });
            let child = command.spawn()?;
            unsafe { AssignProcessToJobObject(job, child.as_raw_handle()) };
            Ok((family, child))
        }

        pub fn has_exited(&self, child: &mut Child) -> bool {
            !matches!(child.try_wait(), Ok(None))
        }

        /// Kills what is left, and gives the exit status. Memory is not measured here.
        pub fn end(self, mut child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
            unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
            let _ = child.kill();
            Ok((child.wait()?, None))
        }
    }

    /// Windows hands no orphans to the judge; they end with their job.
    pub fn end_orphan(_pid: u32) -> bool {
        false
    }

    pub fn pipe(end: impl Into<OwnedHandle>) -> File {
        end.into().into()
    }

    /// Which pipes can be read without blocking. Pipes cannot be waited on here, only looked at.
    pub fn readable(pipes: [Option<&File>; 2], patience: Duration) -> [bool; 2] {
        let has_bytes_or_ended = |pipe: &File| {
            let (pipe, no, mut bytes) = (pipe.as_raw_handle(), null_mut(), 0);
            unsafe { PeekNamedPipe(pipe, null_mut(), 0, no, &mut bytes, no) == 0 || bytes > 0 }
        };
        let ready = pipes.map(|pipe| pipe.is_some_and(has_bytes_or_ended));
        if ready == [false; 2] {
            std::thread::sleep(patience.min(Duration::from_millis(1)));
        }
        ready
    }
}
