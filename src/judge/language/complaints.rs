//! What a build has to say against a source: its errors, and what BOJ would refuse.

use crate::text::{escaped, named};
use std::fs;
use std::path::Path;

/// What a compiler said when it refused the source.
pub struct CompileError(pub String);

impl CompileError {
    fn lines_before_the_first_error(&self) -> usize {
        let is_error = |line: &str| line.starts_with("error") || line.contains(" error:");
        self.0.lines().position(is_error).unwrap_or(0)
    }

    /// Warnings can be many, so a long complaint starts at its first error.
    pub fn gist(&self) -> impl Iterator<Item = &str> {
        let before = self.lines_before_the_first_error();
        self.0.lines().skip(if before > 15 { before } else { 0 }).take(30)
    }

    /// For a source that the `usual` dialect refused so, and a `fallback` built.
    pub fn warning(&self, usual: &str, fallback: &str) -> String {
        let error = self.0.lines().nth(self.lines_before_the_first_error()).unwrap_or_default();
        format!(
            "it builds with {fallback}, but not with {usual}; pick that version on BOJ, or mend \
             this: {}",
            escaped(error, 300)
        )
    }
}

/// A warning if the build in `folder` read a file of the user's other than `source`.
pub fn local_include(folder: &Path, source: &Path) -> Option<String> {
    // A make rule, then a line `FILE:` for each file read, with make's escapes.
    let listed = fs::read_to_string(folder.join("includes")).ok()?;
    let plain = |path: &str| path.replace(['\\', '/', '$'], "");
    let mut files = listed.lines().filter_map(|line| line.strip_suffix(':'));
    let file = files.find(|file| plain(file) != plain(&source.to_string_lossy()))?;
    let name = named(Path::new(&file.replace("\\ ", " ")).file_name()?);
    Some(format!("it includes {name}, but BOJ takes one file only; paste that in"))
}
