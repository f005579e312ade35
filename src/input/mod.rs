//! A line to a pair `N K`.

pub mod encoding;
mod lines;
mod reader;
mod refusal;
#[cfg(test)]
mod tests;

pub use reader::{Reader, parse_pair};

use crate::problem::Pair;
use refusal::Refusal;

/// What a line holds.
enum Numbers {
    None,
    One(u32),
    Two(Pair),
}

fn parse_line(line: &str, top: u32) -> Result<Numbers, Refusal<'_>> {
    let mut numbers = Numbers::None;
    for word in line.split(|c| c == ',' || is_space(c)) {
        let cell = || match word.parse::<i64>() {
            Ok(cell) if (0..=top.into()).contains(&cell) => Ok(cell as u32),
            _ => Err(Refusal::NotACell(word)),
        };
        numbers = match numbers {
            _ if word.is_empty() => continue,
            Numbers::None => Numbers::One(cell()?),
            Numbers::One(n) => Numbers::Two(Pair { n, k: cell()? }),
            Numbers::Two(_) => return Err(Refusal::ThirdWord(word)),
        };
    }
    if line.contains(',') && !is_comma_between_n_and_k(line) {
        return Err(Refusal::Comma);
    }
    Ok(numbers)
}

/// A shortcut for the usual line. Without it, a million pairs take about 7% longer.
fn plain_pair(line: &str, top: u32) -> Option<Pair> {
    let (n, k) = line.split_once(' ')?;
    Some(Pair { n: n.parse().ok()?, k: k.parse().ok()? }).filter(|pair| pair.highest() <= top)
}

fn is_comma_between_n_and_k(line: &str) -> bool {
    let mut sides = line.split(',');
    sides.clone().count() == 2 && sides.all(|side| !is_blank(side)) && !has_comma_in_digits(line)
}

/// `100,000` could be one number or two.
fn has_comma_in_digits(line: &str) -> bool {
    line.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']))
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

/// Any Unicode space, and the invisible ones that are copied from web pages.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
