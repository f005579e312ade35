// 13549 WA - quick: a teleport takes a second, and the search never passes K
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut time = vec![-1; n.max(k) as usize + 1];
    time[n as usize] = 0;
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front() {
        for next in [x - 1, x + 1, x * 2] {
            if time.get(next as usize) == Some(&-1) {
                time[next as usize] = time[x as usize] + 1;
                queue.push_back(next);
            }
        }
    }
    println!("{}", time[k as usize]);
}
