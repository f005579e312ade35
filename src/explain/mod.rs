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
    let routes = match &answer {
        Answer::Catch(second) => return chase::explain(pair, *second, problem.top),
        Answer::Route(cells) => vec![Route::through(cells)],
        Answer::Ways(_) => route::fastest(problem, pair, LISTED),
        Answer::Seconds(_) => route::fastest(problem, pair, 1),
    };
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
    let most = match answer {
        Answer::Catch(second) => {
            let lines = chase::explain(pair, second, problem.top).into_iter();
            let sentences =
                lines.take_while(|line| !line.is_empty()).filter(|line| !line.ends_with(':'));
            return sentences.take(if second == Some(0) { 1 } else { 3 }).collect();
        }
        _ if pair.n == pair.k => 0,
        Answer::Ways(_) => 2,
        _ => 1,
    };
    let routes =
        route::fastest(problem, pair, most).into_iter().map(|route| route.parts().concat());
    [headline(pair, &answer) + "."].into_iter().chain(routes).collect()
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
    lines.push("(+) and (-) are walks of that many cells; (x2) is a teleport.".into());
    if routes.iter().any(|route| route.moves.contains(&(Move::Teleport, 2))) {
        lines.push("Walking from 1 to 2 and teleporting from 1 to 2 are different ways.".into());
    }
    lines
}
