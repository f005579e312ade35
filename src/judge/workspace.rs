//! The temporary folder of one judging, with a working folder for each worker.

use super::process::{self, Session};
use crate::check::OUTPUT_CAP;
use crate::error::{cannot_create, fail};
use std::env;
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
        let (most, needed) = (process::allowed().file >> 10, OUTPUT_CAP as u64 >> 10);
        if most <= needed {
            fail!("files may have only {most} KiB here (ulimit -f); the judge needs over {needed}");
        }
        let folder =
            temporary_folder().join(format!("hideseek-{:016x}", RandomState::new().hash_one(0)));
        let session = Session::start(&folder)?;
        process::create_private_folder(&folder).map_err(cannot_create(&folder))?;
        Ok(Self { folder, session })
    }

    /// Clears a worker's folder of what its last run did, and puts `input` there.
    pub fn prepare(&self, worker: usize, input: &str) -> io::Result<(PathBuf, Input)> {
        let folder = self.folder.join(format!("worker{worker}"));
        // Node programs read `dev/stdin`, which on BOJ they find from the root.
        let path = folder.join("dev").join("stdin");
        let is_clean = fs::metadata(&folder).is_ok_and(|folder| !folder.permissions().readonly())
            && fs::read_dir(&folder).is_ok_and(|entries| entries.count() == 1);
        if !is_clean || Input::overwrite(&path, input).is_err() {
            remove_folder(&folder);
            write_file(&path, &[])?;
            Input::overwrite(&path, input).map_err(cannot_create(&path))?;
        }
        Ok((folder, Input(File::open(&path)?)))
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.session.end_leftovers();
        remove_folder(&self.folder);
    }
}

/// The user's own, unless its path is empty or not ASCII. On Windows that path holds the user's
/// name, which may be Korean, and MinGW's linker cannot open it.
fn temporary_folder() -> PathBuf {
    const SHARED: &str = if cfg!(windows) { r"C:\ProgramData" } else { "/tmp" };
    let own = real_path(&env::temp_dir()).filter(|own| own.as_os_str().is_ascii());
    own.or_else(|| real_path(SHARED.as_ref())).unwrap_or(SHARED.into())
}

/// Traces name a file by this, and it must be recognised to be replaced.
fn real_path(folder: &Path) -> Option<PathBuf> {
    // On Windows a canonical path has a prefix that tools do not take.
    folder.canonicalize().ok().filter(|_| cfg!(unix)).or_else(|| path::absolute(folder).ok())
}

pub fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(cannot_create(folder))
}

/// Also creates the file's folder.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), create_folder)?;
    fs::write(path, bytes).map_err(cannot_create(path))
}

/// Even where a program has made it read-only. Links are not followed.
fn remove_folder(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() && fs::symlink_metadata(folder).is_ok_and(|m| m.is_dir())
    {
        #[cfg(unix)]
        let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        fs::read_dir(folder).into_iter().flatten().flatten().for_each(|e| remove_folder(&e.path()));
        let _ = fs::remove_dir_all(folder);
    }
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

    /// The file is not emptied first, since some file systems then flush it to disk.
    fn overwrite(path: &Path, input: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(path)?;
        file.write_all(input.as_bytes())?;
        if file.metadata()?.len() > input.len() as u64 {
            file.set_len(input.len() as u64)?;
        }
        let _ = file.set_times(FileTimes::new().set_accessed(Self::long_ago()));
        Ok(())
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
