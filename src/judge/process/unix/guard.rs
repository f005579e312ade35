//! A second process that stands in when the judge is killed or suspended.
//!
//! Programs run in process groups of their own, which neither SIGKILL nor Ctrl-Z of the judge
//! reaches. The guard pauses them while the judge is not watching, and ends them once it is gone.

use super::ffi::*;
use std::os::unix::process::parent_id;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::Duration;
use std::{fs, io, process, thread};

const PERIOD: Duration = Duration::from_millis(10);
/// How many periods the judge may stay silent.
const GRACE: u32 = 5;

/// What the judge and the guard share. All zeros is its valid first state.
pub struct Board {
    /// The running programs' groups; 0 is a free place.
    groups: [AtomicI32; 1000],
    /// Raised whenever the judge looks at a program, and lowered by the guard.
    pub watching: AtomicBool,
    pub paused: AtomicBool,
}

static BOARD: OnceLock<&Board> = OnceLock::new();

pub fn board() -> &'static Board {
    BOARD.get().expect("programs run only within a session")
}

impl Board {
    pub fn replace(&self, old: i32, new: i32) {
        self.watching.store(true, SeqCst);
        self.groups.iter().any(|place| place.compare_exchange(old, new, SeqCst, SeqCst).is_ok());
    }

    fn signal_all(&self, signal: i32) {
        for group in self.groups.iter().map(|place| place.load(SeqCst)).filter(|&group| group > 0) {
            kill(-group, signal);
        }
    }
}

/// Starts the guard, and gives its id. The judge must not have started a thread yet.
pub fn start(folder: &Path) -> io::Result<u32> {
    let page = unsafe { mmap(0, size_of::<Board>(), PROT_READ_WRITE, MAP_SHARED_ANON, -1, 0) };
    if page as isize == -1 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the mapping is zeroed, aligned and never unmapped, and a `Board` is all atomics.
    let board = BOARD.get_or_init(|| unsafe { &*page.cast() });
    let judge = process::id();
    // SAFETY: with no other thread to hold a lock, the child may go on running any code.
    match unsafe { fork() } {
        -1 => Err(io::Error::last_os_error()),
        0 => stand_guard(board, judge, folder),
        guard => Ok(guard as u32),
    }
}

fn stand_guard(board: &Board, judge: u32, folder: &Path) -> ! {
    // Out of reach of the terminal's keys, and of `killall hideseek`.
    setpgid(0, 0);
    #[cfg(target_os = "linux")]
    unsafe {
        linux::prctl(linux::PR_SET_NAME, c"judge-guard".as_ptr());
    }
    let mut silence = 0;
    while parent_id() == judge {
        silence = if board.watching.swap(false, SeqCst) { 0 } else { GRACE.min(silence + 1) };
        if silence == GRACE {
            board.paused.store(true, SeqCst);
            board.signal_all(SIGSTOP);
        } else if board.paused.load(SeqCst) {
            board.signal_all(SIGCONT);
            board.paused.store(false, SeqCst);
        }
        thread::sleep(PERIOD);
    }
    board.signal_all(SIGKILL);
    thread::sleep(GRACE * PERIOD);
    let _ = fs::remove_dir_all(folder);
    _exit(0)
}
