//! From a finished run to the judge's verdict, and its reason in words.

use super::run::{End, Limits, Run};
use crate::answer::Answer;
use crate::check::{self, Layout, OUTPUT_CAP};
use crate::problem::Pair;
use std::fmt;
use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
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

/// A run that failed.
pub struct Failure {
    pub verdict: Verdict,
    pub reason: String,
    pub pair: Pair,
    pub run: Run,
    /// The index of the output's first word at fault.
    pub word: usize,
    /// Whether a second run, alone, gave the same verdict.
    pub repeated: bool,
}

pub fn assess(
    pair: Pair,
    answer: &Answer,
    run: Run,
    limits: Limits,
) -> Result<Layout, Box<Failure>> {
    let mut word = 0;
    let (verdict, reason) = match run.end {
        _ if run.memory > Some(limits.memory) => {
            let reason = format!("it took more than {} MB of memory", limits.memory >> 20);
            (Verdict::MemoryLimit, reason)
        }
        _ if run.stdout.len() > OUTPUT_CAP => {
            let reason = format!("it printed more than {} MiB", OUTPUT_CAP >> 20);
            (Verdict::OutputLimit, reason)
        }
        End::Exited(status) if run.time <= limits.time && !status.success() => {
            (Verdict::RuntimeError, death(status))
        }
        End::Exited(_) if run.time <= limits.time => {
            match check::check(pair, answer, &String::from_utf8_lossy(&run.stdout)) {
                Ok(layout) => return Ok(layout),
                Err(fault) => {
                    word = fault.word;
                    (Verdict::WrongAnswer, fault.reason)
                }
            }
        }
        _ => {
            let seconds = limits.time.as_secs_f64();
            let reason = format!("it was still running at the time limit of {seconds} s");
            (Verdict::TimeLimit, reason)
        }
    };
    Err(Box::new(Failure { verdict, reason, pair, run, word, repeated: false }))
}

fn death(status: ExitStatus) -> String {
    #[cfg(unix)]
    let hint = match std::os::unix::process::ExitStatusExt::signal(&status) {
        Some(4 | 5) => ": a trap, often a function that ends without returning its value",
        Some(6) => ": an abort, often a failed assertion, an uncaught exception or a corrupt heap",
        Some(8) => ": an arithmetic error, often a division by zero",
        Some(11) => ": a bad memory access, often an index out of range or too deep a recursion",
        _ => "",
    };
    #[cfg(not(unix))]
    let hint = "";
    // std spells out the signal's name, and Windows' exception codes in hexadecimal.
    format!("it ended with {}{hint}", status.to_string().replace(':', ""))
}
