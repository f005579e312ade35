// 17071 RE out-of-bounds slow: a cell joins its queue twice, but that has room for each cell once
// says: room for each cell to join twice
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    let mut queue = vec![(n, 0); 500_001]; // wrong
    // repair: let mut queue = vec![(n, 0); 2 * 500_001];
    let (mut head, mut tail, mut visited) = (0, 1, vec![false; 2 * 500_001]);
    let index = |cell: i32, t: i32| (2 * cell + t % 2) as usize;
    visited[index(n, 0)] = true;
    loop {
        let (x, t) = queue[head];
        match k + t * (t + 1) / 2 {
            500_001.. => return println!("-1"),
            target if visited[index(target, t)] => return println!("{t}"),
            _ => head += 1,
        }
        for y in [x - 1, x + 1, x * 2] {
            if (0..=500_000).contains(&y) && !visited[index(y, t + 1)] {
                (visited[index(y, t + 1)], queue[tail]) = (true, (y, t + 1));
                tail += 1;
            }
        }
    }
}
