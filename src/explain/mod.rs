//! Why an answer is what it is, in at most 100 lines of 100 columns.

mod chase;
mod route;
mod table;

use crate::answer::Answer;
use crate::problem::{Move, Pair, Problem, Question};
use crate::text::counted;
use route::Route;

const WIDTH: usize = 100;
/// How many items of a list are shown before the rest are only counted.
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

/// The answer in at most three lines, for the judge's report. A line may be long.
pub fn summary(problem: &Problem, pair: Pair) -> Vec<String> {
    let answer = (problem.solver)(pair);
    if let Answer::Catch(second) = answer {
        let most = if second == Some(0) { 1 } else { 3 };
        return chase::explain(pair, second, problem.top)
            .sentences
            .into_iter()
            .take(most)
            .collect();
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
        summary(Problem::asking(question), Pair { n, k })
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
    fn the_route_shown_is_the_expected_one() {
        for k in 1..100 {
            let shown = why(Question::Route, 0, k).remove(1);
            let cells: Vec<u32> = shown.split(' ').flat_map(str::parse).collect();
            assert_eq!(cells, hideseek::solvers::boj13913::solve(0, k));
        }
        assert_eq!(why(Question::Route, 100_000, 0)[1], "100000 (-100000) 0");
    }
}
