//! The line of progress, at a terminal only.

use crate::output;
use std::io::{self, IsTerminal};

pub fn show(line: &str) {
    if io::stderr().is_terminal() {
        output::note(&format!("\r{line:45}\r"));
    }
}

pub fn count(doing: &str, cases: usize) {
    // Every case while they are few, and maybe slow.
    if cases < 500 || cases % 50 == 0 {
        show(&format!("{doing}: case {}", cases + 1));
    }
}
