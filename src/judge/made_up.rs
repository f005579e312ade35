//! Made-up runs, for the tests of the steps that draw conclusions from runs.

use super::language::{Program, SourceName};
use super::process::{End, Run, Usage};
use super::verdict::{Reason, Trial, Verdict};
use super::workspace::Reading;
use crate::check::{Fault, Layout};
use crate::problem::Pair;
use std::process::ExitStatus;
use std::time::Duration;

#[cfg(unix)]
pub fn exit(code: i32) -> ExitStatus {
    std::os::unix::process::ExitStatusExt::from_raw(code << 8)
}

#[cfg(windows)]
pub fn exit(code: i32) -> ExitStatus {
    std::os::windows::process::ExitStatusExt::from_raw(code as u32)
}

pub fn bad_access() -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(11);
    #[cfg(windows)]
    return std::os::windows::process::ExitStatusExt::from_raw(0xc000_0005);
}

pub fn fault() -> Fault {
    Fault { is_malformed: false, word: 3, text: String::new() }
}

/// A run that exits with 0 after `milliseconds`.
pub fn run(milliseconds: u64) -> Run {
    let mut usage = Usage::default();
    usage.time = Duration::from_millis(milliseconds);
    let (end, stderr, looks) = (End::Exited(exit(0)), String::new(), Vec::new());
    Run { end, stderr, looks, usage, exceeded_file_cap: false }
}

/// Its runtime error is a bad memory access.
pub fn trial(pair: Pair, verdict: Verdict, milliseconds: u64) -> Trial {
    let result = match verdict {
        Verdict::Accepted => Ok(Layout::Expected),
        Verdict::WrongAnswer => Err(Reason::Output(fault())),
        Verdict::RuntimeError => Err(Reason::Exit(bad_access())),
        Verdict::TimeLimit => Err(Reason::Time),
        Verdict::MemoryLimit => Err(Reason::Memory),
        Verdict::OutputLimit => Err(Reason::TooMuchOutput),
        Verdict::Unfinished | Verdict::CompileError => Err(Reason::Unfinished),
    };
    let (output, got, reading) = (String::new(), Vec::new(), Reading::Read);
    Trial { pair, run: run(milliseconds), output, got, reading, result }
}

/// A program that the user calls `shown`, and that was built from `/work-folder/BUILT`.
pub fn program(built: &str, shown: &str) -> Program {
    let source = SourceName { built: format!("/work-folder/{built}").into(), shown: shown.into() };
    Program { words: Vec::new(), source: Some(source), has_looks: false }
}

// What the sanitizers print.
pub const INDEX: &str = "a.c:3:9: runtime error: index 4 out of bounds for type 'int [4]'\n";
pub const RETURN: &str = "a.c:8:5: runtime error: execution reached the end of a function\n";

pub fn asan(name: &str, access: &str, line: u32, place: &str) -> String {
    format!(
        "==1==ERROR: AddressSanitizer: {name} on address\n{access}\n    #0 0x1 in f /usr/lib.h:9
    #1 0x2 in main a.c:{line}\n\n{place}\n    #0 0x3 in main a.c:99\nSUMMARY: x\n"
    )
}
