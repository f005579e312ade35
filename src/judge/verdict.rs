//! From a finished run to the judge's verdict, and the reason for it.

use super::language::ran_out_of_memory;
use super::process::{self, Crash, End, FILE_CAP, Limits, Run};
use crate::answer::Answer;
use crate::check::{self, Fault, Layout, OUTPUT_CAP};
use crate::problem::Pair;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// A runaway program races to whichever limit comes first, so those count as one.
    pub fn is_like(self, other: Self) -> bool {
        self == other || self.is_limit() && other.is_limit()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "AC (맞았습니다!!)",
            Self::WrongAnswer => "WA (틀렸습니다)",
            Self::TimeLimit => "TLE (시간 초과)",
            Self::MemoryLimit => "MLE (메모리 초과)",
            Self::OutputLimit => "OLE (출력 초과)",
            Self::RuntimeError => "RE (런타임 에러)",
            Self::CompileError => "CE (컴파일 에러)",
        })
    }
}

/// Why a run failed.
pub enum Reason {
    Output(Fault),
    Exit(ExitStatus),
    /// With the limit that was passed.
    Time(Duration),
    Memory(u64),
    HeapFull,
    StdoutFlood,
    FileFlood,
}

impl Reason {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Output(_) => Verdict::WrongAnswer,
            Self::Exit(_) => Verdict::RuntimeError,
            Self::Time(_) => Verdict::TimeLimit,
            Self::Memory(_) | Self::HeapFull => Verdict::MemoryLimit,
            Self::StdoutFlood | Self::FileFlood => Verdict::OutputLimit,
        }
    }
}

pub fn assess(pair: Pair, answer: &Answer, run: &Run, limits: Limits) -> Result<Layout, Reason> {
    let reason = match run.end {
        // A run ends at once at any other limit, so one that is late passed this one first.
        _ if run.usage.time > limits.time => Reason::Time(limits.time),
        _ if run.usage.memory > Some(limits.memory) => Reason::Memory(limits.memory),
        _ if run.flooded_stdout => Reason::StdoutFlood,
        _ if run.flooded_file => Reason::FileFlood,
        End::Stopped => Reason::Time(limits.time),
        End::Exited(status) if !status.success() => Reason::Exit(status),
        End::Exited(_) => match check::check(pair, answer, &run.stdout) {
            Ok(layout) => return Ok(layout),
            Err(fault) => Reason::Output(fault),
        },
    };
    // Also after exit code 0, which a JVM gives when the error ends a thread other than `main`.
    let is_heap_full = !reason.verdict().is_limit() && ran_out_of_memory(&run.stderr);
    Err(if is_heap_full { Reason::HeapFull } else { reason })
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Output(fault) => f.write_str(&fault.text),
            Self::Exit(status) => {
                // std spells out the signal's name, and Windows' exception codes in hexadecimal.
                write!(f, "it ended with {}", status.to_string().replace(':', ""))?;
                process::crash(*status).map_or(Ok(()), |crash| write!(f, ": {}", hint(crash)))
            }
            Self::Time(limit) => {
                write!(f, "it was still running at the time limit of {} s", limit.as_secs_f64())
            }
            Self::Memory(limit) => write!(f, "it took more than {} MB of memory", limit >> 20),
            Self::HeapFull => write!(f, "its runtime ran out of memory"),
            Self::StdoutFlood => write!(f, "it printed more than {} MiB", OUTPUT_CAP >> 20),
            Self::FileFlood => write!(f, "it wrote more than {} MiB to a file", FILE_CAP >> 20),
        }
    }
}

fn hint(crash: Crash) -> &'static str {
    match crash {
        Crash::Trap => "a trap, often a function that ends without returning its value",
        Crash::Abort => {
            "an abort, often a failed assertion, an uncaught exception or a corrupt heap"
        }
        Crash::Arithmetic => "an arithmetic error, often a division by zero",
        Crash::BadAccess => "a bad memory access, as from a bad index or a missing return",
        Crash::StackOverflow => "a stack overflow, from a deep recursion or huge local arrays",
        Crash::FileTooLarge => "a file grew too large",
    }
}
