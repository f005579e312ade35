//! How to start the program under test.

use super::build::{Recipe, Source};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

/// The user's settings that would make a runtime print what it does not on BOJ.
const UNSET: [&str; 5] =
    ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "NODE_OPTIONS", "FORCE_COLOR"];

/// A checked build goes on after a report, which shows whether the fault changed the answer.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "halt_on_error=0:detect_leaks=0:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=0"),
];

pub struct Program<'a> {
    words: Vec<OsString>,
    built: Option<(&'a Source, Recipe)>,
    is_checked: bool,
    /// What BOJ would refuse in its source.
    pub warnings: Vec<String>,
}

impl<'a> Program<'a> {
    /// A command that runs as given, in the user's own folder. `words` must not be empty.
    pub fn given(mut words: Vec<OsString>) -> Self {
        // cmd.exe looks in the current folder first, and `Command` never does.
        let here = Path::new(".").join(&words[0]);
        if cfg!(windows) && (here.is_file() || here.with_extension("exe").is_file()) {
            words[0] = here.into();
        }
        Self { words, built: None, is_checked: false, warnings: Vec::new() }
    }

    pub(super) fn built(words: Vec<OsString>, source: &'a Source, recipe: Recipe) -> Self {
        Self { words, built: Some((source, recipe)), is_checked: false, warnings: Vec::new() }
    }

    pub fn source(&self) -> Option<&'a Source> {
        self.built.map(|(source, _)| source)
    }

    /// The same source built with sanitizers, if its language and its compiler have them.
    pub fn checked(&self) -> io::Result<Option<Self>> {
        let Some((source, recipe)) = self.built.filter(|b| !b.0.language.checks.is_empty()) else {
            return Ok(None);
        };
        let program = source.compile(recipe, "checked", source.language.checks)?.ok();
        Ok(program.map(|program| Self { is_checked: true, ..program }))
    }

    /// Fails if no program in this language could run here.
    pub fn check_runtime(&self) -> io::Result<()> {
        self.built.map_or(Ok(()), |(source, recipe)| source.check_toolchain(recipe.compiler))
    }

    /// A program that was built here runs in `folder`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(source) = self.source() {
            // With TMPDIR, even a compiler that is killed leaves nothing outside the folder.
            command.current_dir(folder).env("TMPDIR", folder);
            command.envs(source.language.environment.iter().copied());
            command.envs(SANITIZER_OPTIONS.into_iter().filter(|_| self.is_checked));
            UNSET.iter().fold(&mut command, Command::env_remove);
        }
        command
    }
}
