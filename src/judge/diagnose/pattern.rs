//! Where and how a program fails in the survey, in words. It states only what was seen.

use super::rule::Rule;
use crate::answer::Answer;
use crate::check;
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::output::answer_text;
use crate::problem::{Problem, Question};
use crate::text::{counted, quoted};

pub struct Pattern {
    pub rule: Rule,
    pub headline: String,
    /// One line for each kind of failure, and then any others.
    pub details: Vec<String>,
}

pub fn describe(survey: &Survey, rule: Rule) -> Pattern {
    if rule == Rule::Varies {
        let headline = "varies from run to run, on the same input".into();
        return Pattern { rule, headline, details: Vec::new() };
    }
    let mut others = Vec::from_iter(survey.replies.iter().filter(|reply| !reply.passed()));
    others.sort_by_key(|reply| (survey.kind(reply), reply.pair.size()));
    let kinds = Vec::from_iter(others.chunk_by(|a, b| survey.kind(a) == survey.kind(b)));

    let mut details = Vec::new();
    for replies in &kinds {
        // If the report has shown the smallest, one that looks different may be a second mistake.
        let is_shown = kinds.len() == 1 && replies[0].pair == survey.failure.pair;
        let is_new = |reply: &Reply| !is_shown || !look_alike(survey.problem, reply, replies[0]);
        let smallest = replies.iter().find(|reply| is_new(reply));
        let mut sentences = Vec::from_iter(smallest.map(|reply| example(survey, reply)));
        sentences.extend(usual_symptom(survey.problem, replies));
        details.extend((!sentences.is_empty()).then(|| sentences.join(" ")));
    }
    if let Rule::BrokenBy(pair, verdict) = rule {
        let what = if survey.problem.question == Question::Chase { "chase" } else { "answer" };
        let verdict = verdict.short_name();
        details.push(format!("It also gets {verdict} on {pair}, whose {what} is long."));
    }
    Pattern { rule, headline: headline(survey, &kinds, rule), details }
}

/// Each kind of reply with its count.
fn headline(survey: &Survey, kinds: &[&[&Reply]], rule: Rule) -> String {
    let (pair, inputs) = (survey.failure.pair, counted(survey.replies.len(), "quick input"));
    let does = |replies: &[&Reply]| match survey.kind(replies[0]) {
        kind if kinds.len() == 1 && kind == survey.failure.verdict && !kind.is_limit() => {
            "fails".into()
        }
        Verdict::Unfinished => format!("is still running after {} ms", survey.time.as_millis()),
        kind => words_for(kind).into(),
    };
    let mut text = match kinds {
        [] if survey.replies.is_empty() => format!("fails on {pair}; no quick input ended in time"),
        [] => format!("fails on {pair}, but on none of {inputs}, which all have short answers"),
        [all] if all.len() == survey.replies.len() => {
            format!("{} on all {inputs} tried", does(all))
        }
        [first, ..] => format!("{} on {} of {inputs}", does(first), first.len()),
    };
    for replies in kinds.iter().skip(1) {
        text += &format!(", and {} on {} more", does(replies), replies.len());
    }
    let mark = if kinds.len() > 1 { "; together," } else { "," };
    match rule {
        Rule::OnlyWhen(condition) => format!("{text}{mark} only when {condition}"),
        Rule::ExactlyWhen(condition) => format!("{text}{mark} exactly when {condition}"),
        Rule::None | Rule::Varies | Rule::BrokenBy(..) => text,
    }
}

fn words_for(kind: Verdict) -> &'static str {
    match kind {
        Verdict::WrongAnswer => "gives a wrong answer",
        Verdict::RuntimeError => "ends with an error",
        Verdict::TimeLimit => "exceeds the time limit",
        Verdict::MemoryLimit => "takes too much memory",
        Verdict::OutputLimit => "prints too much",
        _ => "is still running when the judge stops it",
    }
}

/// What happened on one input.
fn example(survey: &Survey, reply: &Reply) -> String {
    let (output, right) = (reply.output.trim(), answer_text(&(survey.problem.solver)(reply.pair)));
    let did = match survey.kind(reply) {
        Verdict::WrongAnswer if output.is_empty() => "prints nothing".into(),
        Verdict::WrongAnswer if right.lines().next() == Some(output) => {
            format!("prints {}, but the second line is missing", quoted(output))
        }
        Verdict::WrongAnswer => format!("prints {}, not {}", shown(output), shown(&right)),
        Verdict::RuntimeError => format!("ends with {}", reply.error),
        kind => words_for(kind).into(),
    };
    format!("On {} it {did}.", reply.pair)
}

/// The start of an output, on one line.
fn shown(output: &str) -> String {
    let mut lines = output.trim().lines().map(|line| quoted(line.trim()));
    let start = Vec::from_iter(lines.by_ref().take(3)).join(" then ");
    start + if lines.next().is_some() { " and more" } else { "" }
}

/// What most `replies` of one kind have in common.
fn usual_symptom(problem: &Problem, replies: &[&Reply]) -> Option<String> {
    if replies[0].verdict == Verdict::RuntimeError && replies.len() > 1 {
        let is_same = replies.iter().all(|reply| reply.error == replies[0].error);
        return is_same.then(|| "Each error is the same.".into());
    }
    let wrong = replies.iter().filter(|reply| reply.verdict == Verdict::WrongAnswer);
    let all = Vec::from_iter(wrong.flat_map(|reply| symptoms(problem, reply)));
    let count = |symptom: &String| all.iter().filter(|&other| other == symptom).count();
    let best = all.iter().rev().max_by_key(|symptom| count(symptom))?;
    let which = if count(best) == replies.len() { "Each" } else { "The usual" };
    let is_usual = count(best) > 1 && 2 * count(best) > replies.len();
    is_usual.then(|| format!("{which} wrong answer {best}."))
}

fn look_alike(problem: &Problem, a: &Reply, b: &Reply) -> bool {
    a.error == b.error && symptoms(problem, a)[0] == symptoms(problem, b)[0]
}

/// What can be said of one wrong answer, the most useful first.
fn symptoms(problem: &Problem, Reply { pair, output, .. }: &Reply) -> Vec<String> {
    let mut all = wrong_numbers(&(problem.solver)(*pair), output);
    let text = if output.trim().is_empty() { "empty".into() } else { shown(output) };
    all.insert(all.len().min(1), format!("is {text}"));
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
        _ if gap == 0 => vec![format!("has the right seconds, but {rest}")],
        // A -1 means "not found", and a huge number may have been cut to fit.
        ..0 | i64::MAX => Vec::new(),
        _ => vec![format!("is {} {side}", counted(gap, "second")), format!("is {side}")],
    }
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::problem::{PROBLEMS, Pair};

    /// For 1697, where N = 1, 2, 3 and so on with K = 0 end so. The report is on the first.
    fn described(endings: &[(Verdict, &str)], surveyed: usize) -> Pattern {
        let reply = |(n, &(verdict, output)): (u32, &(Verdict, &str))| Reply {
            output: output.into(),
            ..Reply::new(Pair { n, k: 0 }, verdict)
        };
        let all = Vec::from_iter((1..).zip(endings).map(reply));
        let (failure, replies) = (all[0].clone(), all[..surveyed].to_vec());
        let (time, earlier) = Default::default();
        describe(&Survey { problem: &PROBLEMS[0], failure, replies, time, earlier }, Rule::None)
    }

    #[test]
    fn each_limit_has_its_own_words() {
        let headline = |verdict: Verdict, surveyed: usize| {
            described(&[(verdict, ""), (Accepted, "")], surveyed).headline
        };
        assert_eq!(headline(TimeLimit, 2), "exceeds the time limit on 1 of 2 quick inputs");
        assert_eq!(headline(OutputLimit, 2), "prints too much on 1 of 2 quick inputs");
        assert_eq!(headline(WrongAnswer, 2), "fails on 1 of 2 quick inputs");
        assert_eq!(headline(TimeLimit, 0), "fails on 1 0; no quick input ended in time");
    }

    #[test]
    fn a_symptom_needs_two_failures_and_more_than_half_of_all() {
        let symptom = |outputs: &[&str]| {
            let endings = Vec::from_iter(outputs.iter().map(|&output| (WrongAnswer, output)));
            let details = described(&endings, outputs.len()).details.concat();
            details.split_once(". ").map(|(_example, symptom)| symptom.to_owned())
        };
        assert_eq!(symptom(&["a", "a", "b"]).unwrap(), "The usual wrong answer is \"a\".");
        assert_eq!(symptom(&["a", "a", "b", "c"]), None);
        assert_eq!(symptom(&["a"]), None);
    }

    #[test]
    fn numbers_are_compared_only_in_the_shape_of_an_answer() {
        let (ways, route) = (Answer::Ways((4, 2)), Answer::Route(vec![5, 4, 8, 16, 17]));
        assert_eq!(wrong_numbers(&ways, "6\n2"), ["is 2 seconds too high", "is too high"]);
        assert_eq!(wrong_numbers(&route, "3\n5 4 8 16"), ["is 1 second too low", "is too low"]);
        let shapeless = [
            (&ways, "5"),
            (&route, "5"),
            (&route, "5\n4\n8"),
            (&Answer::Seconds(4), "-1"),
            (&Answer::Seconds(4), "99999999999999999999"),
        ];
        for (answer, output) in shapeless {
            assert_eq!(wrong_numbers(answer, output), [""; 0], "{output}");
        }
    }
}
