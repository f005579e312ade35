//! The search for a compiler and a dialect that take a source.

use super::tools::{self, Compiled, STOPPED};
use super::{Build, CompileError, Dialects, Language, Recipe, Source};
use std::io;
use std::path::{Path, PathBuf};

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
    let too_old = usual.source.language.dialects.too_old;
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
    let Some((other, executable)) = nearest_dialect(usual, &error)? else {
        tools::check_tools(default)?;
        return Ok(Built::Refused(usual, error));
    };
    let mut build = Build::new(other, executable)?;
    // An old compiler may not know the usual dialect, and that is not the source's fault.
    if error.0.contains(&usual.source.shown) {
        build.warnings.insert(0, error.warning(usual.dialect, other.dialect));
    }
    Ok(Built::Done(build))
}

/// The nearest to the `usual` dialect that builds the source, with its executable. Once one gives
/// the usual one's `error`, so would those between the two.
fn nearest_dialect<'a>(
    usual: Recipe<'a>,
    error: &CompileError,
) -> io::Result<Option<(Recipe<'a>, PathBuf)>> {
    let Dialects { newer, older, .. } = usual.source.language.dialects;
    let mut nearest = None;
    for dialects in [newer, older] {
        for &dialect in dialects {
            let other = Recipe { dialect, ..usual };
            match tools::compile(other, &[])? {
                Compiled::Done(executable) => nearest = Some((other, executable)),
                Compiled::Refused(again) if again.first_error() == error.first_error() => break,
                Compiled::Refused(_) | Compiled::Stopped => {}
            }
        }
        if nearest.is_some() {
            break;
        }
    }
    Ok(nearest)
}
