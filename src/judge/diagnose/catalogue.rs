//! The mistaken searches. To add a mistake, add its row here and a program in `testdata/faulty`.

use super::BOARD_EDGE;
use super::search::Move::{Down, Teleport, Up};
use super::search::{Parity, Queue, Search, Ties, Visit};
use crate::problem::Question::{self, Chase, FreeTeleports, Route, Seconds, Ways};
use crate::problem::{Pair, fled};
use crate::text::counted;
use hideseek::textbook::Arrivals;

pub struct Row {
    pub name: &'static str,
    pub questions: &'static [Question],
    /// The forms that the mistake takes, made from the right search.
    pub variants: fn(Search) -> Vec<Search>,
    /// What such a search does, what that does on this input, and how to mend it.
    pub lesson: fn(Search, Pair) -> String,
}

const STANDING: &[Question] = &[Seconds, Ways, FreeTeleports, Route];
const ALL: &[Question] = &[Seconds, Ways, FreeTeleports, Route, Chase];

#[rustfmt::skip]
pub static CATALOGUE: [Row; 11] = [
    Row {
        name: "marked-on-push",
        questions: &[FreeTeleports],
        variants: |right| {
            let orders = [[Down, Up, Teleport], [Up, Down, Teleport], [Teleport, Up, Down],
                          [Teleport, Down, Up], [Up, Teleport, Down], [Down, Teleport, Up]];
            let queues = [Queue::Plain, Queue::TeleportsInFront, Queue::EarliestOldest,
                          Queue::EarliestLowest, Queue::EarliestHighest];
            let with = |queue| orders.map(|order| Search { queue, order, overwrites: false, ..right });
            queues.into_iter().flat_map(with).collect()
        },
        lesson: marked_too_soon,
    },
    Row {
        name: "no-parity",
        questions: &[Chase],
        variants: |right| {
            let rules = [Parity::Exactly, Parity::UpTo, Parity::EvenGap, Parity::OneMoveAway];
            let with = |marks_start| rules.map(|parity| Search { parity, marks_start, ..right });
            [true, false].into_iter().flat_map(with).collect()
        },
        lesson: parity_forgotten,
    },
    Row {
        name: "no-cell-zero",
        questions: STANDING,
        variants: |right| vec![Search { lowest: 1, ..right }],
        lesson: |search, pair| format!(
            "The search never steps on cell 0, as when the range test is 0 < next. The fastest \
             route here needs it: {}. Test 0 <= next.", fastest(search, pair)),
    },
    Row {
        name: "same-cell",
        questions: ALL,
        variants: |right| vec![Search { handles_same_cell: false, ..right }],
        lesson: |_, Pair { n, .. }| format!(
            "N = K is mishandled. A seeker who starts on {n} with the target needs no move: the time \
             is 0, in one way, on a route of one cell. Test the start itself, and stop there."),
    },
    Row {
        name: "teleport-cost",
        questions: &[Seconds, FreeTeleports],
        variants: |right| vec![Search { teleport_seconds: 1 - right.teleport_seconds, ..right }],
        lesson: |search, pair| {
            let costs = ["takes no time", "takes a second"];
            let (theirs, ours) = (search.teleport_seconds as usize, 1 - search.teleport_seconds as usize);
            format!("In the program a teleport {}, so its best route is {}. In {} a teleport {}.",
                    costs[theirs], timed(&search.find(pair).route(pair.k)), search.problem.id, costs[ours])
        },
    },
    Row {
        name: "no-overshoot",
        questions: STANDING,
        variants: |right| vec![
            Search { highest: |pair, _| pair.highest(), ..right },
            Search { highest: |pair, _| pair.k, ..right },
        ],
        lesson: |search, pair| format!(
            "The search never goes past K, but a route may overshoot and walk back. The fastest here \
             is {}. Allow every cell up to {}.", fastest(search, pair), search.problem.top),
    },
    Row {
        name: "one-to-two",
        questions: &[Ways],
        variants: |right| [Ties::NotFromOne, Ties::NotFromOneOntoK].map(|ties| Search { ties, ..right }).into(),
        lesson: |search, pair| format!(
            "Walking from 1 to 2 and teleporting from 1 to 2 are counted once, but they are two \
             ways. {} Count moves, not the cells that they lead to.", ways_counted(search, pair)),
    },
    Row {
        name: "ties-dropped",
        questions: &[Ways],
        variants: |right| [Ties::OnlyOntoK, Ties::None].map(|ties| Search { ties, ..right }).into(),
        lesson: |search, pair| format!(
            "A cell is entered only once, so equally fast arrivals on the way are lost. {} When a move \
             ties with a cell's time, add its ways to that cell's.", ways_counted(search, pair)),
    },
    Row {
        name: "swapped",
        questions: STANDING,
        variants: |right| vec![Search { swaps: true, ..right }],
        lesson: |_, Pair { n, k }| format!(
            "N and K are swapped when N > K, so it answers for the way from {k} to {n}. No teleport \
             leads down: from {n} to {k} is a walk of {}. Keep them as given.", counted(n.abs_diff(k), "second")),
    },
    Row {
        name: "reversed-route",
        questions: &[Route],
        variants: |right| vec![Search { reverses: true, ..right }],
        lesson: |_, Pair { n, k }| format!(
            "The route is printed as it is traced back, from {k} to {n}. Reverse it before printing."),
    },
    Row {
        name: BOARD_EDGE,
        questions: ALL,
        variants: |right| {
            let seekers: [fn(Pair, u32) -> u32; 3] = [|_, top| top - 1, |_, top| top, |_, top| 2 * top];
            let top = right.problem.top;
            let with = |last_target| seekers.map(|highest| Search { highest, last_target, ..right });
            [top, top - 1, 2 * top].into_iter().flat_map(with).collect()
        },
        lesson: |search, pair| {
            let top = search.problem.top;
            let fault = match (search.highest)(pair, top) {
                highest if highest < top => "The seeker never steps on",
                _ if search.last_target < top => "The target may not stand on",
                _ if search.last_target > top => "The target may be caught beyond",
                _ => "The seeker may go beyond",
            };
            format!("{fault} cell {top}, and that edge decides \"{pair}\". The board is 0 to {top}, both \
                     included: test cell <= {top}, with arrays one longer than that.")
        },
    },
];

/// "4 (-1) 3 (x2) 6 in 1 second", with a long middle left out.
fn timed(route: &[Visit]) -> String {
    let mut legs = Vec::from_iter(route.iter().map(|&Visit { step, cell, .. }| match step {
        None => cell.to_string(),
        Some(Down) => format!("(-1) {cell}"),
        Some(Up) => format!("(+1) {cell}"),
        Some(Teleport) => format!("(x2) {cell}"),
    }));
    if legs.len() > 12 {
        legs.splice(5..legs.len() - 5, ["...".into()]);
    }
    format!(
        "{} in {}",
        legs.join(" "),
        counted(route.last().map_or(0, |end| end.seconds), "second")
    )
}

fn fastest(search: Search, pair: Pair) -> String {
    timed(&Search::right(search.problem).find(pair).route(pair.k))
}

fn ways_counted(search: Search, pair: Pair) -> String {
    let ways = |search: Search| search.find(pair).visit(pair.k, 0).map_or(0, |end| end.ways);
    let (Pair { n, k }, all) = (pair, ways(Search::right(search.problem)));
    format!("From {n} to {k} that leaves {} of the {all} fastest ways.", ways(search))
}

fn marked_too_soon(search: Search, pair: Pair) -> String {
    let (marked, route) =
        (search.find(pair), Search::right(search.problem).find(pair).route(pair.k));
    let is_late =
        |right: &Visit| marked.visit(right.cell, 0).is_some_and(|v| v.seconds > right.seconds);
    let late = route.iter().position(is_late).unwrap_or(route.len() - 1);
    let cell = route[late].cell;
    format!(
        "A cell keeps the time at which it first joins the queue. Here cell {cell} is marked by \
         {}, and that shuts out {}. Put teleports at the front of a deque, and let \
         a faster arrival overwrite a cell's time.",
        timed(&marked.route(cell)),
        timed(&route[..=late])
    )
}

fn parity_forgotten(search: Search, pair: Pair) -> String {
    let arrivals = Arrivals::new(pair.n, search.problem.top);
    let catch = arrivals.catch(pair.k);
    let t = catch.into_iter().chain(search.catch(pair)).min().unwrap_or(0);
    let cell = pair.k + fled(t);
    let outcome = match catch == Some(t) {
        true => format!(
            "and again at second {t}, when the target is there. One array forgets that second visit."
        ),
        false => format!(
            "but the seeker cannot be there at second {t}, when the target is. One array cannot tell."
        ),
    };
    format!(
        "One array holds the visits of all seconds. Here cell {cell} is reached at second {}, {outcome} \
         Stepping off and back takes two seconds, so a visit holds for every later second of its own \
         parity and no other: keep two arrays, visited[second % 2][cell].",
        arrivals.seconds(cell)
    )
}
