//! How the cost grows along a ladder of inputs, climbed from below so that most runs are cheap.

use super::Cause;
use crate::judge::process::{End, Run};
use crate::judge::rig::Rig;
use crate::problem::{Pair, Question, fled};
use std::io;
use std::time::Duration;

/// A cost, in seconds and in MB: below the first it is noise, and at the second a climb ends.
const NOISE: [f64; 2] = [0.02, 4.0];
const ENOUGH: [f64; 2] = [1.0, 160.0];
/// A search that is dear by this second can only be exponential.
const SHORT: u32 = 40;

/// One measure on two rungs, as (the rung's seconds, the cost over the lowest rung's).
struct Rise {
    from: (u32, f64),
    to: (u32, f64),
    unit: &'static str,
}

impl Rise {
    // Whole powers only: `powf` and `log` would link the maths library, and loading that would add
    // a tenth to the main job's time.
    fn multiplies_each_second_by(&self, factor: f64) -> bool {
        self.to.1 / self.from.1 >= factor.powi((self.to.0 - self.from.0) as i32)
    }

    /// Whether the power of its growth is 1.5 or more.
    fn is_nearer_square_than_linear(&self) -> bool {
        (self.to.1 / self.from.1).powi(2) >= (f64::from(self.to.0) / f64::from(self.from.0)).powi(3)
    }

    fn evidence(&self, pair: impl Fn(u32) -> Pair) -> String {
        let digits = if self.unit == "s" { 2 } else { 0 };
        let [from, to] = [self.from, self.to].map(|(seconds, cost)| {
            format!("{cost:.digits$} {} on \"{}\" ({seconds} moves)", self.unit, pair(seconds))
        });
        format!("Beyond starting up, it took {from} and at least {to}.")
    }
}

/// What a ladder showed.
struct Climb {
    last_rung: u32,
    time: Option<Rise>,
    memory: Option<Rise>,
}

fn climb(
    rig: &Rig,
    rungs: impl Iterator<Item = u32>,
    pair: impl Fn(u32) -> Pair,
) -> io::Result<Climb> {
    let rig = Rig { patience: Duration::from_secs(3), ..*rig };
    let (mut base, mut costs, mut stopped) = (None, Vec::new(), false);
    for seconds in [2].into_iter().chain(rungs) {
        let Run { usage, end, .. } =
            rig.run_alone(pair(seconds))?.expect("nothing cuts it off").run;
        // The first few MB go unmeasured in a run that is brief.
        let mb = (usage.memory.unwrap_or(0) >> 10) as f64 / 1024.0;
        let figures = [usage.time.as_secs_f64(), mb.max(3.0)];
        let base = *base.get_or_insert(figures);
        let cost = [0, 1].map(|i| figures[i] - base[i]);
        costs.push((seconds, cost));
        stopped = end == End::Stopped;
        if stopped || (0..2).any(|i| cost[i] >= ENOUGH[i]) {
            break;
        }
    }
    let rise = |i: usize, unit: &'static str, costs: &[(u32, [f64; 2])]| {
        let mut down = costs.iter().rev().map(|&(seconds, cost)| (seconds, cost[i]));
        let to = down.next().filter(|to| to.1 >= ENOUGH[i] / 6.0)?;
        // A runtime that is slow to start is noisy too.
        let floor = NOISE[i].max(base?[i] / 2.0).max(to.1 / 20.0);
        let from =
            down.take_while(|rung| rung.1 >= floor).last().filter(|from| to.1 >= 3.0 * from.1)?;
        Some(Rise { from, to, unit })
    };
    // A run that was stopped understates its cost, so it is the second choice.
    let whole = &costs[..costs.len() - usize::from(stopped)];
    let [time, memory] = [(0, "s"), (1, "MB")]
        .map(|(i, unit)| rise(i, unit, whole).or_else(|| rise(i, unit, &costs)));
    Ok(Climb { last_rung: costs[costs.len() - 1].0, time, memory })
}

impl Climb {
    /// Marks on a board with no ends grow too, by 1.7 a second; with no marks it is 2 or more.
    /// Only memory is steady enough to tell such near rates apart.
    fn exponential(self) -> Option<Rise> {
        match self.memory {
            Some(memory) => Some(memory).filter(|rise| rise.multiplies_each_second_by(1.88)),
            None => self.time.filter(|rise| rise.multiplies_each_second_by(2.2)),
        }
    }

    fn quadratic(self) -> Option<Rise> {
        self.memory
            .into_iter()
            .chain(self.time)
            .find(|rise| rise.to.0 > SHORT && rise.is_nearer_square_than_linear())
    }
}

pub fn cause(rig: &Rig, failed: Pair) -> io::Result<Option<Cause>> {
    let (top, is_chase) = (rig.problem.top, rig.problem.question == Question::Chase);
    let goes_down = failed.n > failed.k;
    let chase = |n: u32, seconds: u32| Pair { n, k: top - fled(seconds) };
    // High on the board no teleport fits, so a search that marks its cells has next to none.
    let high = |seconds: u32| match () {
        _ if is_chase => chase(top / 5 * 3, seconds),
        _ if goes_down => Pair { n: top, k: top - seconds },
        _ => Pair { n: top / 4 * 3, k: top / 4 * 3 + seconds },
    };
    let low = |seconds: u32| match () {
        _ if is_chase => chase(1, seconds),
        _ if goes_down => Pair { n: seconds, k: 0 },
        _ => Pair { n: 3 * seconds, k: 4 * seconds },
    };
    let longest = match () {
        _ if is_chase => 600,
        _ if goes_down => top,
        _ => top / 4,
    };
    let long = (0..8).rev().map(|halvings| longest >> halvings).filter(|&seconds| seconds > SHORT);

    let first = climb(rig, (8..=32).step_by(2).chain(long), high)?;
    let found = if first.last_rung <= SHORT {
        climb(rig, 3..=SHORT, low)?.exponential().map(|rise| {
            let lesson = "The same cells are searched again and again, so the work multiplies with each \
                second of the answer. Mark a cell when it joins the queue, and skip the marked ones.";
            ("no-visited", lesson, rise.evidence(low))
        })
    } else if failed.highest() < 10 {
        // No square of so few cells is dear, so whatever grows is not what failed here.
        None
    } else if is_chase {
        // From here the seeker spreads steadily, and never catches up.
        let spreading = |seconds: u32| chase(3000, seconds);
        climb(rig, [12, 25, 50, 100, 200, 400].into_iter(), spreading)?.quadratic().map(|rise| {
            let lesson = "Every reachable cell is expanded again each second, so long chases cost far \
                more than short ones. A cell once reached can be reached every two seconds: mark it in \
                visited[second % 2], and expand only new cells.";
            ("expands-again", lesson, rise.evidence(spreading))
        })
    } else {
        first.quadratic().map(|rise| {
            let lesson = "Each step does work for all the steps before it, so twice the cells cost four \
                times as much. Keep the visited marks in an array, not in a list that is searched, and \
                keep one parent for each cell, not a copy of its route.";
            ("quadratic", lesson, rise.evidence(high))
        })
    };
    Ok(found.map(|(name, lesson, evidence)| Cause {
        name,
        text: format!("{lesson} On \"{failed}\" that exceeds the limit.\n{evidence}"),
    }))
}
