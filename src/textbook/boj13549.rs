/// BOJ 13549: the least seconds from cell `n` to cell `k`, when a walk (+1, -1) takes a second and
/// a teleport (x2) takes none.
///
/// A 0-1 breadth-first search from `n`: a teleport joins the front of the queue and a walk the
/// back, which keeps the queue in order of time.
///
/// From 1, the walk and the teleport both reach 2: the walk in a second, and the teleport in none.
/// If the walk marked 2 as it joined the queue, the faster teleport would be ignored. So a cell is
/// marked only when it leaves the queue, and that works even with one mark a cell. The split by
/// parity below would be enough too, since the two arrivals are one second apart.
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
/// assert_eq!(hideseek::textbook::boj13549::solve(5, 17), 2);
/// ```
pub fn solve(n: u32, k: u32) -> u32 {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    // By cell, then by the parity of the second. The answer is the same without that split: only
    // a target that moves, as in BOJ 17071, needs it.
    let index = |cell: u32, seconds: u32| (2 * cell + seconds % 2) as usize;
    let mut visited = vec![false; 2 * (TOP as usize + 1)];
    let mut queue = vec![(n, 0)];

    let mut head = 0;
    loop {
        let (cell, seconds) = queue[head];
        if cell == k {
            return seconds;
        }
        if cell > TOP || visited[index(cell, seconds)] {
            head += 1;
            continue;
        }
        visited[index(cell, seconds)] = true;
        // The teleport replaces this cell at the front.
        queue[head] = (cell * 2, seconds);
        // A step down from 0 wraps past `TOP`.
        queue.push((cell.wrapping_sub(1), seconds + 1));
        queue.push((cell + 1, seconds + 1));
    }
}
