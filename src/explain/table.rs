//! A route as a table, with a number line on each row where the cells fit.

use super::WIDTH;
use super::route::{LONGEST_UNFOLDED, Route};
use crate::problem::{Move, fled};

#[derive(Clone, Copy)]
pub enum Target {
    Standing(u32),
    /// From this cell.
    Fleeing(u32),
}

impl Target {
    pub fn at(self, second: u32) -> u32 {
        match self {
            Self::Standing(k) => k,
            Self::Fleeing(k) => k + fled(second),
        }
    }
}

/// Where things stand after a move.
struct Row {
    second: u32,
    action: String,
    seeker: u32,
}

/// After the route, the seeker steps off and back for an even number of `waiting` seconds.
pub fn table(route: &Route, waiting: u32, target: Target, free_teleports: bool) -> Vec<String> {
    let rows = rows(route, waiting, free_teleports);
    let width = rows.iter().map(|row| row.action.len()).max().unwrap_or(0);
    let columns = |second: &str, action: &str, seeker: &str, fleeing: &str| match target {
        Target::Standing(_) => format!("{second:>6}  {action:width$}  {seeker:>6}"),
        Target::Fleeing(_) => format!("{second:>6}  {action:width$}  {seeker:>6}  {fleeing:>6}"),
    };
    let mut lines = vec![columns("second", "move", "seeker", "target")];
    for row in &rows {
        let [second, seeker, fleeing] =
            [row.second, row.seeker, target.at(row.second)].map(|n| n.to_string());
        lines.push(columns(&second, &row.action, &seeker, &fleeing));
    }

    let cells = rows.iter().flat_map(|row| [row.seeker, target.at(row.second)]);
    let (low, high) =
        cells.fold((u32::MAX, 0), |(low, high), cell| (low.min(cell), high.max(cell)));
    // Far enough apart for their labels.
    let tick = if high < 1000 { 5 } else { 10 };
    let low = low - low % tick;
    let ticks = (low..=high).step_by(tick as usize);
    if high - low < WIDTH as u32 {
        let ruler: String = ticks.map(|cell| format!("{cell:<0$}", tick as usize)).collect();
        let mut drawing = vec![ruler.trim_end().to_owned()];
        for row in &rows {
            let mark = |cell: u32| match (cell == row.seeker, cell == target.at(row.second)) {
                (true, true) => 'X',
                (true, false) => 'S',
                (false, true) => 'T',
                _ if cell % tick == 0 => '+',
                _ => '-',
            };
            drawing.push((low..=high).map(mark).collect());
        }
        let drawn = Vec::from_iter(
            lines.iter().zip(drawing).map(|(line, picture)| format!("{line}  {picture}")),
        );
        if drawn.iter().all(|line| line.len() <= WIDTH) {
            return drawn;
        }
    }
    lines
}

fn rows(route: &Route, waiting: u32, free_teleports: bool) -> Vec<Row> {
    let mut second = 0;
    let mut rows = vec![Row { second, action: "start".into(), seeker: route.start }];
    for leg in route.legs() {
        if !(free_teleports && leg.kind == Move::Teleport) {
            second += leg.count;
        }
        let action = match leg.kind {
            Move::Down => format!("walk -{}", leg.count),
            Move::Up => format!("walk +{}", leg.count),
            Move::Teleport => "teleport".into(),
        };
        rows.push(Row { second, action, seeker: leg.to });
    }
    let (cell, end) = (route.end(), second + waiting);
    let aside = if cell == 0 { 1 } else { cell - 1 };
    // The first round shows what the rest repeats.
    let rounds = if waiting as usize <= LONGEST_UNFOLDED { waiting / 2 } else { 1 };
    for (action, seeker) in [("step off", aside), ("step back", cell)].repeat(rounds as usize) {
        second += 1;
        rows.push(Row { second, action: action.into(), seeker });
    }
    if second < end {
        let action = format!("off and back {} times", (end - second) / 2);
        rows.push(Row { second: end, action, seeker: cell });
    }
    rows
}
