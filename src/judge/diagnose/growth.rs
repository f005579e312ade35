//! What the growth of a program's cost says, from measured figures alone.

use super::cause::{Cause, Clue};
use crate::problem::{Pair, Problem, Question};
use hideseek::textbook::Arrivals;

/// A search that exceeds a limit within this many seconds cannot blame the length of its walk.
pub const SHORT: u32 = 60;

/// One run: its input, the seconds that a search of it lasts, and its cost.
#[derive(Clone, Copy)]
pub struct Rung {
    pub pair: Pair,
    pub length: u32,
    pub time: f64,
    pub mb: f64,
    pub finished: bool,
}

/// Two ladders of runs. Each starts with a very short input, whose cost is that of starting up.
pub struct Figures {
    pub problem: &'static Problem,
    pub failed_length: u32,
    /// Near cell 0, a second longer each time.
    pub low: Vec<Rung>,
    /// Where few teleports fit, twice as long each time.
    pub high: Vec<Rung>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cost {
    Time,
    Memory,
}

impl Cost {
    fn of(self, rung: Rung) -> f64 {
        if self == Self::Time { rung.time } else { rung.mb }
    }

    /// A rise below this may be noise. A runtime that is costly to start is noisy too.
    fn noise(self, base: Rung) -> f64 {
        (self.of(base) / 2.0).max(if self == Self::Time { 0.004 } else { 4.0 })
    }
}

/// Whether a ladder has shown all that it can.
pub fn is_enough(base: Rung, rung: Rung) -> bool {
    let is_slow = rung.time - base.time >= (8.0 * Cost::Time.noise(base)).max(0.4);
    !rung.finished || is_slow || rung.mb - base.mb >= (6.0 * Cost::Memory.noise(base)).max(48.0)
}

/// One cost on two rungs, beyond that of starting up.
struct Rise {
    cost: Cost,
    from: (Rung, f64),
    to: (Rung, f64),
}

impl Rise {
    /// From the lowest rung that is clear of noise to the highest that finished.
    fn on(ladder: &[Rung], cost: Cost) -> Option<Self> {
        let base = *ladder.first()?;
        let finished = ladder.iter().rev().filter(|rung| rung.finished);
        let mut down = finished.map(|&rung| (rung, cost.of(rung) - cost.of(base)));
        let to @ (top, most) = down.next()?;
        // A short run's time is mostly warming up, so time is compared over a narrower range.
        let floor = cost.noise(base).max(most / if cost == Cost::Time { 7.0 } else { 25.0 });
        let from @ (bottom, least) = down.take_while(|&(_, rise)| rise >= floor).last()?;
        (most >= 2.5 * least && top.length > bottom.length).then_some(Self { cost, from, to })
    }

    // Whole powers only: `powf` and `log` would link the maths library, and loading that would add
    // a tenth to the main job's time.
    /// What each second of the answer multiplies the cost by, in steps of 0.05.
    fn factor(&self) -> f64 {
        let ((bottom, least), (top, most)) = (self.from, self.to);
        let factors = (20..200).map(|twentieths| f64::from(twentieths) / 20.0);
        let seconds = (top.length - bottom.length) as i32;
        factors.take_while(|factor| least * factor.powi(seconds) <= most).last().unwrap_or(1.0)
    }

    /// Whether the power of the growth is from 1.5 to 2.5.
    fn is_square(&self) -> bool {
        let ((bottom, least), (top, most)) = (self.from, self.to);
        let longer = f64::from(top.length) / f64::from(bottom.length);
        (longer.powi(3)..=longer.powi(5)).contains(&(most / least).powi(2))
    }

    /// The highest rung's cost, over the square of the cells that a right search visits on it.
    fn cost_per_pair_of_cells(&self, problem: &Problem) -> f64 {
        let (Rung { pair, length, .. }, cost) = self.to;
        let table = match problem.question {
            Question::FreeTeleports => Arrivals::with_free_teleports(pair.n, problem.top),
            _ => Arrivals::new(pair.n, problem.top),
        };
        let cells = (0..=problem.top).filter(|&cell| table.seconds(cell) <= length).count();
        cost / (cells as f64).powi(2)
    }

    fn text(&self) -> String {
        let [from, to] =
            [self.from, self.to].map(|(Rung { pair, length, .. }, cost)| match self.cost {
                Cost::Time => format!("{cost:.3} s on {pair} ({length} seconds of search)"),
                Cost::Memory => format!("{cost:.0} MB on {pair} ({length} seconds of search)"),
            });
        let cost = if self.cost == Cost::Time { "time" } else { "memory" };
        format!("Its extra {cost} grows from {from} to {}.", to.replace(" of search", ""))
    }
}

pub fn conclude(Figures { problem, failed_length, low, high }: &Figures) -> Option<Clue> {
    let [low_memory, low_time] = [Cost::Memory, Cost::Time].map(|cost| Rise::on(low, cost));
    let [high_memory, high_time] = [Cost::Memory, Cost::Time].map(|cost| Rise::on(high, cost));

    // Only memory is steady enough to tell near rates apart. With marks a search gains at most
    // about 1.7 times its cells each second, and with a bound too it gains few near the top.
    if let Some(rise) = &low_memory {
        let grows_near_the_top = matches!(high[..], [base, walk, ..] if walk.mb - base.mb > 4.0 * Cost::Memory.noise(base));
        let factor = rise.factor();
        let cause = if factor >= 2.3 || grows_near_the_top && factor >= 2.0 {
            Some(Cause::NoVisited)
        } else {
            (grows_near_the_top && (1.45..=1.8).contains(&factor)).then_some(Cause::NoBound)
        };
        if cause.is_some() {
            return Some((cause, rise.text()));
        }
    }

    if let Some(square) =
        [&high_memory, &high_time].into_iter().flatten().find(|rise| rise.is_square())
    {
        // If the square is of the cells visited, as with a list of them, it explains a short
        // failure too. Otherwise it is of the seconds, and explains only a long one.
        let is_of_cells = low_time.as_ref().zip(high_time.as_ref()).is_some_and(|(low, high)| {
            let ratio = low.cost_per_pair_of_cells(problem) / high.cost_per_pair_of_cells(problem);
            (0.2..5.0).contains(&ratio)
        });
        if problem.question == Question::Chase && !is_of_cells {
            return Some((Some(Cause::ExpandsAgain), square.text()));
        } else if is_of_cells || *failed_length > SHORT {
            return Some((Some(Cause::Quadratic), square.text()));
        }
    }
    let rise = [low_memory, low_time, high_memory, high_time].into_iter().flatten().next()?;
    Some((None, rise.text()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::PROBLEMS;

    /// Walks down from `n`, each with the seconds and the MB that it takes.
    fn walks(n: Option<u32>, costs: &[(u32, f64, f64)]) -> Vec<Rung> {
        let rung = |&(length, time, mb): &(u32, f64, f64)| {
            let n = n.unwrap_or(length);
            Rung { pair: Pair { n, k: n - length }, length, time, mb, finished: time < 1.2 }
        };
        [(2, 0.001, 3.0)].iter().chain(costs).map(rung).collect()
    }

    #[test]
    fn a_cause_is_named_only_where_one_mistake_alone_grows_so() {
        let triples = &[(12, 0.01, 8.0), (13, 0.02, 18.0), (14, 0.06, 48.0)][..];
        let golden = &[(20, 0.02, 8.0), (22, 0.05, 17.0), (24, 0.1, 41.0)][..];
        // `list` and `square` are about what Python takes with its marks in a list.
        let list = &[(11, 0.035, 3.0), (12, 0.093, 3.0), (13, 0.26, 3.0)][..];
        let doubles_in_time = &[(22, 0.05, 3.0), (23, 0.1, 3.0), (24, 0.2, 3.0)][..];
        let (large, flat) = (&[(36, 0.3, 128.0)][..], &[(36, 0.001, 3.0), (9000, 0.002, 3.0)][..]);
        let hangs = &[(36, 1.2, 3.0)][..];
        let square =
            &[(36, 0.001, 3.0), (1562, 0.028, 3.0), (3125, 0.11, 3.0), (6250, 0.46, 3.0)][..];
        let linear =
            &[(36, 0.001, 3.0), (3000, 0.1, 3.0), (6000, 0.2, 3.0), (12_000, 0.4, 3.0)][..];
        let cases = [
            (25, triples, large, Some(Cause::NoVisited)),
            (20, triples, square, Some(Cause::NoVisited)),
            (25, golden, large, Some(Cause::NoBound)),
            (25, golden, flat, None),
            (25, list, square, Some(Cause::Quadratic)),
            (25, list, hangs, None),
            (30, doubles_in_time, square, None),
            (100_000, &[], square, Some(Cause::Quadratic)),
            (100_000, &[], linear, None),
        ];
        for (i, (failed_length, low, high, cause)) in cases.into_iter().enumerate() {
            let (low, high) = (walks(None, low), walks(Some(100_000), high));
            let figures = Figures { problem: &PROBLEMS[0], failed_length, low, high };
            assert_eq!(conclude(&figures).expect("some growth").0, cause, "case {i}");
        }
    }
}
