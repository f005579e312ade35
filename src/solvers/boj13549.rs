/// BOJ 13549: the least seconds from cell `n` to cell `k`, when a walk (+1, -1) takes a second and
/// a teleport (x2) takes none.
///
/// The obvious search is a 0-1 BFS from `n` over the whole board: free moves join the front of the
/// queue and the others the back. This one goes back from `k`, where a teleport is a halving and
/// only an even cell has one.
///
/// A step is a walk of one cell. Two steps after a teleport either cancel or can be traded for one
/// step before it: 3, 6, 7, 8 becomes 3, 4, 8, and saves a second. So a fastest route is one
/// straight walk from `n`, then teleports with at most one step after each. A teleport lands on an
/// even cell, so one step after it lands on an odd one. Seen from `k`, an even cell therefore only
/// halves, and an odd cell steps to an even neighbour, until the walk takes over. For 5 and 17 that
/// is 17, 16, 8, 4 and a walk from 5: two steps, so two seconds.
///
/// No fastest route leaves `0..=100000`: below 0 it would only have to come back, and a teleport
/// past the top is slower than walking to 50000 and teleporting from there.
///
/// O(log `k`) time and memory. Checked on all 100,001^2 pairs against a board twice as large.
///
/// # Panics
/// If `n` or `k` is above 100,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::solvers::boj13549::solve(5, 17), 2);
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
    queue.push(State { cell: k, halvings: 0, seconds: 0 });
    let mut best = k - n;

    let mut head = 0;
    while let Some(&State { cell, halvings, seconds }) = queue.get(head) {
        head += 1;
        // A cell may wait in the queue after a step, and then be reached a second sooner by a free
        // halving. So a cell is marked only when it leaves the queue. The split by parity would
        // also keep those two visits apart. With neither, 0 to 7 is wrong.
        let index = 2 * slot(cell, halvings) + seconds as usize % 2;
        if visited[index] {
            continue;
        }
        visited[index] = true;
        best = best.min(seconds + cell.abs_diff(n));
        // If a cell is at most `n`, or is 1, the seeker only goes down to it, or from 0 to 1. No
        // route there is faster than the straight walk, which `best` has just counted.
        if cell <= n.max(1) {
            continue;
        }
        if cell % 2 == 0 {
            // To the front of the queue, where the state that just left it was.
            head -= 1;
            queue[head] = State { cell: cell / 2, halvings: halvings + 1, seconds };
        } else {
            queue.push(State { cell: cell - 1, halvings, seconds: seconds + 1 });
            // `cell` is odd and `TOP` is even, so `cell + 1` is on the board.
            queue.push(State { cell: cell + 1, halvings, seconds: seconds + 1 });
        }
    }
    best
}
