/// BOJ 12851: `(seconds, ways)`, the least seconds from cell `n` to cell `k` by walks (+1, -1) and
/// teleports (x2), and how many sequences of moves are that fast.
///
/// The obvious search spreads from `n` over the whole board, adding up the ways into each cell.
/// This one goes back from `k`, where a teleport is a halving and only an even cell has one.
///
/// Two equal steps after a teleport can be traded for one step before it. The trade saves a
/// second, so it drops no tie: *every* fastest route is one straight walk from `n`, then teleports
/// with at most one step after each. Seen from `k`, an even cell halves and an odd cell steps to
/// an even neighbour, so after `h` halvings the cell is within `-1..=2` of `k >> h`.
///
/// A route is counted at its first teleport, where its straight walk ends, and so only once.
/// Walking from 1 to 2 and teleporting from 1 to 2 end that walk differently, and count as two.
///
/// That argument covers every input. As a check, all 100,001^2 pairs were compared with the
/// textbook search.
///
/// # Complexity
/// O(log `k`) time and memory.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::solvers::boj12851::solve(5, 17), (4, 2));
/// ```
pub fn solve(n: u32, k: u32) -> (u32, u32) {
    assert!(n <= 100_000 && k <= 100_000, "n and k must be 0..=100000");
    // Only walking leads down.
    if n >= k {
        return (n - k, 1);
    }

    // Four neighbouring cells for each of 0..=17 halvings, told apart by `cell % 4`.
    const SLOTS: usize = 4 * 18;
    let slot = |cell: u32, halvings: u32| (4 * halvings + cell % 4) as usize;
    // The (seconds, ways) from each cell to `k`; no ways means not visited.
    let mut visited = vec![(0, 0); SLOTS];
    visited[slot(k, 0)] = (0, 1);
    let mut queue = Vec::with_capacity(SLOTS);
    queue.push((k, 0));
    // The one route with no teleport.
    let mut best = (k - n, 1);

    let mut head = 0;
    while let Some(&(cell, halvings)) = queue.get(head) {
        head += 1;
        // No teleport ties with walking down, or with walking from 0 to 1.
        if cell <= n.max(1) {
            continue;
        }
        let (seconds, ways) = visited[slot(cell, halvings)];
        let mut visit = |cell: u32, halvings: u32| {
            let known = &mut visited[slot(cell, halvings)];
            if known.1 == 0 {
                *known = (seconds + 1, ways);
                queue.push((cell, halvings));
            } else if known.0 == seconds + 1 {
                known.1 += ways;
            }
        };
        if cell % 2 == 0 {
            visit(cell / 2, halvings + 1);
            let total = seconds + 1 + n.abs_diff(cell / 2);
            if total < best.0 {
                best = (total, ways);
            } else if total == best.0 {
                best.1 += ways;
            }
        } else {
            visit(cell - 1, halvings);
            visit(cell + 1, halvings);
        }
    }
    best
}
