//! What a build has to say against a source: its errors, and what BOJ would refuse.

use super::tokens::{Syntax, tokens};
use super::trace::own_lines;
use crate::text::{escaped, named};
use std::fs;
use std::path::Path;

/// What a compiler said when it refused the source.
pub struct CompileError(pub String);

impl CompileError {
    fn lines_before_the_first_error(&self) -> usize {
        // A linker does not call these errors, and Python has no word "error" of its own.
        let words = [
            " error:",
            "Error: ",
            "undefined reference",
            "Undefined symbols",
            "multiple definition",
            "relocation truncated",
        ];
        let is_error =
            |line: &str| line.starts_with("error") || words.iter().any(|word| line.contains(word));
        // Quoted source lines are indented.
        self.0.lines().position(|line| is_error(line) && !line.starts_with(' ')).unwrap_or(0)
    }

    /// The first error, and the lines after it.
    pub fn rest(&self) -> impl Iterator<Item = &str> {
        self.0.lines().skip(self.lines_before_the_first_error())
    }

    pub fn first_error(&self) -> &str {
        self.rest().next().unwrap_or_default()
    }

    /// The first error, with its place where Python or Rust gives that on another line.
    pub fn summary(&self) -> String {
        let python = self.0.lines().find_map(|line| line.strip_prefix("  File "));
        let rust = self.rest().nth(1).and_then(|line| line.trim().strip_prefix("--> "));
        python.or(rust).map_or(String::new(), |at| format!("{at}: ")) + self.first_error().trim()
    }

    /// Its lines, and the index of the first to show. Warnings can be many, so a long text starts
    /// at its first error.
    pub fn main_lines(&self) -> (Vec<&str>, usize) {
        let mut lines = Vec::from_iter(self.0.lines());
        // An older gcc also complains of the judge's own flag for newer ones, under a heading.
        if let Some(at) = lines.iter().rposition(|line| line.contains("-Wno-return-mismatch")) {
            let has_heading = at > 0 && lines[at - 1].ends_with("At top level:");
            lines.drain(at - usize::from(has_heading)..=at);
        }
        let before = Self(lines.join("\n")).lines_before_the_first_error();
        (lines, if before > 8 { before } else { 0 })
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

/// The files other than `source` in a build's `list` of those that it read. The list has none of
/// the library's.
pub fn local_files(list: &Path, source: &Path) -> Option<Vec<String>> {
    // A make rule, then a line `FILE:` for each file read, with make's escapes.
    let listed = fs::read_to_string(list).ok()?;
    let unescaped = |file: &str| file.replace("\\ ", " ").replace("\\#", "#").replace("$$", "$");
    let files = listed.lines().filter_map(|line| line.strip_suffix(':')).map(unescaped);
    let plain = |path: &str| path.replace(['\\', '/', '$'], "");
    // Apple's clang lists a file of its own too.
    let is_local = |file: &String| {
        !file.ends_with("SDKSettings.json") && plain(file) != plain(&source.to_string_lossy())
    };
    Some(files.filter(is_local).collect())
}

/// A warning if one of a build's local `files` is missing on BOJ, which has gcc's header.
pub fn local_include(files: &[String]) -> Option<String> {
    let file = files.iter().find(|file| !file.ends_with("bits/stdc++.h"))?;
    let name = named(Path::new(file).file_name()?);
    Some(format!("it includes {name}, but BOJ takes one file only; paste that in"))
}

/// A warning for each place where a C compiler has `said` that `main` returns no value, in `file`
/// with this `text`. The program may then exit with any code.
pub fn missing_exit_codes(said: &str, file: &str, text: &str) -> Vec<String> {
    // The compiler has the same words for `long main`, which can return 0 like any other.
    let is_void = tokens(text, Syntax::C).windows(2).any(|two| two == ["void", "main"]);
    let mut is_in_main = false;
    let mut warnings = Vec::new();
    for line in said.lines() {
        let words = line.replace(['‘', '’'], "'");
        // gcc names the function above its messages, and clang in each one.
        if let Some((_, function)) = words.split_once(": In function ") {
            is_in_main = function == "'main':";
        }
        let faults = ["'return' with no value", "control reaches end"];
        let by_gcc = is_in_main && faults.iter().any(|fault| words.contains(fault));
        let fix = if by_gcc || words.contains("function 'main' should return a value") {
            "write return 0 there"
        } else if is_void && words.contains("return type of 'main' is not 'int'") {
            "write int main, and return 0"
        } else {
            continue;
        };
        warnings.extend(own_lines(file, line).map(|number| {
            format!("at {file}:{number}: main returns no value, which may be RE on BOJ; {fix}")
        }));
    }
    warnings.dedup();
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_is_the_one_that_says_what_is_wrong() {
        let warning =
            "a.c:3:5: warning: implicit declaration\n    3 | puts(\" error: \");\n".repeat(9);
        let cases = [
            "a.c:(.text+0x1b): undefined reference to `scanf_s'\ncollect2: error: ld returned 1",
            "Undefined symbols for architecture arm64:\nclang: error: linker command failed",
            "SyntaxError: expected ':'",
            "Sorry: IndentationError: unexpected indent (a.py, line 2)",
            "a.c:9:1: error: expected ';'\na.c:10:1: error: more",
            "error[E0425]: cannot find function",
        ];
        for errors in cases {
            let note = "At top level:\ncc1: note: '-Wno-return-mismatch'";
            let error = CompileError(format!("{warning}{errors}\n{note}"));
            assert_eq!(error.first_error(), errors.lines().next().unwrap());
            let (lines, start) = error.main_lines();
            assert_eq!(lines[start..].join("\n"), errors);
        }
    }

    #[test]
    fn only_a_bare_return_in_main_gets_a_warning() {
        let gcc = "a.c: In function ‘main’:
a.c:5:23: warning: ‘return’ with no value, in function returning non-void [-Wreturn-type]
a.c:4:1: note: declared here
a.c: In function ‘domain’:
a.c:9:11: warning: ‘return’ with no value, in function returning non-void [-Wreturn-type]";
        let clang = "a.c:3:23: error: non-void function 'domain' should return a value
a.c:5:23: error: non-void function 'main' should return a value [-Wreturn-mismatch]
a.c:5:43: error: non-void function 'main' should return a value [-Wreturn-mismatch]";
        for said in [gcc, &gcc.replace(['‘', '’'], "'"), clang] {
            assert_eq!(
                missing_exit_codes(&said.replace("a.c", "I’m.c"), "I’m.c", ""),
                ["at I’m.c:5: main returns no value, which may be RE on BOJ; write return 0 there"]
            );
        }
    }
}
