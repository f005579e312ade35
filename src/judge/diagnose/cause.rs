//! The mistakes that the judge can name, and what it says of each.

use super::advice::{COUNTS, PARITY, TIME_ORDER, marks, queue_in_an_array};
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

pub enum Clue {
    Named(Finding),
    /// A sentence on what was seen, where several mistakes look so, or one with no name.
    Unnamed(String),
}

pub struct Texts {
    pub name: &'static str,
    /// What was seen, and then what to check.
    pub korean: String,
    /// The usual reasons, after "Check that": the judge cannot see which of them the source has.
    pub checks: String,
}

impl Cause {
    /// The advice must give AC in the problem of `question`, whether a search marks a cell when it
    /// joins the queue or when it leaves.
    #[rustfmt::skip]
    pub fn texts(self, question: Question) -> Texts {
        let (name, korean, checks): (&str, &str, &str) = match self {
            Self::IgnoresInput => ("ignores-input",
                "표준 입력을 읽지 않습니다. input.txt 같은 파일을 읽거나 N과 K를 코드에 고정하지 않았는지 확인하세요.",
                "it reads no file such as input.txt, and that N and K are not fixed in the code."),
            Self::InputFormat => ("input-format",
                "입력을 한 줄보다 더 읽으려고 합니다. N과 K를 한 줄에서 읽는지, 파일에 풀이가 하나뿐인지 확인하세요.",
                "it reads N and K from one line, and that the file holds only one solution."),
            Self::MarkedOnPush => ("marked-on-push",
                &format!("큐에 처음 넣을 때 시간을 확정하는 탐색과 답이 같습니다. {} 확인하세요.", TIME_ORDER.korean),
                TIME_ORDER.english),
            Self::StopsOnPush => ("stops-on-push",
                "K를 큐에 넣는 순간 멈추는 탐색과 답이 같습니다. K를 큐에서 꺼낼 때 멈추는지 확인하세요.",
                "it stops only when K leaves the queue. Until then a teleport may be faster."),
            Self::NoParity => ("no-parity",
                &format!("짝수 초와 홀수 초를 구분하지 않는 탐색과 답이 같습니다. {} 확인하세요.", PARITY.korean),
                PARITY.english),
            Self::NoWaiting => ("no-waiting",
                "먼저 도착해서 왕복하며 기다리는 경우를 놓칩니다. 2, 4, 6초 먼저 온 경우도 세는지 확인하세요.",
                "a visit 2, 4, 6... seconds early counts too: the seeker can step off and back."),
            Self::NoCellZero => ("no-cell-zero",
                "0번 칸으로 가지 못하는 탐색과 답이 같습니다. 범위 검사가 0 <= next인지, 가장 먼저 방문 표시를 하는 칸이 0이 아니라 N인지 확인하세요.",
                "the range test is 0 <= next, and that the first cell to be marked is N, not cell 0."),
            Self::SameCell => ("same-cell",
                "N과 K가 같은 경우를 잘못 처리합니다. 시작 칸도 K와 비교해서 0초일 때의 답을 빠짐없이 출력하는지 확인하세요.", match question {
                Question::Ways => "the start is compared with K. The answer is 0 seconds, in 1 way.",
                Question::Route => "the start is compared with K. The answer is 0, then that cell.",
                _ => "the start is compared with K. The answer is 0.",
            }),
            Self::TeleportCost if question == Question::FreeTeleports => ("teleport-cost",
                &format!("순간이동에 걸리는 시간이 이 문제와 다릅니다. 순간이동이 0초인지, {} 확인하세요.", TIME_ORDER.korean),
                &format!("a teleport adds no time, that {}", TIME_ORDER.english)),
            Self::TeleportCost => ("teleport-cost",
                "순간이동에 걸리는 시간이 이 문제와 다릅니다. 순간이동이 1초인지, 걷기처럼 큐의 맨 뒤에 넣는지 확인하세요.",
                "a teleport adds a second, and joins the queue at the back, as a step does."),
            Self::NoOvershoot => ("no-overshoot",
                "K를 지나쳤다가 돌아오는 경우를 놓칩니다. 배열과 범위 검사가 N과 K보다 큰 칸을 허용하는지, 힙은 시간순인지 확인하세요.",
                "the array and the range test allow cells above both N and K, and that any heap is \
                 ordered by time, not by cell."),
            Self::OneToTwo => ("one-to-two",
                "1에서 2로 가는 걷기와 순간이동을 하나로 셉니다. set, or, 범위 검사가 둘 중 하나를 없애지 않는지 확인하세요.",
                "no set, \"or\" or range test removes one of these two moves."),
            Self::TiesDropped => ("ties-dropped",
                &format!("같은 시간에 도착하는 방법 일부를 세지 않습니다. {} 확인하세요.", COUNTS.korean),
                COUNTS.english),
            Self::Swapped => ("swapped",
                "N이 K보다 크면 둘을 바꾼 입력의 답을 냅니다. 입력을 정렬하거나 바꾸지 않는지 확인하세요.",
                "N and K are not sorted or swapped. No teleport leads down."),
            Self::ReversedRoute => ("reversed-route",
                "경로를 K에서 N으로 거꾸로 출력합니다. 역추적한 경로를 한 번만 뒤집는지 확인하세요.",
                "a route that is traced back from K is reversed exactly once."),
            Self::NoVisited => ("no-visited",
                &format!("방문 표시가 없는 탐색처럼 메모리가 빠르게 늘어납니다. {} 확인하세요.", marks(question).korean),
                marks(question).english),
            Self::NoBound => ("no-bound",
                "칸의 범위에 제한이 없는 탐색처럼 메모리가 늘어납니다. 0보다 작은 칸과 맨 끝 칸보다 큰 칸을 건너뛰는지 확인하세요.",
                "it skips every cell below 0, and every cell above the top one."),
            Self::Quadratic if question == Question::Route => ("quadratic",
                "비용이 거리보다 훨씬 빨리 늘어납니다. 칸마다 긴 리스트나 문자열을 복사하거나, 뒤지거나, 맨 앞을 바꾸지 않는지, 처음 도달했을 때의 앞 칸만 저장하는지 확인하세요.",
                "no long list or string is copied, searched or changed at its front for each cell. \
                 Each cell needs only its parent: the first cell that reaches it."),
            Self::Quadratic => ("quadratic",
                "비용이 거리보다 훨씬 빨리 늘어납니다. 칸마다 긴 리스트를 뒤지거나, 복사하거나, 맨 앞을 바꾸지 않는지, 지난 칸을 매초 다시 보지 않는지 확인하세요.",
                "no long list is searched, copied or changed at its front for each cell, and that \
                 old cells are not searched again each second."),
            Self::ExpandsAgain => ("expands-again",
                "도달한 칸을 매초 다시 탐색하듯 느려집니다. 각 칸을 짝수 초와 홀수 초에 한 번씩만 넣는지, 그리고 동생의 칸에 2, 4, 6초 먼저 온 경우도 잡은 것으로 세는지 확인하세요.",
                "a cell joins the queue only once for even seconds, and once for odd ones. A visit to \
                 the target's cell 2, 4, 6... seconds early must then count as a catch too."),
            Self::MissingReturn => ("missing-return",
                "값을 반환해야 하는 함수가 return 없이 끝납니다. 모든 경우에 값을 반환하는지, 아니면 void로 선언했는지 확인하세요.",
                "every path through it returns a value, or that it is declared void."),
            Self::OutOfBounds => ("out-of-bounds",
                &format!("배열 밖의 인덱스를 사용합니다. 범위 검사를 먼저 하는지, 배열이 충분히 큰지, 배열이 큐라면 {} 확인하세요.", queue_in_an_array(question).korean),
                &format!("the range is tested before the array is used, and that the array is long enough. \
                          If the array is the queue, check that {}", queue_in_an_array(question).english)),
            Self::RecursionDepth if question == Question::Route => ("recursion-depth",
                "재귀 호출이 너무 깊어지거나 끝나지 않습니다. 종료 조건이 맞는지, 파이썬의 sys.setrecursionlimit(200000)처럼 깊이 200000까지 허용하는지 확인하세요.",
                "the recursion ends, and may go 200000 calls deep, as with Python's \
                 sys.setrecursionlimit(200000). A loop needs no such depth."),
            Self::RecursionDepth => ("recursion-depth",
                "재귀 호출이 너무 깊어지거나 끝나지 않습니다. 종료 조건에 항상 도달하는지, 재귀 대신 큐를 쓸 수 있는지 확인하세요.",
                "the recursion always ends. A search with a queue needs no recursion."),
            Self::BoardEdge if question == Question::Chase => ("board-edge",
                "맨 끝 칸을 잘못 다루는 탐색과 답이 같습니다. 수빈과 동생 모두 범위 검사가 정확히 맨 끝 칸인 500000까지인지, 배열에 그 칸이 있는지 확인하세요.",
                "both the seeker and the target may stand on the top cell, 500000, but not pass it, \
                 and that each array holds that cell."),
            Self::BoardEdge => ("board-edge",
                "맨 끝 칸을 잘못 다루는 탐색과 답이 같습니다. 범위 검사가 정확히 맨 끝 칸인 100000까지인지, 배열에 그 칸이 있는지 확인하세요.",
                "each range test ends exactly at the top cell, 100000, and that each array holds it."),
            Self::ExtraOutput => ("extra-output",
                "정답 말고도 다른 내용을 함께 출력합니다. 답을 한 번만 출력하는지, 디버그 출력, 안내 문구, 리스트의 대괄호가 없는지 확인하세요.",
                "it prints the answer only once, with no debug print, prompt, label or brackets."),
        };
        Texts { name, korean: korean.into(), checks: checks.into() }
    }
}
