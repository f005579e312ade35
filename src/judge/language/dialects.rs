//! The search for a compiler and a dialect that take a source.

use super::tools::{self, Compiled, STOPPED};
use super::{Build, CompileError, Dialects, Language, Recipe, Source, Words};
use crate::error::context;
use std::path::{Path, PathBuf};
use std::{io, thread};

/// An `io::Error` around it is never the source's fault.
pub enum Built<'a> {
    Done(Build<'a>),
    Refused(Recipe<'a>, CompileError),
}

/// It writes only to `folder`. `stack` is the size of the program's stack, in bytes.
pub fn build<'a>(source: &'a Source, folder: &'a Path, stack: u64) -> io::Result<Built<'a>> {
    let Language { name, compilers, dialects, .. } = *source.language;
    source.write_in(folder)?;
    let mut first_error = None;
    for compiler in compilers {
        match in_any_dialect(Recipe { source, folder, stack, compiler, dialect: dialects.usual }) {
            Ok(built) => return Ok(built),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let missing = format!("{name} needs {}, which is not on the PATH", compilers.join(" or "));
    Err(first_error.unwrap_or(io::Error::other(missing)))
}

fn in_any_dialect(usual: Recipe) -> io::Result<Built> {
    let Dialects { newer, older, too_old, .. } = usual.source.language.dialects;
    let error = match tools::compile(usual, &[])? {
        Compiled::Done(executable) => return Build::new(usual, executable).map(Built::Done),
        Compiled::Stopped => return Ok(Built::Refused(usual, CompileError(STOPPED.into()))),
        Compiled::Refused(error) => error,
    };
    // Every compiler knows its own default.
    let default = Recipe { dialect: "", ..usual };
    if !usual.dialect.is_empty() && too_old.iter().any(|words| error.0.contains(words)) {
        return in_any_dialect(default);
    }
    // Side by side, since each build can take seconds. A newer dialect's build takes the longest.
    let (newer, older, toolchain) = thread::scope(|scope| -> io::Result<_> {
        let newer = thread::Builder::new()
            .spawn_scoped(scope, || nearest_dialect(usual, newer, &error))
            .map_err(|error| context("cannot start a thread", error))?;
        let older = nearest_dialect(usual, older, &error);
        let toolchain = tools::check_tools(default);
        Ok((newer.join().expect("a build does not panic")?, older?, toolchain))
    })?;
    let Some((other, executable)) = newer.or(older) else {
        toolchain?;
        return Ok(Built::Refused(usual, error));
    };
    let mut build = Build::new(other, executable)?;
    // An old compiler may not know the usual dialect, and that is not the source's fault.
    if error.0.contains(&usual.source.shown) {
        build.warnings.insert(0, error.warning(usual.dialect, other.dialect));
    }
    Ok(Built::Done(build))
}

/// The last of `dialects` that builds the source, with its executable. Once one gives the `usual`
/// dialect's `error`, so would those between the two.
fn nearest_dialect<'a>(
    usual: Recipe<'a>,
    dialects: Words,
    error: &CompileError,
) -> io::Result<Option<(Recipe<'a>, PathBuf)>> {
    let mut nearest = None;
    for &dialect in dialects {
        let other = Recipe { dialect, ..usual };
        match tools::compile(other, &[])? {
            Compiled::Done(executable) => nearest = Some((other, executable)),
            Compiled::Refused(again) if again.first_error() == error.first_error() => break,
            Compiled::Refused(_) | Compiled::Stopped => {}
        }
    }
    Ok(nearest)
}
