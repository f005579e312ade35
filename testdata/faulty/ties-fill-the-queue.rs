// 12851 RE out-of-bounds slow: it is right to queue a cell for each tie, but its queue is too short
// says: each cell is queued once and has a count of ways
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<usize> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    let (mut queue, mut head, mut tail) = (vec![(n, 0); 100_001], 0, 1);
    let mut has_left = vec![false; 100_001]; // wrong
    // repair: let (mut time, mut ways) = (vec![None; 100_001], vec![0; 100_001]);
    // repair: (time[n], ways[n]) = (Some(0), 1);
    while queue[head].0 != k {
        let (x, t) = queue[head];
        head += 1;
        has_left[x] = true; // wrong
        for y in [x.wrapping_sub(1), x + 1, x * 2].into_iter().filter(|&y| y <= 100_000) {
            if !has_left[y] { // wrong
            // repair: if time[y].is_none() {
                // repair: time[y] = Some(t + 1);
                queue[tail] = (y, t + 1);
                tail += 1;
            }
            // repair: if time[y] == Some(t + 1) { ways[y] += ways[x] }
        }
    }
    println!("{}", queue[head].1);
    println!("{}", queue[head..tail].iter().filter(|&&it| it == queue[head]).count()); // wrong
    // repair: println!("{}", ways[k]);
}
