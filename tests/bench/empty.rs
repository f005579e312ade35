// The yardstick for a whole process: read a line, print a number.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.len());
}
