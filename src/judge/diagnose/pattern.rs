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
    if rule == Rule::Varies {
        let headline = "varies from run to run, on the same input".into();
        return Pattern { rule, headline, details: Vec::new() };
    }
    let mut others = Vec::from_iter(survey.replies.iter().filter(|reply| !reply.passed()));
    others.sort_by_key(|reply| survey.kind(reply));
    let kinds = Vec::from_iter(others.chunk_by(|a, b| survey.kind(a) == survey.kind(b)));
    let has_symptoms = |reply: &Reply| reply.failed() && !reply.verdict.is_limit();
    let is_alike = others.iter().all(|r| r.verdict == survey.failure.verdict && has_symptoms(r));

    // Wrong answers come first, and then errors. Of the other kinds there is no more to say.
    let mut details = Vec::new();
    if let Some(first) = kinds.first().filter(|replies| has_symptoms(replies[0])) {
        let symptom = commonest_symptom(survey.problem, first);
        details.extend(symptom.as_ref().map(|(symptom, count)| match count {
            _ if is_alike && *count == first.len() => format!("Each time it {symptom}."),
            _ => format!("On {count} of them it {symptom}."),
        }));
        details.extend(example(survey, first, symptom.map(|(symptom, _)| symptom)));
    }
    if let Rule::BrokenBy(pair, verdict) = rule {
        details.push(format!("It also gets {} on the long input {pair}.", verdict.short_name()));
    }
    Pattern { rule, headline: headline(survey, &kinds, is_alike, rule), details }
}

/// Each kind of reply with its count. `is_alike` if all are WA, or all RE, like the reported one.
fn headline(survey: &Survey, kinds: &[&[&Reply]], is_alike: bool, rule: Rule) -> String {
    let (pair, inputs) = (survey.failure.pair, counted(survey.replies.len(), "quick input"));
    let does = |replies: &[&Reply]| match survey.kind(replies[0]) {
        _ if is_alike => "fails".into(),
        Verdict::WrongAnswer => "gives a wrong answer".into(),
        Verdict::RuntimeError => "ends with an error".into(),
        Verdict::TimeLimit => "exceeds the time limit".into(),
        Verdict::MemoryLimit => "takes too much memory".into(),
        Verdict::OutputLimit => "prints too much".into(),
        _ => format!("is still running after {} ms", survey.time.as_millis()),
    };
    let mut text = match kinds {
        [] if survey.replies.is_empty() => format!("fails on {pair}; no quick input ended in time"),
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

/// The description that fits the most failures, with their count, if that is most of them.
fn commonest_symptom(problem: &Problem, failed: &[&Reply]) -> Option<(String, usize)> {
    let all = Vec::from_iter(failed.iter().flat_map(|reply| symptoms(problem, reply)));
    let count = |symptom: &String| all.iter().filter(|&other| other == symptom).count();
    let best = all.iter().rev().max_by_key(|symptom| count(symptom))?;
    (count(best) > 1 && 2 * count(best) > failed.len()).then(|| (best.clone(), count(best)))
}

/// A failure with the `named` symptom: the sample's if there is one, or else the smallest.
fn example(survey: &Survey, failed: &[&Reply], named: Option<String>) -> Option<String> {
    let (problem, sample) = (survey.problem, cases::sample(survey.problem));
    let shows_it = |reply: &&&Reply| named.iter().all(|it| symptoms(problem, reply).contains(it));
    let fitting = failed.iter().filter(shows_it);
    let example = fitting.min_by_key(|reply| (reply.pair != sample, reply.pair.highest()))?;
    if example.pair == survey.failure.pair {
        return None;
    }
    let Pair { n, k } = example.pair;
    let input = format!("{}{n} {k}", if example.pair == sample { "the sample " } else { "" });
    let did = did(example);
    let sentence = if !example.output.trim().is_empty() {
        let right = shown(&answer_text(&(problem.solver)(example.pair)));
        format!("On {input} it {did}, not {right}")
    } else if named.is_some() {
        format!("It does so on {input}")
    } else {
        format!("On {input} it {did}")
    };
    let passed = survey.replies.iter().filter(|reply| reply.passed()).map(|reply| reply.pair);
    match passed.min_by_key(|pair| pair.n.abs_diff(n) + pair.k.abs_diff(k)) {
        Some(nearest) => Some(format!("{sentence}, but it passes {nearest}.")),
        None => Some(sentence + "."),
    }
}

/// The start of an output, on one line.
fn shown(output: &str) -> String {
    let mut lines = output.trim().lines().map(|line| quoted(line.trim()));
    let start = Vec::from_iter(lines.by_ref().take(3)).join(" then ");
    start + if lines.next().is_some() { " and more" } else { "" }
}

/// What a wrong answer or an error was.
fn did(reply: &Reply) -> String {
    match (reply.verdict, reply.exit_code) {
        (Verdict::WrongAnswer, _) if reply.output.trim().is_empty() => "prints nothing".into(),
        (Verdict::WrongAnswer, _) => format!("prints {}", shown(&reply.output)),
        (_, Some(code)) => format!("exits with code {code}"),
        (_, None) => "crashes".into(),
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
        let first_sentence = |outputs: &[&str]| {
            let endings = Vec::from_iter(outputs.iter().map(|&output| (WrongAnswer, output)));
            described(&endings, outputs.len()).details.into_iter().next()
        };
        assert_eq!(first_sentence(&["a", "a", "b"]).unwrap(), "On 2 of them it prints \"a\".");
        assert_eq!(first_sentence(&["a", "a", "b", "c"]), None);
        assert_eq!(first_sentence(&["a"]), None);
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
