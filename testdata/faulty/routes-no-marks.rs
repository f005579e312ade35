// 13913 MLE no-visited slow: no marks, and each entry of the queue is a whole route
// says: no copy of the route
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    let mut queue = std::collections::VecDeque::from([(n, vec![n])]); // wrong
    // repair: let (mut queue, mut parents) = (std::collections::VecDeque::from([n]), vec![None; 100_001]);
    // repair: parents[n as usize] = Some(n);
    while queue[0].0 != k { // wrong
    // repair: while queue[0] != k {
        let (x, route) = queue.pop_front().unwrap(); // wrong
        // repair: let x = queue.pop_front().unwrap();
        for y in [x - 1, x + 1, x * 2].into_iter().filter(|y| (0..=100_000).contains(y)) {
            queue.push_back((y, [&[y], &route[..]].concat())); // wrong
            // repair: if parents[y as usize].is_none() { parents[y as usize] = Some(x); queue.push_back(y) }
        }
    }
    let back = &queue[0].1; // wrong
    // repair: let back = Vec::from_iter(std::iter::successors(Some(k), |&x| parents[x as usize].filter(|_| x != n)));
    println!("{}\n{}", back.len() - 1, String::from_iter(back.iter().rev().map(|x| format!("{x} "))));
}
