//! The mistakes that the judge can name, and what it says of each.

use crate::problem::Question;

/// Where there is evidence for several, the first one here is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    // With the wrong input, nothing else that the program does means anything.
    IgnoresInput,
    InputFormat,
    // A search that misses its target often crashes afterwards.
    MarkedOnPush,
    StopsOnPush,
    NoParity,
    NoWaiting,
    NoCellZero,
    SameCell,
    TeleportCost,
    NoOvershoot,
    OneToTwo,
    TiesDropped,
    Swapped,
    ReversedRoute,
    // These are measured only when nothing else was found.
    NoVisited,
    NoBound,
    Quadratic,
    ExpandsAgain,
    // Undefined behaviour can cause any of those below.
    MissingReturn,
    OutOfBounds,
    RecursionDepth,
    // An array that is one short answers just like a search that leaves out the top cell.
    BoardEdge,
    ExtraOutput,
}

pub struct Finding {
    pub cause: Cause,
    /// What the program was seen to do. It must be true of any program that behaves so.
    pub evidence: String,
}

pub struct Texts {
    pub name: &'static str,
    pub korean: &'static str,
    /// The usual reasons, as questions: the judge cannot see which of them the source has.
    pub checks: &'static str,
}

impl Cause {
    #[rustfmt::skip]
    pub fn texts(self, question: Question) -> Texts {
        let is_route = question == Question::Route;
        let (name, korean, checks) = match self {
            Self::IgnoresInput => ("ignores-input", "표준 입력을 읽지 않습니다.",
                "Does it still read a file such as input.txt? Are N and K fixed in the code?"),
            Self::InputFormat => ("input-format", "입력은 N과 K가 적힌 한 줄뿐인데, 그보다 더 읽으려고 합니다.",
                "Does it read K from a second line? Are there two solutions in the file?"),
            Self::MarkedOnPush => ("marked-on-push", "칸을 큐에 처음 넣을 때 시간을 확정하는 탐색과 답이 같습니다.",
                "If a faster move later reaches a marked cell, does the cell get the new time?"),
            Self::StopsOnPush => ("stops-on-push", "K를 큐에 넣는 순간 멈추는 탐색과 답이 같습니다.",
                "Does it test for K when a cell leaves the queue? A teleport may still be faster."),
            Self::NoParity => ("no-parity", "짝수 초와 홀수 초의 방문을 구분하지 않는 탐색과 답이 같습니다.",
                "Can a cell be visited once at an even and once at an odd second, as with \
                 visited[second % 2][cell]? Does the catch use the same parity?"),
            Self::NoWaiting => ("no-waiting", "수빈이가 먼저 도착해서 왕복하며 기다리는 경우를 놓칩니다.",
                "Does an earlier visit count as a catch? A step off and back takes 2 seconds."),
            Self::NoCellZero => ("no-cell-zero", "0번 칸으로 가지 못하는 탐색과 답이 같습니다.",
                "Is the range test 0 <= next, not 0 < next? Is cell 0 marked by mistake?"),
            Self::SameCell => ("same-cell", "N과 K가 같을 때만 틀립니다.", match question {
                Question::Ways => "Is the start itself tested? The answer is 0 seconds, in 1 way.",
                Question::Route => "Is the start itself tested? The answer is 0, and then that cell.",
                _ => "Is the start itself tested? The answer is 0.",
            }),
            Self::TeleportCost => ("teleport-cost", "순간이동에 걸리는 시간이 이 문제와 다릅니다.", match question {
                Question::FreeTeleports => "Does a teleport add a second? In this problem it takes no time.",
                _ => "Does a teleport add a second? In this problem every move does.",
            }),
            Self::NoOvershoot => ("no-overshoot", "K를 지나쳤다가 돌아오는 경우를 놓칩니다.",
                "Do the array and the range test allow cells above both N and K?"),
            Self::OneToTwo => ("one-to-two", "1에서 2로 가는 두 방법(걷기와 순간이동)을 하나로 셉니다.",
                "Does a set or an \"or\" merge the two moves? Does a bound forbid that teleport?"),
            Self::TiesDropped => ("ties-dropped", "같은 시간에 도착하는 방법 가운데 일부를 세지 않습니다.",
                "Does a first visit get all the ways of the cell that it comes from? Does an \
                 equally fast visit add all of its ways, at every cell?"),
            Self::Swapped => ("swapped", "N이 K보다 크면 둘을 바꾼 입력의 답을 냅니다.",
                "Does it sort or swap N and K? No teleport leads down."),
            Self::ReversedRoute => ("reversed-route", "경로를 K에서 N으로 거꾸로 출력합니다.",
                "Is the route reversed after it is traced back from K?"),
            Self::NoVisited => ("no-visited", "같은 칸을 거듭 탐색해서 메모리가 1초마다 두 배 이상 늘어납니다.",
                "Is a cell marked as visited? Is that mark tested before the cell joins the queue?"),
            Self::NoBound => ("no-bound", "칸의 범위에 제한이 없는 탐색처럼 메모리가 계속 늘어납니다.",
                "Does it skip every cell below 0, and every cell above the top one?"),
            Self::Quadratic => ("quadratic", "탐색하는 칸이 두 배가 되면 비용이 약 네 배가 됩니다.", match is_route {
                true => "Does each cell copy its route? Is the output built by adding to a string? \
                         Is a long list searched, or changed at its front?",
                false => "Is a long list searched, copied or changed at its front for each cell? Is \
                          a set of all cells made again each second?",
            }),
            Self::ExpandsAgain => ("expands-again", "이미 도달한 칸을 매초 다시 탐색하는 것처럼 느려집니다.",
                "Does a cell join the queue only once for even seconds and once for odd ones?"),
            Self::MissingReturn => ("missing-return", "값을 반환해야 하는 함수가 return 없이 끝납니다.",
                "Does every path through it return a value? Should it be void?"),
            Self::OutOfBounds => ("out-of-bounds", "배열의 범위를 벗어난 인덱스를 사용합니다.",
                "Is the range tested before the array is used? Is the array long enough?"),
            Self::RecursionDepth => ("recursion-depth", "재귀 호출이 너무 깊어지거나 끝나지 않습니다.", match is_route {
                true => "Does the recursion always end? Can a loop replace it? A route can have \
                         100,001 cells.",
                false => "Does the recursion always end? Can a queue and a loop replace it?",
            }),
            Self::BoardEdge => ("board-edge", "맨 끝 칸 근처에서만 답이 틀립니다.",
                "Does each range test include the top cell, and no more? Do the arrays hold it?"),
            Self::ExtraOutput => ("extra-output", "정답 말고도 다른 내용을 함께 출력합니다.",
                "Is there a debug print, a prompt or a label? Can the answer be printed twice?"),
        };
        Texts { name, korean, checks }
    }
}
