/// BOJ 1697: the least seconds from cell `n` to cell `k`, by walks (+1, -1) and teleports (x2).
///
/// A breadth-first search from `n`. The queue hands out cells in order of time, so the first time
/// that `k` comes out is the least.
///
/// No fastest route leaves `0..=100000`: below 0 it would only have to come back, and a teleport
/// past the top is slower than walking to 50000 and teleporting from there.
///
/// Time and memory grow with the board.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::textbook::boj1697::solve(5, 17), 4);
/// ```
pub fn solve(n: u32, k: u32) -> u32 {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    // By cell, then by the parity of the second. The answer is the same without that split: only
    // a target that moves, as in BOJ 17071, needs it.
    let index = |cell: u32, seconds: u32| (2 * cell + seconds % 2) as usize;
    let mut visited = vec![false; 2 * (TOP as usize + 1)];
    visited[index(n, 0)] = true;
    let mut queue = vec![(n, 0)];

    let mut head = 0;
    loop {
        let (cell, seconds) = queue[head];
        head += 1;
        if cell == k {
            return seconds;
        }
        // A step down from 0 wraps past `TOP`.
        for next in [cell.wrapping_sub(1), cell + 1, cell * 2] {
            if next <= TOP && !visited[index(next, seconds + 1)] {
                visited[index(next, seconds + 1)] = true;
                queue.push((next, seconds + 1));
            }
        }
    }
}
