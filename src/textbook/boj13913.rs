/// BOJ 13913: the cells of a fastest route from `n` to `k`, both included, by walks (+1, -1) and
/// teleports (x2). It takes one second fewer than it has cells.
///
/// A breadth-first search from `n` notes when each cell is first visited. The route is then traced
/// back from `k`, each time to a cell one move away that was visited a second earlier.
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
/// assert_eq!(hideseek::textbook::boj13913::solve(5, 19), [5, 10, 20, 19]);
/// ```
pub fn solve(n: u32, k: u32) -> Vec<u32> {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    // By cell, then by the parity of the second. The answer is the same without that split: only
    // a target that moves, as in BOJ 17071, needs it.
    let index = |cell: u32, seconds: u32| (2 * cell + seconds % 2) as usize;
    let mut visited = vec![None; 2 * (TOP as usize + 1)];
    visited[index(n, 0)] = Some(0u32);
    let mut queue = vec![(n, 0)];

    let mut head = 0;
    let fastest = loop {
        let (cell, seconds) = queue[head];
        head += 1;
        if cell == k {
            break seconds;
        }
        // A step down from 0 wraps past `TOP`.
        for next in [cell.wrapping_sub(1), cell + 1, cell * 2] {
            if next <= TOP && visited[index(next, seconds + 1)].is_none() {
                visited[index(next, seconds + 1)] = Some(seconds + 1);
                queue.push((next, seconds + 1));
            }
        }
    };

    let (mut route, mut cell) = (vec![k], k);
    for second in (0..fastest).rev() {
        let fits = |from: &u32| *from <= TOP && visited[index(*from, second)] == Some(second);
        // If no step led here, a teleport did.
        cell = [cell.wrapping_sub(1), cell + 1].iter().copied().find(fits).unwrap_or(cell / 2);
        route.push(cell);
    }
    route.reverse();
    route
}
