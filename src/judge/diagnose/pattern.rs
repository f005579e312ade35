//! Where and how a program fails in the survey, in words. It states only what was seen.

use super::rule::Rule;
use super::symptom::{self, Symptom, Tells, look_alike, shown, symptoms};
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
    let mut text = match kinds {
        [] if survey.replies.is_empty() => format!("fails on {pair}; no quick input ended in time"),
        [] if has_a_long_answer(survey) => {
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

/// Whether the answer of the report's input is longer than that of every quick one.
fn has_a_long_answer(survey: &Survey) -> bool {
    let length = |reply: &Reply| survey.problem.length(reply.pair);
    survey.replies.iter().all(|reply| length(reply) < length(&survey.failure))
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

/// A line on the usual wrong answer, and then one for each other example.
fn failure_lines(survey: &Survey, failures: &[&Reply]) -> Vec<String> {
    let is_wrong = |reply: &&Reply| reply.verdict == Verdict::WrongAnswer;
    let (wrong, others): (Vec<_>, Vec<_>) = failures.iter().copied().partition(is_wrong);
    let usual = symptom::usual(survey.problem, &wrong);
    let mut examples = wrong_examples(survey, &wrong, usual.as_ref().map(|(symptom, _)| symptom));
    examples.extend(other_examples(survey, &others));

    let mut examples = examples.into_iter().take(MOST_EXAMPLES).peekable();
    let first = usual.map(|(symptom, sentence)| {
        with_example(survey.problem, &symptom, &sentence, examples.next_if(is_wrong))
    });
    let rest = examples.map(|reply| format!("On {}", event(survey.problem, reply)));
    first.into_iter().chain(rest).collect()
}

/// Of the `wrong` answers, the first that has the `usual` symptom, if the report's own lacks that.
/// Otherwise the first that looks different from the report's own.
fn wrong_examples<'a>(
    survey: &Survey,
    wrong: &[&'a Reply],
    usual: Option<&Symptom>,
) -> Vec<&'a Reply> {
    let Survey { problem, failure, .. } = survey;
    let is_new = |reply: &&Reply| match usual {
        Some(usual) if !has(problem, failure, usual) => has(problem, reply, usual),
        _ => !look_alike(problem, reply, failure),
    };
    let mut examples = Vec::from_iter(wrong.iter().copied().find(is_new));
    // A long answer is hard to follow by hand, so a short one helps even if it looks alike.
    if has_a_long_answer(survey) {
        examples.extend(wrong.first());
    }
    examples.dedup_by_key(|reply| reply.pair);
    examples
}

/// Of the `failures` that look different from the report's own, the first with each verdict, and
/// with each type of error.
fn other_examples<'a>(survey: &Survey, failures: &[&'a Reply]) -> Vec<&'a Reply> {
    let mut examples: Vec<&Reply> = Vec::new();
    for &reply in failures {
        let is_shown =
            |it: &&Reply| it.verdict == reply.verdict && it.error_type == reply.error_type;
        if !look_alike(survey.problem, reply, &survey.failure) && !examples.iter().any(is_shown) {
            examples.push(reply);
        }
    }
    examples
}

fn has(problem: &Problem, reply: &Reply, symptom: &Symptom) -> bool {
    reply.verdict == Verdict::WrongAnswer && symptoms(problem, reply).contains(symptom)
}

/// The `usual` symptom comes first, so that an example without it can be marked as an exception.
fn with_example(
    problem: &Problem,
    usual: &Symptom,
    sentence: &str,
    example: Option<&Reply>,
) -> String {
    match example {
        None => format!("{sentence}."),
        Some(reply) if !has(problem, reply, usual) => {
            format!("{sentence}. But on {}", event(problem, reply))
        }
        Some(reply) if usual.tells == Tells::Output => format!("{sentence}, as on {}.", reply.pair),
        Some(reply) => format!("{sentence}. On {}", event(problem, reply)),
    }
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
