// 1697 WA quick: doubles while that brings it nearer, then walks
include!("common.rs");

fn main() {
    let (mut cell, k) = input();
    let mut seconds = 0;
    while cell != k {
        cell = moves(cell, TOP).min_by_key(|next| next.abs_diff(k)).unwrap();
        seconds += 1;
    }
    println!("{seconds}");
}
