//! Notes for a failure that may come from the user's tools or editor, and not from the program.

use crate::judge::language::trace::exception;
use crate::judge::language::{Builder, CompileError, LowestVersion};
use crate::judge::process::Crash;
use crate::judge::verdict::Trial;
use std::io;

const GARBLED: &str = "the file is not UTF-8, so its Korean text was lost; save it as UTF-8";
const NEWER: &str = "a newer one on BOJ may accept this code";
const SMALL_STACK: &str = "before 3.11, deep recursion can fill Python's stack (16 MB on a Mac)";
const CLANG: &str =
    "your compiler is clang; BOJ's is gcc, which accepts some code that clang does not";

pub fn on_refusal(builder: &Builder, error: &CompileError) -> io::Result<Vec<String>> {
    let mut notes = Vec::from_iter(old_version(builder, NEWER)?);
    notes.extend(error.is_from_clang().then(|| CLANG.into()));
    let is_garbled = error.rest().take(2).any(has_lost_code) || has_lost_text(error.first_error());
    notes.extend((builder.source.is_garbled && is_garbled).then(|| GARBLED.into()));
    Ok(notes)
}

pub fn on_death(builder: &Builder, trial: &Trial) -> io::Result<Vec<String>> {
    let (stderr, mut notes) = (&trial.run.stderr, Vec::new());
    let raised = |name: &str| exception(stderr).is_some_and(|said| said.starts_with(name));
    // Node has no build, so it finds a lost name only now.
    if builder.source.is_garbled && raised("SyntaxError") && stderr.lines().any(has_lost_code) {
        notes.push(GARBLED.into());
    }
    if ["TypeError", "AttributeError", "ImportError"].into_iter().any(raised) {
        notes.extend(old_version(builder, NEWER)?);
    } else if trial.crash() == Some(Crash::BadAccess) && builder.source.language.key == "python" {
        notes.extend(old_version(builder, SMALL_STACK)?);
    }
    Ok(notes)
}

/// Names a compiler from before its language's lowest version, and `why` that matters.
fn old_version(builder: &Builder, why: &str) -> io::Result<Option<String>> {
    let Some(LowestVersion { flag, numbers: lowest }) = builder.source.language.lowest_version
    else {
        return Ok(None);
    };
    // As in `Python 3.9.6` and `javac 1.8.0_412`.
    let said = builder.says_to(flag)?;
    let version = said.split_whitespace().nth(1).unwrap_or_default().split('.').take(2);
    let version: Vec<u32> = version.flat_map(str::parse).collect();
    let ([major, minor], name) =
        (version.try_into().unwrap_or(lowest), builder.source.language.name);
    Ok(([major, minor] < lowest).then(|| format!("your {name} is version {major}.{minor}; {why}")))
}

/// Whether a message has the character that stands for lost bytes, in any compiler's spelling.
fn has_lost_text(message: &str) -> bool {
    ["\u{fffd}", "fffd", "FFFD", "\\357"].iter().any(|spelling| message.contains(spelling))
}

/// The same for a quoted source line. A lost comment or string does no harm.
fn has_lost_code(line: &str) -> bool {
    line.split(['/', '#', '"']).next().is_some_and(|code| code.contains('\u{fffd}'))
}
