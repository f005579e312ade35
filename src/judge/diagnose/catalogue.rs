//! The mistaken searches, and whether a program answers like one of them.

use super::cause::{Cause, Clue, Finding};
use super::condition::{LARGE, is_near_the_top};
use super::search::{Catch, Queue, Search};
use crate::check;
use crate::judge::cases::EVERY_KIND;
use crate::judge::survey::{Reply, Survey};
use crate::judge::verdict::Verdict;
use crate::problem::Move::{Down, Teleport, Up};
use crate::problem::{Pair, Problem, Question};

/// Fewer answers than this could fit a search by chance.
const ENOUGH_REPLIES: usize = 20;

struct Suspect {
    /// None for a mistake that has no name, but can give the same answers as one that has.
    cause: Option<Cause>,
    /// It follows "a search that".
    does: &'static str,
    search: Search,
}

#[rustfmt::skip]
fn suspects(problem: &'static Problem) -> Vec<Suspect> {
    let (right, top) = (Search::right(problem), problem.top);
    let mut all = Vec::new();
    let mut add = |cause: Cause, does, search| all.push(Suspect { cause: Some(cause), does, search });

    add(Cause::SameCell, "is right except when N = K", Search { handles_same_cell: false, ..right });
    add(Cause::BoardEdge, "never moves to the top cell", Search { highest: |_, top| top - 1, ..right });
    if problem.question != Question::Chase {
        add(Cause::NoCellZero, "never moves to cell 0", Search { lowest: 1, ..right });
        add(Cause::NoOvershoot, "never goes past N and K", Search { highest: |pair, _| pair.highest(), ..right });
        add(Cause::NoOvershoot, "never goes past K", Search { highest: |pair, _| pair.k, ..right });
        add(Cause::Swapped, "swaps N and K when N > K", Search { swaps: true, ..right });
    }
    match problem.question {
        Question::Seconds => {
            add(Cause::TeleportCost, "takes no time for a teleport", Search { teleport_seconds: |_| 0, ..right });
        }
        Question::Ways => {
            let does = "counts the step and the teleport from 1 to 2 as one way";
            add(Cause::OneToTwo, does, Search { tie_ways: |ways, from, _| if from == 1 { 0 } else { ways }, ..right });
            add(Cause::OneToTwo, does,
                Search { tie_ways: |ways, from, on_k| if from == 1 && on_k { 0 } else { ways }, ..right });
            for first_ways in [right.first_ways, |_| 1] {
                for tie_ways in [right.tie_ways, |_, _, _| 1, |_, _, on_k| on_k.into(), |_, _, _| 0] {
                    add(Cause::TiesDropped, "loses some of the equally fast ways",
                        Search { first_ways, tie_ways, ..right });
                }
            }
        }
        Question::Route => {
            add(Cause::ReversedRoute, "prints its route from K to N", Search { reverses: true, ..right });
        }
        Question::FreeTeleports => {
            add(Cause::TeleportCost, "takes a second for a teleport", Search { teleport_seconds: |_| 1, ..right });
            for order in [[Down, Up, Teleport], [Up, Down, Teleport], [Teleport, Up, Down],
                          [Teleport, Down, Up], [Up, Teleport, Down], [Down, Teleport, Up]] {
                for goes_by_landing in [false, true] {
                    let marked = Search { order, goes_by_landing, overwrites: |_| false, ..right };
                    let does = "keeps a cell's first time, even if a faster move reaches it later";
                    add(Cause::MarkedOnPush, does, Search { queue: Queue::Plain, ..marked });
                    for queue in [Queue::TeleportsInFront, Queue::EarliestOldest,
                                  Queue::EarliestLowest, Queue::EarliestHighest] {
                        add(Cause::MarkedOnPush, does, Search { queue, ..marked });
                        add(Cause::StopsOnPush, "stops as soon as K joins the queue",
                            Search { queue, overwrites: |on_k| !on_k, ..marked });
                    }
                }
            }
            let search = Search { teleport_seconds: |from| u32::from(from == 1), ..right };
            all.push(Suspect { cause: None, does: "takes a second for the teleport from 1 to 2", search });
        }
        Question::Chase => {
            for marks_start in [true, false] {
                let search = Search { marks_start, ..right };
                for catch in [Catch::Exactly, Catch::UpTo, Catch::EvenGap, Catch::OneMoveAway] {
                    add(Cause::NoParity, "keeps one visit for each cell, whether its second is even or odd",
                        Search { splits_parity: false, catch, ..search });
                }
                add(Cause::NoWaiting, "catches the target only at a cell's first even or odd visit",
                    Search { catch: Catch::Exactly, ..search });
            }
            let seekers: [fn(Pair, u32) -> u32; 3] = [|_, top| top, |_, top| top - 1, |_, top| 2 * top];
            add(Cause::BoardEdge, "lets the seeker go past the top cell", Search { highest: seekers[2], ..right });
            for highest in seekers {
                add(Cause::BoardEdge, "does not let the target stand on the top cell",
                    Search { highest, last_target: top - 1, ..right });
            }
            add(Cause::BoardEdge, "lets both go past the top cell",
                Search { highest: seekers[2], last_target: 2 * top, ..right });
        }
    }
    all
}

/// How a reply compares with what a search does.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Differs,
    /// It is right, or it says nothing either way.
    Agrees,
    /// It is wrong where the search is wrong.
    Supports,
}

fn fit(reply: &Reply, search: Search) -> Fit {
    let (Pair { n, k }, problem) = (reply.pair, search.problem);
    let right = (problem.solver)(reply.pair).numbers();
    // Where a search never finds its target, a program may do anything. A crash supports nothing.
    let lost = match reply.verdict {
        Verdict::Accepted => Fit::Differs,
        Verdict::RuntimeError => Fit::Agrees,
        _ => Fit::Supports,
    };
    if n == k && !search.handles_same_cell {
        // A failure at either end of the board may be about that cell.
        return if lost == Fit::Supports && n > 0 && n < problem.top { lost } else { Fit::Agrees };
    }
    let printed = if reply.passed() {
        right.clone()
    } else {
        check::parse(&reply.output).unwrap_or_default()
    };
    let is_same = if problem.question == Question::Chase {
        let catch = search.chase(reply.pair);
        // These searches may empty their queue, and then print anything.
        let may_be_lost = search.catch == Catch::Exactly || !search.splits_parity;
        if may_be_lost && catch.is_none() && !reply.passed() {
            return if right == [-1] { Fit::Agrees } else { lost };
        }
        printed == [catch.map_or(-1, i64::from)]
    } else {
        let pair = if search.swaps && n > k { Pair { n: k, k: n } } else { reply.pair };
        let Some((seconds, ways)) = search.find(pair) else { return lost };
        let mut rest = printed.get(1..).unwrap_or_default().to_vec();
        if search.reverses {
            rest.reverse();
        }
        printed.first() == Some(&seconds.into())
            && match problem.question {
                Question::Ways => rest == [ways.into()],
                Question::Route => check::check_route_line(pair, seconds.into(), &rest).is_ok(),
                _ => rest.is_empty(),
            }
    };
    match (is_same, reply.passed()) {
        (false, _) => Fit::Differs,
        (true, true) => Fit::Agrees,
        (true, false) => Fit::Supports,
    }
}

/// Whether a mistake that would be named before `cause` could give this one reply.
pub fn could_outrank(cause: Cause, problem: &'static Problem, reply: &Reply) -> bool {
    suspects(problem).into_iter().any(|Suspect { cause: other, search, .. }| {
        // A search that cannot even start is no rival: its smallest failure has K = 0.
        let starts = reply.pair.n <= (search.highest)(reply.pair, problem.top);
        starts && other.is_some_and(|other| other < cause) && fit(reply, search) != Fit::Differs
    })
}

/// The mistakes that give the program's failure, and its replies to the survey.
pub fn mistaken_search(survey: &Survey) -> Option<Clue> {
    let mut replies = Vec::from_iter(&survey.replies);
    let whole = matching(survey, &replies, "On");
    if whole.is_some() || survey.failure.pair.highest() >= LARGE {
        return whole;
    }
    // A second mistake at the top cell must not hide the one behind a small failure. In 13549 it
    // still can, since free teleports reach the top from small inputs.
    replies.retain(|reply| !is_near_the_top(survey.problem, reply.pair));
    matching(survey, &replies, "Away from the top cell, on")
}

/// The mistakes that give the failure and all these `replies`. The evidence has this `start`.
fn matching(survey: &Survey, replies: &[&Reply], start: &str) -> Option<Clue> {
    let failure = &survey.failure;
    // A stopped run may only be slow. It is taken for a hang if a quick input has reached a limit.
    let hangs = replies.iter().any(|reply| reply.verdict.is_limit());
    let replies = Vec::from_iter(replies.iter().copied().filter(|r| hangs || !r.was_stopped()));
    let others = Vec::from_iter(replies.iter().copied().filter(|r| r.pair != failure.pair));
    let mut suspects = suspects(survey.problem);
    suspects.retain(|&Suspect { search, .. }| {
        let mut all = [failure].into_iter().chain(others.iter().copied());
        // A search that is right on the whole survey could fit one large failure by chance.
        all.all(|reply| fit(reply, search) != Fit::Differs)
            && replies.iter().any(|reply| fit(reply, search) == Fit::Supports)
    });
    suspects.sort_by_key(|suspect| (suspect.cause.is_none(), suspect.cause));
    suspects.dedup_by_key(|suspect| suspect.cause);
    // A search that never reaches 0 ends alike each time. Arithmetic that fails on 0 may not.
    let mut on_zero = others.iter().filter(|reply| reply.pair.k == 0 && !reply.passed());
    let is_alike = |reply: &&Reply| {
        reply.verdict == Verdict::WrongAnswer
            && reply.output.split_whitespace().next() == failure.output.split_whitespace().next()
    };
    let skips_zero = suspects.iter().any(|suspect| suspect.cause == Some(Cause::NoCellZero));
    // Three failures seldom fit by chance, so a slow program then needs only every kind of input.
    let is_strong = replies.iter().filter(|reply| reply.failed()).count() >= 3;
    let enough = if is_strong { EVERY_KIND - 1 } else { ENOUGH_REPLIES };
    if others.len() < enough || skips_zero && !on_zero.all(is_alike) {
        return None;
    }
    let cause = suspects.first()?.cause.filter(|_| suspects.len() == 1);
    let does = Vec::from_iter(suspects.iter().map(|s| s.does)).join(", and also like one that ");
    let count = replies.len();
    let evidence = format!(
        "{start} {count} quick inputs, passed or failed, it behaves like a search that {does}."
    );
    Some(match cause {
        Some(cause) => Clue::Named(Finding { cause, evidence }),
        None => Clue::Unnamed(evidence),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::cases;
    use crate::problem::PROBLEMS;

    fn passes(pairs: &[Pair], search: Search) -> bool {
        let passed = |&pair| Reply::new(pair, Verdict::Accepted);
        pairs.iter().map(passed).all(|reply| fit(&reply, search) == Fit::Agrees)
    }

    #[test]
    fn the_search_with_no_mistake_is_right() {
        for problem in &PROBLEMS {
            assert!(passes(&cases::survey(problem), Search::right(problem)), "{}", problem.id);
        }
    }

    #[test]
    fn a_mistake_that_shows_in_the_survey_also_fails_the_core() {
        for problem in &PROBLEMS {
            for Suspect { search, does, .. } in suspects(problem) {
                let shows = !passes(&cases::survey(problem), search);
                assert!(!shows || !passes(&cases::core(problem), search), "{} {does}", problem.id);
            }
        }
    }

    /// The first `count` quick inputs, where `fault` gives the output of each that goes wrong.
    fn clue(problem: usize, count: usize, fault: impl Fn(Pair, u32) -> Option<u32>) -> String {
        let problem = &PROBLEMS[problem];
        let reply = |pair: Pair| {
            let right = (problem.textbook)(pair).seconds().unwrap();
            match fault(pair, right).filter(|&printed| printed != right) {
                Some(printed) => {
                    Reply { output: printed.to_string(), ..Reply::new(pair, Verdict::WrongAnswer) }
                }
                None => Reply::new(pair, Verdict::Accepted),
            }
        };
        let replies = Vec::from_iter(cases::survey(problem).into_iter().take(count).map(reply));
        let failure = replies.iter().find(|reply| reply.failed()).unwrap().clone();
        let (time, earlier) = (Default::default(), Vec::new());
        match mistaken_search(&Survey { problem, failure, replies, time, earlier }) {
            Some(Clue::Named(finding)) => format!("{:?}", finding.cause),
            Some(Clue::Unnamed(sentence)) => sentence,
            None => "nothing".into(),
        }
    }

    #[test]
    fn a_cause_needs_enough_replies_that_all_fit_one_mistake() {
        let swapped = |Pair { n, k }, _| (n > k).then(|| hideseek::textbook::boj1697::solve(k, n));
        assert_eq!(clue(0, 50, swapped), "Swapped");
        let same = |Pair { n, k }, _| (n == k).then_some(2);
        assert_eq!([12, 11].map(|count| clue(0, count, same)), ["SameCell", "nothing"]);
        let rare = |pair: Pair, _| (pair.k == 0 && pair.n > 0).then_some(99);
        assert_eq!([21, 20].map(|count| clue(0, count, rare)), ["NoCellZero", "nothing"]);
        let also_late =
            |pair: Pair, right| if pair.k == 14 { Some(99) } else { swapped(pair, right) };
        assert_eq!(clue(0, 50, also_late), "nothing");
        assert_eq!(clue(0, 50, |pair, _| (pair.highest() == 0).then_some(2)), "nothing");
        // A search that misses cell 0 prints the same each time, and arithmetic may not.
        assert_eq!(clue(0, 50, |Pair { n, k }, _| (k == 0 && n > 0).then_some(99)), "NoCellZero");
        assert_eq!(clue(0, 50, |Pair { n, k }, _| (k == 0 && n > 0).then_some(n + 1)), "nothing");
    }

    #[test]
    fn two_mistakes_with_the_same_answers_give_no_cause() {
        // From 0 or 1, the best route that walks from 1 to 2.
        let from_two = |k: u32| hideseek::textbook::boj13549::solve(2, k);
        let sentence =
            clue(2, 50, |Pair { n, k }, _| (n <= 1 && k >= 2).then(|| 2 - n + from_two(k)));
        assert!(sentence.contains("keeps a cell's first time"), "{sentence}");
        assert!(sentence.contains(", and also like one that takes a second for the teleport"));
    }

    #[test]
    fn one_crash_may_hide_a_mistaken_search() {
        let rival = |n, k, cause| {
            could_outrank(cause, &PROBLEMS[0], &Reply::new(Pair { n, k }, Verdict::RuntimeError))
        };
        assert!(rival(1, 0, Cause::OutOfBounds) && rival(7, 7, Cause::RecursionDepth));
        assert!(!rival(1, 0, Cause::IgnoresInput) && !rival(9, 2, Cause::OutOfBounds));
        assert!(!rival(50_000, 100_000, Cause::OutOfBounds));
    }
}
