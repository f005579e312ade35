//! The rules taken literally, sharing nothing with the code under test.

pub const TOP: u32 = 100_000;
pub const CHASE_TOP: u32 = 500_000;

/// The cells one move from `cell`; 2 comes twice from 1.
pub fn moves(cell: u32, top: u32) -> impl Iterator<Item = u32> {
    let next = [cell.wrapping_sub(1), cell + 1, cell * 2];
    next.into_iter().filter(move |&next| next <= top)
}

/// Whether `route` leads from `n` to `k` by exactly `seconds` legal moves.
pub fn is_route(route: &[u32], n: u32, k: u32, seconds: u32) -> bool {
    let legal = |from: u32, to: u32| (from.abs_diff(to) == 1) | (to == 2 * from);
    // Counting, unlike `all`, vectorises; the sweeps replay billions of steps.
    let steps = route.iter().zip(route.iter().skip(1));
    let illegal: u32 = steps.map(|(&from, &to)| u32::from(!legal(from, to))).sum();
    route.len() == seconds as usize + 1 && route[0] == n && route.ends_with(&[k]) && illegal == 0
}

/// For each second up to `last`, every cell on which the seeker can stand, sorted.
/// It keeps no visited set and knows nothing of parity.
pub fn cells_by_second(n: u32, top: u32, last: u32) -> Vec<Vec<u32>> {
    let mut seconds = vec![vec![n]];
    for second in 0..last as usize {
        let now = seconds[second].iter();
        let mut next: Vec<u32> = now.flat_map(|&cell| moves(cell, top)).collect();
        next.sort_unstable();
        next.dedup();
        seconds.push(next);
    }
    seconds
}

/// Where 17071's target from `k` stands at `second`.
pub fn target(k: u32, second: u32) -> u32 {
    k + second * (second + 1) / 2
}

/// 17071 read off [`cells_by_second`], which must cover the whole chase.
pub fn catch(cells_by_second: &[Vec<u32>], k: u32, top: u32) -> Option<u32> {
    (0..).take_while(|&t| target(k, t) <= top).find(|&t| {
        let cells = &cells_by_second[t as usize];
        cells.binary_search(&target(k, t)).is_ok()
    })
}
