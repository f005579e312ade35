//! What a failure means once its input has been run again, alone.

use super::verdict::Verdict;
use std::time::Duration;

/// No first run is stopped sooner. A cold disk or a virus scanner can hold up a right program for
/// longer than 17071's limit, and that must not look like a hang.
pub const LEAST_PATIENCE: Duration = Duration::from_secs(1);
/// A busy machine does not make a program's own time this many times longer.
pub const HANG: u32 = 4;

#[derive(Clone, Copy)]
pub struct Attempt {
    pub verdict: Verdict,
    pub time: Duration,
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Confirmed,
    /// The failure stands, but the program does not always fail so.
    NotRepeatable,
    /// The failure may be the judge's doing, so only the second run counts.
    Excused(Excuse),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excuse {
    /// The program runs near its time limit, or was held up.
    Noise,
    /// Other runs may have written to the same files.
    SharedFolder,
}

pub fn rule(first: Attempt, second: Attempt, shared_a_folder: bool) -> Ruling {
    let hung = !first.finished && first.time >= HANG * second.time;
    match first.verdict {
        verdict if verdict.is_like(second.verdict) => Ruling::Confirmed,
        Verdict::TimeLimit if hung => Ruling::NotRepeatable,
        Verdict::TimeLimit => Ruling::Excused(Excuse::Noise),
        _ if shared_a_folder => Ruling::Excused(Excuse::SharedFolder),
        _ => Ruling::NotRepeatable,
    }
}

#[cfg(test)]
mod tests {
    use super::{Excuse::*, Ruling::*, Verdict::*, *};

    #[test]
    fn only_what_the_judge_may_have_caused_is_excused() {
        let ended =
            |verdict, ms| Attempt { verdict, time: Duration::from_millis(ms), finished: true };
        let stopped = |verdict, ms| Attempt { finished: false, ..ended(verdict, ms) };
        let cases = [
            (ended(WrongAnswer, 1), ended(WrongAnswer, 1), true, Confirmed),
            (stopped(MemoryLimit, 1900), stopped(TimeLimit, 2000), false, Confirmed),
            (stopped(TimeLimit, 2000), stopped(MemoryLimit, 1900), false, Confirmed),
            (stopped(TimeLimit, 2000), ended(Accepted, 1), false, NotRepeatable),
            (stopped(TimeLimit, 2000), ended(Accepted, 1), true, NotRepeatable),
            (stopped(TimeLimit, 2000), ended(Accepted, 1800), false, Excused(Noise)),
            (ended(TimeLimit, 600), ended(Accepted, 1), false, Excused(Noise)),
            (ended(WrongAnswer, 1), ended(Accepted, 1), false, NotRepeatable),
            (ended(WrongAnswer, 1), ended(RuntimeError, 1), false, NotRepeatable),
            (ended(WrongAnswer, 1), ended(Accepted, 1), true, Excused(SharedFolder)),
        ];
        for (i, (first, second, shared, ruling)) in cases.into_iter().enumerate() {
            assert_eq!(rule(first, second, shared), ruling, "case {i}");
        }
    }
}
