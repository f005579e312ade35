// 17071 WA no-parity slow: one array, marked as a cell leaves the queue, and no early visit counts
// says: seconds early must then count as a catch too
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    let mut visited = vec![[false; 2]; 500_001];
    let mut queue = std::collections::VecDeque::from([(n, 0)]);
    // repair: visited[n as usize][0] = true;
    while let Some((x, t)) = queue.pop_front() {
        let target = k + t * (t + 1) / 2;
        if target > 500_000 {
            break;
        }
        if x == target { // wrong
        // repair: if visited[target as usize][t as usize % 2] {
            return println!("{t}");
        }
        if std::mem::replace(&mut visited[x as usize][0], true) { continue } // wrong
        for y in [x - 1, x + 1, x * 2].into_iter().filter(|y| (0..=500_000).contains(y)) {
            // repair: if std::mem::replace(&mut visited[y as usize][1 - t as usize % 2], true) { continue }
            queue.push_back((y, t + 1));
        }
    }
    println!("-1");
}
