//! Where a slow program is, from a few looks at its stack while it runs.

use crate::judge::language::{Program, trace};
use crate::judge::process::Look;
use crate::judge::runner::{Runner, Stop};
use crate::judge::verdict::Trial;
use std::io;
use std::time::Duration;

pub const LOOKS: usize = 5;
/// Looks that are further apart than this many lines say nothing.
const LONGEST_SPAN: usize = 12;

pub struct Place {
    pub file: String,
    /// Each line that was seen, with its text, in order. Never empty.
    pub lines: Vec<(usize, String)>,
    /// How many looks found one of them.
    pub count: usize,
}

/// Runs a `checked` program on `plain`'s input. The looks come late, after any setting up.
pub fn take(
    runner: &Runner,
    checked: &Program,
    is_fatal: bool,
    plain: &Trial,
    stop: Stop,
) -> io::Result<Vec<Trial>> {
    // A fatal look needs a run of its own, but a native program starts its work at once.
    let (runs, most) = if is_fatal { (LOOKS, 300) } else { (1, 2000) };
    let last = (plain.run.usage.time * 4 / 5).min(Duration::from_millis(most));
    let eighths = (0..(LOOKS / runs) as u32).rev().map(|before| 8 - before);
    let looks = eighths.map(|eighths| Look { at: last * eighths / 8, is_fatal }).collect();
    let program = Program { looks, ..checked.clone() };
    let time = if is_fatal { stop.time } else { Duration::from_millis(most + 200) };
    runner.with(&program).run_all(&vec![plain.pair; runs], Stop { time, ..stop }, |_, _| false)
}

/// The lines of `source` that `looks` found, if there are enough and they are close together.
pub fn place(program: &Program, source: &str, looks: &[String]) -> Option<Place> {
    let name = program.source.as_ref()?;
    let line = |look: &String| {
        let look = name.in_users_terms(look);
        // A thread that waits for another one is not where the time goes.
        let mut threads = look.split("\n\n").filter(|thread| !thread.contains("State: WAITING"));
        threads.find_map(|thread| trace::own_lines(&name.shown, thread).next())
    };
    let mut numbers = Vec::from_iter(looks.iter().filter_map(line));
    let count = numbers.len();
    numbers.sort();
    numbers.dedup();
    if 2 * count < LOOKS || numbers[numbers.len() - 1] - numbers[0] >= LONGEST_SPAN {
        return None;
    }
    // Kotlin numbers the lines of inlined library code from the file's end on.
    let text = |number: usize| Some(source.lines().nth(number.checked_sub(1)?)?.trim().into());
    let lines = numbers.into_iter().map(|number| Some((number, text(number)?)));
    Some(Place { file: name.shown.clone(), lines: lines.collect::<Option<_>>()?, count })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::program;

    /// For looks at these lines of a file of 30, where 0 is a look that printed nothing.
    fn seen(lines: [usize; 5]) -> Option<(Vec<usize>, usize)> {
        let look = |line: usize| {
            match line {
            0 => String::new(),
            _ => format!(
                "\"main\"\n State: WAITING\n\tat Main.main(Main.java:2)\n\n\"other\"\n State: RUNNABLE
\tat java.util.ArrayList.indexOf(ArrayList.java:9)\n\tat Main.f(Main.java:{line})
\tat Main.run(Main.java:1)"
            ),
        }
        };
        let source = String::from_iter((1..=30).map(|line| format!("  line {line}\n")));
        let place = place(&program("Main.java", "t.java"), &source, &lines.map(look))?;
        assert!(place.lines.iter().all(|(number, text)| *text == format!("line {number}")));
        Some((place.lines.iter().map(|(number, _)| *number).collect(), place.count))
    }

    #[test]
    fn looks_give_one_line_a_short_span_or_nothing() {
        assert_eq!(seen([23; 5]), Some((vec![23], 5)));
        assert_eq!(seen([16, 5, 5, 9, 5]), Some((vec![5, 9, 16], 5)));
        assert_eq!(seen([17, 5, 5, 9, 5]), None);
        assert_eq!(seen([7, 7, 7, 0, 0]), Some((vec![7], 3)));
        assert_eq!(seen([7, 7, 0, 0, 0]), None);
        assert_eq!(seen([30, 30, 30, 30, 31]), None);
    }
}
