//! The one table of the five problems.

use crate::answer::Answer;
use crate::input::Pair;
use hideseek::solvers::{boj1697, boj12851, boj13549, boj13913, boj17071};
use hideseek::textbook::Arrivals;
use std::time::Duration;

/// What a problem asks about the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Seconds,
    Ways,
    FreeTeleports,
    Route,
    Chase,
}

pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub question: Question,
    /// The highest N and K.
    pub top: u32,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    /// The inputs of the judge's own samples.
    pub samples: &'static [(u32, u32)],
    pub solver: fn(Pair) -> Answer,
    pub solver_source: &'static str,
    pub textbook: fn(Pair, u32) -> Answer,
    /// The call in `textbook`, as a submission spells it.
    pub textbook_call: &'static str,
    /// The lines of a submission that write its `answer` to `out`.
    pub print: &'static str,
}

/// How many cells the target of a [`Question::Chase`] has run by `second`.
pub fn fled(second: u32) -> u32 {
    second * (second + 1) / 2
}

const PRINT_NUMBER: &str = r#"writeln!(out, "{}", answer).unwrap();"#;

const PRINT_ROUTE: &str = r#"writeln!(out, "{}", answer.len() - 1).unwrap();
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

pub static PROBLEMS: [Problem; 5] = [
    Problem {
        id: "1697",
        title: "숨바꼭질",
        summary: "the least seconds from N to K",
        question: Question::Seconds,
        top: 100_000,
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 128,
        samples: &[(5, 17)],
        solver: |Pair { n, k }| Answer::Seconds(boj1697::solve(n, k)),
        solver_source: include_str!("solvers/boj1697.rs"),
        textbook: |Pair { n, k }, top| Answer::Seconds(Arrivals::new(n, top).seconds(k)),
        textbook_call: "Arrivals::new(n, top).seconds(k)",
        print: PRINT_NUMBER,
    },
    Problem {
        id: "12851",
        title: "숨바꼭질 2",
        summary: "the least seconds, then the number of fastest ways",
        question: Question::Ways,
        top: 100_000,
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 512,
        samples: &[(5, 17)],
        solver: |Pair { n, k }| Answer::Ways(boj12851::solve(n, k)),
        solver_source: include_str!("solvers/boj12851.rs"),
        textbook: |Pair { n, k }, top| {
            let table = Arrivals::new(n, top);
            Answer::Ways((table.seconds(k), table.ways()[k as usize]))
        },
        textbook_call: "{
        let table = Arrivals::new(n, top);
        (table.seconds(k), table.ways()[k as usize])
    }",
        print: r#"writeln!(out, "{}\n{}", answer.0, answer.1).unwrap();"#,
    },
    Problem {
        id: "13549",
        title: "숨바꼭질 3",
        summary: "the least seconds when a teleport takes no time",
        question: Question::FreeTeleports,
        top: 100_000,
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 512,
        samples: &[(5, 17)],
        solver: |Pair { n, k }| Answer::Seconds(boj13549::solve(n, k)),
        solver_source: include_str!("solvers/boj13549.rs"),
        textbook: |Pair { n, k }, top| {
            Answer::Seconds(Arrivals::with_free_teleports(n, top).seconds(k))
        },
        textbook_call: "Arrivals::with_free_teleports(n, top).seconds(k)",
        print: PRINT_NUMBER,
    },
    Problem {
        id: "13913",
        title: "숨바꼭질 4",
        summary: "the least seconds, then the cells of a fastest route",
        question: Question::Route,
        top: 100_000,
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 512,
        samples: &[(5, 17)],
        solver: |Pair { n, k }| Answer::Route(boj13913::solve(n, k)),
        solver_source: include_str!("solvers/boj13913.rs"),
        textbook: |Pair { n, k }, top| Answer::Route(Arrivals::new(n, top).route(k)),
        textbook_call: "Arrivals::new(n, top).route(k)",
        print: PRINT_ROUTE,
    },
    Problem {
        id: "17071",
        title: "숨바꼭질 5",
        summary: "the first second t at which the seeker can stand on K + t(t+1)/2, or -1",
        question: Question::Chase,
        top: 500_000,
        time_limit: Duration::from_millis(250),
        memory_limit_mb: 512,
        samples: &[(5, 17), (17, 5), (6, 6), (1, 500_000), (250_000, 499_999), (1, 10)],
        solver: |Pair { n, k }| Answer::Catch(boj17071::solve(n, k)),
        solver_source: include_str!("solvers/boj17071.rs"),
        textbook: |Pair { n, k }, top| Answer::Catch(Arrivals::new(n, top).catch(k)),
        textbook_call: "Arrivals::new(n, top).catch(k)",
        print: r#"writeln!(out, "{}", answer.map_or(-1, i64::from)).unwrap();"#,
    },
];
