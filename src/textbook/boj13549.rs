/// BOJ 13549: the least seconds from cell `n` to cell `k`, when a walk (+1, -1) takes a second and
/// a teleport (x2) takes none.
///
/// A 0-1 breadth-first search from `n`: a teleport joins the front of the queue and a walk the
/// back, which keeps the queue in order of time. A cell is marked when it leaves the queue, since
/// a teleport may overtake a walk that is still waiting. Visits are split by the parity of the
/// second in all five solvers, though only 17071's answer depends on it.
///
/// Time and memory grow with the board.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::textbook::boj13549::solve(5, 17), 2);
/// ```
pub fn solve(n: u32, k: u32) -> u32 {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    let mut visited = vec![vec![false; TOP as usize + 1]; 2];
    let mut queue = vec![(n, 0)];

    let mut head = 0;
    loop {
        let (cell, seconds) = queue[head];
        if cell == k {
            return seconds;
        }
        let visited = &mut visited[seconds as usize % 2];
        if cell > TOP || visited[cell as usize] {
            head += 1;
            continue;
        }
        visited[cell as usize] = true;
        // The teleport takes this cell's place at the front.
        queue[head] = (cell * 2, seconds);
        // A step down from 0 wraps past `TOP`.
        queue.push((cell.wrapping_sub(1), seconds + 1));
        queue.push((cell + 1, seconds + 1));
    }
}
