/// BOJ 13913: the cells of a fastest route from `n` to `k`, both included, by walks (+1, -1) and
/// teleports (x2). It takes one second fewer than it has cells.
///
/// The obvious search spreads from `n` over the whole board and traces the route back. This one
/// goes back from `k`, where a teleport is a halving and only an even cell has one, so its parent
/// links already point the way that the seeker runs.
///
/// A step is a walk of one cell. Two steps after a teleport either cancel or can be traded for one
/// step before it: 3, 6, 7, 8 becomes 3, 4, 8, and saves a second. So a fastest route is one
/// straight walk from `n`, then teleports with at most one step after each. A teleport lands on an
/// even cell, so one step after it lands on an odd one. Seen from `k`, an even cell therefore only
/// halves, and an odd cell steps to an even neighbour, until the walk takes over. For 5 and 17 that
/// is 17, 16, 8, 4 and a walk from 5: the route 5, 4, 8, 16, 17.
///
/// No fastest route leaves `0..=100000`: below 0 it would only have to come back, and a teleport
/// past the top is slower than walking to 50000 and teleporting from there.
///
/// O(log `k`) time and memory, plus the route itself. The search was checked on all 100,001^2 pairs
/// against a board twice as large, and whole routes for every `k` from 1,000 values of `n`.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::solvers::boj13913::solve(5, 19), [5, 10, 20, 19]);
/// ```
pub fn solve(n: u32, k: u32) -> Vec<u32> {
    let (walk_end, rest) = walk_end_and_rest(n, k);
    let mut route = Vec::with_capacity(n.abs_diff(walk_end) as usize + rest.len());
    // Up or down: one of these two ranges is empty.
    route.extend(n..walk_end);
    route.extend((walk_end + 1..n + 1).rev());
    route.extend(rest);
    route
}

/// The cell on which a fastest route's straight walk ends, and its cells from that one to `k`.
pub(crate) fn walk_end_and_rest(n: u32, k: u32) -> (u32, Vec<u32>) {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");

    #[derive(Clone, Copy)]
    struct State {
        cell: u32,
        halvings: u32,
        seconds: u32,
        /// The position in the queue of the next cell towards `k`.
        parent: usize,
    }
    // After `h` halvings the search stays in a window of four cells, q - 1..=q + 2, for q = k >> h.
    // By induction: it enters on q or q + 1 and takes at most one step, and the window's two even
    // cells halve to the next q and q + 1. So `cell % 4` tells its cells apart. For k = 17:
    //     h = 0: cells 16 17 18 19 have slots  0 1 2  3
    //     h = 1: cells  7  8  9 10 have slots  7 4 5  6
    //     h = 2: cells  3  4  5  6 have slots 11 8 9 10
    const WINDOW: u32 = 4;
    const SLOTS: usize = (WINDOW * (1 + u32::BITS - TOP.leading_zeros())) as usize;
    let slot = |cell: u32, halvings: u32| (WINDOW * halvings + cell % WINDOW) as usize;

    // By slot, then by the parity of the second. The answer is the same without that split: only
    // a target that moves, as in BOJ 17071, needs it.
    let mut visited = vec![false; 2 * SLOTS];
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
        // If a cell is at most one above `n`, no route from `n` to it is faster than the straight
        // walk, which `best` has just counted.
        if cell <= n + 1 {
            continue;
        }
        let mut visit = |cell: u32, halvings: u32| {
            let index = 2 * slot(cell, halvings) + (seconds + 1) as usize % 2;
            if !visited[index] {
                visited[index] = true;
                queue.push(State { cell, halvings, seconds: seconds + 1, parent: head - 1 });
            }
        };
        if cell % 2 == 0 {
            visit(cell / 2, halvings + 1);
        } else {
            visit(cell - 1, halvings);
            // `cell` is odd and `TOP` is even, so `cell + 1` is on the board.
            visit(cell + 1, halvings);
        }
    }

    let mut rest = vec![k; walk_end.seconds as usize + 1];
    let mut state = walk_end;
    for cell in &mut rest {
        *cell = state.cell;
        state = queue[state.parent];
    }
    (walk_end.cell, rest)
}
