//! What Linux's `/proc` tells about processes. Elsewhere every answer is empty.

use std::fs::{self, File};
use std::io::Read;

/// A size in bytes from a line such as `VmHWM:  1234 kB`.
fn size(path: &str, field: &str) -> Option<u64> {
    let mut buffer = [0; 4096];
    let length = File::open(path).ok()?.read(&mut buffer).ok()?;
    let text = String::from_utf8_lossy(&buffer[..length]);
    let value = text.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

pub fn available_memory() -> Option<u64> {
    size("/proc/meminfo", "MemAvailable:")
}

/// A live process's peak resident size, counted from its own start.
pub fn peak(pid: u32) -> Option<u64> {
    size(&format!("/proc/{pid}/status"), "VmHWM:")
}

/// The highest peak of a process and its descendants. A sum would count shared pages again.
pub fn family_peak(pid: u32) -> Option<u64> {
    let mut family = vec![pid];
    let mut highest = None;
    while let Some(pid) = family.pop() {
        highest = highest.max(peak(pid));
        family.extend(children(pid));
    }
    highest
}

pub fn children(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter();
    let mut children = Vec::new();
    for thread in threads.flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().flat_map(str::parse::<u32>));
    }
    children
}
