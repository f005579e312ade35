//! Where and how a program fails in the survey, in words. It states only what was seen.

use super::rule::Rule;
use crate::answer::Answer;
use crate::check;
use crate::judge::cases;
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::output::answer_text;
use crate::problem::{Pair, Problem};
use crate::text::{counted, quoted};

pub struct Pattern {
    pub rule: Rule,
    pub headline: String,
    /// Sentences.
    pub details: Vec<String>,
}

pub fn describe(survey: &Survey, rule: Rule) -> Pattern {
    let (passed, others): (Vec<&Reply>, Vec<&Reply>) = survey.counted().partition(|r| r.passed());
    let condition = match rule {
        Rule::Varies => {
            let headline = "varies from run to run, on the same input".into();
            return Pattern { rule, headline, details: Vec::new() };
        }
        Rule::None => String::new(),
        Rule::OnlyWhen(condition) => format!(", only when {condition}"),
        Rule::ExactlyWhen(condition) => format!(", exactly when {condition}"),
    };
    let slow = others.iter().filter(|reply| reply.was_stopped()).count();
    let verb = match slow {
        0 => "fails",
        _ if slow == others.len() => "is slow",
        _ => "fails or is slow",
    };
    let inputs = counted(passed.len() + others.len(), "quick input");
    let headline = match (passed.len(), others.len()) {
        (0, 0) => format!("fails on {}; no quick input ended in time", survey.failure.pair),
        (_, 0) => format!("fails on {}, but on none of {inputs}", survey.failure.pair),
        (0, _) => format!("{verb} on all {inputs} tried"),
        (_, count) => format!("{verb} on {count} of {inputs}{condition}"),
    };

    let mut details = Vec::new();
    if others.is_empty() {
        details.extend(what_they_lack(survey.problem, survey.failure.pair, &passed));
    }
    let symptom = commonest_symptom(survey.problem, &others);
    details.extend(symptom.as_ref().map(|(symptom, count)| match count {
        _ if *count == others.len() => format!("Each time it {symptom}."),
        _ => format!("On {count} of them it {symptom}."),
    }));
    details.extend(example(survey, symptom.map(|(symptom, _)| symptom), &passed));
    let stopped = survey.replies.iter().filter(|reply| reply.was_stopped()).count();
    let (runs, time) = (counted(stopped, "run"), survey.time.as_millis());
    if slow > 0 {
        details.push(format!("Slow, but not failed: {runs}, stopped after {time} ms or more."));
    } else if stopped > 0 {
        details.push(format!("Not counted: {runs}, stopped after {time} ms or more."));
    }
    Pattern { rule, headline, details }
}

fn what_they_lack(problem: &Problem, failing: Pair, passed: &[&Reply]) -> Option<String> {
    let longest = passed.iter().map(|reply| problem.length(reply.pair)).max()?;
    let length = problem.length(failing);
    (length > longest)
        .then(|| format!("It needs a search of {length} seconds, and they need {longest} at most."))
}

/// The description that fits the most failures, with their count, if that is most of them.
fn commonest_symptom(problem: &Problem, replies: &[&Reply]) -> Option<(String, usize)> {
    let all =
        Vec::from_iter(replies.iter().filter(|r| r.failed()).flat_map(|r| symptoms(problem, r)));
    let count = |symptom: &String| all.iter().filter(|&other| other == symptom).count();
    let symptom = all.iter().rev().max_by_key(|symptom| count(symptom))?;
    (count(symptom) > 1 && 2 * count(symptom) > replies.len())
        .then(|| (symptom.clone(), count(symptom)))
}

/// A failure of the `named` symptom: the sample's if there is one, or else the smallest.
fn example(survey: &Survey, named: Option<String>, passed: &[&Reply]) -> Option<String> {
    let (problem, sample) = (survey.problem, cases::sample(survey.problem));
    let shows_it =
        |reply: &&Reply| named.iter().all(|symptom| symptoms(problem, reply).contains(symptom));
    let failed = survey.replies.iter().filter(|reply| reply.failed()).filter(shows_it);
    let example = failed.min_by_key(|reply| (reply.pair != sample, reply.pair.highest()))?;
    if example.pair == survey.failure.pair {
        return None;
    }
    let Pair { n, k } = example.pair;
    let input = format!("{}{n} {k}", if example.pair == sample { "the sample " } else { "" });
    let did = did(example);
    let mut sentence = if !example.output.trim().is_empty() {
        let right = shown(&answer_text(&(problem.solver)(example.pair)));
        format!("On {input} it {did}, not {right}")
    } else if named.is_some() {
        format!("It does so on {input}")
    } else {
        format!("On {input} it {did}")
    };
    // Near a limit, which of two inputs passes may be chance.
    let nearest = passed.iter().min_by_key(|r| r.pair.n.abs_diff(n) + r.pair.k.abs_diff(k));
    if let Some(nearest) = nearest.filter(|_| !example.verdict.is_limit()) {
        sentence += &format!(", but it passes {}", nearest.pair);
    }
    Some(sentence + ".")
}

/// The start of an output, on one line.
fn shown(output: &str) -> String {
    let mut lines = output.trim().lines().map(|line| quoted(line.trim()));
    let start = Vec::from_iter(lines.by_ref().take(3)).join(" then ");
    start + if lines.next().is_some() { " and more" } else { "" }
}

/// What a failing run did.
fn did(reply: &Reply) -> String {
    match (reply.verdict, reply.exit_code) {
        (Verdict::WrongAnswer, _) if reply.output.trim().is_empty() => "prints nothing".into(),
        (Verdict::WrongAnswer, _) => format!("prints {}", shown(&reply.output)),
        (Verdict::RuntimeError, Some(code)) => format!("exits with code {code}"),
        (Verdict::RuntimeError, None) => "crashes".into(),
        (Verdict::MemoryLimit, _) => "takes too much memory".into(),
        (Verdict::OutputLimit, _) => "prints too much".into(),
        _ => "exceeds the time limit".into(),
    }
}

/// What can be said of one failure, the most useful first.
fn symptoms(problem: &Problem, reply: &Reply) -> Vec<String> {
    let mut all = wrong_numbers(&(problem.solver)(reply.pair), &reply.output);
    all.insert(all.len().min(1), did(reply));
    all
}

/// What is wrong with an output's numbers. Unless it has an answer's shape, they may be anything.
fn wrong_numbers(answer: &Answer, output: &str) -> Vec<String> {
    let (Ok(numbers), Some(right)) = (check::parse(output), answer.seconds()) else {
        return Vec::new();
    };
    let side = |got: i64, right: u32| if got > right.into() { "too high" } else { "too low" };
    let widths = Vec::from_iter(output.trim().lines().map(|line| line.split_whitespace().count()));
    let (seconds, rest) = match (answer, &numbers[..]) {
        (Answer::Seconds(_) | Answer::Catch(_), &[seconds]) => (seconds, String::new()),
        (Answer::Ways(_), &[seconds]) if seconds == right.into() => (seconds, "no count".into()),
        (&Answer::Ways((_, ways)), &[seconds, count]) => {
            (seconds, format!("a count that is {}", side(count, ways)))
        }
        (Answer::Route(_), &[seconds]) if seconds == right.into() => (seconds, "no route".into()),
        (Answer::Route(_), &[seconds, ..]) if matches!(widths[..], [1, _]) => {
            (seconds, "a wrong route".into())
        }
        _ => return Vec::new(),
    };
    let (gap, side) = (seconds.abs_diff(right.into()), side(seconds, right));
    match seconds {
        _ if gap == 0 => vec![format!("prints the right seconds, but {rest}")],
        // A -1 means "not found", and a huge number may have been cut to fit.
        ..0 | i64::MAX => Vec::new(),
        _ => vec![format!("is {} {side}", counted(gap, "second")), format!("is {side}")],
    }
}
