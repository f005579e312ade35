//! A route as a table, with a number line on each row where the cells fit.

use super::WIDTH;
use super::route::{Move, Route};
use crate::problem::fled;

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

pub fn table(route: &Route, target: Target, free_teleports: bool) -> Vec<String> {
    let rows = rows(route, free_teleports);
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

fn rows(route: &Route, free_teleports: bool) -> Vec<Row> {
    let mut second = 0;
    let mut rows = vec![Row { second, action: "start".into(), seeker: route.start }];
    for leg in route.legs() {
        if !(free_teleports && leg.step == Move::Teleport) {
            second += leg.count;
        }
        let action = match leg.step {
            Move::Down => format!("walk -{}", leg.count),
            Move::Up => format!("walk +{}", leg.count),
            Move::Teleport => "teleport".into(),
            Move::StepOff => "step off".into(),
            Move::StepBack => "step back".into(),
            Move::OffAndBack => format!("off and back {} times", leg.count / 2),
        };
        rows.push(Row { second, action, seeker: leg.to });
    }
    rows
}
