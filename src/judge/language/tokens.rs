//! The words and the loops of a source in a language with braces.

use std::ops::RangeInclusive;

pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and punctuation, without comments and literals.
pub fn tokens(mut source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| source.starts_with(open)) {
            let mut inside = source[open.len()..].chars();
            while !inside.as_str().starts_with(close) {
                match inside.next() {
                    Some('\\') if first != '/' => drop(inside.next()),
                    Some(_) => {}
                    None => return tokens,
                }
            }
            source = &inside.as_str()[close.len()..];
            continue;
        }
        let name_length = source.find(|c| !is_in_name(c)).unwrap_or(source.len());
        let token;
        (token, source) = source.split_at(name_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
    }
    tokens
}

/// The shape of a source, by line numbers.
pub struct Outline {
    /// The lines that hold more than braces and comments, in order.
    code: Vec<usize>,
    /// Each loop that has braces, from its head to its last brace. Inner ones come first.
    loops: Vec<RangeInclusive<usize>>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let breaks = Vec::from_iter(source.match_indices('\n').map(|(at, _)| at));
        let line_of = |token: &str| {
            let offset = token.as_ptr().addr() - source.as_ptr().addr();
            1 + breaks.partition_point(|&at| at < offset)
        };
        let code = tokens.iter().filter(|token| !["{", "}", ";"].contains(token));
        let code = code.map(|token| line_of(token)).collect();

        let mut loops = Vec::new();
        // For each open brace, the word that starts its loop.
        let mut open = Vec::new();
        for (i, &token) in tokens.iter().enumerate() {
            if token == "{" {
                open.push(loop_word(&tokens[..i]));
            } else if token == "}" {
                loops.extend(open.pop().flatten().map(|head| line_of(head)..=line_of(token)));
            }
        }
        Self { code, loops }
    }

    pub fn has_code(&self, line: usize) -> bool {
        self.code.binary_search(&line).is_ok()
    }

    /// The innermost loop that holds `line`.
    pub fn loop_at(&self, line: usize) -> Option<RangeInclusive<usize>> {
        self.loops.iter().find(|lines| lines.contains(&line)).cloned()
    }
}

/// The first word of the loop's head that `tokens` end with, if they end with one.
fn loop_word<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    for &token in tokens.iter().rev() {
        match token {
            ")" => depth += 1,
            "(" => depth -= 1,
            "for" | "while" | "do" | "repeat" if depth == 0 => return Some(token),
            _ if depth <= 0 => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_belongs_to_its_innermost_loop() {
        let outline = Outline::of(
            "void f() {
            while (g(\"}\"))
            {
                for (int x : new int[] {1,
                        2}) { // }
                    if (x > 0) {
                        h('{');
                    }
                } // for
                do {
                } while (x);
            }
            }",
        );
        let loops = [1, 3, 8, 9, 11, 12, 13].map(|line| outline.loop_at(line));
        let (inner, outer) = (Some(4..=9), Some(2..=12));
        assert_eq!(loops, [None, outer.clone(), inner.clone(), inner, Some(10..=11), outer, None]);
        assert!((1..=13).filter(|&line| !outline.has_code(line)).eq([3, 8, 9, 12, 13]));
    }
}
