//! One forward search, with a switch for each thing that people get wrong in it.

use crate::problem::{Move, Pair, Problem, Question, fled};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Which cell leaves the queue next.
#[derive(Clone, Copy, Debug)]
pub enum Queue {
    Plain,
    TeleportsInFront,
    /// The earliest; among equals the oldest, the lowest or the highest.
    EarliestOldest,
    EarliestLowest,
    EarliestHighest,
}

/// What a cell's first arrival must be for a catch at second `t`.
#[derive(Clone, Copy, PartialEq)]
pub enum Catch {
    UpTo,
    Exactly,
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
    /// Whether any move onto twice the cell is taken for a teleport, as the step from 1 to 2 is.
    pub goes_by_landing: bool,
    /// Given the cell that the teleport starts on.
    pub teleport_seconds: fn(u32) -> u32,
    /// Whether a faster arrival replaces a cell's time, given whether that cell is K.
    pub overwrites: fn(bool) -> bool,
    /// How many of its parent's ways a first visit gets.
    pub first_ways: fn(u32) -> u32,
    /// How many an equally fast one adds, given also its parent's cell and whether it is on K.
    pub tie_ways: fn(u32, u32, bool) -> u32,
    pub marks_start: bool,
    pub splits_parity: bool,
    pub catch: Catch,
    pub handles_same_cell: bool,
    pub swaps: bool,
    pub reverses: bool,
}

/// A cell's seconds and ways. With no ways, the cell has not been reached.
type Mark = (u32, u32);

/// A queue's entry. The fields are in the order that sorts it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: (u32, i64),
    cell: u32,
    seconds: u32,
}

/// A search under way.
struct Table {
    search: Search,
    k: u32,
    highest: u32,
    marks: Vec<Mark>,
    queue: BinaryHeap<Reverse<Entry>>,
    pushes: i64,
}

impl Search {
    /// The search with no mistake.
    pub fn right(problem: &'static Problem) -> Self {
        let is_free = problem.question == Question::FreeTeleports;
        Self {
            problem,
            lowest: 0,
            highest: |_, top| top,
            last_target: problem.top,
            order: [Move::Down, Move::Up, Move::Teleport],
            queue: Queue::EarliestOldest,
            goes_by_landing: false,
            teleport_seconds: if is_free { |_| 0 } else { |_| 1 },
            overwrites: |_| true,
            first_ways: |ways| ways,
            tie_ways: |ways, _, _| ways,
            marks_start: true,
            splits_parity: problem.question == Question::Chase,
            catch: Catch::UpTo,
            handles_same_cell: true,
            swaps: false,
            reverses: false,
        }
    }

    fn start(self, pair: Pair) -> Table {
        let highest = (self.highest)(pair, self.problem.top);
        let mut marks = vec![(0, 0); 2 * highest.max(pair.n) as usize + 2];
        marks[2 * pair.n as usize] = (0, self.marks_start.into());
        let queue = [Reverse(Entry { rank: (0, 0), cell: pair.n, seconds: 0 })].into();
        Table { search: self, k: pair.k, highest, marks, queue, pushes: 0 }
    }

    /// A standing target's seconds and ways, as it leaves the queue.
    pub fn find(self, pair: Pair) -> Option<Mark> {
        let mut table = self.start(pair);
        table.run_until(|entry| entry.cell == pair.k);
        table.mark(pair.k, 0)
    }

    /// The second at which a fleeing target is caught.
    pub fn chase(self, pair: Pair) -> Option<u32> {
        let mut table = self.start(pair);
        (0..).take_while(|&t| pair.k + fled(t) <= self.last_target).find(|&t| {
            table.run_until(|entry| entry.seconds >= t);
            let cell = pair.k + fled(t);
            let first = |cell: u32| table.mark(cell, t).map(|(seconds, _)| seconds);
            let sources = [cell.wrapping_sub(1), cell + 1, cell / 2];
            match self.catch {
                _ if t == 0 => cell == pair.n,
                Catch::UpTo => first(cell).is_some(),
                Catch::Exactly => first(cell) == Some(t),
                Catch::EvenGap => first(cell).is_some_and(|first| first % 2 == t % 2),
                Catch::OneMoveAway => sources[..3 - cell as usize % 2]
                    .iter()
                    .any(|&from| first(from) == Some(t - 1) || t == 1 && from == pair.n),
            }
        })
    }
}

impl Table {
    fn index(&self, cell: u32, second: u32) -> usize {
        (cell as usize).saturating_mul(2)
            + usize::from(self.search.splits_parity && second % 2 == 1)
    }

    fn mark(&self, cell: u32, second: u32) -> Option<Mark> {
        self.marks.get(self.index(cell, second)).copied().filter(|&(_, ways)| ways > 0)
    }

    fn run_until(&mut self, is_done: impl Fn(Entry) -> bool) {
        while let Some(&Reverse(entry)) = self.queue.peek().filter(|next| !is_done(next.0)) {
            self.queue.pop();
            self.search.order.into_iter().for_each(|kind| self.try_move(kind, entry));
        }
    }

    fn try_move(&mut self, kind: Move, from: Entry) {
        let (search, cell) = (self.search, kind.apply(from.cell));
        if cell < search.lowest || cell > self.highest {
            return;
        }
        let is_teleport = kind == Move::Teleport || search.goes_by_landing && cell == 2 * from.cell;
        let seconds =
            from.seconds + if is_teleport { (search.teleport_seconds)(from.cell) } else { 1 };
        let ways = self.mark(from.cell, from.seconds).map_or(1, |(_, ways)| ways);
        let index = self.index(cell, seconds);
        let (old_seconds, old_ways) = self.marks[index];
        if old_ways == 0 || seconds < old_seconds && (search.overwrites)(cell == self.k) {
            self.pushes += 1;
            let rank = match search.queue {
                Queue::TeleportsInFront if is_teleport => (0, -self.pushes),
                Queue::Plain | Queue::TeleportsInFront => (0, self.pushes),
                Queue::EarliestOldest => (seconds, self.pushes),
                Queue::EarliestLowest => (seconds, cell.into()),
                Queue::EarliestHighest => (seconds, -i64::from(cell)),
            };
            self.queue.push(Reverse(Entry { rank, cell, seconds }));
            self.marks[index] = (seconds, (search.first_ways)(ways));
        } else if seconds == old_seconds {
            let ways = (search.tie_ways)(ways, from.cell, cell == self.k);
            self.marks[index] = (seconds, old_ways.saturating_add(ways));
        }
    }
}
