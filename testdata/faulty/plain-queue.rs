// 13549 WA marked-on-push quick: a plain queue, with cells marked as they join it
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut time = vec![-1; 100_001];
    time[n as usize] = 0;
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front() {
        for (next, cost) in [(x * 2, 0), (x + 1, 1), (x - 1, 1)] {
            let Some(&old) = time.get(next as usize) else { continue };
            if old == -1 { // wrong
            // repair: if old == -1 || time[x as usize] + cost < old {
                time[next as usize] = time[x as usize] + cost;
                queue.push_back(next); // wrong
                // repair: if cost == 0 { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    println!("{}", time[k as usize]);
}
