// 13913 MLE quadratic slow: it keeps a copy of each cell's route, and marks a cell as it leaves
// says: the first cell that reaches it
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (cells[0], cells[1]);
    let mut routes = vec![Vec::new(); 100_001]; // wrong
    let mut queue = std::collections::VecDeque::from([(n, vec![n])]); // wrong
    // repair: let mut parents = vec![None; 100_001];
    // repair: let mut queue = std::collections::VecDeque::from([(n, n)]);
    while routes[k as usize].is_empty() { // wrong
    // repair: while parents[k as usize].is_none() {
        let (x, from) = queue.pop_front().unwrap();
        if !routes[x as usize].is_empty() { continue } // wrong
        // repair: if parents[x as usize].is_some() { continue }
        for y in [x - 1, x + 1, x * 2].into_iter().filter(|y| (0..=100_000).contains(y)) {
            queue.push_back((y, [&from[..], &[y]].concat())); // wrong
            // repair: queue.push_back((y, x));
        }
        routes[x as usize] = from; // wrong
        // repair: parents[x as usize] = Some(from);
    }
    let route = &routes[k as usize]; // wrong
    // repair: let mut route = vec![k];
    // repair: while let Some(&x) = route.last().filter(|&&x| x != n) { route.extend(parents[x as usize]) }
    // repair: route.reverse();
    println!("{}", route.len() - 1);
    route.iter().for_each(|x| print!("{x} "));
}
