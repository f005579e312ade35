//! Verdicts and their reasons, in words.

use crate::judge::process::{self, Crash, FILE_CAP, Limits};
use crate::judge::verdict::{Reason, Trial, Verdict, status_text};
use std::time::Duration;

/// With BOJ's own words for it.
pub fn verdict(verdict: Verdict) -> String {
    let korean = match verdict {
        Verdict::Accepted => "맞았습니다!!",
        Verdict::WrongAnswer => "틀렸습니다",
        Verdict::TimeLimit | Verdict::Unfinished => "시간 초과",
        Verdict::MemoryLimit => "메모리 초과",
        Verdict::OutputLimit => "출력 초과",
        Verdict::RuntimeError => "런타임 에러",
        Verdict::CompileError => "컴파일 에러",
    };
    format!("{} ({korean})", verdict.short_name())
}

/// For a run that took `time`.
pub fn text(reason: &Reason, time: Duration, limits: Limits) -> String {
    let (time, limit) = (time.as_secs_f64(), limits.time.as_secs_f64());
    match reason {
        Reason::Output(fault) => fault.text.clone(),
        Reason::Exit(status) => {
            let hint = process::crash(*status).map_or("", hint);
            format!("it ended with {}{hint}", status_text(*status))
        }
        Reason::Time | Reason::Unfinished => {
            format!("it was still running at the time limit of {limit} s")
        }
        Reason::Late => {
            format!("its answer is right, but took {time:.2} s; the limit is {limit} s")
        }
        Reason::Memory => format!("it took more than {} MB of memory", limits.memory >> 20),
        Reason::HeapFull => "its runtime ran out of memory".into(),
        Reason::TooMuchOutput => format!("it printed more than {} MiB", limits.output >> 20),
        Reason::FileTooLarge => {
            let cap = FILE_CAP.min(process::allowed().file);
            format!("it wrote over {} MiB to a file or stderr", cap >> 20)
        }
    }
}

fn hint(crash: Crash) -> &'static str {
    match crash {
        Crash::Trap => ": often a function that ends without returning its value",
        Crash::Abort => ": often a failed assert, an uncaught exception or damaged memory",
        Crash::Arithmetic => ": often a division by zero",
        Crash::BadAccess => ": a bad memory access",
        Crash::StackOverflow => ": a stack overflow",
    }
}

/// For a crash that may be a full stack, where the `most` that the system allows is less than BOJ's.
pub fn small_stack(trial: &Trial, limits: Limits, most: u64) -> Option<String> {
    let says = |words: &str| trial.run.stderr.contains(words);
    let is_full = says("overflowed its stack") || says("Maximum call stack");
    (most < limits.stack() && (is_full || trial.crash() == Some(Crash::BadAccess))).then(|| {
        format!("your system limits the stack to {} MB; BOJ allows more", most.div_ceil(1 << 20))
    })
}
