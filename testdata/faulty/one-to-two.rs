// 12851 WA one-to-two quick: keeps the next cells in a set
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let (mut time, mut ways) = (vec![-1; 100_001], vec![0; 100_001]);
    (time[n as usize], ways[n as usize]) = (0, 1);
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front() {
        let moves = std::collections::BTreeSet::from([x - 1, x + 1, x * 2]);
        for next in moves.into_iter().filter(|next| (0..=100_000).contains(next)) {
            if time[next as usize] == -1 {
                time[next as usize] = time[x as usize] + 1;
                queue.push_back(next);
            }
            if time[next as usize] == time[x as usize] + 1 {
                ways[next as usize] += ways[x as usize];
            }
        }
    }
    println!("{}\n{}", time[k as usize], ways[k as usize]);
}
