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

    pub fn first_error(&self) -> &str {
        self.0.lines().nth(self.lines_before_the_first_error()).unwrap_or_default()
    }

    /// Warnings can be many, so a long text starts at its first error.
    pub fn main_lines(&self) -> impl Iterator<Item = &str> {
        let before = self.lines_before_the_first_error();
        self.0.lines().skip(if before > 8 { before } else { 0 }).take(20)
    }

    /// Only clang ends with a count such as `1 error generated.`
    pub fn is_from_clang(&self) -> bool {
        self.0.trim_end().ends_with(" generated.")
    }

    /// For a source that the `usual` dialect refused with this error, and an `other` one built.
    pub fn warning(&self, usual: &str, other: &str) -> String {
        let other = if other.is_empty() { "your compiler's own version" } else { other };
        format!(
            "it builds with {other}, but not with {usual}; pick that version if BOJ has it, or fix \
             this: {}",
            escaped(self.first_error(), 300)
        )
    }
}

/// A warning if a build's `list` of the files that it read has one other than `source`.
pub fn local_include(list: &Path, source: &Path) -> Option<String> {
    // A make rule, then a line `FILE:` for each file read, with make's escapes.
    let listed = fs::read_to_string(list).ok()?;
    let plain = |path: &str| path.replace(['\\', '/', '$'], "");
    let mut files = listed.lines().filter_map(|line| line.strip_suffix(':'));
    let file = files.find(|file| plain(file) != plain(&source.to_string_lossy()))?;
    let name = named(Path::new(&file.replace("\\ ", " ")).file_name()?);
    Some(format!("it includes {name}, but BOJ takes one file only; paste that in"))
}
