// 17071 RE slow: the table of the target's cells is too short for a long chase
include!("common.rs");

fn main() {
    let (n, k) = input();
    let can_stand = can_stand(n, CHASE_TOP);
    let path = Vec::from_iter((0..700).map(|t| k + t * (t + 1) / 2));
    print_catch(k, CHASE_TOP, |_, t| can_stand(path[t as usize], t));
}
