//! Which lines make an input: one pair a line, or a single pair on two lines.

use super::lines::{BeforeWaiting, Lines};
use super::refusal::{CASE_COUNT, NO_INPUT, NO_K, SECOND_PAIR, SPLIT_PAIRS};
use super::{Numbers, parse_line, plain_pair};
use crate::error::fail;
use crate::problem::Pair;
use crate::text::quoted;
use std::io::{self, Read};

/// A pair given on the command line, in the `arguments` named.
pub fn parse_pair(text: &str, top: u32, arguments: &str) -> io::Result<Pair> {
    let cause = match parse_line(text, top) {
        Ok(Numbers::Two(pair)) => return Ok(pair),
        Ok(Numbers::One(_)) => NO_K.into(),
        Ok(Numbers::None) => NO_INPUT.into(),
        Err(refusal) => refusal.cause(text, top),
    };
    fail!("{arguments} {}: {cause}", quoted(text))
}

pub struct Reader<R> {
    lines: Lines<R>,
    top: u32,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, top: u32) -> Self {
        Self { lines: Lines::new(source), top }
    }

    /// The first pair. N and K on a line each must be the whole input, or else N could be a count
    /// of cases. So this then waits for the end, unless the input is being `typed`.
    pub fn first(&mut self, typed: bool) -> io::Result<Pair> {
        let idle = &mut || Ok(());
        let (n, line) = match self.numbers(idle)? {
            Numbers::Two(pair) => return Ok(pair),
            Numbers::One(n) => (n, self.lines.shown()),
            Numbers::None => fail!("{NO_INPUT}"),
        };
        match self.numbers(idle)? {
            Numbers::None => fail!("{line}: {NO_K}"),
            Numbers::Two(_) => fail!("{line}: {CASE_COUNT}"),
            Numbers::One(k) if typed || self.lines.next(idle)?.is_none() => Ok(Pair { n, k }),
            Numbers::One(_) => fail!("{}: {SPLIT_PAIRS}", self.lines.shown()),
        }
    }

    /// A pair after the first, or `None` at the end.
    pub fn next(&mut self, before_waiting: BeforeWaiting) -> io::Result<Option<Pair>> {
        match self.numbers(before_waiting)? {
            Numbers::Two(pair) => Ok(Some(pair)),
            Numbers::One(_) => fail!("{}: {NO_K}", self.lines.shown()),
            Numbers::None => Ok(None),
        }
    }

    /// The first pair, which must also be the last.
    pub fn only(&mut self, typed: bool) -> io::Result<Pair> {
        let pair = self.first(typed)?;
        if !typed && self.next(&mut || Ok(()))?.is_some() {
            fail!("{}: {SECOND_PAIR}", self.lines.shown());
        }
        Ok(pair)
    }

    fn numbers(&mut self, before_waiting: BeforeWaiting) -> io::Result<Numbers> {
        let line = self.lines.next(before_waiting)?.unwrap_or_default();
        if let Some(pair) = plain_pair(line, self.top) {
            return Ok(Numbers::Two(pair));
        }
        let cause = match parse_line(line, self.top) {
            Ok(numbers) => return Ok(numbers),
            Err(refusal) => refusal.cause(line, self.top),
        };
        fail!("{}: {cause}", self.lines.shown())
    }
}
