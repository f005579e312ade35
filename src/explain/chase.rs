//! 17071: the catch or the escape, and the chances lost to parity on the way.

use super::route::Route;
use super::table::{Target, table};
use crate::problem::Pair;
use crate::text::counted;
use hideseek::textbook::Arrivals;

pub struct Chase {
    /// Each can be read without the ones after it.
    pub sentences: Vec<String>,
    /// The chances lost to parity, under their heading.
    pub missed: Vec<String>,
    pub table: Vec<String>,
}

pub fn explain(Pair { n, k }: Pair, catch: Option<u32>, top: u32) -> Chase {
    let arrivals = Arrivals::new(n, top);
    let target = Target::Fleeing(k);
    let escape = escape(target, top);

    let (second, cell) = match catch {
        Some(second) => (second, target.at(second)),
        None => nearest(&arrivals, target, escape),
    };
    let mut lines = match catch {
        Some(_) => vec![format!(
            "From {n}, the target from {k} is caught at second {second}, on cell {cell}."
        )],
        None => vec![
            format!("From {n}, the target from {k} is never caught: the answer is -1."),
            format!("It leaves the board at second {escape}, for cell {}.", target.at(escape)),
            format!(
                "The seeker comes nearest at second {second}, on cell {cell}: {} away.",
                counted(cell.abs_diff(target.at(second)), "cell")
            ),
        ],
    };

    if let (Some(_), Some(even), Some(odd)) =
        (catch, arrivals.first(cell, 0), arrivals.first(cell, 1))
    {
        lines.push(format!(
            "Cell {cell} is first reached at second {even} among even seconds, and at {odd} among odd ones."
        ));
    }

    let route = Route::through(&arrivals.route_by_parity(cell, second));
    let arrival = route.moves.len() as u32;
    if arrival < second {
        let early = second - arrival;
        lines.push(format!(
            "The seeker is there at second {arrival}, {early} seconds early, and steps off and back."
        ));
    }
    let missed = wrong_parity(&arrivals, target, catch.unwrap_or(escape));
    Chase { sentences: lines, missed, table: table(&route, second - arrival, target, false) }
}

/// At most three sentences, for someone who has `given` another second as the answer.
pub fn summary(pair: Pair, catch: Option<u32>, given: Option<u32>, top: u32) -> Vec<String> {
    let mut sentences = explain(pair, catch, top).sentences;
    let Some(early) = given.filter(|&given| catch.is_none_or(|catch| given < catch)) else {
        sentences.truncate(if catch == Some(0) { 1 } else { 3 });
        return sentences;
    };
    // The other sentences tell of the right second, and could be read as support for the wrong one.
    sentences.truncate(if catch.is_some() { 1 } else { 2 });
    let target = Target::Fleeing(pair.k);
    if early < escape(target, top) {
        let (arrivals, cell) = (Arrivals::new(pair.n, top), target.at(early));
        let reach = match arrivals.seconds(cell) {
            first if first < early => format!("at second {first}, but "),
            _ => String::new(),
        };
        let never = not_before(&arrivals, cell, early);
        sentences.push(format!(
            "At second {early} the target is on cell {cell}. The seeker can be there {reach}{never}."
        ));
    }
    sentences
}

/// The second at which the target leaves the board.
fn escape(target: Target, top: u32) -> u32 {
    (0..).take_while(|&t| target.at(t) <= top).count() as u32
}

/// When the seeker can first be on `cell`, among the seconds of the parity of `second`.
fn not_before(arrivals: &Arrivals, cell: u32, second: u32) -> String {
    let parity = ["even", "odd"][second as usize % 2];
    let first = arrivals.first(cell, second).expect("a teleport can always change the parity");
    format!("at no {parity} second before {first}")
}

/// The (second, cell) at which the seeker can be nearest to a target that is never caught.
fn nearest(arrivals: &Arrivals, target: Target, escape: u32) -> (u32, u32) {
    let sides = |gap: u32, t: u32| [(t, target.at(t).wrapping_sub(gap)), (t, target.at(t) + gap)];
    (1..)
        .flat_map(|gap| (0..escape).flat_map(move |t| sides(gap, t)))
        .find(|&(t, cell)| arrivals.can_stand(cell, t))
        .expect("the seeker stands somewhere at second 0")
}

/// The seconds before `end` whose cell the seeker can reach earlier, yet cannot stand on then.
/// No input has more than three.
fn wrong_parity(arrivals: &Arrivals, target: Target, end: u32) -> Vec<String> {
    let missed = Vec::from_iter((0..end).filter(|&t| arrivals.seconds(target.at(t)) < t));
    if missed.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![
        "Reached in time, but on the wrong parity (stepping off and back takes 2 seconds):".into(),
    ];
    for t in missed {
        let cell = target.at(t);
        let (early, never) = (arrivals.seconds(cell), not_before(arrivals, cell, t));
        lines.push(format!("  second {t}, cell {cell}: reached at second {early}, but {never}"));
    }
    lines
}
