//! Every claim of a pattern, checked against made-up programs that are plain functions.

use super::pattern::{self, Pattern};
use super::rule::{self, Rule};
use crate::answer::Answer;
use crate::judge::cases::{self, Random};
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict::{self, *};
use crate::problem::{PROBLEMS, Pair, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::iter;
use std::time::Duration;

const LIMIT: Duration = Duration::from_secs(2);
const QUICK: Duration = Duration::from_millis(125);
/// More runs than any judging makes.
const PLENTY: usize = 1000;
const STILL_RUNNING: &str = "is still running after 125 ms";

/// What each condition of a rule means, and then regions that no condition describes.
fn is_in(region: &str, problem: &Problem, pair: Pair) -> bool {
    let (Pair { n, k }, top) = (pair, problem.top);
    match region {
        "N = K" => n == k,
        "N != K" => n != k,
        "N = 0" => n == 0,
        "K = 0" => k == 0,
        "N > 2K" => n > 2 * k,
        "N > K" => n > k,
        "N < K" => n < k,
        "N >= K" => n >= k,
        "N <= 1" => n <= 1,
        "the answer is -1" => (problem.solver)(pair).numbers()[0] == -1,
        "N or K is the top cell" => n == top || k == top,
        "N or K is near the top cell" => n > top - 100 || k > top - 100,
        "N or K is 1000 or more" => n >= 1000 || k >= 1000,
        "everywhere" => true,
        "large N" => n >= 20_000,
        "large K" => k >= 20_000,
        "odd K" => k % 2 == 1,
        "long" => problem.length(pair) > 20,
        "next to 0 7" => n <= 2 && k % 4 == 3 && k > 6 * n,
        "short walks down" => n > k && n - k < 50,
        "one input" => (n, k) == (0, 0),
        _ => panic!("unknown condition {region}"),
    }
}

#[rustfmt::skip]
const REGIONS: [&str; 18] = ["N = K", "N != K", "N = 0", "K = 0", "N > 2K", "N > K", "N < K",
    "N >= K", "N <= 1", "the answer is -1", "N or K is the top cell", "N or K is near the top cell",
    "N or K is 1000 or more", "everywhere", "odd K", "long", "next to 0 7", "one input"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// It is right, after so many milliseconds.
    Takes(u64),
    Hangs,
    Swells,
    Crashes,
    ExitsWith(i32),
    Silent,
    Adds(i64),
    /// Too high for an even K, and too low for an odd one.
    Wobbles,
    CountAdds(i64),
    SecondsOnly,
    DebugNumber,
    Twice,
    Words,
}
use Fault::*;

#[rustfmt::skip]
const FAULTS: [Fault; 18] = [Takes(300), Takes(900), Hangs, Hangs, Swells, Crashes, ExitsWith(1),
    Silent, Adds(1), Adds(-2), Wobbles, CountAdds(1), CountAdds(-1), SecondsOnly, DebugNumber, Twice,
    Words, Takes(2100)];

#[derive(Clone, Debug)]
struct MadeUp {
    problem: usize,
    /// The first region that holds an input decides.
    faults: Vec<(&'static str, Fault)>,
    /// A fault shows in one run of so many.
    one_in: u32,
    /// How many runs there is time for after the failure.
    runs: usize,
    seed: u64,
}

/// A reply, and every phrase that is true of it.
type Seen = (Reply, Vec<String>);

/// Each run. The headline speaks only of those `before` the full run of a stopped input.
struct Log {
    before: Vec<Seen>,
    full_run: Vec<Seen>,
}

fn quoted(output: &str) -> String {
    let start = Vec::from_iter(output.lines().take(3).map(|line| format!("{line:?}")));
    start.join(" then ") + if output.lines().count() > 3 { " and more" } else { "" }
}

fn text(seconds: i64, rest: &[i64]) -> String {
    let rest = Vec::from_iter(rest.iter().take(20).map(i64::to_string)).join(" ");
    format!("{seconds}\n{rest}").trim().into()
}

fn wrong_answer(fault: Fault, pair: Pair, answer: &Answer) -> Option<(String, Vec<String>)> {
    let numbers = answer.numbers();
    let (seconds, rest) = (numbers[0], &numbers[1..]);
    let side = |by: i64| if by > 0 { "too high" } else { "too low" };
    let adds = |by: i64| {
        let time = if by.abs() == 1 { "1 second".into() } else { format!("{} seconds", by.abs()) };
        let mut phrases = vec![format!("is {time} {}", side(by)), format!("is {}", side(by))];
        // A negative number is no time.
        phrases.retain(|_| seconds >= 0 && seconds + by >= 0);
        (text(seconds + by, rest), phrases)
    };
    let lacks = |what: &str| vec![format!("has the right seconds, but {what}")];
    Some(match (fault, answer) {
        (Silent, _) => (String::new(), vec!["prints nothing".into(), "is empty".into()]),
        (Adds(by), _) => adds(by),
        (Wobbles, _) => adds(if pair.k % 2 == 0 { 1 + i64::from(pair.n % 3) } else { -1 }),
        (CountAdds(by), Answer::Ways(_)) => {
            (text(seconds, &[rest[0] + by]), lacks(&format!("a count that is {}", side(by))))
        }
        (CountAdds(by), Answer::Route(_)) => {
            (text(seconds, &[rest[0] + by]), lacks("a wrong route"))
        }
        (SecondsOnly, Answer::Ways(_)) => (text(seconds, &[]), lacks("no count")),
        (SecondsOnly, Answer::Route(_)) => (text(seconds, &[]), lacks("no route")),
        (DebugNumber, _) => (format!("{}\n{}", pair.n % 3, text(seconds, rest)), Vec::new()),
        (Twice, _) => (format!("{0}\n{0}", text(seconds, rest)), Vec::new()),
        (Words, _) => (format!("{} s", text(seconds, rest)), Vec::new()),
        _ => return None,
    })
}

impl MadeUp {
    fn fault(&self, pair: Pair) -> Option<Fault> {
        let mut faults = self.faults.iter();
        faults.find(|(region, _)| is_in(region, &PROBLEMS[self.problem], pair)).map(|found| found.1)
    }

    fn run(&self, pair: Pair, time: Duration, is_faulty: bool) -> Seen {
        let just = |verdict, phrase: &str| (Reply::new(pair, verdict), vec![phrase.to_owned()]);
        let ends_with = |error: String| {
            let phrase = format!("ends with {error}");
            let error_type =
                if error.starts_with("signal") { error.clone() } else { String::new() };
            (Reply { error, error_type, ..Reply::new(pair, RuntimeError) }, vec![phrase])
        };
        let fault = self.fault(pair).filter(|_| is_faulty).unwrap_or(Takes(1));
        match fault {
            Takes(ms) if Duration::from_millis(ms) <= time => just(Accepted, "passes"),
            Takes(_) | Hangs if time < LIMIT => just(Unfinished, STILL_RUNNING),
            Takes(_) | Hangs => (
                Reply::new(pair, TimeLimit),
                vec!["exceeds the time limit".into(), STILL_RUNNING.into()],
            ),
            Swells => just(MemoryLimit, "takes too much memory"),
            Crashes => ends_with("signal 11 (SIGSEGV)".into()),
            ExitsWith(code) => ends_with(format!("exit status {code}")),
            _ => match wrong_answer(fault, pair, &(PROBLEMS[self.problem].solver)(pair)) {
                Some((output, mut phrases)) => {
                    phrases
                        .extend(["prints", "is"].map(|verb| format!("{verb} {}", quoted(&output))));
                    (Reply { output, ..Reply::new(pair, WrongAnswer) }, phrases)
                }
                None => just(Accepted, "passes"),
            },
        }
    }

    /// The judge's steps from the core cases on. Gives the failing input, the pattern, and each run.
    fn judge(&self) -> Option<(Pair, Pattern, Log)> {
        let problem = &PROBLEMS[self.problem];
        let (log, random) = (RefCell::new(Vec::new()), RefCell::new(Random(self.seed)));
        let run = |pair: Pair, time: Duration| {
            let seen = self.run(pair, time, random.borrow_mut().uniform(self.one_in - 1) == 0);
            log.borrow_mut().push(seen.clone());
            seen.0
        };
        let mut verdicts: HashMap<Pair, Verdict> = HashMap::new();
        let failure =
            cases::core(problem).into_iter().map(|pair| run(pair, LIMIT)).find(|reply| {
                verdicts.insert(reply.pair, reply.verdict);
                reply.failed()
            })?;
        let end = log.borrow().len() + self.runs;
        let ask = |pairs: &[Pair], time: Duration| {
            let in_time = pairs.iter().take_while(|_| log.borrow().len() < end);
            Ok(in_time.map(|&pair| run(pair, time)).collect())
        };
        let (quick, long) =
            (|pairs: &[Pair]| ask(pairs, QUICK), |pairs: &[Pair]| ask(pairs, LIMIT));
        // As if each failure had come again, which is the harder case.
        let survey = Survey::take(problem, failure, &verdicts, QUICK, quick).unwrap();
        let rule = rule::find(&survey, quick, long).unwrap();
        let before = log.take();
        let full_run = pattern::worth_a_full_run(&survey, rule).map(|pair| run(pair, LIMIT));
        let pattern = pattern::describe(&survey, rule, full_run);
        Some((survey.failure.pair, pattern, Log { before, full_run: log.take() }))
    }

    /// `kinds` are the phrases of the headline, each with its count.
    fn check_rule(&self, headline: &str, kinds: &[(&str, usize)], log: &[Seen]) {
        let problem = &PROBLEMS[self.problem];
        let Some((start, condition)) = headline.split_once(" when ") else { return };
        let (is_exact, holds) =
            (start.ends_with("exactly"), |pair| is_in(condition, problem, pair));
        assert!(kinds.iter().map(|(_, count)| count).sum::<usize>() >= 3, "too few failures");
        let is_named = |seen: &Seen| kinds.iter().any(|(kind, _)| is_of_kind(seen, kind));
        for seen @ (reply, _) in log {
            assert!(reply.passed() || holds(reply.pair), "it failed on {}", reply.pair);
            assert!(!is_exact || is_named(seen) || !holds(reply.pair), "{} did not", reply.pair);
        }
        assert!(self.one_in == 1 || !is_exact, "chance is not exact");
        // One input that fails by chance cannot be found.
        if self.one_in > 1 && self.faults.iter().any(|(region, _)| *region == "one input") {
            return;
        }
        // Also on inputs that the judge may not have run.
        let small = cases::ascending().take(100).filter(|&pair| problem.length(pair) <= 10);
        for pair in cases::pairs([(30, 0), (5000, 5030), (80_000, 3)]).filter(|_| self.one_in == 1)
        {
            assert!(!self.run(pair, LIMIT, true).0.failed() || holds(pair), "it fails on {pair}");
        }
        for pair in cases::survey(problem).into_iter().chain(small) {
            let fails = self.run(pair, LIMIT, true).0.failed();
            assert!(!fails || holds(pair), "it fails on {pair}");
            let is_quick_and_right = self.run(pair, QUICK, true).0.passed();
            assert!(!is_exact || !is_quick_and_right || !holds(pair), "it passes {pair}");
        }
    }

    fn check(&self, failure: Pair, Pattern { headline, details, .. }: &Pattern, whole: &Log) {
        let (problem, log) = (&PROBLEMS[self.problem], &whole.before);
        if headline.starts_with("varies") {
            return assert!(self.one_in > 1 && details.is_empty());
        }
        assert!(!headline.contains("pass") && !headline.contains("slow"));
        let quick = cases::survey(problem);
        let runs = |pair: Pair| log.iter().filter(move |(reply, _)| reply.pair == pair);
        let did =
            |pair: Pair, phrase: &str| runs(pair).any(|(_, all)| all.iter().any(|p| p == phrase));
        let count =
            |is_it: &dyn Fn(Pair) -> bool| quick.iter().filter(|&&pair| is_it(pair)).count();

        let mut kinds = Vec::new();
        if !headline.contains("none of") && !headline.contains("no quick input") {
            for part in headline.split(", and ") {
                let (kind, figures) = part.split_once(" on ").unwrap();
                kinds.push((kind, numbers(figures)[0]));
            }
        }
        self.check_rule(headline, &kinds, log);
        let claimed: usize = kinds.iter().map(|(_, count)| count).sum();
        // Where time ran out, the rule's runs may have come to inputs that the survey did not.
        let is_whole = self.one_in == 1 && self.runs == PLENTY;
        for (kind, times) in &kinds {
            // A slow pass of the core may be stopped when the rule runs it again.
            let counts = |pair: Pair| !is_whole || !did(pair, "passes");
            let true_times =
                count(&|pair| counts(pair) && runs(pair).any(|seen| is_of_kind(seen, kind)));
            assert!(*times == true_times || !is_whole && *times < true_times, "{kind}");
        }
        let of = headline.split_once(" quick input").and_then(|(start, _)| numbers(start).pop());
        let passed = count(&|pair| did(pair, "passes"));
        assert!(!is_whole || (of, claimed + passed) == (Some(quick.len()), quick.len()));

        let mut lines = details.iter().map(|line| line.trim_end_matches('.')).peekable();
        let examples = iter::from_fn(|| lines.next_if(|line| !line.starts_with("It also gets")));
        self.check_failure_lines(failure, &Vec::from_iter(examples), whole);
        if let Some(line) = lines.next() {
            let (rest, pair) = (line.strip_prefix("It also gets ").unwrap(), first_pair(line));
            let got =
                |reply: &Reply| reply.failed() && rest.starts_with(reply.verdict.short_name());
            assert!(runs(pair).any(|(reply, _)| got(reply)) && !headline.contains(" when "));
            assert!(pair != failure && problem.length(pair) > 12);
        }
        assert_eq!(lines.next(), None);
    }

    fn check_failure_lines(&self, failure: Pair, lines: &[&str], log: &Log) {
        let problem = &PROBLEMS[self.problem];
        let (quick, is_whole) = (cases::survey(problem), self.one_in == 1 && self.runs == PLENTY);
        let failed = || log.before.iter().chain(&log.full_run).filter(|(reply, _)| reply.failed());
        let did = |pair: Pair, phrase: &str| {
            failed().any(|(reply, all)| reply.pair == pair && all.iter().any(|p| p == phrase))
        };
        let (own, own_phrases) = failed().next().unwrap();
        assert_eq!(own.pair, failure);
        let is_new = |(reply, phrases): &&Seen| {
            let is_exact = |phrase: &&String| !phrase.starts_with("is too ");
            let shares = phrases.iter().filter(is_exact).any(|it| own_phrases.contains(it));
            !reply.verdict.is_like(own.verdict) || !own.verdict.is_limit() && !shares
        };
        let wrong =
            |pair: &&Pair| failed().any(|(it, _)| (it.pair, it.verdict) == (**pair, WrongAnswer));
        let times = quick.iter().filter(wrong).count();

        // Where time ran out, it is compared only with the quick inputs that the survey came to.
        let is_longer = |&pair: &Pair| problem.length(failure) > problem.length(pair);
        let own_is_long = quick.iter().all(is_longer) || !is_whole && !quick.contains(&failure);

        let mut named = Vec::new();
        for line in lines {
            let (mut usual, mut example) = (None, None);
            for sentence in line.split(". ").flat_map(|it| it.split(", as ")) {
                match sentence.split_once(" wrong answer ") {
                    Some(found) if example.is_none() => usual = Some(found),
                    _ => example = Some(sentence),
                }
            }
            let usual = usual.map(|(which, way)| {
                assert_eq!(which == "Each", way.starts_with("to a quick input "));
                (which, way.trim_start_matches("to a quick input "))
            });
            // A symptom that the report's input lacks must have an input of its own.
            let own_lacks_it =
                usual.is_some_and(|(_, way)| !own_phrases.iter().any(|it| it == way));
            assert!(!own_lacks_it || example.is_some_and(|it| !it.starts_with("But on ")));
            if let Some((which, way)) = usual {
                let true_times = quick.iter().filter(|&&pair| did(pair, way)).count();
                assert!(true_times >= 2 && (!is_whole || 2 * true_times > times), "{way}");
                assert!(!is_whole || (which == "Each") == (true_times == times), "{way}");
            }
            let Some(example) = example else { continue };
            let pair = first_pair(example);
            let seen = failed().filter(|(reply, _)| reply.pair == pair).find(|seen| {
                is_new(seen) || own_lacks_it || own_is_long && seen.0.verdict == WrongAnswer
            });
            let (reply, _) = seen.expect("an example is a new failure, or a much shorter one");
            named.push(reply.verdict);
            // With no "it prints", the symptom must be the output.
            let is_output = |way: &str| way == "is empty" || way.starts_with("is \"");
            assert!(example.contains(" it ") || usual.is_some_and(|(_, way)| is_output(way)));
            assert!(usual.is_none_or(|(_, way)| did(pair, way) != example.starts_with("But on ")));
            if let Some((_, phrase)) = example.split_once(" it ") {
                check_example(phrase, &(problem.solver)(pair), &|phrase| did(pair, phrase));
            }
        }
        // No other verdict is left out.
        for (reply, _) in failed().filter(|(reply, _)| is_whole && quick.contains(&reply.pair)) {
            assert!(reply.verdict.is_like(own.verdict) || named.contains(&reply.verdict));
        }
    }
}

fn first_pair(text: &str) -> Pair {
    Pair { n: numbers(text)[0] as u32, k: numbers(text)[1] as u32 }
}

/// `did` tells whether a phrase is true of the example's input.
fn check_example(phrase: &str, answer: &Answer, did: &dyn Fn(&str) -> bool) {
    let right = answer.numbers();
    if let Some(phrase) = phrase.strip_suffix(" (TLE)").or(phrase.strip_suffix(" (MLE)")) {
        assert!(did(phrase));
    } else if let Some(first_line) = phrase.strip_suffix(", but the second line is missing") {
        assert!(did(first_line) && right.len() > 1 && numbers(first_line) == [right[0] as usize]);
    } else if !phrase.contains("...") {
        let (phrase, shown) = phrase.split_once(", not ").unwrap_or((phrase, ""));
        assert!(did(phrase), "{phrase}");
        assert!(shown.is_empty() || shown == quoted(&text(right[0], &right[1..])));
    }
}

fn is_of_kind((reply, phrases): &Seen, kind: &str) -> bool {
    match kind {
        "fails" => reply.failed(),
        "gives a wrong answer" => reply.verdict == WrongAnswer,
        "ends with an error" => reply.verdict == RuntimeError,
        _ => phrases.iter().any(|phrase| phrase == kind),
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

#[test]
fn every_claim_is_true_of_its_program() {
    let faults = vec((select(&REGIONS[..]), select(&FAULTS[..])), 1..=2);
    let one_in = select(&[1, 1, 1, 1, 1, 2, 20][..]);
    let runs = prop_oneof![3 => Just(PLENTY), 1 => 0..120usize];
    let programs = (0..5usize, faults, one_in, runs, any::<u64>()).prop_map(
        |(problem, faults, one_in, runs, seed)| MadeUp { problem, faults, one_in, runs, seed },
    );
    let rng_seed = RngSeed::Fixed(1697);
    let config = Config { cases: 4000, rng_seed, failure_persistence: None, ..Config::default() };
    let kinds = RefCell::new(BTreeMap::new());
    let test = |program: MadeUp| {
        let Some((failure, pattern, log)) = program.judge() else { return Ok(()) };
        let said = format!("{}\n{}", pattern.headline, pattern.details.join(" "));
        let check = std::panic::AssertUnwindSafe(|| program.check(failure, &pattern, &log));
        prop_assert!(std::panic::catch_unwind(check).is_ok(), "{said}");
        for kind in [
            "exactly when",
            "only when",
            "varies",
            "still running",
            "more",
            "none of",
            "Each wrong",
            "The usual wrong",
            ", as on",
            "But on",
            "ends with signal",
            "(TLE)",
            "It also gets",
        ] {
            *kinds.borrow_mut().entry(kind).or_insert(0) += usize::from(said.contains(kind));
        }
        Ok(())
    };
    TestRunner::new(config).run(&programs, test).unwrap();
    // A pattern that said nothing would be true too.
    assert!(kinds.borrow().values().all(|&count| count >= 20), "{kinds:?}");
}

fn steady(problem: usize, faults: &[(&'static str, Fault)], runs: usize) -> Pattern {
    MadeUp { problem, faults: faults.into(), one_in: 1, runs, seed: 0 }.judge().unwrap().1
}

#[test]
fn a_rule_is_as_narrow_as_the_program() {
    for region in &REGIONS[..13] {
        let problem = if *region == "the answer is -1" { 4 } else { 0 };
        assert_eq!(steady(problem, &[(region, Crashes)], PLENTY).rule, Rule::ExactlyWhen(region));
    }
    assert_eq!(steady(0, &[("one input", Crashes)], PLENTY).rule, Rule::None);
    // In the survey it fails only when N = 0, but it fails on 1 7 too.
    assert_eq!(steady(1, &[("next to 0 7", Adds(1))], PLENTY).rule, Rule::OnlyWhen("N < K"));
}

#[test]
fn a_slow_program_gets_a_rule_from_a_dozen_inputs_and_a_few_attempts() {
    let problem = &PROBLEMS[0];
    let rule = |region: &'static str, surveyed: usize, attempts: usize| {
        let program =
            MadeUp { problem: 0, faults: vec![(region, Adds(1))], one_in: 1, runs: 0, seed: 0 };
        let reply = |&pair: &Pair| program.run(pair, QUICK, true).0;
        let replies = Vec::from_iter(cases::survey(problem).iter().take(surveyed).map(reply));
        let failure = replies.iter().find(|reply| reply.failed()).unwrap().clone();
        let survey = Survey { problem, failure, replies, time: QUICK, earlier: Vec::new() };
        let ask = |pairs: &[Pair]| Ok(pairs.iter().take(attempts).map(reply).collect());
        rule::find(&survey, ask, ask).unwrap()
    };
    for region in ["N = K", "N != K", "N > K", "N < K", "N >= K", "N or K is 1000 or more"] {
        assert_eq!(rule(region, 12, 4), Rule::ExactlyWhen(region));
        assert_eq!([rule(region, 11, 4), rule(region, 12, 3)], [Rule::None; 2]);
    }
}

#[test]
fn a_slow_programs_rule_is_true_even_with_two_mistakes() {
    let mut rules = 0;
    let both =
        (0..REGIONS.len()).flat_map(|i| REGIONS[i..].iter().map(move |it| (&REGIONS[i], it)));
    for (first, second) in both {
        for index in [0, 2, 4] {
            let (problem, faults) = (&PROBLEMS[index], vec![(*first, Crashes), (*second, Crashes)]);
            let program = MadeUp { problem: index, faults, one_in: 1, runs: 0, seed: 0 };
            let reply = |&pair: &Pair| program.run(pair, QUICK, true).0;
            let mut earlier = Vec::from_iter(cases::core(problem).iter().map(reply));
            let Some(at) = earlier.iter().position(Reply::failed) else { continue };
            earlier.truncate(at + 1);
            let replies = cases::survey(problem)[..12].iter().map(reply).collect();
            let survey =
                Survey { problem, failure: earlier[at].clone(), replies, time: QUICK, earlier };
            let four = |pairs: &[Pair]| Ok(pairs.iter().take(4).map(reply).collect());
            let headline =
                pattern::describe(&survey, rule::find(&survey, four, four).unwrap(), None).headline;
            println!("{first}, {second}: {headline}");
            program.check_rule(&headline, &[("fails", 3)], &[]);
            rules += usize::from(headline.contains(" when "));
        }
    }
    assert!(rules > 100, "{rules}");
}

#[test]
fn each_condition_has_long_inputs_outside_it() {
    for problem in &PROBLEMS {
        let long = cases::long(problem);
        // With N = K no search is long.
        for region in REGIONS[..13].iter().filter(|&&region| region != "N != K") {
            let outside = long.iter().filter(|&&pair| !is_in(region, problem, pair)).count();
            assert!(outside >= 2, "{} {region}", problem.id);
        }
        // With free teleports no answer from 0 is long.
        let is_long =
            |pair: &Pair| problem.length(*pair) > 12 || problem.id == "13549" && pair.n == 0;
        assert!(long.iter().all(is_long), "{}", problem.id);
    }
}

#[test]
fn a_long_input_that_fails_outside_a_rule_is_named_in_its_place() {
    let cases = [
        ("N < K", Swells, "It also gets MLE on 25 0, whose answer is long."),
        ("N >= K", Hangs, "It also gets TLE on 120 160, whose answer is long."),
        ("N = K", Adds(1), "It also gets WA on 25 0, whose answer is long."),
    ];
    for (region, fault, sentence) in cases {
        let pattern = steady(0, &[(region, Adds(1)), ("long", fault)], PLENTY);
        assert!(pattern.headline.ends_with(" of 50 quick inputs"), "{}", pattern.headline);
        assert_eq!(pattern.details.last().unwrap(), sentence);
    }
    // Slow is not wrong.
    let slow = steady(0, &[("N = K", Adds(1)), ("long", Takes(1900))], PLENTY);
    assert_eq!(slow.rule, Rule::ExactlyWhen("N = K"));
}

#[test]
fn long_runs_that_were_made_before_are_not_made_again() {
    let (problem, faults) = (&PROBLEMS[0], vec![("N = K", Crashes)]);
    let program = MadeUp { problem: 0, faults, one_in: 1, runs: 0, seed: 0 };
    let reply = |&pair: &Pair| program.run(pair, QUICK, true).0;
    // Gives the rule, and the long inputs that were run for it, of which `in_time` end.
    let found = |earlier: Vec<Reply>, in_time: usize| {
        let replies = Vec::from_iter(cases::survey(problem).iter().map(reply));
        let failure = reply(&Pair { n: 0, k: 0 });
        let survey = Survey { problem, failure, replies, time: QUICK, earlier };
        let mut asked = Vec::new();
        let quick = |pairs: &[Pair]| Ok(pairs.iter().map(reply).collect());
        let long = |pairs: &[Pair]| {
            asked.extend(pairs.iter().map(|pair| pair.n));
            Ok(pairs.iter().take(in_time).map(reply).collect())
        };
        (rule::find(&survey, quick, long).unwrap(), asked)
    };
    let before = |n: u32, verdict: Verdict| Reply::new(Pair { n, k: 0 }, verdict);
    let rule = Rule::ExactlyWhen("N = K");
    assert_eq!(found(Vec::new(), 4), (rule, vec![25, 120, 100_000, 74_999]));
    assert_eq!(found(Vec::new(), 3).0, Rule::None);
    assert_eq!(found(vec![before(25, Accepted)], 3), (rule, vec![120, 100_000, 74_999]));
    let broken = Rule::BrokenBy(Pair { n: 40, k: 0 }, TimeLimit);
    assert_eq!(found(vec![before(90, MemoryLimit), before(40, TimeLimit)], 4), (broken, vec![]));
}

#[test]
fn a_rule_about_n_or_k_needs_a_failure_of_each() {
    for region in ["large N", "large K"] {
        assert_eq!(steady(0, &[(region, Crashes)], PLENTY).rule, Rule::None, "{region}");
    }
    let both = steady(0, &[("large N", Crashes), ("large K", Crashes)], PLENTY);
    assert_eq!(both.rule, Rule::OnlyWhen("N or K is 1000 or more"));
}

#[test]
fn a_hang_in_one_run_of_two_has_no_rule() {
    let has_rule = |&seed: &u64| {
        let faults = vec![("N < K", Hangs)];
        let judged = MadeUp { problem: 0, faults, one_in: 2, runs: PLENTY, seed }.judge();
        judged.is_some_and(|(_, pattern, _)| pattern.headline.contains(" when "))
    };
    assert_eq!((0..300).filter(has_rule).count(), 0);
}

#[test]
fn the_first_dozen_quick_inputs_hold_every_kind() {
    for problem in &PROBLEMS {
        let dozen = &cases::survey(problem)[..12];
        for region in &REGIONS[..13] {
            let inside = dozen.iter().filter(|&&pair| is_in(region, problem, pair)).count();
            let can_be_met = *region != "the answer is -1" || problem.id == "17071";
            assert!(!can_be_met || (1..12).contains(&inside), "{} {region}", problem.id);
        }
    }
}

#[test]
fn each_kind_of_reply_is_named_once_with_its_count() {
    // Of the 50 quick inputs, 6 have N = K, 11 have N > K and 33 have N < K.
    type Faults = &'static [(&'static str, Fault)];
    let cases: [(Faults, &str, &str); 7] = [
        (
            &[("N != K", Hangs)],
            "is still running after 125 ms on 44 of 50 quick inputs, exactly when N != K",
            "",
        ),
        (
            &[("everywhere", Hangs)],
            "is still running after 125 ms on all 50 quick inputs tried",
            "",
        ),
        (
            &[("N = K", Swells)],
            "takes too much memory on 6 of 50 quick inputs, exactly when N = K",
            "",
        ),
        (
            &[("long", Hangs)],
            "fails on 25 0, but on none of 50 quick inputs, which all have short answers",
            "",
        ),
        (
            &[("N = K", Hangs), ("N > K", Adds(1))],
            "gives a wrong answer on 11 of 50 quick inputs, and is still running after 125 ms on 6 \
             more; together, exactly when N >= K",
            "Each wrong answer to a quick input is 1 second too high. On 1 0 it prints \"2\", not \"1\".",
        ),
        (
            &[("N < K", Crashes), ("N = K", Silent)],
            "gives a wrong answer on 6 of 50 quick inputs, and ends with an error on 33 more",
            "Each wrong answer to a quick input is empty, as on 0 0.",
        ),
        (
            &[("N = K", Adds(1)), ("N > K", Takes(300))],
            "gives a wrong answer on 6 of 50 quick inputs, and is still running after 125 ms on 11 \
             more; together, exactly when N >= K",
            "Each wrong answer to a quick input is 1 second too high.",
        ),
    ];
    for (faults, headline, details) in cases {
        let pattern = steady(0, faults, PLENTY);
        assert_eq!((&*pattern.headline, &*pattern.details.join("\n")), (headline, details));
    }
}

#[test]
fn a_hang_by_chance_has_no_rule() {
    for seed in 0..300 {
        let faults = vec![("everywhere", Hangs)];
        let judged = MadeUp { problem: 0, faults, one_in: 20, runs: 1000, seed }.judge();
        assert!(judged.is_none_or(|(_, pattern, _)| !pattern.headline.contains(" when ")));
    }
}

#[test]
fn the_commonest_symptom_is_named_exactly() {
    let cases = [
        (0, Adds(1), "is 1 second too high"),
        (1, CountAdds(1), "has the right seconds, but a count that is too high"),
        (1, CountAdds(-1), "has the right seconds, but a count that is too low"),
        (1, SecondsOnly, "has the right seconds, but no count"),
        (3, SecondsOnly, "has the right seconds, but no route"),
        (3, CountAdds(1), "has the right seconds, but a wrong route"),
    ];
    for (problem, fault, way) in cases {
        let pattern = steady(problem, &[("everywhere", fault)], PLENTY);
        assert_eq!(pattern.details, [format!("Each wrong answer to a quick input {way}.")]);
    }
}

#[test]
fn a_missing_second_line_is_called_so() {
    for problem in [1, 3] {
        let faults = [("one input", SecondsOnly), ("N < K", Crashes)];
        assert_eq!(
            steady(problem, &faults, PLENTY).details,
            [r#"On 0 0 it prints "0", but the second line is missing."#]
        );
    }
}

#[test]
fn a_rule_is_exact_only_if_long_inputs_inside_it_fail_too() {
    let rule = |faults: &[(&'static str, Fault)]| steady(0, faults, PLENTY).rule;
    for fault in [Adds(1), Crashes, Hangs] {
        assert_eq!(rule(&[("short walks down", fault)]), Rule::OnlyWhen("N > K"));
        assert_eq!(rule(&[("long", Takes(1)), ("N = 0", fault)]), Rule::OnlyWhen("N = 0"));
        assert_eq!(rule(&[("long", Takes(1)), ("N != K", fault)]), Rule::None);
    }
    // It would pass, but only after the quick time.
    assert_eq!(rule(&[("long", Takes(900)), ("N > K", Adds(1))]), Rule::OnlyWhen("N > K"));
}

#[test]
fn checks_and_a_place_are_sought_only_where_they_can_add_something() {
    use super::{Cause, Finding, Shown, could_checks_add, needs_a_place};
    let trial = |verdict: Verdict| crate::judge::made_up::trial(Pair { n: 9, k: 2 }, verdict, 1);
    let found = |cause: Cause| Finding { cause, evidence: String::new() };
    assert!(could_checks_add(&trial(WrongAnswer), &[]));
    assert!(could_checks_add(&trial(WrongAnswer), &[found(Cause::BoardEdge)]));
    assert!(could_checks_add(&trial(TimeLimit), &[found(Cause::SameCell)]));
    assert!(!could_checks_add(&trial(WrongAnswer), &[found(Cause::SameCell)]));

    let verdicts = [TimeLimit, MemoryLimit, OutputLimit, WrongAnswer];
    let needs = verdicts.map(|verdict| needs_a_place(&trial(verdict), &Shown::default()));
    assert_eq!(needs, [true, true, false, false]);
    let deep = Shown { finding: Some(found(Cause::RecursionDepth)), ..Shown::default() };
    assert!(!needs_a_place(&trial(MemoryLimit), &deep));
}
