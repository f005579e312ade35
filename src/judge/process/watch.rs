//! When to look at a running program's stack, and what it wrote each time.

use super::{LOOKS_FILE, Limits, Usage, size, text};
use crate::error::context;
use crate::text::named;
use std::fs::File;
use std::io;
use std::path::Path;

/// The shares of a limit at which a run is looked at. Any setting up is over by then.
const LOOKS_AT: [f64; 5] = [0.62, 0.7, 0.78, 0.86, 0.94];
/// How many bytes of one look are read.
const LONGEST_LOOK: u64 = 1 << 20;

pub struct Watch {
    limits: Limits,
    file: File,
    /// The file's size at the start of each look.
    starts: Vec<u64>,
}

impl Watch {
    /// For a program that will run in `folder`.
    pub fn start(folder: &Path, limits: Limits) -> io::Result<Self> {
        let path = folder.join(LOOKS_FILE);
        let file = File::create(&path).and_then(|_| File::open(&path));
        let file =
            file.map_err(|error| context(&format!("cannot create {}", named(&path)), error))?;
        Ok(Self { limits, file, starts: Vec::new() })
    }

    /// Whether a look is due. Each limit brings its own, so the last ones come near the limit that
    /// ends the run.
    pub fn starts_a_look(&mut self, usage: Usage) -> bool {
        let time = usage.time.div_duration_f64(self.limits.time);
        let memory = usage.memory.unwrap_or(0) as f64 / self.limits.memory as f64;
        let passed = |share: f64| LOOKS_AT.partition_point(|&due| due <= share);
        let is_due = passed(time) + passed(memory) > self.starts.len();
        if is_due {
            self.starts.push(size(&self.file));
        }
        is_due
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

    #[test]
    fn the_last_five_looks_are_kept_each_with_its_own_text() {
        let folder = Folder::new("watch");
        let worker = folder.0.join("worker");
        fs::create_dir_all(&worker).unwrap();
        let limits = Limits { time: Duration::from_millis(100), memory: 100, output: 0 };
        let mut watch = Watch::start(&worker, limits).unwrap();
        let mut file = File::options().append(true).open(worker.join(LOOKS_FILE)).unwrap();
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
