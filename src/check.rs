//! Whether a program's output is right.

use crate::answer::Answer;
use crate::problem::Pair;
use crate::text::{counted, excerpt, quoted};

/// The most bytes of output that are looked at.
pub const OUTPUT_CAP: usize = 8 << 20;

pub const LAYOUT_WARNING: &str = "the numbers are right, but not on the expected lines";

/// How a right output is spread over lines.
#[derive(PartialEq)]
pub enum Layout {
    Expected,
    Other,
}

pub enum Kind {
    /// A well-formed answer, but not a right one.
    Wrong,
    Malformed,
}

pub struct Fault {
    pub kind: Kind,
    pub reason: String,
    /// The index of the first word at fault.
    pub word: usize,
}

fn fault<T>(kind: Kind, word: usize, reason: String) -> Result<T, Fault> {
    Err(Fault { kind, reason, word })
}

/// Checks `output` against `answer`. Any route as fast as the answer's is right.
pub fn check(pair: Pair, answer: &Answer, output: &str) -> Result<Layout, Fault> {
    let numbers = parse(output)?;
    let Some((&claimed, rest)) = numbers.split_first() else {
        return fault(Kind::Malformed, 0, "the output is empty".into());
    };
    let is_route = matches!(answer, Answer::Route(_));
    // A route is measured by the time that it claims, so that a slow one is merely wrong.
    let wanted = match is_route {
        true => (i128::from(claimed) + 1).max(0),
        false => answer.second_line().len() as i128,
    };
    if rest.len() as i128 != wanted {
        let reason = if is_route && claimed >= 0 {
            let (time, cells) = (counted(claimed, "second"), counted(wanted, "cell"));
            format!("a route of {time} has {cells}, but got {}", rest.len())
        } else {
            let expected = counted(wanted + 1, "number");
            format!("expected {expected}, but got {}", numbers.len())
        };
        let word = wanted.min(rest.len() as i128) as usize + 1;
        return fault(Kind::Malformed, word, reason);
    }

    if is_route && claimed >= 0 {
        check_route(pair, rest)?;
    }
    // Quoted from the output, since `claimed` may have been clamped.
    let word =
        |index: usize| excerpt(output.split_ascii_whitespace().nth(index).unwrap_or_default());
    let seconds = answer.seconds().map_or(-1, i64::from);
    if claimed != seconds {
        let reason = match (answer, claimed) {
            (Answer::Route(_), 0..) => {
                let time = counted(claimed, "second");
                format!("the route is legal, but takes {time}; the fastest takes {seconds}")
            }
            (Answer::Catch(None), _) => format!("expected -1 (no catch), but got {}", word(0)),
            _ => format!("expected {}, but got {}", counted(seconds, "second"), word(0)),
        };
        return fault(Kind::Wrong, 0, reason);
    }
    if let Answer::Ways((_, ways)) = *answer {
        if rest[0] != ways.into() {
            let expected = counted(ways, "fastest way");
            let reason = format!("the time is right; expected {expected}, but got {}", word(1));
            return fault(Kind::Wrong, 1, reason);
        }
    }

    let lines = output.trim_ascii_end().lines();
    let widths = lines.map(|line| line.split_ascii_whitespace().count());
    match widths.eq([1, rest.len()].into_iter().filter(|&width| width > 0)) {
        true => Ok(Layout::Expected),
        false => Ok(Layout::Other),
    }
}

/// The judge compares text, so only the one plain spelling of a number counts.
fn parse(output: &str) -> Result<Vec<i64>, Fault> {
    let parse_word = |(index, word): (usize, &str)| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let flaw = if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            "is not a plain whole number"
        } else if digits.starts_with('0') && word != "0" {
            "has a leading zero"
        } else {
            return Ok(word.parse().unwrap_or(i64::MAX));
        };
        fault(Kind::Malformed, index, format!("{} {flaw}", quoted(word)))
    };
    output.split_ascii_whitespace().enumerate().map(parse_word).collect()
}

/// The board's ends need no check: a route that leaves it is never a fastest one.
fn check_route(Pair { n, k }: Pair, cells: &[i64]) -> Result<(), Fault> {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    if first != n.into() {
        let reason = format!("the route starts on {first}, not on N = {n}");
        return fault(Kind::Wrong, 1, reason);
    }
    for (step, (&from, &to)) in (1..).zip(cells.iter().zip(&cells[1..])) {
        if from.abs_diff(to) != 1 && from.checked_mul(2) != Some(to) {
            let reason = format!("step {step}, from {from} to {to}, is no walk and no teleport");
            return fault(Kind::Wrong, step + 1, reason);
        }
    }
    if last != k.into() {
        let reason = format!("the route ends on {last}, not on K = {k}");
        return fault(Kind::Wrong, cells.len(), reason);
    }
    Ok(())
}
