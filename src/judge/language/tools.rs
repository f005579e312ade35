//! Running a toolchain's tools, and what they can tell besides a build.

use super::table::JAVA_SETTINGS;
use super::{Builder, Language, Looks, LowestVersion, Program, Runtime, complaints};
use crate::judge::process::{self, CannotStart, Limits, Run};
use crate::judge::workspace;
use crate::text::named;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30, output: 8 << 20 };
/// More bytes than any compiler needs for one small program.
const ROOM_TO_BUILD: u64 = 32 << 20;

impl Builder<'_> {
    /// Gives its standard output too. It starts in the user's folder, where a version manager
    /// chooses the user's version, but all its files are in the judge's.
    pub(super) fn run_tool(&self, tool: &Program) -> io::Result<(Run, String)> {
        let mut command = tool.command(self.folder, false);
        if !self.has_relative_paths() {
            command.current_dir(".");
        }
        self.run_command(command)
    }

    pub(super) fn run_command(&self, mut command: Command) -> io::Result<(Run, String)> {
        // The original may be `/dev/stdin`.
        command.stdin(File::open(&self.copy)?);
        let (run, stdout) = process::run(&mut command, self.folder, LIMITS, None, || false)?;
        let stdout = stdout.read()?;
        if !run.succeeded() {
            let said = run.stderr.clone() + &stdout;
            if said.contains("No space left on device") {
                return Err(self.full_disk());
            }
            // A tool that fills the disk has no room to say so.
            if said.trim().is_empty() {
                self.check_room()?;
            }
        }
        Ok((run, stdout))
    }

    /// For a tool that has failed. It may have removed its files again, so a little room is left.
    pub(super) fn check_room(&self) -> io::Result<()> {
        match workspace::check_room(self.folder, ROOM_TO_BUILD) {
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(self.full_disk()),
            result => result,
        }
    }

    fn full_disk(&self) -> io::Error {
        io::Error::other(format!("cannot build in {}: the disk is full", named(self.folder)))
    }

    /// What a tool prints, or `None` if it is missing or fails.
    fn says(&self, tool: &Program) -> io::Result<Option<String>> {
        match self.run_tool(tool) {
            Ok((run, stdout)) => Ok(run.succeeded().then(|| stdout + &run.stderr)),
            Err(error) if CannotStart::is(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Names the compiler's version, if that is below its language's lowest.
    pub fn old_version(&self) -> io::Result<Option<String>> {
        let Language { name, lowest_version, .. } = *self.source.language;
        let Some(LowestVersion { flag, major, minor }) = lowest_version else { return Ok(None) };
        let said = self.says(&self.program(&[self.compiler, flag], &[]))?;
        let old = said.as_deref().and_then(version).filter(|&own| own < (major, minor));
        Ok(old.map(|(major, minor)| format!("your {name} is version {major}.{minor}")))
    }

    /// After a build that has `printed` this.
    pub(super) fn find_runtime(&self, printed: &str) -> io::Result<PathBuf> {
        match self.source.language.runtime {
            Runtime::None => Ok(PathBuf::new()),
            Runtime::Printed => Ok(printed.lines().last().unwrap_or_default().into()),
            Runtime::JavaHome => Ok(self.find_java()?.unwrap_or("java".into())),
        }
    }

    fn find_java(&self) -> io::Result<Option<PathBuf>> {
        let said = self.says(&self.program(JAVA_SETTINGS, &[]))?.unwrap_or_default();
        let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        let name = format!("java{}", env::consts::EXE_SUFFIX);
        Ok(home.map(|home| Path::new(home).join("bin").join(name)).filter(|java| java.is_file()))
    }

    /// A warning for each `return;` in `main`.
    pub(super) fn bare_returns(&self) -> io::Result<Vec<String>> {
        let flags = self.source.language.find_returns;
        if flags.is_empty() {
            return Ok(Vec::new());
        }
        // Newer compilers make an error of it, so the exit code does not matter.
        let (run, _) = self.run_tool(&self.program(&[&[self.compiler], flags].concat(), &[]))?;
        Ok(complaints::bare_returns(&self.name.in_users_terms(&run.stderr), &self.name.shown))
    }

    /// Whether the plain program can be made to print its stack.
    pub(super) fn prepare_looks(&self) -> io::Result<bool> {
        let (output, source) = ("{folder}/look.so", "{folder}/look.c");
        let library = [self.compiler, "-shared", "-fPIC", "-o", output, "-x", "c", source];
        match self.source.language.looks {
            _ if !process::CAN_LOOK => Ok(false),
            Looks::None | Looks::RuntimeWith(_) => Ok(false),
            Looks::Runtime => Ok(true),
            Looks::Library => Ok(self.says(&self.program(&library, &[]))?.is_some()),
        }
    }

    /// A `FILE:LINE` for each of the program's `addresses`, and for each call that is inlined there.
    pub fn lines_at(&self, addresses: &[u64]) -> io::Result<String> {
        // With no address at all, it would read them from standard input.
        let mut tool = self.program(&["addr2line", "-i", "-e", "{binary}", "0"], &[]);
        tool.words.extend(addresses.iter().map(|address| format!("{address:#x}").into()));
        // Where a function's line is not known, its caller's must not stand in.
        Ok(self.says(&tool)?.unwrap_or_default().replace(":?", ":0"))
    }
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
        let (source, folder) = (made_up::source("c", ""), made_up::Folder::new("tools"));
        let builder = Builder::new(&source, &folder.0, 0).unwrap();
        let missing = builder.program(&["no-tool-has-this-name"], &[]);
        assert_eq!(builder.says(&missing).unwrap(), None);
        // Now the tool's output has nowhere to go.
        std::fs::remove_dir_all(&folder.0).unwrap();
        assert!(builder.says(&missing).is_err());
    }
}
