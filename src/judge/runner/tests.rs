//! The runner on made-up machines.

use super::*;
use crate::check::Layout;
use crate::judge::made_up::{self, Act, Machine};
use crate::judge::verdict::Verdict::{self, *};

const SAMPLE: Pair = Pair { n: 5, k: 17 };
const ANY: Goal = Goal::Any { last_start: None };

fn like(verdict: Verdict) -> Goal {
    Goal::Like { verdict, deadline: Instant::now() + Duration::from_secs(3600) }
}

fn walks(count: u32) -> Vec<Pair> {
    (0..count).map(|n| Pair { n, k: 0 }).collect()
}

/// A program that does `first` on a pair's first run, and `later` from then on.
fn twice(first: fn(&Job) -> Act, later: fn(&Job) -> Act) -> Machine {
    Machine::new(move |job, before| if before == 0 { first(job) } else { later(job) })
}

/// The verdict of the sample's failure, and whether it came again.
fn found(runner: &mut Runner, goal: Goal) -> Option<(Verdict, bool)> {
    let failure = runner.first_failure([SAMPLE], goal).unwrap()?;
    Some((failure.trial.verdict(), failure.repeated))
}

#[test]
fn a_second_run_gets_a_quarter_more_than_the_limit() {
    // The limit, and the stops of the two runs. None is under 1 s, and one long run is enough.
    let cases =
        [(250, [1000, 1000]), (2000, [2000, 2500]), (2004, [1000, 2505]), (8000, [1000, 10_000])];
    for (limit, stops) in cases {
        let machine = Machine::new(|_, _| Act::hangs());
        assert_eq!(found(&mut machine.runner(limit), ANY), Some((TimeLimit, true)));
        assert_eq!(machine.times(), stops);
        assert!(machine.log().iter().map(|(_, stop)| stop.watched_for.is_some()).eq([false, true]));
    }
}

#[test]
fn a_smaller_input_first_gets_only_the_quick_time_and_keeps_the_deadline() {
    let machine = Machine::new(|_, _| Act::hangs());
    assert_eq!(found(&mut machine.runner(2000), like(MemoryLimit)), Some((TimeLimit, true)));
    assert_eq!(machine.times(), [125, 2500]);
    assert!(machine.log().iter().all(|(_, stop)| stop.deadline.is_some()));
}

#[test]
fn the_quick_time_follows_the_limit_and_the_longest_run() {
    let machine = Machine::new(|job, _| Act::right(job));
    // The limit, the longest run, and the quick time.
    let cases =
        [(250, 0, 100), (2000, 0, 125), (60_000, 0, 500), (2000, 90, 360), (2000, 900, 2000)];
    for (limit, longest, quick) in cases {
        let mut runner = machine.runner(limit);
        runner.record.longest_to_exit = Duration::from_millis(longest);
        assert_eq!(runner.quick_time().as_millis(), quick);
    }
}

#[test]
fn two_runs_settle_a_failure() {
    type Does = fn(&Job) -> Act;
    let (right, hangs, swells): (Does, Does, Does) =
        (Act::right, |_| Act::hangs(), |_| Act::swells());
    let (wrong, dies): (Does, Does) = (|_| Act::prints(9), |_| Act::dies(""));
    let late: Does = |job| Act::right(job).after(2100);
    // The two runs, and what is found: as any failure, and as one like the first run's.
    let cases = [
        (wrong, wrong, Some((WrongAnswer, true)), Some((WrongAnswer, true))),
        (wrong, right, Some((WrongAnswer, false)), None),
        (wrong, dies, Some((WrongAnswer, false)), None),
        (swells, hangs, Some((MemoryLimit, true)), Some((MemoryLimit, true))),
        (swells, late, Some((MemoryLimit, true)), None),
    ];
    for (i, (first, later, any, alike)) in cases.into_iter().enumerate() {
        assert_eq!(found(&mut twice(first, later).runner(2000), ANY), any, "case {i}");
        let goal = like(any.unwrap().0);
        assert_eq!(found(&mut twice(first, later).runner(2000), goal), alike, "case {i}");
    }
    assert_eq!(found(&mut twice(hangs, right).runner(2000), ANY), Some((TimeLimit, false)));
    assert_eq!(found(&mut twice(late, late).runner(2000), like(TimeLimit)), None);
    assert_eq!(found(&mut twice(hangs, hangs).runner(2000), like(WrongAnswer)), None);
}

#[test]
fn the_run_with_the_looks_is_kept() {
    for limit in [2000, 8000] {
        let machine = Machine::new(|_, _| Act::hangs());
        let mut runner = machine.runner(limit);
        let failure = runner.first_failure([SAMPLE], ANY).unwrap().unwrap();
        assert_eq!(
            (failure.trial.run.looks.len(), runner.record.verdicts[&SAMPLE]),
            (1, TimeLimit)
        );
    }
}

#[test]
fn a_run_that_a_look_broke_is_made_again_without_looks() {
    let machine = Machine::new(|job, _| match job.stop.watched_for.is_some() {
        true => Act::dies(""),
        false => Act::right(job).after(3000),
    });
    assert_eq!(found(&mut machine.runner(8000), ANY), None);
    assert!(
        machine.log().iter().map(|(_, stop)| stop.watched_for.is_some()).eq([false, true, false])
    );

    let machine = Machine::new(|_, _| Act::prints(9));
    found(&mut machine.runner(8000), ANY);
    assert!(machine.log().iter().map(|(_, stop)| stop.watched_for.is_some()).eq([false, false]));
}

#[test]
fn a_run_that_the_limit_on_processor_time_ended_is_never_a_failure() {
    // Its first runs are cut short, and it passes from then on.
    let cut_short = |runs: usize| {
        Machine::new(move |job, before| Act { is_cut_short: before < runs, ..Act::right(job) })
    };
    for runs in [1, 2] {
        let machine = cut_short(runs);
        let mut runner = machine.runner(2000);
        assert_eq!(found(&mut runner, ANY), None);
        assert_eq!(runner.record.verdicts[&SAMPLE], Accepted);
    }
    let always = cut_short(usize::MAX);
    assert_eq!(found(&mut always.runner(2000), like(TimeLimit)), None);
    assert_eq!(
        always.runner(2000).first_failure([SAMPLE], ANY).err().unwrap().to_string(),
        "no verdict on 5 17: it reached the limit on processor time, as many threads can"
    );
}

#[test]
fn only_a_strange_first_run_is_kept_as_excused() {
    let excused = |machine: Machine, limit: u64| {
        let mut runner = Runner { workers: 2, ..machine.runner(limit) };
        assert_eq!(found(&mut runner, ANY), None);
        assert_eq!((runner.record.verdicts[&SAMPLE], runner.workers), (Accepted, 2));
        runner.record.excused.map(|excused| excused.verdict)
    };
    assert_eq!(excused(twice(|_| Act::hangs(), Act::right), 8000), Some(Unfinished));
    assert_eq!(excused(Machine::new(|job, _| Act::right(job).after(1500)), 8000), None);
    let close = twice(|_| Act::hangs(), |job| Act::right(job).after(1900));
    assert_eq!(excused(close, 2000), Some(TimeLimit));
}

#[test]
fn after_an_excused_run_a_hang_by_chance_is_seen_to_the_limit() {
    let machine = twice(|_| Act::hangs(), Act::right);
    let failure = machine.runner(8000).first_failure(walks(2), ANY).unwrap().unwrap();
    assert_eq!((failure.trial.pair.n, failure.repeated), (1, false));
    assert_eq!(machine.times(), [1000, 10_000, 8000, 10_000]);
}

#[test]
fn only_a_command_beside_other_runs_is_excused_a_wrong_answer() {
    let command = Program::given(vec!["ruby".into()]);
    let outcome = |is_command: bool, workers: usize, count: u32| {
        let machine = Machine::new(|job, before| match (job.pair.n, before) {
            (0, 0) => Act::prints(9),
            _ => Act::right(job),
        });
        let file = Runner { workers, ..machine.runner(2000) };
        let mut runner = if is_command { file.with(&command) } else { file };
        let failure = runner.first_failure(walks(count), ANY).unwrap();
        (failure.is_some(), runner.workers)
    };
    assert_eq!(outcome(true, 2, 2), (false, 1));
    assert_eq!(outcome(false, 2, 2), (true, 2));
    assert_eq!(outcome(true, 1, 2), (true, 1));
    assert_eq!(outcome(true, 2, 1), (true, 2));
}

#[test]
fn each_case_runs_once_and_the_earliest_failure_wins() {
    let machine =
        Machine::new(|job, _| if job.pair.n < 600 { Act::right(job) } else { Act::dies("") });
    let mut runner = Runner { workers: 3, ..machine.runner(2000) };
    let repeats = [walks(3), walks(600), walks(9)].concat();
    assert!(runner.first_failure(repeats, ANY).unwrap().is_none());
    assert_eq!((machine.pairs().len(), runner.record.verdicts.len()), (600, 600));
    assert_eq!(runner.first_failure(walks(700), ANY).unwrap().unwrap().trial.pair.n, 600);
}

#[test]
fn cases_are_drawn_only_a_batch_ahead() {
    let drawn = |failing: u32, workers: usize| {
        let machine = Machine::new(move |job, _| match job.pair.n == failing {
            true => Act::dies(""),
            false => Act::right(job),
        });
        let mut count = 0;
        let cases = walks(9000).into_iter().inspect(|_| count += 1);
        Runner { workers, ..machine.runner(2000) }.first_failure(cases, ANY).unwrap();
        count
    };
    assert_eq!([drawn(0, 1), drawn(0, 2), drawn(40, 1), drawn(600, 1)], [16, 32, 64, 768]);
}

#[test]
fn nothing_runs_after_its_time() {
    let machine = Machine::new(|_, _| Act::prints(9));
    let (mut runner, now) = (machine.runner(2000), Instant::now());
    assert_eq!(found(&mut runner, Goal::Any { last_start: Some(now) }), None);
    assert_eq!(found(&mut runner, Goal::Like { verdict: WrongAnswer, deadline: now }), None);
    runner.deadline = Some(now);
    let stop = runner.stop_after(Duration::from_secs(1));
    assert!(runner.run_all(&walks(3), stop, |_, _| false).unwrap().is_empty());
    assert!(machine.log().is_empty());
    assert!(runner.run(SAMPLE, stop).unwrap().run.end == End::Cancelled);
}

#[test]
fn a_cancelled_run_gives_no_trial_and_ends_its_list() {
    let machine = Machine::new(|job, _| Act { is_cancelled: job.pair.n == 2, ..Act::right(job) });
    let runner = machine.runner(2000);
    let trials = runner.run_all(&walks(5), runner.stop_after(Duration::from_secs(1)), |_, _| false);
    assert!(trials.unwrap().iter().map(|trial| trial.pair).eq(walks(2)));
}

#[test]
fn a_list_of_runs_ends_at_its_last_trial_or_at_an_error() {
    let machine =
        Machine::new(|job, _| Act { is_interrupted: job.pair.n == 30, ..Act::right(job) });
    for workers in [1, 4] {
        let runner = Runner { workers, ..machine.runner(2000) };
        let stop = runner.stop_after(Duration::from_secs(1));
        let trials = runner.run_all(&walks(50), stop, |i, _| i >= 20).unwrap();
        assert!(trials.iter().map(|trial| trial.pair).eq(walks(21)));
        assert!(runner.run_all(&walks(50), stop, |_, _| false).is_err());
    }
}

#[test]
fn the_record_keeps_the_first_of_the_slowest_and_largest_passes() {
    let mut record = Record::default();
    // Milliseconds, bytes and stderr, for N = 0, 1, 2 and so on.
    let runs = [
        (Accepted, 5, Some(70), ""),
        (Accepted, 9, Some(20), "x"),
        (Accepted, 9, Some(80), "x"),
        (Accepted, 1, Some(80), ""),
        (Accepted, 2, None, ""),
        (Accepted, 2, Some(10), ""),
        (WrongAnswer, 40, Some(900), ""),
        (TimeLimit, 3000, Some(900), ""),
    ];
    let walk = |n: u32| Pair { n, k: 0 };
    for (n, (verdict, milliseconds, memory, stderr)) in (0..).zip(runs) {
        let mut trial = made_up::trial(walk(n), verdict, milliseconds);
        trial.run.usage.memory = memory;
        trial.run.stderr = stderr.into();
        record.add(&trial);
    }
    let mut stopped = made_up::trial(walk(9), Unfinished, 500);
    stopped.run.end = End::Stopped;
    record.add(&stopped);

    assert_eq!(record.slowest, Some((Duration::from_millis(9), walk(1))));
    assert_eq!(record.largest, Some((80, walk(2))));
    assert_eq!(record.longest_to_exit, Duration::from_millis(40));
    assert_eq!(record.wrote_to_stderr, Some(walk(1)));
    assert_eq!(Vec::from_iter(record.layouts), [(Layout::Expected, walk(0))]);
    assert_eq!((record.verdicts.len(), record.verdicts[&walk(6)]), (9, WrongAnswer));
}
