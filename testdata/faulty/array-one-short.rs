// 1697 RE slow: the array is one cell short
include!("common.rs");

fn main() {
    let (n, k) = input();
    println!("{}", search(n, TOP, |cell| moves(cell, TOP - 1))[k as usize].0);
}
