//! A solver's own file, plus a `main`.

use crate::problem::{Problem, Question};

/// The tuned file and the textbook file of that name.
macro_rules! files {
    ($name:literal) => {
        (include_str!(concat!("solvers/", $name)), include_str!(concat!("textbook/", $name)))
    };
}

const PRINT_NUMBER: &str = r#"writeln!(out, "{}", answer).unwrap();"#;
const PRINT_WAYS: &str = r#"writeln!(out, "{}\n{}", answer.0, answer.1).unwrap();"#;
const PRINT_CATCH: &str = r#"writeln!(out, "{}", answer.map_or(-1, i64::from)).unwrap();"#;
const PRINT_ROUTE: &str = r#"let cells: Vec<String> = answer.iter().map(|cell| cell.to_string()).collect();
    writeln!(out, "{}\n{}", answer.len() - 1, cells.join(" ")).unwrap();"#;
const PRINT_ROUTE_FAST: &str = r#"writeln!(out, "{}", answer.len() - 1).unwrap();
    // Digits by hand: `write!` would take most of the time on a route of 100,001 cells.
    for (i, &cell) in answer.iter().enumerate() {
        let end = if i + 1 < answer.len() { b' ' } else { b'\n' };
        let (mut text, mut length, mut rest) = (u64::from(end), 1, cell);
        while rest > 0 || length == 1 {
            text = (text << 8) | u64::from(b'0' + (rest % 10) as u8);
            length += 1;
            rest /= 10;
        }
        out.write_all(&text.to_le_bytes()[..length]).unwrap();
    }"#;

pub fn submission(problem: &Problem, textbook: bool) -> String {
    let ((tuned, plain), print) = match problem.question {
        Question::Seconds => (files!("boj1697.rs"), PRINT_NUMBER),
        Question::Ways => (files!("boj12851.rs"), PRINT_WAYS),
        Question::FreeTeleports => (files!("boj13549.rs"), PRINT_NUMBER),
        Question::Route if textbook => (files!("boj13913.rs"), PRINT_ROUTE),
        Question::Route => (files!("boj13913.rs"), PRINT_ROUTE_FAST),
        Question::Chase => (files!("boj17071.rs"), PRINT_CATCH),
    };
    let solver = if textbook { plain } else { tuned };
    format!(
        "{solver}
fn main() {{
    use std::io::{{stdin, stdout, BufWriter, Write}};

    let mut input = String::new();
    while input.split_whitespace().count() < 2 && stdin().read_line(&mut input).unwrap() > 0 {{}}
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let (n, k) = (numbers.next().unwrap(), numbers.next().unwrap());

    let answer = solve(n, k);
    let mut out = BufWriter::with_capacity(1 << 15, stdout());
    {print}
    out.flush().unwrap();
}}
"
    )
}
