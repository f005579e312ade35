// What the faulty programs share; nothing here is wrong. Each of them opens with the line
// `// PROBLEM VERDICT PACE: mistake`. PACE is `quick` (always tested), `slow` (tested in CI) or
// `by-hand` (the verdict hangs on the machine's speed).

#[allow(dead_code)]
mod common {
    pub const TOP: i32 = 100_000;
    pub const CHASE_TOP: i32 = 500_000;

    pub fn input() -> (i32, i32) {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        let (n, k) = line.trim().split_once(' ').unwrap();
        (n.parse().unwrap(), k.parse().unwrap())
    }

    /// Down, up, teleport.
    pub fn moves(cell: i32, top: i32) -> impl Iterator<Item = i32> {
        [cell - 1, cell + 1, cell * 2].into_iter().filter(move |next| (0..=top).contains(next))
    }

    /// A BFS over `states` states: the seconds to each (-1 if never), and its number of ways.
    pub fn search<I>(start: i32, states: i32, next: impl Fn(i32) -> I) -> Vec<(i32, u32)>
    where
        I: IntoIterator<Item = i32>,
    {
        let mut table = vec![(-1, 0u32); states as usize];
        table[start as usize] = (0, 1);
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            let (seconds, ways) = table[from as usize];
            for to in next(from) {
                let known = &mut table[to as usize];
                if known.0 < 0 {
                    known.0 = seconds + 1;
                    queue.push_back(to);
                }
                if known.0 == seconds + 1 {
                    known.1 = known.1.saturating_add(ways);
                }
            }
        }
        table
    }

    /// Whether a seeker from `n` can stand on a cell at a second.
    pub fn can_stand(n: i32, top: i32) -> impl Fn(i32, i32) -> bool {
        let next = |state: i32| moves(state / 2, top).map(move |cell| 2 * cell + 1 - state % 2);
        let table = search(2 * n, 2 * top + 2, next);
        move |cell, t| (0..=t).contains(&table[(2 * cell + t % 2) as usize].0)
    }

    /// Prints the first second at which `caught(cell, second)` holds for the target from `k`.
    pub fn print_catch(k: i32, top: i32, mut caught: impl FnMut(i32, i32) -> bool) {
        let path = (0..).map(|t| (k + t * (t + 1) / 2, t));
        let catch = path.take_while(|&(cell, _)| cell <= top).find(|&(cell, t)| caught(cell, t));
        println!("{}", catch.map_or(-1, |(_, t)| t));
    }

    /// Each cell's (seconds, parent), fixed when it first joins a deque. A teleport takes
    /// `teleport_seconds`, and joins at the front if `jumps`; the walk by `step` is tried first.
    pub fn marked_on_push(
        n: i32,
        teleport_seconds: i32,
        jumps: bool,
        step: i32,
    ) -> Vec<(i32, i32)> {
        let mut table = vec![(-1, n); TOP as usize + 1];
        table[n as usize].0 = 0;
        let mut queue = std::collections::VecDeque::from([n]);
        while let Some(from) = queue.pop_front() {
            for (to, is_teleport) in [(from * 2, true), (from + step, false), (from - step, false)]
            {
                if (0..=TOP).contains(&to) && table[to as usize].0 < 0 {
                    let seconds = if is_teleport { teleport_seconds } else { 1 };
                    table[to as usize] = (table[from as usize].0 + seconds, from);
                    if is_teleport && jumps {
                        queue.push_front(to)
                    } else {
                        queue.push_back(to)
                    }
                }
            }
        }
        table
    }

    pub fn print_route(route: &[i32]) {
        let cells: Vec<String> = route.iter().map(i32::to_string).collect();
        println!("{}\n{}", route.len() - 1, cells.join(" "));
    }
}
use common::*;
