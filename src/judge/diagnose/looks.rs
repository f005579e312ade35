//! Where a program was when it neared a limit, from the looks at its stack.

use crate::judge::language::{Build, Outline, Program, Source, trace};
use crate::judge::process::{LOOKS_AT, Purpose};
use crate::judge::runner::{Runner, Stop};
use crate::judge::verdict::{Reason, Trial};
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

/// Fewer looks than this, or looks that are further apart than so many lines, say nothing.
const ENOUGH_LOOKS: usize = 3;
const LONGEST_SPAN: usize = 12;
const LONGEST_COLLECTION: Duration = Duration::from_secs(5);

/// Line numbers.
type Span = RangeInclusive<usize>;

pub struct Place {
    pub file: String,
    pub span: Span,
    /// The two ends of the span, and each line of code between them that was seen.
    pub lines: Vec<(usize, String)>,
    /// How many looks fell in the span, and how many there were.
    pub count: usize,
    pub looks: usize,
}

/// Whether a run took too much time or memory.
pub fn is_costly(trial: &Trial) -> bool {
    matches!(trial.result, Err(Reason::Time | Reason::Late | Reason::Memory))
}

/// The looks of the `failure`'s run. Where they need a `watched` program, that must fail alike.
pub fn take(runner: &Runner, watched: Option<Program>, failure: &Trial) -> io::Result<Vec<String>> {
    let Some(program) = watched.filter(|_| is_costly(failure)) else {
        return Ok(failure.run.looks.clone());
    };
    // A look may have to wait for the end of a garbage collection, which can pass a limit.
    let stop = Stop {
        time: runner.limits.time + LONGEST_COLLECTION,
        memory: 2 * runner.limits.memory,
        deadline: None,
        watched_for: Some(Purpose::Looks),
    };
    let watched = runner.with(&program).run(failure.pair, stop)?;
    Ok(if watched.verdict().is_limit() { watched.run.looks } else { Vec::new() })
}

pub fn find(build: &Build, looks: &[String]) -> io::Result<Option<Place>> {
    let stacks: io::Result<Vec<String>> = looks.iter().map(|look| build.stack_in(look)).collect();
    Ok(place(&build.program, build.recipe.source, &stacks?))
}

/// Whether a runtime's look shows only a few of the program's own calls, and so no deep recursion.
pub fn is_shallow(program: &Program, looks: &[String]) -> bool {
    let file = program.source.as_ref().and_then(|source| source.built.file_name()?.to_str());
    file.is_some_and(|file| looks.iter().any(|look| (1..10).contains(&look.matches(file).count())))
}

/// The short span of `source` that holds the most looks, or the loop whose brace they fell on.
fn place(program: &Program, source: &Source, looks: &[String]) -> Option<Place> {
    let texts = Vec::from_iter(source.text.lines().map(str::trim));
    let mut seen = Vec::from_iter(looks.iter().flat_map(|look| trace::lines_in(program, look)));
    // The first of them may be late answers to looks from long before.
    seen.drain(..seen.len().saturating_sub(LOOKS_AT.len()));
    // Kotlin numbers the lines of inlined library code from the file's end on.
    seen.retain(|number| (1..=texts.len()).contains(number));
    seen.sort();

    let outline = source.language.syntax.map(|syntax| Outline::of(&source.text, syntax));
    let has_code = |line: usize| outline.as_ref().is_none_or(|outline| outline.has_code(line));
    // A loop's jump back has the line of its last brace, so a brace stands for its whole loop.
    let reach = |line: usize| match &outline {
        Some(outline) if !has_code(line) => outline.loop_at(line).unwrap_or(line..=line),
        _ => line..=line,
    };
    let span_from = |&first: &usize| {
        let near = seen.iter().filter(|line| (first..first + LONGEST_SPAN).contains(line));
        near.map(|&line| reach(line)).fold(first..=first, join)
    };
    let count = |span: &Span| seen.iter().filter(|line| span.contains(line)).count();
    let span = seen.iter().map(span_from).max_by_key(count)?;

    let mut numbers = vec![*span.start()];
    numbers.extend(seen.iter().filter(|&&line| span.contains(&line) && has_code(line)));
    numbers.push(*span.end());
    numbers.dedup();
    let count = count(&span);
    if count < ENOUGH_LOOKS || !numbers.iter().any(|&line| has_code(line)) {
        return None;
    }
    let lines = numbers.into_iter().map(|line| (line, texts[line - 1].into())).collect();
    let file = program.source.as_ref()?.shown.clone();
    Some(Place { file, span, lines, count, looks: looks.len().max(count) })
}

fn join(a: Span, b: Span) -> Span {
    *a.start().min(b.start())..=*a.end().max(b.end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::{self, Act, Machine, program};
    use crate::judge::runner::Job;
    use crate::judge::verdict::Verdict;
    use crate::problem::Pair;

    fn java(line: usize) -> String {
        format!(
            "Full thread dump\n\n\"main\"\n State: TIMED_WAITING\n\tat Main.main(Main.java:2)\n
\"other\"\n State: RUNNABLE\n\tat java.util.ArrayList.indexOf(ArrayList.java:9)
\tat Main.f(Main.java:{line})\n\tat Main.run(Main.java:1)\n\n"
        )
    }

    /// In a file of 30 lines, where 10 and 11 hold only braces. Gives the span, the lines that are
    /// listed, the count and the looks.
    fn seen(looks: &[String]) -> String {
        let text = |line: usize| match line {
            10 => "  };\n".into(),
            11 => "} {\n".into(),
            _ => format!("  line {line} {{\n"),
        };
        let source = made_up::source("java", &String::from_iter((1..=30).map(text)));
        let Some(place) = place(&program("Main.java", "t.java"), &source, looks) else {
            return "nothing".into();
        };
        assert_eq!(place.file, "t.java");
        assert!(place.lines.iter().all(|(number, shown)| shown == text(*number).trim()));
        let listed = Vec::from_iter(place.lines.iter().map(|(number, _)| number));
        format!("{:?} {listed:?} {}/{}", place.span, place.count, place.looks)
    }

    #[test]
    fn most_looks_give_one_line_or_a_short_span() {
        let cases = [
            ([23; 5], "23..=23 [23] 5/5"),
            ([16, 5, 5, 9, 5], "5..=16 [5, 9, 16] 5/5"),
            ([17, 5, 5, 9, 5], "5..=9 [5, 9] 4/5"),
            ([8, 20, 20, 8, 20], "20..=20 [20] 3/5"),
            ([1, 1, 15, 15, 29], "nothing"),
            ([10, 9, 10, 11, 10], "9..=11 [9, 11] 5/5"),
            ([10, 10, 10, 11, 11], "nothing"),
            // Line 0 is not known, and line 31 is in a library.
            ([7, 7, 7, 0, 0], "7..=7 [7] 3/5"),
            ([7, 7, 0, 0, 0], "nothing"),
            ([30, 30, 30, 30, 31], "30..=30 [30] 4/5"),
        ];
        for (lines, wanted) in cases {
            assert_eq!(seen(&lines.map(java)), wanted, "{lines:?}");
        }
        assert_eq!(seen(&[]), "nothing");
    }

    #[test]
    fn a_look_on_a_brace_names_its_loop_from_its_head() {
        let text = format!(
            "a();\nwhile (x) {{\n{}if (y) {{\nc();\n}}\n}} // while\nd();",
            "b();\n".repeat(20)
        );
        let shown = |language: &str, lines: [usize; 5]| {
            let source = made_up::source(language, &text);
            let place = place(&program("Main.java", "t.java"), &source, &lines.map(java)).unwrap();
            let lines = place.lines.iter().map(|(number, text)| format!("{number}: {text}"));
            (Vec::from_iter(lines).join(" | "), place.span, place.count)
        };
        let whole = ("2: while (x) { | 26: } // while".to_owned(), 2..=26, 5);
        assert_eq!(shown("java", [26; 5]), whole);
        assert_eq!(shown("java", [25; 5]), whole);
        let mixed = "2: while (x) { | 3: b(); | 24: c(); | 26: } // while";
        assert_eq!(shown("java", [3, 3, 24, 26, 26]), (mixed.into(), 2..=26, 5));
        assert_eq!(shown("java", [24; 5]), ("24: c();".into(), 24..=24, 5));
        assert_eq!(shown("python", [25; 5]), ("25: }".into(), 25..=25, 5));
    }

    #[test]
    fn looks_that_java_answers_together_count_one_by_one() {
        let late = [String::new(), java(7) + &java(8), String::new(), java(7)];
        assert_eq!(seen(&late), "7..=8 [7, 8] 3/4");
        assert_eq!(seen(&[java(7).repeat(3)]), "7..=7 [7] 3/3");
        assert_eq!(seen(&[java(6).repeat(2) + &java(7).repeat(5)]), "7..=7 [7] 5/5");
    }

    #[test]
    fn only_a_look_with_a_few_calls_rules_out_a_deep_recursion() {
        let calls = |count: usize| "\tat Main.f(Main.java:3)\n".repeat(count);
        let is_shallow =
            |counts: [usize; 2]| is_shallow(&program("Main.java", "t.java"), &counts.map(calls));
        assert_eq!([[0, 1], [9, 99], [0, 0], [10, 99]].map(is_shallow), [true, true, false, false]);
    }

    #[test]
    fn the_looks_of_a_second_run_count_only_if_it_fails_alike() {
        let looks = |failure: Verdict, second: fn(&Job) -> Act| {
            let machine = Machine::new(move |job, _| second(job));
            let failure = made_up::trial(Pair { n: 9, k: 2 }, failure, 1);
            let watched = program("Main.java", "t.java");
            let looks = take(&machine.runner(2000), Some(watched), &failure).unwrap();
            (machine.log().len(), looks.len())
        };
        assert_eq!(looks(Verdict::TimeLimit, |_| Act::hangs()), (1, 1));
        assert_eq!(looks(Verdict::TimeLimit, |_| Act::swells()), (1, 1));
        assert_eq!(looks(Verdict::TimeLimit, Act::right), (1, 0));
        assert_eq!(looks(Verdict::MemoryLimit, |_| Act::dies("")), (1, 0));
        assert_eq!(looks(Verdict::WrongAnswer, |_| Act::hangs()), (0, 0));
    }
}
