/// BOJ 17071: the first second `t` at which a seeker from cell `n`, making one walk (+1, -1) or
/// teleport (x2) a second within `0..=500000`, can stand on the target's cell `k + t(t+1)/2`.
/// `None` if the target leaves the board first. Below, a step is a walk of one cell.
///
/// The obvious search fills a table of the whole board. This one tries each `t` in turn:
///
/// 1. A seeker who is early can step off and back, which takes two seconds. So `t` is a catch if
///    the target's cell can be reached in at most `t` seconds *of the same parity as `t`*. For
///    `3 0` the target is on 3 at second 2, and the seeker goes 3, 2, 3.
/// 2. If a lower bound says that the cell is too far, skip `t`. For `5 17` that skips cell 17 at
///    second 0, and cell 18 at second 1.
/// 3. Otherwise search back from the cell, and try a straight walk from `n` to each cell found.
///    For `5 17`, second 2 gives 20, 10, 5.
///
/// The fastest route may have the wrong parity: `2 1` needs 2, 3, 4 and not the teleport from 2 to
/// 4. So the search tries all three moves from each cell, and splits its visits by parity.
///
/// There are at most 1,000 values of `t`. Each costs O(1) if skipped and O(log `target`) if
/// searched. The lower bound and the search were checked for every `n` and every target cell.
///
/// # Panics
/// If `n` or `k` is above 500,000.
///
/// # Example
/// ```
/// use hideseek::solvers::boj17071::solve;
/// assert_eq!(solve(5, 17), Some(2));
/// assert_eq!(solve(1, 500_000), None);
/// ```
pub fn solve(n: u32, k: u32) -> Option<u32> {
    assert!(n <= 500_000 && k <= 500_000, "n and k must be 0..=500000");
    chase_on_board(n, k, 500_000)
}

/// The chase on cells `0..=top`, for an even `top` below 2^19.
pub(crate) fn chase_on_board(n: u32, k: u32, top: u32) -> Option<u32> {
    let is_catch = |deadline: u32, target: u32| {
        let mut caught = false;
        search_window(target, top, |cell, seconds| {
            // The route that walks straight from `n` to this cell.
            let total = seconds + cell.abs_diff(n);
            caught |= total <= deadline && total % 2 == deadline % 2;
            // Any route through this cell needs `seconds` after it, and at least the bound before
            // it. If that is too late, so is every cell that the search would find from here.
            !caught && seconds + seconds_at_least(n, cell) <= deadline
        });
        caught
    };
    (0..)
        .map(|second| (second, k + second * (second + 1) / 2))
        .take_while(|&(_, target)| target <= top)
        .find(|&(second, target)| seconds_at_least(n, target) <= second && is_catch(second, target))
        .map(|(second, _)| second)
}

/// A lower bound on the seconds from `n` to `cell`.
///
/// Only steps lead down. Going up with `h` teleports and no step, the seeker ends on n * 2^h, and
/// each step moves that end by at most 2^h. So the route needs at least |n - cell/2^h| steps.
/// Steps are whole, so that distance is rounded up.
///
/// For `n >= 1`, take the last `h` with cell/2^h at or above `n`. Only it and the next matter:
/// - A teleport fewer doubles cell/2^h, which is at least 1. That adds a step or more.
/// - Past the next `h`, cell/2^h is below `n` and falls. So a teleport more saves no step.
///
/// From 5 to 17, h = 1 gives 8.5: 4 steps from 5, so 5 seconds. And h = 2 gives 4.25: 1 step from
/// 5, so 3 seconds. The bound is 3.
///
/// For `n = 0`, take the last `h` with 2^h at or below `cell`. The seeker must step to 1, and then
/// no move more than doubles its cell. So the bound is 1 + h, which the same formula gives.
pub(crate) fn seconds_at_least(n: u32, cell: u32) -> u32 {
    if cell <= n {
        return n - cell;
    }
    let h = 31 - (cell / n.max(1)).leading_zeros();
    // Both are rounded away from `n`: cell/2^h up, and cell/2^(h + 1) down.
    let (above, below) = (((cell - 1) >> h) + 1, cell >> (h + 1));
    (h + above - n).min(h + 1 + n - below)
}

/// A BFS back from `target`. It gives `goes_on` each cell with its seconds, and searches past the
/// cell if the reply is true. After `h` halvings it drops every cell outside a window, from 2 below
/// `target >> h` to 3 above. For a target on 17 the windows are 15..=20, 6..=11, 2..=7 and so on.
///
/// No answer is lost. These rules never make a route slower, and never change its parity:
/// 1. Opposite steps in a row cancel: 6, 7, 6 becomes 6.
/// 2. Three steps after a teleport become two before it and one back: 5, 10, 11, 12, 13 becomes
///    5, 6, 7, 14, 13. The even cell beyond 13 is on the board, because 0 and `top` are even.
/// 3. Two steps after a teleport become one before it: 3, 6, 7, 8 becomes 3, 4, 8. That saves one
///    second and changes the parity, so this rule is applied in pairs, to two teleports of the
///    route: 3, 6, 7, 8, 16, 17, 18 becomes 3, 4, 8, 9, 18.
///
/// Each rule drops steps or moves them earlier, so at some point none applies. The route is then a
/// straight walk from `n`, and after it teleports. Rule 2 leaves at most two steps after a teleport.
/// Rule 3 leaves at most one teleport with two, so each of the others has one step or none.
///
/// Follow that route back, and call `cell - (target >> h)` the offset. A halving turns offset `d`
/// into `(d + b) / 2`, where `b` is the bit that `target >> h` loses. For a target on 17, cell 18
/// has offset 1 and `b` is 1, so cell 9 has offset (1 + 1) / 2 = 1 from 8.
///
/// The offset starts at 0. By induction over the halvings, it stays in the window `-2..=3`. The
/// table goes back from the target too. Each row undoes the steps after one teleport, and then that
/// teleport. All its ranges are offsets:
///
/// | Teleport               | Offset at first | Offset, steps undone | Offset, teleport undone |
/// |------------------------|-----------------|----------------------|-------------------------|
/// | nearer to the target   | `0..=1`         | `-1..=2`             | `0..=1`                 |
/// | the one with two steps | `0..=1`         | `-2..=3`             | `-1..=2`                |
/// | nearer to the start    | `-1..=2`        | `-2..=3`             | `-1..=2`                |
pub(crate) fn search_window(target: u32, top: u32, mut goes_on: impl FnMut(u32, u32) -> bool) {
    #[derive(Clone, Copy)]
    struct State {
        cell: u32,
        halvings: u32,
        seconds: u32,
    }
    const BELOW: u32 = 2;
    const WINDOW: u32 = BELOW + 1 + 3;
    // Once all of the target's bits are halved away, the window stays where it is.
    const BITS: u32 = 19;
    const SLOTS: usize = (WINDOW * (1 + BITS)) as usize;

    // By slot, then by the parity of the second.
    let mut visited = vec![false; 2 * SLOTS];
    let mut queue = Vec::with_capacity(2 * SLOTS);
    queue.push(State { cell: target, halvings: 0, seconds: 0 });

    let mut head = 0;
    while let Some(&State { cell, halvings, seconds }) = queue.get(head) {
        head += 1;
        if !goes_on(cell, seconds) {
            continue;
        }
        let mut visit = |cell: u32, halvings: u32| {
            // A cell below the window wraps to a large offset.
            let offset = (cell + BELOW).wrapping_sub(target >> halvings);
            if offset >= WINDOW {
                return;
            }
            let index = (2 * (WINDOW * halvings + offset) + (seconds + 1) % 2) as usize;
            if !visited[index] {
                visited[index] = true;
                queue.push(State { cell, halvings, seconds: seconds + 1 });
            }
        };
        if cell % 2 == 0 {
            visit(cell / 2, BITS.min(halvings + 1));
        }
        if cell > 0 {
            visit(cell - 1, halvings);
        }
        if cell < top {
            visit(cell + 1, halvings);
        }
    }
}
