// 1697 RE quick: no lower bound on the cell
include!("common.rs");

fn main() {
    let (n, k) = input();
    let next = |cell: i32| [cell - 1, cell + 1, cell * 2].into_iter().filter(|&next| next <= TOP);
    println!("{}", search(n, TOP + 1, next)[k as usize].0);
}
