// 17071 WA slow: the seeker may pass 500000
include!("common.rs");

fn main() {
    let (n, k) = input();
    print_catch(k, CHASE_TOP, can_stand(n, 2 * CHASE_TOP));
}
