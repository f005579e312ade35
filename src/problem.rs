//! The one table of the five problems.

use crate::answer::Answer;
use hideseek::{solvers, textbook};
use std::fmt;
use std::time::Duration;

/// One input: the seeker's cell and the target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub n: u32,
    pub k: u32,
}

impl Pair {
    pub fn highest(self) -> u32 {
        self.n.max(self.k)
    }

    /// What makes one input smaller than another. Ties are broken so that there is one smallest.
    pub fn size(self) -> (u32, u32, u32) {
        (self.highest(), self.n.min(self.k), self.n)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.n, self.k)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Down,
    Up,
    Teleport,
}

impl Move {
    /// The cell that it leads to. A step down from 0 wraps, and so is off the board.
    pub fn apply(self, cell: u32) -> u32 {
        match self {
            Self::Down => cell.wrapping_sub(1),
            Self::Up => cell + 1,
            Self::Teleport => cell * 2,
        }
    }
}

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
    /// The inputs of BOJ's samples.
    pub samples: &'static [(u32, u32)],
    pub solver: fn(Pair) -> Answer,
    pub textbook: fn(Pair) -> Answer,
}

impl Problem {
    pub fn asking(question: Question) -> &'static Self {
        PROBLEMS.iter().find(|row| row.question == question).expect("each question has its row")
    }

    /// How many seconds a search of `pair` lasts: until the answer, or until the target has left.
    pub fn length(&self, pair: Pair) -> u32 {
        let on_board = (0..).take_while(|&second| pair.k + fled(second) <= self.top);
        (self.solver)(pair).seconds().or_else(|| on_board.last()).unwrap_or(0)
    }
}

/// How many cells the target of a [`Question::Chase`] has run by `second`.
pub fn fled(second: u32) -> u32 {
    second * (second + 1) / 2
}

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
        solver: |Pair { n, k }| Answer::Seconds(solvers::boj1697::solve(n, k)),
        textbook: |Pair { n, k }| Answer::Seconds(textbook::boj1697::solve(n, k)),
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
        solver: |Pair { n, k }| Answer::Ways(solvers::boj12851::solve(n, k)),
        textbook: |Pair { n, k }| Answer::Ways(textbook::boj12851::solve(n, k)),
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
        solver: |Pair { n, k }| Answer::Seconds(solvers::boj13549::solve(n, k)),
        textbook: |Pair { n, k }| Answer::Seconds(textbook::boj13549::solve(n, k)),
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
        solver: |Pair { n, k }| Answer::Route(solvers::boj13913::solve(n, k)),
        textbook: |Pair { n, k }| Answer::Route(textbook::boj13913::solve(n, k)),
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
        solver: |Pair { n, k }| Answer::Catch(solvers::boj17071::solve(n, k)),
        textbook: |Pair { n, k }| Answer::Catch(textbook::boj17071::solve(n, k)),
    },
];
