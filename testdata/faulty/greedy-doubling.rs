// 1697 WA - quick: doubles while that brings it nearer, then walks

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let (mut x, mut seconds) = (n, 0);
    while x != k {
        x = [x - 1, x + 1, x * 2].into_iter().min_by_key(|next| next.abs_diff(k)).unwrap();
        seconds += 1;
    }
    println!("{seconds}");
}
