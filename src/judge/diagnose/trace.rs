//! Reading what a runtime prints when a program dies.

use crate::judge::language::Program;

/// The line of a trace that says what went wrong.
pub fn exception(stderr: &str) -> Option<&str> {
    let after_panic = stderr.lines().skip_while(|line| !line.contains("panicked at")).nth(1);
    // Frames and quoted source lines are indented.
    let says_it = |line: &&str| {
        let words = ["Error", "Exception", "overflowed its", "uncaught exception"];
        let is_named = words.iter().any(|word| line.contains(word));
        is_named && !line.starts_with([' ', '\t']) || line.starts_with("  what():")
    };
    let said = after_panic.or_else(|| stderr.lines().rfind(says_it))?.trim();
    let thread =
        said.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
    Some(thread.map_or(said, |(_, exception)| exception))
}

/// The innermost `FILE:LINE` of the program's own source: the last in Python's trace, and the
/// first in any other.
pub fn line(program: &Program, trace: &str) -> Option<String> {
    let file = &program.source.as_ref()?.shown;
    let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let python = trace.rsplit_once(&format!("{file}\", line ")).and_then(|(_, rest)| digits(rest));
    let line = python.or_else(|| trace.split(&format!("{file}:")).skip(1).find_map(digits))?;
    Some(format!("{file}:{line}"))
}

/// ` at FILE:LINE`, or nothing.
pub fn at(program: &Program, trace: &str) -> String {
    line(program, trace).map_or(String::new(), |line| format!(" at {line}"))
}

pub fn death(program: &Program, stderr: &str) -> Option<String> {
    Some(format!("at {}: {}", line(program, stderr)?, exception(stderr)?))
}

/// The exceptions that point to a cause.
#[derive(Clone, Copy, PartialEq)]
pub enum Raised {
    MissingFile,
    BadIndex,
    TooDeep,
}

#[rustfmt::skip]
const SPELLINGS: [(Raised, &[&str]); 3] = [
    (Raised::MissingFile, &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException",
        "ENOENT", "kind: NotFound"]),
    (Raised::BadIndex, &["IndexError: list", "IndexError: bytearray", "IndexError: array",
        "IndexError: index", ".ArrayIndexOutOfBounds", ".IndexOutOfBounds", "index out of bounds",
        "_M_range_check", "out_of_range: vector", "out_of_range: array"]),
    (Raised::TooDeep, &["RecursionError", "StackOverflowError", "Maximum call stack size"]),
];

pub fn raised(stderr: &str) -> Option<Raised> {
    let said = exception(stderr)?;
    let found = SPELLINGS.iter().find(|(_, words)| words.iter().any(|word| said.contains(word)));
    found.map(|&(kind, _)| kind)
}
