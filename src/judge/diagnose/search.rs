//! One forward search, with a switch for each thing that people get wrong in it.

use crate::problem::{Pair, Problem, Question, fled};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Down,
    Up,
    Teleport,
}

/// Which cell leaves the queue next.
#[derive(Clone, Copy)]
pub enum Queue {
    Plain,
    TeleportsInFront,
    /// The earliest; among equals the oldest, the lowest or the highest.
    EarliestOldest,
    EarliestLowest,
    EarliestHighest,
}

/// Which equally fast arrivals add their ways.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    All,
    NotFromOne,
    NotFromOneOntoK,
    OnlyOntoK,
    None,
}

/// Split arrays, or what one array's first arrival must be for a catch at second `t`.
#[derive(Clone, Copy, PartialEq)]
pub enum Parity {
    Split,
    Exactly,
    UpTo,
    EvenGap,
    /// Exactly `t - 1`, on a cell one move away.
    OneMoveAway,
}

#[derive(Clone, Copy)]
pub struct Search {
    pub problem: &'static Problem,
    pub lowest: u32,
    /// The seeker's highest cell, given the input and the board's top.
    pub highest: fn(Pair, u32) -> u32,
    /// The cell past which a fleeing target is gone.
    pub last_target: u32,
    pub order: [Move; 3],
    pub queue: Queue,
    pub teleport_seconds: u32,
    /// Whether a faster arrival replaces the one that marked a cell.
    pub overwrites: bool,
    pub marks_start: bool,
    pub ties: Ties,
    pub parity: Parity,
    pub handles_same_cell: bool,
    pub swaps: bool,
    pub reverses: bool,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub cell: u32,
    pub seconds: u32,
    pub ways: u32,
    /// The move that led here; none to the start.
    pub step: Option<Move>,
    /// The place of the visit that led here; 0 is none.
    parent: u32,
}

/// A search under way.
pub struct Table {
    search: Search,
    pair: Pair,
    highest: u32,
    /// Place 0 stands for no visit.
    visits: Vec<Visit>,
    /// By `2 * cell`, plus the second's parity where that is split.
    places: Vec<u32>,
    queue: BinaryHeap<Reverse<(u32, i64, u32)>>,
}

impl Search {
    /// The search with no mistake.
    pub fn right(problem: &'static Problem) -> Self {
        Self {
            problem,
            lowest: 0,
            highest: |_, top| top,
            last_target: problem.top,
            order: [Move::Down, Move::Up, Move::Teleport],
            queue: Queue::EarliestOldest,
            teleport_seconds: u32::from(problem.question != Question::FreeTeleports),
            overwrites: true,
            marks_start: true,
            ties: Ties::All,
            parity: Parity::Split,
            handles_same_cell: true,
            swaps: false,
            reverses: false,
        }
    }

    fn start(self, pair: Pair) -> Table {
        let highest = (self.highest)(pair, self.problem.top);
        let start = Visit { cell: pair.n, seconds: 0, ways: 1, step: None, parent: 0 };
        let (places, queue) =
            (vec![0; 2 * highest.max(pair.n) as usize + 2], [Reverse((0, 0, 1))].into());
        let mut table =
            Table { search: self, pair, highest, visits: vec![start; 2], places, queue };
        table.places[2 * pair.n as usize] = self.marks_start.into();
        table
    }

    /// The table at the moment that a standing target leaves the queue, or the queue runs dry.
    pub fn find(self, pair: Pair) -> Table {
        let mut table = self.start(pair);
        table.run_until(|visit| visit.cell == pair.k);
        table
    }

    /// The second at which a fleeing target is caught.
    pub fn catch(self, pair: Pair) -> Option<u32> {
        let mut table = self.start(pair);
        let mut path =
            (0..).map(|t| (t, pair.k + fled(t))).take_while(|&(_, cell)| cell <= self.last_target);
        let catch = path.find(|&(t, cell)| {
            table.run_until(|visit| visit.seconds >= t);
            let first = |cell: u32| table.visit(cell, t).map(|visit| visit.seconds);
            let sources = [cell.wrapping_sub(1), cell + 1, cell / 2];
            match self.parity {
                _ if t == 0 => cell == pair.n,
                Parity::Split | Parity::UpTo => first(cell).is_some(),
                Parity::Exactly => first(cell) == Some(t),
                Parity::EvenGap => first(cell).is_some_and(|first| first % 2 == t % 2),
                Parity::OneMoveAway => sources[..3 - cell as usize % 2]
                    .iter()
                    .any(|&from| first(from) == Some(t - 1) || t == 1 && from == pair.n),
            }
        });
        catch.map(|(t, _)| t)
    }
}

impl Table {
    fn slot(&self, cell: u32, second: u32) -> usize {
        let is_split =
            self.search.problem.question == Question::Chase && self.search.parity == Parity::Split;
        (cell as usize).saturating_mul(2) + usize::from(is_split && second % 2 == 1)
    }

    /// The mark on `cell`; where parity is split, the one for `second`'s.
    pub fn visit(&self, cell: u32, second: u32) -> Option<Visit> {
        let place = self.places.get(self.slot(cell, second)).filter(|&&place| place > 0)?;
        Some(self.visits[*place as usize])
    }

    /// The visits that led to a standing `cell`, from the start on.
    pub fn route(&self, cell: u32) -> Vec<Visit> {
        let parent = |visit: &Visit| (visit.parent > 0).then(|| self.visits[visit.parent as usize]);
        let mut route = Vec::from_iter(std::iter::successors(self.visit(cell, 0), parent));
        route.reverse();
        route
    }

    fn run_until(&mut self, is_done: impl Fn(&Visit) -> bool) {
        while let Some(&Reverse((_, _, place))) = self.queue.peek() {
            if is_done(&self.visits[place as usize]) {
                return;
            }
            self.queue.pop();
            self.search.order.into_iter().for_each(|step| self.take(step, place));
        }
    }

    fn take(&mut self, step: Move, parent: u32) {
        let (search, from) = (&self.search, self.visits[parent as usize]);
        let (cell, seconds) = match step {
            Move::Down => (from.cell.wrapping_sub(1), from.seconds + 1),
            Move::Up => (from.cell + 1, from.seconds + 1),
            Move::Teleport => (from.cell * 2, from.seconds + search.teleport_seconds),
        };
        if cell < search.lowest || cell > self.highest {
            return;
        }
        let slot = self.slot(cell, seconds);
        let (known, place) = (self.places[slot] as usize, self.visits.len() as u32);
        let adds_ways = match search.ties {
            Ties::All => true,
            Ties::NotFromOne => from.cell != 1,
            Ties::NotFromOneOntoK => from.cell != 1 || cell != self.pair.k,
            Ties::OnlyOntoK => cell == self.pair.k,
            Ties::None => false,
        };
        if known == 0 || search.overwrites && seconds < self.visits[known].seconds {
            let (time, rank) = match search.queue {
                Queue::TeleportsInFront if step == Move::Teleport => (0, -i64::from(place)),
                Queue::Plain | Queue::TeleportsInFront => (0, place.into()),
                Queue::EarliestOldest => (seconds, place.into()),
                Queue::EarliestLowest => (seconds, cell.into()),
                Queue::EarliestHighest => (seconds, -i64::from(cell)),
            };
            self.queue.push(Reverse((time, rank, place)));
            self.places[slot] = place;
            self.visits.push(Visit { cell, seconds, ways: from.ways, step: Some(step), parent });
        } else if adds_ways && seconds == self.visits[known].seconds {
            self.visits[known].ways = self.visits[known].ways.saturating_add(from.ways);
        }
    }
}
