//! When to look at a running program's stack, and what it wrote each time.

use super::{LOOKS_FILE, Limits, Usage, size, text};
use crate::error::cannot_create;
use std::fs::File;
use std::io;
use std::path::Path;

/// The shares of a limit at which a run is looked at. Any setting up is over by then.
pub const LOOKS_AT: [f64; 5] = [0.62, 0.7, 0.78, 0.86, 0.94];
/// How many bytes of one look are read.
const LONGEST_LOOK: u64 = 1 << 20;

/// How to watch a run.
#[derive(Clone, Copy)]
pub struct Watching {
    /// The looks come near these.
    pub limits: Limits,
    pub purpose: Purpose,
}

/// What a watched run is made for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Verdict,
    /// It has no other use, and so ends once it is past a limit and has answered its looks.
    Looks,
}

pub struct Watch {
    how: Watching,
    file: File,
    /// The file's size at the start of each look.
    starts: Vec<u64>,
    /// Its size when [`Self::is_done`] last read it.
    last_size: u64,
}

impl Watch {
    /// For a program that will run in `folder`.
    pub fn start(folder: &Path, how: Watching) -> io::Result<Self> {
        let path = folder.join(LOOKS_FILE);
        let file =
            File::create(&path).and_then(|_| File::open(&path)).map_err(cannot_create(&path))?;
        Ok(Self { how, file, starts: Vec::new(), last_size: 0 })
    }

    /// Whether a look is due. Each limit brings its own, so the last ones come near the limit that
    /// ends the run.
    pub fn starts_a_look(&mut self, usage: Usage) -> bool {
        let time = usage.time.div_duration_f64(self.how.limits.time);
        let memory = usage.memory.unwrap_or(0) as f64 / self.how.limits.memory as f64;
        let passed = |share: f64| LOOKS_AT.partition_point(|&due| due <= share);
        let is_due = passed(time) + passed(memory) > self.starts.len();
        if is_due {
            self.starts.push(size(&self.file));
        }
        is_due
    }

    /// Whether the run can end. Java answers no look while it collects garbage, and then answers
    /// several in a row, so the file must have stopped growing.
    pub fn is_done(&mut self, usage: Usage) -> bool {
        if self.how.purpose == Purpose::Verdict || !usage.exceeds(self.how.limits) {
            return false;
        }
        let before = std::mem::replace(&mut self.last_size, size(&self.file));
        before == self.last_size && self.starts.last().is_some_and(|&start| before > start)
    }

    /// The last five.
    pub fn looks(self) -> io::Result<Vec<String>> {
        let first = self.starts.len().saturating_sub(LOOKS_AT.len());
        let ends = [&self.starts[first..], &[size(&self.file)]].concat();
        let read = |two: &[u64]| text(&self.file, two[0], two[1].min(two[0] + LONGEST_LOOK));
        ends.windows(2).map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::Folder;
    use std::fs;
    use std::io::Write;
    use std::time::Duration;

    /// With limits of 100 ms and 100 bytes. Gives the file that the program would write to.
    fn started(folder: &Folder, purpose: Purpose) -> (Watch, File) {
        let worker = folder.0.join("worker");
        fs::create_dir_all(&worker).unwrap();
        let limits = Limits { time: Duration::from_millis(100), memory: 100, output: 0 };
        let watch = Watch::start(&worker, Watching { limits, purpose }).unwrap();
        (watch, File::options().append(true).open(worker.join(LOOKS_FILE)).unwrap())
    }

    #[test]
    fn a_run_for_looks_ends_once_it_is_past_a_limit_and_has_answered() {
        let at = |memory: u64| Usage { memory: Some(memory), ..Usage::default() };
        for purpose in [Purpose::Looks, Purpose::Verdict] {
            let folder = Folder::new("answers");
            let (mut watch, mut file) = started(&folder, purpose);
            write!(file, "a header").unwrap();
            assert!(watch.starts_a_look(at(99)));
            assert_eq!([101, 101].map(|memory| watch.is_done(at(memory))), [false; 2]);
            write!(file, "an answer").unwrap();
            let ends = [100, 100, 101, 101].map(|memory| watch.is_done(at(memory)));
            assert_eq!(ends, [false, false, false, purpose == Purpose::Looks]);
        }
    }

    #[test]
    fn the_last_five_looks_are_kept_each_with_its_own_text() {
        let folder = Folder::new("watch");
        let (mut watch, mut file) = started(&folder, Purpose::Verdict);
        write!(file, "a header").unwrap();
        // The memory stops growing at 75%, and then the time runs out.
        for (time, memory) in (0..76).map(|it| (0, it)).chain((0..100).map(|it| (it, 75))) {
            let usage = Usage {
                time: Duration::from_millis(time),
                memory: Some(memory),
                ..Usage::default()
            };
            if watch.starts_a_look(usage) {
                write!(file, "{time} ms").unwrap();
            }
        }
        assert_eq!(watch.starts.len(), 7);
        assert_eq!(watch.looks().unwrap(), ["62 ms", "70 ms", "78 ms", "86 ms", "94 ms"]);
    }
}
