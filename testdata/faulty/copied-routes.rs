// 13913 MLE slow: keeps a copy of the route for each cell
include!("common.rs");

fn main() {
    let (n, k) = input();
    let mut routes = vec![Vec::new(); TOP as usize + 1];
    routes[n as usize].push(n);
    let mut queue = std::collections::VecDeque::from([n]);
    while let Some(from) = queue.pop_front().filter(|&from| from != k) {
        for to in moves(from, TOP) {
            if routes[to as usize].is_empty() {
                routes[to as usize] = [&routes[from as usize][..], &[to]].concat();
                queue.push_back(to);
            }
        }
    }
    print_route(&routes[k as usize]);
}
