// 1697 TLE same-cell slow: looks for K only among the next cells, the start marked
// says: pattern: is still running after 100 ms on 6 of 50 quick inputs, exactly when N = K

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut seen = vec![false; 100_001];
    seen[n as usize] = true;
    let (mut cells, mut seconds) = (vec![n], 0u64);
    loop {
        let next = cells.iter().flat_map(|&x| [x - 1, x + 1, x * 2]);
        let next = next.filter(|x| (0..=100_000).contains(x));
        cells = next.filter(|&x| !std::mem::replace(&mut seen[x as usize], true)).collect();
        seconds += 1;
        if cells.contains(&k) {
            return println!("{seconds}");
        }
    }
}
