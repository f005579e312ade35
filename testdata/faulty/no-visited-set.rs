// 1697 MLE no-visited slow: no visited set
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut queue = VecDeque::from([(n, 0)]);
    while let Some((x, seconds)) = queue.pop_front() {
        if x == k {
            return println!("{seconds}");
        }
        for next in [x - 1, x + 1, x * 2] {
            if (0..=100_000).contains(&next) {
                queue.push_back((next, seconds + 1));
            }
        }
    }
}
