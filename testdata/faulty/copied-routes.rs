// 13913 MLE quadratic slow: keeps a copy of the route for each cell
use std::collections::VecDeque;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);

    let mut routes = vec![Vec::new(); 100_001];
    routes[n as usize].push(n);
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front().filter(|&x| x != k) {
        for next in [x - 1, x + 1, x * 2] {
            if routes.get(next as usize).is_some_and(Vec::is_empty) {
                routes[next as usize] = [&routes[x as usize][..], &[next]].concat();
                queue.push_back(next);
            }
        }
    }
    let route: Vec<String> = routes[k as usize].iter().map(i32::to_string).collect();
    println!("{}\n{}", route.len() - 1, route.join(" "));
}
