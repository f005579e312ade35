/// BOJ 12851: `(seconds, ways)`, the least seconds from cell `n` to cell `k` by walks (+1, -1) and
/// teleports (x2), and how many sequences of moves are that fast.
///
/// A breadth-first search from `n`, in which every move that is as fast as a cell's first visit
/// adds its ways to that cell. They all come from the second before, so a cell's count is complete
/// when it leaves the queue.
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
/// assert_eq!(hideseek::textbook::boj12851::solve(5, 17), (4, 2));
/// ```
pub fn solve(n: u32, k: u32) -> (u32, u32) {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    // By cell, then by the parity of the second. The answer is the same without that split: only
    // a target that moves, as in BOJ 17071, needs it.
    let index = |cell: u32, seconds: u32| (2 * cell + seconds % 2) as usize;
    // The second of each first visit, and its ways; no ways means no visit.
    let mut visited = vec![(0, 0); 2 * (TOP as usize + 1)];
    visited[index(n, 0)] = (0, 1);
    let mut queue = vec![(n, 0)];

    let mut head = 0;
    loop {
        let (cell, seconds) = queue[head];
        head += 1;
        let (_, ways) = visited[index(cell, seconds)];
        if cell == k {
            return (seconds, ways);
        }
        // A step down from 0 wraps past `TOP`. From 1, two different moves lead to 2.
        for next in [cell.wrapping_sub(1), cell + 1, cell * 2] {
            if next > TOP {
                continue;
            }
            let (first, next_ways) = &mut visited[index(next, seconds + 1)];
            if *next_ways == 0 {
                *first = seconds + 1;
                queue.push((next, seconds + 1));
            }
            if *first == seconds + 1 {
                *next_ways += ways;
            }
        }
    }
}
