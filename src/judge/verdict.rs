//! From a run to its verdict, and the reason for it.

use super::language::ran_out_of_memory;
use super::process::{End, Limits, Run};
use super::workspace::Reading;
use crate::answer::Answer;
use crate::check::{self, Fault, Layout};
use crate::problem::Pair;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The run was stopped before any limit. This is never a program's verdict.
    Unfinished,
}

impl Verdict {
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// A program that never ends reaches one limit or another by chance, so those count as one.
    pub fn is_like(self, other: Self) -> bool {
        self == other || self.is_limit() && other.is_limit()
    }
}

/// Why a run did not pass.
pub enum Reason {
    Output(Fault),
    Exit(ExitStatus),
    Time,
    /// It gave the right answer, but after the time limit.
    Late,
    Memory,
    HeapFull,
    TooMuchOutput,
    FileTooLarge,
    Unfinished,
}

/// One run on one input, and its result. A right output is not kept.
pub struct Trial {
    pub pair: Pair,
    pub run: Run,
    pub reading: Reading,
    pub result: Result<Layout, Reason>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        match self.result {
            Ok(_) => Verdict::Accepted,
            Err(Reason::Output(_)) => Verdict::WrongAnswer,
            Err(Reason::Exit(_)) => Verdict::RuntimeError,
            Err(Reason::Time | Reason::Late) => Verdict::TimeLimit,
            Err(Reason::Memory | Reason::HeapFull) => Verdict::MemoryLimit,
            Err(Reason::TooMuchOutput | Reason::FileTooLarge) => Verdict::OutputLimit,
            Err(Reason::Unfinished) => Verdict::Unfinished,
        }
    }
}

pub fn assess(pair: Pair, answer: &Answer, run: &Run, limits: Limits) -> Result<Layout, Reason> {
    let result = match run.end {
        _ if run.usage.memory > Some(limits.memory) => Err(Reason::Memory),
        _ if run.usage.output > limits.output => Err(Reason::TooMuchOutput),
        _ if run.exceeded_file_cap => Err(Reason::FileTooLarge),
        End::Stopped | End::Cancelled => Err(Reason::Unfinished),
        End::Exited(status) if !status.success() => Err(Reason::Exit(status)),
        End::Exited(_) => check::check(pair, answer, &run.stdout).map_err(Reason::Output),
    };
    // A run ends at once at any other limit, so one that is late exceeded the time limit first.
    let is_late = run.usage.time > limits.time;
    match result {
        Ok(_) if is_late => Err(Reason::Late),
        Err(_) if is_late => Err(Reason::Time),
        // A JVM exits with code 0 when the error ends a thread other than `main`.
        Err(Reason::Exit(_) | Reason::Output(_)) if ran_out_of_memory(&run.stderr) => {
            Err(Reason::HeapFull)
        }
        result => result,
    }
}
