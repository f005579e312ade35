//! Why an answer is what it is, in at most 100 lines of 100 columns.

mod chase;
mod route;
mod table;

use crate::answer::Answer;
use crate::problem::{Pair, Problem, Question};
use crate::text::counted;
use route::{Move, Route};

const WIDTH: usize = 100;
/// How many items of a list are shown before the rest are only counted.
const LISTED: usize = 10;

/// The answer, then its evidence. The first lines make sense without the rest.
pub fn explain(problem: &Problem, pair: Pair) -> Vec<String> {
    let Pair { n, k } = pair;
    let answer = (problem.solver)(pair);
    if let Answer::Catch(second) = answer {
        return chase::explain(pair, second, problem.top);
    }
    let time = counted(answer.seconds().unwrap_or_default(), "second");
    let headline = format!("From {n} to {k} takes {time}");
    let routes = match &answer {
        Answer::Route(cells) => vec![Route::through(cells)],
        Answer::Ways(_) => route::fastest(problem, pair, LISTED),
        _ => route::fastest(problem, pair, 1),
    };

    let free_teleports = problem.question == Question::FreeTeleports;
    let mut lines = match answer {
        Answer::Ways((_, ways)) => list_ways(&headline, &routes, ways as usize),
        _ if free_teleports => vec![format!("{headline}: the clock stands still on teleports.")],
        _ => vec![format!("{headline}.")],
    };
    lines.push(String::new());
    lines.extend(table::table(&routes[0], table::Target::Standing(k), free_teleports));
    lines
}

fn list_ways(headline: &str, routes: &[Route], ways: usize) -> Vec<String> {
    let mut lines = vec![format!("{headline}, in {}.", counted(ways, "fastest way"))];
    for (number, route) in (1..).zip(routes) {
        let mut line = format!("{number:>2}. {}", route.start);
        for leg in route.legs() {
            let (count, to) = (leg.count, leg.to);
            let words = match leg.step {
                Move::Teleport => format!(" (x2) {to}"),
                Move::Down => format!(" (-{count}) {to}"),
                _ => format!(" (+{count}) {to}"),
            };
            // Two columns stay free for the judge's indent.
            if line.len() + words.len() > WIDTH - 2 {
                lines.push(std::mem::replace(&mut line, "   ".into()));
            }
            line += &words;
        }
        lines.push(line);
    }
    if ways > routes.len() {
        lines.push(format!("... and {} more.", ways - routes.len()));
    }
    lines.push("(+) and (-) are walks of that many cells; (x2) is a teleport.".into());
    if routes.iter().any(|route| route.moves.contains(&(Move::Teleport, 2))) {
        lines.push("Walking from 1 to 2 and teleporting from 1 to 2 are different ways.".into());
    }
    lines
}
