/// BOJ 1697: the least seconds from cell `n` to cell `k`, by walks (+1, -1) and teleports (x2).
///
/// The obvious search spreads from `n` over the whole board. This one goes back from `k`, where a
/// teleport is a halving and only an even cell has one.
///
/// Two steps after a teleport either cancel or can be traded for one step before it. So a fastest
/// route is one straight walk from `n`, then teleports with at most one step after each. Seen from
/// `k`, an even cell halves and an odd cell steps to an even neighbour, until the walk takes over.
/// For 5 and 17 that is 17, 16, 8, 4 and a walk of one cell from 5: four seconds.
///
/// Visits are split by the parity of the second in all five solvers, though only 17071's answer
/// depends on it.
///
/// O(log `k`) time and memory. Checked against the whole table on all 100,001^2 pairs.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::solvers::boj1697::solve(5, 17), 4);
/// ```
pub fn solve(n: u32, k: u32) -> u32 {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");
    // Only walking leads down.
    if n >= k {
        return n - k;
    }

    #[derive(Clone, Copy)]
    struct State {
        cell: u32,
        halvings: u32,
        seconds: u32,
    }
    // `h` halvings land on `k >> h` or one above, and a step widens that to a window of four
    // cells. There is a window for `k` itself and one for each of its bits.
    const WINDOW: u32 = 4;
    const SLOTS: usize = (WINDOW * (1 + u32::BITS - TOP.leading_zeros())) as usize;
    let slot = |cell: u32, halvings: u32| (WINDOW * halvings + cell % WINDOW) as usize;

    let mut visited = vec![[false; SLOTS]; 2];
    let mut queue = Vec::with_capacity(SLOTS);
    queue.push(State { cell: k, halvings: 0, seconds: 0 });
    let mut best = k - n;

    let mut head = 0;
    while let Some(&State { cell, halvings, seconds }) = queue.get(head) {
        head += 1;
        best = best.min(seconds + cell.abs_diff(n));
        // Nothing beats walking down, or walking one cell up.
        if cell <= n + 1 {
            continue;
        }
        let visited = &mut visited[(seconds + 1) as usize % 2];
        let mut visit = |cell: u32, halvings: u32| {
            if !visited[slot(cell, halvings)] {
                visited[slot(cell, halvings)] = true;
                queue.push(State { cell, halvings, seconds: seconds + 1 });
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
