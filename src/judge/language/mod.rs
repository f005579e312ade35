//! What the judge knows of a language, and how a source of it becomes a program.

mod build;
mod complaints;
mod dialects;
mod java;
mod messages;
mod own_code;
mod program;
mod recipe;
mod source;
mod support;
mod table;
mod tokens;
mod tools;
pub mod trace;

pub use build::Build;
pub use complaints::CompileError;
pub use dialects::{Built, build};
pub use java::Names;
pub use program::Program;
#[cfg(test)]
pub use program::SourceName;
pub use source::Source;
pub use tokens::{Outline, Syntax};
pub use tools::{check_tools, old_version};

use super::process::Limits;
use crate::error::fail;
use crate::text::{named, quoted};
use recipe::Recipe;
use std::io;
use std::path::Path;
use std::time::Duration;
use table::LANGUAGES;

type Words = &'static [&'static str];

/// In its commands, a name in braces is filled in by the [`Recipe`].
pub struct Language {
    name: &'static str,
    /// For `--language`, which also takes the name, the aliases, the extensions and the compilers.
    pub key: &'static str,
    aliases: Words,
    /// A major version that is really another language, as Python 2 is.
    foreign_version: Option<char>,
    extensions: Words,
    /// Tried in turn until one is there and works.
    compilers: Words,
    given: Given,
    /// The compiler's arguments.
    build: Words,
    /// Names each place where `main` returns no value. Empty where that is an error.
    check_main: Words,
    runtime: Runtime,
    /// The arguments of the binary or of the runtime.
    run: Words,
    dialects: Dialects,
    lowest_version: Option<LowestVersion>,
    /// Whether a deep recursion can fill the real stack of a version below the lowest.
    pub crashes_when_old: bool,
    checks: Checks,
    looks: Looks,
    /// None where its blocks do not stand in braces, or where it has no looks.
    pub syntax: Option<Syntax>,
    extra_seconds: Extra,
    extra_mb: Extra,
    /// What standard error says when the runtime's own heap is full.
    out_of_memory: Option<&'static str>,
    /// A program that any working toolchain builds and runs.
    trivial: &'static str,
}

/// Which file the compiler is given.
#[derive(Clone, Copy, PartialEq)]
enum Given {
    /// A copy called `Main`.
    Copy,
    /// A copy with the name of its public class.
    ClassCopy,
    /// The user's own file where it can be read again, since its modules are beside it.
    Original,
}

/// How the real path of the runtime is found. Programs run in the judge's folder, where a version
/// manager would choose another version than in the user's.
#[derive(Clone, Copy)]
enum Runtime {
    None,
    /// The build prints it last.
    Printed,
    /// The JVM that runs the compiler is asked for its home. The PATH's `java` may be older.
    JavaHome,
}

/// A submitter picks a dialect, and a file does not say which. They are tried in this order.
#[derive(Clone, Copy)]
struct Dialects {
    /// Empty for the compiler's own default.
    usual: &'static str,
    /// Each of these two lists starts with the furthest from the usual one.
    newer: Words,
    older: Words,
    /// What a compiler says if it is older than the usual dialect. Its own default is then used.
    too_old: Words,
}

/// The lowest version that takes all that BOJ's does.
#[derive(Clone, Copy)]
struct LowestVersion {
    /// Makes the compiler print its own version.
    flag: &'static str,
    major: u32,
    minor: u32,
}

/// How a checked program is made.
#[derive(Clone, Copy)]
enum Checks {
    None,
    /// By a second build, with the first of these lists of flags that the compiler takes.
    Sanitizers(&'static [Words]),
    /// By running the same build with these flags.
    RecursionLimit(Words),
}

/// What prints a program's stack for a look.
#[derive(Clone, Copy, PartialEq)]
enum Looks {
    None,
    /// Its runtime, which names lines.
    Runtime,
    /// The same, but only with these flags. They can slow a program, so they get a run of their own.
    RuntimeWith(Words),
    /// The judge's library, which names addresses. It builds only on Linux.
    Library,
}

/// How a language's limit follows from the problem's.
#[derive(Clone, Copy)]
struct Extra {
    times: u32,
    plus: u64,
}

impl Language {
    /// A version after the name is ignored, as in `python3` and `C++17`.
    pub fn named(name: &str) -> io::Result<&'static Self> {
        let lower = name.to_lowercase();
        let bare = lower.trim_end_matches(|c: char| c.is_ascii_digit() || " .".contains(c));
        let version = lower[bare.len()..].trim();
        let is_it = |row: &&Self| {
            let is_foreign = row.foreign_version.is_some_and(|major| version.starts_with(major));
            row.is_called(bare) && !is_foreign
        };
        let Some(language) = LANGUAGES.iter().find(is_it) else {
            let keys = LANGUAGES.each_ref().map(|row| row.key).join(", ");
            fail!("unknown language {}; expected one of {keys}", quoted(name));
        };
        Ok(language)
    }

    fn is_called(&self, name: &str) -> bool {
        let names = [&[self.key, self.name], self.aliases, self.extensions, self.compilers];
        names.concat().iter().any(|known| name.eq_ignore_ascii_case(known))
    }

    /// The first row with the file's extension.
    pub fn of(file: &Path) -> io::Result<&'static Self> {
        let extension = file.extension().unwrap_or_default();
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        let Some(language) = LANGUAGES.iter().find(|row| row.extensions.iter().any(is_it)) else {
            let mut known = LANGUAGES.each_ref().map(|row| row.extensions).concat();
            known.dedup();
            let (file, known) = (named(file), known.join(", ."));
            fail!(
                "cannot tell the language of {file}; expected .{known}, --language NAME, or a command after --"
            );
        };
        Ok(language)
    }

    pub fn has_sanitizers(&self) -> bool {
        matches!(self.checks, Checks::Sanitizers(_))
    }

    /// A problem's limits, with this language's extra time and memory.
    pub fn allow(&self, plain: Limits) -> Limits {
        let (seconds, mb) = (self.extra_seconds, self.extra_mb);
        Limits {
            time: plain.time * seconds.times + Duration::from_secs(seconds.plus),
            memory: plain.memory * u64::from(mb.times) + (mb.plus << 20),
            ..plain
        }
    }
}

/// Whether any language's runtime says so here; a COMMAND may start any of them.
pub fn ran_out_of_memory(stderr: &str) -> bool {
    LANGUAGES.iter().flat_map(|row| row.out_of_memory).any(|words| stderr.contains(words))
}
