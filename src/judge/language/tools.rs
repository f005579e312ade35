//! Running a toolchain's tools, and telling the source's faults from theirs.

use super::own_code::{OwnFile, without_the_library};
use super::table::JAVA_SETTINGS;
use super::{
    CompileError, Language, LowestVersion, Program, Recipe, Runtime, Source, Words, complaints,
};
use crate::error::fail;
use crate::judge::process::{self, CannotStart, End, Limits, Run};
use crate::judge::workspace::create_folder;
use crate::text::{escaped, named};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30, output: 8 << 20 };
pub const STOPPED: &str = "the build was stopped at 60 s or 4 GB";

/// How one run of the compiler ended.
pub enum Compiled {
    /// With the binary, or with the runtime that runs what was built.
    Done(PathBuf),
    Refused(CompileError),
    Stopped,
}

pub fn compile(recipe: Recipe, checks: Words) -> io::Result<Compiled> {
    create_folder(&recipe.output_folder(checks))?;
    let words = [&["{compiler}"], recipe.source.language.build].concat();
    let (ran, stdout) = run(recipe, &recipe.tool(&words, checks))?;
    if ran.succeeded() {
        return find_executable(recipe, checks, &stdout).map(Compiled::Done);
    }
    let End::Exited(status) = ran.end else { return Ok(Compiled::Stopped) };
    let said = ran.stderr + &stdout;
    if said.trim().is_empty() {
        let (compiler, folder) = (recipe.compiler, named(recipe.folder));
        fail!("{compiler} failed and printed nothing ({status}), in {folder}");
    }
    let shorter = own_files(recipe, checks).and_then(|files| without_the_library(&said, &files));
    let said = recipe.name().in_users_terms(&shorter.unwrap_or(said));
    // The judge's folder has a new name each time.
    Ok(Compiled::Refused(CompileError(said.replace(&*recipe.folder.to_string_lossy(), "."))))
}

/// The user's other files that a build has read, if it left a list of them.
pub fn local_files(recipe: Recipe, checks: Words) -> Option<Vec<String>> {
    complaints::local_files(&recipe.output_folder(checks).join("main.d"), &recipe.name().built)
}

/// The source, and then those files.
fn own_files(recipe: Recipe, checks: Words) -> Option<Vec<OwnFile>> {
    let (path, text) = (recipe.name().built.to_string_lossy().into(), recipe.source.text.clone());
    let mut files = vec![OwnFile { path, text }];
    for path in local_files(recipe, checks)? {
        // Reading a pipe a second time could wait for ever.
        let file = Some(Path::new(&path)).filter(|file| file.is_file());
        let header = file.and_then(|file| Source::read(file, recipe.source.language).ok());
        files.push(OwnFile { text: header.map(|it| it.text).unwrap_or_default(), path });
    }
    Some(files)
}

/// After a build that has `printed` this.
fn find_executable(recipe: Recipe, checks: Words, printed: &str) -> io::Result<PathBuf> {
    match recipe.source.language.runtime {
        Runtime::None => Ok(recipe.binary(checks)),
        Runtime::Printed => Ok(printed.lines().last().unwrap_or_default().into()),
        Runtime::JavaHome => Ok(find_java(recipe)?.unwrap_or("java".into())),
    }
}

fn find_java(recipe: Recipe) -> io::Result<Option<PathBuf>> {
    let said = says(recipe, &recipe.tool(JAVA_SETTINGS, &[]))?.unwrap_or_default();
    let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let name = format!("java{}", env::consts::EXE_SUFFIX);
    Ok(home.map(|home| Path::new(home).join("bin").join(name)).filter(|java| java.is_file()))
}

/// Fails unless a trivial program builds and runs by the same recipe.
pub fn check_tools(recipe: Recipe) -> io::Result<()> {
    let (source, folder) = (&recipe.source.trivial(), &recipe.folder.join("trivial"));
    source.write_in(folder)?;
    let trivial = Recipe { source, folder, ..recipe };
    let (stage, said) = match compile(trivial, &[])? {
        Compiled::Refused(CompileError(said)) => ("build", said),
        Compiled::Stopped => ("build", STOPPED.into()),
        Compiled::Done(executable) => {
            match run_in(folder, trivial, &trivial.program(&executable, &[]))? {
                (ran, _) if ran.succeeded() => return Ok(()),
                (ran, stdout) => ("run", ran.stderr + &stdout),
            }
        }
    };
    let said = escaped(&Vec::from_iter(said.split_whitespace()).join(" "), 300);
    let (name, folder) = (source.language.name, named(recipe.folder));
    fail!("{name} is not set up: even an empty program does not {stage} in {folder}: {said}")
}

/// Gives its standard output too. It starts in the user's folder, where a version manager
/// chooses the user's version, but all its files are in the judge's.
pub fn run(recipe: Recipe, tool: &Program) -> io::Result<(Run, String)> {
    run_in(Path::new("."), recipe, tool)
}

fn run_in(start: &Path, recipe: Recipe, tool: &Program) -> io::Result<(Run, String)> {
    let mut command = tool.command(recipe.folder, false);
    // The original may be `/dev/stdin`.
    command.current_dir(start).stdin(File::open(recipe.source.copy_in(recipe.folder))?);
    let (ran, streams) =
        process::run(&mut command, recipe.folder, LIMITS, LIMITS.time, None, || false)?;
    // The user's own line may stand anywhere among a library's many notes.
    Ok((Run { stderr: streams.stderr()?, ..ran }, streams.stdout()?))
}

/// What a tool prints, or `None` if it is missing or fails.
pub fn says(recipe: Recipe, tool: &Program) -> io::Result<Option<String>> {
    match run(recipe, tool) {
        Ok((ran, stdout)) => Ok(ran.succeeded().then(|| stdout + &ran.stderr)),
        Err(error) if CannotStart::is(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Names the compiler's version, if that is below its language's lowest.
pub fn old_version(recipe: Recipe) -> io::Result<Option<String>> {
    let Language { name, lowest_version, .. } = *recipe.source.language;
    let Some(LowestVersion { flag, major, minor }) = lowest_version else { return Ok(None) };
    let said = says(recipe, &recipe.tool(&["{compiler}", flag], &[]))?;
    let old = said.as_deref().and_then(version).filter(|&own| own < (major, minor));
    Ok(old.map(|(major, minor)| format!("your {name} is version {major}.{minor}")))
}

/// The major and the minor number, as in `Python 3.9.6` and `javac 1.8.0_412`.
fn version(said: &str) -> Option<(u32, u32)> {
    let mut numbers = said.split_whitespace().nth(1)?.split('.').flat_map(str::parse);
    Some((numbers.next()?, numbers.next().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up;

    #[test]
    fn a_version_is_its_first_two_numbers() {
        let said = ["Python 3.9.6 (7.3.11)", "javac 1.8.0_412", "javac 25", "usage", "no version"];
        assert_eq!(said.map(version), [Some((3, 9)), Some((1, 8)), Some((25, 0)), None, None]);
    }

    #[test]
    fn only_a_missing_tool_has_no_answer() {
        let (source, folder) = (&made_up::source("c", ""), made_up::Folder::new("tools"));
        source.write_in(&folder.0).unwrap();
        let compiler = "no-tool-has-this-name";
        let recipe = Recipe { source, folder: &folder.0, stack: 0, compiler, dialect: "" };
        let missing = recipe.tool(&["{compiler}"], &[]);
        assert_eq!(says(recipe, &missing).unwrap(), None);
        // Now the tool's output has nowhere to go.
        std::fs::remove_dir_all(&folder.0).unwrap();
        assert!(says(recipe, &missing).is_err());
    }
}
