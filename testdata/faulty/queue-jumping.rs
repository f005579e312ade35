// 13913 WA quick: a teleport jumps the queue
include!("common.rs");

fn main() {
    let (n, k) = input();
    let table = marked_on_push(n, 1, true, -1);
    let parent = |&cell: &i32| (cell != n).then(|| table[cell as usize].1);
    let mut route = Vec::from_iter(std::iter::successors(Some(k), parent));
    route.reverse();
    print_route(&route);
}
