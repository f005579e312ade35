// 17071 WA no-parity quick: one array, and the first arrival must be on the second
// says: input: 2 1
// says: Cell 4 is first reached at second 2 among even seconds, and at 1 among odd ones
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut seen = vec![false; 500_001];
    seen[n as usize] = true;
    let mut queue = VecDeque::from([(n, 0)]);
    while let Some((x, t)) = queue.pop_front() {
        let target = k + t * (t + 1) / 2;
        if target > 500_000 {
            break;
        }
        if x == target {
            return println!("{t}");
        }
        for next in [x - 1, x + 1, x * 2] {
            if (0..=500_000).contains(&next) && !seen[next as usize] {
                seen[next as usize] = true;
                queue.push_back((next, t + 1));
            }
        }
    }
    println!("-1");
}
