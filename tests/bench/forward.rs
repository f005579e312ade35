//! The yardstick for `solve`: forward searches as a competitor would tune them, with one array
//! where one will do, that stop at the target. The textbook solvers would be easier to beat.

use crate::rules::{CHASE_TOP, TOP, moves};
use std::collections::VecDeque;

const NEVER: u32 = u32::MAX;

/// The seconds to each cell up to `k`'s. Calls `on_fastest` for each move of a fastest route.
fn search(n: u32, k: u32, mut on_fastest: impl FnMut(usize, usize)) -> Vec<u32> {
    let mut seconds = vec![NEVER; TOP as usize + 1];
    seconds[n as usize] = 0;
    let (mut queue, mut head) = (Vec::with_capacity(seconds.len()), 0);
    queue.push(n);
    while queue[head] != k {
        let (from, later) = (queue[head], seconds[queue[head] as usize] + 1);
        head += 1;
        moves(from, TOP).for_each(|to| {
            if seconds[to as usize] == NEVER {
                seconds[to as usize] = later;
                queue.push(to);
            }
            if seconds[to as usize] == later {
                on_fastest(from as usize, to as usize);
            }
        });
    }
    seconds
}

pub fn boj1697(n: u32, k: u32) -> u32 {
    search(n, k, |_, _| {})[k as usize]
}

pub fn boj12851(n: u32, k: u32) -> (u32, u32) {
    let mut ways = vec![0; TOP as usize + 1];
    ways[n as usize] = 1;
    let seconds = search(n, k, |from, to| ways[to] += ways[from])[k as usize];
    (seconds, ways[k as usize])
}

pub fn boj13549(n: u32, k: u32) -> u32 {
    let mut seconds = vec![NEVER; TOP as usize + 1];
    seconds[n as usize] = 0;
    let mut queue = VecDeque::from([n]);
    while let Some(from) = queue.pop_front().filter(|&from| from != k) {
        let now = seconds[from as usize];
        for (to, cost) in [(from * 2, 0), (from.wrapping_sub(1), 1), (from + 1, 1)] {
            if to <= TOP && now + cost < seconds[to as usize] {
                seconds[to as usize] = now + cost;
                if cost == 0 { queue.push_front(to) } else { queue.push_back(to) }
            }
        }
    }
    seconds[k as usize]
}

pub fn boj17071(n: u32, k: u32) -> Option<u32> {
    let mut visited = [(); 2].map(|()| vec![false; CHASE_TOP as usize + 1]);
    visited[0][n as usize] = true;
    let (mut now, mut next, mut target, mut second) = (vec![n], Vec::new(), k, 0);
    while !*visited[second as usize % 2].get(target as usize)? {
        second += 1;
        target += second;
        let visited = &mut visited[second as usize % 2];
        now.drain(..).flat_map(|from| moves(from, CHASE_TOP)).for_each(|to| {
            if !std::mem::replace(&mut visited[to as usize], true) {
                next.push(to);
            }
        });
        std::mem::swap(&mut now, &mut next);
    }
    Some(second)
}
