//! From a run to its verdict, and the reason for it.

use super::language::ran_out_of_memory;
use super::process::{self, Crash, End, Limits, Run};
use super::workspace::Reading;
use crate::check::{Fault, Layout};
use crate::problem::Pair;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The run was stopped before any limit. This is never a program's verdict.
    Unfinished,
}

impl Verdict {
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit | Self::Unfinished => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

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

/// One run on one input, and its result.
pub struct Trial {
    pub pair: Pair,
    pub run: Run,
    /// The two ends of its output, and the lines for a report. A right output is not kept.
    pub output: String,
    pub got: Vec<String>,
    pub reading: Reading,
    pub result: Result<Layout, Reason>,
}

impl Reason {
    /// The index of the output's first wrong word, if that is the reason.
    pub fn word(&self) -> usize {
        if let Self::Output(fault) = self { fault.word } else { 0 }
    }
}

impl Trial {
    pub fn crash(&self) -> Option<Crash> {
        if let Err(Reason::Exit(status)) = self.result { process::crash(status) } else { None }
    }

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

/// std gives a signal's name, and Windows' exception codes in hexadecimal.
pub fn status_text(status: ExitStatus) -> String {
    status.to_string().replace(':', "")
}

/// `checked` is what the run's output alone would give.
pub fn assess(run: &Run, checked: Result<Layout, Fault>, limits: Limits) -> Result<Layout, Reason> {
    let result = match run.end {
        _ if run.usage.memory > Some(limits.memory) => Err(Reason::Memory),
        _ if run.usage.output > limits.output => Err(Reason::TooMuchOutput),
        _ if run.exceeded_file_cap => Err(Reason::FileTooLarge),
        End::Stopped | End::Cancelled => Err(Reason::Unfinished),
        End::Exited(status) if !status.success() => Err(Reason::Exit(status)),
        End::Exited(_) => checked.map_err(Reason::Output),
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

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::judge::made_up::{self, exit, fault};
    use std::time::Duration;

    const LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 1000, output: 50 };

    fn judged(milliseconds: u64, is_right: bool, change: fn(&mut Run)) -> Trial {
        let mut run = made_up::run(milliseconds);
        change(&mut run);
        let result = assess(&run, if is_right { Ok(Layout::Padded) } else { Err(fault()) }, LIMITS);
        Trial { result, run, ..made_up::trial(Pair { n: 0, k: 0 }, Accepted, 0) }
    }

    #[test]
    fn each_limit_may_be_reached_but_not_exceeded() {
        fn full_heap(run: &mut Run) {
            run.stderr = "java.lang.OutOfMemoryError".into();
        }
        type Change = fn(&mut Run);
        let cases: [(u64, bool, Change, Verdict); 20] = [
            (2000, true, |_| {}, Accepted),
            (2001, true, |_| {}, TimeLimit),
            (2000, false, |_| {}, WrongAnswer),
            (2001, false, |_| {}, TimeLimit),
            (1, true, |run| run.usage.memory = Some(999), Accepted),
            (1, true, |run| run.usage.memory = Some(1000), Accepted),
            (1, true, |run| run.usage.memory = Some(1001), MemoryLimit),
            (2001, true, |run| run.usage.memory = Some(1001), TimeLimit),
            (1, true, |run| run.usage.output = 50, Accepted),
            (1, true, |run| run.usage.output = 51, OutputLimit),
            (1, true, |run| run.exceeded_file_cap = true, OutputLimit),
            (1, true, |run| run.end = End::Exited(exit(1)), RuntimeError),
            (1, false, |run| run.end = End::Exited(exit(1)), RuntimeError),
            (2000, true, |run| run.end = End::Stopped, Unfinished),
            (2001, true, |run| run.end = End::Stopped, TimeLimit),
            (1, true, |run| run.end = End::Cancelled, Unfinished),
            (1, true, full_heap, Accepted),
            (1, false, full_heap, MemoryLimit),
            (1, true, |run| (full_heap(run), run.end = End::Exited(exit(1))).0, MemoryLimit),
            (1, false, |run| run.stderr = "some other error".into(), WrongAnswer),
        ];
        for (i, (milliseconds, is_right, change, verdict)) in cases.into_iter().enumerate() {
            assert_eq!(judged(milliseconds, is_right, change).verdict(), verdict, "case {i}");
        }
    }

    #[test]
    fn a_result_keeps_its_details() {
        assert!(matches!(judged(1, true, |_| {}).result, Ok(Layout::Padded)));
        assert!(matches!(judged(2001, true, |_| {}).result, Err(Reason::Late)));
        assert!(matches!(judged(2001, false, |_| {}).result, Err(Reason::Time)));
        assert_eq!([Reason::Output(fault()).word(), Reason::Time.word()], [3, 0]);
        let crashed = judged(1, true, |run| run.end = End::Exited(made_up::bad_access()));
        assert!(crashed.crash() == Some(Crash::BadAccess));
        assert!(judged(1, true, |run| run.end = End::Exited(exit(1))).crash().is_none());
    }

    #[test]
    fn only_the_limits_are_alike() {
        let limits = [TimeLimit, MemoryLimit, OutputLimit];
        let all = [&limits[..], &[Accepted, WrongAnswer, RuntimeError, Unfinished]].concat();
        for (a, b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
            assert_eq!(a.is_like(*b), a == b || limits.contains(a) && limits.contains(b));
        }
    }
}
