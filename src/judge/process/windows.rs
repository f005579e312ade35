//! Processes on Windows. Each call and struct follows mingw-w64's headers.
#![allow(unsafe_code)]

use super::{Allowed, Crash, INTERRUPTION, Limits, Usage};
use std::ffi::{OsStr, c_void};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{from_mut, null_mut};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, thread};

// SAFETY, for every call below: the arguments are open handles, plain integers, null where that is
// allowed, texts that end in 0, or pointers to live locals of the size given.
#[link(name = "kernel32")]
unsafe extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn GetSystemTimes(idle: *mut u64, kernel: *mut u64, user: *mut u64) -> i32;
    fn GlobalMemoryStatusEx(status: *mut MemoryStatus) -> i32;
    fn CreateJobObjectW(attributes: *mut c_void, name: *mut u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, info: *mut c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        info: *mut c_void,
        size: u32,
        _: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, pid: u32) -> RawHandle;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut MemoryCounters, size: u32)
    -> i32;
    fn WaitForSingleObject(handle: RawHandle, milliseconds: u32) -> u32;
    fn CreateDirectoryW(path: *const u16, security: *const Security) -> i32;
    fn LocalFree(memory: *mut c_void) -> *mut c_void;
}

#[link(name = "advapi32")]
unsafe extern "system" {
    fn ConvertStringSecurityDescriptorToSecurityDescriptorW(
        text: *const u16,
        revision: u32,
        descriptor: *mut *mut c_void,
        _: *mut u32,
    ) -> i32;
}

/// `SECURITY_ATTRIBUTES`.
#[repr(C)]
struct Security {
    size: u32,
    descriptor: *mut c_void,
    inherits_handle: i32,
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, class 9.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    user_times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    process_count: u32,
    affinity: usize,
    classes: [u32; 2],
    io: [u64; 6],
    process_memory: usize,
    job_memory: usize,
    peaks: [usize; 2],
}

/// `JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION`, class 8. Times count 100 ns.
#[repr(C)]
#[derive(Default)]
struct JobAccount {
    user_and_kernel: [u64; 2],
    this_period: [u64; 2],
    counts: [u32; 4],
    operations: [u64; 3],
    read_written_other: [u64; 3],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, class 3.
#[repr(C)]
#[derive(Default)]
struct JobMembers {
    assigned: u32,
    listed: u32,
    pids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    rest: [usize; 7],
}

/// `MEMORYSTATUSEX`.
#[repr(C)]
#[derive(Default)]
struct MemoryStatus {
    size: u32,
    load: u32,
    total: u64,
    available: u64,
    rest: [u64; 5],
}

/// Jobs do all of a session's work here: they leave no processes behind, and die with the judge.
pub struct Session;

impl Session {
    /// Turns Ctrl-C, and the closing of the console, into a flag.
    pub fn start(_folder: &Path) -> io::Result<Self> {
        unsafe { SetConsoleCtrlHandler(note_interruption, 1) };
        Ok(Self)
    }

    /// A stack's size is set when its program is linked.
    pub fn set_limits(&self, _limits: Limits) {}

    pub fn end_leftovers(&self) {}
}

/// Windows calls it on a thread of its own.
extern "system" fn note_interruption(event: u32) -> i32 {
    const CTRL_C_AND_BREAK: [u32; 2] = [0, 1];
    INTERRUPTION.store(1, Relaxed);
    // When the console closes, Windows ends the process as soon as this returns, or after 5 s.
    // The main thread needs that time to remove the folder, and then ends the process itself.
    if !CTRL_C_AND_BREAK.contains(&event) {
        thread::sleep(Duration::MAX);
    }
    1
}

/// No other ordinary account can read it or add to it, from its first moment.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    // It inherits no rights (P). The system, administrators and the owner have all rights (FA),
    // also to what is made inside (OICI).
    let rights = wide("D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;OW)".as_ref());
    let (path, mut descriptor) = (wide(folder.as_os_str()), null_mut());
    let parse = ConvertStringSecurityDescriptorToSecurityDescriptorW;
    if unsafe { parse(rights.as_ptr(), 1, &mut descriptor, null_mut()) } == 0 {
        return Err(io::Error::last_os_error());
    }
    let security = Security { size: size_of::<Security>() as u32, descriptor, inherits_handle: 0 };
    let created = match unsafe { CreateDirectoryW(path.as_ptr(), &security) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    };
    unsafe { LocalFree(descriptor) };
    created
}

fn wide(text: &OsStr) -> Vec<u16> {
    text.encode_wide().chain([0]).collect()
}

pub fn allowed() -> Allowed {
    Allowed { stack: u64::MAX, file: u64::MAX }
}

/// Windows has no signal to die of.
pub fn die_of(_signal: i32) {}

/// A process and its descendants: a job object.
pub struct Family {
    job: OwnedHandle,
    child: Child,
    idle_at_start: Option<Duration>,
    memory: Option<u64>,
}

impl Family {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        const JOB_MEMORY_NO_CRASH_DIALOG_KILL_ON_CLOSE: u32 = 0x200 | 0x400 | 0x2000;
        let job = owned(unsafe { CreateJobObjectW(null_mut(), null_mut()) })?;
        let mut rules = JobLimits {
            flags: JOB_MEMORY_NO_CRASH_DIALOG_KILL_ON_CLOSE,
            // Only a last guard: a job counts memory that is never touched, as a JVM's whole heap.
            job_memory: usize::try_from(limits.memory + (3 << 30)).unwrap_or(usize::MAX >> 1),
            ..JobLimits::default()
        };
        let (info, size) = (from_mut(&mut rules).cast(), size_of::<JobLimits>() as u32);
        if unsafe { SetInformationJobObject(job.as_raw_handle(), 9, info, size) } == 0 {
            return Err(io::Error::last_os_error());
        }
        let (idle_at_start, child) = (idle_time(), command.spawn()?);
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        Ok(Self { job, child, idle_at_start, memory: None })
    }

    /// Whether the process exits within `most`.
    pub fn wait(&mut self, most: Duration) -> bool {
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), most.as_millis() as u32) };
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn measure(&mut self, clock: Duration) -> Usage {
        const QUERY_LIMITED_AND_VM_READ: u32 = 0x1000 | 0x10;
        let members: JobMembers = self.query(3);
        for &pid in members.pids.iter().take(members.listed as usize) {
            let process = owned(unsafe { OpenProcess(QUERY_LIMITED_AND_VM_READ, 0, pid as u32) });
            self.memory = self.memory.max(process.ok().and_then(|process| peak(&process)));
        }
        let account: JobAccount = self.query(8);
        let cpu = Duration::from_nanos(100 * account.user_and_kernel.iter().sum::<u64>());
        let time = match self.idle_at_start.zip(idle_time()) {
            // While any core is idle, the program is not waiting for one. A tenth of the clock
            // always counts, so that a sleeper ends even on a machine that is never idle.
            Some((before, now)) if !cpu.is_zero() => {
                (cpu + now.saturating_sub(before)).clamp(clock / 10, clock)
            }
            _ => clock,
        };
        let written = account.read_written_other[1];
        Usage { time, memory: self.memory, written, ..Usage::default() }
    }

    /// Windows has no signal to ask with.
    pub fn ask(&self) {}

    /// All zeros if no figure comes.
    fn query<T: Default>(&self, class: i32) -> T {
        let (job, mut info) = (self.job.as_raw_handle(), T::default());
        let (place, size) = (from_mut(&mut info).cast(), size_of::<T>() as u32);
        unsafe { QueryInformationJobObject(job, class, place, size, null_mut()) };
        info
    }

    /// Kills what is left.
    pub fn end(mut self, clock: Duration) -> io::Result<(ExitStatus, Usage)> {
        self.memory = self.memory.max(peak(&self.child));
        let usage = self.measure(clock);
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        Ok((self.child.wait()?, usage))
    }
}

fn owned(handle: RawHandle) -> io::Result<OwnedHandle> {
    match handle.is_null() {
        true => Err(io::Error::last_os_error()),
        false => Ok(unsafe { OwnedHandle::from_raw_handle(handle) }),
    }
}

fn peak(process: &impl AsRawHandle) -> Option<u64> {
    let (mut counters, size) = (MemoryCounters::default(), size_of::<MemoryCounters>() as u32);
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    Some(counters.peak_working_set as u64).filter(|&bytes| bytes > 0)
}

/// Of all cores together.
fn idle_time() -> Option<Duration> {
    let mut idle = 0;
    let succeeded = unsafe { GetSystemTimes(&mut idle, null_mut(), null_mut()) } != 0;
    succeeded.then(|| Duration::from_micros(idle / 10))
}

pub fn available_memory() -> Option<u64> {
    let mut status = MemoryStatus { size: size_of::<MemoryStatus>() as u32, ..Default::default() };
    (unsafe { GlobalMemoryStatusEx(&mut status) } != 0).then_some(status.available)
}

pub fn crash(status: ExitStatus) -> Option<Crash> {
    match status.code()? as u32 {
        0xc000_001d | 0x8000_0003 => Some(Crash::Trap),
        0xc000_0409 | 0xc000_0374 => Some(Crash::Abort),
        0xc000_0094 | 0xc000_0095 => Some(Crash::Arithmetic),
        0xc000_0005 => Some(Crash::BadAccess),
        0xc000_00fd => Some(Crash::StackOverflow),
        _ => None,
    }
}

/// Windows has no such limit of its own.
pub fn died_at_file_cap(_status: ExitStatus) -> bool {
    false
}

/// Whether standard output shows colours, after asking its console to.
pub fn shows_colours() -> bool {
    const PROCESSED_AND_VIRTUAL_TERMINAL: u32 = 1 | 4;
    let (console, mut mode) = (io::stdout().as_raw_handle(), 0);
    unsafe {
        GetConsoleMode(console, &mut mode) != 0
            && SetConsoleMode(console, mode | PROCESSED_AND_VIRTUAL_TERMINAL) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::Folder;

    #[link(name = "advapi32")]
    unsafe extern "system" {
        fn GetFileSecurityW(
            path: *const u16,
            part: u32,
            to: *mut u32,
            size: u32,
            _: *mut u32,
        ) -> i32;
        fn ConvertSecurityDescriptorToStringSecurityDescriptorW(
            descriptor: *const u32,
            revision: u32,
            part: u32,
            text: *mut *const u16,
            _: *mut u32,
        ) -> i32;
    }

    fn rights(folder: &Path) -> String {
        const DACL: u32 = 4;
        let (path, mut descriptor) = (wide(folder.as_os_str()), [0; 1000]);
        let (place, mut text) = (descriptor.as_mut_ptr(), std::ptr::null());
        let print = ConvertSecurityDescriptorToStringSecurityDescriptorW;
        unsafe {
            assert_ne!(GetFileSecurityW(path.as_ptr(), DACL, place, 4000, &mut 0), 0);
            assert_ne!(print(place, 1, DACL, &mut text, null_mut()), 0);
            let units = (0..).map(|i| *text.add(i)).take_while(|&unit| unit != 0);
            String::from_utf16_lossy(&Vec::from_iter(units))
        }
    }

    #[test]
    fn a_private_folder_is_open_to_no_group_of_ordinary_users() {
        let folder = Folder(Path::new(r"C:\ProgramData").join(format!("t{}", std::process::id())));
        create_private_folder(&folder.0).unwrap();
        let rights = rights(&folder.0);
        // Everyone, Users and Authenticated Users.
        assert!([";WD)", ";BU)", ";AU)"].iter().all(|group| !rights.contains(group)), "{rights}");
        // One that is already there may be someone else's.
        let again = create_private_folder(&folder.0);
        assert_eq!(again.unwrap_err().kind(), io::ErrorKind::AlreadyExists);
    }

    #[test]
    fn a_closing_console_waits_for_the_main_thread() {
        let closing = thread::spawn(|| note_interruption(2));
        while INTERRUPTION.swap(0, Relaxed) == 0 {
            thread::yield_now();
        }
        thread::sleep(Duration::from_millis(200));
        assert!(!closing.is_finished());
    }
}
