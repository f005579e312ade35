//! Routes as moves: finding them, and folding their long stretches.

use crate::problem::{Pair, Problem, Question};

/// Up to this many equal moves in a row are shown one by one.
const LONGEST_UNFOLDED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Down,
    Up,
    Teleport,
    /// The two halves of passing time on a cell.
    StepOff,
    StepBack,
    /// Many of those, folded.
    OffAndBack,
}

#[derive(Clone)]
pub struct Route {
    pub start: u32,
    /// Each move, with the cell that it ends on.
    pub moves: Vec<(Move, u32)>,
}

/// One move, or a long stretch of `count` moves.
pub struct Leg {
    pub step: Move,
    pub count: u32,
    pub to: u32,
}

impl Route {
    /// The route through these cells. From 1 to 2 it walks.
    pub fn through(cells: &[u32]) -> Self {
        let step = |from: u32, to: u32| match i64::from(to) - i64::from(from) {
            -1 => (Move::Down, to),
            1 => (Move::Up, to),
            _ => (Move::Teleport, to),
        };
        let moves = cells.windows(2).map(|w| step(w[0], w[1])).collect();
        Self { start: cells[0], moves }
    }

    pub fn end(&self) -> u32 {
        self.moves.last().map_or(self.start, |&(_, cell)| cell)
    }

    /// Steps off the last cell and back until `second`, which must be an even time away.
    pub fn wait_until(&mut self, second: u32) {
        let cell = self.end();
        let aside = if cell == 0 { 1 } else { cell - 1 };
        while self.moves.len() < second as usize {
            self.moves.extend([(Move::StepOff, aside), (Move::StepBack, cell)]);
        }
    }

    pub fn legs(&self) -> Vec<Leg> {
        let is_waiting = |step: Move| matches!(step, Move::StepOff | Move::StepBack);
        let stretches = self.moves.chunk_by(|a, b| a.0 == b.0 || is_waiting(a.0));
        let mut legs = Vec::new();
        for stretch in stretches {
            let (step, unfolded) = match stretch[0].0 {
                step if step == Move::Teleport || stretch.len() <= LONGEST_UNFOLDED => {
                    (step, stretch.len())
                }
                // The first round shows what the rest repeats.
                Move::StepOff => (Move::OffAndBack, 2),
                step => (step, 0),
            };
            let (single, folded) = stretch.split_at(unfolded);
            legs.extend(single.iter().map(|&(step, to)| Leg { step, count: 1, to }));
            let count = folded.len() as u32;
            legs.extend(folded.last().map(|&(_, to)| Leg { step, count, to }));
        }
        legs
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
            let moves = [
                (Move::Down, cell.wrapping_sub(1), 1),
                (Move::Up, cell + 1, 1),
                (Move::Teleport, cell * 2, teleport_seconds),
            ];
            let mut good = moves.into_iter().filter(|&(_, to, seconds)| {
                to != cell && to <= problem.top && seconds_from(to).map(|s| s + seconds) == left
            });
            let (step, to, _) = good.next().expect("some move is the first of a fastest route");
            for (step, to, _) in good.rev() {
                let mut fork = route.clone();
                fork.moves.push((step, to));
                unfinished.push(fork);
            }
            route.moves.push((step, to));
        }
        finished.push(route);
    }
    finished
}
