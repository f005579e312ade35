//! From a source to a program, and telling the source's faults from the toolchain's.

use super::complaints::{self, CompileError};
use super::program::{Program, SourceName};
use super::{JVM, Language, Source, Words, java, support};
use crate::error::{context, fail};
use crate::judge::process::{self, End, Limits, Run};
use crate::judge::workspace::write_file;
use crate::text::{escaped, named};
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io, thread};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30, output: 8 << 20 };
const STOPPED: &str = "the build was stopped at 60 s or 4 GB";

/// A program, or why the source was refused. An `io::Error` around it is never the source's fault.
type Built = Result<Program, CompileError>;

/// One way to build one source.
#[derive(Clone)]
pub struct Builder<'a> {
    pub source: &'a Source,
    folder: &'a Path,
    /// The size of the program's stack, in bytes.
    stack: u64,
    /// The source's text, in `folder`.
    copy: PathBuf,
    name: SourceName,
    class: String,
    compiler: &'static str,
    dialect: &'static str,
    /// The last line that the build printed.
    printed: String,
    /// What BOJ would refuse in the source.
    pub warnings: Vec<String>,
}

impl<'a> Builder<'a> {
    /// It writes only to `folder`.
    pub fn new(source: &'a Source, folder: &'a Path, stack: u64) -> io::Result<Self> {
        let language = source.language;
        // Only a Java source decides its file's name.
        let has_classes = language.run.contains(&"{class}");
        let java::Names { file, class, warnings } =
            java::names(if has_classes { &source.text } else { java::TRIVIAL });
        let copy = folder.join(format!("{file}.{}", language.extensions[0]));
        write_file(&copy, source.text.as_bytes())?;
        for (name, text) in support::files() {
            write_file(&folder.join(name), text.as_bytes())?;
        }
        // rustc finds a file's modules only beside that file.
        let is_original = source.can_be_reread && language.build.contains(&"{original}");
        let built = if is_original { source.path.clone() } else { copy.clone() };
        let name = SourceName { built, shown: source.shown.clone() };
        let (compiler, dialect, printed) = ("", language.dialect, String::new());
        Ok(Self { source, folder, stack, copy, name, class, compiler, dialect, printed, warnings })
    }

    /// Finds a compiler and a dialect that take the source, and keeps them.
    pub fn build(&mut self) -> io::Result<Built> {
        let Language { name, compilers, .. } = *self.source.language;
        let mut first_error = None;
        for compiler in compilers {
            self.compiler = compiler;
            match self.build_in_any_dialect() {
                Ok(built) => return Ok(built),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let missing = format!("{name} needs {}, which is not on the PATH", compilers.join(" or "));
        Err(first_error.unwrap_or(io::Error::other(missing)))
    }

    fn build_in_any_dialect(&mut self) -> io::Result<Built> {
        let usual = self.dialect;
        if let Err(error) = self.compile(&[])? {
            if error.0 == STOPPED {
                return Ok(Err(error));
            } else if !usual.is_empty() && error.is_about_javas_release() {
                self.dialect = "";
                return self.build_in_any_dialect();
            }
            let [newer, older] = self.source.language.other_dialects;
            let (newer, older, toolchain) = thread::scope(|scope| -> io::Result<_> {
                let newer = thread::Builder::new()
                    .spawn_scoped(scope, || self.nearest_dialect(newer, &error))
                    .map_err(|error| context("cannot start a thread", error))?;
                let (older, toolchain) = (self.nearest_dialect(older, &error), self.check_tools());
                Ok((newer.join().expect("a build does not panic")?, older?, toolchain))
            })?;
            let Some(other) = newer.or(older) else {
                return toolchain.map(|()| Err(error));
            };
            *self = other;
            // An old compiler may not know the usual dialect, and that is not the source's fault.
            if error.0.contains(&self.name.shown) {
                self.warnings.push(error.warning(usual, self.dialect));
            }
        }
        let list = self.folder.join(self.binary_name(&[]) + ".d");
        self.warnings.extend(complaints::local_include(&list, &self.name.built));
        let language = self.source.language;
        // A runtime prints its own stack. C and C++ need a library, which builds only on Linux.
        let library = [self.compiler, "-shared", "-fPIC", "-o", "look.so", "-x", "c", "look.c"];
        let has_looks = !language.checks.is_empty()
            && (!language.has_sanitizers() || self.says(&library).is_some());
        Ok(Ok(Program { has_looks, ..self.program(language.run, &[]) }))
    }

    /// The last of `dialects` that builds the source. Once one gives the `usual` dialect's error,
    /// so would those between the two.
    fn nearest_dialect(&self, dialects: Words, usual: &CompileError) -> io::Result<Option<Self>> {
        let mut nearest = None;
        for &dialect in dialects {
            let mut other = Self { dialect, ..self.clone() };
            match other.compile(&[])? {
                Ok(()) => nearest = Some(other),
                Err(error) if error.first_error() == usual.first_error() => break,
                Err(_) => {}
            }
        }
        Ok(nearest)
    }

    /// The program with its language's checks, if this compiler has them.
    pub fn checked(&self) -> io::Result<Option<Program>> {
        let language = self.source.language;
        for checks in language.checks {
            if !language.has_sanitizers() || self.clone().compile(checks)?.is_ok() {
                return Ok(Some(self.program(language.run, checks)));
            }
        }
        Ok(None)
    }

    /// Fails unless a trivial program builds and runs.
    pub fn check_tools(&self) -> io::Result<()> {
        let (source, folder) = (self.source.trivial(), self.folder.join("trivial"));
        let Language { name, run, .. } = *source.language;
        let mut trivial = Builder::new(&source, &folder, self.stack)?;
        // Every compiler knows its own default.
        (trivial.compiler, trivial.dialect) = (self.compiler, "");
        let (stage, said) = match trivial.compile(&[])? {
            Err(CompileError(said)) => ("build", said),
            Ok(()) => match trivial.run_tool(&trivial.program(run, &[]))? {
                (run, _) if run.succeeded() => return Ok(()),
                (run, stdout) => ("run", run.stderr + &stdout),
            },
        };
        let said = escaped(&Vec::from_iter(said.split_whitespace()).join(" "), 300);
        let folder = named(self.folder);
        fail!("{name} is not set up: even an empty program does not {stage} in {folder}: {said}")
    }

    /// Names the compiler's version, if that is below its language's lowest.
    pub fn old_version(&self) -> Option<String> {
        let Language { name, lowest_version, .. } = self.source.language;
        let (flag, lowest) = (*lowest_version)?;
        // As in `Python 3.9.6` and `javac 1.8.0_412`.
        let said = self.says(&[self.compiler, flag])?;
        let mut numbers = said.split_whitespace().nth(1)?.split('.').flat_map(str::parse::<u32>);
        let [major, minor] = [numbers.next()?, numbers.next().unwrap_or(0)];
        ([major, minor] < lowest).then(|| format!("your {name} is version {major}.{minor}"))
    }

    /// What a tool prints, if it is there and succeeds.
    pub fn says(&self, words: &[&str]) -> Option<String> {
        let (run, stdout) = self.run_tool(&self.program(words, &[])).ok()?;
        run.succeeded().then(|| stdout + &run.stderr)
    }

    fn compile(&mut self, checks: Words) -> io::Result<Result<(), CompileError>> {
        let words = [&[self.compiler], self.source.language.build].concat();
        let (run, stdout) = self.run_tool(&self.program(&words, checks))?;
        if run.succeeded() {
            self.printed = stdout.lines().last().unwrap_or_default().into();
            return Ok(Ok(()));
        }
        let said = self.name.in_users_terms(&(run.stderr + &stdout));
        let (compiler, folder) = (self.compiler, named(self.folder));
        match run.end {
            _ if said.contains("No space left on device") => {
                fail!("cannot build in {folder}: the disk is full")
            }
            End::Exited(status) if said.trim().is_empty() => {
                fail!("{compiler} failed and printed nothing ({status}), in {folder}")
            }
            End::Exited(_) => Ok(Err(CompileError(said))),
            End::Stopped | End::Cancelled => Ok(Err(CompileError(STOPPED.into()))),
        }
    }

    fn run_tool(&self, tool: &Program) -> io::Result<(Run, String)> {
        // The original may be `/dev/stdin`.
        let mut command = tool.command(self.folder, false);
        command.stdin(File::open(&self.copy)?);
        let (run, stdout) = process::run(&mut command, self.folder, LIMITS, None, || false)?;
        Ok((run, stdout.read()?))
    }

    /// Different for each build, since builds may run side by side.
    fn binary_name(&self, checks: Words) -> String {
        let dialect = self.dialect.replace(|c: char| !c.is_alphanumeric(), "");
        format!("{}{dialect}", if checks.is_empty() { "main" } else { "checked" })
    }

    /// The program that `words` start, with their braces filled in.
    fn program(&self, words: &[&str], checks: Words) -> Program {
        let name = self.binary_name(checks);
        let output = name.clone() + env::consts::EXE_SUFFIX;
        // Every second part of a word stands between braces.
        let fill = |(i, part): (usize, &str)| -> OsString {
            match part {
                _ if i % 2 == 0 => part.into(),
                "source" | "original" => self.name.built.clone().into(),
                "home" => self.source.path.parent().unwrap_or(self.folder).into(),
                "folder" => self.folder.into(),
                "binary" => self.folder.join(&output).into(),
                "output" => output.clone().into(),
                "name" => name.clone().into(),
                "dialect" => self.dialect.into(),
                "class" => self.class.clone().into(),
                "printed" => self.printed.clone().into(),
                "stack" => self.stack.to_string().into(),
                // node.exe has its own stack, of 8 MB.
                "node stack" if cfg!(windows) => "7168".into(),
                // BOJ's 65,536 KB, unless the real stack would overflow first, as on a Mac.
                "node stack" => (self.stack / 1024 * 7 / 8).min(65_536).to_string().into(),
                _ => unreachable!("the table has no other name in braces"),
            }
        };
        let lists = words.iter().flat_map(|word| match *word {
            "{jvm}" => JVM,
            "{checks}" => checks,
            _ => std::slice::from_ref(word),
        });
        let words =
            lists.map(|word| OsString::from_iter(word.split(['{', '}']).enumerate().map(fill)));
        let words = words.filter(|word| !word.is_empty()).collect();
        Program { words, source: Some(self.name.clone()), has_looks: false }
    }
}
