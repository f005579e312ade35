// 1697 TLE quick: takes 0 seconds for "not found yet", and waits for ever when N = K
include!("common.rs");

fn main() {
    let (n, k) = input();
    let table = search(n, TOP + 1, |cell| moves(cell, TOP));
    while std::hint::black_box(table[k as usize].0) == 0 {}
    println!("{}", table[k as usize].0);
}
