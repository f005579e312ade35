//! Taking a command line apart.

use crate::error::fail;
use crate::input;
use crate::problem::{PROBLEMS, Pair, Problem};
use crate::text::quoted;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

/// The arguments not yet taken. Options may stand anywhere before a `--`.
pub struct Args {
    words: Vec<OsString>,
    /// What follows `--`, if there is one. None of it is ever an option.
    pub after_dashes: Option<Vec<OsString>>,
}

impl Args {
    pub fn new(mut words: Vec<OsString>) -> Self {
        let dashes = words.iter().position(|word| word == "--");
        let after_dashes = dashes.map(|at| words.drain(at..).skip(1).collect());
        Self { words, after_dashes }
    }

    pub fn first(&self) -> Option<&OsStr> {
        self.words.first().map(OsString::as_os_str)
    }

    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    /// Makes one value of the two numbers in `NAME 5 17` or `NAME=5 17`.
    pub fn join_numbers_after(&mut self, name: &str) {
        let is_number = |word: &str| word.trim_end_matches(',').parse::<i64>().is_ok();
        let words = Vec::from_iter(self.words.iter().map(|word| word.to_string_lossy()));
        let is_first = |&i: &usize| match words[i].split_once('=') {
            Some((option, value)) => option == name && is_number(value),
            None => i > 0 && words[i - 1] == name && is_number(&words[i]),
        };
        if let Some(i) =
            (0..words.len().saturating_sub(1)).find(is_first).filter(|i| is_number(&words[i + 1]))
        {
            self.words[i] = format!("{} {}", words[i], words[i + 1]).into();
            self.words.remove(i + 1);
        }
    }

    /// Takes the first word if it is `name`.
    pub fn word(&mut self, name: &str) -> bool {
        let found = self.first().is_some_and(|word| word == name);
        self.words.drain(..usize::from(found));
        found
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < before
    }

    /// Takes `NAME VALUE` or `NAME=VALUE`.
    pub fn value(&mut self, name: &str) -> io::Result<Option<String>> {
        let is_it = |word: &OsString| word.to_string_lossy().split('=').next() == Some(name);
        let Some(at) = self.words.iter().position(is_it) else {
            return Ok(None);
        };
        let word = self.words.remove(at);
        let value = match word.to_string_lossy().split_once('=') {
            Some((_, value)) => value.to_owned(),
            None if at < self.words.len() => self.words.remove(at).to_string_lossy().into_owned(),
            None => fail!("{name} needs a value"),
        };
        if self.words.iter().any(is_it) {
            fail!("{name} is given twice");
        }
        Ok(Some(value))
    }

    /// Takes the problem's number. Call it once every known option has been taken.
    pub fn problem(&mut self) -> io::Result<&'static Problem> {
        // "-5" is a number out of range, not an option.
        let is_option = |word: &&OsString| match word.as_encoded_bytes() {
            [b'-', next, ..] => !next.is_ascii_digit(),
            _ => false,
        };
        if let Some(option) = self.words.iter().find(is_option) {
            let hint = if Path::new(option).is_file() {
                "put ./ before that file's name"
            } else {
                "see --help"
            };
            fail!("unknown option {}; {hint}", quoted(&option.to_string_lossy()));
        }
        if let Some(problem) = PROBLEMS.iter().find(|problem| self.word(problem.id)) {
            return Ok(problem);
        }
        let ids = PROBLEMS.each_ref().map(|problem| problem.id).join(", ");
        match self.first().map(OsStr::to_string_lossy) {
            Some(word) => fail!("unknown problem {}; expected one of {ids}", quoted(&word)),
            None => fail!("PROBLEM is missing; expected one of {ids}"),
        }
    }

    pub fn rest(mut self) -> Vec<OsString> {
        self.words.extend(self.after_dashes.into_iter().flatten());
        self.words
    }

    /// The rest as a pair, or `None` if nothing is left.
    pub fn pair(self, problem: &Problem) -> io::Result<Option<Pair>> {
        let words = self.rest();
        if words.is_empty() {
            return Ok(None);
        }
        let text = words.join(OsStr::new(" "));
        input::parse_pair(&text.to_string_lossy(), problem.top, "arguments").map(Some)
    }
}
