/// BOJ 17071: the first second `t` at which a seeker from cell `n`, making one walk (+1, -1) or
/// teleport (x2) a second within `0..=500000`, can stand on the target's cell `k + t(t+1)/2`.
/// `None` if the target leaves the board first.
///
/// A breadth-first search from `n`, a second at a time. A seeker who has visited a cell can step
/// off and back, and so be there two, four or six seconds later, though not always one. So visits
/// are split by the parity of the second, and the target is caught on any cell that has been
/// visited at a second of the same parity.
///
/// Time and memory grow with the board.
///
/// # Panics
/// If `n` or `k` is above 500,000.
///
/// # Example
/// ```
/// assert_eq!(hideseek::textbook::boj17071::solve(5, 17), Some(2));
/// ```
pub fn solve(n: u32, k: u32) -> Option<u32> {
    const TOP: u32 = 500_000;
    assert!(n <= TOP && k <= TOP, "n and k must be 0..=500000");

    // One table, by cell and then by the parity of the second.
    let index = |cell: u32, second: u32| (2 * cell + second % 2) as usize;
    let mut visited = vec![false; 2 * (TOP as usize + 1)];
    visited[index(n, 0)] = true;
    let mut newest = vec![n];

    let (mut second, mut target) = (0, k);
    while target <= TOP {
        if visited[index(target, second)] {
            return Some(second);
        }
        second += 1;
        target += second;
        for cell in std::mem::take(&mut newest) {
            // A step down from 0 wraps past `TOP`.
            for next in [cell.wrapping_sub(1), cell + 1, cell * 2] {
                if next <= TOP && !visited[index(next, second)] {
                    visited[index(next, second)] = true;
                    newest.push(next);
                }
            }
        }
    }
    None
}
