//! Whether a program's output is right.

use crate::answer::Answer;
use crate::problem::{Pair, Problem, Question};
use crate::text::{counted, excerpt, quoted};

/// The most bytes of output that are looked at.
pub const OUTPUT_CAP: usize = 8 << 20;

/// How a right output is spread over lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    Expected,
    /// Spaces stand for line breaks, or the other way round.
    Rewrapped,
    /// A line is blank or starts with a space.
    Padded,
}

impl Layout {
    pub fn warning(self) -> Option<&'static str> {
        match self {
            Self::Expected => None,
            Self::Rewrapped => Some(
                "the numbers are right, but not on the expected lines; BOJ probably accepts that",
            ),
            Self::Padded => Some(
                "the numbers are right, but BOJ may refuse a leading space or a blank line; remove it",
            ),
        }
    }
}

/// Why an output is not right.
pub struct Fault {
    /// Whether the output does not even have the form of an answer.
    pub is_malformed: bool,
    /// The index of the first wrong word.
    pub word: usize,
    pub text: String,
}

fn wrong<T>(word: usize, text: String) -> Result<T, Fault> {
    Err(Fault { is_malformed: false, word, text })
}

fn malformed<T>(word: usize, text: String) -> Result<T, Fault> {
    Err(Fault { is_malformed: true, word, text })
}

/// Checks `output` against `answer`. Any route as fast as the answer's is right.
pub fn check(pair: Pair, answer: &Answer, output: &str) -> Result<Layout, Fault> {
    let numbers = parse(output)?;
    let Some((&seconds, rest)) = numbers.split_first() else {
        return malformed(0, "the output is empty".into());
    };
    let fastest = answer.seconds().map_or(-1, i64::from);
    // A route is measured by its own seconds, so that a slow one is wrong and not malformed.
    let count = match answer {
        Answer::Route(_) if seconds < 0 => 1,
        Answer::Route(_) => {
            check_route_line(pair, seconds as u64, rest)?;
            if seconds != fastest {
                let time = counted(seconds, "second");
                return wrong(0, format!("the route is legal, but takes {time}, not {fastest}"));
            }
            numbers.len()
        }
        _ => 1 + answer.second_line().len(),
    };
    if numbers.len() != count {
        let text = format!("expected {}, but got {}", counted(count, "number"), numbers.len());
        return malformed(count.min(numbers.len()), text);
    }
    // Quoted from the output, since a number may have been too large to keep.
    let word = |i: usize| excerpt(output.split_ascii_whitespace().nth(i).unwrap_or_default());
    if seconds != fastest {
        let expected = answer.seconds().map_or("-1 (no catch)".into(), |s| counted(s, "second"));
        return wrong(0, format!("expected {expected}, but got {}", word(0)));
    }
    match *answer {
        Answer::Ways((_, ways)) if rest[0] != ways.into() => {
            let ways = counted(ways, "fastest way");
            wrong(1, format!("the time is right; expected {ways}, but got {}", word(1)))
        }
        _ => Ok(layout(output, rest.len())),
    }
}

fn layout(output: &str, second_line: usize) -> Layout {
    let lines = output.trim_ascii_end().lines();
    let widths = lines.clone().map(|line| line.split_ascii_whitespace().count());
    if lines.clone().any(|line| line.bytes().next().is_none_or(|c| c.is_ascii_whitespace())) {
        Layout::Padded
    } else if widths.eq([1, second_line].into_iter().filter(|&width| width > 0)) {
        Layout::Expected
    } else {
        Layout::Rewrapped
    }
}

/// BOJ compares text, so only the one plain spelling of a number counts.
pub fn parse(output: &str) -> Result<Vec<i64>, Fault> {
    let parse_word = |(word, text): (usize, &str)| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            malformed(word, format!("{} is not a plain whole number", quoted(text)))
        } else if digits.starts_with('0') && text != "0" {
            malformed(word, format!("{} has a leading zero", quoted(text)))
        } else {
            Ok(text.parse().unwrap_or(i64::MAX))
        }
    };
    output.split_ascii_whitespace().enumerate().map(parse_word).collect()
}

/// Whether `cells` lead from N to K in `seconds` legal moves.
pub fn check_route_line(Pair { n, k }: Pair, seconds: u64, cells: &[i64]) -> Result<(), Fault> {
    if cells.len() as u64 != seconds + 1 {
        let (time, wanted) = (counted(seconds, "second"), counted(seconds + 1, "cell"));
        let word = 1 + (seconds + 1).min(cells.len() as u64) as usize;
        return malformed(word, format!("a route of {time} has {wanted}, but got {}", cells.len()));
    }
    if cells[0] != n.into() {
        return wrong(1, format!("the route starts on {}, not on N = {n}", cells[0]));
    }
    let top = Problem::asking(Question::Route).top.into();
    for (i, (&from, &to)) in (1..).zip(cells.iter().zip(&cells[1..])) {
        if from.abs_diff(to) != 1 && 2 * from != to {
            return wrong(i + 1, format!("move {i}, from {from} to {to}, is not +1, -1 or x2"));
        }
        if !(0..=top).contains(&to) {
            return wrong(i + 1, format!("move {i}, from {from} to {to}, leaves 0..={top}"));
        }
    }
    match cells[cells.len() - 1] {
        cell if cell == k.into() => Ok(()),
        cell => wrong(cells.len(), format!("the route ends on {cell}, not on K = {k}")),
    }
}
