// 13549 WA quick: a plain queue, marked on push
include!("common.rs");

fn main() {
    let (n, k) = input();
    println!("{}", marked_on_push(n, 0, false, 1)[k as usize].0);
}
