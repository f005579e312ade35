//! Bytes to pairs `N K`, or an error that names the cause.

use crate::text::{self, fail, quoted};
use std::fmt;
use std::io::{self, BufRead};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

const LONGEST_LINE: usize = 4096;
const CTRL_Z: char = '\u{1a}';
const BINARY: &str = "binary data; expected text in UTF-8, or in UTF-16 with a byte order mark";
const NO_K: &str = "K is missing; expected two numbers, N K";

/// One input: the seeker's cell and the target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub n: u32,
    pub k: u32,
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.n, self.k)
    }
}

/// A pair given on the command line, where `place` says in which arguments.
pub fn parse_pair(text: &str, top: u32, place: &str) -> io::Result<Pair> {
    let cause = match parse_line(text, top) {
        Ok(Line::Pair(pair)) => return Ok(pair),
        Ok(Line::Lone(_)) => NO_K.into(),
        Ok(Line::Blank) => "no input; expected two numbers, N K".into(),
        Err(cause) => cause,
    };
    fail!("{place} {}: {cause}", quoted(text))
}

/// Reads one pair a line, or a single pair on two lines, in constant memory.
pub struct Reader<'a> {
    text: Box<dyn BufRead + 'a>,
    top: u32,
    line: Vec<u8>,
    line_number: u64,
    after_carriage_return: bool,
    after_ctrl_z: bool,
    ended: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: impl BufRead + 'a, top: u32) -> io::Result<Self> {
        Ok(Self {
            text: text::decoded(bytes)?,
            top,
            line: Vec::new(),
            line_number: 0,
            after_carriage_return: false,
            after_ctrl_z: false,
            ended: false,
        })
    }

    /// The first pair. N and K on a line each count only as the whole input, which is awaited
    /// unless it is being `typed`: with more to come, the first could be a count of cases.
    pub fn first(&mut self, typed: bool) -> io::Result<Pair> {
        let n = match self.next_numbers()? {
            Line::Pair(pair) => return Ok(pair),
            Line::Lone(n) => n,
            Line::Blank => fail!("no input; expected a line with two numbers, N K"),
        };
        let place = self.place();
        match self.next_numbers()? {
            Line::Blank => fail!("{place}: {NO_K}"),
            Line::Pair(_) => {
                fail!("{place}: a lone number above the pairs; remove a case count, or add its K")
            }
            Line::Lone(k) if typed || self.next_numbers()? == Line::Blank => Ok(Pair { n, k }),
            Line::Lone(_) => fail!(
                "{}: more input after N and K on a line each; put each pair on one line",
                self.place()
            ),
        }
    }

    /// A pair after the first, or `None` at the end.
    pub fn next(&mut self) -> io::Result<Option<Pair>> {
        match self.next_numbers()? {
            Line::Pair(pair) => Ok(Some(pair)),
            Line::Lone(_) => fail!("{}: {NO_K}", self.place()),
            Line::Blank => Ok(None),
        }
    }

    /// The first pair, which must also be the last.
    pub fn only(&mut self, typed: bool) -> io::Result<Pair> {
        let pair = self.first(typed)?;
        if !typed && self.next()?.is_some() {
            fail!("{}: a second pair; expected only one", self.place());
        }
        Ok(pair)
    }

    fn place(&self) -> String {
        let text = String::from_utf8_lossy(&self.line);
        format!("line {}: {}", self.line_number, quoted(text.trim()))
    }

    /// The next line that holds anything; `Blank` only at the end.
    fn next_numbers(&mut self) -> io::Result<Line> {
        while !self.ended {
            self.read_line()?;
            let Ok(mut text) = std::str::from_utf8(&self.line) else {
                fail!("{}: {BINARY}", self.place());
            };
            let closed = self.after_ctrl_z;
            if let Some(rest) = text.trim_end().strip_suffix(CTRL_Z) {
                (text, self.after_ctrl_z) = (rest.trim_end_matches(CTRL_Z), true);
            }
            match parse_line(text, self.top) {
                Ok(Line::Blank) => {}
                Ok(_) if closed => fail!("{}: more input after a closing Ctrl-Z", self.place()),
                Ok(line) => return Ok(line),
                Err(cause) => fail!("{}: {cause}", self.place()),
            }
        }
        Ok(Line::Blank)
    }

    /// Reads up to an LF, a CR or both, and never waits to see whether an LF follows a CR.
    fn read_line(&mut self) -> io::Result<()> {
        self.line.clear();
        self.line_number += 1;
        loop {
            let bytes = self.text.fill_buf()?;
            if std::mem::take(&mut self.after_carriage_return) && bytes.starts_with(b"\n") {
                self.text.consume(1);
                continue;
            }
            self.ended = bytes.is_empty();
            let bytes = &bytes[..bytes.len().min(LONGEST_LINE + 1)];
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.line.extend(&bytes[..end.unwrap_or(bytes.len())]);
            self.after_carriage_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.text.consume(used);
            if self.line.len() > LONGEST_LINE {
                let binary = self.line.contains(&0);
                let note = if binary { ", of binary data" } else { "" };
                fail!("{}: a line over 4 KiB{note}", self.place());
            }
            if self.ended || end.is_some() {
                return Ok(());
            }
        }
    }
}

#[derive(PartialEq)]
enum Line {
    Blank,
    Lone(u32),
    Pair(Pair),
}

/// Any Unicode space, and the invisible ones that come along from web pages.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn parse_line(text: &str, top: u32) -> Result<Line, String> {
    let is_binary = |c: char| c == char::REPLACEMENT_CHARACTER || c.is_control() && !is_space(c);
    parse_numbers(text, top).map_err(|cause| match text.contains(is_binary) {
        true => BINARY.into(),
        false => cause,
    })
}

fn parse_numbers(text: &str, top: u32) -> Result<Line, String> {
    let mut commas = text.bytes().zip(0..).filter(|&(byte, _)| byte == b',');
    let comma = commas.next().map(|(_, at)| (&text[..at], &text[at + 1..]));
    if comma.is_some() {
        let tight = |w: &[u8]| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit();
        if text.as_bytes().windows(3).any(tight) {
            return Err("a comma between digits could make one number or two; \
                 leave it out of a number, and put a space between N and K"
                .into());
        }
    }

    let mut line = Line::Blank;
    let words = text.split(|c| is_space(c) || c == ',');
    for word in words.filter(|word| !word.is_empty()) {
        line = match line {
            Line::Blank => Line::Lone(parse_cell(word, top)?),
            Line::Lone(n) => {
                let k = parse_cell(word, top)?;
                Line::Pair(Pair { n, k })
            }
            Line::Pair(_) if word.parse::<i128>().is_ok() => {
                return Err("a third number; expected one pair, N K, a line".into());
            }
            Line::Pair(_) => return Err(not_a_number(word)),
        };
    }

    let filled = |side: &str| !side.chars().all(is_space);
    match comma {
        Some((before, after)) if !filled(before) || !filled(after) || commas.next().is_some() => {
            Err("a stray comma; expected two numbers, N K".into())
        }
        _ => Ok(line),
    }
}

fn parse_cell(word: &str, top: u32) -> Result<u32, String> {
    match word.parse::<i64>() {
        Ok(cell) if (0..=top.into()).contains(&cell) => Ok(cell as u32),
        Err(error) if !matches!(error.kind(), PosOverflow | NegOverflow) => Err(not_a_number(word)),
        _ => Err(format!("{} is out of range; N and K must be in 0..={top}", text::excerpt(word))),
    }
}

fn not_a_number(word: &str) -> String {
    if word.replacen('.', "", 1).parse::<i128>().is_ok() {
        format!("{} is a decimal; expected a whole number", quoted(word))
    } else {
        format!("{} is not a number in the digits 0-9", quoted(word))
    }
}
