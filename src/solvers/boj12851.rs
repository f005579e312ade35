/// BOJ 12851: `(seconds, ways)`, the least seconds from cell `n` to cell `k` by walks (+1, -1) and
/// teleports (x2), and how many sequences of moves are that fast.
///
/// The obvious search spreads from `n` over the whole board, adding up the ways into each cell.
/// This one goes back from `k`, where a teleport is a halving and only an even cell has one.
///
/// A step is a walk of one cell. Two steps after a teleport either cancel or can be traded for one
/// step before it: 3, 6, 7, 8 becomes 3, 4, 8, and saves a second. Both changes save time, so no
/// tie is lost: *every* fastest route is one straight walk from `n`, then teleports with at most
/// one step after each. A teleport lands on an even cell, so one step after it lands on an odd one.
/// Seen from `k`, an even cell therefore only halves, and an odd cell steps to an even neighbour.
/// For 5 and 17 that gives 17, 16, 8, 4 and a walk from 5, and 17, 18, 9, 10, 5.
///
/// A route is counted once, at its first teleport, where its walk ends. So walking from 1 to 2 and
/// teleporting from 1 to 2 count as two.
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
/// assert_eq!(hideseek::solvers::boj12851::solve(5, 17), (4, 2));
/// ```
pub fn solve(n: u32, k: u32) -> (u32, u32) {
    const TOP: u32 = 100_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=100000");
    // Only walking leads down.
    if n >= k {
        return (n - k, 1);
    }

    #[derive(Clone, Copy)]
    struct State {
        cell: u32,
        halvings: u32,
        seconds: u32,
        ways: u32,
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

    // A visit's position in the queue, so that an equally fast one can add its ways; 0 is no
    // visit. The queue is no longer than this table, so a position fits in a byte.
    // By slot, then by the parity of the second. The answer is the same without that split: only
    // a target that moves, as in BOJ 17071, needs it.
    let mut visited = vec![0u8; 2 * SLOTS];
    // About three of a window's cells are visited, and a smaller queue is faster to allocate.
    let mut queue = Vec::with_capacity(SLOTS / 4 * 3);
    queue.push(State { cell: k, halvings: 0, seconds: 0, ways: 1 });
    // The one route with no teleport.
    let (mut best, mut best_ways) = (k - n, 1);

    let mut head = 0;
    while let Some(&State { cell, halvings, seconds, ways }) = queue.get(head) {
        head += 1;
        // If a cell is at most `n`, or is 1, the seeker only goes down to it, or from 0 to 1. Any
        // route there with a teleport is slower than the straight walk, so the search need not go
        // further back from it.
        if cell <= n.max(1) {
            continue;
        }
        let mut visit = |cell: u32, halvings: u32| {
            let index = 2 * slot(cell, halvings) + (seconds + 1) as usize % 2;
            let position = visited[index] as usize;
            if position == 0 {
                visited[index] = queue.len() as u8;
                queue.push(State { cell, halvings, seconds: seconds + 1, ways });
            } else if queue[position].seconds == seconds + 1 {
                queue[position].ways += ways;
            }
        };
        if cell % 2 == 0 {
            visit(cell / 2, halvings + 1);
            let total = seconds + 1 + n.abs_diff(cell / 2);
            if total < best {
                (best, best_ways) = (total, ways);
            } else if total == best {
                best_ways += ways;
            }
        } else {
            visit(cell - 1, halvings);
            // `cell` is odd and `TOP` is even, so `cell + 1` is on the board.
            visit(cell + 1, halvings);
        }
    }
    (best, best_ways)
}
