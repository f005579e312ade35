//! What Linux's `/proc` tells about processes. On macOS every answer is empty.

use super::ffi::{LINUX, Limit};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

/// A process and its descendants, at one moment.
#[derive(Default)]
pub struct Sample {
    /// The highest of their peaks. A sum would count shared pages again.
    pub peak: Option<u64>,
    pub stack: u64,
    pub cpu: Duration,
    /// Whether any thread is on a core, or waiting for one.
    pub is_runnable: bool,
}

pub fn sample(pid: u32) -> Sample {
    let (mut sample, mut family) = (Sample::default(), vec![pid]);
    while let Some(pid) = family.pop() {
        let status = read(format!("/proc/{pid}/status"));
        sample.peak = sample.peak.max(size(&status, "VmHWM:"));
        sample.stack = sample.stack.max(size(&status, "VmStk:").unwrap_or(0));
        // Its own time and its reaped children's, in user mode and in the kernel.
        let stat = read(format!("/proc/{pid}/stat"));
        let ticks: u64 = fields(&stat).skip(11).take(4).flat_map(str::parse::<u64>).sum();
        sample.cpu += Duration::from_millis(10 * ticks);
        for thread in threads(pid) {
            sample.is_runnable = sample.is_runnable || is_runnable(&thread);
            family.extend(children_of(&thread));
        }
    }
    sample
}

pub fn running_thread(pid: u32) -> Option<u32> {
    threads(pid).find(|thread| is_runnable(thread))?.file_name()?.to_str()?.parse().ok()
}

fn is_runnable(thread: &Path) -> bool {
    fields(&read(thread.join("stat"))).next() == Some("R")
}

pub fn available_memory() -> Option<u64> {
    size(&read("/proc/meminfo"), "MemAvailable:")
}

/// A live process's peak resident size, counted from its own start.
pub fn peak(pid: u32) -> Option<u64> {
    size(&read(format!("/proc/{pid}/status")), "VmHWM:")
}

pub fn forget_own_peak() {
    let _ = fs::write("/proc/self/clear_refs", "5");
}

pub fn children(pid: u32) -> Vec<u32> {
    threads(pid).flat_map(|thread| children_of(&thread)).collect()
}

/// Each process with this soft limit on file locks.
pub fn with_lock_limit(limit: Limit) -> impl Iterator<Item = i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    pids.filter(move |pid| {
        number(&read(format!("/proc/{pid}/limits")), "Max file locks") == Some(limit)
    })
}

fn children_of(thread: &Path) -> Vec<u32> {
    read(thread.join("children")).split_whitespace().flat_map(str::parse).collect()
}

fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    let entries = LINUX.then(|| fs::read_dir(format!("/proc/{pid}/task")).ok()).flatten();
    entries.into_iter().flatten().flatten().map(|thread| thread.path())
}

/// The start of a file, in one call; nothing once its process is gone.
fn read(path: impl AsRef<Path>) -> String {
    let mut buffer = [0; 4096];
    let length = LINUX.then(|| File::open(path).and_then(|mut file| file.read(&mut buffer)).ok());
    String::from_utf8_lossy(&buffer[..length.flatten().unwrap_or(0)]).into()
}

/// A `stat` file from its state on. The name before that may hold anything.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

/// A size in bytes from a line such as `VmHWM:  1234 kB`.
fn size(text: &str, field: &str) -> Option<u64> {
    Some(number::<u64>(text, field)? * 1024)
}

/// The first number of the line that starts with `field`.
fn number<T: FromStr>(text: &str, field: &str) -> Option<T> {
    let value = text.lines().find_map(|line| line.strip_prefix(field))?;
    value.split_whitespace().next()?.parse().ok()
}
