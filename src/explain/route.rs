//! Routes as moves: finding them, and folding their long walks.

use crate::problem::{Move, Pair, Problem, Question};

/// Up to this many equal moves in a row are shown one by one.
pub const LONGEST_UNFOLDED: usize = 8;

#[derive(Clone)]
pub struct Route {
    pub start: u32,
    /// Each move, with the cell that it ends on.
    pub moves: Vec<(Move, u32)>,
}

/// One move, or a long walk of `count` moves.
pub struct Leg {
    pub kind: Move,
    pub count: u32,
    pub to: u32,
}

impl Route {
    /// The route through these cells. From 1 to 2 it walks.
    pub fn through(cells: &[u32]) -> Self {
        let between = |from: u32, to: u32| match i64::from(to) - i64::from(from) {
            -1 => (Move::Down, to),
            1 => (Move::Up, to),
            _ => (Move::Teleport, to),
        };
        let moves = cells.windows(2).map(|two| between(two[0], two[1])).collect();
        Self { start: cells[0], moves }
    }

    pub fn end(&self) -> u32 {
        self.moves.last().map_or(self.start, |&(_, cell)| cell)
    }

    pub fn legs(&self) -> Vec<Leg> {
        let mut legs = Vec::new();
        for same in self.moves.chunk_by(|(a, _), (b, _)| a == b) {
            let (kind, to) = same[same.len() - 1];
            if kind == Move::Teleport || same.len() <= LONGEST_UNFOLDED {
                legs.extend(same.iter().map(|&(kind, to)| Leg { kind, count: 1, to }));
            } else {
                legs.push(Leg { kind, count: same.len() as u32, to });
            }
        }
        legs
    }

    /// As in `4 (-1) 3 (x2) 6`, in parts that a line may be broken between.
    pub fn parts(&self) -> Vec<String> {
        let part = |Leg { kind, count, to }: Leg| match kind {
            Move::Down => format!(" (-{count}) {to}"),
            Move::Up => format!(" (+{count}) {to}"),
            Move::Teleport => format!(" (x2) {to}"),
        };
        [self.start.to_string()].into_iter().chain(self.legs().into_iter().map(part)).collect()
    }
}

/// Up to `most` of the fastest routes to a standing target. A move lies on one exactly when the
/// solver finds the target that much nearer after it.
pub fn fastest(problem: &Problem, Pair { n, k }: Pair, most: usize) -> Vec<Route> {
    let seconds_from = |n: u32| (problem.solver)(Pair { n, k }).seconds();
    let teleport_seconds = u32::from(problem.question != Question::FreeTeleports);
    let mut finished = Vec::new();
    let mut unfinished = vec![Route { start: n, moves: Vec::new() }];
    while let Some(mut route) = unfinished.pop().filter(|_| finished.len() < most) {
        while route.end() != k {
            let (cell, left) = (route.end(), seconds_from(route.end()));
            let moves = [(Move::Down, 1), (Move::Up, 1), (Move::Teleport, teleport_seconds)];
            let mut good = moves.into_iter().filter(|&(kind, seconds)| {
                let to = kind.apply(cell);
                to != cell && to <= problem.top && seconds_from(to).map(|s| s + seconds) == left
            });
            let (first, _) = good.next().expect("some move is the first of a fastest route");
            for (kind, _) in good.rev() {
                let mut other = route.clone();
                other.moves.push((kind, kind.apply(cell)));
                unfinished.push(other);
            }
            route.moves.push((first, first.apply(cell)));
        }
        finished.push(route);
    }
    finished
}
