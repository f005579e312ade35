// 17071 RE out-of-bounds slow: the table of the target's cells is too short for a long chase
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut first = vec![[-1; 2]; 500_001];
    first[n as usize][0] = 0;
    let mut queue = VecDeque::from([(n, 0)]);
    while let Some((x, t)) = queue.pop_front().filter(|&(_, t)| t < 1000) {
        for next in [x - 1, x + 1, x * 2] {
            if first.get(next as usize).is_some_and(|cell| cell[(t + 1) as usize % 2] < 0) {
                first[next as usize][(t + 1) as usize % 2] = t + 1;
                queue.push_back((next, t + 1));
            }
        }
    }
    let path = Vec::from_iter((0..700).map(|t| k + t * (t + 1) / 2));
    let target = |t: i32| path[t as usize];
    let mut seconds = (0..).take_while(|&t| target(t) <= 500_000);
    let catch = seconds.find(|&t| (0..=t).contains(&first[target(t) as usize][t as usize % 2]));
    println!("{}", catch.unwrap_or(-1));
}
