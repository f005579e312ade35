//! Long text made short and safe to print, with every cut marked.

use crate::judge::diagnose::exception;
use crate::text::{counted, escaped, excerpt};

const LONGEST_LINE: usize = 200;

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
    let (mut lines, mut start, mut hidden) = (Vec::new(), 0, 0);
    for line in text.trim_ascii_end().lines() {
        let words = Vec::from_iter((start..).zip(line.split_ascii_whitespace()));
        start += words.len();
        // One blank line is worth showing, but a run of them could go on for ever.
        let is_lone_blank = words.is_empty() && hidden == 0 && lines.last() != Some(&String::new());
        if !is_lone_blank && !words.iter().any(|&(i, _)| is_shown(i)) {
            hidden += 1;
            continue;
        }
        if hidden > 0 {
            lines.push(format!("[{}]", counted(std::mem::take(&mut hidden), "more line")));
        }
        if line.len() <= LONGEST_LINE && words.iter().all(|&(i, _)| is_shown(i)) {
            lines.push(printable(line.trim_ascii_end()));
            continue;
        }
        let stretches = words.chunk_by(|a, b| !is_shown(a.0) && !is_shown(b.0));
        let shown = stretches.map(|stretch| match stretch {
            [(_, word)] => excerpt(word),
            _ => format!("[{} more]", stretch.len()),
        });
        lines.push(Vec::from_iter(shown).join(" "));
    }
    lines
}

/// The few lines of standard error that lead to its exception, or else its last ones.
pub fn stderr(text: &str) -> Vec<String> {
    const SHOWN: usize = 4;
    let all = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let at = exception(text).and_then(|said| all.iter().rposition(|line| line.contains(said)));
    let end = at.map_or(all.len(), |at| (at + 1).max(SHOWN).min(all.len()));
    let start = end.saturating_sub(SHOWN);
    let mut lines = Vec::from_iter(all[start..end].iter().map(|line| printable(line)));
    if start > 0 {
        lines.insert(0, "...".into());
    }
    lines.extend((end < all.len()).then(|| "...".into()));
    lines
}

/// Sentences, wrapped to fit 100 columns once indented. A line break in `text` stays.
pub fn paragraph(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for given in text.lines() {
        let mut line = String::new();
        for word in given.trim().split(' ').map(printable) {
            if !line.is_empty() && line.chars().count() + 1 + word.len() > 98 {
                lines.push(std::mem::take(&mut line));
            }
            line = if line.is_empty() { word } else { format!("{line} {word}") };
        }
        lines.push(line);
    }
    lines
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
    fn a_long_trace_is_cut_to_its_exception() {
        let java = format!("Error\n{}", " at f\n".repeat(500));
        assert_eq!(super::stderr(&java), ["Error", " at f", " at f", " at f", "..."]);
        let python = format!("{}Error", " at f\n".repeat(500));
        assert_eq!(super::stderr(&python), ["...", " at f", " at f", " at f", "Error"]);
    }
}
