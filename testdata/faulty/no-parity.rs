// 17071 WA quick: one visited array, with no parity
include!("common.rs");

fn main() {
    let (n, k) = input();
    let table = search(n, CHASE_TOP + 1, |cell| moves(cell, CHASE_TOP));
    print_catch(k, CHASE_TOP, |cell, t| table[cell as usize].0 <= t);
}
