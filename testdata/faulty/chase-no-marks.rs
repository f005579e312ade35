// 17071 MLE no-visited slow: no marks at all
// says: once for even seconds and once for odd ones
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    // repair: let mut visited = [vec![false; 500_001], vec![false; 500_001]];
    // repair: visited[0][n as usize] = true;
    let (mut level, mut target) = (vec![n], k as usize);
    for t in 0.. {
        target += t;
        if target > 500_000 {
            return println!("-1");
        } else if level.contains(&(target as i32)) { // wrong
        // repair: } else if visited[t % 2][target] {
            return println!("{t}");
        }
        level = level.iter().flat_map(|x| [x - 1, x + 1, x * 2]).collect();
        level.retain(|y| (0..=500_000).contains(y));
        // repair: level.retain(|&y| !std::mem::replace(&mut visited[1 - t % 2][y as usize], true));
    }
}
