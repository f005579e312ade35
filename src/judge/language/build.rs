//! Building a source file, and telling its own faults from the toolchain's.

use super::complaints::{self, CompileError};
use super::java::Names;
use super::{JVM, Language, Program};
use crate::error::fail;
use crate::judge::process::{self, End, Limits, Run};
use crate::judge::workspace::cannot_create;
use crate::text::{escaped, named};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

const LONGEST_SOURCE: usize = 1 << 20;
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30 };

pub struct Source {
    pub(super) language: &'static Language,
    /// The file's name as the user gave it.
    pub shown: String,
    pub text: String,
    /// The file that is built: the user's own, or a copy in `folder`.
    path: PathBuf,
    folder: PathBuf,
    names: Names,
    stack: u64,
}

/// The compiler and the dialect of one build.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub compiler: &'static str,
    dialect: &'static str,
}

impl Source {
    /// Takes `file` to be built with a stack of `stack` bytes, writing only to `folder`.
    pub fn read(
        file: &Path,
        language: &'static Language,
        folder: &Path,
        stack: u64,
    ) -> io::Result<Self> {
        let Some(text) = fs::File::open(file)
            .and_then(|f| crate::input::encoding::read_text(f, LONGEST_SOURCE))
            .map_err(|e| crate::error::context(&format!("cannot read {}", named(file)), e))?
        else {
            fail!("{} is over {} MiB", named(file), LONGEST_SOURCE >> 20);
        };
        let mut source = Self::copy(text, language, folder.into(), stack)?;
        source.shown = escaped(&file.to_string_lossy(), 300);
        // Pasting into BOJ turns any encoding into UTF-8; the copy does that here.
        let is_utf8 =
            || file.is_file() && fs::read(file).is_ok_and(|b| b.ends_with(source.text.as_bytes()));
        if language.builds_in_place && is_utf8() {
            source.path = std::path::absolute(file)?;
        }
        Ok(source)
    }

    fn copy(
        text: String,
        language: &'static Language,
        folder: PathBuf,
        stack: u64,
    ) -> io::Result<Self> {
        let names = (language.names)(&text);
        let shown = format!("{}.{}", names.file, language.extensions[0]);
        let path = folder.join(&shown);
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, &text));
        written.map_err(cannot_create(&path))?;
        Ok(Self { language, shown, text, path, folder, names, stack })
    }

    /// An `Err` is never the source's fault.
    pub fn build(&self) -> io::Result<Result<Program<'_>, CompileError>> {
        let mut errors = Vec::new();
        for &compiler in self.language.compilers {
            let built = self.build_with(compiler).and_then(|built| match built {
                Ok(_) => Ok(built),
                Err(_) => self.check_toolchain(compiler).map(|()| built),
            });
            match built {
                Err(error) => errors.push(error),
                built => return built,
            }
        }
        errors.retain(|error| error.kind() != io::ErrorKind::NotFound);
        let (name, compilers) = (self.language.name, self.language.compilers.join(" or "));
        let missing =
            || io::Error::other(format!("{name} needs {compilers}, which is not on the PATH"));
        Err(errors.into_iter().next().unwrap_or_else(missing))
    }

    fn build_with(&self, compiler: &'static str) -> io::Result<Result<Program<'_>, CompileError>> {
        let mut first_complaint: Option<CompileError> = None;
        for &dialect in self.language.dialects {
            let recipe = Recipe { compiler, dialect };
            let run = match self.compile(recipe, "Main", &[])? {
                Ok(mut program) => {
                    let usual = self.language.dialects[0];
                    let fallback = first_complaint.map(|error| error.warning(usual, dialect));
                    let include = complaints::local_include(&self.folder, &self.path);
                    program.warnings = self.names.warnings.clone();
                    program.warnings.extend(fallback.into_iter().chain(include));
                    return Ok(Ok(program));
                }
                Err(run) => run,
            };
            if run.end == End::Stopped {
                let (seconds, gb) = (BUILD_LIMITS.time.as_secs(), BUILD_LIMITS.memory >> 30);
                return Ok(Err(CompileError(format!(
                    "the build was stopped at {seconds} s or {gb} GB"
                ))));
            }
            let said = self.in_users_terms(&(run.stderr + &run.stdout));
            if said.contains("No space left on device") {
                fail!("cannot build in {}: the disk is full", named(&self.folder));
            } else if let (End::Exited(status), "") = (run.end, said.trim()) {
                fail!("{compiler} failed without a word ({status}), in {}", named(&self.folder));
            }
            first_complaint.get_or_insert(CompileError(said));
        }
        Ok(Err(first_complaint.expect("every language has a dialect")))
    }

    /// The program, or the run of the compiler that refused it.
    pub(super) fn compile(
        &self,
        recipe: Recipe,
        binary: &str,
        flags: &[&str],
    ) -> io::Result<Result<Program<'_>, Run>> {
        let fill = |words: &[&str], printed: &str| -> Vec<OsString> {
            let one = |word: &str| match word {
                "{source}" => OsString::from(&self.path),
                "{folder}" => self.folder.clone().into(),
                "{binary}" => {
                    self.folder.join(binary).with_extension(std::env::consts::EXE_EXTENSION).into()
                }
                "{jar}" => self.folder.join("Main.jar").into(),
                "{dialect}" => recipe.dialect.into(),
                "{class}" => self.names.class.clone().into(),
                "{printed}" => printed.lines().last().unwrap_or_default().into(),
                _ => word.into(),
            };
            let all =
                |&word: &&str| if word == "{jvm}" { JVM.map(one).into() } else { vec![one(word)] };
            words.iter().flat_map(all).collect()
        };
        let mut words = fill(&[&[recipe.compiler], self.language.build, flags].concat(), "");
        let stack_flag = self.language.stack_flag.filter(|_| cfg!(windows));
        words.extend(stack_flag.map(|flag| format!("{flag}{}", self.stack).into()));
        let run = self.run_tool(&Program::built(words, self, recipe))?;
        Ok(match run.end {
            End::Exited(status) if status.success() => {
                Ok(Program::built(fill(self.language.run, &run.stdout), self, recipe))
            }
            _ => Err(run),
        })
    }

    fn run_tool(&self, tool: &Program) -> io::Result<Run> {
        let mut command = tool.command(&self.folder);
        let run = process::run(command.stdin(Stdio::null()), BUILD_LIMITS, || false)?;
        Ok(run.expect("a build is never unwanted"))
    }

    /// Fails unless a trivial program builds and runs.
    pub(super) fn check_toolchain(&self, compiler: &'static str) -> io::Result<()> {
        let Language { name, trivial, .. } = *self.language;
        let source =
            Self::copy(trivial.into(), self.language, self.folder.join("trivial"), self.stack)?;
        let (step, said) = match source.build_with(compiler)? {
            Err(CompileError(said)) => ("build", said),
            Ok(program) => match source.run_tool(&program)? {
                Run { end: End::Exited(status), .. } if status.success() => return Ok(()),
                run => ("run", run.stderr + &run.stdout),
            },
        };
        let said = escaped(&Vec::from_iter(said.split_whitespace()).join(" "), 300);
        let folder = named(&self.folder);
        fail!("{name} is not set up: even an empty program does not {step} in {folder}: {said}")
    }

    /// `text`, with the user's name for the file in place of the judge's.
    pub fn in_users_terms(&self, text: &str) -> String {
        const MARK: &str = "\u{fffe}";
        let mut text = text.replace(&*self.path.to_string_lossy(), MARK);
        if let Ok(copy) = self.path.strip_prefix(&self.folder) {
            text = text.replace(&*copy.to_string_lossy(), MARK);
        }
        text.replace(MARK, &self.shown)
    }
}
