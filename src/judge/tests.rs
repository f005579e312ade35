//! The judge's steps together, on made-up machines.

use super::diagnose::{Cause, Rule};
use super::made_up::{self, Act, Machine};
use super::runner::Job;
use super::*;
use crate::problem::PROBLEMS;
use hideseek::textbook::boj1697;
use std::collections::HashSet;

/// For 1697. No test comes near the end of its budget.
fn options() -> Options {
    let (problem, budget) = (&PROBLEMS[0], Duration::from_secs(3600));
    Options {
        problem,
        time_limit: None,
        memory_limit_mb: None,
        budget,
        case: None,
        seed: 0,
        form: Form::Report,
    }
}

fn replay(n: u32, k: u32) -> Options {
    Options { case: Some(Pair { n, k }), ..options() }
}

fn judged(machine: &Machine, options: Options) -> io::Result<Outcome> {
    let request = Request { entry: Entry::Command(Vec::new()), options };
    judge_program(&made_up::program("Main.py", "a.py"), None, machine, &request)
}

/// A program that is right, except where `fault` says what it does.
fn faulty(fault: impl Fn(Pair) -> Option<Act> + Sync + 'static) -> Machine {
    Machine::new(move |job, _| fault(job.pair).unwrap_or_else(|| Act::right(job)))
}

/// The failing input, how far it was shrunk, and its diagnosis.
fn failed(machine: &Machine, options: Options) -> ((u32, u32), Shrunk, Diagnosis) {
    let Ending::Failed { failure, shrunk, diagnosis } = judged(machine, options).unwrap().ending
    else {
        panic!("it did not fail");
    };
    ((failure.trial.pair.n, failure.trial.pair.k), shrunk, *diagnosis)
}

fn diagnosed(machine: &Machine, options: Options) -> Diagnosis {
    failed(machine, options).2
}

fn cause(diagnosis: &Diagnosis) -> Option<Cause> {
    diagnosis.finding.as_ref().map(|finding| finding.cause)
}

#[test]
fn with_no_budget_only_the_core_runs() {
    let machine = faulty(|_| None);
    let outcome = judged(&machine, Options { budget: Duration::ZERO, ..options() }).unwrap();
    assert!(matches!(outcome.ending, Ending::Passed));
    let core = HashSet::<Pair>::from_iter(cases::core(&PROBLEMS[0]));
    assert_eq!(HashSet::from_iter(machine.pairs()), core);
}

#[test]
fn a_given_case_is_the_only_one_that_runs() {
    let machine = faulty(|Pair { n, .. }| (n == 9).then(Act::hangs));
    assert!(matches!(judged(&machine, replay(8, 2)).unwrap().ending, Ending::Passed));
    let (pair, shrunk, diagnosis) = failed(&machine, replay(9, 2));
    assert_eq!((pair, shrunk, diagnosis.pattern.is_none()), ((9, 2), Shrunk::NotAsked, true));
    assert!(machine.pairs().iter().map(|pair| pair.n).eq([8, 9, 9]));
}

#[test]
fn the_seed_chooses_the_cases_of_the_search_and_of_the_shrinking() {
    let is_odd = |Pair { n, k }| (200..90_000).contains(&n) && (n + k) % 64 == 9;
    let first = |seed: u64| cases::all(&PROBLEMS[0], seed).find(|&pair| is_odd(pair)).unwrap();
    assert_ne!(first(1), first(2));
    for seed in [1, 2] {
        let machine = faulty(move |pair| is_odd(pair).then(|| Act::dies("")));
        let options = Options { seed, ..options() };
        let failure = search(&mut machine.runner(2000), options).unwrap().unwrap();
        assert_eq!(failure.trial.pair, first(seed));
    }
    // The core fails on its long inputs, so only the shrinking draws cases.
    let drawn = |seed: u64| {
        let machine = faulty(|pair| (pair.n + pair.k > 40).then(|| Act::dies("")));
        judged(&machine, Options { seed, ..options() }).unwrap();
        HashSet::<Pair>::from_iter(machine.pairs())
    };
    assert_ne!(drawn(1), drawn(2));
}

#[test]
fn a_full_disk_is_an_error_and_no_verdict() {
    let mut machine = faulty(|_| Some(Act::prints("")));
    machine.is_full = true;
    assert_eq!(judged(&machine, options()).err().unwrap().kind(), io::ErrorKind::StorageFull);
}

#[test]
fn an_interrupt_keeps_the_smallest_failure_so_far() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    // The core fails first on 25 0, and the smallest failure is 21 0.
    let stopped_after = |runs: usize| {
        let count = AtomicUsize::new(0);
        Machine::new(move |job, _| {
            let act = if job.pair.n > job.pair.k + 20 { Act::prints(1) } else { Act::right(job) };
            Act { is_interrupted: count.fetch_add(1, Relaxed) >= runs, ..act }
        })
    };
    let whole = stopped_after(usize::MAX);
    assert!(judged(&whole, options()).unwrap().notes.is_empty());
    let mut seen = Vec::new();
    for runs in 0..whole.pairs().len() - 20 {
        let Ok(outcome) = judged(&stopped_after(runs), options()) else {
            assert!(runs < 60, "the failure was lost after {runs} runs");
            continue;
        };
        let Ending::Failed { failure, shrunk, diagnosis } = outcome.ending else { panic!() };
        assert_eq!(outcome.notes.is_empty(), diagnosis.pattern.is_some());
        seen.push((failure.trial.pair.n, shrunk));
    }
    assert!(seen.contains(&(25, Shrunk::Interrupted)) && seen.contains(&(21, Shrunk::Interrupted)));
    assert!(seen.iter().all(|&(n, shrunk)| shrunk != Shrunk::Smallest || n == 21));
}

#[test]
fn the_tiny_sentence_stands_only_where_no_cause_does() {
    let same_cell = faulty(|Pair { n, k }| (n == k).then(Act::hangs));
    let (pair, shrunk, diagnosis) = failed(&same_cell, options());
    assert_eq!((pair, shrunk), ((0, 0), Shrunk::Smallest));
    assert_eq!((cause(&diagnosis), diagnosis.remark), (Some(Cause::SameCell), None));

    let doubles_zero = faulty(|Pair { n, k }| (n == 0 && k > 0).then(Act::hangs));
    let diagnosis = diagnosed(&doubles_zero, options());
    assert_eq!((cause(&diagnosis), diagnosis.remark.is_some()), (None, true));
    assert_eq!(diagnosis.pattern.unwrap().rule, Rule::OnlyWhen("N = 0"));
}

#[test]
fn a_program_that_has_answered_is_not_told_that_it_may_miss_k() {
    let remark = |problem: usize, (n, k): (u32, u32), output: &'static str, milliseconds: u64| {
        let machine = faulty(move |_| Some(Act::prints(output).after(milliseconds)));
        let options = Options { problem: &PROBLEMS[problem], ..replay(n, k) };
        diagnosed(&machine, options).remark
            == Some("It printed the right answer, but had not ended.")
    };
    assert!(remark(0, (0, 0), "0\n", 9000) && remark(0, (0, 0), "0\n0\n0\n", 9000));
    assert!(remark(0, (900, 0), "900\n0\n", 9000) && remark(3, (5, 17), "4\n5 10 9 18 17\n", 9000));
    // A count of rounds, a wrong answer, half an answer, and two runs that did stop.
    assert!(!remark(0, (0, 1), "1\n2\n3\n", 9000) && !remark(0, (5, 17), "5\n", 9000));
    assert!(!remark(1, (5, 17), "4\n", 9000));
    assert!(!remark(0, (5, 17), "4\n", 2100) && !remark(0, (5, 17), "4\n4\n", 1));
}

#[test]
fn a_rule_is_tried_on_long_inputs_with_the_whole_time_limit() {
    let rule = |milliseconds: u64| {
        let machine = Machine::new(move |job, _| match job.pair {
            Pair { n, k } if n == k => Act::prints(2),
            Pair { n: 100_000, k: 0 } => Act::right(job).after(milliseconds),
            _ => Act::right(job),
        });
        diagnosed(&machine, options()).pattern.unwrap().rule
    };
    assert_eq!(rule(2000), Rule::ExactlyWhen("N = K"));
    assert_eq!(rule(2100), Rule::BrokenBy(Pair { n: 100_000, k: 0 }, Verdict::TimeLimit));
}

#[test]
fn a_failure_by_chance_gets_no_rule_and_no_mistaken_search() {
    let machine =
        Machine::new(|job, before| match (job.pair.n == job.pair.k, job.pair.n, before) {
            (false, _, _) | (true, 0, 1..) => Act::right(job),
            _ => Act::prints(2),
        });
    let diagnosis = diagnosed(&machine, options());
    assert_eq!((cause(&diagnosis), diagnosis.pattern.unwrap().rule), (None, Rule::Varies));
}

const BAD_INDEX: &str = "  File \"a.py\", line 7, in f\nIndexError: list index out of range";

#[test]
fn a_mistaken_search_is_named_before_its_crash_and_a_replay_names_neither() {
    let machine = faulty(|Pair { n, k }| match (n == k, n) {
        (true, 0) => Some(Act::dies(BAD_INDEX)),
        (true, _) => Some(Act::prints(2)),
        (false, _) => (n == 9).then(|| Act::dies(BAD_INDEX)).filter(|_| k == 3),
    });
    assert_eq!(cause(&diagnosed(&machine, options())), Some(Cause::SameCell));
    assert_eq!(cause(&diagnosed(&machine, replay(0, 0))), None);
    let diagnosis = diagnosed(&machine, replay(9, 3));
    assert_eq!(
        diagnosis.finding.unwrap().evidence,
        "On 9 3 it uses an index outside an array at a.py:7."
    );
    assert_eq!(diagnosis.death.unwrap(), "at a.py:7: IndexError: list index out of range");
}

#[test]
fn a_crash_keeps_its_cause_where_the_survey_rules_out_a_mistaken_search() {
    let machine = faulty(|Pair { n, .. }| (n == 0).then(|| Act::dies(BAD_INDEX)));
    assert_eq!(cause(&diagnosed(&machine, options())), Some(Cause::OutOfBounds));
}

#[test]
fn the_way_of_reading_is_named_before_anything_else() {
    let named = |script: fn(&Job) -> Act| {
        let finding = diagnosed(&Machine::new(move |job, _| script(job)), options()).finding?;
        Some((finding.cause, finding.evidence))
    };
    let said = |cause: Cause, evidence: &str| Some((cause, evidence.to_owned()));
    assert_eq!(
        named(|_| Act { ignores_input: true, ..Act::prints(4) }),
        said(Cause::IgnoresInput, "It prints an answer, but never reads 0 0.")
    );
    assert_eq!(
        named(|_| Act { ignores_input: true, ..Act::dies("FileNotFoundError") }),
        said(Cause::IgnoresInput, "It opens a missing file, and never reads 0 0.")
    );
    assert_eq!(named(|_| Act { ignores_input: true, ..Act::dies(BAD_INDEX) }), None);
    assert_eq!(named(|_| Act { ignores_input: true, ..Act::prints("") }), None);
    assert_eq!(
        named(|job| if job.input.contains(' ') { Act::dies(BAD_INDEX) } else { Act::right(job) }),
        said(
            Cause::InputFormat,
            "It fails on the line 5 17, but answers when N and K are on two lines."
        )
    );
    // The index may be that of the second line, and nothing shows more.
    assert_eq!(
        named(|job| if job.input.contains(' ') { Act::dies(BAD_INDEX) } else { Act::prints(9) }),
        None
    );
}

#[test]
fn extra_output_is_named_with_a_survey_and_in_a_replay() {
    let machine = Machine::new(|job, _| Act::prints(format!("N K: {}", Act::right(job).output)));
    for options in [options(), replay(5, 17)] {
        assert_eq!(cause(&diagnosed(&machine, options)), Some(Cause::ExtraOutput));
    }
}

#[test]
fn growth_is_measured_only_for_a_limit_with_no_other_cause() {
    // Its memory triples with each second, from 1 MB at second 9.
    let no_marks = |Pair { n, k }: Pair| {
        let seconds = boj1697::solve(n, k);
        Act { mb: 3u64.pow(seconds.clamp(9, 20) - 9), ..Act::prints(seconds) }
    };
    let machine = faulty(move |pair| Some(no_marks(pair)));
    assert_eq!(cause(&diagnosed(&machine, options())), Some(Cause::NoVisited));
    assert_eq!(cause(&diagnosed(&machine, replay(25, 0))), None);

    let is_a_rung = |(_, stop): &(Pair, runner::Stop)| stop.memory > 128 << 20;
    let wrong = faulty(|Pair { n, .. }| (n == 25).then(|| Act::prints(1)));
    assert_eq!(cause(&diagnosed(&wrong, options())), None);
    assert!(machine.log().iter().any(is_a_rung) && !wrong.log().iter().any(is_a_rung));
}

/// What 13549 gives where a cell keeps its first time. `order` holds the moves: 0 is the teleport.
fn marked_on_push(Pair { n, k }: Pair, order: [i64; 3], by_landing: bool) -> u32 {
    let mut times = vec![None; 100_001];
    times[n as usize] = Some(0);
    let mut queue = std::collections::VecDeque::from([(i64::from(n), 0)]);
    while times[k as usize].is_none() {
        let (cell, time) = queue.pop_front().unwrap();
        for step in order {
            let next = if step == 0 { 2 * cell } else { cell + step };
            let is_free = if by_landing { next == 2 * cell } else { step == 0 };
            let time = time + u32::from(!is_free);
            if let Some(mark @ None) = times.get_mut(next as usize) {
                *mark = Some(time);
                queue.push_back((next, time));
            }
        }
    }
    times[k as usize].unwrap()
}

#[test]
fn marks_are_blamed_only_if_the_program_has_some() {
    let options = Options { problem: &PROBLEMS[2], ..options() };
    let has_marks = faulty(|pair| Some(Act::prints(marked_on_push(pair, [0, 1, -1], false))));
    assert_eq!(cause(&diagnosed(&has_marks, options)), Some(Cause::MarkedOnPush));
    let has_none = faulty(|pair| match PROBLEMS[2].length(pair) {
        0..20 => Some(Act::prints(marked_on_push(pair, [0, 1, -1], false))),
        _ => Some(Act::swells()),
    });
    assert_eq!(cause(&diagnosed(&has_none, options)), None);
}

#[test]
fn two_mistakes_that_look_alike_are_told_in_the_pattern() {
    let from_two = |k: u32| hideseek::textbook::boj13549::solve(2, k);
    let machine =
        faulty(move |Pair { n, k }| (n <= 1 && k >= 2).then(|| Act::prints(2 - n + from_two(k))));
    let diagnosis = diagnosed(&machine, Options { problem: &PROBLEMS[2], ..options() });
    assert_eq!(cause(&diagnosis), None);
    assert!(diagnosis.pattern.unwrap().details.concat().contains(", and also like one that "));
}

#[test]
fn a_search_that_prices_a_move_by_its_landing_is_named_too() {
    let options = Options { problem: &PROBLEMS[2], ..options() };
    for order in [[-1, 1, 0], [1, -1, 0], [1, 0, -1]] {
        let machine = faulty(move |pair| Some(Act::prints(marked_on_push(pair, order, true))));
        assert_eq!(cause(&diagnosed(&machine, options)), Some(Cause::MarkedOnPush), "{order:?}");
    }
}

#[test]
fn a_second_mistake_at_the_top_cell_does_not_hide_a_small_failures_cause() {
    // It swaps N and K, and prints 99 where one of them is in `cells`.
    let evidence = |cells: std::ops::RangeInclusive<u32>, swaps_from: u32| {
        let machine = faulty(move |pair| match pair {
            _ if cells.contains(&pair.highest()) => Some(Act::prints(99)),
            Pair { n, k } if n > k && n >= swaps_from => Some(Act::prints(boj1697::solve(k, n))),
            _ => None,
        });
        let options = Options { budget: Duration::ZERO, ..options() };
        diagnosed(&machine, options).finding.map(|finding| finding.evidence)
    };
    let search = "passed or failed, it behaves like a search that swaps N and K when N > K.";
    assert_eq!(evidence(999_999..=999_999, 0), Some(format!("On 50 quick inputs, {search}")));
    // Seven of the quick inputs have a cell above 99,900.
    let away = format!("Away from the top cell, on 43 quick inputs, {search}");
    assert_eq!(evidence(99_990..=100_000, 0), Some(away));
    assert_eq!(evidence(5000..=100_000, 0), None);
    assert_eq!(evidence(99_990..=100_000, 1000), None);
}

/// The lines under the pattern of a program that is right, except where `fault` says otherwise.
fn details(problem: usize, fault: impl Fn(Pair) -> Option<Act> + Sync + 'static) -> Vec<String> {
    let options = Options { problem: &PROBLEMS[problem], ..options() };
    diagnosed(&faulty(fault), options).pattern.unwrap().details
}

const NO_LINE: [&str; 0] = [];

#[test]
fn an_error_is_an_example_only_if_its_type_is_new() {
    let lines = details(0, |Pair { n, k }| match (n, k) {
        (0, 7..) => Some(Act::dies(&format!("ValueError: no {k}"))),
        (4, 14) => Some(Act::dies("KeyError: 5")),
        _ => (n > k).then(|| Act::prints(n - k + 1)),
    });
    let wanted = [
        "Each wrong answer to a quick input is 1 second too high.",
        r#"On 0 7 it ends with "ValueError: no 7"."#,
        r#"On 4 14 it ends with "KeyError: 5"."#,
    ];
    assert_eq!(lines, wanted);

    let lines = details(0, |Pair { n, k }| match (n, k) {
        (5, 17) => Some(Act::dies("TypeError")),
        (3, 43) => Some(Act::prints(9)),
        _ => (n == k).then(|| Act::dies(&format!("KeyError: {n}"))),
    });
    assert_eq!(
        lines,
        [r#"On 3 43 it prints "9", not "6"."#, r#"On 5 17 it ends with "TypeError"."#]
    );

    // The report's own input, 0 5, is no quick one.
    assert_eq!(details(0, |Pair { k, .. }| (k >= 5).then(|| Act::dies("RecursionError"))), NO_LINE);
    let any_code = |Pair { n, .. }| Some(Act { exit_code: 1 + n as i32 % 7, ..Act::dies("") });
    assert_eq!(details(0, any_code), NO_LINE);
}

#[test]
fn a_wrong_answer_is_an_example_only_if_it_shares_no_symptom_with_the_reported_one() {
    // It prints `first` on 0 0, which is the report's input, and `second` on 5 17.
    let is_new = |problem: usize, first: &'static str, second: &'static str| {
        let lines = details(problem, move |Pair { n, k }| match (n, k) {
            (0, 0) => Some(Act::prints(first)),
            (5, 17) => Some(Act::prints(second)),
            _ => None,
        });
        lines.concat().contains(" 5 17")
    };
    // The same output, the same gap, the same seconds, and twice no shape.
    assert!(!is_new(0, "9", "9") && !is_new(0, "1", "5") && !is_new(3, "99\n0", "99\n17"));
    assert!(!is_new(0, "", "four") && !is_new(1, "0\n0\n1", "5\n4\n6\n4\n2"));
    assert!(!is_new(1, "0\n2", "4\n9") && !is_new(1, "0", "4"));
    assert!(is_new(0, "1", "3") && is_new(0, "1", "9") && is_new(0, "", "9"));
    assert!(is_new(0, "1", "-1") && is_new(0, "1", "") && is_new(1, "0\n2", "4\n1"));
}

#[test]
fn the_usual_symptom_comes_first_and_is_said_once() {
    let lines = |others: fn(Pair) -> Option<Act>| {
        details(0, move |pair| if pair.highest() == 0 { Some(Act::dies("")) } else { others(pair) })
    };
    assert_eq!(
        lines(|Pair { n, k }| (n == k).then(|| Act::prints(""))),
        ["Each wrong answer to a quick input is empty, as on 1 1."]
    );
    assert_eq!(
        lines(|Pair { n, k }| (n > k).then(|| Act::prints(n - k + 1))),
        [
            r#"Each wrong answer to a quick input is 1 second too high. On 1 0 it prints "2", not "1"."#
        ]
    );
    assert_eq!(
        lines(|Pair { n, k }| (n == k).then(|| Act::prints(n + 2))),
        [r#"Each wrong answer to a quick input is too high. On 1 1 it prints "3", not "0"."#]
    );
}

#[test]
fn an_example_has_the_usual_symptom_unless_the_reported_input_has_it() {
    // Down from 2 it is 1 second too low, and on 1 0 it prints 7. The report is on 0 0.
    let lines = |on_0_0: i32| {
        details(0, move |Pair { n, k }| match (n, k) {
            (0, 0) => Some(Act::prints(on_0_0)),
            (1, 0) => Some(Act::prints(7)),
            _ => (n > k).then(|| Act::prints(n - k - 1)),
        })
    };
    // A 7 there looks like the one on 1 0.
    for on_0_0 in [5, 7] {
        let line = r#"The usual wrong answer is 1 second too low. On 2 0 it prints "1", not "2"."#;
        assert_eq!(lines(on_0_0), [line]);
    }
    let has_it = details(0, |Pair { n, k }| match (n, k) {
        (2, 0) => Some(Act::prints(7)),
        _ => (n > k).then(|| Act::prints(n - k - 1)),
    });
    let line = r#"The usual wrong answer is 1 second too low. But on 2 0 it prints "7", not "2"."#;
    assert_eq!(has_it, [line]);
    // Neither output has the shape of an answer, so the two look alike.
    let shapeless =
        details(0, |Pair { n, k }| (n == k).then(|| Act::prints(["?", ""][n.min(1) as usize])));
    assert_eq!(shapeless, ["The usual wrong answer is empty, as on 1 1."]);
}

#[test]
fn beside_a_long_answer_the_smallest_wrong_quick_input_is_named() {
    // The report is on 21 0, which is 1 second too high. So are these `quick` inputs.
    let lines = |quick: &'static [(u32, u32)], on_top: u32| {
        let machine = faulty(move |Pair { n, k }| match (n, k) {
            (99_999, 100_000) => Some(Act::prints(on_top)),
            _ => (n > k + 20 || quick.contains(&(n, k)))
                .then(|| Act::prints(boj1697::solve(n, k) + 1)),
        });
        let runner = machine.runner(2000);
        let trial =
            runner.run(Pair { n: 21, k: 0 }, runner.stop_after(runner.limits.time)).unwrap();
        let failure = Failure { trial, repeated: true };
        describe(&mut machine.runner(2000), None, &failure, options())
            .unwrap()
            .pattern
            .unwrap()
            .details
    };
    let smallest = r#"On 300 601 it prints "3", not "2"."#;
    let two = &[(5000, 9999), (300, 601)];
    assert_eq!(lines(&[(300, 601)], 1)[0], smallest);
    let each = "Each wrong answer to a quick input is 1 second too high.";
    assert_eq!(lines(two, 1)[0], format!("{each} {smallest}"));
    let other = r#"But on 99999 100000 it prints "0", not "1"."#;
    let usual = format!("The usual wrong answer is 1 second too high. {other}");
    assert_eq!(lines(two, 0)[..2], [&usual, smallest]);
}

#[test]
fn a_stopped_run_is_named_only_if_it_fails_under_the_full_limits() {
    // It is wrong on 0 0, and `slow` on 1500 1500 and on 20001 20000. Only quick inputs hold those.
    let lines = |slow: fn(&Job) -> Act| {
        let machine = Machine::new(move |job, _| match job.pair.n {
            0 if job.pair.k == 0 => Act::prints(1),
            1500 | 20_001 => slow(job),
            _ => Act::right(job),
        });
        let lines = diagnosed(&machine, options()).pattern.unwrap().details;
        let mut full_runs = machine.log();
        full_runs
            .retain(|(pair, stop)| [1500, 20_001].contains(&pair.n) && stop.time.as_secs() > 0);
        assert!(full_runs.iter().map(|(pair, stop)| (pair.n, stop.time.as_secs())).eq([(1500, 2)]));
        lines
    };
    assert_eq!(lines(|job| Act::right(job).after(1900)), NO_LINE);
    assert_eq!(lines(|_| Act::hangs()), ["On 1500 1500 it exceeds the time limit (TLE)."]);
    assert_eq!(
        lines(|_| Act::prints(1).after(900)),
        ["Each wrong answer to a quick input is 1 second too high."]
    );
    assert_eq!(
        lines(|_| Act::dies("KeyError").after(900)),
        [r#"On 1500 1500 it ends with "KeyError"."#]
    );
}

#[test]
fn a_report_on_a_limit_gets_no_line_and_no_run_for_another_limit() {
    let machine = faulty(|Pair { n, k }| match n {
        7 => (k == 7).then(Act::swells),
        _ => (n == k).then(Act::hangs),
    });
    assert_eq!(diagnosed(&machine, options()).pattern.unwrap().details, NO_LINE);
    let is_full = |(pair, stop): &(Pair, runner::Stop)| pair.n == 1500 && stop.time.as_secs() > 0;
    assert!(!machine.log().iter().any(is_full));
}

#[test]
fn short_answers_are_mentioned_only_beside_a_longer_one() {
    let headline = |n: u32, k: u32| {
        let machine = faulty(move |pair| (pair == Pair { n, k }).then(|| Act::prints(99)));
        diagnosed(&machine, options()).pattern.unwrap().headline
    };
    assert_eq!(headline(3, 8), "fails on 3 8, but on none of 50 quick inputs");
    assert_eq!(
        headline(25, 0),
        "fails on 25 0, but on none of 50 quick inputs, which all have short answers"
    );
}
