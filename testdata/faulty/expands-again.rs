// 17071 TLE by-hand: expands every reachable cell again each second
include!("common.rs");

fn main() {
    let (n, k) = input();
    let mut cells = vec![n];
    let mut last_seen = vec![-1; CHASE_TOP as usize + 1];
    print_catch(k, CHASE_TOP, |target, t| {
        let caught = cells.contains(&target);
        let next = cells.iter().flat_map(|&cell| moves(cell, CHASE_TOP));
        cells =
            next.filter(|&cell| std::mem::replace(&mut last_seen[cell as usize], t) < t).collect();
        caught
    });
}
