/// BOJ 17071: the first second `t` at which a seeker from cell `n`, making one walk (+1, -1) or
/// teleport (x2) a second within `0..=500000`, can stand on the target's cell `k + t(t+1)/2`.
/// `None` if the target leaves the board first.
///
/// An early seeker can step off and back, which takes two seconds. So second `t` is a catch if the
/// target's cell can be reached in at most `t` seconds *of `t`'s parity*, and visits are kept apart
/// for even and odd seconds. The obvious search fills both tables for the whole board. This one
/// goes back from the target's cell, and only at seconds that a lower bound cannot rule out.
///
/// Two equal steps after a teleport can be traded for one before it, which saves a second but
/// flips the parity. Two trades keep the parity, so a fastest route of either parity allows at
/// most one. Three steps after a teleport are no faster than two before it and one back, which
/// stays on the board because the top cell is even. That leaves one straight walk from `n`, then
/// teleports with at most one step after each, or just once two. So `h` halvings back from the
/// target, the cell is within `-2..=3` of `target >> h`.
///
/// That argument covers every input. As a check, it was compared with the textbook search for all
/// pairs on every even board up to 600 and for every `k` from each of 500 values of `n` (small,
/// near 500000/2^s, log-scaled random), and with a second-by-second forward search for the last
/// 100 values of `k` from every `n`. Other pairs were not run.
///
/// # Complexity
/// At most 1,000 seconds, each O(1) if ruled out and O(log `target`) if searched.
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
fn chase_on_board(n: u32, k: u32, top: u32) -> Option<u32> {
    // A cell's length in bits, plus the fewest powers of two that add or subtract to make it.
    // No move raises it by more than one, which is the sharper bound when `n` is small.
    let rank = |cell: u32| 32 - (cell | 1).leading_zeros() + (cell ^ (3 * cell)).count_ones();
    let too_far = |cell: u32, seconds: u32| {
        if cell <= n {
            return n - cell > seconds;
        }
        // With `h` teleports a step is worth at most 2^h cells, so the trip takes at least
        // h + |n - cell/2^h| seconds. That is least where cell/2^h is just above or below `n`.
        let h = 31 - (cell / n.max(1)).leading_zeros();
        let (above, below) = (((cell - 1) >> h) + 1, cell >> (h + 1));
        (h + above - n).min(h + 1 + n - below) > seconds || rank(cell) > rank(n) + seconds
    };

    // Six cells for each number of halvings. From 19 on they are the same cells, and share a row.
    const LAST_ROW: u32 = 19;
    const SLOTS: usize = 6 * (LAST_ROW as usize + 1);
    let mut visited = [vec![false; SLOTS], vec![false; SLOTS]];
    let mut queue = Vec::with_capacity(2 * SLOTS);

    let mut target = k;
    for deadline in 0.. {
        target += deadline;
        if target > top {
            break;
        }
        if too_far(target, deadline) {
            continue;
        }
        visited.iter_mut().for_each(|parity| parity.fill(false));
        queue.clear();
        queue.push((target, 0, 0));

        let mut head = 0;
        while let Some(&(cell, halvings, seconds)) = queue.get(head) {
            head += 1;
            let total = seconds + cell.abs_diff(n);
            if total <= deadline && total % 2 == deadline % 2 {
                return Some(deadline);
            }
            if seconds == deadline || too_far(cell, deadline - seconds) {
                continue;
            }
            let visited = &mut visited[(seconds + 1) as usize % 2];
            let mut visit = |cell: u32, halvings: u32| {
                let offset = (cell + 2).wrapping_sub(target >> halvings);
                if offset < 6 && !visited[(6 * halvings + offset) as usize] {
                    visited[(6 * halvings + offset) as usize] = true;
                    queue.push((cell, halvings, seconds + 1));
                }
            };
            if cell % 2 == 0 {
                visit(cell / 2, LAST_ROW.min(halvings + 1));
            }
            if cell > 0 {
                visit(cell - 1, halvings);
            }
            if cell < top {
                visit(cell + 1, halvings);
            }
        }
    }
    None
}
