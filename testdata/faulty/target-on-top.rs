// 17071 WA slow: the target may not stand on 500000
include!("common.rs");

fn main() {
    let (n, k) = input();
    print_catch(k, CHASE_TOP - 1, can_stand(n, CHASE_TOP));
}
