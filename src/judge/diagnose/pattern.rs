//! Where and how a program fails in the survey. It states what was seen, and guesses nothing.

use crate::judge::cases;
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::output::answer_text;
use crate::problem::{Pair, Problem, Question};
use crate::text::{counted, quoted};

pub struct Pattern {
    pub headline: String,
    /// Sentences.
    pub details: Vec<String>,
}

type Condition = (&'static str, fn(&Problem, Pair) -> bool);

/// The simplest first.
const CONDITIONS: [Condition; 14] = [
    ("N = K = 0", |_, Pair { n, k }| n == 0 && k == 0),
    ("N = K", |_, Pair { n, k }| n == k),
    ("N != K", |_, Pair { n, k }| n != k),
    ("N = 0", |_, Pair { n, .. }| n == 0),
    ("K = 0", |_, Pair { k, .. }| k == 0),
    ("N > 2K", |_, Pair { n, k }| n > 2 * k),
    ("N > K", |_, Pair { n, k }| n > k),
    ("N < K", |_, Pair { n, k }| n < k),
    ("N >= K", |_, Pair { n, k }| n >= k),
    ("N <= 1", |_, Pair { n, .. }| n <= 1),
    ("the answer is -1", |problem, pair| (problem.solver)(pair).seconds().is_none()),
    ("N or K is the top cell", |problem, pair| pair.highest() == problem.top),
    ("N or K is near the top cell", |problem, pair| pair.highest() + 100 > problem.top),
    ("N or K is 1000 or more", |_, pair| pair.highest() >= 1000),
];

pub fn describe(survey: &Survey) -> Pattern {
    let (passed, failed): (Vec<&Reply>, Vec<&Reply>) =
        survey.replies.iter().partition(|reply| reply.passed());
    let inputs = counted(survey.replies.len(), "quick input");
    let headline = match (passed.len(), failed.len()) {
        (_, 0) => format!("passes all {inputs} tried"),
        (0, _) => format!("fails on all {inputs} tried"),
        (_, count) => format!("fails on {count} of {inputs}{}", condition(survey)),
    };
    let mut details = Vec::from_iter(commonest_way(survey, &failed));
    let smallest = failed.iter().min_by_key(|reply| reply.pair.highest()).copied();
    if let Some(example) = survey.sample().filter(|sample| !sample.passed()).or(smallest) {
        let Pair { n, k } = example.pair;
        let distance = |other: &&&Reply| other.pair.n.abs_diff(n) + other.pair.k.abs_diff(k);
        let nearest = passed.iter().min_by_key(distance);
        let but = nearest.map_or(String::new(), |other| format!(", but it passes {}", other.pair));
        let sample = if example.pair == cases::sample(survey.problem) { "the sample " } else { "" };
        let did = &ways(survey, example)[0];
        let mut right = String::new();
        if !example.output.trim().is_empty() {
            right =
                format!(", not {}", shown(&answer_text(&(survey.problem.solver)(example.pair))));
        }
        details.push(format!("On {sample}{n} {k} it {did}{right}{but}."));
    }
    if survey.left_out > 0 {
        let (count, time) = (counted(survey.left_out, "other run"), survey.time.as_millis());
        details.push(format!("Not counted: {count}, stopped after {time} ms."));
    }
    Pattern { headline, details }
}

/// A condition that holds on just the failures, or else the narrowest that holds on all of them.
/// It is checked against every input that was run, in the survey or before it.
fn condition(survey: &Survey) -> String {
    let quick = survey.replies.iter().map(|reply| (reply.pair, reply.passed()));
    let all = Vec::from_iter(quick.chain(survey.earlier.iter().copied()));
    let mut candidates = Vec::new();
    for (name, holds) in CONDITIONS {
        let holds = |pair: Pair| holds(survey.problem, pair);
        if all.iter().all(|&(pair, passed)| passed || holds(pair)) {
            candidates
                .push((all.iter().filter(|&&(pair, passed)| passed && holds(pair)).count(), name));
        }
    }
    match candidates.into_iter().min_by_key(|&(passes, _)| passes) {
        Some((0, name)) => format!(", exactly when {name}"),
        // Few inputs have N = K, so this says nothing unless it is exact.
        Some((_, name)) if name != "N != K" => format!(", only when {name}"),
        _ => String::new(),
    }
}

/// The start of an output, on one line.
fn shown(output: &str) -> String {
    quoted(&Vec::from_iter(output.trim().lines().take(40).map(str::trim)).join(" / "))
}

/// The ways to describe one failure, the most exact first.
fn ways(survey: &Survey, reply: &Reply) -> Vec<String> {
    let Some(first) = reply.output.split_whitespace().next() else {
        return vec![match reply.verdict {
            Verdict::WrongAnswer => "prints nothing".into(),
            Verdict::RuntimeError => "crashes".into(),
            Verdict::MemoryLimit => "takes too much memory".into(),
            Verdict::OutputLimit => "prints too much".into(),
            _ => format!("is still running after {} ms", survey.time.as_millis()),
        }];
    };
    let answer = (survey.problem.solver)(reply.pair);
    let mut ways = vec![format!("prints {}", shown(&reply.output))];
    // With more words than an answer has, the first may be anything.
    let seconds = if answer.second_line().is_empty() { reply.output.trim() } else { first };
    let Some((got, right)) = seconds.parse::<i32>().ok().zip(answer.seconds()) else { return ways };
    let gap = i64::from(got) - i64::from(right);
    let direction = if gap > 0 { "too high" } else { "too low" };
    match (gap, survey.problem.question) {
        (0, Question::Ways) => ways.push("has the seconds right, but not the count".into()),
        (0, Question::Route) => ways.push("has the seconds right, but not the route".into()),
        (0, _) => {}
        _ => ways.extend([
            format!("is {} {direction}", counted(gap.abs(), "second")),
            format!("is {direction}"),
        ]),
    }
    ways
}

/// The description that fits the most failures, if that is most of them and more than one.
fn commonest_way(survey: &Survey, failed: &[&Reply]) -> Option<String> {
    let all = Vec::from_iter(failed.iter().flat_map(|reply| ways(survey, reply)));
    let count = |way: &String| all.iter().filter(|&other| other == way).count();
    let way = all.iter().rev().max_by_key(|way| count(way))?;
    match count(way) {
        1 => None,
        count if count == failed.len() => Some(format!("Each time it {way}.")),
        count => (2 * count > failed.len()).then(|| format!("On {count} of them it {way}.")),
    }
}
