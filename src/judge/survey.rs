//! How a failing program does on one fixed set of quick inputs.

use super::cases;
use super::language::trace::{exception, exception_type};
use super::runner::{Runner, Stop};
use super::verdict::{Reason, Trial, Verdict, status_text};
use crate::problem::{Pair, Problem};
use crate::text::escaped;
use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// What a program did with one input.
#[derive(Clone)]
pub struct Reply {
    pub pair: Pair,
    pub verdict: Verdict,
    /// The two ends of what it printed, if that was a wrong answer.
    pub output: String,
    /// A runtime error's exception, or else its signal or exit code.
    pub error: String,
    /// The same without its details: the exception's type, or the signal. Empty for an exit code.
    pub error_type: String,
}

impl Reply {
    pub fn new(pair: Pair, verdict: Verdict) -> Self {
        let (output, error, error_type) = Default::default();
        Self { pair, verdict, output, error, error_type }
    }

    pub fn of(trial: &Trial) -> Self {
        let mut reply = Self::new(trial.pair, trial.verdict());
        match trial.result {
            Err(Reason::Output(_)) => reply.output = trial.output.clone(),
            Err(Reason::Exit(status)) => {
                let quoted = |said: &str| format!("\"{}\"", escaped(said, 100));
                reply.error = exception(&trial.run.stderr).map_or(status_text(status), quoted);
                let is_signal = status.code().is_none() || trial.crash().is_some();
                let signal = is_signal.then(|| status_text(status));
                reply.error_type = exception_type(&trial.run.stderr).or(signal).unwrap_or_default();
            }
            _ => {}
        }
        reply
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Before any limit, so it neither passed nor failed.
    pub fn was_stopped(&self) -> bool {
        self.verdict == Verdict::Unfinished
    }

    pub fn failed(&self) -> bool {
        !self.passed() && !self.was_stopped()
    }
}

/// Runs inputs in order. When time is up, the last ones get no reply.
pub trait Ask: FnMut(&[Pair]) -> io::Result<Vec<Reply>> {}
impl<F: FnMut(&[Pair]) -> io::Result<Vec<Reply>>> Ask for F {}

/// How long one list of inputs may take: six of the program's longer runs, within these ends.
#[derive(Clone, Copy)]
pub struct Wait {
    /// For a program whose runs are quick, unless they hang.
    pub least: Duration,
    /// For a program whose every run is slow.
    pub most: Duration,
}

/// A slow program's answers are worth a wait.
const WAIT_FOR_ANSWERS: Wait =
    Wait { least: Duration::from_secs(15), most: Duration::from_secs(20) };
/// Runs that reach a limit are not.
const WAIT_FOR_LIMITS: Wait =
    Wait { least: Duration::from_millis(3500), most: Duration::from_millis(3500) };

/// More stopped runs than this tell nothing new, and each takes the whole quick time.
const ENOUGH_STOPPED: usize = 16;

/// Each run is stopped after the runner's quick time.
pub fn ask_quick(runner: &Runner, wait: Wait) -> impl Ask {
    let total = (6 * runner.record.longest_to_exit).clamp(wait.least, wait.most);
    move |pairs: &[Pair]| {
        let deadline = runner.deadline.map(|end| end.min(Instant::now() + total));
        let stop = Stop { deadline, ..runner.stop_after(runner.quick_time()) };
        let stopped = AtomicUsize::new(0);
        replies(runner, pairs, stop, |reply| {
            reply.was_stopped() && stopped.fetch_add(1, Relaxed) + 1 >= ENOUGH_STOPPED
        })
    }
}

/// Each run may reach the time limit. The first failure ends the list.
pub fn ask_long(runner: &Runner) -> impl Ask {
    |pairs: &[Pair]| replies(runner, pairs, runner.stop_after(runner.limits.time), Reply::failed)
}

fn replies(
    runner: &Runner,
    pairs: &[Pair],
    stop: Stop,
    is_last: impl Fn(&Reply) -> bool + Sync,
) -> io::Result<Vec<Reply>> {
    // A COMMAND's runs share a folder, and a failure here is not confirmed alone.
    let workers = if runner.program.source.is_some() { runner.workers } else { 1 };
    let runner = Runner { workers, ..runner.with(runner.program) };
    let trials = runner.run_all(pairs, stop, |_, trial| is_last(&Reply::of(trial)))?;
    Ok(trials.iter().map(Reply::of).collect())
}

pub struct Survey {
    pub problem: &'static Problem,
    /// The failure that is reported.
    pub failure: Reply,
    /// In the table's order, without the inputs that there was no time for.
    pub replies: Vec<Reply>,
    /// How long each run may take.
    pub time: Duration,
    /// The passes and failures of the search and the shrinking.
    pub earlier: Vec<Reply>,
}

impl Survey {
    pub fn of(runner: &Runner, failure: &Trial) -> io::Result<Self> {
        let wait = if failure.verdict().is_limit() { WAIT_FOR_LIMITS } else { WAIT_FOR_ANSWERS };
        let (verdicts, time) = (&runner.record.verdicts, runner.quick_time());
        Self::take(runner.problem, Reply::of(failure), verdicts, time, ask_quick(runner, wait))
    }

    pub fn take(
        problem: &'static Problem,
        failure: Reply,
        verdicts: &HashMap<Pair, Verdict>,
        time: Duration,
        mut ask: impl Ask,
    ) -> io::Result<Self> {
        let mut earlier = Vec::from_iter(verdicts.iter().map(|(&pair, &v)| Reply::new(pair, v)));
        earlier.retain(|reply| !reply.was_stopped());
        // The record has no outputs and no errors, so those failures run again.
        let kept = earlier.iter().filter(|reply| reply.passed() || reply.verdict.is_limit());
        let mut known: HashMap<Pair, Reply> =
            kept.chain([&failure]).map(|reply| (reply.pair, reply.clone())).collect();
        let pairs = cases::survey(problem);
        let unknown = Vec::from_iter(pairs.iter().copied().filter(|p| !known.contains_key(p)));
        known.extend(ask(&unknown)?.into_iter().map(|reply| (reply.pair, reply)));
        let replies = pairs.iter().filter_map(|pair| known.remove(pair)).collect();
        Ok(Self { problem, failure, replies, time, earlier })
    }

    /// A run that reached the time limit was also still running when the others were stopped.
    pub fn kind(&self, reply: &Reply) -> Verdict {
        let is_late = reply.verdict == Verdict::TimeLimit;
        let has_stopped_runs = self.replies.iter().any(Reply::was_stopped);
        if is_late && has_stopped_runs { Verdict::Unfinished } else { reply.verdict }
    }
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::judge::language::Program;
    use crate::judge::made_up::{self, Act, Machine};

    const SAMPLE: Pair = Pair { n: 5, k: 17 };

    #[test]
    fn only_what_the_record_cannot_tell_is_run_again() {
        let machine = Machine::new(|job, _| Act::right(job));
        let mut runner = machine.runner(2000);
        let same = |n: u32| Pair { n, k: n };
        let known = [(0, Accepted), (1, MemoryLimit), (2, WrongAnswer), (7, Unfinished)];
        runner.record.verdicts.extend(known.map(|(n, verdict)| (same(n), verdict)));
        let survey = Survey::of(&runner, &made_up::trial(SAMPLE, RuntimeError, 1)).unwrap();

        let ran =
            [same(0), same(1), same(2), same(7), SAMPLE].map(|it| machine.pairs().contains(&it));
        assert_eq!(ran, [false, false, true, true, false]);
        assert_eq!((machine.times(), survey.time.as_millis()), (vec![125; 47], 125));
        assert!(survey.replies.iter().map(|reply| reply.pair).eq(cases::survey(runner.problem)));
        assert_eq!(survey.replies.iter().filter(|reply| reply.failed()).count(), 2);
        assert_eq!(survey.earlier.len(), 3);
    }

    #[test]
    fn the_wait_follows_the_verdict_and_the_longest_run() {
        // The verdict, the longest run, the time left for the diagnosis, and the wait.
        let cases = [
            (WrongAnswer, 1, 90_000, 15_000),
            (WrongAnswer, 3000, 90_000, 18_000),
            (WrongAnswer, 9000, 90_000, 20_000),
            (WrongAnswer, 9000, 7000, 7000),
            (TimeLimit, 9000, 90_000, 3500),
        ];
        for (verdict, longest, left, wait) in cases {
            let machine = Machine::new(|job, _| Act::right(job));
            let (mut runner, start) = (machine.runner(2000), Instant::now());
            runner.record.longest_to_exit = Duration::from_millis(longest);
            runner.deadline = Some(start + Duration::from_millis(left));
            Survey::of(&runner, &made_up::trial(SAMPLE, verdict, 1)).unwrap();
            let set_at = machine.log()[0].1.deadline.unwrap() - Duration::from_millis(wait);
            assert!((start..=Instant::now()).contains(&set_at), "{verdict:?} {longest}");
        }
    }

    #[test]
    fn a_commands_runs_do_not_share_their_folder() {
        let machine = Machine::new(|job, _| Act::prints(job.worker));
        let (runner, command) = (machine.runner(2000), Program::given(vec!["ruby".into()]));
        let runner = Runner { workers: 8, ..runner.with(&command) };
        let replies = ask_quick(&runner, WAIT_FOR_ANSWERS)(&[SAMPLE; 2000]).unwrap();
        assert_eq!(replies.iter().filter(|reply| reply.output == "0").count(), 2000);
    }

    #[test]
    fn a_reply_keeps_a_wrong_output_or_the_name_of_an_error() {
        let reply = |act: fn() -> Act| {
            let machine = Machine::new(move |_, _| act());
            let reply =
                ask_quick(&machine.runner(2000), WAIT_FOR_ANSWERS)(&[SAMPLE]).unwrap().remove(0);
            (reply.failed(), reply.output, reply.error)
        };
        assert_eq!(reply(|| Act::prints(9)), (true, "9".into(), String::new()));
        assert_eq!(reply(Act::hangs), (false, String::new(), String::new()));
        assert_eq!(reply(|| Act::dies("  f()\nKeyError: \x1b")).2, r#""KeyError: \u{1b}""#);
        if cfg!(unix) {
            assert_eq!(reply(|| Act::dies("debug")), (true, String::new(), "exit status 1".into()));
            let crash = Reply::of(&made_up::trial(SAMPLE, RuntimeError, 1));
            assert_eq!(crash.error, "signal 11 (SIGSEGV)");
        }
    }

    #[test]
    #[cfg(unix)]
    fn each_signal_is_a_type_of_error_and_an_exit_code_is_none() {
        let error_type = |status: i32| {
            let status = std::os::unix::process::ExitStatusExt::from_raw(status);
            let trial = made_up::trial(SAMPLE, RuntimeError, 1);
            Reply::of(&Trial { result: Err(Reason::Exit(status)), ..trial }).error_type
        };
        let types = ["signal 8 (SIGFPE)", "signal 11 (SIGSEGV)", "signal 15 (SIGTERM)", ""];
        assert_eq!([8, 11, 15, 3 << 8].map(error_type), types);
    }

    #[test]
    fn quick_runs_end_after_sixteen_stops_and_long_ones_at_a_failure() {
        let machine =
            Machine::new(|job, _| if job.pair.n % 2 == 0 { Act::right(job) } else { Act::hangs() });
        let (runner, pairs) =
            (machine.runner(2000), Vec::from_iter((0..50).map(|n| Pair { n, k: 0 })));
        assert_eq!(ask_quick(&runner, WAIT_FOR_LIMITS)(&pairs).unwrap().len(), 32);
        let replies = ask_long(&runner)(&pairs).unwrap();
        assert!(replies.iter().map(|reply| reply.verdict).eq([Accepted, TimeLimit]));
    }
}
