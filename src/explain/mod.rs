//! Why an answer is what it is, in at most 100 lines of 100 columns.

mod chase;
mod route;
mod table;

use crate::answer::Answer;
use crate::problem::{Move, Pair, Problem, Question};
use crate::text::counted;
use route::Route;

const WIDTH: usize = 100;
/// How many ways are shown before the rest are only counted.
const LISTED: usize = 10;

/// The answer, then its evidence.
pub fn explain(problem: &Problem, pair: Pair) -> Vec<String> {
    let answer = (problem.solver)(pair);
    if let Answer::Catch(second) = answer {
        let chase = chase::explain(pair, second, problem.top);
        return [chase.sentences, chase.missed, vec![String::new()], chase.table].concat();
    }
    let routes = routes(problem, pair, &answer, LISTED);
    let free_teleports = problem.question == Question::FreeTeleports;
    let end = if free_teleports { ": the clock stands still on teleports." } else { "." };
    let mut lines = vec![headline(pair, &answer) + end];
    if let Answer::Ways((_, ways)) = answer {
        lines.extend(list_ways(&routes, ways as usize));
    }
    lines.push(String::new());
    lines.extend(table::table(&routes[0], 0, table::Target::Standing(pair.k), free_teleports));
    lines
}

/// The answer in at most three lines, for the judge's report on a program that has `given` another
/// number of seconds. A line may be long.
pub fn summary(problem: &Problem, pair: Pair, given: Option<u32>) -> Vec<String> {
    let answer = (problem.solver)(pair);
    if let Answer::Catch(catch) = answer {
        return chase::summary(pair, catch, given, problem.top);
    }
    let routes = routes(problem, pair, &answer, 2);
    let is_cut = matches!(answer, Answer::Ways((_, ways)) if ways as usize > routes.len());
    let headline = headline(pair, &answer) + if is_cut { ". Two of them:" } else { "." };
    let moving = routes.iter().filter(|route| !route.moves.is_empty());
    [headline].into_iter().chain(moving.map(|route| route.parts().concat())).collect()
}

/// The routes that show an answer: up to `most` of its ways, or else just one.
fn routes(problem: &Problem, pair: Pair, answer: &Answer, most: usize) -> Vec<Route> {
    match answer {
        Answer::Route(cells) => vec![Route::through(cells)],
        Answer::Ways(_) => route::fastest(problem, pair, most),
        _ => route::fastest(problem, pair, 1),
    }
}

fn headline(Pair { n, k }: Pair, answer: &Answer) -> String {
    let time = counted(answer.seconds().unwrap_or_default(), "second");
    match answer {
        Answer::Ways((_, ways)) => {
            format!("From {n} to {k} takes {time}, in {}", counted(ways, "fastest way"))
        }
        _ => format!("From {n} to {k} takes {time}"),
    }
}

fn list_ways(routes: &[Route], ways: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, route) in (1..).zip(routes) {
        let mut line = format!("{number:>2}. ");
        for part in route.parts() {
            if line.len() + part.len() > WIDTH - 2 {
                lines.push(std::mem::replace(&mut line, "   ".into()));
            }
            line += &part;
        }
        lines.push(line);
    }
    if ways > routes.len() {
        lines.push(format!("... and {} more.", ways - routes.len()));
    }
    if !routes[0].moves.is_empty() {
        lines.push("(+1) is a walk of 1 cell up, (-1) of 1 cell down; (x2) is a teleport.".into());
    }
    if routes.iter().any(|route| route.moves.contains(&(Move::Teleport, 2))) {
        lines.push("Walking from 1 to 2 and teleporting from 1 to 2 are different ways.".into());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn why(question: Question, n: u32, k: u32) -> Vec<String> {
        summary(Problem::asking(question), Pair { n, k }, None)
    }

    #[test]
    fn a_cut_list_of_ways_says_so() {
        let headline = "From 0 to 7 takes 5 seconds, in 4 fastest ways. Two of them:";
        assert_eq!(
            (&*why(Question::Ways, 0, 7)[0], why(Question::Ways, 0, 7).len()),
            (headline, 3)
        );
        let whole = ["From 1 to 2 takes 1 second, in 2 fastest ways.", "1 (+1) 2", "1 (x2) 2"];
        assert_eq!(why(Question::Ways, 1, 2), whole);
        assert_eq!(why(Question::Ways, 7, 7), ["From 7 to 7 takes 0 seconds, in 1 fastest way."]);
    }

    #[test]
    fn a_chase_has_no_item_of_a_list_without_its_heading() {
        for (n, k) in [(2, 1), (3, 0), (17, 5), (1, 500_000)] {
            let lines = why(Question::Chase, n, k);
            assert!(lines.iter().all(|line| line.starts_with(char::is_uppercase)), "{lines:?}");
        }
    }

    #[test]
    fn an_answer_that_is_too_low_is_told_why_its_second_fails() {
        let why =
            |n, k, given| summary(Problem::asking(Question::Chase), Pair { n, k }, Some(given));
        // From 2, cell 2 takes 2, 1, 2 or, in an odd number of moves, 2, 4, 3, 2.
        let parity = [
            "From 2, the target from 1 is caught at second 2, on cell 4.",
            "At second 1 the target is on cell 2. The seeker can be there at second 0, but at no \
             odd second before 3.",
        ];
        assert_eq!(why(2, 1, 1), parity);
        // 5, 10, 9, 18 is the fastest route.
        let far = "At second 1 the target is on cell 18. The seeker can be there at no odd second before 3.";
        assert_eq!(why(5, 17, 1)[1], far);
        let start = "At second 0 the target is on cell 17. The seeker can be there at no even second before 4.";
        assert_eq!(why(5, 17, 0)[1], start);
        assert!(why(2, 1, 3)[1].starts_with("Cell 4 is first reached"));

        let never = why(499_990, 499_999, 1);
        assert_eq!(never[1], "It leaves the board at second 2, for cell 500002.");
        assert!(never[2].starts_with(
            "At second 1 the target is on cell 500000. The seeker can be there at no odd"
        ));
        for gone in [2, u32::MAX] {
            assert_eq!(why(499_990, 499_999, gone), never[..2]);
        }
    }

    #[test]
    fn the_route_shown_is_the_expected_one() {
        for k in 1..100 {
            let shown = why(Question::Route, 0, k).remove(1);
            let cells: Vec<u32> = shown.split(' ').flat_map(str::parse).collect();
            assert_eq!(cells, hideseek::solvers::boj13913::solve(0, k));
        }
        assert_eq!(why(Question::Route, 100_000, 0)[1], "100000 (-100000) 0");
    }

    /// `text` starts with a line break, so that it can stand here as it does on a screen.
    #[track_caller]
    fn assert_explained(question: Question, n: u32, k: u32, text: &str) {
        let got = explain(Problem::asking(question), Pair { n, k }).join("\n");
        assert!(got == text[1..], "got\n{got}\nnot{text}");
    }

    #[test]
    fn a_route_is_drawn() {
        let text = "
From 4 to 7 takes 2 seconds.

second  move      seeker  0    5
     0  start          4  +---S+-T-
     1  teleport       8  +----+-TS
     2  walk -1        7  +----+-X-";
        assert_explained(Question::Seconds, 4, 7, text);
        assert_explained(Question::Route, 4, 7, text);
        let free = "
From 6 to 13 takes 1 second: the clock stands still on teleports.

second  move      seeker  5    10
     0  start          6  +S---+--T
     0  teleport      12  +----+-ST
     1  walk +1       13  +----+--X";
        assert_explained(Question::FreeTeleports, 6, 13, free);
        let high = "
From 1000 to 991 takes 9 seconds.

second  move     seeker  990       1000
     0  start      1000  +T--------S
     9  walk -9     991  +X--------+";
        assert_explained(Question::Seconds, 1000, 991, high);
    }

    #[test]
    fn a_drawing_is_left_out_where_it_would_not_fit() {
        let text = "
From 75 to 0 takes 75 seconds.

second  move      seeker
     0  start         75
    75  walk -75       0";
        assert_explained(Question::Seconds, 75, 0, text);
        let widest = explain(Problem::asking(Question::Seconds), Pair { n: 73, k: 0 });
        assert_eq!(widest[3].len(), 100);
    }

    #[test]
    fn ways_are_listed_with_their_key() {
        let text = "
From 0 to 2 takes 2 seconds, in 2 fastest ways.
 1. 0 (+1) 1 (+1) 2
 2. 0 (+1) 1 (x2) 2
(+1) is a walk of 1 cell up, (-1) of 1 cell down; (x2) is a teleport.
Walking from 1 to 2 and teleporting from 1 to 2 are different ways.

second  move     seeker  0
     0  start         0  S-T
     1  walk +1       1  +ST
     2  walk +1       2  +-X";
        assert_explained(Question::Ways, 0, 2, text);
        let one = "
From 3 to 6 takes 1 second, in 1 fastest way.
 1. 3 (x2) 6
(+1) is a walk of 1 cell up, (-1) of 1 cell down; (x2) is a teleport.

second  move      seeker  0    5
     0  start          3  +--S-+T
     1  teleport       6  +----+X";
        assert_explained(Question::Ways, 3, 6, one);
        let none = "
From 7 to 7 takes 0 seconds, in 1 fastest way.
 1. 7

second  move   seeker  5
     0  start       7  +-X";
        assert_explained(Question::Ways, 7, 7, none);
    }

    #[test]
    fn a_long_list_of_ways_is_wrapped_and_cut() {
        let lines = explain(Problem::asking(Question::Ways), Pair { n: 0, k: 27_853 });
        assert_eq!(lines[0], "From 0 to 27853 takes 23 seconds, in 68 fastest ways.");
        let cut = lines.iter().position(|line| line == "... and 58 more.").unwrap();
        let list = &lines[1..cut];
        assert_eq!(list.iter().filter(|line| !line.starts_with("    (")).count(), 10);

        let doublings = Route::through(&Vec::from_iter((0..12).map(|times| 10 << times)));
        let wrapped = [
            " 1. 10 (x2) 20 (x2) 40 (x2) 80 (x2) 160 (x2) 320 (x2) 640 (x2) 1280 (x2) 2560 \
             (x2) 5120 (x2) 10240",
            "    (x2) 20480",
        ];
        assert_eq!(list_ways(&[doublings], 1)[..2], wrapped);
    }

    #[test]
    fn a_long_wait_is_folded() {
        let text = "\
second  move                  seeker  5
     0  start                      5  ST
     1  walk +1                    6  +X
     2  step off                   5  ST
     3  step back                  6  +X
    11  off and back 4 times       6  +X";
        let lines = table::table(&Route::through(&[5, 6]), 10, table::Target::Standing(6), false);
        assert_eq!(lines.join("\n"), text);
    }

    #[test]
    fn a_catch_shows_the_wait_and_the_chances_lost() {
        let waits = "
From 3, the target from 0 is caught at second 2, on cell 3.
Cell 3 is first reached at second 0 among even seconds, and at 3 among odd ones.
The seeker is there at second 0, 2 seconds early, and steps off and back.

second  move       seeker  target  0
     0  start           3       0  T--S
     1  step off        2       1  +TS-
     2  step back       3       3  +--X";
        assert_explained(Question::Chase, 3, 0, waits);
        let misses = "
From 2, the target from 1 is caught at second 2, on cell 4.
Cell 4 is first reached at second 2 among even seconds, and at 1 among odd ones.
Reached in time, but on the wrong parity (stepping off and back takes 2 seconds):
  second 1, cell 2: reached at second 0, but at no odd second before 3

second  move     seeker  target  0
     0  start         2       1  +TS--
     1  walk +1       3       2  +-TS-
     2  walk +1       4       4  +---X";
        assert_explained(Question::Chase, 2, 1, misses);
        assert_eq!(why(Question::Chase, 3, 0), Vec::from_iter(waits.lines().skip(1).take(3)));
        let early = "The seeker is there at second 2, 2 seconds early, and steps off and back.";
        assert_eq!(why(Question::Chase, 17, 5)[2], early);
        let at_once = "From 6, the target from 6 is caught at second 0, on cell 6.";
        assert_eq!(why(Question::Chase, 6, 6), [at_once]);
    }

    #[test]
    fn an_escape_shows_the_nearest_miss() {
        let text = "
From 499990, the target from 499999 is never caught: the answer is -1.
It leaves the board at second 2, for cell 500002.
The seeker comes nearest at second 0, on cell 499990: 9 cells away.

second  move   seeker  target  499990
     0  start  499990  499999  S--------T";
        assert_explained(Question::Chase, 499_990, 499_999, text);
        let above = "
From 500000, the target from 499996 is never caught: the answer is -1.
It leaves the board at second 3, for cell 500002.
The seeker comes nearest at second 2, on cell 499998: 1 cell away.
Reached in time, but on the wrong parity (stepping off and back takes 2 seconds):";
        let lines = explain(Problem::asking(Question::Chase), Pair { n: 500_000, k: 499_996 });
        assert_eq!(lines[..4].join("\n"), above[1..]);
        let at_the_start = "The seeker comes nearest at second 0, on cell 500000: 1 cell away.";
        assert_eq!(why(Question::Chase, 500_000, 499_999)[2], at_the_start);
    }
}
