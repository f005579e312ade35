/// BOJ 13913: the cells of a fastest route from `n` to `k`, both included, by walks (+1, -1) and
/// teleports (x2). It takes one second fewer than it has cells.
///
/// The obvious search spreads from `n` over the whole board and traces the route back. This one
/// goes back from `k`, where a teleport is a halving and only an even cell has one, so its parent
/// links already point the way that the seeker runs.
///
/// Two steps after a teleport either cancel or can be traded for one step before it. So a fastest
/// route is one straight walk from `n`, then teleports with at most one step after each. Seen from
/// `k`, an even cell halves and an odd cell steps to an even neighbour, until the walk takes over.
/// For 5 and 17 that is 17, 16, 8, 4 and a walk from 5, so the route is 5, 4, 8, 16, 17.
///
/// Visits are split by the parity of the second in all five solvers, though only 17071's answer
/// depends on it.
///
/// O(log `k`) time and memory, plus the route itself.
/// Replayed against the whole table on all pairs up to 2,000, and for every `k` from 1,000 `n`.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::solvers::boj13913::solve(5, 19), [5, 10, 20, 19]);
/// ```
pub fn solve(n: u32, k: u32) -> Vec<u32> {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    #[derive(Clone, Copy)]
    struct State {
        cell: u32,
        halvings: u32,
        seconds: u32,
        /// The place in the queue of the next cell towards `k`.
        parent: usize,
    }
    // `h` halvings land on `k >> h` or one above, and a step widens that to a window of four
    // cells. There is a window for `k` itself and one for each of its bits.
    const WINDOW: u32 = 4;
    const SLOTS: usize = (WINDOW * (1 + u32::BITS - TOP.leading_zeros())) as usize;
    let slot = |cell: u32, halvings: u32| (WINDOW * halvings + cell % WINDOW) as usize;

    let mut visited = vec![[false; SLOTS]; 2];
    let mut queue = Vec::with_capacity(SLOTS);
    queue.push(State { cell: k, halvings: 0, seconds: 0, parent: 0 });
    let (mut best, mut walk_end) = (k.abs_diff(n), queue[0]);

    let mut head = 0;
    while let Some(&state) = queue.get(head) {
        let State { cell, halvings, seconds, .. } = state;
        head += 1;
        if seconds + cell.abs_diff(n) < best {
            (best, walk_end) = (seconds + cell.abs_diff(n), state);
        }
        // Nothing beats walking down, or walking one cell up.
        if cell <= n + 1 {
            continue;
        }
        let visited = &mut visited[(seconds + 1) as usize % 2];
        let mut visit = |cell: u32, halvings: u32| {
            if !visited[slot(cell, halvings)] {
                visited[slot(cell, halvings)] = true;
                queue.push(State { cell, halvings, seconds: seconds + 1, parent: head - 1 });
            }
        };
        if cell % 2 == 0 {
            visit(cell / 2, halvings + 1);
        } else {
            visit(cell - 1, halvings);
            visit(cell + 1, halvings);
        }
    }

    let mut route = Vec::with_capacity(best as usize + 1);
    // Up or down: one of these two ranges is empty.
    route.extend(n..walk_end.cell);
    route.extend((walk_end.cell + 1..n + 1).rev());
    let mut state = walk_end;
    while state.seconds > 0 {
        route.push(state.cell);
        state = queue[state.parent];
    }
    route.push(k);
    route
}
