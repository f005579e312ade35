//! The temporary folder of one judging, with a working folder for each worker.

use super::process::Session;
use crate::error::context;
use crate::problem::Pair;
use crate::text::named;
use std::fs::{self, File, FileTimes};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};

pub struct Workspace {
    pub folder: PathBuf,
    pub session: Session,
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let name = format!("hideseek-{:016x}", RandomState::new().hash_one(0));
        let parent = path::absolute(std::env::temp_dir())?;
        // Traces name the real path, and it must be recognised to be replaced.
        #[cfg(unix)]
        let parent = parent.canonicalize().unwrap_or(parent);
        let folder = parent.join(name);
        let session = Session::start(&folder)?;
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&folder).map_err(cannot_create(&folder))?;
        Ok(Self { folder, session })
    }

    /// Clears a worker's folder of what its last run wrote, and puts `pair` there.
    pub fn lay_out(&self, worker: usize, pair: Pair) -> io::Result<(PathBuf, Input)> {
        let folder = self.folder.join(format!("worker{worker}"));
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            if entry.file_name() != "dev" {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
        // Node programs read `dev/stdin`, which on BOJ they find from the root.
        let path = folder.join("dev").join("stdin");
        let input = Input::write(&path, pair).map_err(cannot_create(&path))?;
        Ok((folder, input))
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.session.end_strays();
        let _ = fs::remove_dir_all(&self.folder);
    }
}

pub fn cannot_create(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| context(&format!("cannot create {}", named(path)), error)
}

/// A run's standard input. It is a file, not a pipe: fast-input templates ask its size or map it.
pub struct Input(pub File);

/// Whether a program read its input.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Read,
    Unread,
    /// Not through its descriptor, but the file system would not show a mapping or a second `open`.
    Unknown,
}

impl Input {
    fn long_ago() -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
    }

    fn write(path: &Path, pair: Pair) -> io::Result<Self> {
        // It is not emptied first, since some file systems answer that with a flush to disk.
        let open = || File::options().write(true).create(true).truncate(false).open(path);
        let mut file = open()
            .or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| open()))?;
        let line = format!("{pair}\n");
        file.write_all(line.as_bytes())?;
        if file.metadata()?.len() > line.len() as u64 {
            file.set_len(line.len() as u64)?;
        }
        let _ = file.set_times(FileTimes::new().set_accessed(Self::long_ago()));
        File::open(path).map(Self)
    }

    /// The offset shows a plain read, and the time of access any other.
    pub fn reading(mut self) -> Reading {
        let is_untouched =
            |file: &File| file.metadata().and_then(|m| m.accessed()).ok() == Some(Self::long_ago());
        if self.0.stream_position().ok() != Some(0) || !is_untouched(&self.0) {
            return Reading::Read;
        }
        // A read of the judge's own shows whether this file system keeps such times at all.
        let _ = io::copy(&mut self.0, &mut io::sink());
        if is_untouched(&self.0) { Reading::Unknown } else { Reading::Unread }
    }
}
