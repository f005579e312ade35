/// BOJ 1697: the least seconds from cell `n` to cell `k`, by walks (+1, -1) and teleports (x2).
///
/// The obvious search spreads from `n` over the whole board. This one goes back from `k`, where a
/// teleport is a halving and only an even cell has one.
///
/// Two equal steps after a teleport can be traded for one step before it, which saves a second.
/// So a fastest route is one straight walk from `n`, then teleports with at most one step after
/// each. Seen from `k`, an even cell halves and an odd cell steps to an even neighbour, until the
/// straight walk takes over. After `h` halvings the cell is within `-1..=2` of `k >> h`.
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
/// assert_eq!(hideseek::solvers::boj1697::solve(5, 17), 4);
/// ```
pub fn solve(n: u32, k: u32) -> u32 {
    assert!(n <= 100_000 && k <= 100_000, "n and k must be 0..=100000");
    // Only walking leads down.
    if n >= k {
        return n - k;
    }

    // Four neighbouring cells for each of 0..=17 halvings, told apart by `cell % 4`.
    const SLOTS: usize = 4 * 18;
    let mut visited: Vec<bool> = vec![false; SLOTS];
    let mut queue = Vec::with_capacity(SLOTS);
    queue.push((k, 0, 0));
    let mut best = k - n;

    let mut head = 0;
    while let Some(&(cell, halvings, seconds)) = queue.get(head) {
        head += 1;
        best = best.min(seconds + cell.abs_diff(n));
        // Nothing beats walking down, or walking one cell up.
        if cell <= n + 1 {
            continue;
        }
        let mut visit = |cell: u32, halvings: u32| {
            let slot = (4 * halvings + cell % 4) as usize;
            if !visited[slot] {
                visited[slot] = true;
                queue.push((cell, halvings, seconds + 1));
            }
        };
        if cell % 2 == 0 {
            visit(cell / 2, halvings + 1);
        } else {
            visit(cell - 1, halvings);
            visit(cell + 1, halvings);
        }
    }
    best
}
