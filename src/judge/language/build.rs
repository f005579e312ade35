//! From a source to a program, and telling the source's faults from the toolchain's.

use super::complaints::{self, CompileError};
use super::program::{Program, SourceName};
use super::{Checks, Dialects, Given, Language, Looks, Source, Words, java, support};
use crate::error::{context, fail};
use crate::judge::process::{self, End};
use crate::judge::workspace::{create_folder, write_file};
use crate::text::{escaped, named};
use std::path::{Path, PathBuf};
use std::{io, thread};

const STOPPED: &str = "the build was stopped at 60 s or 4 GB";

/// A program, or why the source was refused. An `io::Error` around it is never the source's fault.
type Built = Result<Program, CompileError>;

/// How one run of the compiler ended.
enum Compiled {
    Done,
    Refused(CompileError),
    Stopped,
}

/// One way to build one source.
#[derive(Clone)]
pub struct Builder<'a> {
    pub source: &'a Source,
    pub(super) folder: &'a Path,
    /// The size of the program's stack, in bytes.
    pub(super) stack: u64,
    /// The source's text, in `folder`.
    pub(super) copy: PathBuf,
    pub(super) name: SourceName,
    pub(super) class: String,
    pub(super) compiler: &'static str,
    pub(super) dialect: &'static str,
    /// The program that runs what was built, if it needs one.
    pub(super) runtime: PathBuf,
    /// What BOJ would refuse in the source.
    pub warnings: Vec<String>,
}

impl<'a> Builder<'a> {
    /// It writes only to `folder`.
    pub fn new(source: &'a Source, folder: &'a Path, stack: u64) -> io::Result<Self> {
        let language = source.language;
        let java::Names { file, class, warnings } = match language.given {
            Given::ClassCopy => java::names(&source.text),
            Given::Copy | Given::Original => java::Names::usual(),
        };
        let copy = folder.join(format!("{file}.{}", language.extensions[0]));
        write_file(&copy, source.text.as_bytes())?;
        for (name, text) in support::files() {
            write_file(&folder.join(name), text.as_bytes())?;
        }
        let is_original = language.given == Given::Original && source.can_be_reread;
        let built = if is_original { source.path.clone() } else { copy.clone() };
        Ok(Self {
            source,
            folder,
            stack,
            copy,
            name: SourceName { built, shown: source.shown.clone() },
            class,
            compiler: "",
            dialect: language.dialects.usual,
            runtime: PathBuf::new(),
            warnings,
        })
    }

    /// Finds a compiler and a dialect that take the source, and keeps them.
    pub fn build(&mut self) -> io::Result<Built> {
        let Language { name, compilers, .. } = *self.source.language;
        let mut first_error = None;
        for compiler in compilers {
            self.compiler = compiler;
            match self.compile_in_any_dialect() {
                Ok(Compiled::Done) => return self.finish().map(Ok),
                Ok(Compiled::Refused(error)) => return Ok(Err(error)),
                Ok(Compiled::Stopped) => return Ok(Err(CompileError(STOPPED.into()))),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let missing = format!("{name} needs {}, which is not on the PATH", compilers.join(" or "));
        Err(first_error.unwrap_or(io::Error::other(missing)))
    }

    fn compile_in_any_dialect(&mut self) -> io::Result<Compiled> {
        let Dialects { newer, older, too_old, .. } = self.source.language.dialects;
        let usual = self.dialect;
        let error = match self.compile(&[])? {
            Compiled::Refused(error) => error,
            other => return Ok(other),
        };
        if !usual.is_empty() && too_old.iter().any(|words| error.0.contains(words)) {
            self.dialect = "";
            return self.compile_in_any_dialect();
        }
        let (newer, older, toolchain) = thread::scope(|scope| -> io::Result<_> {
            let newer = thread::Builder::new()
                .spawn_scoped(scope, || self.nearest_dialect(newer, &error))
                .map_err(|error| context("cannot start a thread", error))?;
            let older = self.nearest_dialect(older, &error);
            let toolchain = self.check_tools();
            Ok((newer.join().expect("a build does not panic")?, older?, toolchain))
        })?;
        let Some(other) = newer.or(older) else {
            toolchain?;
            // A build that runs out of room may lose the words that say so.
            self.check_room()?;
            return Ok(Compiled::Refused(error));
        };
        *self = other;
        // An old compiler may not know the usual dialect, and that is not the source's fault.
        if error.0.contains(&self.name.shown) {
            self.warnings.push(error.warning(usual, self.dialect));
        }
        Ok(Compiled::Done)
    }

    /// The last of `dialects` that builds the source. Once one gives the `usual` dialect's error,
    /// so would those between the two.
    fn nearest_dialect(&self, dialects: Words, usual: &CompileError) -> io::Result<Option<Self>> {
        let mut nearest = None;
        for &dialect in dialects {
            let mut other = Self { dialect, ..self.clone() };
            match other.compile(&[])? {
                Compiled::Done => nearest = Some(other),
                Compiled::Refused(error) if error.first_error() == usual.first_error() => break,
                Compiled::Refused(_) | Compiled::Stopped => {}
            }
        }
        Ok(nearest)
    }

    /// The program of a source that has been compiled.
    fn finish(&mut self) -> io::Result<Program> {
        let list = self.output_folder(&[]).join("main.d");
        self.warnings.extend(complaints::local_include(&list, &self.name.built));
        self.warnings.extend(self.bare_returns()?);
        let has_looks = self.prepare_looks()?;
        Ok(Program { has_looks, ..self.program(self.source.language.run, &[]) })
    }

    /// The program with its language's checks, if this compiler has them.
    pub fn checked(&self) -> io::Result<Option<Program>> {
        let Language { run, checks, .. } = *self.source.language;
        match checks {
            Checks::None => Ok(None),
            Checks::RecursionLimit(flags) => Ok(Some(self.program(run, flags))),
            Checks::Sanitizers(choices) => {
                for flags in choices {
                    if let Compiled::Done = self.clone().compile(flags)? {
                        return Ok(Some(self.program(run, flags)));
                    }
                }
                Ok(None)
            }
        }
    }

    /// The program to look at, where the plain one cannot show its stack.
    pub fn watched(&self) -> Option<Program> {
        let Language { run, looks, .. } = *self.source.language;
        match looks {
            Looks::RuntimeWith(flags) if process::CAN_LOOK => {
                Some(Program { has_looks: true, ..self.program(run, flags) })
            }
            _ => None,
        }
    }

    /// Fails unless a trivial program builds and runs.
    pub fn check_tools(&self) -> io::Result<()> {
        let (source, folder) = (self.source.trivial(), self.folder.join("trivial"));
        let Language { name, run, .. } = *source.language;
        let mut trivial = Builder::new(&source, &folder, self.stack)?;
        trivial.compiler = self.compiler;
        // Every compiler knows its own default.
        trivial.dialect = "";
        let (stage, said) = match trivial.compile(&[])? {
            Compiled::Refused(CompileError(said)) => ("build", said),
            Compiled::Stopped => ("build", STOPPED.into()),
            Compiled::Done => {
                match trivial.run_command(trivial.program(run, &[]).command(&folder, false))? {
                    (run, _) if run.succeeded() => return Ok(()),
                    (run, stdout) => ("run", run.stderr + &stdout),
                }
            }
        };
        self.check_room()?;
        let said = escaped(&Vec::from_iter(said.split_whitespace()).join(" "), 300);
        let folder = named(self.folder);
        fail!("{name} is not set up: even an empty program does not {stage} in {folder}: {said}")
    }

    fn compile(&mut self, checks: Words) -> io::Result<Compiled> {
        create_folder(&self.output_folder(checks))?;
        let words = [&[self.compiler], self.source.language.build].concat();
        let (run, stdout) = self.run_tool(&self.program(&words, checks))?;
        if run.succeeded() {
            self.runtime = self.find_runtime(&stdout)?;
            return Ok(Compiled::Done);
        }
        let said = self.name.in_users_terms(&(run.stderr + &stdout));
        let (compiler, folder) = (self.compiler, named(self.folder));
        match run.end {
            End::Exited(status) if said.trim().is_empty() => {
                fail!("{compiler} failed and printed nothing ({status}), in {folder}")
            }
            End::Exited(_) => Ok(Compiled::Refused(CompileError(said))),
            End::Stopped | End::Cancelled => Ok(Compiled::Stopped),
        }
    }
}
