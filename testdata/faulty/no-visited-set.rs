// 1697 MLE slow: no visited set
include!("common.rs");

fn main() {
    let (n, k) = input();
    let (mut cells, mut seconds) = (vec![n], 0);
    while !cells.contains(&k) {
        cells = cells.iter().flat_map(|&cell| moves(cell, TOP)).collect();
        seconds += 1;
    }
    println!("{seconds}");
}
