//! Long text made short and safe to print, with every cut marked.

use crate::text::{counted, escaped, excerpt};

const LONGEST_LINE: usize = 200;

pub fn printable(line: &str) -> String {
    escaped(&line.replace('\t', "    "), LONGEST_LINE)
}

/// A program's output; if it is long, only its start, its end and the words around `focus`.
pub fn output(text: &str, focus: usize) -> Vec<String> {
    let count = text.split_ascii_whitespace().count();
    if count == 0 {
        return vec!["(nothing)".into()];
    }
    let is_shown = |i: usize| count <= 30 || i < 3 || i + 2 >= count || i.abs_diff(focus) <= 3;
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

/// Standard error, with the frames of a recursion shown once.
pub fn trace(text: &str) -> Vec<String> {
    let all: Vec<&str> = text.trim().lines().collect();
    let (mut rest, mut lines) = (&all[..], Vec::new());
    while !rest.is_empty() {
        let rounds = |size: usize| {
            rest.chunks(size).take_while(|round| rest.get(..size) == Some(round)).count()
        };
        let cycle = (1..=6).map(|size| (size, rounds(size))).find(|&(_, rounds)| rounds > 2);
        let (size, rounds) = cycle.unwrap_or((1, 1));
        lines.extend(rest[..size].iter().map(|line| printable(end_of(line))));
        if rounds > 1 {
            lines.push(format!("[{} above, {} more times]", counted(size, "line"), rounds - 1));
        }
        rest = &rest[size * rounds..];
    }
    // Java names the cause at the top of a trace, Python at the end.
    ends(lines, 6, 10, 17)
}

fn end_of(line: &str) -> &str {
    let start = line.char_indices().nth_back(LONGEST_LINE - 1);
    &line[start.map_or(0, |(at, _)| at)..]
}

/// All of up to `most` lines, or else the `first` few and the `last` few.
pub fn ends(mut lines: Vec<String>, first: usize, last: usize, most: usize) -> Vec<String> {
    if lines.len() > most {
        lines.splice(first..lines.len() - last, ["...".into()]);
    }
    lines
}

/// Sentences, wrapped to fit 100 columns once indented. A line break in `text` stays.
pub fn paragraph(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for given in text.lines() {
        let mut line = String::new();
        for word in given.split(' ').map(printable) {
            if !line.is_empty() && line.len() + 1 + word.len() > 98 {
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
    fn repeated_frames_are_shown_once() {
        let trace = format!("Error\n{}at main", "at f\nat g\n".repeat(500));
        let folded = ["Error", "at f", "at g", "[2 lines above, 499 more times]", "at main"];
        assert_eq!(super::trace(&trace), folded);
    }
}
