//! Holding a program to the mistaken searches, by its answers alone.

use super::Cause;
use super::catalogue::{CATALOGUE, Row};
use super::search::Search;
use crate::check;
use crate::judge::cases;
use crate::judge::rig::{Rig, Trial};
use crate::judge::runner::Runner;
use crate::judge::second_run::{HANG, LEAST_PATIENCE};
use crate::judge::verdict::Verdict;
use crate::problem::{Pair, Problem, Question};
use std::io;

/// Above this, a failure may have to do with the top of the board.
const SMALL: u32 = 1000;

/// Small inputs that tell the rows apart, and with `at_the_top` some at the board's top edge.
#[rustfmt::skip]
fn probes(problem: &Problem, at_the_top: bool) -> Vec<Pair> {
    type Pairs = &'static [(u32, u32)];
    let (small, edge): (Pairs, Pairs) = match problem.question {
        Question::Chase => (
            &[(0, 0), (6, 6), (2, 1), (1, 0), (0, 1), (3, 0), (5, 17), (17, 5), (1, 10), (2, 0),
              (1, 1), (1, 2), (3, 1), (3, 2), (4, 1), (4, 3), (5, 2), (6, 3), (7, 4), (10, 2),
              (0, 4), (3, 6), (4, 0), (0, 7)],
            &[(500_000, 500_000), (250_000, 499_999), (499_996, 499_990), (250_009, 499_934),
              (250_002, 499_990), (250_002, 499_991), (250_002, 499_989), (499_999, 499_998)],
        ),
        _ => (
            &[(0, 0), (7, 7), (0, 1), (0, 2), (1, 2), (0, 3), (4, 6), (4, 7), (5, 7), (6, 3), (1, 0),
              (5, 17), (0, 12), (0, 27), (3, 43), (1, 1), (5, 0), (9, 2), (1, 4), (1, 6), (2, 7),
              (0, 15), (4, 14), (6, 10), (3, 10), (8, 14), (10, 19), (7, 24), (6, 9), (7, 10)],
            &[(50_000, 100_000), (50_000, 99_999), (99_999, 100_000), (49_999, 99_998), (99_997, 99_999)],
        ),
    };
    let edge = edge.iter().filter(|_| at_the_top);
    cases::pairs(edge.chain(small).copied()).collect()
}

/// What a program did with one input.
struct Reply {
    pair: Pair,
    is_right: bool,
    /// What it printed, if it ended well and printed only numbers.
    numbers: Option<Vec<i64>>,
}

impl Reply {
    fn right(problem: &Problem, pair: Pair) -> Self {
        Self { pair, is_right: true, numbers: Some((problem.solver)(pair).numbers()) }
    }

    fn of(problem: &Problem, trial: &Trial) -> Self {
        let numbers = match trial.verdict() {
            Verdict::Accepted => return Self::right(problem, trial.pair),
            Verdict::WrongAnswer => check::parse(&trial.run.stdout).ok(),
            _ => None,
        };
        Self { pair: trial.pair, is_right: false, numbers }
    }

    /// Whether `search` would have replied so.
    fn fits(&self, search: Search) -> bool {
        let (Pair { n, k }, numbers) = (self.pair, self.numbers.as_deref());
        if n == k && n <= SMALL && !search.handles_same_cell {
            return true;
        }
        if search.problem.question == Question::Chase {
            return match search.catch(self.pair) {
                Some(second) => numbers == Some(&[second.into()]),
                // A queue that runs dry may end in anything but an answer.
                None => matches!(numbers, Some([-1] | []) | None),
            };
        }
        let pair = if search.swaps && n > k { Pair { n: k, k: n } } else { self.pair };
        // What a search does that never finds its target is anyone's guess.
        let Some(end) = search.find(pair).visit(pair.k, 0) else { return !self.is_right };
        let Some((_, rest)) =
            numbers.and_then(<[i64]>::split_first).filter(|s| *s.0 == end.seconds.into())
        else {
            return false;
        };
        match search.problem.question {
            Question::Ways => rest == [end.ways.into()],
            Question::Route => {
                let mut cells = rest.to_vec();
                if search.reverses {
                    cells.reverse();
                }
                check::check_route_line(pair, end.seconds.into(), &cells).is_ok()
            }
            _ => rest.is_empty(),
        }
    }
}

fn suspects(problem: &'static Problem) -> Vec<(&'static Row, Search)> {
    let rows = CATALOGUE.iter().filter(|row| row.questions.contains(&problem.question));
    let variants = |row: &'static Row| {
        (row.variants)(Search::right(problem)).into_iter().map(move |v| (row, v))
    };
    rows.flat_map(variants).collect()
}

/// The one row that reproduces `failure` and the program's answer to every probe.
pub fn mistaken_search(
    Runner { rig, record }: &Runner,
    failure: &Trial,
) -> io::Result<Option<Cause>> {
    let problem = rig.problem;
    let probes = probes(problem, failure.pair.highest() > SMALL);
    let others = probes.iter().filter(|&&pair| pair != failure.pair);
    let (passed, unknown): (Vec<Pair>, Vec<Pair>) =
        others.partition(|pair| record.verdicts.get(pair) == Some(&Verdict::Accepted));
    let mut replies = vec![Reply::of(problem, failure)];
    replies.extend(passed.into_iter().map(|pair| Reply::right(problem, pair)));

    let mut suspects = suspects(problem);
    suspects.retain(|&(_, search)| replies.iter().all(|reply| reply.fits(search)));
    if suspects.is_empty() {
        return Ok(None);
    }
    // A probe is as quick as any case that passed, or else it hangs.
    let patience = record.slowest.map_or(rig.limits.time, |(time, _)| HANG * time);
    let rig = Rig { patience: patience.min(rig.limits.time).max(LEAST_PATIENCE), ..*rig };
    let trials = rig.run_until(&unknown, |_, trial| {
        let reply = Reply::of(problem, trial);
        !suspects.iter().any(|&(_, search)| reply.fits(search))
    })?;
    for reply in trials.iter().map(|trial| Reply::of(problem, trial)) {
        suspects.retain(|&(_, search)| reply.fits(search));
        replies.push(reply);
    }

    // A search that is right on every probe could fit the one failure by chance.
    if !replies.iter().any(|reply| !reply.is_right && probes.contains(&reply.pair)) {
        return Ok(None);
    }
    let is_alone =
        |&&(row, _): &&(&Row, Search)| suspects.iter().all(|other| other.0.name == row.name);
    Ok(suspects.first().filter(is_alone).map(|&(row, search)| {
        let (tried, wrong) = (replies.len(), replies.iter().filter(|reply| !reply.is_right).count());
        let text = format!(
            "{}\nYour program answered like such a search on all {tried} inputs tried, and wrongly on {wrong}.",
            (row.lesson)(search, failure.pair)
        );
        Cause { name: row.name, text }
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::PROBLEMS;

    fn passes(pairs: &[Pair], search: Search) -> bool {
        pairs.iter().all(|&pair| Reply::right(search.problem, pair).fits(search))
    }

    #[test]
    fn the_search_with_no_mistake_is_right() {
        for problem in &PROBLEMS {
            assert!(passes(&probes(problem, true), Search::right(problem)), "{}", problem.id);
        }
    }

    #[test]
    fn each_row_shows_on_a_probe_and_then_on_the_core() {
        for problem in &PROBLEMS {
            let mut shown = suspects(problem);
            shown.retain(|&(_, search)| !passes(&probes(problem, true), search));
            for (row, search) in &shown {
                assert!(!passes(&cases::core(problem), *search), "{}, {}", problem.id, row.name);
            }
            // `same-cell` also fits a right answer. Some orders of moves are right by luck, but no
            // single array is.
            for (row, search) in suspects(problem).iter().filter(|s| s.0.name != "same-cell") {
                assert!(shown.iter().any(|other| other.0.name == row.name), "{}", row.name);
                assert!(row.name != "no-parity" || !passes(&probes(problem, false), *search));
            }
        }
    }
}
