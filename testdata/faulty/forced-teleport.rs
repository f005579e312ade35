// 12851 WA quick: forces a teleport whenever K/X is even
include!("common.rs");

fn main() {
    let (n, k) = input();
    let next = |cell: i32| {
        let forced = cell > 1 && k > 0 && k % (2 * cell) == 0;
        moves(cell, TOP).filter(move |&next| !forced || next == 2 * cell)
    };
    let (seconds, ways) = search(n, TOP + 1, next)[k as usize];
    println!("{seconds}\n{ways}");
}
