//! The right answer among other text.

use super::{Cause, Finding};
use crate::answer::Answer;
use crate::check::check_route_line;
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::problem::{Pair, Problem};
use std::collections::HashSet;

/// Where an output has the answer: after so many other numbers, or before so many.
#[derive(Clone, Copy)]
enum Slot {
    After(usize),
    Before(usize),
}

/// It looks at the whole survey, since a second mistake may spoil the answer to the smallest input.
pub fn find(problem: &Problem, failure: &Reply, survey: Option<&Survey>) -> Option<Finding> {
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::OutputLimit) {
        return None;
    }
    let others = survey.into_iter().flat_map(|survey| &survey.replies);
    let wrong = others.filter(|r| r.verdict == Verdict::WrongAnswer && r.pair != failure.pair);
    let wrong = Vec::from_iter([failure].into_iter().chain(wrong));
    let mut slots = (0..4).flat_map(|count| [Slot::Before(count), Slot::After(count)]);
    let pair = slots.find_map(|slot| {
        let found =
            Vec::from_iter(wrong.iter().filter(|reply| has_answer_in(slot, problem, reply)));
        let seconds: HashSet<_> = found.iter().map(|reply| problem.length(reply.pair)).collect();
        // Any output may hold a 0 or a 1. It is no chance if one slot follows the answer.
        let follows = seconds.len() >= 3 && 3 * found.len() >= wrong.len();
        let is_at_an_end = matches!(slot, Slot::Before(0) | Slot::After(0));
        let always = is_at_an_end && found.len() == wrong.len() && seconds.iter().any(|&s| s > 1);
        (follows || always).then(|| found[0].pair)
    })?;
    let evidence = format!("On {pair} its output has the right answer, but also other text.");
    Some(Finding { cause: Cause::ExtraOutput, evidence })
}

fn has_answer_in(slot: Slot, problem: &Problem, Reply { pair, output, .. }: &Reply) -> bool {
    let answer = (problem.solver)(*pair);
    let (printed, wanted) = (numbers(output), answer.numbers());
    let has_text = output.contains(|c: char| !c.is_whitespace() && !"0123456789+-.".contains(c));
    let is_there = match (&answer, slot) {
        (Answer::Route(_), _) => holds_answer(*pair, &answer, output),
        (_, Slot::After(count)) => printed[count.min(printed.len())..].starts_with(&wanted),
        (_, Slot::Before(count)) => {
            printed[..printed.len().saturating_sub(count)].ends_with(&wanted)
        }
    };
    is_there && (has_text || output.split_ascii_whitespace().count() > wanted.len())
}

pub fn holds_answer(pair: Pair, answer: &Answer, output: &str) -> bool {
    let wanted = answer.numbers();
    if let Answer::Route(_) = answer {
        // Too many cells on the route's own line are a wrong route, not extra output.
        let is_fastest = |cells: Vec<i64>| check_route_line(pair, wanted[0] as u64, &cells).is_ok();
        let mut lines = output.lines().map(numbers);
        return lines.any(|line| line.contains(&wanted[0])) && lines.any(is_fastest);
    }
    let mut printed = numbers(output).into_iter();
    wanted.iter().all(|&wanted| printed.any(|number| number == wanted))
}

/// The whole numbers that stand in a text. `4.0` and `0x7f` hold none.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
    // A prompt may run straight into the answer.
    let bare = words.map(|word| word.trim_start_matches(|c: char| c.is_alphabetic() || c == '.'));
    bare.flat_map(|word| word.trim_end_matches('.').parse()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::cases;
    use crate::problem::PROBLEMS;

    /// Whether a program for 1697 is named: with a survey, and from its failure on 0 0 alone.
    fn is_named(prints: fn(Pair, u32) -> String) -> [bool; 2] {
        let problem = &PROBLEMS[0];
        let reply = |pair: Pair| {
            let output = prints(pair, (problem.textbook)(pair).seconds().unwrap());
            Reply { output, ..Reply::new(pair, Verdict::WrongAnswer) }
        };
        let (failure, time, earlier) = (reply(Pair { n: 0, k: 0 }), Default::default(), Vec::new());
        let replies = cases::survey(problem).into_iter().map(reply).collect();
        let survey = Survey { problem, failure, replies, time, earlier };
        [Some(&survey), None].map(|given| find(problem, &survey.failure, given).is_some())
    }

    #[test]
    fn the_answer_must_keep_its_place_among_the_other_numbers() {
        assert_eq!(is_named(|_, right| format!("N K: {right}")), [true, false]);
        assert_eq!(is_named(|pair, right| format!("{pair}\n{right}\ntook 12 ms")), [true, false]);
        assert_eq!(
            is_named(|pair, right| format!("go\n{}", right + u32::from(pair.n == 0))),
            [true, false]
        );
        assert_eq!(is_named(|_, right| format!("[0, 1]\n{}", right + 1)), [false; 2]);
        assert_eq!(is_named(|_, right| format!("0 1 2 3 4 5 6 7 8\n{}", right + 1)), [false; 2]);
        assert_eq!(is_named(|pair, right| format!("{pair}\n{}", right + 1)), [false; 2]);
        assert_eq!(is_named(|_, right| format!("{right}.0")), [false; 2]);
    }

    #[test]
    fn one_output_is_enough_if_it_starts_or_ends_with_an_answer_above_1() {
        for (output, is_named) in
            [("go 4", true), ("4 ms 9", true), ("3 4 5", false), ("+4", false)]
        {
            let reply = Reply::new(Pair { n: 5, k: 17 }, Verdict::WrongAnswer);
            let reply = Reply { output: output.into(), ..reply };
            assert_eq!(find(&PROBLEMS[0], &reply, None).is_some(), is_named, "{output}");
        }
    }
}
