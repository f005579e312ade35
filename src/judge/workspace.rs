//! What a judging must not leave behind: its temporary folder, and stray processes.

use super::{os, procfs};
use crate::text::{context, named};
use std::hash::{BuildHasher, RandomState};
use std::path::{self, PathBuf};
use std::{env, fs, io, process};

pub struct Workspace {
    pub folder: PathBuf,
    /// Children that a shell left to this process, such as the `tee` of `> >(tee log)`.
    inherited: Vec<u32>,
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        os::prepare();
        let name = format!("hideseek-{:016x}", RandomState::new().hash_one(0));
        let folder = path::absolute(env::temp_dir().join(name))?;
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let created = builder.create(&folder);
        created.map_err(|error| context(&format!("cannot create {}", named(&folder)), error))?;
        let inherited = procfs::children(process::id());
        Ok(Self { folder, inherited })
    }

    /// Ends the processes that left their program's group. Call it only while no program runs.
    pub fn end_strays(&self) {
        // Ending one hands its own children to the judge, hence the rounds.
        loop {
            let mut strays = procfs::children(process::id());
            strays.retain(|pid| !self.inherited.contains(pid) && os::end_orphan(*pid));
            if strays.is_empty() {
                return;
            }
        }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.end_strays();
        let _ = fs::remove_dir_all(&self.folder);
    }
}
