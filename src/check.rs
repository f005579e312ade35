//! Whether a program's output is right.

use crate::answer::Answer;
use crate::problem::Pair;
use crate::text::{counted, excerpt};
use std::fmt;

/// The most bytes of output that are looked at.
pub const OUTPUT_CAP: usize = 8 << 20;

/// How a right output is spread over lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    Expected,
    /// Spaces stand for line breaks, or the other way round.
    Rewrapped,
    /// A line is blank or opens with a space.
    Padded,
}

impl Layout {
    pub fn warning(self) -> Option<&'static str> {
        match self {
            Self::Expected => None,
            Self::Rewrapped => Some(
                "the numbers are right, but not on the expected lines; BOJ is said to accept that",
            ),
            Self::Padded => Some(
                "the numbers are right, but BOJ may refuse a leading space or a blank line; remove it",
            ),
        }
    }
}

/// Why an output is not right. A `word` is an index among the output's words; text is an excerpt.
pub enum Fault {
    Empty,
    NotANumber { word: usize, text: String },
    LeadingZero { word: usize, text: String },
    Count { expected: usize, got: usize },
    RouteLength { seconds: u64, cells: usize },
    Start { cell: i64, n: u32 },
    Step { step: usize, from: i64, to: i64 },
    End { word: usize, cell: i64, k: u32 },
    SlowRoute { seconds: i64, fastest: i64 },
    Seconds { expected: Option<u32>, got: String },
    Ways { expected: u32, got: String },
}

impl Fault {
    /// Whether the output does not even have the form of an answer.
    pub fn is_malformed(&self) -> bool {
        use Fault::{Count, Empty, LeadingZero, NotANumber, RouteLength};
        matches!(
            self,
            Empty | NotANumber { .. } | LeadingZero { .. } | Count { .. } | RouteLength { .. }
        )
    }

    /// The first word at fault.
    pub fn word(&self) -> usize {
        match *self {
            Self::Empty | Self::SlowRoute { .. } | Self::Seconds { .. } => 0,
            Self::Start { .. } | Self::Ways { .. } => 1,
            Self::NotANumber { word, .. } | Self::LeadingZero { word, .. } => word,
            Self::End { word, .. } => word,
            Self::Count { expected, got } => expected.min(got),
            Self::RouteLength { seconds, cells } => (seconds + 1).min(cells as u64) as usize + 1,
            Self::Step { step, .. } => step + 1,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => "the output is empty".into(),
            Self::NotANumber { text, .. } => format!("\"{text}\" is not a plain whole number"),
            Self::LeadingZero { text, .. } => format!("\"{text}\" has a leading zero"),
            Self::Count { expected, got } => {
                format!("expected {}, but got {got}", counted(expected, "number"))
            }
            Self::RouteLength { seconds, cells } => {
                let (time, wanted) = (counted(seconds, "second"), counted(seconds + 1, "cell"));
                format!("a route of {time} has {wanted}, but got {cells}")
            }
            Self::Start { cell, n } => format!("the route starts on {cell}, not on N = {n}"),
            Self::Step { step, from, to } => {
                format!("step {step}, from {from} to {to}, is no walk and no teleport")
            }
            Self::End { cell, k, .. } => format!("the route ends on {cell}, not on K = {k}"),
            Self::SlowRoute { seconds, fastest } => {
                let time = counted(seconds, "second");
                format!("the route is legal, but takes {time}; the fastest takes {fastest}")
            }
            Self::Seconds { expected: None, got } => {
                format!("expected -1 (no catch), but got {got}")
            }
            Self::Seconds { expected: Some(seconds), got } => {
                format!("expected {}, but got {got}", counted(seconds, "second"))
            }
            Self::Ways { expected, got } => {
                let expected = counted(expected, "fastest way");
                format!("the time is right; expected {expected}, but got {got}")
            }
        })
    }
}

/// Checks `output` against `answer`. Any route as fast as the answer's is right.
pub fn check(pair: Pair, answer: &Answer, output: &str) -> Result<Layout, Fault> {
    let numbers = parse(output)?;
    let (&claimed, rest) = numbers.split_first().ok_or(Fault::Empty)?;
    let fastest = answer.seconds().map_or(-1, i64::from);
    // A route is measured by the time that it claims, so that a slow one is merely wrong.
    let expected = match (answer, u64::try_from(claimed)) {
        (Answer::Route(_), Ok(seconds)) if seconds + 1 != rest.len() as u64 => {
            return Err(Fault::RouteLength { seconds, cells: rest.len() });
        }
        (Answer::Route(_), Ok(_)) => match check_route(pair, rest) {
            Ok(()) if claimed == fastest => numbers.len(),
            Ok(()) => return Err(Fault::SlowRoute { seconds: claimed, fastest }),
            Err(fault) => return Err(fault),
        },
        (Answer::Route(_), Err(_)) => 1,
        _ => 1 + answer.second_line().len(),
    };
    // Quoted from the output, since a number may have been clamped.
    let word = |i: usize| excerpt(output.split_ascii_whitespace().nth(i).unwrap_or_default());
    match *answer {
        _ if numbers.len() != expected => Err(Fault::Count { expected, got: numbers.len() }),
        _ if claimed != fastest => Err(Fault::Seconds { expected: answer.seconds(), got: word(0) }),
        Answer::Ways((_, ways)) if rest[0] != ways.into() => {
            Err(Fault::Ways { expected: ways, got: word(1) })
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
            Err(Fault::NotANumber { word, text: excerpt(text) })
        } else if digits.starts_with('0') && text != "0" {
            Err(Fault::LeadingZero { word, text: excerpt(text) })
        } else {
            Ok(text.parse().unwrap_or(i64::MAX))
        }
    };
    output.split_ascii_whitespace().enumerate().map(parse_word).collect()
}

/// `cells` must not be empty. A route that leaves the board is never a fastest one, so the board's
/// ends need no check.
pub fn check_route(Pair { n, k }: Pair, cells: &[i64]) -> Result<(), Fault> {
    if cells[0] != n.into() {
        return Err(Fault::Start { cell: cells[0], n });
    }
    for (step, (&from, &to)) in (1..).zip(cells.iter().zip(&cells[1..])) {
        if from.abs_diff(to) != 1 && from.checked_mul(2) != Some(to) {
            return Err(Fault::Step { step, from, to });
        }
    }
    match cells[cells.len() - 1] {
        cell if cell != k.into() => Err(Fault::End { word: cells.len(), cell, k }),
        _ => Ok(()),
    }
}
