//! One line for each of several files, in columns.

use super::{Report, reason};
use crate::judge::fold::width;
use crate::judge::verdict::Verdict;
use std::collections::BTreeMap;
use std::io;

/// In place of the verdict of a file that could not be judged.
const ERROR: &str = "error";

pub struct List {
    file_width: usize,
    colour: bool,
    /// How many files got each verdict, by its short name.
    counts: BTreeMap<&'static str, usize>,
}

impl List {
    pub fn new(files: &[String], colour: bool) -> Self {
        let file_width = files.iter().map(|file| width(file)).max().unwrap_or(0);
        Self { file_width, colour, counts: BTreeMap::new() }
    }

    pub fn line(&mut self, file: &str, report: &io::Result<Report>) -> String {
        let (verdict, shown, summary) = match report {
            Ok(report) => {
                (Some(report.verdict), report.verdict(self.colour), report.summary.clone())
            }
            Err(error) => (None, ERROR.into(), error.to_string()),
        };
        *self.counts.entry(verdict.map_or(ERROR, Verdict::short_name)).or_default() += 1;
        let plain = verdict.map_or(ERROR.into(), reason::verdict);
        let gap = width(&reason::verdict(Verdict::MemoryLimit)) - width(&plain);
        let file_gap = self.file_width - width(file);
        format!("{shown}{:gap$}  {file}{:file_gap$}  {summary}\n", "", "")
    }

    /// As in `2 AC, 1 WA`.
    pub fn totals(&self) -> String {
        let counts = self.counts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        Vec::from_iter(counts).join(", ") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_and_verdicts_are_counted() {
        let mut list = List::new(&["a.c".into(), "숨바꼭질.py".into()], false);
        let report = |verdict| Ok(Report { verdict, lines: Vec::new(), summary: "text".into() });
        let lines = [
            list.line("a.c", &report(Verdict::WrongAnswer)),
            list.line("숨바꼭질.py", &report(Verdict::MemoryLimit)),
            list.line("\u{1100}\u{1161}.c", &report(Verdict::WrongAnswer)),
            list.line("a.c", &Err(io::Error::other("text"))),
        ];
        let wanted = [
            "WA (틀렸습니다)    a.c          text\n",
            "MLE (메모리 초과)  숨바꼭질.py  text\n",
            "WA (틀렸습니다)    \u{1100}\u{1161}.c         text\n",
            "error              a.c          text\n",
        ];
        assert_eq!(lines, wanted);
        assert_eq!(list.totals(), "1 MLE, 2 WA, 1 error\n");
    }
}
