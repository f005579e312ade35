// 13549 MLE no-visited slow: teleports join at the front, but there are no marks
// says: each cell keeps its best time
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    // repair: let mut best = vec![i32::MAX; 100_001];
    // repair: best[n as usize] = 0;
    let mut queue = std::collections::LinkedList::from([(n, 0)]);
    while let Some((x, t)) = queue.pop_front() {
        if x == k {
            return println!("{t}");
        }
        for (y, u) in [(x + 1, t + 1), (x - 1, t + 1), (x * 2, t)] {
            let is_useless = u == t && (x == 0 || x >= k);
            if is_useless || !(0..=100_000).contains(&y) {
                continue;
            }
            // repair: if u >= best[y as usize] { continue }
            // repair: best[y as usize] = u;
            if u == t { queue.push_front((y, u)) } else { queue.push_back((y, u)) }
        }
    }
}
