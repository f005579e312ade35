//! What to say of a line that is refused.

use super::{has_comma_in_digits, is_space};
use crate::text::{excerpt, quoted};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

pub const NO_INPUT: &str = "no input; expected two numbers, N K";
pub const NO_K: &str = "K is missing; expected two numbers, N K";
pub const CASE_COUNT: &str = "one number above the pairs; remove a case count, or add its K";
pub const SPLIT_PAIRS: &str = "more input after N and K on a line each; put each pair on one line";
pub const SECOND_PAIR: &str = "a second pair; expected only one";

pub enum Refusal<'a> {
    NotACell(&'a str),
    ThirdWord(&'a str),
    Comma,
}

impl Refusal<'_> {
    pub fn cause(&self, line: &str, top: u32) -> String {
        // These two explain whatever else is wrong with the line.
        if line.contains(|c: char| c == '\u{fffd}' || c.is_control() && !is_space(c)) {
            return "binary data; expected text in UTF-8, or in UTF-16 with a byte order mark"
                .into();
        }
        if has_comma_in_digits(line) {
            return "a comma between digits could make one number or two; \
                    leave it out of a number, and put a space between N and K"
                .into();
        }
        match *self {
            Self::Comma => "an extra comma; expected two numbers, N K".into(),
            Self::ThirdWord(word) if is_whole(word) => {
                "a third number; expected one pair, N K, a line".into()
            }
            Self::NotACell(word) if is_whole(word) => {
                format!("{} is out of range; N and K must be in 0..={top}", excerpt(word))
            }
            Self::NotACell(word) if is_whole(&word.replacen('.', "", 1)) => {
                format!("{} is a decimal; expected a whole number", quoted(word))
            }
            Self::NotACell(word) | Self::ThirdWord(word) => {
                format!("{} is not a number in the digits 0-9", quoted(word))
            }
        }
    }
}

fn is_whole(word: &str) -> bool {
    word.parse::<i64>().err().is_none_or(|error| matches!(error.kind(), PosOverflow | NegOverflow))
}
