//! The process groups of running programs. A signal to the judge does not reach them, so this
//! pauses them on Ctrl-Z, and ends them after a SIGKILL.

use super::ffi::*;
use super::procfs;
use std::os::unix::process::parent_id;
use std::path::Path;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{OnceLock, RwLock};
use std::time::Duration;
use std::{fs, io, process, thread};

/// In memory that the guard shares; 0 is a free entry.
type Groups = [AtomicI32; 1000];

static GROUPS: OnceLock<&Groups> = OnceLock::new();
/// Written during a pause. Read while a program is started or measured.
pub static PAUSE: RwLock<()> = RwLock::new(());

fn groups() -> impl Iterator<Item = &'static AtomicI32> {
    GROUPS.get().into_iter().copied().flatten()
}

pub fn replace(old: i32, new: i32) {
    groups().any(|entry| entry.compare_exchange(old, new, SeqCst, SeqCst).is_ok());
}

fn signal_all(signal: i32) {
    for group in groups().map(|entry| entry.load(SeqCst)).filter(|&group| group > 0) {
        kill(-group, signal);
    }
}

/// While the judge runs programs it blocks Ctrl-Z's signal, and they inherit that. Otherwise a
/// child could stop just before its `exec`, and the judge would wait for it for ever.
pub fn block_ctrl_z(is_blocked: bool) {
    block(SIGTSTP, is_blocked);
}

pub fn block(signal: i32, is_blocked: bool) {
    let mut set = SignalSet::default();
    unsafe {
        sigaddset(&mut set, signal);
        pthread_sigmask(if is_blocked { SIG_BLOCK } else { SIG_UNBLOCK }, &set, 0);
    }
}

/// After a Ctrl-Z, pauses the programs and then the judge, and returns after `fg`.
pub fn pause_if_asked() {
    let mut pending = SignalSet::default();
    if unsafe { sigpending(&mut pending) == 0 && sigismember(&pending, SIGTSTP) == 1 } {
        let _pause = PAUSE.write();
        signal_all(SIGSTOP);
        // The judge stops here, unless an early `fg` has already removed the signal.
        block_ctrl_z(false);
        block_ctrl_z(true);
        signal_all(SIGCONT);
    }
}

/// Starts a process that ends the programs and removes `folder` if the judge dies, and gives its
/// id. The judge must have no other thread.
pub fn start_guard(folder: &Path) -> io::Result<u32> {
    if GROUPS.get().is_none() {
        let page = unsafe { mmap(0, size_of::<Groups>(), PROT_READ_WRITE, MAP_SHARED_ANON, -1, 0) };
        if page == usize::MAX {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the mapping is zeroed, aligned and never unmapped, and holds only atomics.
        GROUPS.get_or_init(|| unsafe { &*(page as *const Groups) });
    }
    let judge = process::id();
    // SAFETY: with no other thread to hold a lock, the child may go on running any code.
    match unsafe { fork() } {
        -1 => Err(io::Error::last_os_error()),
        0 => guard(judge, folder),
        guard => {
            // So that the terminal's keys and a kill of the judge's group do not end it. It may
            // not have run yet, so it cannot do this itself.
            setpgid(guard, guard);
            if LINUX {
                super::set_limit(RLIMIT_LOCKS, mark(guard as u32));
            }
            Ok(guard as u32)
        }
    }
}

/// A limit on file locks that nobody else would set. A group is noted only after its program has
/// started, but every process below the judge has this mark from its first moment.
fn mark(guard: u32) -> Limit {
    Limit::MAX - Limit::from(guard)
}

fn guard(judge: u32, folder: &Path) -> ! {
    const PERIOD: Duration = Duration::from_millis(20);
    // So that `killall hideseek` does not end it.
    #[cfg(target_os = "linux")]
    unsafe {
        linux::prctl(linux::PR_SET_NAME, c"judge-guard".as_ptr());
    }
    while parent_id() == judge {
        // A SIGSTOP cannot be blocked, so it may still stop a child before its `exec`.
        for child in procfs::children(judge).into_iter().map(|child| child as i32) {
            if !groups().any(|entry| entry.load(SeqCst) == child) {
                kill(child, SIGCONT);
            }
        }
        thread::sleep(PERIOD);
    }
    signal_all(SIGKILL);
    // The judge has the mark too until it is reaped, and its group may hold the user's processes.
    for pid in procfs::with_lock_limit(mark(process::id())).filter(|&pid| pid != judge as i32) {
        kill(pid, SIGKILL);
        kill(-pid, SIGKILL);
    }
    thread::sleep(2 * PERIOD);
    let _ = fs::remove_dir_all(folder);
    _exit(0)
}
