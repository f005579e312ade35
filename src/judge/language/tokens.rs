//! The words and the loops of a source in a language with braces.

use std::iter;
use std::ops::RangeInclusive;

const QUOTES: [&str; 3] = ["\"\"\"", "\"", "'"];

pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Whose comments and literals a source has.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    C,
    Java,
    Kotlin,
}

/// Names, numbers and punctuation, without comments and literals.
pub fn tokens(source: &str, syntax: Syntax) -> Vec<&str> {
    let mut reader = Reader { rest: source, syntax };
    iter::from_fn(|| reader.token()).collect()
}

struct Reader<'a> {
    rest: &'a str,
    syntax: Syntax,
}

impl<'a> Reader<'a> {
    fn token(&mut self) -> Option<&'a str> {
        loop {
            self.rest = self.rest.trim_start();
            if self.takes("//") {
                self.up_to("\n");
            } else if self.takes("/*") {
                self.up_to("*/");
            } else if ["R\"", "LR\"", "u8R\"", "uR\"", "UR\""].iter().any(|it| self.takes(it)) {
                let mark = self.up_to("(");
                self.up_to(&format!("){mark}\""));
            } else if let Some(quote) = QUOTES.into_iter().find(|quote| self.takes(quote)) {
                self.skip_literal(quote);
            } else {
                return self.word();
            }
        }
    }

    fn word(&mut self) -> Option<&'a str> {
        let first = self.rest.chars().next()?;
        // A number may have separators, as in 100'001.
        let is_part = |c: char| is_in_name(c) || c == '\'' && first.is_ascii_digit();
        let length = self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(length.max(first.len_utf8()));
        Some(word)
    }

    /// A lone quote, as in `#error don't`, hides no more than its line.
    fn skip_literal(&mut self, quote: &str) {
        let (is_block, is_kotlin) = (quote.len() > 1, self.syntax == Syntax::Kotlin);
        while !self.rest.is_empty() && !self.takes(quote) && (is_block || !self.takes("\n")) {
            if is_kotlin && self.takes("${") {
                self.skip_template();
                continue;
            }
            // Kotlin's blocks have no escapes.
            let is_escape = self.rest.starts_with('\\') && !(is_kotlin && is_block);
            let mut chars = self.rest.chars();
            chars.nth(is_escape.into());
            self.rest = chars.as_str();
        }
    }

    fn skip_template(&mut self) {
        while let Some(token) = self.token().filter(|&token| token != "}") {
            if token == "{" {
                self.skip_template();
            }
        }
    }

    /// Moves past `text`, if that comes next.
    fn takes(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    /// Moves past the next `end`, and gives what came before it.
    fn up_to(&mut self, end: &str) -> &'a str {
        let before;
        (before, self.rest) = self.rest.split_once(end).unwrap_or_default();
        before
    }
}

/// The shape of a source, by line numbers.
pub struct Outline {
    /// The lines that hold more than braces and comments, in order.
    code: Vec<usize>,
    /// Each loop that has braces, from its head to its last brace. Inner ones come first.
    loops: Vec<RangeInclusive<usize>>,
}

impl Outline {
    pub fn of(source: &str, syntax: Syntax) -> Self {
        let tokens = tokens(source, syntax);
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
            Syntax::Java,
        );
        let loops = [1, 3, 8, 9, 11, 12, 13].map(|line| outline.loop_at(line));
        let (inner, outer) = (Some(4..=9), Some(2..=12));
        assert_eq!(loops, [None, outer.clone(), inner.clone(), inner, Some(10..=11), outer, None]);
        assert!((1..=13).filter(|&line| !outline.has_code(line)).eq([3, 8, 9, 12, 13]));
    }

    #[test]
    fn a_literal_hides_its_own_text_and_no_more() {
        let cases = [
            (Syntax::C, "a 100'001 { 0xff'ff'ff }", "a 100'001 { 0xff'ff'ff }"),
            (Syntax::C, r"a u8'}' L'\'' b", "a u8 L b"),
            (Syntax::C, "a R\"(\" }\n \\)\" b u8R\"x( )\" } )x\" c", "a b c"),
            (Syntax::C, "#error don't {\nb", "# error don b"),
            (Syntax::C, "a \"${\" b \"\\\n}\" c", "a b c"),
            (Syntax::Java, "a \"\"\"\n\" } \\\"\"\" ${ \"\"\" b", "a b"),
            (Syntax::Kotlin, r#"a "${f("}", '"') { "{" }} }" b "\${" c"#, "a b c"),
            (Syntax::Kotlin, "a \"\"\"}\n\\\"\"\" b", "a b"),
            (Syntax::Kotlin, "a \"${ \"", "a"),
        ];
        for (syntax, source, wanted) in cases {
            assert_eq!(tokens(source, syntax).join(" "), wanted, "{source}");
        }
    }
}
