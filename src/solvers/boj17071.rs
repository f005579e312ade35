/// BOJ 17071: the first second `t` at which a seeker from cell `n`, making one walk (+1, -1) or
/// teleport (x2) a second within `0..=500000`, can stand on the target's cell `k + t(t+1)/2`.
/// `None` if the target leaves the board first.
///
/// An early seeker can step off and back, which takes two seconds. So second `t` is a catch if the
/// target's cell can be reached in at most `t` seconds *of `t`'s parity*. That is why visits are
/// split by parity, and of the five answers only this one depends on it.
///
/// The obvious search fills both tables for the whole board. This one is 1697's search with a wider
/// window: back from the target's cell, at the seconds that a lower bound cannot rule out. For 5
/// and 17, cells 17 and 18 are too far at seconds 0 and 1, and second 2 gives 20, 10, 5.
///
/// The target is on the board for at most 1,000 values of `t`; each costs O(1) if ruled out and
/// O(log `target`) if searched. Both prunings were checked whole, for every `n` and target cell.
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
            let total = seconds + cell.abs_diff(n);
            caught |= total <= deadline && total % 2 == deadline % 2;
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
/// With `h` teleports a step is worth at most 2^h cells, so the trip takes at least
/// h + |n - cell/2^h| seconds. That is least where cell/2^h is just above or just below `n`.
pub(crate) fn seconds_at_least(n: u32, cell: u32) -> u32 {
    if cell <= n {
        return n - cell;
    }
    let h = 31 - (cell / n.max(1)).leading_zeros();
    let (above, below) = (((cell - 1) >> h) + 1, cell >> (h + 1));
    (h + above - n).min(h + 1 + n - below)
}

/// A BFS back from `target` that hands `goes_on` each cell with its seconds, and searches past the
/// cell if that says so. A fastest route of either parity is a straight walk to one of these cells.
///
/// Rewrite such a route, never making it slower or changing its parity:
/// 1. Opposite steps in a row cancel, so the steps between two teleports all go one way.
/// 2. Three steps after a teleport become two before it and one back: 2x + 3 = 2(x + 2) - 1. This
///    passes one even cell beyond an odd one, which is on the board since 0 and `top` are even.
/// 3. Two steps after a teleport become one before it. That saves a second and flips the parity,
///    so it is done only at two teleports at once.
///
/// Each rule drops steps or moves them earlier, so the rewriting ends. What is left is a straight
/// walk, then teleports with at most one step after each, or just once two. Going back, a halving
/// also halves the drift that steps have caused. So `h` halvings land within `0..=1` of
/// `target >> h` until the two steps are spent, and within `-1..=2` after. Two steps from the first
/// range, or one from the second, stay within `-2..=3`: the window.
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

    let mut visited = vec![[false; SLOTS]; 2];
    let mut queue = Vec::with_capacity(2 * SLOTS);
    queue.push(State { cell: target, halvings: 0, seconds: 0 });

    let mut head = 0;
    while let Some(&State { cell, halvings, seconds }) = queue.get(head) {
        head += 1;
        if !goes_on(cell, seconds) {
            continue;
        }
        let visited = &mut visited[(seconds + 1) as usize % 2];
        let mut visit = |cell: u32, halvings: u32| {
            let offset = (cell + BELOW).wrapping_sub(target >> halvings);
            if offset < WINDOW && !visited[(WINDOW * halvings + offset) as usize] {
                visited[(WINDOW * halvings + offset) as usize] = true;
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
