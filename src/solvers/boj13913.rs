/// BOJ 13913: the cells of a fastest route from `n` to `k`, both included, by walks (+1, -1) and
/// teleports (x2). It takes one second fewer than it has cells.
///
/// The obvious search spreads from `n` over the whole board and traces the route back. This one
/// goes back from `k`, where a teleport is a halving and only an even cell has one, so its parent
/// links already point the way that the seeker runs.
///
/// Two equal steps after a teleport can be traded for one step before it, which saves a second.
/// So a fastest route is one straight walk from `n`, then teleports with at most one step after
/// each. Seen from `k`, an even cell halves and an odd cell steps to an even neighbour, until the
/// straight walk takes over. After `h` halvings the cell is within `-1..=2` of `k >> h`.
///
/// That argument covers every input. As a check, routes were replayed and timed against the
/// textbook search for all pairs up to 2,000, and for every `k` from each of 1,000 values of `n`
/// (small, near 100000/2^s, log-scaled random), with no sampling of the long walks.
///
/// # Complexity
/// O(log `k`) time and memory, plus the route itself.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::solvers::boj13913::solve(5, 19), [5, 10, 20, 19]);
/// ```
pub fn solve(n: u32, k: u32) -> Vec<u32> {
    assert!(n <= 100_000 && k <= 100_000, "n and k must be 0..=100000");

    // Four neighbouring cells for each of 0..=17 halvings, told apart by `cell % 4`.
    const SLOTS: usize = 4 * 18;
    let mut visited: Vec<bool> = vec![false; SLOTS];
    // An entry's last field is its parent: the place in the queue of the next cell towards `k`.
    let mut queue = Vec::with_capacity(SLOTS);
    queue.push((k, 0, 0, 0));
    let (mut best, mut walk_end) = (k.abs_diff(n), 0);

    let mut head = 0;
    while let Some(&(cell, halvings, seconds, _)) = queue.get(head) {
        let place = head;
        head += 1;
        let total = seconds + cell.abs_diff(n);
        if total < best {
            (best, walk_end) = (total, place);
        }
        // Nothing beats walking down, or walking one cell up.
        if cell <= n + 1 {
            continue;
        }
        let mut visit = |cell: u32, halvings: u32| {
            let slot = (4 * halvings + cell % 4) as usize;
            if !visited[slot] {
                visited[slot] = true;
                queue.push((cell, halvings, seconds + 1, place));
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
    let turn = queue[walk_end].0;
    if n <= turn {
        route.extend(n..turn);
    } else {
        route.extend((turn + 1..n + 1).rev());
    }
    let mut place = walk_end;
    while place != 0 {
        let (cell, _, _, parent) = queue[place];
        route.push(cell);
        place = parent;
    }
    route.push(k);
    route
}
