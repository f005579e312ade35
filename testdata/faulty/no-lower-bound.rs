// 1697 RE out-of-bounds quick: no lower bound on the cell
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut time = vec![0; 100_001];
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front().filter(|&x| x != k) {
        for next in [x - 1, x + 1, x * 2] {
            if next <= 100_000 && time[next as usize] == 0 {
                time[next as usize] = time[x as usize] + 1;
                queue.push_back(next);
            }
        }
    }
    println!("{}", time[k as usize]);
}
