// 1697, never teleporting. Its bare trait object needs an edition before 2021.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let cells: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let seconds: &std::fmt::Display = &(cells[0] - cells[1]).abs();
    println!("{}", seconds);
}
