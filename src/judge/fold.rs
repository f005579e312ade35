//! Long text made short and safe to print, with every cut marked.

use super::language::trace::exception;
use crate::text::{counted, escaped, excerpt};

const LONGEST_LINE: usize = 200;
/// A terminal's usual 80 columns, less the indent.
const PROSE_WIDTH: usize = 78;
/// How many bytes are kept of each end of a long output.
const END: usize = 2048;

/// All that a diagnosis needs of an output.
pub fn ends(text: &str) -> String {
    if text.len() <= 2 * END {
        return text.into();
    }
    let (start, end) = (&text.as_bytes()[..END], &text.as_bytes()[text.len() - END..]);
    format!("{}\n...\n{}", String::from_utf8_lossy(start), String::from_utf8_lossy(end))
}

pub fn printable(line: &str) -> String {
    escaped(&line.replace('\t', "    "), LONGEST_LINE)
}

/// A program's output; if it is long, only its start, its end and the words around `focus`.
pub fn output(text: &str, focus: usize) -> Vec<String> {
    let count = text.split_ascii_whitespace().count();
    let rows = text.trim_ascii_end().lines().count();
    if count == 0 {
        return vec!["(nothing)".into()];
    }
    let is_shown =
        |i: usize| count <= 30 && rows <= 6 || i < 3 || i + 2 >= count || i.abs_diff(focus) <= 3;
    let (mut lines, mut end, mut hidden) = (Vec::new(), 0, 0);
    for line in text.trim_ascii_end().lines() {
        let (mut next, words) = (end, line.split_ascii_whitespace());
        end += words.clone().count();
        // A mark for one hidden word would be longer than the word.
        let is_alone =
            |i: usize| (i == next || is_shown(i - 1)) && (i + 1 == end || is_shown(i + 1));
        let is_kept = |i: usize| is_shown(i) || end > next + 1 && is_alone(i);
        let shown = Vec::from_iter((next..).zip(words).filter(|&(i, _)| is_kept(i)));
        // One blank line is worth showing, but a run of them could go on for ever.
        let is_lone_blank = next == end && hidden == 0 && lines.last() != Some(&String::new());
        if !is_lone_blank && shown.is_empty() {
            hidden += 1;
            continue;
        }
        if hidden > 0 {
            lines.push(format!("[{}]", counted(std::mem::take(&mut hidden), "more line")));
        }
        let is_short = line.len() <= PROSE_WIDTH;
        if is_short || line.len() <= LONGEST_LINE && shown.len() == end - next {
            lines.push(printable(line.trim_ascii_end()));
            continue;
        }
        let mut parts = Vec::new();
        for (i, word) in shown {
            parts.extend((i > next).then(|| format!("[{} more]", i - next)));
            parts.push(excerpt(word));
            next = i + 1;
        }
        parts.extend((end > next).then(|| format!("[{} more]", end - next)));
        lines.push(parts.join(" "));
    }
    lines
}

/// The few lines of standard error that lead to its exception, or else its last ones.
pub fn stderr(text: &str) -> Vec<String> {
    const SHOWN: usize = 4;
    let all = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let at = exception(text).and_then(|said| all.iter().rposition(|line| line.contains(said)));
    let end = at.map_or(all.len(), |at| (at + 1).max(SHOWN).min(all.len()));
    part(&all, end.saturating_sub(SHOWN), SHOWN)
}

/// At most `count` of `all` lines, from `start` on.
pub fn part(all: &[&str], start: usize, count: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(all.iter().skip(start).take(count).map(|line| printable(line)));
    if start > 0 {
        lines.insert(0, "...".into());
    }
    lines.extend((start + count < all.len()).then(|| "...".into()));
    lines
}

/// In a terminal's columns. Korean takes two for a syllable, even where a Mac stores it in parts.
pub fn width(text: &str) -> usize {
    let columns = |c: char| match c {
        '\u{1160}'..='\u{11ff}' => 0,
        '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' => 2,
        _ => 1,
    };
    text.chars().map(columns).sum()
}

/// Sentences, wrapped to fit a terminal once indented. A line break in `text` stays.
pub fn paragraph(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for given in text.lines() {
        let mut line = String::new();
        for piece in pieces(given.trim()) {
            if !line.is_empty() && width(&line) + 1 + width(&piece) > PROSE_WIDTH {
                lines.push(std::mem::take(&mut line));
            }
            line = if line.is_empty() { piece } else { format!("{line} {piece}") };
        }
        lines.push(line);
    }
    lines
}

/// The words of `line`. A short quotation counts as one, and so do the two numbers of an input.
fn pieces(line: &str) -> Vec<String> {
    let is_number = |word: &str| word.trim_end_matches([',', '.']).parse::<u32>().is_ok();
    let ends_a_quotation = |word: &&str| word.trim_end_matches([',', '.']).ends_with('"');
    let words = Vec::from_iter(line.split(' '));
    let mut rest = &words[..];
    let mut pieces = Vec::new();
    while let Some(first) = rest.first() {
        let mut count = match rest {
            _ if first.starts_with('"') => rest.iter().position(ends_a_quotation).unwrap_or(0) + 1,
            [_, second, ..] if first.parse::<u32>().is_ok() && is_number(second) => 2,
            _ => 1,
        };
        if width(&rest[..count].join(" ")) > PROSE_WIDTH {
            count = 1;
        }
        pieces.push(printable(&rest[..count].join(" ")));
        rest = &rest[count..];
    }
    pieces
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_folded_line_is_whole_or_marked() {
        let pairs = String::from_iter((0..40).map(|i| format!("{i} 1\n")));
        assert_eq!(super::output(&pairs, 1), ["0 1", "1 1", "2 1", "[36 more lines]", "39 1"]);
        let long = format!("a b\n{}\nz", "7 ".repeat(40));
        assert_eq!(super::output(&long, 0), ["a b", "7 7 [37 more] 7", "z"]);
        assert_eq!(super::output(" 4  2\n\n\n\n5\n\n", 0), [" 4  2", "", "[2 more lines]", "5"]);
    }

    #[test]
    fn a_short_line_is_never_folded() {
        let shown = super::output(&"2 : 3 : 3\n".repeat(40), 0);
        assert_eq!(shown, ["2 : 3 : 3", "[38 more lines]", "2 : 3 : 3"]);
    }

    #[test]
    fn only_the_ends_of_a_long_output_are_kept() {
        assert_eq!(super::ends("4\n2\n"), "4\n2\n");
        let kept = super::ends(&format!("first{}last", "답".repeat(100_000)));
        assert!(kept.len() < 5000 && kept.starts_with("first") && kept.ends_with("last"));
        assert!(kept.contains("\n...\n"));
    }

    #[test]
    fn a_long_trace_is_cut_to_its_exception() {
        let java = format!("Error\n{}", " at f\n".repeat(500));
        assert_eq!(super::stderr(&java), ["Error", " at f", " at f", " at f", "..."]);
        let python = format!("{}Error", " at f\n".repeat(500));
        assert_eq!(super::stderr(&python), ["...", " at f", " at f", " at f", "Error"]);
    }

    #[test]
    fn prose_fills_78_columns_and_a_korean_letter_takes_two() {
        let wrapped = |start: &str, end: &str| super::paragraph(&format!("{start} {end}"));
        for start in ["x".repeat(73), "가".repeat(36) + "x"] {
            assert_eq!(wrapped(&start, "답답"), [format!("{start} 답답")]);
            assert_eq!(wrapped(&start, "답답. Yes"), [&start, "답답. Yes"]);
            assert_eq!(wrapped(&start, r#""5 10 9", not"#), [&start, r#""5 10 9", not"#]);
            assert_eq!(wrapped(&start, "5 17."), [&start, "5 17."]);
            assert_eq!(wrapped(&start, "5, 17"), [&format!("{start} 5,"), "17"]);
        }
        let long = format!("\"{}\"", "ab ".repeat(40));
        assert_eq!(super::paragraph(&long).len(), 2);
        assert_eq!(super::paragraph("a\nb"), ["a", "b"]);
    }
}
