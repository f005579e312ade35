// 12851 WA quick: counts the walk and the teleport from 1 to 2 as one way
include!("common.rs");

fn main() {
    let (n, k) = input();
    let next = |cell: i32| std::collections::BTreeSet::from_iter(moves(cell, TOP));
    let (seconds, ways) = search(n, TOP + 1, next)[k as usize];
    println!("{seconds}\n{ways}");
}
