//! What can be said of a wrong answer, and whether two failures look alike.

use crate::answer::Answer;
use crate::check;
use crate::judge::survey::Reply;
use crate::judge::verdict::Verdict;
use crate::problem::Problem;
use crate::text::{counted, quoted};

#[derive(Clone, PartialEq)]
pub struct Symptom {
    /// It follows "the usual wrong answer".
    pub text: String,
    pub tells: Tells,
}

/// How much a symptom tells of an output.
#[derive(Clone, Copy, PartialEq)]
pub enum Tells {
    Output,
    /// How it differs from the right answer. That alone can hide the mistake.
    Difference,
    /// Only that it is too high, or too low.
    Direction,
}

/// An output that has the shape of an answer. In any other, the numbers may be anything.
struct Shaped {
    seconds: i64,
    /// What is wrong with the rest, if the seconds are right.
    rest: String,
}

/// The start of an output, on one line.
pub fn shown(output: &str) -> String {
    let mut lines = output.trim().lines().map(|line| quoted(line.trim()));
    let start = Vec::from_iter(lines.by_ref().take(3)).join(" then ");
    start + if lines.next().is_some() { " and more" } else { "" }
}

/// What most of these wrong answers have in common, with its sentence.
pub fn usual(problem: &Problem, wrong: &[&Reply]) -> Option<(Symptom, String)> {
    let all = Vec::from_iter(wrong.iter().flat_map(|reply| symptoms(problem, reply)));
    let count = |symptom: &Symptom| all.iter().filter(|&other| other == symptom).count();
    let best = all.iter().rev().max_by_key(|symptom| count(symptom))?;
    let is_shared = count(best) == wrong.len();
    // A long input, which the report may name too, can be wrong in another way.
    let which =
        if is_shared { "Each wrong answer to a quick input" } else { "The usual wrong answer" };
    let is_usual = count(best) > 1 && 2 * count(best) > wrong.len();
    is_usual.then(|| (best.clone(), format!("{which} {}", best.text)))
}

/// Whether one of two failures shows nothing that the other does not.
pub fn look_alike(problem: &Problem, a: &Reply, b: &Reply) -> bool {
    if [a.verdict, b.verdict] != [Verdict::WrongAnswer; 2] {
        return a.verdict.is_like(b.verdict) && a.error_type == b.error_type;
    }
    let of_b = symptoms(problem, b);
    if symptoms(problem, a).iter().any(|it| it.tells != Tells::Direction && of_b.contains(it)) {
        return true;
    }
    let (a_answer, b_answer) = ((problem.solver)(a.pair), (problem.solver)(b.pair));
    let (a_right, b_right) = (a_answer.numbers()[0], b_answer.numbers()[0]);
    match (shaped(&a_answer, &a.output), shaped(&b_answer, &b.output)) {
        (None, None) => true,
        // Both catch a target that escapes, so neither has a gap.
        (Some(_), Some(_)) if a_right == -1 && b_right == -1 => true,
        // The same wrong seconds, whatever follows them.
        (Some(a), Some(b)) => a.seconds == b.seconds && ![a_right, b_right].contains(&a.seconds),
        _ => false,
    }
}

/// What can be said of one wrong answer, the most useful first.
pub fn symptoms(problem: &Problem, Reply { pair, output, .. }: &Reply) -> Vec<Symptom> {
    let mut all = wrong_numbers(&(problem.solver)(*pair), output);
    let text = if output.trim().is_empty() { "empty".into() } else { shown(output) };
    all.insert(all.len().min(1), Symptom { text: format!("is {text}"), tells: Tells::Output });
    all
}

fn difference(text: String) -> Symptom {
    Symptom { text, tells: Tells::Difference }
}

fn side(got: i64, right: u32) -> &'static str {
    if got > right.into() { "too high" } else { "too low" }
}

fn shaped(answer: &Answer, output: &str) -> Option<Shaped> {
    let numbers = check::parse(output).ok()?;
    let is_right = |seconds: i64| Some(seconds) == answer.seconds().map(i64::from);
    let widths = Vec::from_iter(output.trim().lines().map(|line| line.split_whitespace().count()));
    let rest = match (answer, &numbers[..]) {
        (Answer::Seconds(_) | Answer::Catch(_), [_]) => String::new(),
        (Answer::Ways(_), &[seconds]) if is_right(seconds) => "no count".into(),
        (&Answer::Ways((_, ways)), &[_, count]) => format!("a count that is {}", side(count, ways)),
        (Answer::Route(_), &[seconds]) if is_right(seconds) => "no route".into(),
        (Answer::Route(_), [_, ..]) if matches!(widths[..], [1, _]) => "a wrong route".into(),
        _ => return None,
    };
    Some(Shaped { seconds: numbers[0], rest })
}

/// What is wrong with an output's numbers.
fn wrong_numbers(answer: &Answer, output: &str) -> Vec<Symptom> {
    let (Some(Shaped { seconds, rest }), Some(right)) = (shaped(answer, output), answer.seconds())
    else {
        return Vec::new();
    };
    let (gap, side) = (seconds.abs_diff(right.into()), side(seconds, right));
    match seconds {
        _ if gap == 0 => vec![difference(format!("has the right seconds, but {rest}"))],
        // A -1 means "not found", and a huge number may have been cut to fit.
        ..0 | i64::MAX => Vec::new(),
        _ => vec![
            difference(format!("is {} {side}", counted(gap, "second"))),
            Symptom { text: format!("is {side}"), tells: Tells::Direction },
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{PROBLEMS, Pair};

    fn wrong(n: u32, k: u32, output: &str) -> Reply {
        Reply { output: output.into(), ..Reply::new(Pair { n, k }, Verdict::WrongAnswer) }
    }

    #[test]
    fn the_same_seconds_look_alike_only_if_they_are_wrong_for_both_inputs() {
        // In 12851, 5 17 takes 4 seconds, 9 2 takes 7, and 6 0 takes 6.
        let is_alike = |a: &Reply, b: &Reply| look_alike(&PROBLEMS[1], a, b);
        let (wrong_count, wrong_seconds) = (wrong(5, 17, "4\n9"), wrong(9, 2, "4\n1"));
        assert!(!is_alike(&wrong_count, &wrong_seconds) && !is_alike(&wrong_seconds, &wrong_count));
        assert!(is_alike(&wrong_seconds, &wrong(6, 0, "4\n9")));
    }

    #[test]
    fn catches_of_a_target_that_escapes_look_alike() {
        let is_alike = |other: Reply| look_alike(&PROBLEMS[4], &wrong(1, 500_000, "19"), &other);
        assert!(is_alike(wrong(7, 499_995, "16")) && !is_alike(wrong(5, 17, "-1")));
    }

    #[test]
    fn numbers_are_compared_only_in_the_shape_of_an_answer() {
        let wrong_numbers = |answer: &Answer, output: &str| {
            Vec::from_iter(wrong_numbers(answer, output).into_iter().map(|symptom| symptom.text))
        };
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
