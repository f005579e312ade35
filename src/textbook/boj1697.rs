/// BOJ 1697: the least seconds from cell `n` to cell `k`, by walks (+1, -1) and teleports (x2).
///
/// A breadth-first search from `n`. The queue hands out cells in order of time, so the first time
/// that `k` comes out is the least. Visits are split by the parity of the second in all five
/// solvers, though only 17071's answer depends on it.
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

    let mut visited = vec![vec![false; TOP as usize + 1]; 2];
    visited[0][n as usize] = true;
    let mut queue = vec![(n, 0)];

    let mut head = 0;
    loop {
        let (cell, seconds) = queue[head];
        head += 1;
        if cell == k {
            return seconds;
        }
        let visited = &mut visited[(seconds + 1) as usize % 2];
        // A step down from 0 wraps past `TOP`.
        for next in [cell.wrapping_sub(1), cell + 1, cell * 2] {
            if next <= TOP && !visited[next as usize] {
                visited[next as usize] = true;
                queue.push((next, seconds + 1));
            }
        }
    }
}
