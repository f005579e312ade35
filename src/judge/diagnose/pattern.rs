//! Where and how a program fails in the survey, in words. It states only what was seen.

use super::rule::Rule;
use super::symptom::{self, look_alike, shown, symptoms};
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::output::answer_text;
use crate::problem::{Pair, Problem, Question};
use crate::text::{counted, quoted};

/// Keeps a report on one screen, even if each input gives an error of a new type.
const MOST_EXAMPLES: usize = 4;

pub struct Pattern {
    pub rule: Rule,
    pub headline: String,
    /// The lines on its failures, and then any others.
    pub details: Vec<String>,
}

/// The smallest input whose run was stopped. Only a run under the full limits can show that it
/// fails, and beside a report on a limit that would be nothing new.
pub fn worth_a_full_run(survey: &Survey, rule: Rule) -> Option<Pair> {
    if survey.failure.verdict.is_limit() || rule == Rule::Varies {
        return None;
    }
    let stopped = survey.replies.iter().filter(|reply| reply.was_stopped());
    stopped.map(|reply| reply.pair).min_by_key(|pair| pair.size())
}

/// `full_run` is the reply to the input of [`worth_a_full_run`].
pub fn describe(survey: &Survey, rule: Rule, full_run: Option<Reply>) -> Pattern {
    if rule == Rule::Varies {
        let headline = "varies from run to run, on the same input".into();
        return Pattern { rule, headline, details: Vec::new() };
    }
    let mut others = Vec::from_iter(survey.replies.iter().filter(|reply| !reply.passed()));
    others.sort_by_key(|reply| survey.kind(reply));
    let kinds = Vec::from_iter(others.chunk_by(|a, b| survey.kind(a) == survey.kind(b)));

    let mut failures = Vec::from_iter(survey.replies.iter().chain(&full_run));
    failures.retain(|reply| reply.failed());
    failures.sort_by_key(|reply| (reply.verdict, reply.pair.size()));
    let mut details = failure_lines(survey, &failures);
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
    let length = |pair: Pair| survey.problem.length(pair);
    let mut text = match kinds {
        [] if survey.replies.is_empty() => format!("fails on {pair}; no quick input ended in time"),
        [] if survey.replies.iter().all(|reply| length(reply.pair) < length(pair)) => {
            format!("fails on {pair}, but on none of {inputs}, which all have short answers")
        }
        [] => format!("fails on {pair}, but on none of {inputs}"),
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
        Verdict::MemoryLimit => "takes too much memory",
        Verdict::OutputLimit => "prints too much",
        _ => "exceeds the time limit",
    }
}

/// A line on the wrong answers, and then one for each other example.
fn failure_lines(survey: &Survey, failures: &[&Reply]) -> Vec<String> {
    let is_wrong = |reply: &&Reply| reply.verdict == Verdict::WrongAnswer;
    let wrong = Vec::from_iter(failures.iter().copied().filter(is_wrong));
    let (wrong_example, others): (Vec<_>, Vec<_>) =
        examples(survey, failures).into_iter().partition(is_wrong);
    let first = wrong_answers(survey.problem, &wrong, wrong_example.first().copied());
    let others = others.into_iter().map(|reply| format!("On {}", event(survey.problem, reply)));
    first.into_iter().chain(others).collect()
}

/// Of the `failures` that look different from the report's own, the first with each verdict, and
/// with each type of error.
fn examples<'a>(survey: &Survey, failures: &[&'a Reply]) -> Vec<&'a Reply> {
    let mut examples: Vec<&Reply> = Vec::new();
    for &reply in failures {
        let is_shown =
            |it: &&Reply| it.verdict == reply.verdict && it.error_type == reply.error_type;
        if !look_alike(survey.problem, reply, &survey.failure) && !examples.iter().any(is_shown) {
            examples.push(reply);
        }
    }
    examples.truncate(MOST_EXAMPLES);
    examples
}

/// The usual symptom comes first, so that an example without it can be marked as an exception.
fn wrong_answers(problem: &Problem, wrong: &[&Reply], example: Option<&Reply>) -> Option<String> {
    let Some((usual, sentence)) = symptom::usual(problem, wrong) else {
        return example.map(|reply| format!("On {}", event(problem, reply)));
    };
    Some(match example {
        None => format!("{sentence}."),
        Some(reply) if !symptoms(problem, reply).contains(&usual) => {
            format!("{sentence}. But on {}", event(problem, reply))
        }
        Some(reply) if usual.is_exact => format!("{sentence}, as on {}.", reply.pair),
        Some(reply) => format!("{sentence}. On {}", event(problem, reply)),
    })
}

/// A failure's input and what happened on it, to follow "On".
fn event(problem: &Problem, reply: &Reply) -> String {
    let (output, right) = (reply.output.trim(), answer_text(&(problem.solver)(reply.pair)));
    let did = match reply.verdict {
        Verdict::WrongAnswer if output.is_empty() => "prints nothing".into(),
        Verdict::WrongAnswer if right.lines().next() == Some(output) => {
            format!("prints {}, but the second line is missing", quoted(output))
        }
        Verdict::WrongAnswer => format!("prints {}, not {}", shown(output), shown(&right)),
        Verdict::RuntimeError => format!("ends with {}", reply.error),
        limit => format!("{} ({})", words_for(limit), limit.short_name()),
    };
    format!("{} it {did}.", reply.pair)
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::problem::PROBLEMS;

    /// For 1697, where N = 1, 2, 3 and so on with K = 0 end so. The report is on the first.
    fn described(endings: &[(Verdict, &str)], surveyed: usize) -> Pattern {
        let reply = |(n, &(verdict, output)): (u32, &(Verdict, &str))| Reply {
            output: output.into(),
            ..Reply::new(Pair { n, k: 0 }, verdict)
        };
        let all = Vec::from_iter((1..).zip(endings).map(reply));
        let (failure, replies) = (all[0].clone(), all[..surveyed].to_vec());
        let (time, earlier) = Default::default();
        describe(
            &Survey { problem: &PROBLEMS[0], failure, replies, time, earlier },
            Rule::None,
            None,
        )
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
            described(&endings, outputs.len()).details.pop()
        };
        assert_eq!(symptom(&["a", "a", "b"]).unwrap(), "The usual wrong answer is \"a\".");
        assert_eq!(symptom(&["a", "a", "b", "c"]), None);
        assert_eq!(symptom(&["a"]), None);
    }
}
