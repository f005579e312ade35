// 13549 WA quick: walks before it teleports
include!("common.rs");

fn main() {
    let (n, k) = input();
    let mut seconds = vec![-1; TOP as usize + 1];
    seconds[n as usize] = 0;
    let mut queue = std::collections::VecDeque::from([n]);
    while let Some(from) = queue.pop_front() {
        for to in moves(from, TOP) {
            if seconds[to as usize] < 0 {
                let walks = from.abs_diff(to) == 1;
                seconds[to as usize] = seconds[from as usize] + i32::from(walks);
                if walks {
                    queue.push_back(to)
                } else {
                    queue.push_front(to)
                }
            }
        }
    }
    println!("{}", seconds[k as usize]);
}
