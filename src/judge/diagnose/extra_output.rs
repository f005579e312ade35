//! The right answer among other text.

use super::{Cause, Finding};
use crate::answer::Answer;
use crate::check::check_route_line;
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::problem::{Pair, Problem};

/// On any input of the survey, since a second mistake may spoil the answer to the smallest.
pub fn find(problem: &Problem, failure: &Reply, survey: Option<&Survey>) -> Option<Finding> {
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::OutputLimit) {
        return None;
    }
    let others = survey.into_iter().flat_map(|survey| &survey.replies);
    [failure].into_iter().chain(others).find_map(|Reply { pair, output, .. }| {
        let answer = (problem.solver)(*pair);
        let (words, wanted) = (output.split_ascii_whitespace().count(), answer.numbers().len());
        let has_text =
            output.contains(|c: char| !c.is_whitespace() && !"0123456789+-.".contains(c));
        if !holds_answer(*pair, &answer, output) || !has_text && words <= wanted {
            return None;
        }
        let evidence = format!("On {pair} its output has the right answer, but also other text.");
        Some(Finding { cause: Cause::ExtraOutput, evidence })
    })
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
