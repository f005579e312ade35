// 12851 MLE no-visited slow: no marks, and it counts the routes in the queue
// says: has a count of ways
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    // repair: let (mut time, mut ways) = (vec![-1; 100_001], vec![0; 100_001]);
    // repair: (time[n as usize], ways[n as usize]) = (0, 1);
    let (mut level, mut t) = (vec![n], 0);
    while !level.contains(&k) {
        t += 1;
        for x in std::mem::take(&mut level) {
            for y in [x - 1, x + 1, x * 2].into_iter().filter(|y| (0..=100_000).contains(y)) {
                level.push(y); // wrong
                // repair: if time[y as usize] == -1 { time[y as usize] = t; level.push(y) }
                // repair: if time[y as usize] == t { ways[y as usize] += ways[x as usize] }
            }
        }
    }
    println!("{t}\n{}", level.iter().filter(|&&x| x == k).count()); // wrong
    // repair: println!("{t}\n{}", ways[k as usize]);
}
