// 12851 WA ties-dropped slow: each move adds 1, and its queue has no room for a cell to join twice
// says: each cell is queued once and has a count of ways
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    let (mut queue, mut head, mut tail) = (vec![n; 100_001], 0, 1);
    let (mut time, mut ways) = (vec![-1; 100_001], vec![0; 100_001]);
    (time[n as usize], ways[n as usize]) = (0, 1);
    while queue[head] != k {
        let x = queue[head] as usize;
        head += 1;
        for y in [x.wrapping_sub(1), x + 1, x * 2].into_iter().filter(|&y| y <= 100_000) {
            if time[y] == -1 {
                (time[y], queue[tail]) = (time[x] + 1, y as i32);
                tail += 1;
            }
            if time[y] == time[x] + 1 {
                ways[y] += 1; // wrong
                // repair: ways[y] += ways[x];
            }
        }
    }
    println!("{}\n{}", time[k as usize], ways[k as usize]);
}
