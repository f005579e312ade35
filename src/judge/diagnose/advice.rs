//! The advice that several causes share: how a search of each problem must keep its cells. With
//! only a part of it, the fix for one mistake would bring another.

use crate::problem::Question;

pub struct Check {
    /// It stands before "확인하세요".
    pub korean: &'static str,
    /// It follows "check that".
    pub english: &'static str,
}

/// For 12851. To queue a cell again for each tie is right too, but can overflow an array.
pub const COUNTS: Check = Check {
    korean: "각 칸을 한 번만 넣고 칸마다 방법 수를 두는지, \
             가장 빠른 이동마다 앞 칸의 방법 수를 모두 더하는지, 답은 K를 꺼낼 때 읽는지",
    english: "each cell is queued once and has a count of ways. Each fastest move to it adds the \
              count of the cell before. Read K's count when K leaves.",
};

/// For 13549. A search may lack any of the three, and give the same answers.
pub const TIME_ORDER: Check = Check {
    korean: "방문한 칸도 더 빨리 도착하면 시간을 고쳐 다시 넣는지, \
             큐에서 시간순으로 꺼내는지(순간이동은 맨 앞에 넣기), K를 꺼낼 때만 멈추는지",
    english: "a marked cell gets the new time and joins again when a faster move reaches it, that \
              cells leave the queue in order of time (a teleport joins at the front), and that it \
              stops only when K leaves.",
};

/// For 17071. With marks, the queue no longer holds every cell that the seeker can stand on.
pub const PARITY: Check = Check {
    korean: "각 칸을 짝수 초와 홀수 초에 한 번씩만 넣는지(visited[second % 2][cell]), \
             동생의 칸에 2, 4, 6초 먼저 온 경우도 잡은 것으로 세는지",
    english: "a cell joins the queue once for even seconds and once for odd ones, as with \
              visited[second % 2][cell]. A visit to the target's cell 2, 4, 6... seconds early \
              must then count as a catch too.",
};

/// For a search that has no marks.
pub fn marks(question: Question) -> Check {
    match question {
        Question::Seconds => Check {
            korean: "방문한 칸을 표시하고 건너뛰는지",
            english: "each cell is marked as visited, and that a marked cell is skipped.",
        },
        Question::Ways => COUNTS,
        Question::FreeTeleports => Check {
            korean: "칸마다 가장 빠른 시간을 기록하고, 그보다 빨리 도착할 때만 다시 넣는지",
            english: "each cell keeps its best time, and joins the queue again only when a faster \
                      move reaches it.",
        },
        // With no marks, such a search usually carries a route in each entry.
        Question::Route => Check {
            korean: "큐에 넣을 때 칸을 표시하고 표시한 칸은 건너뛰는지, \
                     경로를 복사하지 않고 앞 칸만 저장하는지",
            english: "each cell is marked when it joins the queue, and that a marked cell is \
                      skipped. A cell then needs only its parent, and no copy of the route.",
        },
        Question::Chase => PARITY,
    }
}

/// For a search whose queue may have overflowed.
pub fn queue_in_an_array(question: Question) -> Check {
    match question {
        Question::Seconds | Question::Route => Check {
            korean: "방문 표시를 하는지",
            english: "cells are marked, so that each joins it once.",
        },
        Question::Ways => COUNTS,
        Question::FreeTeleports => Check {
            korean: "더 빨리 도착한 칸만 다시 넣는지, 어느 쪽 끝에든 모든 칸을 두 번씩 넣을 자리가 있는지",
            english: "a cell joins it again only with a faster time, and that there is room for \
                      each cell to join twice, at either end.",
        },
        Question::Chase => Check {
            korean: "모든 칸을 두 번씩 넣을 자리가 있는지, 짝수 초와 홀수 초에 한 번씩만 넣는지, \
                     동생의 칸에 2, 4, 6초 먼저 온 경우도 잡은 것으로 세는지",
            english: "it has room for each cell to join twice, and that a cell joins only once for \
                      even seconds and once for odd ones. A visit to the target's cell 2, 4, 6... \
                      seconds early must then count as a catch too.",
        },
    }
}
