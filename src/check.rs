//! Whether a program's output is right.

use crate::answer::Answer;
use crate::problem::{Pair, Problem, Question};
use crate::text::{counted, excerpt, quoted};

/// The most bytes of output that are looked at.
pub const OUTPUT_CAP: usize = 8 << 20;

/// How a right output is spread over lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    Expected,
    /// Spaces stand for line breaks, or the other way round.
    Rewrapped,
    /// A line is blank or starts with a space.
    Padded,
}

impl Layout {
    pub fn warning(self) -> Option<&'static str> {
        match self {
            Self::Expected => None,
            Self::Rewrapped => Some(
                "the numbers are right, but not on the expected lines; BOJ probably accepts that",
            ),
            Self::Padded => Some(
                "the numbers are right, but BOJ may refuse a leading space or a blank line; remove it",
            ),
        }
    }
}

/// Why an output is not right.
pub struct Fault {
    /// Whether the output does not even have the form of an answer.
    pub is_malformed: bool,
    /// The index of the first wrong word.
    pub word: usize,
    pub text: String,
}

fn wrong<T>(word: usize, text: String) -> Result<T, Fault> {
    Err(Fault { is_malformed: false, word, text })
}

fn malformed<T>(word: usize, text: String) -> Result<T, Fault> {
    Err(Fault { is_malformed: true, word, text })
}

/// Checks `output` against `answer`. Any route as fast as the answer's is right.
pub fn check(pair: Pair, answer: &Answer, output: &str) -> Result<Layout, Fault> {
    let numbers = parse(output)?;
    check_numbers(pair, answer, output, &numbers).map_err(|fault| match answer {
        Answer::Route(_) => with_crowded_first_line(fault, pair, output, &numbers),
        _ => fault,
    })
}

/// A route may have any length, so only a line break shows which number is the seconds. Where the
/// first line has several numbers, this says so in place of what `fault` makes of them.
fn with_crowded_first_line(fault: Fault, pair: Pair, output: &str, numbers: &[i64]) -> Fault {
    let first_line = output.trim_ascii_start().lines().next().unwrap_or_default();
    let width = first_line.split_ascii_whitespace().count();
    // A right answer passes on one line too, so an output with just that shape keeps its fault.
    let is_whole_answer =
        width == numbers.len() && numbers.starts_with(&[width as i64 - 2, pair.n.into()]);
    if width <= 1 || is_whole_answer {
        return fault;
    }
    let text = format!("expected the seconds alone on the first line, but got {width} numbers");
    Fault { word: 1, text, ..fault }
}

/// `numbers` are those of `output`.
fn check_numbers(
    pair: Pair,
    answer: &Answer,
    output: &str,
    numbers: &[i64],
) -> Result<Layout, Fault> {
    let Some((&seconds, rest)) = numbers.split_first() else {
        return malformed(0, "the output is empty".into());
    };
    let fastest = answer.seconds().map_or(-1, i64::from);
    // Quoted from the output, since a number may have been too large to keep.
    let word = |i: usize| excerpt(output.split_ascii_whitespace().nth(i).unwrap_or_default());
    let wrong_time = || {
        let expected = answer.seconds().map_or("-1 (no catch)".into(), |s| counted(s, "second"));
        format!("expected {expected}, but got {}", word(0))
    };
    let count = match answer {
        Answer::Route(_) if seconds != fastest => {
            return Err(route_with_wrong_seconds(pair, seconds, fastest, rest, wrong_time()));
        }
        Answer::Route(_) => {
            check_route_line(pair, seconds as u64, rest)?;
            numbers.len()
        }
        _ => 1 + answer.second_line().len(),
    };
    if numbers.len() != count {
        let [wanted, got] = [count, numbers.len()].map(|count| counted(count, "number"));
        return malformed(count.min(numbers.len()), format!("expected {wanted}, but got {got}"));
    }
    if seconds != fastest {
        return wrong(0, wrong_time());
    }
    match *answer {
        Answer::Ways((_, ways)) if rest[0] != ways.into() => {
            let ways = counted(ways, "fastest way");
            wrong(1, format!("the time is right; expected {ways}, but got {}", word(1)))
        }
        _ => Ok(layout(output, rest.len())),
    }
}

/// The fault of `cells` that follow other `seconds` than the `fastest`, as `wrong_time` says.
/// They are measured by their own seconds, so that a slow route is wrong and not malformed.
fn route_with_wrong_seconds(
    pair: Pair,
    seconds: i64,
    fastest: i64,
    cells: &[i64],
    wrong_time: String,
) -> Fault {
    let (is_malformed, word, text) = match check_route_line(pair, seconds.unsigned_abs(), cells) {
        _ if check_route_line(pair, fastest as u64, cells).is_ok() => {
            (true, 0, format!("{wrong_time}; the route is right"))
        }
        _ if seconds < 0 => (!cells.is_empty(), 0, wrong_time),
        Ok(()) => {
            let time = counted(seconds, "second");
            (false, 0, format!("the route is legal, but takes {time}, not {fastest}"))
        }
        Err(Fault { is_malformed, word, text }) => {
            (is_malformed, word, format!("{wrong_time}; also, {text}"))
        }
    };
    Fault { is_malformed, word, text }
}

fn layout(output: &str, second_line: usize) -> Layout {
    let lines = output.trim_ascii_end().lines();
    let widths = lines.clone().map(|line| line.split_ascii_whitespace().count());
    if lines.clone().any(|line| line.bytes().next().is_none_or(|c| c.is_ascii_whitespace())) {
        Layout::Padded
    } else if widths.eq([1, second_line].into_iter().filter(|&width| width > 0)) {
        Layout::Expected
    } else {
        Layout::Rewrapped
    }
}

/// BOJ compares text, so only the one plain spelling of a number counts.
pub fn parse(output: &str) -> Result<Vec<i64>, Fault> {
    let parse_word = |(word, text): (usize, &str)| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            malformed(word, format!("{} is not a plain whole number", quoted(text)))
        } else if text == "-0" {
            malformed(word, format!("{} is 0 with a minus sign", quoted(text)))
        } else if digits.starts_with('0') && text != "0" {
            malformed(word, format!("{} has a leading zero", quoted(text)))
        } else {
            Ok(text.parse().unwrap_or(i64::MAX))
        }
    };
    output.split_ascii_whitespace().enumerate().map(parse_word).collect()
}

/// Whether `cells` lead from N to K in `seconds` legal moves.
pub fn check_route_line(Pair { n, k }: Pair, seconds: u64, cells: &[i64]) -> Result<(), Fault> {
    if cells.len() as u64 != seconds + 1 {
        let (time, wanted) = (counted(seconds, "second"), counted(seconds + 1, "cell"));
        let got = if cells.is_empty() { "no route".into() } else { counted(cells.len(), "cell") };
        let word = 1 + (seconds + 1).min(cells.len() as u64) as usize;
        return malformed(word, format!("a route of {time} has {wanted}, but got {got}"));
    }
    if cells[0] != n.into() {
        return wrong(1, format!("the route starts on {}, not on N = {n}", cells[0]));
    }
    let top = Problem::asking(Question::Route).top.into();
    for (i, (&from, &to)) in (1..).zip(cells.iter().zip(&cells[1..])) {
        if from.abs_diff(to) != 1 && 2 * from != to {
            return wrong(i + 1, format!("move {i}, from {from} to {to}, is not +1, -1 or x2"));
        }
        if !(0..=top).contains(&to) {
            return wrong(i + 1, format!("move {i}, from {from} to {to}, leaves 0..={top}"));
        }
    }
    match cells[cells.len() - 1] {
        cell if cell == k.into() => Ok(()),
        cell => wrong(cells.len(), format!("the route ends on {cell}, not on K = {k}")),
    }
}

#[cfg(test)]
mod tests {
    use super::Layout::*;
    use super::*;

    #[derive(Debug, PartialEq)]
    enum Grade {
        Right(Layout),
        /// With the index of the first wrong word.
        Wrong(usize),
        Malformed(usize),
    }
    use Grade::*;

    fn assert_grades(n: u32, k: u32, answer: Answer, cases: &[(&str, Grade, &str)]) {
        for (output, grade, words) in cases {
            let (got, text) = match check(Pair { n, k }, &answer, output) {
                Ok(layout) => (Right(layout), layout.warning().unwrap_or("-").into()),
                Err(Fault { is_malformed: true, word, text }) => (Malformed(word), text),
                Err(Fault { word, text, .. }) => (Wrong(word), text),
            };
            assert_eq!((&got, text.contains(words)), (grade, true), "{output:?}: {text}");
        }
    }

    #[test]
    fn seconds_are_one_plain_number() {
        let cases = [
            ("4\n", Right(Expected), "-"),
            ("4 \r\n\r\n", Right(Expected), "-"),
            (" 4", Right(Padded), "a leading space"),
            ("\n4", Right(Padded), "a blank line"),
            ("3", Wrong(0), "expected 4 seconds, but got 3"),
            ("5", Wrong(0), "expected 4 seconds, but got 5"),
            ("0", Wrong(0), "got 0"),
            ("-4", Wrong(0), "got -4"),
            ("18446744073709551620", Wrong(0), "got 18446744073709551620"),
            ("", Malformed(0), "empty"),
            ("04", Malformed(0), "leading zero"),
            ("-0", Malformed(0), "\"-0\" is 0 with a minus sign"),
            ("-04", Malformed(0), "leading zero"),
            ("4\u{a0}", Malformed(0), r#""4\u{a0}" is not a plain whole number"#),
            ("4\u{3000}", Malformed(0), r#""4\u{3000}" is not"#),
            ("+4", Malformed(0), "not a plain whole number"),
            ("-", Malformed(0), "not a plain whole number"),
            ("4 4.0", Malformed(1), "not a plain whole number"),
            ("4 4 4", Malformed(1), "expected 1 number, but got 3 numbers"),
        ];
        assert_grades(5, 17, Answer::Seconds(4), &cases);
        let cases = [("-1", Right(Expected), "-"), ("1", Wrong(0), "expected -1 (no catch)")];
        assert_grades(1, 500_000, Answer::Catch(None), &cases);
        assert_grades(5, 17, Answer::Catch(Some(2)), &[("-1", Wrong(0), "expected 2 seconds")]);
        assert_eq!(OUTPUT_CAP, 8 * 1024 * 1024);
    }

    #[test]
    fn a_count_is_exact() {
        let cases = [
            ("4\n2", Right(Expected), "-"),
            ("4 2", Right(Rewrapped), "not on the expected lines"),
            ("4\n\n2", Right(Padded), "BOJ may refuse"),
            ("4\n 2", Right(Padded), "BOJ may refuse"),
            ("4\n1", Wrong(1), "expected 2 fastest ways, but got 1"),
            ("4\n3", Wrong(1), "expected 2 fastest ways, but got 3"),
            ("2\n4", Wrong(0), "expected 4 seconds, but got 2"),
            ("4", Malformed(1), "expected 2 numbers, but got 1 number"),
            ("4 2 2", Malformed(2), "expected 2 numbers, but got 3 numbers"),
        ];
        assert_grades(5, 17, Answer::Ways((4, 2)), &cases);
    }

    #[test]
    fn a_route_is_any_fastest_one() {
        let cases = [
            ("4\n5 10 9 18 17 \n", Right(Expected), "-"),
            ("4\n5 4 8 16 17", Right(Expected), "-"),
            ("4\n5\n4\n8\n16\n17", Right(Rewrapped), "lines"),
            ("5\n5 10 20 19 18 17", Wrong(0), "legal, but takes 5 seconds, not 4"),
            ("4\n5 7 8 16 17", Wrong(2), "move 1, from 5 to 7, is not"),
            ("4\n5 10 8 16 17", Wrong(3), "move 2, from 10 to 8, is not"),
            ("4\n5 10 11 18 17", Wrong(4), "move 3, from 11 to 18"),
            ("4\n5 5 8 16 17", Wrong(2), "move 1, from 5 to 5"),
            ("4\n5 15 16 16 17", Wrong(2), "move 1, from 5 to 15"),
            ("4\n5 10 5 16 17", Wrong(3), "move 2, from 10 to 5"),
            ("4\n17 16 8 4 5", Wrong(1), "starts on 17"),
            ("4\n5 4 8 16 15", Wrong(5), "ends on 15"),
            ("1\n5 9223372036854775807", Wrong(2), "move 1"),
            ("-1", Wrong(0), "expected 4 seconds"),
            ("0", Malformed(1), "has 1 cell, but got no route"),
            ("4\n5 10 9 18", Malformed(5), "has 5 cells, but got 4 cells"),
            ("4\n5 10 20 19 18 17 0", Malformed(6), "has 5 cells, but got 7 cells"),
            ("9223372036854775807\n5", Malformed(2), "but got 1 cell"),
        ];
        assert_grades(5, 17, Answer::Route(vec![5, 4, 8, 16, 17]), &cases);
        assert_grades(7, 7, Answer::Route(vec![7]), &[("0\n7", Right(Expected), "-")]);
    }

    #[test]
    fn wrong_seconds_are_named_before_a_fault_of_the_route() {
        let cases = [
            ("5\n5 4 8 16 17", true, "but got 5; the route is right"),
            ("-1\n5 4 8 16 17", true, "but got -1; the route is right"),
            ("-1\n17", true, "but got -1"),
            ("-1", false, "but got -1"),
            ("5\n17", true, "but got 5; also, a route of 5 seconds has 6 cells, but got 1 cell"),
            ("1\n5 17", false, "but got 1; also, move 1, from 5 to 17, is not +1, -1 or x2"),
        ];
        for (output, is_malformed, ending) in cases {
            let answer = Answer::Route(vec![5, 10, 9, 18, 17]);
            let fault = check(Pair { n: 5, k: 17 }, &answer, output).unwrap_err();
            let text = format!("expected 4 seconds, {ending}");
            assert_eq!((fault.is_malformed, fault.text), (is_malformed, text));
        }
    }

    #[test]
    fn a_first_line_with_several_numbers_is_not_the_seconds() {
        let two = "expected the seconds alone on the first line, but got 2 numbers";
        let cases = [
            ("5 17\n4\n5 4 8 16 17", Malformed(1), two),
            ("\n5 17\n4\n5 4 8 16", Wrong(1), two),
            ("4 17\n4\n5 4 8 16 17", Malformed(1), two),
            ("5 4 8 16 17", Malformed(1), "first line, but got 5 numbers"),
            ("5 4 8 16 17\n4", Malformed(1), "first line, but got 5 numbers"),
            // BOJ probably takes a whole answer on one line, so the line is not what is wrong.
            ("4 5 4 8 16 17", Right(Rewrapped), "lines"),
            ("4 5 4 8 16 15", Wrong(5), "ends on 15"),
            ("5 5 10 20 19 18 17", Wrong(0), "legal, but takes 5 seconds, not 4"),
        ];
        assert_grades(5, 17, Answer::Route(vec![5, 4, 8, 16, 17]), &cases);
        // By chance, each has as many cells as its first number asks for.
        assert_grades(2, 2, Answer::Route(vec![2]), &[("2 2\n0\n2", Wrong(1), two)]);
        let route_alone = [("1 2 4", Wrong(1), "first line, but got 3 numbers")];
        assert_grades(1, 4, Answer::Route(vec![1, 2, 4]), &route_alone);
    }

    #[test]
    fn a_route_may_touch_the_ends_of_the_board_but_not_pass_them() {
        let cases = [("1\n1 0", Right(Expected), "-"), ("3\n1 0 -1 0", Wrong(3), "leaves")];
        assert_grades(1, 0, Answer::Route(vec![1, 0]), &cases);
        let cases = [
            ("1\n99999 100000", Right(Expected), "-"),
            ("3\n99999 100000 100001 100000", Wrong(3), "leaves 0..=100000"),
        ];
        assert_grades(99_999, 100_000, Answer::Route(vec![99_999, 100_000]), &cases);
    }
}
