// 1697 WA extra-output quick: a debug print is left in

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    fn fewest(n: i32, k: i32) -> i32 {
        match k {
            _ if k <= n + 1 => (n - k).abs(),
            _ if k % 2 == 1 => 1 + fewest(n, k - 1).min(fewest(n, k + 1)),
            _ => (k - n).min(1 + fewest(n, k / 2)),
        }
    }
    println!("n = {n}, k = {k}");
    println!("{}", fewest(n, k));
}
