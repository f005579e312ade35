//! A line to a pair `N K`, or to an error that names the cause.

mod lines;
#[cfg(test)]
mod tests;

use crate::problem::Pair;
use crate::text::{excerpt, fail, is_space, quoted};
use lines::{BeforeWaiting, Lines};
use std::io::{self, Read};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

const NO_K: &str = "K is missing; expected two numbers, N K";
const BINARY: &str = "binary data; expected text in UTF-8, or in UTF-16 with a byte order mark";
const TIGHT_COMMA: &str = "a comma between digits could make one number or two; \
                           leave it out of a number, and put a space between N and K";

/// A pair given on the command line, where `place` says in which arguments.
pub fn parse_pair(text: &str, top: u32, place: &str) -> io::Result<Pair> {
    let cause = match parse_line(text, top) {
        Ok([Some(n), Some(k)]) => return Ok(Pair { n, k }),
        Ok([Some(_), None]) => NO_K.into(),
        Ok(_) => "no input; expected two numbers, N K".into(),
        Err(cause) => cause,
    };
    fail!("{place} {}: {cause}", quoted(text))
}

/// Reads one pair a line, or a single pair on two lines.
pub struct Reader<R> {
    lines: Lines<R>,
    top: u32,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, top: u32) -> Self {
        Self { lines: Lines::new(source), top }
    }

    /// The first pair. N and K on a line each count only as the whole input, which is awaited
    /// unless it is being `typed`: with more to come, the first could be a count of cases.
    pub fn first(&mut self, typed: bool) -> io::Result<Pair> {
        let idle = &mut || Ok(());
        let (n, place) = match self.numbers(idle)? {
            [Some(n), Some(k)] => return Ok(Pair { n, k }),
            [Some(n), None] => (n, self.lines.place()),
            _ => fail!("no input; expected a line with two numbers, N K"),
        };
        match self.numbers(idle)? {
            [None, _] => fail!("{place}: {NO_K}"),
            [_, Some(_)] => {
                fail!("{place}: a lone number above the pairs; remove a case count, or add its K")
            }
            [Some(k), _] if typed || self.lines.next(idle)?.is_none() => Ok(Pair { n, k }),
            _ => self.refuse("more input after N and K on a line each; put each pair on one line"),
        }
    }

    /// A pair after the first, or `None` at the end.
    pub fn next(&mut self, before_waiting: BeforeWaiting) -> io::Result<Option<Pair>> {
        match self.numbers(before_waiting)? {
            [Some(n), Some(k)] => Ok(Some(Pair { n, k })),
            [Some(_), None] => self.refuse(NO_K),
            _ => Ok(None),
        }
    }

    /// The first pair, which must also be the last.
    pub fn only(&mut self, typed: bool) -> io::Result<Pair> {
        let pair = self.first(typed)?;
        match typed || self.next(&mut || Ok(()))?.is_none() {
            true => Ok(pair),
            false => self.refuse("a second pair; expected only one"),
        }
    }

    fn numbers(&mut self, before_waiting: BeforeWaiting) -> io::Result<Numbers> {
        let line = self.lines.next(before_waiting)?.unwrap_or_default();
        parse_line(line, self.top).or_else(|cause| self.refuse(&cause))
    }

    fn refuse<T>(&self, cause: &str) -> io::Result<T> {
        fail!("{}: {cause}", self.lines.place())
    }
}

/// N and K, as far as a line has them.
type Numbers = [Option<u32>; 2];

fn parse_line(text: &str, top: u32) -> Result<Numbers, String> {
    let plain = |word: &str| word.parse().ok().filter(|&cell| cell <= top);
    if let Some(pair @ [Some(_), Some(_)]) = text.split_once(' ').map(|(n, k)| [plain(n), plain(k)])
    {
        return Ok(pair);
    }
    // Any other line is a looser spelling, or an error.
    let is_binary = |c: char| c == char::REPLACEMENT_CHARACTER || c.is_control() && !is_space(c);
    let is_tight = |w: &[u8]| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit();
    let mut words = text.split(|c| is_space(c) || c == ',').filter(|word| !word.is_empty());
    let mut cell = || words.next().map(|word| parse_cell(word, top)).transpose();
    let numbers = cell().and_then(|n| Ok([n, cell()?]));
    let comma = text.split_once(',');
    let is_stray = |(before, after): (&str, &str)| {
        before.chars().all(is_space) || after.chars().all(is_space) || after.contains(',')
    };
    let cause = match (numbers, words.next()) {
        _ if text.as_bytes().windows(3).any(is_tight) => TIGHT_COMMA.into(),
        (Ok(_), Some(third)) if third.parse::<i128>().is_err() => not_a_number(third),
        (Ok(_), Some(_)) => "a third number; expected one pair, N K, a line".into(),
        (Ok(_), None) if comma.is_some_and(is_stray) => {
            "a stray comma; expected two numbers, N K".into()
        }
        (Ok(numbers), None) => return Ok(numbers),
        (Err(cause), _) => cause,
    };
    Err(if text.contains(is_binary) { BINARY.into() } else { cause })
}

fn parse_cell(word: &str, top: u32) -> Result<u32, String> {
    match word.parse::<i64>() {
        Ok(cell) if (0..=top.into()).contains(&cell) => Ok(cell as u32),
        Err(error) if !matches!(error.kind(), PosOverflow | NegOverflow) => Err(not_a_number(word)),
        _ => Err(format!("{} is out of range; N and K must be in 0..={top}", excerpt(word))),
    }
}

fn not_a_number(word: &str) -> String {
    match word.replacen('.', "", 1).parse::<i128>() {
        Ok(_) => format!("{} is a decimal; expected a whole number", quoted(word)),
        Err(_) => format!("{} is not a number in the digits 0-9", quoted(word)),
    }
}
